"""Complications: drawn after a poor roll, carried by their bearer, and spent later."""

from collections.abc import Sequence
from typing import NamedTuple

from hotfoot.chase import afflictions
from hotfoot.chase.events import AdvantageSet, ComplicationSet
from hotfoot.chase.play import Play
from hotfoot.chase.scene import Complication
from hotfoot.chase.state import Runner
from hotfoot.dnd.dice import D20Test
from hotfoot.refusal import Refusal


class Effect(NamedTuple):
    meaning: str
    in_brief: str
    on_the_next_roll: bool = False
    """Otherwise it lands as its bearer's next phase begins."""
    dc: int = 0
    bands: int = 0


# Any other effect is a condition, which lasts a turn.
_EFFECTS = {
    "dc+2": Effect("DC +2 on the next check", "DC +2", on_the_next_roll=True, dc=+2),
    "dc+5": Effect("DC +5 on the next check", "DC +5", on_the_next_roll=True, dc=+5),
    "disadvantage": Effect("disadvantage on the next roll", "disadv.", on_the_next_roll=True),
    "band-": Effect("loses a band next turn", "−1 band", bands=-1),
    "band+": Effect("gains a band next turn", "+1 band", bands=+1),
    "none": Effect("only a mishap", "mishap"),
}
_USUAL_MINOR = Complication("A stumble breaks the stride.", "dc+2")
_USUAL_MAJOR = Complication("A hard fall, at the worst moment.", "dc+5", major=True)


def _effect(name: str | None) -> Effect:
    name = name or "none"
    return _EFFECTS.get(name) or Effect(f"{name} for a turn", name)


def meaning(effect: str | None) -> str:
    return _effect(effect).meaning


def in_brief(effect: str | None) -> str:
    return _effect(effect).in_brief


def dc_penalty(runner: Runner) -> int:
    return _effect(runner.complication.effect).dc if runner.complication else 0


def biting(runner: Runner) -> str:
    """The complication that weighs on a runner's own roll, in words."""
    trouble = runner.complication
    return f"! {trouble.text}" if trouble and _effect(trouble.effect).on_the_next_roll else ""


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
    if runner.complication and _effect(runner.complication.effect).on_the_next_roll:
        play.do(ComplicationSet(runner.id, None))


def land(play: Play, runner: Runner) -> None:
    """A runner's phase begins."""
    name = runner.complication.effect if runner.complication else None
    if not name or _effect(name).on_the_next_roll:
        return
    play.do(ComplicationSet(runner.id, None))
    if bands := _effect(name).bands:
        play.referee.shift(play, runner, bands)
        verb, tone = ("gains", "good") if bands > 0 else ("loses", "bad")
        play.tell(f"The complication lands: {{who}} {verb} a band.", [runner], tone=tone)
    elif name not in _EFFECTS:
        afflictions.afflict_for_a_turn(play, runner, name)
        words = "The complication lands: {who} is {quote} for a turn."
        play.tell(words, [runner], quote=name, tone="bad")


def draw(play: Play, *, major: bool) -> Complication:
    """From the scene's table, with the usual words or effect wherever it has none."""
    usual = _USUAL_MAJOR if major else _USUAL_MINOR
    table = play.state.scene.complications if play.state.scene else ()
    if not table:
        return usual
    entry = play.draw([each for each in table if each.major == major] or table)
    return Complication(entry.text, entry.effect or usual.effect, major)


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
    effect = effect or _within(play.rules.effects, base.effect)
    bear(play, name, Complication(text or base.text, effect, base.major))


def _within(allowed: Sequence[str], effect: str | None) -> str:
    """The effect if a rule set has it, as each has the conditions, or else its usual one."""
    if effect and (effect in allowed or effect not in _EFFECTS):
        return effect
    return allowed[0]


def waive(play: Play, name: Runner) -> None:
    if not name.complication:
        raise Refusal(f"{name.name} has no complication to waive.")
    play.do(ComplicationSet(name.id, None))
    play.tell("{who} shakes off the complication.", [name], tone="good")
