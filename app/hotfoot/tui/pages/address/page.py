"""Shows one of the page's addresses at a time, so that a camera sees only one code."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from hotfoot.tui.clipboard import copy
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.address.layout import AddressLayout
from hotfoot.tui.pages.base.everywhere import EVERYWHERE
from hotfoot.tui.pages.base.page import Controller, Page


class Place(NamedTuple):
    address: str
    network: str
    """Empty for the address that only this computer can open."""


class AddressPage(Page):
    bar_height = 1

    def __init__(self, controller: Controller, places: Sequence[Place]) -> None:
        super().__init__(controller)
        self.places = places
        self.place = places[0]

    def layout(self) -> AddressLayout:
        return AddressLayout(self)

    def heading(self) -> tuple[Line, Line]:
        subject = "Scan for the players' page" if self.place.network else "The players' page"
        return [Span(subject, "accent bold")], []

    def step(self, by: int) -> None:
        self.place = self.places[(self.places.index(self.place) + by) % len(self.places)]
        copy(self.place.address)

    def actions(self) -> Sequence[Action[Self]]:
        return (*ACTIONS, *EVERYWHERE)


def _close(page: AddressPage) -> None:
    page.controller.pop()


def _stepping(by: int) -> Callable[[AddressPage], None]:
    return lambda page: page.step(by)


def _has_others(page: AddressPage) -> bool:
    return len(page.places) > 1


ACTIONS: tuple[Action[AddressPage], ...] = (
    Action("reading.back", "Back", "Close this page", _close, footer=always),
    Action("reading.accept", "Done", "Close it too", _close),
    Action("reading.down", "Next", "The next address", _stepping(+1), footer=_has_others),
    Action("reading.up", "Previous", "The address before", _stepping(-1)),
)
