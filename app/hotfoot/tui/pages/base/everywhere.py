"""The actions that every page has."""

from functools import partial
from typing import TYPE_CHECKING

from hotfoot.refusal import Refusal
from hotfoot.storage import themes
from hotfoot.text.cleaning import one_line
from hotfoot.tui.keys import keyboard
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.prompts.picker import Choice, Picker

if TYPE_CHECKING:
    from hotfoot.tui.pages.base.page import Page

_OTHER_WORDS = {
    "chase.amend": "amend typo wrong mistake correct reroll inspiration luck",
    "chase.undo": "fix typo wrong mistake oops revert",
    "chase.act": "cast attack shoot potion hide grapple action",
    "chase.auto": "monsters enemies npcs end next turn round",
    "chase.face": "face save obstacle incident",
    "chase.skip": "pass nothing",
    "chase.assist": "help aid",
    "chase.mark": "group together",
    "chase.condition": "damage hp hit points prone exhaustion",
    "chase.newcomer": "join monster reinforcements",
    "chase.waive": "ignore dismiss",
    "chase.hooks": "hooks ideas scenery",
    "chase.prize": "throw toss stolen gem treasure loot",
    "chase.odds": "chance percent forecast",
    "chase.fight": "combat battle",
    "chase.mount": "horse cart wagon boat carry",
    "Stop and fight": "go back rescue turn round stand end give up surrender",
    "chase.recap": "summary export",
    "setup.prize": "stolen gem treasure loot",
    "setup.balance": "difficulty easier harder fair",
    "everywhere.serve": "display share screen tv browser projector",
    "everywhere.serve_lan": "players mobile wifi network",
    "everywhere.address": "url",
    "everywhere.metres": "metric meters units",
    "everywhere.theme": "colors dark light",
    "everywhere.quit": "exit close leave",
}
"""What else a GM might type in the palette to find an action, by its id or else its label."""


def _open_palette(page: "Page") -> None:
    choices = []
    for action in page.palette():
        key = next(map(keyboard.label, page.keymap.keys(action.id)), "")
        detail = f"{key:<5} {action.why_not(page) or action.help}"
        choices.append(
            Choice(
                action.label,
                action,
                detail,
                keywords=f"{action.help} {_OTHER_WORDS.get(action.id or action.label, '')}",
            )
        )
    page.ask(Picker("Do what? ", choices, page.perform))


def _choose_theme(page: "Page") -> None:
    choices = [Choice(one_line(name), name, partial(_about_theme, name)) for name in themes.paths()]
    picker = Picker("Theme? ", choices, page.controller.set_theme)
    page.ask(picker.starting_at(page.controller.preferences.theme).lengthy())


def _about_theme(name: str) -> str:
    try:
        return one_line(themes.read(name).title)
    except Refusal as refusal:
        return str(refusal)


HELP: Action["Page"] = Action(
    "everywhere.help",
    "Help",
    "Keys and rules",
    lambda page: page.controller.open_help(),
    footer=always,
)
EVERYWHERE: tuple[Action["Page"], ...] = (
    Action("everywhere.theme", "Theme", "Choose the colours", _choose_theme),
    Action(
        "everywhere.metres",
        "Metres",
        "Show distances in metres, or in feet",
        lambda page: page.controller.toggle_metres(),
        is_lengthy=True,
    ),
    Action(
        "everywhere.serve",
        "Show players",
        "Start or stop the players' web page",
        lambda page: page.controller.serving.toggle(),
        footer=lambda page: page.offers_players_page and not page.controller.serving.is_on,
    ),
    Action(
        "everywhere.serve_lan",
        "Phones",
        "Show a QR code for the players' page",
        lambda page: page.controller.serving.offer_lan(),
    ),
    Action(
        "everywhere.address",
        "Address",
        "Show the link to the players' page, and copy it",
        lambda page: page.controller.serving.show_address(),
    ),
    Action(
        "everywhere.palette",
        "Find",
        "Find any action by name",
        _open_palette,
        footer=lambda page: page.offers_palette,
    ),
    HELP,
    Action(
        "everywhere.quit",
        "Quit",
        "Quit. There is nothing to save first",
        lambda page: page.controller.quit(),
    ),
)
