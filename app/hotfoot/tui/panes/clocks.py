"""The clocks, as round faces where there is room, with the forecast beneath."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from hotfoot.record import Record
from hotfoot.text.width import cells
from hotfoot.tui.background.forecasts import ForecastStatus, NoForecast
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes.colours import outcome_roles
from hotfoot.tui.panes.dial import dial
from hotfoot.tui.panes.forecast import forecast_lines, forecast_note
from hotfoot.view.snapshot import Snapshot

_FACE_WIDTH = 16
_FEWEST_FACE_ROWS, _MOST_FACE_ROWS = 4, 10
_CAPTION_ROWS = 2
_LEAST_FORECAST_ROWS, _LEAST_FORECAST_WIDTH = 2, 30
_MARK_WIDTH, _COUNT_WIDTH = 2, 5


class _DrawnClock(Record):
    name: str
    filled: int
    size: int
    hidden: bool
    role: str

    @property
    def label(self) -> str:
        return f"({self.name})" if self.hidden else self.name

    @property
    def quarter(self) -> str:
        """The nearest of five faces. Empty and full are exact."""
        if self.filled in (0, self.size):
            return "●" if self.filled else "○"
        return "◔◑◕"[max(1, min(3, round(4 * self.filled / self.size))) - 1]


def clocks(
    snapshot: Snapshot, selected: int | None, status: ForecastStatus, if_empty: str, size: Size
) -> Drawing:
    """Draw the clocks for a pane beside the roster."""
    all_clocks = _drawn_clocks(snapshot)
    forecast_rows = _forecast_rows(status, len(all_clocks), size.height)
    forecast = forecast_lines(status, snapshot, Size(size.width, forecast_rows))
    room = Size(size.width, size.height - forecast_rows)
    note = ""
    if not all_clocks:
        lines = [[Span(if_empty, "muted")]]
    elif _faces_fit(len(all_clocks), room):
        lines = _faces(all_clocks, selected, room)
    else:
        lines, note = _strips(all_clocks, selected, room)
    lines = spans.fit_height(lines, room.height)
    lines += spans.blank(forecast_rows - len(forecast)) + forecast
    return Drawing(lines, "Clocks", note or forecast_note(status), focused=selected is not None)


def clocks_abreast(
    snapshot: Snapshot, selected: int | None, status: ForecastStatus, if_empty: str, size: Size
) -> Drawing:
    """Draw the clocks for a low pane across the screen, with the forecast at its right."""
    all_clocks, wanted = _drawn_clocks(snapshot), status is not NoForecast.UNWANTED
    width = _width_for_clocks(size.width, wanted)
    rows = _abreast(all_clocks, selected, width) or [[Span(if_empty, "muted")]]
    click = Click("clock", selected or 0)
    focus = next((at for at, row in enumerate(rows) if any(each.click == click for each in row)), 0)
    shown = scrolling.window(len(rows), size.height, focus)
    forecast = forecast_lines(status, snapshot, Size(size.width - width, size.height))
    pairs = zip_longest(rows[shown.start : shown.stop], forecast)
    lines = [[*spans.fit(left or [], width), *(right or [])] for left, right in pairs]
    # What the forecast assumes goes on the border, if the pane has no row for it.
    asides = forecast_lines(status, snapshot, Size(size.width, size.height + 1))[size.height :]
    notes = [forecast_note(status), *("".join(span.text for span in each) for each in asides)]
    note = scrolling.out_of_view(shown, len(rows)) or " · ".join(notes)
    return Drawing(lines, "Clocks", note, focused=selected is not None)


def rows_abreast(snapshot: Snapshot, has_forecast: bool, width: int) -> int:
    rows = _abreast(_drawn_clocks(snapshot), None, _width_for_clocks(width, has_forecast))
    return max(len(rows), 1 if has_forecast else 0)


def rows_beside(snapshot: Snapshot, has_forecast: bool) -> int:
    return max(1, len(snapshot.clocks)) + (_LEAST_FORECAST_ROWS if has_forecast else 0)


def _width_for_clocks(width: int, has_forecast: bool) -> int:
    return width - max(_LEAST_FORECAST_WIDTH, width // 3) if has_forecast else width


@lru_cache(maxsize=4)
def _abreast(all_clocks: tuple[_DrawnClock, ...], selected: int | None, width: int) -> list[Line]:
    """The clocks side by side, with their segments unless those would take another row."""

    def item(index: int, clock: _DrawnClock, pips: Line) -> Line:
        label = spans.clip(clock.label, width - _MARK_WIDTH - 2 * _COUNT_WIDTH)
        line = [_mark(clock, index == selected), Span(label), *pips, *_count(clock)]
        role = "selected" if index == selected else ""
        return spans.fit(line, spans.width_of(line), role, Click("clock", index))

    numbered, gap = list(enumerate(all_clocks)), Span("  ")
    full = spans.flow(
        (item(at, each, [Span(" "), *_pips(each)]) for at, each in numbered), width - 2, gap
    )
    brief = spans.flow((item(at, each, []) for at, each in numbered), width - 2, gap)
    return min(full, brief, key=len)


def _mark(clock: _DrawnClock, is_selected: bool) -> Span:
    return Span("▸ " if is_selected else f"{clock.quarter} ", clock.role)


def _drawn_clocks(snapshot: Snapshot) -> tuple[_DrawnClock, ...]:
    roles = outcome_roles(snapshot)
    return tuple(
        _DrawnClock(
            each.name, each.filled, each.size, each.hidden, roles.get(each.ends or "", "warning")
        )
        for each in snapshot.clocks
    )


def _forecast_rows(status: ForecastStatus, clock_count: int, height: int) -> int:
    """Rows for the forecast. They are kept while it is pending, so that the clocks don't jump."""
    if status is NoForecast.UNWANTED:
        return 0
    return max(min(_LEAST_FORECAST_ROWS, height - 1), min(3, height - clock_count))


