"""The route in Bands: each entry is a round's ground, which favours some skills over the rest."""

from dataclasses import replace
from typing import Any

from hotfoot.chase import effects, owing, phrases, routes
from hotfoot.chase.effects import Cause, Line
from hotfoot.chase.play import Referee
from hotfoot.chase.scene import Obstacle
from hotfoot.chase.state import Runner
from hotfoot.dnd.abilities import SKILLS, read_tests
from hotfoot.refusal import Refusal
from hotfoot.rules.bands.state import BandsPlay, BandsState, GroundSet
from hotfoot.text.lookup import choose

OTHER_SKILL = 2
"""What a skill that the ground doesn't name adds to the DC."""


def open_round(play: BandsPlay) -> None:
    state = play.state
    entry = state.route.by_round.get(state.round)
    ground = entry if entry and entry.tests else None
    if ground and ground.hits == "one":
        rollers = state.lineup.running.get(state.party, [])
        one = tuple([each.id for each in routes.hit_by(play, ground, rollers)])
        ground = replace(ground, only=one) if one else None
    if ground != state.ground:
        play.do(GroundSet(ground))
    if entry and play.telling:
        detail = terms(play.referee, state, ground) if ground else ""
        play.tell("{quote}", quote=entry.text, detail=detail, kind="trouble" if ground else "scene")


def on_it(state: BandsState) -> list[Runner]:
    """Those whose Checks it sways."""
    if not (ground := state.ground):
        return []
    exposed = routes.open_to(state, ground)
    if state.aboard:  # Passengers make their Checks on the ground that their carrier is on.
        return [each for each in exposed if owing.troubled_by(ground, [state.legs_of(each)])]
    return owing.troubled_by(ground, exposed)


def under(state: BandsState, runner: Runner) -> Obstacle | None:
    return state.ground if state.ground and any(e is runner for e in on_it(state)) else None


def terms(referee: Referee[Any], state: BandsState, ground: Obstacle) -> str:
    """Such as "Stealth or Arcana, else DC +2. On a miss: fall prone"."""
    sentences = [f"{phrases.tests(ground.tests)}, else DC +{OTHER_SKILL}"]
    for result, brought in (("a miss", ground.fail), ("a success", ground.success)):
        if brought:
            sentences.append(
                f"On {result}: {phrases.stakes(referee, state, brought, ground.turns)}"
            )
    return ". ".join(sentences)


def bring_effects(play: BandsPlay, runner: Runner, skill: str, *, met: bool) -> bool:
    """Returns whether a miss brought any, which then stand in for a complication."""
    ground = under(play.state, runner)
    if not ground or not (brought := ground.success if met else ground.fail):
        return False
    on_mount = runner.form.falls_on_mount(skill)
    cause = Cause(ground.text, ground.turns, of_obstacle=True, on_mount=on_mount, is_mid_turn=True)
    effects.land(play, runner, brought, cause, Line(kind="good" if met else "bad"))
    return not met


def read_skill(word: str) -> str:
    """A ground may call for a save or an ability. A word that begins a skill means that skill."""
    try:
        return choose(word, SKILLS, "skill choice")
    except Refusal as no_skill:
        try:
            [test] = read_tests([word])
        except (Refusal, ValueError):
            raise no_skill from None
        return test
