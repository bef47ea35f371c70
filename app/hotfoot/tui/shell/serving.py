"""Starting and stopping the players' web page from the app. Its code is loaded on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hotfoot import web
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.prompts.picker import Choice, Picker

if TYPE_CHECKING:
    from hotfoot.tui.shell.controller import Controller
    from hotfoot.web.process import Report, ServerProcess


class Serving:
    def __init__(self, controller: "Controller") -> None:
        self.wake: Callable[[], object] = lambda: None
        """Asks the app to call `take_report`. It is called on another thread."""
        self._controller = controller
        self._process: ServerProcess | None = None
        self._report: Report | None = None
        self._lan = False

    def sign(self) -> Line:
        """For the top line, so that the GM always knows who can be watching."""
        if not self._process:
            return []
        return [Span("  ◉ LAN", "warning bold") if self._lan else Span("  ◉ web", "good")]

    def toggle(self) -> None:
        if self._process:
            self.stop()
            self._controller.page.say("The players' page is off.")
        else:
            self._start(lan=False)

    def offer_lan(self) -> None:
        if self._process and self._lan:
            self._show_code()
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

        hosts = addresses.hosts(lan)
        self.stop()
        self._process, self._lan = ServerProcess(hosts, web.DEFAULT_PORT, self.wake), lan
        self._controller.page.say("Starting the players' page…")

    def take_report(self) -> str | None:
        """Tell the GM what the server has said. Returns its address, if it has just started."""
        report, page = self._process and self._process.report, self._controller.page
        if not report or report is self._report:
            return None
        self._report = report
        if not report.addresses:
            self.stop()
            page.say(report.warning, "bad bold")
            return None
        stop, phones = (page.keymap.name(f"everywhere.{each}") for each in ("serve", "serve_lan"))
        advice = f"({phones} for phones, {stop} to stop)"
        page.say(f"{report.warning} The players' page is at {report.addresses[0]} {advice}".strip())
        if self._lan and not (page.prompt or page.waiting):
            self._show_code()
        return report.addresses[0]

    def _show_code(self) -> None:
        from hotfoot.tui.pages.reading.page import ReadingPage

        if report := self._report:
            subject = "Scan for the players' page"
            page = ReadingPage(self._controller, subject, lambda width: _invitation(report, width))
            self._controller.push(page)


def _invitation(report: "Report", width: int) -> list[Line]:
    from hotfoot.web.addresses import qr_code

    first, *others = report.addresses
    words = [Span(first, "accent bold"), *(Span(f"Also at {each}", "muted") for each in others)]
    code = [[Span(row, "qr")] for row in qr_code(first)]
    return code + spans.wrap_each(([each] for each in words), width)
