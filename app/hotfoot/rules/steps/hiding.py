"""Going to ground, and searching for those who have."""

from collections.abc import Sequence
from math import ceil

from hotfoot.chase.cast import senses
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.flow import turns
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.moves import checks
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.steps import track
from hotfoot.rules.steps.state import Hid, StepsPlay, StepsState

LEAST_LEAD = 2
HUNTERS_TO_A_SEARCHER = 3


def _why_not_hide(state: StepsState, runner: Runner) -> str | None:
    if reason := fates.why_unable_to_hide(state, runner):
        return reason
    if runner.stats.unseen:
        return None
    if runner.id in state.have_hidden:
        return f"{runner.name} has hidden once, and must be unseen to try it again."
    if (lead := state.lead_over(state.lineup.behind[runner.id], runner)) < LEAST_LEAD:
        return f"Hiding needs a lead of {LEAST_LEAD}, and {runner.name} has {lead}."
    return None


def _stealth(runner: Runner) -> D20Test:
    test = lasting.modify_test(runner, runner.stats.test("stealth"))
    return test.with_advantage("unseen") if runner.stats.unseen else test


def _dc_to_hide(state: StepsState, runner: Runner) -> int:
    watchers = state.with_passengers(state.lineup.behind[runner.id])
    return max(each.stats.test("perception").passive for each in watchers)


def _hide(play: StepsPlay, who: Sequence[Runner]) -> None:
    for team in turns.begin_teams(play, who, turns.Needs.MOVEMENT | turns.Needs.ACTION):
        dc = max(_dc_to_hide(play.state, each) for each in team)
        tests, needs = list(map(_stealth, team)), f"DC {dc} (passive Perception)"
        roll, detail = checks.roll_together(play, team, tests, "hides", needs)
        is_hidden, detail = roll.meets(dc), f"{detail} (DC {dc})"
        if is_hidden:
            play.log("{who} {goes|go} to ground.", team, detail=detail, kind="good")
        else:
            words = "{who} {is|are} seen, and {loses|lose} a step."
            play.log(words, team, detail=detail, kind="bad")
        for runner in team:
            play.do(Hid(runner.id, roll.score if is_hidden else None))
            track.move(play, runner, 0 if is_hidden else -1)
            lasting.use_up(play, runner)
            turns.end_without_running(play, runner, "useful")


def _sought(state: StepsState, hunter: Runner) -> list[Runner]:
    return [each for each in state.lineup.ahead.get(hunter.id, ()) if each.id in state.hiding]


def _why_not_search(state: StepsState, runner: Runner) -> str | None:
    return None if _sought(state, runner) else f"Nobody is hiding from {runner.name}."


def _search(play: StepsPlay, who: Sequence[Runner]) -> None:
    for team in turns.begin_teams(play, who, turns.Needs.ACTION):
        search(play, team)


def search(play: StepsPlay, team: Sequence[Runner]) -> None:
    """Roll one search against each Stealth total, and end the hunters' turns."""
    hiding, sought = play.state.hiding, _sought(play.state, team[0])
    needs = "Stealth " + ", ".join(str(hiding[each.id]) for each in sought)
    tests = list(map(senses.search_test, team))
    roll, detail = checks.roll_together(play, team, tests, "searches", needs)
    if found := [each for each in sought if roll.meets(hiding[each.id])]:
        play.log(
            "{who} {finds|find} {whom}!", team, found, detail=f"{detail} ({needs})", kind="good"
        )
        play.log("{who} {loses|lose} a step.", found, detail="found", kind="bad")
    else:
        play.log(
            "{who} {searches|search}, in vain.", team, detail=f"{detail} ({needs})", kind="bad"
        )
    for quarry in found:
        play.do(Hid(quarry.id, None))
        track.move(play, quarry, -1)
    for hunter in team:
        lasting.use_up(play, hunter)
        turns.end_without_running(play, hunter, "useful")


def is_sent_to_search(state: StepsState, hunter: Runner) -> bool:
    """Whether the app has a hunter search: all do if all their quarry hide, else one in three."""
    if not (sought := _sought(state, hunter)) or hunter.stats.incapacitated_by:
        return False
    if len(sought) == len(state.lineup.ahead[hunter.id]):
        return True
    able = [each for each in state.lineup.behind[sought[0].id] if not each.held_by]
    able.sort(key=lambda each: -senses.search_test(each).passive)
    return hunter in able[: ceil(len(able) / HUNTERS_TO_A_SEARCHER)]


def flush_out(play: StepsPlay) -> None:
    """Bring out of hiding any who have since been picked up, or can't hide from a new hunter."""
    state = play.state
    for runner in state.running():
        if runner.id in state.hiding and (
            runner.stats.is_passenger or fates.why_no_hiding(state, runner)
        ):
            play.do(Hid(runner.id, None))


def slip_away(play: StepsPlay, pursuit: OpenPursuit) -> None:
    """Let the unfound escape as the hunters' phase ends. Whoever is held, or stays, comes out."""
    unfound = [each for each in pursuit.quarry if each.id in play.state.hiding]
    for runner in unfound:
        play.do(Hid(runner.id, None))
    fates.escape(play, list(filter(fates.can_slip_away, unfound)), "not found")


def _chance_to_hide(state: StepsState, runner: Runner) -> float:
    return chance_to_meet(_stealth(runner), _dc_to_hide(state, runner))


def _chance_to_find(state: StepsState, runner: Runner) -> float:
    easiest = min(state.hiding[each.id] for each in _sought(state, runner))
    return chance_to_meet(senses.search_test(runner), easiest)


MOVES = (
    RuleMove("hide", "Stealth to get away unless found", _hide, _why_not_hide, _chance_to_hide),
    RuleMove("search", "look for whoever is hiding", _search, _why_not_search, _chance_to_find),
)
