"""Keeping a chase that is being set up as a file, or as a sheet to print."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import call
from typing import TYPE_CHECKING

from hotfoot.chase.model.setup import SetUp
from hotfoot.library import importing
from hotfoot.session.chase_files import sheet, writing
from hotfoot.storage import chases, files
from hotfoot.text.checking import as_text
from hotfoot.tui.prompts.picker import Choice, NumberedPicker
from hotfoot.tui.prompts.prompt import Reword

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


def choose(page: SetupPage) -> None:
    def describe(text: str) -> None:
        page.amend("describing it", about=as_text(text))

    choices: dict[str, Callable[[], None]] = {
        "Keep it as a chase file": partial(_keep, page),
        "Write a sheet to print": partial(_write_sheet, page),
        "Say what it is about": partial(page.ask, Reword("About: ", describe, page.state.about)),
    }
    if page.state.legs:
        choices["Drop its next legs"] = partial(page.amend, "dropping its legs", legs=())
    page.ask(NumberedPicker("File? ", [Choice(*each) for each in choices.items()], call))


def _keep(page: SetupPage) -> None:
    state = page.first_leg.state
    text = writing.file_text(SetUp.of(state))
    page.say(importing.keep_chase(state.title, text.encode(), page.controller.catalogue.revisions))


def _write_sheet(page: SetupPage) -> None:
    state = page.first_leg.state
    path = files.unused(chases.folder() / f"{files.slug(state.title)}.md")
    lines = sheet.markdown(SetUp.of(state), page.unit)
    files.write_whole(path, "".join(f"{line}\n" for line in lines).encode())
    page.say(f"Written to {path}")
