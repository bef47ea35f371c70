"""The new-chase page's keys for its settings."""

from functools import partial
from typing import TYPE_CHECKING

from hotfoot import notices
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.tui.pages.setup import presets
from hotfoot.tui.pages.setup.rows import HOUSE_RULES, PRESET, SET_PIECE, SettingRow
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage

_MOST_LISTED = 30
"""A number with more values than this is typed, and not picked from a list."""


def hint(page: "SetupPage", setting: SettingRow) -> str:
    key = page.keymap.name
    change, arrows = key("setup.change"), f"{key('setup.less')} {key('setup.more')}"
    if setting.name == HOUSE_RULES:
        return f"{change} {'folds them away' if page.shows_house_rules else 'shows them'}."
    if setting.name == SET_PIECE:
        return f"{change} prepares them, as {key('setup.set_piece')} does from any row."
    if setting.name == PRESET:
        return f"{change} starts from a preset, or saves one."
    if not setting.choices:
        return f"{change} changes it."
    if setting.is_picked:
        return f"Hotfoot picks it for this cast, until you change it with {arrows} or {change}."
    by_hand = "takes a number" if _is_typed(setting) else "lists the choices"
    return f"{arrows} change it, and {change} {by_hand}."


def _is_typed(setting: SettingRow) -> bool:
    return setting.in_feet or (setting.is_a_number and len(setting.choices) > _MOST_LISTED)


def ask_for(page: "SetupPage", setting: SettingRow) -> None:
    accept = partial(page.set, setting.name)
    if setting.name == HOUSE_RULES:
        page.toggle_house_rules()
    elif setting.name == SET_PIECE:
        page.open_set_piece()
    elif setting.name == PRESET:
        presets.choose(page)
    elif setting.name == "rules":
        choices = [Choice(each.title, each.name, each.blurb) for each in RULE_SETS.values()]
        picker = Picker("Rules? ", choices, accept, "What each is good for.")
        page.ask(picker.starting_at(page.state.rules).lengthy())
    elif _is_typed(setting):
        page.ask(_number_prompt(page, setting))
    elif setting.choices:
        choices = [
            Choice(setting.wording.get(each, each), each, keywords=each) for each in setting.choices
        ]
        picker = Picker(f"{setting.label}? ", choices, accept, setting.help)
        page.ask(picker.starting_at(setting.value))
    else:
        page.ask(Reword(f"{setting.label}: ", accept, setting.value))


def _number_prompt(page: "SetupPage", setting: SettingRow) -> Prompt:
    def accept(text: str) -> None:
        if text:
            page.set(setting.name, page.unit.as_prompted(text) if setting.in_feet else text)

    return Prompt(f"{setting.label} (now {setting.shown(page.unit)})? ", accept, about=setting.help)


def nudge(page: "SetupPage", setting: SettingRow, by: int) -> None:
    if setting.name == HOUSE_RULES:
        page.toggle_house_rules()
        return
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
    rules = page.preparation.session.rules
    if left_out := notices.take():
        page.say(" ".join(left_out), "warning")
    else:
        page.say(f"{rules.title}: {rules.blurb}")
