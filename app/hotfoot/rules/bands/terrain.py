"""The route in Bands: each entry is a round's terrain, which favours some skills."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import applying
from hotfoot.chase.effects.applying import EffectSource, LogWording
from hotfoot.chase.engine.verbs import Contest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import owing, routes
from hotfoot.dnd.abilities import SKILLS, read_tests
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.refusal import Refusal
from hotfoot.rules.bands.state import BandsPlay, BandsState, TerrainSet
from hotfoot.text.lookup import choose

OTHER_SKILL = 2
"""What a skill that the terrain doesn't name adds to the DC."""


def open_round(play: BandsPlay) -> None:
    state = play.state
    entry = state.route.by_number.get(state.round)
    terrain = entry if entry and entry.obstacle.tests else None
    if terrain and terrain.hits == "one":
        rollers = state.lineup.running.get(state.party, [])
        one = tuple([each.id for each in routes.hit_by(play, terrain, rollers)])
        terrain = replace(terrain, only=one) if one else None
    if terrain != state.terrain:
        play.do(TerrainSet(terrain))
    if entry and play.is_logging:
        play.log(
            "{quote}",
            whom=routes.open_to(state, entry),
            quote=entry.obstacle.text,
            terms=terms(play.referee, terrain.obstacle) if terrain else "",
            kind="trouble" if terrain else "scene",
        )


def on_it(state: BandsState) -> list[Runner]:
    """Those whose Checks it sways."""
    if not (terrain := state.terrain):
        return []
    exposed = routes.open_to(state, terrain)
    if state.aboard:  # Passengers make their Checks on the terrain that their carrier is on.
        return [each for each in exposed if owing.affects(terrain.obstacle, state.mover_of(each))]
    return owing.affected_by(terrain.obstacle, exposed)


def under(state: BandsState, runner: Runner) -> Obstacle | None:
    """This round's terrain, if it sways that runner's Checks."""
    is_on_it = state.terrain and any(each is runner for each in on_it(state))
    return state.terrain.obstacle if state.terrain and is_on_it else None


def terms(referee: Referee[Any], terrain: Obstacle) -> str:
    """Say what a terrain asks, as in "Stealth or Arcana, else DC +2. On a miss: fall prone"."""
    if terrain.ways:
        offered = ((nth, way) for nth, way in enumerate(terrain.ways, 1) if way.tests)
        return "; ".join(f"way {nth}: {way_terms(referee, way)}" for nth, way in offered)
    asks = f"{phrases.tests(terrain.tests)}, else DC +{OTHER_SKILL}"
    return ". ".join([asks, *_stakes(referee, terrain)])


def way_terms(referee: Referee[Any], way: Way) -> str:
    return ". ".join([f"{phrases.tests(way.tests)} DC {way.dc}", *_stakes(referee, way)])


def _stakes(referee: Referee[Any], way: Way) -> Iterator[str]:
    for result, brought in (("a miss", way.fail), ("a success", way.success)):
        if brought:
            yield f"On {result}: {phrases.stakes(referee, brought, way.turns)}"


def bring_effects(play: BandsPlay, runner: Runner, check: Contest, *, met: bool) -> bool:
    """Land the terrain's effects. Returns whether they take a complication's place."""
    terrain = under(play.state, runner)
    terrain = terrain.taken_by(check.way) if terrain and check.way else terrain
    if not terrain or not (brought := terrain.on_success if met else terrain.fail):
        return False
    cause = EffectSource(
        terrain.text, terrain.turns, of_obstacle=True, test=check.skill, is_mid_turn=True
    )
    applying.apply(play, runner, brought, cause, LogWording(kind="good" if met else "bad"))
    return not met


def read_skill(word: str) -> str:
    """Read a skill, or else a save or an ability, which a terrain may call for."""
    try:
        return choose(word, SKILLS, "skill choice")
    except Refusal as no_skill:
        try:
            [test] = read_tests([word])
        except (Refusal, ValueError):
            raise no_skill from None
        return test
