"""The present card in full: its words, and beside them each runner's chance by each approach."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest

from hotfoot.text.width import cells
from hotfoot.text.wording import listed, percent
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Size, Span
from hotfoot.tui.panes import pinned
from hotfoot.tui.panes.lane.chips import Naming, chips
from hotfoot.view.lane import ApproachView, CardView
from hotfoot.view.snapshot import Snapshot

_LEAST_ROWS, _MOST_ROWS = 4, 6
"""A row of names and three approaches, and at most five."""
_MOST_ROWS_WITH_WAYS = 9
_LEAST_TEXT_WIDTH, _MOST_TEXT_WIDTH = 32, 76
_GUTTER = 2
_CELL = len("100%")


def rows_wanted(snapshot: Snapshot, odds: bool, width: int) -> int:
    most = max(_MOST_ROWS, rows_needed(snapshot, odds, width))
    return len(details(snapshot, odds, Size(width, most)))


def rows_needed(snapshot: Snapshot, odds: bool, width: int) -> int:
    """The rows for what must be read out: the card's text, and its ways or first approaches."""
    card = _card_to_show(snapshot)
    if card and card.ways and snapshot.gm and not snapshot.over:
        return min(_MOST_ROWS_WITH_WAYS, len(_terms(card, width)))
    return len(details(snapshot, odds, Size(width, _LEAST_ROWS)))


@lru_cache(maxsize=4)
def details(snapshot: Snapshot, odds: bool, room: Size) -> list[Line]:
    card = _card_to_show(snapshot)
    if not card or snapshot.over or room.height < 1:
        return []
    if not snapshot.gm:
        return _for_players(card, room)
    if card.ways and not odds:  # Its ways name their own skills and DCs.
        return _words(snapshot, card, room)
    most = room.width - _LEAST_TEXT_WIDTH - _GUTTER
    table = _table(snapshot, card.approaches, odds, Size(most, room.height))
    width = min(_MOST_TEXT_WIDTH, room.width - max(map(spans.width_of, table)) - _GUTTER)
    words = _words(snapshot, card, Size(width, room.height))
    width = max(map(spans.width_of, words), default=0)
    return [
        [*spans.fit(left or [], width + _GUTTER), *(right or [])]
        for left, right in zip_longest(words, table)
    ]


def _card_to_show(snapshot: Snapshot) -> CardView | None:
    """The present card or, before the start, the one that will be met first."""
    if snapshot.round:
        return snapshot.lane.present_card
    cards = snapshot.lane.cards
    return next((card for card in cards if any(each.chances for each in card.approaches)), None)


def _for_players(card: CardView, room: Size) -> list[Line]:
    ways = Span(listed([each.name for each in card.approaches], "or"), "accent")
    lines = [*spans.wrap([Span(card.text, "bold")], room.width), *spans.wrap([ways], room.width)]
    return lines[: room.height]


def _words(snapshot: Snapshot, card: CardView, room: Size) -> list[Line]:
    """A card's text and terms, and the next card's text if there is room for all of that."""
    cards = snapshot.lane.cards
    coming = next((later.text for each, later in pairwise(cards) if each is card), card.text)
    lines = _terms(card, room.width)
    if coming not in ("", card.text):
        preview = spans.wrap([Span(f"Next: {coming}", "muted")], room.width, indent=2)
        lines += preview if len(lines) + len(preview) <= room.height else []
    return spans.cut_short(lines, *room)


def _terms(card: CardView, width: int) -> list[Line]:
    text = spans.wrap([Span(card.text, "bold")], width, indent=2)
    if card.ways:
        return text + pinned.ways(card.ways, width)
    return text + spans.wrap([Span(card.stakes, "warning")], width, 2) if card.stakes else text


def _table(
    snapshot: Snapshot, approaches: Sequence[ApproachView], odds: bool, room: Size
) -> list[Line]:
    if not odds:  # Then a skill that is only someone's best has nothing to say.
        usual = approaches[0].needs
        approaches = [each for each in approaches if each.is_plain or each.needs != usual]
    shown = approaches[: max(1, room.height - 1)]
    name_width = max(cells(each.name) for each in shown)
    left_out = sum(each.is_plain for each in approaches[len(shown) :])
    labels = [[Span(f"+{left_out} more" if left_out else "", "muted")]]
    for each in shown:
        role = "" if each.is_plain else "muted"
        labels.append([Span(spans.pad(each.name, name_width), role), Span(f" {each.needs}", role)])
    margin = max(map(spans.width_of, labels))
    lines = [spans.fit(label, margin) for label in labels]
    for column in _columns(snapshot, shown, room.width - margin) if odds else ():
        for line, cell in zip(lines, column, strict=True):
            line += cell
    has_head = left_out or (odds and shown[0].chances)
    return lines[-room.height :] if has_head else lines[1:]


def _columns(snapshot: Snapshot, shown: Sequence[ApproachView], width: int) -> list[list[Line]]:
    """A column of chances for each runner. If not all fit, those still to move come first."""
    runners = [each.runner for each in shown[0].chances]
    gap = _GUTTER if width > _MOST_TEXT_WIDTH - _LEAST_TEXT_WIDTH else 1
    for naming in (Naming.WHOLE, Naming.SHORT):
        named = chips(snapshot, naming)
        widths = {key: gap + max(_CELL, cells(named[key].text)) for key in runners}
        if sum(widths.values()) <= width:
            break
    else:
        runners.sort(key=lambda key: not snapshot.by_id[key].due)
        runners = runners[: max(0, width) // max(widths.values())]
    chances = [dict(each.chances) for each in shown]
    return [_column(snapshot, key, named[key], chances, widths[key]) for key in runners]


def _column(
    snapshot: Snapshot, key: int, name: Span, chances: Sequence[dict[int, float]], width: int
) -> list[Line]:
    """One runner's chances. Its best stands out until it has moved."""
    own = [each[key] for each in chances]
    best = -1 if snapshot.by_id[key].acted else own.index(max(own))
    head = Span(name.text, name.role.removesuffix(" chip"), Click("runner", key))
    figures = (
        Span(percent(chance), "good bold" if row == best else "muted")
        for row, chance in enumerate(own)
    )
    return [[Span(" " * (width - cells(cell.text))), cell] for cell in (head, *figures)]
