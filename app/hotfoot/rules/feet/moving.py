"""A turn in Feet: running, Dashing, or moving after an Act."""

from collections.abc import Sequence

from hotfoot.chase.effects import exhaustion
from hotfoot.chase.events.rounds import spending
from hotfoot.chase.flow import common_turns, turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.runners import Runner
from hotfoot.refusal import Refusal
from hotfoot.rules.feet import dashing, obstacles, track
from hotfoot.rules.feet.state import FeetPlay, Moved
from hotfoot.text.units import feet

_GAITS = ("{runs|run}", "{dashes|dash}", "{dashes|dash} twice,")
"""By the number of Dashes."""


def run(play: FeetPlay, who: Sequence[Runner]) -> None:
    for [runner] in turns.teams(play, who, Needs.MOVEMENT):
        take_turn(play, runner, dashes=0)


def dash(play: FeetPlay, who: Sequence[Runner], twice: bool = False) -> None:
    if twice:
        add_bonus_dash(play, who, quietly=True)
    for [runner] in turns.teams(play, who, Needs.MOVEMENT | Needs.ACTION):
        take_turn(play, runner, dashes=1)


def act(play: FeetPlay, who: Sequence[Runner], what: str = "", dash: bool = False) -> None:
    if dash:
        add_bonus_dash(play, who, quietly=True)
    common_turns.act(play, who, what)


def add_bonus_dash(play: FeetPlay, who: Sequence[Runner], *, quietly: bool = False) -> None:
    """It counts towards the move of whatever turn follows."""
    state = play.state
    for runner in turns.those_who_can(state, who, Needs.MOVEMENT | Needs.ACTION):
        if runner.spent.extra_dash:
            if quietly:
                continue
            raise Refusal(f"{runner.name} is already adding a bonus Dash to this turn.")
        if not dashing.has_bonus_dash(state, runner):
            raise Refusal(_why_no_bonus_dash(runner))
        takes_bonus = runner.spent.bonus_action or not runner.stats.has("bonus_dash")
        play.do(spending(runner, extra_dash=True, bonus_action=takes_bonus))
        if not quietly:
            play.log("{who} adds a bonus Dash to this turn.", [runner], kind="quiet", routine=True)


def _why_no_bonus_dash(runner: Runner) -> str:
    if runner.stats.bonus_dash:
        return f"{runner.name} has already used a bonus action this turn."
    return f"{runner.name} has no bonus Dash. A move can give one, as can the stat bonus_dash."


def take_turn(play: FeetPlay, runner: Runner, dashes: int) -> None:
    move(play, runner, dashes)
    turns.end(play, runner)


def move(play: FeetPlay, runner: Runner, dashes: int, option: str = "save") -> None:
    """The tests of obstacles in its way come first, and those for its Dashes afterwards.

    `option` is where the rolls for its Dashes are typed. If it is empty, the app makes them.
    """
    state = play.state
    if runner.spent.extra_dash and not runner.stats.incapacitated_by:
        dashes += 1
    stop = obstacles.meet(play, runner, dashes) if state.owed or state.route else None
    start = state.positions[runner.id]
    if stop:
        end, dashes = stop
    else:
        end = start + dashing.distance(runner.stats, dashes)
    play.do(Moved(runner.id, end, dashes))
    if play.is_logging:
        _log(play, runner, end - start, dashes)
    if state.settings.finish:
        track.check_finish(play, runner)
    beyond_free = state.dashes[runner.id] - dashing.allowance(state.settings, runner.stats)
    if beyond_free > 0:
        _pay_for(play, runner, min(dashes, beyond_free), option)


def _pay_for(play: FeetPlay, runner: Runner, dashes: int, option: str) -> None:
    """One test at a time, so that a level from the first counts against the second."""
    state = play.state
    for _ in range(dashes):
        exhaustion.test_stamina(
            play, runner, dashing.stamina(state, runner), state.settings.save_dc, option
        )


def _log(play: FeetPlay, runner: Runner, moved: int, dashes: int) -> None:
    state = play.state
    details = [f"to {feet(state.positions[runner.id])}"]
    if dashes:
        details.append(f"{dashing.left(state, runner)} free left")
    if runner.held_by:
        words = f"{{who}} is stopped after {feet(moved)}."
    else:
        gets_up = "{gets|get} up and " if "prone" in runner.stats.conditions else ""
        words = f"{{who}} {gets_up}{_GAITS[dashes]} {feet(moved)}."
    play.log(
        words,
        [runner],
        terms=" · ".join(details),
        kind="bad" if runner.held_by else "plain",
        routine=not runner.held_by,
    )
