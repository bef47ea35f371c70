"""Getting out of sight, and the Stealth that then gets a quarry away."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from hotfoot.chase.cast import senses
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.model.records import Exit, OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.rules.feet import dashing
from hotfoot.rules.feet.state import FeetPlay, FeetState
from hotfoot.text.units import feet

HIDING = "hiding"
"""The purpose of its test."""
BEYOND_FINDING = 3
"""With a lead of more than this many times `sight=`, no roll is needed."""


def is_unseen(referee: Referee[Any], state: FeetState, quarry: Runner) -> bool:
    hunters = state.lineup.behind.get(quarry.id, ())
    return quarry.id in state.vanished or senses.is_unseen_by(referee, state, quarry, hunters)


def best_perception(state: FeetState, hunters: Sequence[Runner]) -> int:
    """The best of some hunters' passive Perception scores, and of this round's searches."""
    return max(
        max(
            dashing.with_edge(state, each, senses.perception(each)).passive,
            state.searching.get(each.id, 0),
        )
        for each in state.with_passengers(hunters)
    )


def stealth_owed(state: FeetState, quarry: Runner, hunters: Sequence[Runner]) -> OwedTest:
    """The Stealth test of a quarry out of sight. It must be above their Perception."""
    obstacle = Obstacle("To get away unseen", ("stealth",), best_perception(state, hunters) + 1)
    return OwedTest(obstacle, (quarry.id,), "round", purpose=HIDING, is_own_roll=True)


def under_cover(state: FeetState, quarry: Runner, test: D20Test, *, unseen: bool) -> D20Test:
    """A quarry's Stealth, with all that helps or hinders it."""
    return _under_cover(test, state.settings.cover, unseen, _is_tracked(state, quarry))


def _is_tracked(state: FeetState, quarry: Runner) -> bool:
    """Whether the lead hunter is proficient in Survival, which counts only in 2014."""
    hunters = state.lineup.behind.get(quarry.id)
    if not hunters or state.settings.edition != "2014":
        return False
    front = state.foremost(hunters)
    leaders = state.with_passengers([each for each in hunters if state.positions[each.id] == front])
    return any(each.sheet.skill("survival") > each.sheet.modifier("wis") for each in leaders)


@lru_cache(maxsize=1024)
def _under_cover(test: D20Test, cover: str, unseen: bool, tracked: bool) -> D20Test:
    test = test.with_advantage("unseen") if unseen else test
    test = test.with_disadvantage("tracked") if tracked else test
    if cover == "some":
        return test
    return (
        test.with_advantage("much cover")
        if cover == "much"
        else test.with_disadvantage("little cover")
    )


def judge(play: FeetPlay) -> None:
    """Have each quarry who is out of sight owe Stealth, or get away if it needs no roll."""
    state = play.state
    watchers: dict[int, Runner] = {}
    for pursuit in state.lineup.pursuits:
        fates.free_the_unfollowed(play, pursuit, state.round + 1)
    for key, hunters in state.lineup.behind.items():
        quarry = state.runners[key]
        if not hunters or key in state.aboard or _is_in_sight(play, quarry, hunters):
            continue
        if _must_roll(play, quarry, hunters):
            owing.owe(play, stealth_owed(state, quarry, hunters))
            watchers |= {hunter.id: hunter for hunter in hunters}
    for hunter in watchers.values():
        lasting.use_up(play, hunter)


def _is_in_sight(play: FeetPlay, quarry: Runner, hunters: Sequence[Runner]) -> bool:
    """Whether any hunter is near enough to see a quarry, and it is neither hiding nor unseen."""
    state = play.state
    near_enough = state.positions[quarry.id] - state.settings.sight
    for hunter in hunters:
        if state.positions[hunter.id] >= near_enough:
            return quarry.id not in state.hiding and not is_unseen(play.referee, state, quarry)
    return False


def _must_roll(play: FeetPlay, quarry: Runner, hunters: Sequence[Runner]) -> bool:
    """Whether a quarry out of sight owes Stealth. One who needs no roll gets away at once."""
    state, sight = play.state, play.state.settings.sight
    lead, stealth = state.lead_over(hunters, quarry), state.hiding.get(quarry.id)
    if not fates.can_slip_away(quarry) or any(each.captors for each in state.owed_by(quarry)):
        return False
    if lead > BEYOND_FINDING * sight:
        _slip_away(play, quarry, f"lead {feet(lead)}, too far to be found")
    elif fates.why_no_hiding(state, quarry):
        pass
    elif quarry.has_pace:
        _slip_away(play, quarry, "out of sight")
    elif stealth is None:
        why = f"lead {feet(lead)} (sight {feet(sight)})" if lead > sight else "unseen"
        play.log("{who} is out of sight.", [quarry], terms=why, kind="good", routine=True)
        return True
    elif stealth > (best := best_perception(state, hunters)):
        _slip_away(play, quarry, f"Stealth {stealth} against {best}")
    return False


def after_test(play: FeetPlay, quarry: Runner, *, passed: bool) -> None:
    if passed and quarry.id in play.state.lineup.behind and fates.can_slip_away(quarry):
        _slip_away(play, quarry, "hidden")


def _slip_away(play: FeetPlay, quarry: Runner, terms: str) -> None:
    """Let a quarry escape as of the next round, so that there is still time for `stay`."""
    fates.escape(play, [quarry], exit=Exit(play.state.round + 1), terms=terms)
