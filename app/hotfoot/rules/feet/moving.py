"""A turn in Feet: running, Dashing, or moving after an Act."""

from collections.abc import Sequence

from hotfoot.chase.cast import grips
from hotfoot.chase.effects import exhaustion
from hotfoot.chase.events.rounds import spending
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.runners import Runner
from hotfoot.refusal import Refusal
from hotfoot.rules.feet import dashing, obstacles, track
from hotfoot.rules.feet.state import FeetPlay, FeetState, Moved
from hotfoot.text.units import feet

_GAITS = ("{runs|run}", "{dashes|dash}", "{dashes|dash} twice,")
"""By the number of Dashes."""
_SPRINT = 100
"""So many feet in one turn are worth a place in the recap."""


def run(play: FeetPlay, who: Sequence[Runner]) -> None:
    """Move each runner its speed. One who has attacks left gives them up."""
    needs = Needs.NOTHING if all(each.spent.action for each in who) else Needs.MOVEMENT
    for [runner] in turns.begin_teams(play, who, needs):
        if runner.spent.action:
            turns.end_without_running(play, runner)
        else:
            take_turn(play, runner, dashes=0)


def dash(play: FeetPlay, who: Sequence[Runner], twice: bool = False) -> None:
    """Have each runner Dash. A mount does so with its own action, whatever ails its rider."""
    on_foot = any(not (each.mount and each.stats.can_dash) for each in who)
    needs = Needs.MOVEMENT | Needs.ACTION if on_foot else Needs.MOVEMENT
    for runner in turns.those_who_can(play.state, who, needs) if twice else ():
        budget.add_dash(play, runner)
    for [runner] in turns.begin_teams(play, who, needs):
        take_turn(play, runner, dashes=1)


def add_bonus_dash(play: FeetPlay, who: Sequence[Runner]) -> None:
    """Add a bonus Dash to the movement of whatever turn follows."""
    for runner in turns.those_who_can(play.state, who, Needs.MOVEMENT | Needs.ACTION):
        if runner.spent.extra_dash:
            raise Refusal(f"{runner.name} is already adding a bonus Dash to this turn.")
        budget.add_dash(play, runner)
        play.log("{who} adds a bonus Dash to this turn.", [runner], kind="quiet", routine=True)


def take_turn(play: FeetPlay, runner: Runner, dashes: int) -> None:
    if runner.id in play.state.grips:
        grips.let_go(play, runner.id)
    move(play, runner, dashes)
    turns.end(play, runner)


def to_run_up_with(state: FeetState, runner: Runner) -> int:
    """The feet that a runner can move before it acts."""
    is_its_turn = runner.id in state.turn and not runner.acted if state.round else True
    if not is_its_turn or runner.held_by or runner.spent.stands_still or runner.stats.is_passenger:
        return 0
    return dashing.distance(runner, int(runner.spent.extra_dash))


def run_up(play: FeetPlay, runner: Runner, goal: int) -> None:
    """Spend some of a runner's movement on getting to a place, through whatever is in its way."""
    state, dashes = play.state, int(runner.spent.extra_dash)
    halt = obstacles.meet(play, runner, dashes, goal)
    start = state.positions[runner.id]
    end = halt.place if halt else min(goal, start + dashing.distance(runner, dashes))
    if end > start:
        play.do(Moved(runner.id, end))
        play.do(spending(runner, feet=runner.spent.feet + end - start))
        play.log(f"{{who}} runs up {feet(end - start)}.", [runner], routine=True)


def move(play: FeetPlay, runner: Runner, dashes: int, option: str = "save") -> None:
    """Move a runner: first the tests of obstacles in its way, and then those for its Dashes.

    `option` is where the rolls for its Dashes are typed. If it is empty, the app makes them.
    """
    state = play.state
    if runner.stats.is_cowed:
        play.log("{who} dares come no closer.", [runner], detail="frightened", kind="bad")
        return
    if runner.spent.extra_dash and runner.stats.can_dash:
        dashes += 1
    stop = obstacles.meet(play, runner, dashes) if state.owed or state.route.by_number else None
    start = state.positions[runner.id]
    if stop:
        end, dashes = stop
    else:
        end = start + dashing.distance(runner, dashes)
    dashes = dashing.tiring(runner, dashes)
    play.do(Moved(runner.id, end, dashes))
    if play.is_logging and (end > start or start == state.origins[runner.id]):
        _log(play, runner, end - start, dashes)
    if state.settings.finish:
        track.check_finish(play, runner)
    # Each Dash that isn't free takes a roll, and a level from one counts against the next.
    balance = dashing.balance(state, runner)
    while balance < 0 and dashes:
        stamina = dashing.stamina(state, runner)
        exhaustion.roll_stamina(play, runner, stamina, state.settings.save_dc, option)
        balance, dashes = balance + 1, dashes - 1


def _log(play: FeetPlay, runner: Runner, moved: int, dashes: int) -> None:
    state = play.state
    details = [f"to {feet(state.positions[runner.id])}"]
    if dashes:
        details.append(f"{dashing.left(state, runner)} free left")
    if runner.held_by:
        words = f"{{who}} is stopped after {feet(moved)}."
    else:
        gait = "{flies|fly}" if runner.stats.flies and not dashes else _GAITS[dashes]
        gets_up = "{gets|get} up and " if "prone" in runner.stats.conditions else ""
        words = f"{{who}} {gets_up}{gait} {feet(moved)}."
    play.log(
        words,
        [runner],
        terms=" · ".join(details),
        kind="bad" if runner.held_by else "plain",
        routine=moved < _SPRINT,
    )
