"""The lane as a row of cards, with the one that the party is at spelt out beneath it."""

from functools import lru_cache

from msgspec.structs import replace

from hotfoot.text.width import cells
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Line, Size, Span
from hotfoot.tui.panes.colours import side_roles
from hotfoot.tui.panes.lane import card_details
from hotfoot.tui.panes.lane.chips import Naming
from hotfoot.tui.panes.lane.tokens import in_series, tokens
from hotfoot.view.lane import CardView, TrackView
from hotfoot.view.plain import pips
from hotfoot.view.snapshot import Snapshot

_NARROWEST, _WIDEST = 10, 32
_NARROWEST_WITH_TEXT = 16
_SHORTEST = 3
"""Two edges, and a row of tokens."""
_TEXT_ROWS, _MOST_TEXT_ROWS = 5, 8
_THIN, _THICK = tuple("╭╮╰╯─│"), tuple("┏┓┗┛━┃")
_ROLES = {"behind": "muted", "present": "bold", "ahead": ""}
_GAP = Span(" ")


def heights(snapshot: Snapshot, odds: bool, width: int) -> list[int]:
    """The heights that show the present card in brief, then in full, then every card's text."""
    details = card_details.rows_wanted(snapshot, odds, width)
    snug = _SHORTEST + details
    has_words = width // len(snapshot.lane.columns) >= _NARROWEST_WITH_TEXT
    roomy = [snug + _TEXT_ROWS, snug + _MOST_TEXT_ROWS] if has_words else [snug + 1]
    least = _SHORTEST + card_details.rows_needed(snapshot, odds, width)
    return [least, least, snug, *roomy]


