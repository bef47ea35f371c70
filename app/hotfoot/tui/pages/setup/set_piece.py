"""The route and cues of a chase that is being set up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from hotfoot.odds.balance import Balance
from hotfoot.session import Session
from hotfoot.tui.background.forecasts import ForecastRequest
from hotfoot.tui.drawing.spans import Line
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.set_piece.page import SetPiecePage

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
        """The chase isn't balanced again, since the GM is here to see what it does to the odds."""
        setup = self._setup
        was_balancing = setup.balancing
        setup.do(*lines)
        if not was_balancing:
            setup.preparation.stop_balancing()

    def take_back(self) -> None:
        self._setup.undo()

    def balance(self) -> None:
        self._setup.balance()

    def stop_balancing(self) -> None:
        self._setup.stop_balancing()

    def forecast_request(self) -> ForecastRequest:
        request = self._setup.forecast_request()
        return replace(request, on_balanced=self._take_balance) if request.on_balanced else request

    def _take_balance(self, found: Balance) -> None:
        self._setup.take_balance(found)
        self.odds_before = ""
        self.catch_up()
        if not self.message and not self.prompt:
            self.say(found.summary)


BALANCE: Action[PreparingPage] = Action(
    "set_piece.balance",
    "Balance",
    "Before the start: make the chase even again",
    PreparingPage.balance,
    footer=always,
)
