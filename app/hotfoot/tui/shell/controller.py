"""The app without its widgets: a stack of pages, and the way from each key to the top one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from hotfoot import notices
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Reader
from hotfoot.storage import chases, faults, saves, themes
from hotfoot.storage.preferences import Preferences
from hotfoot.text.cleaning import one_line
from hotfoot.tui.background.chores import Chores
from hotfoot.tui.background.forecasts import Answer, Forecasts
from hotfoot.tui.drawing.spans import Click
from hotfoot.tui.keys import keyboard, keymap
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.shell.serving import Serving


class AppController:
    """Holds the pages and all that they share. A page is imported when it is first opened."""

    def __init__(self) -> None:
        self.pages: list[Page] = []
        self.catalogue = Catalogue()
        self.preferences = Preferences.load()
        self.keymap = keymap.load()
        self.forecasts = Forecasts(lambda: self.page.forecast_request())
        self.serving: Serving = Serving(self)
        self.chores = Chores()
        self.finished = False
        self.unsaved = ""
        """Why the last attempt to quit would have lost something."""
        self._keyboard = keyboard.Keyboard()
        self._typed_ahead: list[Callable[[], None]] = []
        """What was typed ahead while the page was waiting."""
        try:
            self.theme = themes.read(self.preferences.theme)
        except Refusal as refusal:
            self.theme = themes.fallback()
            notices.post(str(refusal))

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def on_key(self, name: str, character: str | None, at: float) -> None:
        for key in self._keyboard.keys_from(name, character, at):
            if key in keymap.QUIT_KEYS:
                self.quit()
            else:
                self._press(key, at)

    def is_lengthy(self, name: str, character: str | None) -> bool:
        """Whether a key may take more than a frame. A fault here is told when it is pressed."""
        with suppress(Exception):
            return self.page.is_lengthy(keyboard.normalised(name, character))
        return False

    def _press(self, key: str, at: float) -> None:
        waiting = self.page.waiting
        if waiting and key not in self.keymap.keys(waiting.stopped_by):
            self._typed_ahead.append(partial(self._press, key, at))
        elif not self.finished and self._keyboard.accepts(key, at):
            self._typed_ahead.clear()  # A key that cancels a wait also drops the keys held for it.
            with self._handling_input() as page:
                page.press(key)

    def on_paste(self, text: str) -> None:
        if self.page.waiting:
            self._typed_ahead.append(partial(self.on_paste, text))
        elif not self.finished:
            with self._handling_input() as page:
                page.paste(text)

    def on_click(self, click: Click) -> None:
        if not self.page.waiting:
            with self._handling_input() as page:
                _click(page, click)

    def on_scroll(self, pane: str, by: int) -> None:
        if not self.page.waiting:
            with self._handling_input() as page:
                page.scroll(pane, by)

    @contextmanager
    def _handling_input(self) -> Iterator[Page]:
        """Give the top page some input. Whatever goes wrong is told, and the app goes on."""
        page = self.page
        page.message = None
        self.chores.postpone()
        try:
            yield page
        except Exception as error:
            self._show_error(error, page.prompt.label + page.prompt.text if page.prompt else "")
        self.show_notices()
        if page.prompt and page.prompt.done:
            page.prompt = None

    def _show_error(self, error: Exception, doing: str = "") -> None:
        """Show a refusal or a fault, and drop the keys that were typed ahead of it."""
        self.page.say(one_line(faults.explain(error, doing)), "bad bold")
        self._keyboard.drop_burst(keyboard.now())

    def show_notices(self) -> bool:
        """Add posted notices to the page's message, and return whether that has changed it.

        After quitting, the command line prints them instead.
        """
        said = self.page.message.text if self.page.message else ""
        posted = map(one_line, () if self.finished else notices.take())
        if news := [each for each in posted if each not in said]:
            self.page.say(one_line(" ".join([said, *news])), "warning")
        return bool(news)

    def take_forecast(self, ticket: int, answer: Answer) -> None:
        try:
            self.forecasts.take(ticket, answer)
        except Exception as error:
            self.page.stop_balancing()
            self._typed_ahead.clear()
            self._show_error(error)
        self.show_notices()
        held, self._typed_ahead = self._typed_ahead, []
        for again in held:
            again()

    def push(self, page: Page) -> None:
        self.pages.append(page)

    def pop(self) -> None:
        self.pages.pop().close()
        self.page.catch_up()

    def _replace_all(self, page: Page) -> None:
        self.close()
        self.pages = []
        self.push(page)

    def close(self) -> None:
        for page in self.pages:
            with faults.as_notices():
                page.close()

    def quit(self) -> None:
        if self.finished:
            return
        warned, self.unsaved = self.unsaved, ""
        try:
            for page in self.pages:
                page.before_quitting()
        except Exception as error:
            self.unsaved = f"{page.what_is_unsaved} isn't saved. {faults.explain(error)}"
            if self.unsaved != warned:
                self.page.say(one_line(f"{self.unsaved} Quit again to lose it."), "bad bold")
                return
        self.finished = True

    def open_home(self, select: Path | None = None) -> Page:
        from hotfoot.tui.pages.home.page import HomePage

        self._replace_all(HomePage(self, select))
        return self.page

    def open_chase(self, path: Path, start: bool = False) -> Page:
        """Open a save to play it, or to set it up if it was kept for later or is a chase file."""
        from hotfoot.tui.pages.chase.page import ChasePage

        if chases.is_one(path):
            from hotfoot.tui.pages.setup import from_file

            page = from_file.page_for(self, path)
            self.open_home(select=path)
            self.push(page)
            return page
        if not start and (kept := _kept_for_later(path)):
            from hotfoot.tui.pages.setup.page import SetupPage

            self.open_home(select=path)
            self.push(SetupPage(self, kept))
            return self.page
        chase = ChasePage(self, path)
        self._replace_all(chase)
        if start:
            chase.start()
        return chase

    def plan_next_leg(self) -> None:
        """Open the leg that follows the one being set up."""
        from hotfoot.tui.pages.setup.leg import LegPage
        from hotfoot.tui.pages.setup.page import SetupPage

        assert isinstance(self.page, SetupPage)
        self.push(LegPage(self.page))

    def open_help(self) -> None:
        from hotfoot.tui.pages.reading.help import help_page

        self.push(help_page(self.page))

    def step_odds(self) -> None:
        """Go from the party's chance to all the odds, to none, and round again."""
        chosen = self.preferences
        chosen.odds, chosen.all_odds = not chosen.all_odds, chosen.odds and not chosen.all_odds
        shown = "all the odds" if chosen.all_odds else "the party's chance"
        self.page.say(f"Showing {shown}." if chosen.odds else "Odds are hidden.")
        chosen.save()

    def toggle_metres(self) -> None:
        self.preferences.metres = not self.preferences.metres
        self.page.catch_up()
        self.page.say(f"Distances are in {'metres' if self.preferences.metres else 'feet'}.")
        self.preferences.save()

    def set_theme(self, name: str) -> None:
        self.theme, self.preferences.theme = themes.read(name), name
        self.preferences.save()


def _kept_for_later(path: Path) -> Reader | None:
    summary = saves.summary_of(path)
    if summary.round or summary.fault:
        return None
    saved = Reader(path)
    saved.read()
    return saved if saved.state.is_prepared else None


def _click(page: Page, click: Click) -> None:
    kind, target = click
    if isinstance(target, str):
        # A click on the footer that came just before a prompt opened must not type into it.
        if not page.prompt or target in dict(page.prompt.hints):
            page.press(target)
    elif not page.prompt:
        page.click(kind, target)
    elif kind == "choice":
        page.prompt.pick(target)
