"""The manual's tables of keys, commands and settings, from the tables that the app itself uses.

`python -m tests.docs.reference` rewrites them in place.
"""

import re
from pathlib import Path

from hotfoot.language import grammar
from hotfoot.rules import RULE_SETS
from hotfoot.tui.keys import keyboard
from hotfoot.tui.keys.keymap import default_bindings
from hotfoot.tui.pages.base.everywhere import EVERYWHERE
from hotfoot.tui.pages.chase import actions as chase_actions
from hotfoot.tui.pages.chase import recap
from hotfoot.tui.pages.chase.clock_actions import CLOCKS
from hotfoot.tui.pages.home import page as home
from hotfoot.tui.pages.library import page as library
from hotfoot.tui.pages.library import preview
from hotfoot.tui.pages.library.importing_page import LIST_ACTIONS
from hotfoot.tui.pages.reading import page as reading
from hotfoot.tui.pages.set_piece import page as set_piece
from hotfoot.tui.pages.setup import actions as setup
from hotfoot.tui.pages.setup.set_piece import BALANCE

KEY_HEAD = ["Key", "Id", "Does"]
SETTING_HEAD = ["Setting", "On screen", "Takes", "Default", "Is"]
ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
_TABLE = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(c.replace("|", "\\|") for c in row) + " |\n" for row in lines)


def key_row(action):
    keys = " ".join(f"`{keyboard.label(key)}`" for key in default_bindings()[action.id])
    return keys, f"`{action.id}`", action.help


def key_table(actions):
    return table(KEY_HEAD, map(key_row, actions))


def across_rule_sets(rows_of):
    """Each row once. One that not every rule set has says whose it is, and comes first."""
    owners = {}
    for rules in RULE_SETS.values():
        for row in rows_of(rules):
            owners.setdefault(row, []).append(rules.title)
    for (*cells, last), titles in sorted(owners.items(), key=lambda item: len(item[1])):
        yield *cells, last if len(titles) == len(RULE_SETS) else f"{', '.join(titles)}: {last}"


def command_rows(rules):
    for verb in grammar.verbs(rules.name).values():
        usage = grammar.usage(verb)
        if verb.name in ("new", "set"):
            usage = usage.partition(" [" + rules.settings[0].param.name)[0] + " [setting=]"
        yield f"`{usage}`", verb.help


def setting_rows(rules):
    for setting in rules.settings:
        param = setting.param
        span = [f"{param.span[0]} to {param.span[1]}"] if any(param.span) else []
        takes = ", ".join([*param.choices, *span])
        yield f"`{param.name}`", setting.label, takes, str(setting.default), setting.help


def tables():
    chase = across_rule_sets(lambda rules: map(key_row, chase_actions.for_rules(rules.name)))
    return {
        "chase": table(KEY_HEAD, chase),
        "clocks": key_table(CLOCKS),
        "home": key_table(home.ACTIONS),
        "setup": key_table(setup.ACTIONS),
        "set_piece": key_table([*set_piece.ACTIONS, BALANCE]),
        "library": key_table(library.ACTIONS),
        "preview": key_table(preview.ACTIONS),
        "lists": key_table(LIST_ACTIONS),
        "reading": key_table([*reading.ACTIONS[:-1], recap.COPY, recap.SAVE]),
        "everywhere": key_table(EVERYWHERE),
        "commands": table(["Command", "Does"], across_rule_sets(command_rows)),
        "settings": table(SETTING_HEAD, across_rule_sets(setting_rows)),
    }


def up_to_date(text):
    return _TABLE.sub(lambda found: found[1] + tables()[found[2]] + found[3], text)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(up_to_date(path.read_text("utf-8")), "utf-8", newline="\n")