def _faces_fit(count: int, room: Size) -> bool:
    return room.height >= _FEWEST_FACE_ROWS + _CAPTION_ROWS and count * _FACE_WIDTH <= room.width


def _faces(all_clocks: Sequence[_DrawnClock], selected: int | None, size: Size) -> list[Line]:
    width = size.width // len(all_clocks)
    rows = min(_MOST_FACE_ROWS, size.height - _CAPTION_ROWS, width // 2 - 1)
    lines = spans.blank(rows + _CAPTION_ROWS)
    for index, clock in enumerate(all_clocks):
        face = _face(clock, width, rows, selected=index == selected)
        for line, span in zip(lines, face, strict=True):
            margin = Span(" " * ((width - cells(span.text)) // 2))
            line += spans.fit([margin, span], width, click=Click("clock", index))
    return lines


def _face(clock: _DrawnClock, width: int, rows: int, selected: bool) -> list[Span]:
    """The dial, the name and the count, with a span for each row."""
    count = f"{clock.filled} of {clock.size}"
    return [
        *(Span(row, clock.role) for row in dial(clock.filled, clock.size, rows)),
        Span(spans.clip(clock.name, width - 1), "chosen" if selected else "bold"),
        Span(f"{count}, hidden" if clock.hidden else count, "muted"),
    ]


def _strips(
    all_clocks: Sequence[_DrawnClock], selected: int | None, size: Size
) -> tuple[list[Line], str]:
    """A line for each clock, or two where its segments need them and there is room."""
    label_width = max(cells(clock.label) for clock in all_clocks) + 1
    spare = size.width - _MARK_WIDTH - label_width - max(clock.size for clock in all_clocks)
    two_rows = spare < _COUNT_WIDTH and 2 * len(all_clocks) <= size.height
    shown = scrolling.window(len(all_clocks), size.height, selected or 0)
    lines = []
    for index in shown:
        clock = all_clocks[index]
        mark = _mark(clock, index == selected)
        if two_rows:
            rows = [_without_pips(clock, mark, size.width), [Span("  "), *_pips(clock)]]
        elif spare < 0:
            rows = [_without_pips(clock, mark, size.width)]
        else:
            rows = [_with_pips(clock, mark, label_width, size.width)]
        role = "selected" if index == selected else ""
        lines += [spans.fit(row, size.width, role, Click("clock", index)) for row in rows]
    return lines, scrolling.out_of_view(shown, len(all_clocks))


def _without_pips(clock: _DrawnClock, mark: Span, width: int) -> Line:
    return spans.spread([mark, Span(clock.label)], _count(clock), width)


def _with_pips(clock: _DrawnClock, mark: Span, label_width: int, width: int) -> Line:
    line, count = [mark, Span(spans.pad(clock.label, label_width)), *_pips(clock)], _count(clock)
    return spans.spread(line, count if spans.width_of(line + count) <= width else [], width)


def _pips(clock: _DrawnClock) -> Line:
    return [Span("●" * clock.filled, clock.role), Span("○" * (clock.size - clock.filled), "muted")]


def _count(clock: _DrawnClock) -> Line:
    return [Span(f" {clock.filled}/{clock.size}", "muted")]
