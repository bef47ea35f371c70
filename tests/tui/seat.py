"""The GM's seat: an app that takes real key events, and the screen as the GM would read it."""

import asyncio
import re
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from hotfoot.saving.journal import Reader, as_save
from hotfoot.storage import saves
from hotfoot.tui.shell.app import gm_app
from hotfoot.view.builder.script import script_data
from tests.table import Chase

STEPS = """
new steps "Watch house" scene=none seed=1
add quarry Ash pc speed=25 athletics=-1 ; add quarry Bo pc athletics=+1 con_save=+2
add quarry Cy pc ; add quarry Dee pc ; add hunter Guard x3 ; start
"""
BANDS = """
new bands "Wolf run" scene=none seed=1
add quarry Ash pc acrobatics=+5 perception=+3 ; add quarry Bo pc athletics=+1
add quarry Cy pc ; add quarry Dee pc
add hunter Thug x2 from=Commoner ; add hunter Boss acrobatics=+6 stealth=+4 ; start
"""

_KEY = re.compile(r"<([a-z+_0-9]+)>|(.)", re.DOTALL)


def saved(script):
    session = Chase(script).session
    return saves.add(session.state.title, as_save(session.history))


def on_disk(path):
    reader = Reader(path)
    reader.read()
    return script_data(reader.state, reader.history)


def key_events(keys):
    """⏎ is Enter, and other named keys go in angle brackets: "14⏎<down>d"."""
    for name, character in _KEY.findall(keys.replace("⏎", "<enter>")):
        yield events.Key(name or _character_to_key(character), character or None)


class Seat:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    async def type(self, keys):
        """In one burst. What follows comes late enough to count as a fresh thought."""
        for event in key_events(keys):
            self.app.post_message(event)
        await self.settle()
        async with asyncio.timeout(60):
            while self.app.controller.page.waiting:  # As `s` does, for the chase to be balanced.
                await self.settle()
        await self.pilot.pause(0)  # The wait may have ended since the screen was last drawn.

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def settle(self):
        await self.pilot.pause(0.02)
        await self.pilot.pause(0)

    async def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        await self.pilot.click(offset=(line.index(words), y))
        await self.settle()

    async def until(self, words):
        async with asyncio.timeout(60):
            while words not in self.screen:
                await self.settle()

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(self.lines)

    def says(self, words):
        """Whether the screen has these words, wherever their lines were broken."""
        return "".join(words.split()) in "".join(self.screen.split())

    def pane(self, name):
        [widget] = (each for each in self.app.query(f"#{name}") if each.is_on_screen)
        return "\n".join(strip.text for strip in widget.render_lines(widget.outer_size.region))

    @property
    def selected(self):
        return next(line for line in self.pane("roster").split("\n") if "▸" in line)

    @property
    def path(self):
        return self.app.controller.page.session.journal.path

    @property
    def data(self):
        """What a restart would find."""
        return on_disk(self.path)

    def __getitem__(self, name):
        return next(each for each in self.data["participants"] if each["name"] == name)

    def gap(self, hunter, quarry):
        pairs = {(gap["hunter"], gap["quarry"]): gap["band"] for gap in self.data["gaps"]}
        return pairs[hunter, quarry]

    @property
    def clocks(self):
        return {each["name"]: (each["filled"], each["size"]) for each in self.data["clocks"]}


@asynccontextmanager
async def sitting(script=None, size=(80, 24), app=None):
    """At a chase, or with no script at the home screen."""
    app = app or gm_app(saved(script) if script else None)
    async with app.run_test(size=size) as pilot:
        seat = Seat(pilot)
        await seat.settle()
        yield seat
