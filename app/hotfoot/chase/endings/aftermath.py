"""The fight that follows a chase: who is in it, who is on the way, and in what order they act."""

from collections.abc import Mapping, Sequence
from math import ceil

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.endings import distances
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import FightOrdered
from hotfoot.chase.model.records import Status
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.squads import squads_among
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.refusal import Refusal


class Whereabouts(Record):
    fighting: Sequence[Runner] = ()
    """Those whom it caught, or who caught it."""
    feet: int | None = None
    nearest: Runner | None = None
    """Whom `feet` is from: the nearest opponent in another fight, or else the nearest of all."""
    rounds: int | None = None
    """How long it needs to get to that fight, at a Dash."""
    captors: Sequence[Runner] = ()
    """Those of `fighting` who caught it."""


def whereabouts(referee: Referee, state: State) -> dict[int, Whereabouts]:
    """Work out where everyone stands at the end, by runner id."""
    everyone, statuses = state.runners.values(), state.statuses()
    captors = {
        quarry.id: {each.id for each in _captors(referee, state, quarry)} for quarry in everyone
    }
    fit = {each.id for each in everyone if can_fight(each)}
    return {
        each.id: _whereabouts_of(referee, state, each, statuses, captors, fit) for each in everyone
    }


def _whereabouts_of(
    referee: Referee,
    state: State,
    runner: Runner,
    statuses: Mapping[int, Status],
    captors: Mapping[int, set[int]],
    fit_to_fight: set[int],
) -> Whereabouts:
    fighting: list[Runner] = []
    in_another_fight: list[Runner] = []
    for each in distances.opponents(state, runner):
        if each.id in captors[runner.id] or runner.id in captors[each.id]:
            fighting.append(each)
        elif statuses[each.id] in ("caught", "engaged"):
            in_another_fight.append(each)
    feet, nearest = distances.nearest(referee, state, runner, in_another_fight)
    if fighting:
        able = [each for each in fighting if each.id in fit_to_fight] or fighting
        caught_it = [each for each in able if each.id in captors[runner.id]]
        return Whereabouts(able, feet, nearest, captors=caught_it)
    if feet is None:
        return Whereabouts((), *distances.nearest_opponent(referee, state, runner, statuses))
    can_come = not runner.stats.held_by and statuses[runner.id] != "caught"
    return Whereabouts(
        (), feet, nearest, ceil(feet / (2 * runner.stats.speed)) if can_come else None
    )


def _captors(referee: Referee, state: State, quarry: Runner) -> list[Runner]:
    """Who caught a quarry. If the GM ruled it caught in the last round, the nearest did."""
    exit = quarry.exit
    if quarry.fleeing != "caught":
        return []
    if exit.captors or exit.overtaken_by or exit.round != state.round:
        return [state.runners[key] for key in exit.captors if key in state.runners]
    sides = [each.hunter for each in state.pursuits if each.quarry == quarry.side]
    hunters = (each for each in distances.opponents(state, quarry) if each.side in sides)
    able = [each for each in hunters if can_fight(each) and each.hunting in ("running", "engaged")]
    seen = [each for each in able if not each.profile.hidden]  # So that the players' card agrees.
    _, nearest = distances.nearest(referee, state, quarry, seen)
    return list(state.with_passengers(state.movers_of([nearest]))) if nearest else []


def can_fight(runner: Runner) -> bool:
    profile = runner.profile
    return not (profile.away or profile.sheet.vehicle or runner.has_pace)


def roll_initiative(play: Play) -> None:
    """Put everyone in order for the fight.

    Whoever had initiative in the chase keeps it, and the rest roll. A large numbered group shares
    one roll, as in the SRD. The highest goes first. Ties go to the higher Dexterity, then to who
    was added first.
    """
    state = play.state
    if not state.over:
        raise Refusal("The chase isn't over, so there is no fight yet.")
    everyone = list(filter(can_fight, state.runners.values()))
    first_of, totals = squads_among(everyone, most=1), dict[int, int]()
    for each in everyone:
        total = state.initiative_of(each)
        if total is None:
            total = totals.get(first_of.get(each.id, each.id))
        if total is None:
            total = play.roll(each, each.stats.test("dex"), "rolls initiative").total
        totals[each.id] = total
    everyone.sort(key=lambda each: (-totals[each.id], -each.profile.sheet.score("dex")))
    play.do(FightOrdered(tuple((each.id, totals[each.id]) for each in everyone)))
    play.log("The order of the fight is set.", kind="scene", routine=True)
