"""Complications: drawn after a poor roll, carried by their bearer, and spent later."""

from hotfoot.chase import afflictions
from hotfoot.chase.events import AdvantageSet, ComplicationSet
from hotfoot.chase.play import Play
from hotfoot.chase.scene import Complication
from hotfoot.chase.state import Runner
from hotfoot.dnd.dice import D20Test
from hotfoot.refusal import Refusal

DC_PENALTIES = {"dc+2": 2, "dc+5": 5}
SHIFTS = {"band-": -1, "band+": 1}
ON_THE_NEXT_ROLL = {*DC_PENALTIES, "disadvantage"}

_MEANINGS = {
    "dc+2": "DC +2 on the next check",
    "dc+5": "DC +5 on the next check",
    "disadvantage": "disadvantage on the next roll",
    "band-": "loses a band next turn",
    "band+": "gains a band next turn",
    "none": "only a mishap",
}
_IN_BRIEF = {
    "dc+2": "DC +2",
    "dc+5": "DC +5",
    "disadvantage": "disadv.",
    "band-": "−1 band",
    "band+": "+1 band",
    "none": "mishap",
}
_WITHOUT_A_TABLE = {
    False: Complication("A stumble breaks the stride."),
    True: Complication("A hard fall, at the worst moment.", major=True),
}


def meaning(effect: str | None) -> str:
    return _MEANINGS.get(effect or "none", f"{effect} for a turn")


def in_brief(effect: str | None) -> str:
    return _IN_BRIEF.get(effect or "none", effect or "")


def dc_penalty(runner: Runner) -> int:
    return DC_PENALTIES.get(runner.complication.effect or "", 0) if runner.complication else 0


def biting(runner: Runner) -> str:
    """The complication that weighs on a runner's own roll, in words."""
    trouble = runner.complication
    return f"! {trouble.text}" if trouble and trouble.effect in ON_THE_NEXT_ROLL else ""


def weigh(runner: Runner, test: D20Test, adv: bool, dis: bool) -> D20Test:
    """A runner's own roll, with the help or trouble that has been waiting for it."""
    if adv or dis:
        test = test.ruled(adv, dis)
    if runner.advantage:
        test = test.helped(runner.advantage)
    if runner.complication and runner.complication.effect == "disadvantage":
        test = test.hindered("complication")
    return test


def spend(play: Play, runner: Runner) -> None:
    """A runner has made its own roll."""
    if runner.advantage:
        play.do(AdvantageSet(runner.id, None))
    if runner.complication and runner.complication.effect in ON_THE_NEXT_ROLL:
        play.do(ComplicationSet(runner.id, None))


def land(play: Play, runner: Runner) -> None:
    """A runner's phase begins."""
    effect = runner.complication and runner.complication.effect
    if not effect or effect in ON_THE_NEXT_ROLL:
        return
    play.do(ComplicationSet(runner.id, None))
    if effect in SHIFTS:
        play.referee.shift(play, runner, SHIFTS[effect])
        verb, tone = ("gains", "good") if SHIFTS[effect] > 0 else ("loses", "bad")
        play.tell(f"The complication lands: {{who}} {verb} a band.", [runner], tone=tone)
    elif effect != "none":
        afflictions.afflict_for_a_turn(play, runner, effect)
        words = "The complication lands: {who} is {quote} for a turn."
        play.tell(words, [runner], quote=effect, tone="bad")


def draw(play: Play, major: bool) -> Complication:
    table = play.state.scene.complications if play.state.scene else ()
    fitting = [entry for entry in table if entry.major == major] or table
    entry = play.draw(fitting) if fitting else _WITHOUT_A_TABLE[major]
    return Complication(entry.text, entry.effect or ("dc+5" if major else "dc+2"), major)


def bear(play: Play, runner: Runner, complication: Complication) -> None:
    play.do(ComplicationSet(runner.id, complication))
    if play.telling:
        sums = ("major, " if complication.major else "") + meaning(complication.effect)
        play.tell("{who}: {quote}", [runner], quote=complication.text, sums=sums, tone="trouble")


def complicate(play: Play, name: Runner, text: str = "", effect: str | None = None) -> None:
    """Give a new complication, or reword or swap the effect of the one that is there."""
    base = name.complication if text or effect else None
    if not base:
        base = Complication(text) if text else draw(play, major=effect == "dc+5")
    fits = base.effect not in _MEANINGS or base.effect in play.rules.effects
    effect = effect or (base.effect if fits else None) or play.rules.effects[0]
    bear(play, name, Complication(text or base.text, effect, base.major))


def waive(play: Play, name: Runner) -> None:
    if not name.complication:
        raise Refusal(f"{name.name} has no complication to waive.")
    play.do(ComplicationSet(name.id, None))
    play.tell("{who} shakes off the complication.", [name], tone="good")
