"""The new-chase page's presets: starting from one, and saving one."""

from collections.abc import Callable
from functools import partial
from operator import call
from typing import TYPE_CHECKING

from hotfoot.language.words import compose
from hotfoot.library.presets import Preset
from hotfoot.tui.pages.setup.rows import preset_in_use
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Reword

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


def choose(page: "SetupPage") -> None:
    page.catch_up()  # A file may have been added or corrected since the page opened.
    choices: list[Choice[Callable[[], None]]] = [
        Choice(each.name, partial(start_from, page, each), page.unit.fill(each.summary))
        for each in page.presets
    ]
    choices.append(Choice("Save as a preset…", partial(keep, page), "these rules and settings"))
    about = " ".join(page.preset_faults[:1]) or "Start from a preset, or save one."
    page.ask(Picker("Preset? ", choices, call, about))


def start_from(page: "SetupPage", preset: Preset) -> None:
    page.preparation.start_from(preset)
    page.changed()


def keep(page: "SetupPage") -> None:
    def accept(name: str) -> None:
        reply = page.preparation.session.execute(compose("preset", "save", name))
        page.say(reply.message if reply else "")
        page.catch_up()

    offered = preset_in_use(page.state, page.presets) or ""
    page.ask(Reword("Name this preset: ", accept, offered))
