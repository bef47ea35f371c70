"""What an import's preview shows: all that was found, and the selected one beside its source."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from hotfoot.importers.corrections import terms, terms_of_test
from hotfoot.importers.found import Failure, FoundCreature, RollTable, TableRow
from hotfoot.library.importing import size_of
from hotfoot.text.cleaning import one_line
from hotfoot.text.units import Unit
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.lists import listing
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.pages.library.panes import stats_in_full
from hotfoot.tui.pages.library.preview_source import draw_source, paged
from hotfoot.tui.widgets.layout import Layout, PaneGroup
from hotfoot.tui.widgets.pane import Pane, border_columns, border_rows, is_roomy
from hotfoot.view.plain import stat_line

if TYPE_CHECKING:
    from hotfoot.tui.pages.library.preview import PreviewPage

PreviewRow = Failure | FoundCreature | RollTable | TableRow


class PreviewLayout(Layout):
    def __init__(self, page: "PreviewPage") -> None:
        self._page = page
        self._found = Pane("found", _found, lambda: (page.rows, page.index, page.unit))
        self._source = Pane(
            "source", draw_source, lambda: (page.found.lines, page.row.place, page.turned)
        )
        self._doubts = Pane("doubts", _doubts, lambda: (page.row, page.turned))
        understood = Pane("understood", _understood, lambda: (page.row, page.unit))
        compared = PaneGroup(self._source, understood, id="compared")
        super().__init__(self._found, compared, self._doubts)

    def arrange_for(self, screen: Size, height: int) -> None:
        """Give the list and the doubts what they need, up to a third of the height each."""
        roomy = is_roomy(screen.height)
        border, inside = border_rows(roomy), Size(screen.width - border_columns(roomy), height)
        doubts = len(_doubts(self._page.row, 0, inside).lines)
        self._found.styles.height = min(len(self._page.rows) + border, height // 3)
        self._doubts.styles.height = min(doubts + border, height // 3)
        self._doubts.display = bool(doubts)
        self._source.display = bool(self._page.row.place.read)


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


def _found(rows: Sequence[PreviewRow], selected: int, unit: Unit, size: Size) -> Drawing:
    def draw(index: int, width: int) -> Line:
        row = rows[index]
        indent, role = ("  ", "") if isinstance(row, TableRow) else ("", "bold")
        name = Span(spans.pad(indent + name_of(row), width // 3) + "  ", role)
        return [Span("! " if doubts_of(row) else "  ", "warning"), name, *_in_brief(row, unit)]

    return listing("As understood", range(len(rows)), selected, size, draw, {})


def _in_brief(row: PreviewRow, unit: Unit) -> Line:
    match row:
        case Failure():
            return [Span("can't be read, and is left out", "bad")]
        case FoundCreature():
            return [
                Span(stat_line(row.creature, unit)),
                Span("  player" if row.pc else "", "muted"),
            ]
        case RollTable():
            return [Span(size_of(row), "muted")]
        case TableRow():
            weight = Span(f"  ×{row.weight}" if row.weight > 1 else "", "muted")
            return [Span(terms(row), "" if row.test or row.fail else "muted"), weight]


def _doubts(row: PreviewRow, page: int, size: Size) -> Drawing:
    doubts = ([Span(f"! {one_line(doubt)}", "warning")] for doubt in doubts_of(row))
    return paged("To check", spans.wrap_each(doubts, size.width, indent=2), page, size.height)


def _understood(row: PreviewRow, unit: Unit, size: Size) -> Drawing:
    lines: list[Line] = []
    match row:
        case FoundCreature():
            lines += filter(spans.width_of, stats_in_full(row.creature, unit))
        case TableRow():
            lines += _row_in_full(row)
        case RollTable():
            lines.append([Span(size_of(row), "bold")])
            lines.append(
                [Span("It becomes a scene, with these as its incidents and complications.")]
            )
        case Failure():
            lines.append([Span("It can't be read, and is left out.", "bad")])
    title = "Row" if isinstance(row, TableRow) else name_of(row)
    return Drawing(spans.wrap_each(lines, size.width, indent=2), title)


def _row_in_full(row: TableRow) -> Iterator[Line]:
    plays_as = f"a choice of {len(row.ways)} ways" if row.ways else terms(row)
    yield [Span("Plays as: ", "muted"), Span(plays_as, "bold")]
    for way in row.ways:
        yield [Span(f"  {way.text}: ", "muted"), Span(terms_of_test(way), "bold")]
    yield [Span("Players see: ", "muted"), Span(row.text)]
    if not row.place.read and row.written not in ("", row.text):
        yield [Span("In the file: ", "muted"), Span(row.written)]
