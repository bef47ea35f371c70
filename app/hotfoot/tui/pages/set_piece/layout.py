"""What is prepared, over the forecast."""

from typing import TYPE_CHECKING

from hotfoot.chase.model.state import State
from hotfoot.tui.background.forecasts import ForecastStatus
from hotfoot.tui.pages.set_piece import panes
from hotfoot.tui.panes.forecast import difficulty_pane
from hotfoot.tui.widgets.layout import Layout
from hotfoot.tui.widgets.pane import Pane

if TYPE_CHECKING:
    from hotfoot.tui.pages.set_piece.page import SetPiecePage


class SetPieceLayout(Layout):
    def __init__(self, page: "SetPiecePage") -> None:
        def forecast_inputs() -> tuple[ForecastStatus, State, str | None, str]:
            odds_key = page.key_for_odds("set_piece")
            return page.controller.forecasts.status, page.state, odds_key, page.odds_before

        pieces = Pane("pieces", panes.pieces, lambda: (page.rows, page.index))
        super().__init__(pieces, Pane("route-forecast", difficulty_pane, forecast_inputs))
