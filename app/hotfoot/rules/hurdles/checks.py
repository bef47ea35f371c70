"""A party member's turn: one check against the obstacle that the party is at."""

from collections.abc import Sequence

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
from hotfoot.rules.hurdles.state import HurdlesPlay, HurdlesState

_RESULTS: dict[int, tuple[str, LineKind]] = {
    2: ("wins 2 points", "good"),
    1: ("wins a point", "good"),
    0: ("gets nowhere", "plain"),
    -1: ("fumbles", "bad"),
}


def why_no_check(state: HurdlesState, runner: Runner) -> str | None:
    if state.in_party(runner):
        return None
    return f"Only the party rolls. {runner.name} can run, or act."


def check(
    play: HurdlesPlay, who: Sequence[Runner], skill: str | None = None, dc: int | None = None
) -> None:
    for runner in who:
        if reason := why_no_check(play.state, runner):
            raise Refusal(reason)
    for team in turns.teams(play, who, Needs.MOVEMENT):
        # Each faces the obstacle that those before it have brought the party to.
        for runner in team:
            if play.state.lineup.runs(runner):
                rolled = skill or scores.best_skill(play.state, runner)
                play.do(SkillUsed(runner.id, rolled, against=None))
                _check(play, runner, rolled, dc)


def act(play: HurdlesPlay, who: Sequence[Runner], what: str = "", spends: bool = False) -> None:
    """A deed of the party's is worth a point if it spends something, and is otherwise a check."""
    for team in turns.teams(play, who, Needs.NOTHING):
        common_turns.log_act(play, team, what)
        for runner in team:
            is_a_deed = what and play.state.in_party(runner) and play.state.lineup.runs(runner)
            if (
                is_a_deed
                and not spends
                and not turns.why_unable(play.state, runner, Needs.MOVEMENT)
            ):
                _check(play, runner, scores.best_skill(play.state, runner), own_dc=None)
            else:
                turns.end_without_running(play, runner, "costly" if spends else "idle")


def follow_plan(play: HurdlesPlay, who: Sequence[Runner], plan: str) -> None:
    for runner in who:
        if play.state.lineup.runs(runner):
            _check(play, runner, _planned_skill(play.state, runner, plan), own_dc=None)


def _planned_skill(state: HurdlesState, runner: Runner, plan: str) -> str:
    """The best of the obstacle's tests, unless a skill of its own does better at the higher DC."""
    usual = scores.best_skill(state, runner)
    if plan == "skills":
        own = runner.stats.best_skill
    elif plan == "best" and runner.chose_skill:
        own = runner.last_skill.skill
    else:
        return usual

    def ease(skill: str) -> int:
        return runner.stats.test(skill).passive - scores.dc_for(state, skill)

    return max(usual, own, key=ease)


def _check(play: HurdlesPlay, runner: Runner, skill: str, own_dc: int | None) -> None:
    state, stop = play.state, play.state.stop
    dc = scores.dc_for(state, skill) if own_dc is None else own_dc
    roll = _roll(play, runner, skill, dc)
    points = scores.points_for(roll, dc)
    if play.is_logging:
        result, kind = _RESULTS[points]
        detail = f"{roll.arithmetic} (DC {dc})"
        play.log(
            f"{{who}} {result} with {title_of(skill)}.",
            [runner],
            detail=detail,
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
    if points in (scores.FUMBLE, scores.TRIUMPH):
        _bring_effects(play, runner, stop, skill, fumbled=points < 0)


def _roll(play: HurdlesPlay, runner: Runner, skill: str, dc: int) -> Roll:
    state = play.state
    test = scores.check_test(state, runner, skill)
    if not play.is_logging:
        return play.roll(runner, test, "")
    needs = f"DC {dc + test.harder} at obstacle {state.party_at + 1} · {party.tally(state)}"
    return play.roll(runner, test, f"tries {title_of(skill)}", needs=needs)


def _bring_effects(
    play: HurdlesPlay, runner: Runner, stop: Stop, skill: str, *, fumbled: bool
) -> None:
    obstacle = stop.obstacle
    brought = but_for_ground(obstacle.fail if fumbled else obstacle.on_success)
    if brought and runner in routes.open_to(play.state, stop):
        cause = EffectSource(obstacle.text, obstacle.turns, of_obstacle=True, test=skill)
        applying.apply(play, runner, brought, cause, LogWording(kind="bad" if fumbled else "good"))


def but_for_ground(of_obstacle: Effects) -> Effects:
    """Without ground or feet, for which the check's points already stand."""
    return tuple([each for each in of_obstacle if each.kind not in ("ground", "feet", "none")])
