"""The new-chase page's keys for its settings."""

from functools import partial
from typing import TYPE_CHECKING

from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Reword
from hotfoot.tui.setup.rows import SettingRow

if TYPE_CHECKING:
    from hotfoot.tui.setup.page import SetupPage


def ask_for(page: "SetupPage", setting: SettingRow) -> None:
    accept = partial(page.set, setting.name)
    if setting.choices:
        choices = [Choice(each, each) for each in setting.choices]
        page.ask(Picker(f"{setting.label}? ", choices, accept, setting.help))
    else:
        page.ask(Reword(f"{setting.label}: ", accept, setting.value))


def nudge(page: "SetupPage", setting: SettingRow, by: int) -> None:
    choices = setting.choices
    at = choices.index(setting.value) if setting.value in choices else 0
    for distance in range(1, len(choices)):
        try:
            page.set(setting.name, choices[(at + by * distance) % len(choices)])
            return
        except Refusal as refusal:
            # A faulty scene is reported, and doesn't block the way to the next.
            page.say(str(refusal), "warning")


def next_rules(page: "SetupPage") -> None:
    names = list(RULE_SETS)
    page.set("rules", names[(names.index(page.state.rules) + 1) % len(names)])
