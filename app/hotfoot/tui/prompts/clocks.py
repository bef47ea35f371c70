"""Asking for a new clock."""

from collections.abc import Mapping
from functools import partial

from hotfoot import limits
from hotfoot.text.checking import as_name, as_number
from hotfoot.text.quoting import in_quotes
from hotfoot.tui.prompts.asker import Asker
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import ABOUT_SECRETS, Prompt, split_secret
from hotfoot.tui.prompts.runners import Run

_USUAL_CLOCK_SIZE = "6"
_TRIGGERS = {
    "By hand": "",
    "Each round": "on=round",
    "Each success of a player character": "on=success",
    "Each failure of a player character": "on=failure",
}
_ENDINGS = {
    "Nothing": "",
    "The quarry is caught": "ends=caught",
    "The quarry escapes": "ends=escaped",
}


def ask_for_clock(page: Asker, run: Run) -> None:
    def named(text: str) -> None:
        name, hidden = split_secret(text)
        line, about = f"clock {in_quotes(as_name(name))}", f"Enter alone: {_USUAL_CLOCK_SIZE}."
        page.ask(Prompt("How many segments? ", partial(sized, line, hidden), about=about))

    def sized(line: str, hidden: str, text: str) -> None:
        size = as_number(text or _USUAL_CLOCK_SIZE, "A clock", *limits.CLOCK_SIZES)
        triggers = _continuing(f"{line} {size}{hidden}", _TRIGGERS)
        page.ask(Picker("What ticks it? ", triggers, triggered))

    def triggered(line: str) -> None:
        page.ask(Picker("When it is full? ", _continuing(line, _ENDINGS), run))

    page.ask(Prompt("The clock's name? ", named, about=ABOUT_SECRETS))


def _continuing(line: str, options: Mapping[str, str]) -> list[Choice[str]]:
    return [Choice(label, f"{line} {option}".strip()) for label, option in options.items()]
