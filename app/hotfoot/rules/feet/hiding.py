"""Getting out of sight, and the Stealth that then gets a quarry away."""

from collections.abc import Sequence
from functools import lru_cache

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


def is_unseen(state: FeetState, quarry: Runner) -> bool:
    return quarry.stats.unseen or quarry.id in state.vanished


def passive_perception(state: FeetState, hunter: Runner) -> int:
    test = lasting.modify_test(hunter, hunter.stats.test("perception"))
    test = test.hindered("blinded") if "blinded" in hunter.stats.conditions else test
    return dashing.with_edge(state, hunter, test).passive


def stealth_owed(state: FeetState, quarry: Runner, hunters: Sequence[Runner]) -> OwedTest:
    """A total that only equals their Perception isn't enough."""
    best = max([passive_perception(state, hunter) for hunter in state.with_passengers(hunters)])
    obstacle = Obstacle("Out of sight", ("stealth",), best + 1)
    return OwedTest(obstacle, (quarry.id,), "round", purpose=HIDING, is_own_roll=True)


def under_cover(state: FeetState, quarry: Runner, test: D20Test) -> D20Test:
    return _under_cover(test, state.settings.cover, is_unseen(state, quarry))


@lru_cache(maxsize=1024)
def _under_cover(test: D20Test, cover: str, unseen: bool) -> D20Test:
    test = test.helped("unseen") if unseen else test
    if cover == "some":
        return test
    return test.helped("much cover") if cover == "much" else test.hindered("little cover")


def judge(play: FeetPlay) -> None:
    """Everyone is measured before anyone gets away."""
    state, sight = play.state, play.state.settings.sight
    watchers: dict[int, Runner] = {}
    for pursuit in state.lineup.pursuits:
        fates.free_the_unfollowed(play, pursuit, state.round + 1)
    for key, hunters in state.lineup.behind.items():
        if not hunters or key in state.aboard:
            continue
        quarry = state.runners[key]
        lead = state.lead_over(hunters, quarry)
        if not (lead > sight or is_unseen(state, quarry)) or not fates.can_slip_away(quarry):
            continue
        if lead > BEYOND_FINDING * sight:
            _slip_away(play, quarry, f"lead {feet(lead)}, too far to be found")
            continue
        if fates.why_no_hiding(state, quarry):
            continue
        if quarry.has_pace:
            _slip_away(play, quarry, "out of sight")
            continue
        owing.owe(play, stealth_owed(state, quarry, hunters))
        watchers |= {hunter.id: hunter for hunter in hunters}
        if play.is_logging:
            why = f"lead {feet(lead)} (sight {feet(sight)})" if lead > sight else "unseen"
            play.log("{who} is out of sight.", [quarry], terms=why, kind="good")
    for hunter in watchers.values():
        lasting.use_up(play, hunter)


def after_test(play: FeetPlay, quarry: Runner, *, passed: bool) -> None:
    if passed and quarry.id in play.state.lineup.behind and fates.can_slip_away(quarry):
        _slip_away(play, quarry, "hidden")


def _slip_away(play: FeetPlay, quarry: Runner, terms: str) -> None:
    """It counts as the next round's escape, so that there is still time for `stay`."""
    fates.escape(play, [quarry], exit=Exit(play.state.round + 1), terms=terms)
