"""A party member's turn: one check against the obstacle that the party is at."""

from collections.abc import Sequence

from msgspec.structs import replace

from hotfoot.chase.effects import applying, lasting
from hotfoot.chase.effects.applying import EffectSource, LogWording
from hotfoot.chase.endings import clocks
from hotfoot.chase.events import LineKind, SkillUsed
from hotfoot.chase.flow import common_turns, turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import routes
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import Roll
from hotfoot.dnd.effects import Effects
from hotfoot.refusal import Refusal
from hotfoot.rules.hurdles import party, scores
from hotfoot.rules.hurdles.scores import Attempt
from hotfoot.rules.hurdles.state import HurdlesPlay, HurdlesState
from hotfoot.text.wording import dotted

_RESULTS: dict[int, tuple[str, LineKind]] = {
    1: ("wins a point", "good"),
    0: ("gets nowhere", "plain"),
    -1: ("fumbles", "bad"),
}


def why_no_check(state: HurdlesState, runner: Runner) -> str | None:
    if state.in_party(runner):
        return None
    return f"Only the party rolls. {runner.name} can run, or act."


def check(
    play: HurdlesPlay,
    who: Sequence[Runner],
    skill: str | None = None,
    dc: int | None = None,
    way: int = 0,
) -> None:
    for runner in who:
        if reason := why_no_check(play.state, runner):
            raise Refusal(reason)
    stop = play.state.stop
    for team in turns.begin_teams(play, who, Needs.MOVEMENT):
        # Each faces the obstacle that those before it have brought the party to.
        for runner in team:
            if play.state.lineup.runs(runner):
                way = way if play.state.stop is stop else 0
                attempt = scores.attempt(play.state, runner, skill, way)
                play.do(SkillUsed(runner.id, attempt.skill, against=None))
                _check(play, runner, attempt if dc is None else replace(attempt, dc=dc))


def act(play: HurdlesPlay, who: Sequence[Runner], what: str = "", spends: bool = False) -> None:
    """Do a deed. The party's is worth a point if it spends something, and is otherwise a check."""
    for team in turns.begin_teams(play, who, Needs.NOTHING):
        common_turns.log_act(play, team, what)
        for runner in team:
            is_a_deed = what and play.state.in_party(runner) and play.state.lineup.runs(runner)
            if (
                is_a_deed
                and not spends
                and not turns.why_unable(play.state, runner, Needs.MOVEMENT)
            ):
                _check(play, runner, scores.attempt(play.state, runner))
            else:
                turns.end_without_running(play, runner, "costly" if spends else "idle")


def follow_plan(play: HurdlesPlay, who: Sequence[Runner], plan: str) -> None:
    for runner in who:
        if play.state.lineup.runs(runner):
            _check(play, runner, _planned(play.state, runner, plan))


def _planned(state: HurdlesState, runner: Runner, plan: str) -> Attempt:
    """The best of the obstacle's tests, unless a skill of its own does better at the higher DC."""
    usual = scores.attempt(state, runner)
    if plan == "skills":
        own = runner.stats.best_skill
    elif plan == "best" and runner.chose_skill:
        own = runner.last_skill.skill
    else:
        return usual

    def ease(attempt: Attempt) -> int:
        return runner.stats.test(attempt.skill).passive - attempt.dc

    if own in state.obstacle.tests:
        return usual
    return max(usual, scores.attempt(state, runner, own), key=ease)


def _check(play: HurdlesPlay, runner: Runner, attempt: Attempt) -> None:
    state, stop, way = play.state, play.state.stop, attempt.way
    roll = _roll(play, runner, attempt)
    rolled = scores.points_for(roll, attempt.dc)
    points = attempt.points(rolled)
    if play.is_logging:
        result, kind = _RESULTS.get(points, (f"wins {points} points", "good"))
        play.log(
            ("{quote}: " if way else "") + f"{{who}} {result} with {title_of(attempt.skill)}.",
            [runner],
            quote=way.text.rstrip(".!") if way else "",
            detail=f"{roll.arithmetic} (DC {attempt.dc})",
            kind=kind,
            routine=0 <= points <= 1,
        )
    if state.clocks:
        clocks.tick_for_roll(play, runner, succeeded=points > 0)
    if points:
        party.score(play, points)
    if runner.lasting or runner.complication:
        lasting.use_up(play, runner)
    turns.end(play, runner)
    # Only now, so that what lasts for a turn holds for the next one.
    if rolled in (scores.FUMBLE, scores.TRIUMPH):
        _bring_effects(play, runner, stop, attempt, fumbled=points < 0)


def _roll(play: HurdlesPlay, runner: Runner, attempt: Attempt) -> Roll:
    state, skill, dc = play.state, attempt.skill, attempt.dc
    test = scores.check_test(state, runner, skill)
    if not play.is_logging:
        return play.roll(runner, test, "")
    needs = f"DC {dc + test.harder} at obstacle {state.party_at + 1} · {party.tally(state)}"
    needs = dotted(needs, attempt.way.text if attempt.way else "")
    return play.roll(runner, test, f"tries {title_of(skill)}", needs=needs)


def _bring_effects(
    play: HurdlesPlay, runner: Runner, stop: Stop, attempt: Attempt, *, fumbled: bool
) -> None:
    obstacle = stop.obstacle.taken_by(attempt.way) if attempt.way else stop.obstacle
    brought = but_for_ground(obstacle.fail if fumbled else obstacle.on_success)
    if brought and runner in routes.open_to(play.state, stop):
        cause = EffectSource(obstacle.text, obstacle.turns, of_obstacle=True, test=attempt.skill)
        applying.apply(play, runner, brought, cause, LogWording(kind="bad" if fumbled else "good"))


def but_for_ground(of_obstacle: Effects) -> Effects:
    """Leave out ground and feet, for which the check's points already stand."""
    return tuple([each for each in of_obstacle if each.kind not in ("ground", "feet", "none")])
