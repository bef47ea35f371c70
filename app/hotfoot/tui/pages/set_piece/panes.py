"""The list of what is prepared."""

from collections.abc import Sequence

from hotfoot.text.width import cells
from hotfoot.text.wording import capital
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.lists import listing
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.pages.set_piece.rows import Kind, PieceRow

_HEADINGS: dict[Kind, tuple[str, str]] = {
    "obstacle": ("Route", "obstacles in order"),
    "cue": ("Cues", "what happens by itself"),
    "note": ("Pinned", "notes that stay in your sight"),
    "hook": ("Props", "things for the players to use, beside the scene's own"),
    "clock": ("Clocks", "what fills as the chase goes on"),
}
_ADDING = {
    "obstacle": "+ add an obstacle",
    "cue": "+ add a cue",
    "note": "+ pin a note",
    "hook": "+ add a prop",
    "clock": "+ add a clock",
}
_WIDEST_WHEN = 20


def pieces(rows: Sequence[PieceRow], selected: int, size: Size) -> Drawing:
    column = min(_WIDEST_WHEN, max(cells(row.when) for row in rows)) + 2

    def draw(index: int, width: int) -> Line:
        row = rows[index]
        if not row.text:
            return [Span(_ADDING[row.kind], "accent")]
        if row.kind == "switch":
            return [Span(spans.pad(capital(row.when), column), "accent"), Span(row.text, "muted")]
        when = spans.pad(capital(row.when), column) if row.when else ""
        return [Span(when, "bold"), Span(row.text), Span(f"  {row.terms}", "muted")]

    indices = range(len(rows))
    return listing("For your eyes only", indices, selected, size, draw, _headings(rows))


def _headings(rows: Sequence[PieceRow]) -> dict[int, list[Line]]:
    kinds: list[Kind] = ["obstacle" if row.kind == "switch" else row.kind for row in rows]
    return {
        kinds.index(kind): [[Span(name, "bold"), Span(f" · {about}", "muted")]]
        for kind, (name, about) in _HEADINGS.items()
    }
