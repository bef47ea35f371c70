"""The Textual app. It only wires things up: keys to the controller, and pages to the screen."""

import asyncio
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from textual import events
from textual.app import App, ComposeResult

from hotfoot import notices, startup
from hotfoot.odds.forecaster import Forecaster
from hotfoot.odds.job import Job
from hotfoot.saving.journal import Damaged
from hotfoot.storage import faults, themes
from hotfoot.tui.background.chores import Chore
from hotfoot.tui.background.loading import loading_ahead
from hotfoot.tui.drawing.spans import Line, Size, Span
from hotfoot.tui.keys import sequences
from hotfoot.tui.shell import bar
from hotfoot.tui.shell.controller import AppController
from hotfoot.tui.shell.switcher import PageSwitcher
from hotfoot.tui.shell.themes import for_textual
from hotfoot.tui.widgets.canvas import Canvas, Clicked, Wheeled
from hotfoot.tui.widgets.layout import PageChanged
from hotfoot.tui.widgets.pane import is_roomy
from hotfoot.tui.widgets.screen import MainScreen

_SECONDS_BETWEEN_CHORES = 0.004
_SETTLE_SECONDS = 0.04
"""A forecast waits this long for a newer one, which also lets the command be painted first."""


class HotfootApp(App[None], inherit_bindings=False):
    TITLE = "Hotfoot"
    CSS_PATH = sorted(Path(__file__).parents[1].rglob("*.tcss"))
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None

    def __init__(self, controller: AppController) -> None:
        sequences.install()
        super().__init__(ansi_color=True)
        self.controller = controller
        # Assigning it would have the stylesheets read twice before the first frame.
        self.set_reactive(App.theme, self._register_theme())
        self.stylesheet.set_variables(self.get_css_variables())
        self._forecaster = Forecaster(partial(self._call_soon, controller.take_forecast))
        self._submitting: asyncio.TimerHandle | None = None
        controller.serving.wake = partial(self._call_soon, controller.serving.take_report)
        self._switcher, self._metres = PageSwitcher(controller.page), controller.preferences.metres
        self._top = Canvas("header", self._header)
        self._bar_lines: list[Line] = []
        self._bar = Canvas("bar", lambda size: self._bar_lines)
        self._heights = (0, 0, 0)
        self._redraw_due = self._is_working = False

    def get_default_screen(self) -> MainScreen:
        return MainScreen(classes="colourless" if self.no_color else "")

    def compose(self) -> ComposeResult:
        self._arrange()
        yield self._top
        yield self._switcher
        yield self._bar

    def _header(self, size: Size) -> list[Line]:
        left, right = self._switcher.page.heading()
        right = [Span("working…", "accent")] if self._is_working else right
        return [bar.header(left, right + self.controller.serving.sign(), size.width)]

    def on_mount(self) -> None:
        self._chore_timer = self.set_interval(_SECONDS_BETWEEN_CHORES, self._do_chores, pause=True)

    def _do_chores(self) -> None:
        if self.controller.chores.take_a_step():
            self.post_message(PageChanged())
        if not self.controller.chores:
            self._chore_timer.pause()

    def on_ready(self) -> None:
        self.controller.chores.postpone()
        self.redraw_soon()

    def on_unmount(self) -> None:
        self._forecaster.close()
        self.controller.serving.stop()
        self.controller.close()

    def on_resize(self) -> None:
        self.redraw_soon()

    async def on_event(self, event: events.Event) -> None:
        # Taken here, in order, because focus moves too late for keys that are typed ahead.
        if isinstance(event, events.Key):
            if self.controller.is_lengthy(event.key, event.character):
                await self._say_working()
            self.controller.on_key(event.key, event.character, event.time)
            self.redraw_soon()
        elif isinstance(event, events.Paste):
            self.controller.on_paste(event.text)
            self.redraw_soon()
        else:
            await super().on_event(event)

    async def _say_working(self) -> None:
        """Paint "working…" on the top line, until the next redraw. Later keys wait meanwhile."""
        self._is_working = True
        self._top.redraw()
        self._is_working = False
        await self._top.wait_for_refresh()

    def on_clicked(self, message: Clicked) -> None:
        self.controller.on_click(message.click)
        self.redraw_soon()

    def on_wheeled(self, message: Wheeled) -> None:
        self.controller.on_scroll(message.pane, message.by)
        self.redraw_soon()

    def on_page_changed(self) -> None:
        self.redraw_soon()

    def _call_soon(self, work: Callable[..., object], *arguments: object) -> None:
        """Have a function called in turn with the keys, and then redraw. Any thread may ask."""

        def call() -> None:
            with faults.as_notices():
                work(*arguments)
            self.redraw_soon()

        self.call_later(call)

    def redraw_soon(self) -> None:
        """Redraw once, after all the keys that are already waiting."""
        self._redraw_due = True

    async def on_idle(self) -> None:
        if self._redraw_due:
            self._redraw_due = False
            with faults.as_notices():
                await self._redraw()
            if self.controller.show_notices():
                self.post_message(PageChanged())

    def _fatal_error(self) -> None:
        """Report a fault inside Textual, which ends the app, in place of printing its traceback."""
        self.controller.finished = True  # So that the command line prints the notice.
        notices.post(faults.explain(sys.exception() or RuntimeError()))
        self.panic()

    async def _redraw(self) -> None:
        if self.controller.finished:
            self.exit()
            return
        await self._show_top_page()
        if self._theme_file != self.controller.theme:
            self.theme = self._register_theme()
        self._arrange()
        self._top.redraw()
        self._switcher.redraw()
        self._bar.redraw()
        if self.controller.chores:
            self._chore_timer.resume()
        if job := self.controller.forecasts.next_job():
            self._submit_soon(job)

    def _submit_soon(self, job: Job) -> None:
        if self._submitting:
            self._submitting.cancel()
        loop = asyncio.get_running_loop()
        self._submitting = loop.call_later(_SETTLE_SECONDS, self._forecaster.submit, job)

    def _register_theme(self) -> str:
        """Give Textual the theme, under a new name each time, as its file may have been edited."""
        self._theme_file, name = self.controller.theme, f"hotfoot-{len(self.available_themes)}"
        colours = themes.COLOURLESS if self.no_color else self._theme_file
        self.register_theme(for_textual(colours, name))
        return name

    async def _show_top_page(self) -> None:
        if self._metres != self.controller.preferences.metres:
            self._metres = self.controller.preferences.metres
            self._switcher.forget_all()
        elif self._switcher.page is self.controller.page:
            return
        with self.batch_update():
            await self._switcher.turn_to(self.controller.page, self._arrange)
        self.controller.chores.add(self._removing_closed_pages())

    def _removing_closed_pages(self) -> Chore:
        self._switcher.keep_only([*self.controller.pages, self._switcher.page])
        yield None

    def _arrange(self) -> None:
        screen, page = Size(*self.size), self._switcher.page
        self._bar_lines = bar.bar(page, screen)
        height = max(1, screen.height - 1 - page.bar_height)
        if (heights := (screen.height, height, len(self._bar_lines))) != self._heights:
            self._heights = heights
            self._switcher.styles.height, self._bar.styles.height = height, len(self._bar_lines)
            self._switcher.set_class(is_roomy(screen.height), "roomy")
        with faults.as_notices():
            self._switcher.shown.arrange_for(screen, height)


def gm_app(path: Path | None = None) -> HotfootApp:
    controller = AppController()
    controller.chores.add(_finishing_the_start(loading_ahead()))
    if path:
        _open_or_recover(controller, path)
    else:
        controller.open_home()
    return HotfootApp(controller)


def _open_or_recover(controller: AppController, path: Path) -> None:
    from hotfoot.tui.pages.chase.opening import offer_copy

    try:
        controller.open_chase(path)
    except Damaged as damage:
        if not damage.sound:
            raise
        controller.open_home().ask(offer_copy(controller, path, damage))


def players_app(path: Path | None = None) -> HotfootApp:
    from hotfoot.tui.pages.watch.page import WatchPage

    controller = AppController()
    controller.chores.add(_finishing_the_start())
    controller.push(WatchPage(controller, path))
    return HotfootApp(controller)


def _finishing_the_start(loading: Iterable[object] = ()) -> Chore:
    yield from loading
    startup.end()
