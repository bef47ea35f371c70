"""Where each token goes, so that the scale stays even and no token covers another.

A token is centred on its place. Those that would touch take the next free row of their track. Ever
tighter looks are tried until the rows fit: a row for each runner, shared rows, a series as one
token, names side by side, the party as one, short names and initials. At last, a crowd is counted.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from hotfoot.record import Record
from hotfoot.tui.drawing.spans import width_of
from hotfoot.tui.panes.lane.chips import Naming
from hotfoot.tui.panes.lane.tokens import (
    Token,
    in_series,
    series_by_place,
    tokens,
    with_count,
    with_party_as_one,
)
from hotfoot.view.lane import TrackView
from hotfoot.view.snapshot import Snapshot

_END_MARGIN = 4
"""Cells kept before the first post and after the last, for the tokens that stand there."""
_LEAST_FOR_A_CROWD = len("A B C D E")
_MOST_TOKENS = 40
"""More than this can't be taken in at a glance, so they are counted."""


class Scale(Record):
    width: int
    first: int
    """The cell of the first column's post."""
    pitch: int

    @classmethod
    def of(cls, columns: int, width: int) -> "Scale":
        gaps = max(1, columns - 1)
        pitch = max(1, min(width // max(1, columns), (width - 2 * _END_MARGIN) // gaps))
        return cls(width, (width - pitch * (columns - 1)) // 2, pitch)

    @property
    def for_a_crowd(self) -> int:
        """The width that keeps one post's crowd apart from the next one's."""
        return self.pitch - 1 - self.pitch // 10

    def cell(self, at: float) -> int:
        return max(0, min(self.width - 1, self.first + round(at * self.pitch)))

    def start_of(self, at: float, width: int) -> int:
        """Where something so wide begins, if it is centred on a place and kept on the road."""
        return max(0, min(self.width - width, self.cell(at) - width // 2))


class PlacedToken(Record):
    start: int
    token: Token

    @property
    def stop(self) -> int:
        return self.start + self.token.width


TokenRow = list[PlacedToken]


class Look(Record):
    naming: Naming
    own_rows: bool = False
    in_series: bool = False
    abreast: bool = False
    party_as_one: bool = False
    clear_trails: bool = True
    """Whether others keep off the road that a runner has just come along."""


OWN_ROWS = Look(Naming.PADDED, own_rows=True)
SNUG = Look(Naming.WHOLE, in_series=True, abreast=True)
_WITHOUT_TRAILS = replace(SNUG, clear_trails=False)
TIGHT = replace(_WITHOUT_TRAILS, party_as_one=True)
LARGE = (OWN_ROWS, Look(Naming.PADDED), Look(Naming.PADDED, in_series=True))
_LOOKS = (
    OWN_ROWS,
    Look(Naming.PADDED),
    Look(Naming.WHOLE),
    Look(Naming.PADDED, in_series=True),
    SNUG,
    _WITHOUT_TRAILS,
    TIGHT,
    replace(TIGHT, naming=Naming.PLAYERS_WHOLE),
    replace(TIGHT, naming=Naming.SHORT),
    replace(TIGHT, naming=Naming.INITIAL),
)
NAMED = tuple(look for look in _LOOKS if look.naming is not Naming.INITIAL)


def token_count(snapshot: Snapshot, tracks: Sequence[TrackView]) -> int:
    return sum(len(tokens(snapshot, track, Naming.WHOLE, None)) for track in tracks)


def pack(
    snapshot: Snapshot,
    tracks: Sequence[TrackView],
    scale: Scale,
    height: int,
    selected: int | None,
    looks: Sequence[Look] = _LOOKS,
) -> list[list[TokenRow]] | None:
    """Each track's rows, in the first look that fits."""
    crowds = [series_by_place(snapshot, each) for each in tracks]
    if sum([each.total() for each in crowds]) > _MOST_TOKENS:
        return None
    runners = token_count(snapshot, tracks)
    can_stack = sum([max(each.values(), default=0) for each in crowds]) <= height
    for look in looks:
        if (look.in_series or runners <= _MOST_TOKENS) and (look.abreast or can_stack):
            packed = [rows_of(snapshot, track, scale, look, selected) for track in tracks]
            if sum(map(len, packed)) <= height:
                return packed
    return None


@lru_cache(maxsize=32)
def rows_of(
    snapshot: Snapshot, track: TrackView, scale: Scale, look: Look, selected: int | None
) -> list[TokenRow]:
    made = list((in_series if look.in_series else tokens)(snapshot, track, look.naming, selected))
    if look.party_as_one:
        made = with_party_as_one(snapshot, made, selected)
    # The anchors have a column to themselves, so they can go last, halfway down the other rows.
    made.sort(key=lambda token: token.spot.runner in track.anchors)
    rows: list[TokenRow] = []
    taken: list[int] = []
    width = max(_LEAST_FOR_A_CROWD, scale.for_a_crowd) if look.abreast else 0
    for rank in _ranks(made, width, look):
        placed = _side_by_side(rank, rank[0].spot.at, scale)
        cells = _cells_of(placed, scale, look.clear_trails)
        if rank[0].spot.runner in track.anchors:
            open_rows = range(max(0, len(rows) - 1) // 2, len(rows))
        else:
            open_rows = range(0 if look.own_rows else len(rows))
        free = (row for row in open_rows if not taken[row] & cells)
        if (row := next(free, len(rows))) == len(rows):
            rows.append([])
            taken.append(0)
        rows[row] += placed
        taken[row] |= cells
    return rows or [[]]


def _ranks(made: Sequence[Token], width: int, look: Look) -> Iterator[list[Token]]:
    """Group the tokens in each place into rows, as many side by side as `width` holds."""
    crowds: dict[object, list[Token]] = {}
    for token in made:
        runner, at, came_from = token.spot
        key = (at, came_from if look.clear_trails else None) if width else runner
        crowds.setdefault(key, []).append(token)
    for crowd in crowds.values():
        yield from _in_ranks(crowd, width)


def _in_ranks(crowd: Sequence[Token], width: int) -> list[list[Token]]:
    ranks: list[list[Token]] = []
    used = width
    for token in crowd:
        used += 1 + token.width
        if used > width:
            ranks.append([])
            used = token.width
        ranks[-1].append(token)
    return ranks


def _width(rank: Sequence[Token]) -> int:
    return sum([token.width + 1 for token in rank]) - 1


def _side_by_side(rank: Sequence[Token], at: float, scale: Scale, whole: bool = False) -> TokenRow:
    """Centre some tokens on a place. Unless `whole`, a lone one is centred by its name."""
    width = _width(rank)
    centred = width if whole or rank[1:] else width_of(rank[0].face[:1])
    start, row = max(0, min(scale.start_of(at, centred), scale.width - width)), []
    for token in rank:
        row.append(PlacedToken(start, token))
        start += token.width + 1
    return row


def _cells_of(placed: TokenRow, scale: Scale, with_trail: bool) -> int:
    """Set a bit for each cell that is covered and for the next, so that `&` finds an overlap."""
    start, stop, came_from = placed[0].start, placed[-1].stop, placed[0].token.spot.came_from
    if with_trail and came_from is not None:
        origin = scale.cell(came_from)
        start, stop = min(start, origin), max(stop, origin + 1)
    return (1 << (stop + 1)) - (1 << start)


def counted(
    snapshot: Snapshot, tracks: Sequence[TrackView], scale: Scale, height: int, selected: int | None
) -> list[list[TokenRow]]:
    """Pack a crowd: each goes to the nearest post, and those who don't fit are counted."""
    crowds = [_by_post(snapshot, track, scale, selected) for track in tracks]
    depths = [max(map(len, each.values()), default=1) for each in crowds]
    # The deepest tracks give up rows first, and each keeps at least one.
    while sum(depths) > max(height, len(depths)):
        depths[depths.index(max(depths))] -= 1
    packed: list[list[TokenRow]] = [[[] for _ in range(depth)] for depth in depths]
    for rows, posts in zip(packed, crowds, strict=True):
        for post, ranks in posts.items():
            kept = _cut_to(ranks, len(rows), scale.for_a_crowd, selected)
            for row, rank in zip(rows, kept, strict=False):
                row += _side_by_side(rank, post, scale, whole=True)
    return packed


def _by_post(
    snapshot: Snapshot, track: TrackView, scale: Scale, selected: int | None
) -> dict[int, list[list[Token]]]:
    """The ranks at each post, with the selected and then the players' characters first."""

    def rank(token: Token) -> tuple[bool, bool]:
        return selected not in token.runners, not snapshot.by_id[token.spot.runner].pc

    crowds: dict[int, list[Token]] = {}
    naming = Naming.SHORT if scale.for_a_crowd >= _LEAST_FOR_A_CROWD else Naming.INITIAL
    for token in sorted(tokens(snapshot, track, naming, selected), key=rank):
        crowds.setdefault(round(token.spot.at), []).append(token)
    return {post: _in_ranks(crowd, scale.for_a_crowd) for post, crowd in crowds.items()}


def _cut_to(
    ranks: list[list[Token]], depth: int, width: int, selected: int | None
) -> list[list[Token]]:
    if len(ranks) <= depth:
        return ranks
    last, rest = list(ranks[depth - 1]), [token for rank in ranks[depth:] for token in rank]
    while last:
        rank = [*last[:-1], with_count(last[-1], rest)]
        if _width(rank) <= width:
            return [*ranks[: depth - 1], rank]
        if selected in last[-1].runners:
            return [*ranks[: depth - 1], last]
        rest.insert(0, last.pop())
    return [*ranks[: depth - 1], [with_count(None, rest)]]
