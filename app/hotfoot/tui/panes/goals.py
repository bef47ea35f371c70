"""Each side's goal and the prize, under the header."""

from math import ceil

from hotfoot.text.wording import capital
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.colours import side_roles
from hotfoot.view.snapshot import Snapshot


def goals(snapshot: Snapshot | None, width: int, most: int) -> list[Line]:
    """The goals, on as few lines as hold them. If that is over `most`, each is cut short."""
    if not snapshot:
        return []
    roles = side_roles(snapshot)
    items = [
        [Span(f" {capital(side.name)}: ", f"{roles[side.name]} bold"), Span(f"{side.goal} ")]
        for side in snapshot.sides
        if side.goal
    ]
    if prize := snapshot.prize:
        items.append(
            [Span(" Prize: ", "accent bold"), Span(f"{capital(prize.name)}, {prize.whose} ")]
        )
    lines = spans.flow(items, width, Span(""))
    if len(lines) <= most or most < 1:
        return lines
    abreast = ceil(len(items) / most)
    fitted = [spans.fit(item, width // abreast) for item in items]
    return [
        [span for item in fitted[first : first + abreast] for span in item]
        for first in range(0, len(items), abreast)
    ]
