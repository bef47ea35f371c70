"""The parts of the manual that are made from the app itself: its tables and its labelled screen.

`python -m tests.docs.reference` rewrites them in place.
"""

import re
from pathlib import Path

from hotfoot.chase.moves import words
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.dnd.effects import HALF
from hotfoot.language import grammar
from hotfoot.library import moves
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import FEET
from hotfoot.text.wording import capital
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
from tests.docs.labelled_screen import labelled_screen

KEY_HEAD = ["Key", "Id", "Does"]
SETTING_HEAD = ["Setting", "On screen", "Takes", "Default", "Is"]
MOVE_HEAD = ["Move", "Takes", "Reach", "What happens to its target", "Note"]
ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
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


def move_row(move):
    rules = RULE_SETS["feet"]
    dc = move.dc if isinstance(move.dc, int) else None
    does = FEET.fill(words.does(rules.referee, rules.blank(), move, dc, None))
    takes = words.cost(move) + ", concentration" * move.concentration
    reach = "Self" if move.aim == "self" else FEET.length(move.reach) if move.reach else "Any"
    does += "; half on a success" * (HALF in move.success)
    return capital(move.name), takes, reach, capital(does), move.about


def move_rows():
    """Each bundled move once, or once for each edition where they differ."""
    editions = {}
    for edition in EDITIONS:
        for move in moves.by_name(edition, only_bundled=True).values():
            editions.setdefault(move_row(move), []).append(edition)
    rows = [
        (name if len(its) == len(EDITIONS) else f"{name} ({its[0]})", *cells)
        for (name, *cells), its in editions.items()
    ]
    return sorted(rows)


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
        "moves": table(MOVE_HEAD, move_rows()),
    }


def up_to_date(text):
    parts = tables()

    def remade(found):
        opening, name, end = found.groups()
        return opening + (labelled_screen() if name == "screen" else parts[name]) + end

    return _TABLE.sub(remade, text)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(up_to_date(path.read_text("utf-8")), "utf-8", newline="\n")
