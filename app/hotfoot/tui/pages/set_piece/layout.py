"""What is prepared, over the forecast."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from hotfoot.tui.background.forecasts import ForecastStatus
from hotfoot.tui.drawing.spans import Drawing, Size, Span
from hotfoot.tui.pages.set_piece import panes
from hotfoot.tui.panes.forecast import forecast_pane
from hotfoot.tui.widgets.layout import Layout
from hotfoot.tui.widgets.pane import Pane
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.pages.set_piece.page import SetPiecePage


class SetPieceLayout(Layout):
    def __init__(self, page: "SetPiecePage") -> None:
        def forecast_inputs() -> tuple[ForecastStatus, Snapshot, str, str]:
            why_not = page.why_no_forecast(page.state, "set_piece.odds")
            return page.controller.forecasts.status, page.snapshot, why_not, page.odds_before

        pieces = Pane("pieces", panes.pieces, lambda: (page.rows, page.index))
        super().__init__(pieces, Pane("route-forecast", _forecast, forecast_inputs))


def _forecast(
    status: ForecastStatus, snapshot: Snapshot, why_not: str, before: str, size: Size
) -> Drawing:
    drawing = forecast_pane(status, snapshot, why_not, size)
    if not before or why_not:
        return drawing
    first, *rest = drawing.lines or [[]]
    was = [Span("Before the last change: ", "muted"), Span(before)]
    return replace(drawing, lines=[first, was, *rest][: size.height])
