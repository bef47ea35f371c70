"""The clocks, as round faces where there is room, with the forecast beneath."""

from collections.abc import Sequence
from typing import NamedTuple

from hotfoot.text.width import cells
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.forecasts import ForecastStatus, NoForecast
from hotfoot.tui.panes.colours import outcome_roles
from hotfoot.tui.panes.dial import dial
from hotfoot.tui.panes.forecast import forecast_lines, forecast_note
from hotfoot.view.snapshot import Snapshot

_FACE_WIDTH = 16
_FEWEST_FACE_ROWS, _MOST_FACE_ROWS = 4, 10
_CAPTION_ROWS = 2
_MARK_WIDTH, _COUNT_WIDTH = 2, 5


class _Gauge(NamedTuple):
    """A clock, as it is drawn."""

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
    gauges = _gauges(snapshot)
    forecast_rows = _forecast_rows(status, len(gauges), size.height)
    forecast = forecast_lines(status, snapshot, Size(size.width, forecast_rows))
    room = Size(size.width, size.height - forecast_rows)
    note = ""
    if not gauges:
        lines = [[Span(if_empty, "muted")]]
    elif _faces_fit(len(gauges), room):
        lines = _faces(gauges, selected, room)
    else:
        lines, note = _strips(gauges, selected, room)
    lines = (
        spans.fit_height(lines, room.height) + spans.blank(forecast_rows - len(forecast)) + forecast
    )
    return Drawing(lines, "Clocks", note or forecast_note(status), focused=selected is not None)


def _gauges(snapshot: Snapshot) -> list[_Gauge]:
    roles = outcome_roles(snapshot)
    return [
        _Gauge(
            each.name, each.filled, each.size, each.hidden, roles.get(each.ends or "", "warning")
        )
        for each in snapshot.clocks
    ]


def _forecast_rows(status: ForecastStatus, clock_count: int, height: int) -> int:
    """Kept free while a forecast is on its way too, so that the clocks stay put."""
    if status is NoForecast.UNWANTED:
        return 0
    return max(min(2, height - 1), min(3, height - clock_count))


def _faces_fit(count: int, room: Size) -> bool:
    return room.height >= _FEWEST_FACE_ROWS + _CAPTION_ROWS and count * _FACE_WIDTH <= room.width


def _faces(gauges: Sequence[_Gauge], selected: int | None, size: Size) -> list[Line]:
    width = size.width // len(gauges)
    rows = min(_MOST_FACE_ROWS, size.height - _CAPTION_ROWS, width // 2 - 1)
    lines = spans.blank(rows + _CAPTION_ROWS)
    for index, gauge in enumerate(gauges):
        face = _face(gauge, width, rows, selected=index == selected)
        for line, span in zip(lines, face, strict=True):
            margin = Span(" " * ((width - cells(span.text)) // 2))
            line += spans.fit([margin, span], width, click=Click("clock", index))
    return lines


def _face(gauge: _Gauge, width: int, rows: int, selected: bool) -> list[Span]:
    """From top to bottom."""
    count = f"{gauge.filled} of {gauge.size}"
    return [
        *(Span(row, gauge.role) for row in dial(gauge.filled, gauge.size, rows)),
        Span(spans.clip(gauge.name, width - 1), "chosen" if selected else "bold"),
        Span(f"{count}, hidden" if gauge.hidden else count, "muted"),
    ]


def _strips(gauges: Sequence[_Gauge], selected: int | None, size: Size) -> tuple[list[Line], str]:
    """A line for each clock, or two where its segments need them and there is room."""
    label_width = max(cells(gauge.label) for gauge in gauges) + 1
    spare = size.width - _MARK_WIDTH - label_width - max(gauge.size for gauge in gauges)
    two_rows = spare < _COUNT_WIDTH and 2 * len(gauges) <= size.height
    shown = scrolling.window(len(gauges), size.height, selected or 0)
    lines = []
    for index in shown:
        gauge = gauges[index]
        mark = Span("▸ " if index == selected else f"{gauge.quarter} ", gauge.role)
        if two_rows:
            rows = [_without_pips(gauge, mark, size.width), [Span("  "), *_pips(gauge)]]
        elif spare < 0:
            rows = [_without_pips(gauge, mark, size.width)]
        else:
            rows = [_with_pips(gauge, mark, label_width, size.width)]
        role = "selected" if index == selected else ""
        lines += [spans.fit(row, size.width, role, Click("clock", index)) for row in rows]
    return lines, scrolling.out_of_view(shown, len(gauges))


def _without_pips(gauge: _Gauge, mark: Span, width: int) -> Line:
    return spans.spread([mark, Span(gauge.label)], _count(gauge), width)


def _with_pips(gauge: _Gauge, mark: Span, label_width: int, width: int) -> Line:
    line, count = [mark, Span(spans.pad(gauge.label, label_width)), *_pips(gauge)], _count(gauge)
    return spans.spread(line, count if spans.width_of(line + count) <= width else [], width)


def _pips(gauge: _Gauge) -> Line:
    return [Span("●" * gauge.filled, gauge.role), Span("○" * (gauge.size - gauge.filled), "muted")]


def _count(gauge: _Gauge) -> Line:
    return [Span(f" {gauge.filled}/{gauge.size}", "muted")]
