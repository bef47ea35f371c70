"""The incident that opens each round, and the test that it offers."""

from collections.abc import Sequence
from dataclasses import replace

from hotfoot.chase import afflictions
from hotfoot.chase.events import AdvantageSet, ComplicationSet, Offered
from hotfoot.chase.play import Entries, Play, faces_of
from hotfoot.chase.records import Offer
from hotfoot.chase.scene import Complication, Incident
from hotfoot.chase.state import Runner, State
from hotfoot.chase.turns import OVER
from hotfoot.dnd.dice import D20Test
from hotfoot.refusal import Refusal
from hotfoot.rules.steps import track

_STEPS = {"step-": -1, "step+": +1}


def roll_incident(play: Play, roll: int | None = None) -> None:
    state = play.state
    if not state.scene or not state.scene.incidents:
        raise Refusal("This chase has no table of incidents. Try: set scene=city")
    if state.over or not state.round:
        raise Refusal(OVER if state.over else "The chase hasn't started yet.")
    if roll and roll > (faces := faces_of(state.scene.incidents)):
        raise Refusal(f"This scene's incidents run from 1 to {faces}, not {roll}.")
    incident = play.draw(state.scene.incidents, roll)
    targets = _hit_by(play, incident) if incident.test else []
    play.do(Offered(Offer(incident, tuple(each.id for each in targets)) if targets else None))
    play.tell(
        "{quote}", quote=incident.text, sums=incident.terms, tone="trouble" if targets else "scene"
    )


def _hit_by(play: Play, incident: Incident) -> list[Runner]:
    state = play.state
    running = state.running()
    if incident.hits == "one":
        return [running[play.die(len(running)) - 1]]
    if incident.hits == "everyone":
        return running
    hunts = state.field.hunts
    hunt = next((each for each in hunts if each.pursuit == state.main_pursuit), hunts[0])
    return hunt.quarry if incident.hits == "quarry" else hunt.hunters


def offer_to(state: State, who: Sequence[Runner]) -> tuple[Offer, Sequence[Runner]]:
    """The test on offer, and who takes it: by default, all whom it hits."""
    if not state.offer:
        raise Refusal("No incident calls for a test just now.")
    who = who or state.yet_to_face()
    if not who:
        raise Refusal("Everyone whom the incident hits has faced it.")
    for runner in who:
        if runner.id in state.offer.faced:
            raise Refusal(f"{runner.name} has already faced this incident.")
        if not state.field.runs(runner):
            raise Refusal(f"{runner.name} is not running.")
    return state.offer, who


def tests(incident: Incident, who: Sequence[Runner], adv: bool, dis: bool) -> list[D20Test]:
    return [each.form.test(incident.test or "athletics").ruled(adv, dis) for each in who]


def effect_of(incident: Incident, total: int) -> str | None:
    return incident.success if total >= incident.dc else incident.fail


def consequence(incident: Incident, total: int) -> str:
    """What a total means, in words that follow a name."""
    effect = effect_of(incident, total)
    if effect in _STEPS:
        return track.progress(_STEPS[effect])
    if effect in ("advantage", "disadvantage"):
        return f"has {effect} on the next roll"
    if effect:
        return f"is {effect} for a turn"
    return "gets through" if total >= incident.dc else "gains nothing"


def face(
    play: Play, who: Sequence[Runner] = (), roll: Entries = (), adv: bool = False, dis: bool = False
) -> None:
    offer, who = offer_to(play.state, who)
    incident = offer.incident
    for runner, result in zip(who, play.roll(tests(incident, who, adv, dis), roll), strict=True):
        play.tell(
            f"{{who}} {consequence(incident, result.total)}.",
            [runner],
            sums=f"{result.sums} (DC {incident.dc})",
            tone="good" if result.total >= incident.dc else "bad",
        )
        _take_effect(play, runner, incident, effect_of(incident, result.total))
    play.do(Offered(replace(offer, faced=(*offer.faced, *(runner.id for runner in who)))))


def _take_effect(play: Play, runner: Runner, incident: Incident, effect: str | None) -> None:
    if effect in _STEPS:
        track.move(play, runner, track.reach(play.state, runner, _STEPS[effect]))
    elif effect == "advantage":
        play.do(AdvantageSet(runner.id, "incident"))
    elif effect == "disadvantage":
        play.do(ComplicationSet(runner.id, Complication(incident.text, effect)))
    elif effect:
        afflictions.afflict_for_a_turn(play, runner, effect)
