"""The present card in full: its words, and beside them each runner's chance by each approach."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from hotfoot.text.width import cells
from hotfoot.text.wording import listed, percent
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Size, Span
from hotfoot.tui.panes.lane.tokens import Naming, tokens
from hotfoot.view.snapshot import ApproachView, CardView, Snapshot

LEAST_ROWS, _BEST_ROWS = 4, 5
"""A row of names and three approaches, then a fourth."""
_PLAYERS_ROWS = 3
_LEAST_TEXT_WIDTH, _MOST_TEXT_WIDTH = 32, 76
_GUTTER = 2
_CELL = len("100%")


def rows_wanted(snapshot: Snapshot) -> int:
    if snapshot.over:
        return 0
    return _BEST_ROWS if snapshot.gm else _PLAYERS_ROWS


def details(snapshot: Snapshot, odds: bool, room: Size) -> list[Line]:
    card = _card_to_show(snapshot)
    if not card or snapshot.over or room.height < 1:
        return []
    if not snapshot.gm:
        return _for_players(card, room)
    most = room.width - _LEAST_TEXT_WIDTH - _GUTTER
    table = _table(snapshot, card.approaches, odds, Size(most, room.height))
    width = min(_MOST_TEXT_WIDTH, room.width - max(map(spans.width_of, table)) - _GUTTER)
    words = _words(snapshot, card, Size(width, room.height))
    return [
        [*spans.fit(left or [], width + _GUTTER), *(right or [])]
        for left, right in zip_longest(words, table)
    ]


def _card_to_show(snapshot: Snapshot) -> CardView | None:
    """Before the start, the GM has the one that will be met first."""
    if snapshot.round:
        return snapshot.lane.present_card
    cards = snapshot.lane.cards
    return next((card for card in cards if any(each.chances for each in card.approaches)), None)


def _for_players(card: CardView, room: Size) -> list[Line]:
    ways = Span(listed([each.name for each in card.approaches], "or"), "accent")
    lines = [*spans.wrap([Span(card.text, "bold")], room.width), *spans.wrap([ways], room.width)]
    return (spans.blank(len(lines) < room.height) + lines)[: room.height]


def _words(snapshot: Snapshot, card: CardView, room: Size) -> list[Line]:
    """Each paragraph takes what it needs of the rows that those before it leave."""
    cards = snapshot.lane.cards
    coming = next((later.text for each, later in pairwise(cards) if each is card), card.text)
    paragraphs = (
        Span(card.text, "bold"),
        Span(card.stakes, "warning"),
        Span("" if coming == card.text else f"Next: {coming}", "muted"),
    )
    lines: list[Line] = []
    for each in paragraphs:
        if each.text:
            lines += spans.wrap_within([each], room.width, room.height - len(lines))
    return lines


def _table(
    snapshot: Snapshot, approaches: Sequence[ApproachView], odds: bool, room: Size
) -> list[Line]:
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
    return lines[-room.height :]


def _columns(snapshot: Snapshot, shown: Sequence[ApproachView], width: int) -> list[list[Line]]:
    """One for each runner. If they don't all fit, those who are still to move come first."""
    runners = [each.runner for each in shown[0].chances]
    gap = _GUTTER if width > _MOST_TEXT_WIDTH - _LEAST_TEXT_WIDTH else 1
    for naming in (Naming.WHOLE, Naming.SHORT):
        named = tokens(snapshot, naming)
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
    """A runner's best chance stands out, until it has moved."""
    own = [each[key] for each in chances]
    best = -1 if snapshot.by_id[key].acted else own.index(max(own))
    head = Span(name.text, name.role.removesuffix(" chip"), Click("runner", key))
    figures = (
        Span(percent(chance), "good bold" if row == best else "muted")
        for row, chance in enumerate(own)
    )
    return [[Span(" " * (width - cells(cell.text))), cell] for cell in (head, *figures)]
