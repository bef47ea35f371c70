"""Hiding in a crowd, and searching for one who has. Both are judged as the round ends."""

from collections.abc import Sequence

from hotfoot.chase.cast import senses
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.events import LineKind, TriedOn
from hotfoot.chase.flow import turns
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.feet import dashing, sight
from hotfoot.rules.feet.state import FeetPlay, FeetState, Hid, Searched

_HIDE = "hide"


def _why_not_hide(state: FeetState, runner: Runner) -> str | None:
    if reason := fates.why_unable_to_hide(state, runner):
        return reason
    if state.settings.cover == "little":
        return "There is too little cover to hide in."
    if _HIDE in runner.tried_on and not runner.stats.unseen:
        return f"{runner.name} has hidden once, and must be unseen to try it again."
    return None


def _in_a_crowd(state: FeetState, runner: Runner) -> D20Test:
    """The Stealth test of one who hides in sight, which is harder for being watched."""
    test = dashing.with_edge(
        state, runner, lasting.modify_test(runner, runner.stats.test("stealth"))
    )
    test = sight.under_cover(state, runner, test, unseen=runner.stats.unseen)
    return test if runner.stats.unseen else test.with_disadvantage("in sight")


def _dc_to_hide(state: FeetState, quarry: Runner) -> int:
    return sight.best_perception(state, state.lineup.behind[quarry.id]) + 1


def _hide(play: FeetPlay, who: Sequence[Runner]) -> None:
    state = play.state
    for runner in turns.begin(play, who, turns.Needs.MOVEMENT | turns.Needs.ACTION):
        dc = _dc_to_hide(state, runner)
        roll = play.roll(runner, _in_a_crowd(state, runner), "hides", needs=f"DC {dc}")
        play.do(Hid(runner.id, roll.score))
        play.do(TriedOn(runner.id, _HIDE))
        lasting.use_up(play, runner)
        words = "{who} slips into cover." if roll.meets(dc) else "{who} tries to hide, and is seen."
        kind: LineKind = "good" if roll.meets(dc) else "bad"
        play.log(words, [runner], detail=f"{roll.arithmetic} (DC {dc})", kind=kind)
        turns.end_without_running(play, runner, "useful")


def _chance_to_hide(state: FeetState, runner: Runner) -> float:
    return chance_to_meet(_in_a_crowd(state, runner), _dc_to_hide(state, runner))


def _hidden_from(state: FeetState, hunter: Runner) -> list[Runner]:
    """Those of its quarry who have hidden, and whom nobody has yet made out."""
    return [
        each
        for each in state.lineup.ahead.get(hunter.id, ())
        if each.id in state.hiding and state.hiding[each.id] >= _dc_to_hide(state, each)
    ]


def must_search(state: FeetState, hunter: Runner) -> bool:
    """Whether all of its quarry are hidden, and further off than it can Dash."""
    hidden = _hidden_from(state, hunter)
    if (
        not hidden
        or hunter.stats.incapacitated_by
        or len(hidden) < len(state.lineup.ahead[hunter.id])
    ):
        return False
    return state.rearmost(hidden) > state.positions[hunter.id] + dashing.distance(hunter, 1)


def _why_not_search(state: FeetState, runner: Runner) -> str | None:
    return None if runner.id in state.lineup.ahead else f"{runner.name} is after nobody."


def _search(play: FeetPlay, who: Sequence[Runner]) -> None:
    for runner in turns.begin(play, who, turns.Needs.ACTION):
        search(play, runner)


def search(play: FeetPlay, hunter: Runner) -> None:
    """Roll a hunter's search, which stands for its passive Perception until the round ends."""
    state, hidden = play.state, _hidden_from(play.state, hunter)
    roll = play.roll(
        hunter, dashing.with_edge(state, hunter, senses.search_test(hunter)), "searches"
    )
    play.do(Searched(hunter.id, roll.score))
    lasting.use_up(play, hunter)
    found = [each for each in hidden if roll.meets(state.hiding[each.id])]
    words = "searches, in vain." if hidden else "keeps a sharp lookout."
    play.log(
        f"{{who}} {'finds {whom}!' if found else words}", [hunter], found, detail=roll.arithmetic
    )
    turns.end_without_running(play, hunter, "useful")


def _chance_to_find(state: FeetState, runner: Runner) -> float:
    """The chance of finding one who hides. With nobody hiding, of beating passive Perception."""
    totals = [state.hiding[each.id] for each in _hidden_from(state, runner)]
    dc = min(totals, default=sight.best_perception(state, [runner]) + 1)
    return chance_to_meet(senses.search_test(runner), dc)


MOVES = (
    RuleMove(_HIDE, "Stealth to get away as the round ends", _hide, _why_not_hide, _chance_to_hide),
    RuleMove(
        "search", "look for whoever hides this round", _search, _why_not_search, _chance_to_find
    ),
)
