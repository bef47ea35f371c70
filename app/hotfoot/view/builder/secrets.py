"""What the GM and the players each know of a chase.

The players' snapshot is built from a copy of the state as it would be if there were no secrets.
Whatever follows from that copy, such as whose turn it is, where the quarry gets away or how it
ended, is worked out from it too. So they get the same whatever a secret is called, wherever it is
and whoever's turn it is. All that shows is what it does to those whom they can see.
"""

from collections.abc import Collection, Iterator
from typing import TypeVar
from zlib import crc32

from msgspec.structs import replace

from hotfoot.chase.cast import secrets
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import ids_of
from hotfoot.chase.events import (
    ChaseEnded,
    ClockRemoved,
    Left,
    PursuitsSet,
    RoundBegan,
    apply_events,
)
from hotfoot.chase.model.records import LastingEffect, OwedTest, Prize, Pursuit
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit

_UNNAMED_TITLE = "Chase"
_UNNAMED_STRUGGLE = "Shake it off"
_FromAMove = TypeVar("_FromAMove", LastingEffect, OwedTest)


class Knowledge(Record):
    """What one audience, the GM or the players, knows of a chase, and the unit that it reads."""

    gm: bool
    state: State
    """The state, without whatever is secret from them."""
    ids: dict[int, int]
    """The id that each known runner has in the snapshot."""
    sides: frozenset[str]
    """The known sides. The players know those in which they can see someone."""
    unit: Unit


def gms_knowledge(state: State, unit: Unit) -> Knowledge:
    sides = frozenset(side.name for side in state.sides)
    return Knowledge(True, state, {key: key for key in state.runners}, sides, unit)


def players_knowledge(state: State, unit: Unit) -> Knowledge:
    hidden = {key for key, each in state.cast.items() if each.hidden}
    known = without(state, hidden)
    if known.prize and (known.prize.hidden or not known.holder):
        known.prize = Prize(known.prize.name)
    _drop_revealing_words(known, secrets.withheld(state))
    if hidden:
        _drop_names_of_moves(known, hidden)
        _pass_hidden_turns(known)
    # The engine counts its ids up from 1, so a missing one would show that something is hidden.
    ids = {key: crc32(runner.name.encode()) for key, runner in known.runners.items()}
    sides = frozenset(each.side for each in known.runners.values())
    return Knowledge(False, known, ids, sides, unit)


def without(state: State, hidden: Collection[int]) -> State:
    """Copy a state without some runners and clocks, or the pursuits that only they are in."""
    known = state.copy()
    apply_events(known, [Left(key) for key in state.runners if key in hidden])
    apply_events(known, [ClockRemoved(key) for key in state.clocks if key in hidden])
    if len(known.runners) < len(state.runners):
        PursuitsSet(tuple(_pursuits_in_view(known)), known.party).apply(known)
    return known


def _pursuits_in_view(known: State) -> Iterator[Pursuit]:
    """Drop any unseen side at either end of the chain, and work out outcomes without them."""
    pursuits = list(known.pursuits)
    while len(pursuits) > 1 and not known.members(pursuits[-1].hunter):
        pursuits.pop()
    while len(pursuits) > 1 and not known.members(pursuits[0].quarry):
        pursuits.pop(0)
    for each in pursuits:
        yield replace(each, outcome=each.outcome and fates.outcome_of(known, each))


def _drop_revealing_words(known: State, withheld: Collection[str]) -> None:
    if known.title in withheld:
        known.own_title = _UNNAMED_TITLE
    known.sides = tuple(
        replace(side, goal="") if side.goal in withheld else side for side in known.sides
    )


def _drop_names_of_moves(known: State, hidden: Collection[int]) -> None:
    """Blank the names of hidden runners' moves. The players see only what they do."""

    def unnamed(from_a_move: _FromAMove) -> _FromAMove:
        return replace(from_a_move, source="") if from_a_move.user in hidden else from_a_move

    def unnamed_test(owed: OwedTest) -> OwedTest:
        if owed.user in hidden and owed.in_person:
            owed = replace(owed, obstacle=replace(owed.obstacle, text=_UNNAMED_STRUGGLE))
        return unnamed(owed)

    known.owed = tuple(map(unnamed_test, known.owed))
    for runner in known.with_mounts():
        runner.lasting = tuple(map(unnamed, runner.lasting))


def _pass_hidden_turns(known: State) -> None:
    """While the chase waits only for the hidden, show it waiting for whoever comes after them."""
    owes_a_roll = any(each.due == "round" and known.owing_runners(each) for each in known.owed)
    if not known.in_play or known.waiting() or owes_a_roll:
        return
    if not known.lineup.pursuits:
        ChaseEnded().apply(known)
        return
    referee = RULE_SETS[known.rules].referee
    if not referee.next_in_order(known):
        RoundBegan(known.round + 1).apply(known)
    due = referee.next_in_order(known)
    known.phase, known.turn = due[0].side if due else None, ids_of(due)
