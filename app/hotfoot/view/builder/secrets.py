"""What the GM and the players each know of a chase.

The players' snapshot is built from a copy of the state from which every secret has been removed.
That is not quite enough, since a finish line, a clock or an outcome can be worked out from a hidden
runner. Its true value would then give that runner away, and a value worked out without them would
be contradicted by what happens next. So whatever rests on a secret is a secret too.
"""

import re
from zlib import crc32

from msgspec.structs import replace

from hotfoot.chase.contract.guide import Lane
from hotfoot.chase.endings.clocks import TIME
from hotfoot.chase.events import ClockRemoved, Left, evolve
from hotfoot.chase.model.records import Clock, Pursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.text.wording import stem_and_number

_NOT_TICKED_BY_TURNS = (None, "round", TIME)


class Knowledge(Record):
    gm: bool
    state: State
    """As far as it is known."""
    ids: dict[int, int]
    """The id that each known runner has in the snapshot."""
    sides: frozenset[str]
    """The players know of a side only through someone whom they can see in it."""
    hidden: list[Runner]
    """The runners who were left out."""

    def outcome_of(self, pursuit: Pursuit) -> str | None:
        """A split, say, would tell the players of a quarry whom they never saw."""
        rests_on_secret = any(runner.side == pursuit.quarry for runner in self.hidden)
        return None if rests_on_secret else pursuit.outcome

    @property
    def title(self) -> str:
        """A title may say who is after whom, and one of them may since have been hidden."""
        title = self.state.title
        return "Chase" if any(_is_named(each.name, title) for each in self.hidden) else title


def _is_named(name: str, title: str) -> bool:
    """Guard 2 is named in "Guard 1–3" too."""
    stem, number = stem_and_number(name)
    if number:
        ranges = re.findall(rf"(?<!\w){re.escape(stem)} (\d+)–(\d+)", title)
        if any(int(first) <= int(number) <= int(last) for first, last in ranges):
            return True
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", title))


def gms_knowledge(state: State) -> Knowledge:
    sides = frozenset(side.name for side in state.sides)
    return Knowledge(True, state, {key: key for key in state.runners}, sides, [])


def players_knowledge(state: State) -> Knowledge:
    hidden = [runner for runner in state.runners.values() if runner.profile.hidden]
    clocks = [clock for clock in state.clocks.values() if _is_secret(clock, state, hidden)]
    known = state.copy()
    evolve(known, [Left(runner.id) for runner in hidden])
    evolve(known, [ClockRemoved(clock.id) for clock in clocks])
    known.cast = {**known.cast, **{clock.id: replace(clock, hidden=True) for clock in clocks}}
    # The engine counts its ids up from 1, so a missing one would show that something is hidden.
    ids = {key: crc32(runner.name.encode()) for key, runner in known.runners.items()}
    sides = frozenset(runner.side for runner in known.runners.values())
    return Knowledge(False, known, ids, sides, hidden)


def _is_secret(clock: Clock, state: State, hidden: list[Runner]) -> bool:
    """A clock that counts the party's turns would count those of a hidden member."""
    if clock.hidden or clock.on in _NOT_TICKED_BY_TURNS:
        return clock.hidden
    present = (runner for runner in hidden if not runner.profile.away)
    return any(runner.profile.pc or runner.side == state.party for runner in present)


def without_secret_lines(seen: Lane, true: Lane) -> Lane:
    """The players' lane keeps a finish or a mark only where it is also the true one."""
    finishes = {(track.side, track.finish) for track in true.tracks}
    marks = {(track.side, mark) for track in true.tracks for mark in track.marks}
    tracks = [
        replace(
            track,
            finish=track.finish if (track.side, track.finish) in finishes else None,
            marks=tuple(each for each in track.marks if (track.side, each) in marks),
        )
        for track in seen.tracks
    ]
    # The caption says how to find them.
    return seen if tracks == seen.tracks else replace(seen, tracks=tracks, caption="")
