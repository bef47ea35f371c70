"""Starting and stopping the players' web page from the app. Its code is loaded on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from hotfoot import web
from hotfoot.refusal import Refusal
from hotfoot.tui.clipboard import copy
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.prompts.picker import Choice, Picker

if TYPE_CHECKING:
    from hotfoot.tui.shell.controller import AppController
    from hotfoot.web.process import Report, ServerProcess


class Serving:
    def __init__(self, controller: "AppController") -> None:
        self.wake: Callable[[], object] = lambda: None
        """Asks the app to call `take_report`. It is called on another thread."""
        self._controller = controller
        self._process: ServerProcess | None = None
        self._report: Report | None = None
        self._networks: dict[str, str] = {}
        """For each host that is listened on, the name of its local network."""
        self._port: int | None = None
        """The last one used, on which any pages that are open will look for the server again."""

    @property
    def is_on(self) -> bool:
        return bool(self._process)

    @property
    def _is_on_lan(self) -> bool:
        return bool(self._process) and any(self._networks.values())

    def sign(self) -> Line:
        """For the top line, so that the GM always knows who can be watching."""
        if not self._process:
            return []
        where = Span("  ◉ LAN", "warning bold") if self._is_on_lan else Span("  ◉ live", "good")
        return [where, Span(f" {self._controller.keymap.name('everywhere.address')} link", "muted")]

    def toggle(self) -> None:
        if self._process:
            self._close_address()
            self.stop()
            self._controller.page.say("The players' page is off.")
        else:
            self._start(lan=False)

    def offer_lan(self) -> None:
        if self._is_on_lan:
            self.show_address()
            return
        choices = [
            Choice("Yes", True, "Anyone on it who has the address can watch"),
            Choice("No", False),
        ]
        question = "Open the players' page to the local network? "
        self._controller.page.ask(Picker(question, choices, self._answer_offer))

    def _answer_offer(self, accepted: bool) -> None:
        if accepted:
            self._start(lan=True)

    def stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = self._report = None

    def _start(self, lan: bool) -> None:
        from hotfoot.web import addresses
        from hotfoot.web.process import ServerProcess

        self._networks = addresses.hosts(lan)
        self.stop()
        port = self._port or web.DEFAULT_PORT
        self._process = ServerProcess(list(self._networks), port, self.wake)
        self._controller.page.say("Starting the players' page…")

    def take_report(self) -> None:
        """Tell the GM what the server has said."""
        report = self._process and self._process.report
        if not report or report is self._report:
            return
        self._report = report
        self._close_address()
        page = self._controller.page
        if not report.addresses:
            self.stop()
            page.say(report.warning, "bad bold")
            return
        first = report.addresses[0]
        self._port = urlsplit(first).port
        again, phones, stop = (
            page.keymap.name(f"everywhere.{each}") for each in ("address", "serve_lan", "serve")
        )
        advice = f"({again} to see this again, {phones} for phones, {stop} to stop)"
        page.say(f"{report.warning} The players' page is at {first} {advice}".strip())
        if self._is_on_lan and not (page.prompt or page.waiting):
            self.show_address()
        else:
            copy(first)

    def show_address(self) -> None:
        from hotfoot.tui.pages.address.page import AddressPage, Place

        if not self._process:
            key = self._controller.keymap.name("everywhere.serve")
            raise Refusal(f"The players' page is off. Press {key} to start it.")
        if self._report:
            places = [
                Place(each, self._networks[str(urlsplit(each).hostname)])
                for each in self._report.addresses
            ]
            self._close_address()
            self._controller.push(AddressPage(self._controller, places))
            copy(places[0].address)

    def _close_address(self) -> None:
        """What that page shows holds only while the server is the same."""
        from hotfoot.tui.pages.address.page import AddressPage

        if isinstance(self._controller.page, AddressPage):
            self._controller.pop()
