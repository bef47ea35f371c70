"""The incident that opens each round, and the test that it offers."""

from typing import Literal

from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import ids_of
from hotfoot.chase.events import OwedSet
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import in_view
from hotfoot.chase.model.scene import ObstacleTable, Row
from hotfoot.chase.obstacles import owing, routes
from hotfoot.refusal import Refusal
from hotfoot.rules.steps.state import StepsPlay, StepsState


def roll_another(play: StepsPlay, roll: int | None = None) -> None:
    state = play.state
    if not state.scene or not state.scene.incidents:
        raise Refusal("This chase has no table of incidents. Try: set scene=city")
    if not state.in_play:
        raise Refusal(fates.OVER if state.over else "The chase hasn't started yet.")
    if roll and roll > (faces := _table(state).faces):
        raise Refusal(f"This scene's incidents run from 1 to {faces}, not {roll}.")
    if state.offer:
        play.do(OwedSet(tuple(each for each in state.owed if each is not state.offer)))
    roll_incident(play, roll)


def open_round(play: StepsPlay) -> None:
    """Bring up the route's obstacle, which must be faced, or else offer a random incident."""
    state = play.state
    if stop := state.route.by_number.get(state.round):
        _bring(play, stop, "turn")
    elif state.scene and state.scene.incidents:
        roll_incident(play)


def roll_incident(play: StepsPlay, face: int | None = None) -> None:
    if (table := _table(play.state)).rows:
        _bring(play, play.draw(table, "incident", face), "optional")


def _table(state: StepsState) -> ObstacleTable:
    assert state.scene
    flyers = [each for each in in_view(state.lineup.everyone) if each.stats.flies]
    return state.scene.incident_tables[bool(flyers)]


def _bring(play: StepsPlay, entry: Row | Stop, due: Literal["turn", "optional"]) -> None:
    """Have an incident or a stop owed. With no test, its effect simply happens."""
    hit, obstacle = routes.hit_by(play, entry), entry.obstacle
    routes.announce(play, entry, hit)
    if obstacle.is_faced:
        owing.owe(play, OwedTest(obstacle, ids_of(hit), due))
    else:
        for runner in hit:
            owing.take(play, runner, OwedTest(obstacle, (runner.id,)))
