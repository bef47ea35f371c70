"""What an import's preview shows: a line for all that was found, and the selected one in full."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hotfoot.importers.corrections import terms
from hotfoot.importers.found import Failure, FoundCreature, RollTable, TableRow
from hotfoot.library.importing import size_of
from hotfoot.text.cleaning import one_line
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.lists import listing
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.pages.library.panes import stats_in_full
from hotfoot.tui.widgets.layout import Layout
from hotfoot.tui.widgets.pane import Pane
from hotfoot.view.plain import stat_line

if TYPE_CHECKING:
    from hotfoot.tui.pages.library.preview import PreviewPage

PreviewRow = Failure | FoundCreature | RollTable | TableRow


class PreviewLayout(Layout):
    def __init__(self, page: "PreviewPage") -> None:
        super().__init__(
            Pane("found", _found, lambda: (page.rows, page.index)),
            Pane("understood", _understood, lambda: (page.row,)),
        )


def name_of(row: PreviewRow) -> str:
    match row:
        case FoundCreature(creature):
            return creature.name
        case Failure(name) | RollTable(name) | TableRow(name):
            return name


def doubts_of(row: PreviewRow) -> Sequence[str]:
    if isinstance(row, TableRow):
        return [f"It {doubt}." for doubt in row.doubts]
    return [row.reason] if isinstance(row, Failure) else row.doubts


def _found(rows: Sequence[PreviewRow], selected: int, size: Size) -> Drawing:
    def draw(index: int, width: int) -> Line:
        row = rows[index]
        indent, role = ("  ", "") if isinstance(row, TableRow) else ("", "bold")
        name = Span(spans.pad(indent + name_of(row), width // 3) + "  ", role)
        return [Span("! " if doubts_of(row) else "  ", "warning"), name, *_in_brief(row)]

    return listing("As understood", range(len(rows)), selected, size, draw, {})


def _in_brief(row: PreviewRow) -> Line:
    match row:
        case Failure():
            return [Span("can't be read, and is left out", "bad")]
        case FoundCreature():
            return [Span(stat_line(row.creature)), Span("  player" if row.pc else "", "muted")]
        case RollTable():
            return [Span(size_of(row), "muted")]
        case TableRow():
            weight = Span(f"  ×{row.weight}" if row.weight > 1 else "", "muted")
            return [Span(terms(row), "" if row.test or row.fail else "muted"), weight]


def _understood(row: PreviewRow, size: Size) -> Drawing:
    lines = [[Span(f"! {one_line(doubt)}", "warning")] for doubt in doubts_of(row)]
    if isinstance(row, FoundCreature):
        lines += filter(None, stats_in_full(row.creature))
    elif isinstance(row, TableRow):
        lines.append([Span("Plays as: ", "muted"), Span(terms(row), "bold")])
        lines.append([Span("Players see: ", "muted"), Span(row.text)])
        if row.written not in ("", row.text):
            lines.append([Span("In the file: ", "muted"), Span(row.written)])
    elif isinstance(row, RollTable):
        lines.append([Span("It becomes a scene, with these as its incidents and complications.")])
    title = "Row" if isinstance(row, TableRow) else name_of(row)
    return Drawing(spans.wrap_each(lines, size.width, indent=2), title)