@lru_cache(maxsize=4)
def row_of_cards(snapshot: Snapshot, odds: bool, size: Size) -> tuple[list[Line], str]:
    """The lines, and a note of any cards that are out of view."""
    count = len(snapshot.lane.columns)
    shown = _in_view(snapshot, max(1, size.width // _NARROWEST))
    spare = max(0, size.height - _SHORTEST - card_details.rows_wanted(snapshot, odds, size.width))
    rows = 1 + min(_MOST_TEXT_ROWS, spare)
    widths = _widths(snapshot, shown, size.width)
    drawn = [_card(snapshot, column, Size(width - 2, rows)) for column, width in widths.items()]
    lines = [[span for part in row for span in part] for row in zip(*drawn, strict=True)]
    room = Size(size.width, size.height - len(lines))
    note = scrolling.out_of_view(shown, count, across=True)
    return lines + card_details.details(snapshot, odds, room), note


def _widths(snapshot: Snapshot, shown: range, room: int) -> dict[int, int]:
    """Each column's width. A column beyond the cards gets only what they leave."""
    cards = [column for column in shown if column < len(snapshot.lane.cards)]
    beyond = len(shown) - len(cards)
    width = min(_WIDEST, (room - beyond * _NARROWEST) // max(1, len(cards)))
    rest = min(_WIDEST, (room - width * len(cards)) // max(1, beyond))
    return {column: width if column in cards else rest for column in shown}


def _in_view(snapshot: Snapshot, room: int) -> range:
    """The columns to show: from the rearmost runner on, or as near to that as keeps the party."""
    lane = snapshot.lane
    places = [(int(spot.at), track.side) for track in lane.tracks for spot in track.spots]
    party = max((at for at, side in places if _is_party(snapshot, side)), default=0)
    rear = min((at for at, _ in places), default=0)
    first = max(0, min(max(rear, party + 1 - room), len(lane.columns) - room))
    return range(first, min(len(lane.columns), first + room))


def _card(snapshot: Snapshot, column: int, inside: Size) -> list[Line]:
    """Draw one card. A column beyond the cards has the edges of one, round its tokens."""
    lane = snapshot.lane
    card = lane.cards[column] if column < len(lane.cards) else CardView("ahead")
    is_present = card.stage == "present" and not snapshot.over
    top_left, top_right, low_left, low_right, across, upright = _THICK if is_present else _THIN
    role = "accent" if is_present else "line"

    def edge(left: str, words: Line, right: str) -> Line:
        words = [_GAP, *words, _GAP] if words else []
        rule = across * max(0, inside.width - spans.width_of(words))
        middle = spans.fit([*words, Span(rule, role)], inside.width)
        return [Span(left, role), *middle, Span(right, role)]

    side = Span(upright, role)
    return [
        edge(top_left, _heading(snapshot, column, card, inside.width - 2), top_right),
        *([side, *line, side] for line in _face(snapshot, column, card, inside)),
        edge(low_left, _foot(card, inside.width - 2), low_right),
    ]


def _heading(snapshot: Snapshot, column: int, card: CardView, width: int) -> Line:
    label = snapshot.lane.columns[column].label
    if column >= len(snapshot.lane.cards):
        return [Span(f"⚑ {label}", "accent")]
    if card.stage == "behind":
        return [Span(label, "muted"), Span(" ✓", "good")]
    heading = [Span(label, "accent bold" if card.stage == "present" else "bold")]
    needs = card.approaches[0].needs if card.approaches else ""
    fits = needs and cells(f"{label} {needs}") <= width
    return [*heading, Span(f" {needs}", "muted")] if fits else heading


def _foot(card: CardView, width: int) -> Line:
    """The party's progress, and for a card to come what it will take."""
    if not card.size:
        return []
    marks = pips(card.filled, card.size) if card.size <= width else f"{card.filled}/{card.size}"
    return [Span(marks, "accent bold" if card.stage == "present" else "muted")]


def _face(snapshot: Snapshot, column: int, card: CardView, inside: Size) -> list[Line]:
    """The inside of a card: its text, with whoever stands at it beneath."""
    has_words = inside.width + 2 >= _NARROWEST_WITH_TEXT
    for_crowd = max(1, inside.height - _TEXT_ROWS + 1) if has_words else inside.height
    crowd = _crowd(snapshot, column, Size(inside.width, for_crowd))
    crowd = crowd or _trail(snapshot, column, inside.width)
    room = inside.height - len(crowd)
    words: list[Line] = []
    if card.text and has_words:
        wrapped = spans.wrap([Span(card.text, _ROLES[card.stage])], inside.width - 2)
        if len(wrapped) > room > 0:
            last = "".join(span.text for span in wrapped[room - 1]).rstrip()
            wrapped[room - 1] = [Span(spans.clip(f"{last}…", inside.width - 2), _ROLES[card.stage])]
        words = [[_GAP, *line] for line in wrapped]
    elif not card.text and column < len(snapshot.lane.cards):
        words = [*spans.blank((room - 1) // 2), _centred([Span("?", "muted")], inside.width)]
    lines = spans.fit_height(words, room) + [_centred(line, inside.width) for line in crowd]
    return [spans.fit(line, inside.width) for line in lines]


def _centred(line: Line, width: int) -> Line:
    return [Span(" " * ((width - spans.width_of(line)) // 2)), *line]


def _trail(snapshot: Snapshot, column: int, width: int) -> list[Line]:
    """The trail across a card that someone has just left or passed."""
    for track in snapshot.lane.tracks:
        for _, at, origin in track.spots:
            if origin is not None and min(at, origin) <= column <= max(at, origin):
                line = "─" * (width // 2 - 1) + "▸" if origin < at else "◂" + "─" * (width // 2 - 1)
                pad = " " * (width - len(line) - 1)
                left = f"{pad}○{line}" if origin < at else f"{line}○{pad}"
                trail = left if column == origin else "─" * width
                return [[Span(trail, side_roles(snapshot)[track.side])]]
    return []


def _crowd(snapshot: Snapshot, column: int, room: Size) -> list[Line]:
    """Who stands at a card: by name if they fit, then in short, or else a token a side."""
    tracks = [
        replace(track, spots=here)
        for track in snapshot.lane.tracks
        if (here := tuple([spot for spot in track.spots if spot.at == column]))
    ]
    for naming, party_as_one in (
        (Naming.WHOLE, False),
        (Naming.WHOLE, True),
        (Naming.SHORT, True),
    ):
        items: list[Line] = []
        for track in tracks:
            made = in_series(snapshot, track, naming, None)
            if party_as_one and _is_party(snapshot, track.side):
                items.append(_as_one(snapshot, track))
            else:
                items += [token.face for token in made]
        if all(spans.width_of(item) <= room.width for item in items):
            lines = spans.flow(items, room.width, _GAP)
            if len(lines) <= room.height:
                return lines
    return [spans.joined((_as_one(snapshot, track) for track in tracks), _GAP)]


def _is_party(snapshot: Snapshot, side: str) -> bool:
    return any(each.is_party for each in snapshot.sides if each.name == side)


def _as_one(snapshot: Snapshot, track: TrackView) -> Line:
    first, *rest = tokens(snapshot, track, Naming.SHORT, None)
    if not rest:
        return first.face
    if _is_party(snapshot, track.side):
        return [Span("Party", f"{side_roles(snapshot)[track.side]} chip")]
    chip = first.face[0]
    return [chip._replace(text=f"{chip.text} +{len(track.spots) - 1}")]
