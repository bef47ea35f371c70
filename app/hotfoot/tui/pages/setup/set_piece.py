"""The route and cues of a chase that is being set up."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Self

from hotfoot.session import Session
from hotfoot.tui.background.forecasts import ForecastRequest
from hotfoot.tui.drawing.spans import Line
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.set_piece.page import SetPiecePage
from hotfoot.tui.pages.setup import balancing

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


class PreparingPage(SetPiecePage):
    def __init__(self, setup: "SetupPage") -> None:
        self._setup = setup
        super().__init__(setup.controller)

    @property
    def session(self) -> Session:
        return self._setup.preparation.session

    def heading(self) -> tuple[Line, Line]:
        return super().heading()[0], self._setup.heading()[1]

    def actions(self) -> Sequence[Action[Self]]:
        return (BALANCE, *super().actions())

    def change(self, *lines: str) -> None:
        """Run commands, keeping the head start so that the GM sees what they alone do."""
        preparation = self._setup.preparation
        was_picked = not preparation.needs_a_start
        self._setup.do(*lines)
        if was_picked:
            preparation.keep_start()

    def take_back(self) -> None:
        self._setup.undo()

    def balance(self) -> None:
        self._setup.preparation.require_ready()
        balancing.ask_for_aim(self, self.state, stopped_by="set_piece.back")

    def back(self) -> None:
        if self.waiting:
            self.waiting = None
        else:
            super().back()

    def stop_balancing(self) -> None:
        super().stop_balancing()
        self._setup.stop_balancing()

    def forecast_request(self) -> ForecastRequest:
        if self.waiting:
            offer = partial(balancing.offer, self, self.state, run=self.run)
            return ForecastRequest(self.state, self.waiting.aim, offer)
        return self._setup.forecast_request()


BALANCE: Action[PreparingPage] = Action(
    "set_piece.balance",
    "Balance",
    "Before the start: make it easy, even or hard",
    PreparingPage.balance,
    footer=always,
)
