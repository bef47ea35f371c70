"""The route and cues of a chase that is open."""

from typing import TYPE_CHECKING

from hotfoot.session import Session
from hotfoot.tui.background.forecasts import ForecastRequest
from hotfoot.tui.drawing.spans import Line
from hotfoot.tui.pages.set_piece.page import SetPiecePage

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


class PlayingPage(SetPiecePage):
    def __init__(self, chase: "ChasePage") -> None:
        self._chase = chase
        super().__init__(chase.controller)

    @property
    def session(self) -> Session:
        return self._chase.session

    def heading(self) -> tuple[Line, Line]:
        return super().heading()[0], self._chase.heading()[1]

    def change(self, *lines: str) -> None:
        self._chase.run(*lines)
        self.message, self._chase.message = self._chase.message, None

    def take_back(self) -> None:
        self.change("undo")

    def forecast_request(self) -> ForecastRequest:
        return self._chase.forecast_request()
