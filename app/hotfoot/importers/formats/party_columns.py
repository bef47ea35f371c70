"""What the headings of a party sheet mean."""

import re
from typing import NamedTuple

from hotfoot.dnd.abilities import MODES
from hotfoot.importers.grid import Cells
from hotfoot.importers.phrases import ABILITY_NAMES, SKILL_NAMES, squashed
from hotfoot.text.wording import quoted

NAMES = ("character", "name", "player")
"""The columns that can name a character, the best first."""
BODY = ("hp", "ac", "size", "immune")

_LONGEST_HEADING = 60
_UNIT = re.compile(r"[ _(\[]+(?:in )?(?:ft|feet|(m|metres|meters))\b\W*$", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)")
_SYNONYMS = {
    "character": "character charactername char charname pc pcname hero adventurer",
    "name": "name",
    "player": "player playername",
    "walk": "speed spd move movement basespeed movementspeed",
    "level": "level lvl lv totallevel characterlevel classlevel",
    "prof": "prof pb proficiency profbonus proficiencybonus",
    "dash": "bonusdash dash cunningaction bonusactiondash",
    "skills": "skills",
    "saves": "saves savingthrows",
    "hp": "hp hitpoints maxhp hpmax maxhitpoints hitpointmaximum",
    "ac": "ac armorclass armourclass",
    "size": "size",
    "immune": "immune immunities conditionimmunities",
    "passive": "passiveperception passive pp",
}
# Each is a set of names, the ways in which they appear in a heading, and the key that results.
_FAMILIES = (
    (ABILITY_NAMES, "{} {}score", "{}"),
    (ABILITY_NAMES, "{}mod {}modifier {}bonus", "{}_mod"),
    (ABILITY_NAMES, "{}save {}saves {}savingthrow save{} {}savebonus {}savemod", "{}_save"),
    (SKILL_NAMES, "{} {}mod {}modifier {}bonus {}skill skill{}", "{}"),
    (
        {mode: mode for mode in MODES},
        "{} {}ing {}ming {}speed {}ingspeed {}mingspeed speed{}",
        "{}",
    ),
)
_KEYS = {word: key for key, words in _SYNONYMS.items() for word in words.split()} | {
    form.format(name): key.format(meaning)
    for names, forms, key in _FAMILIES
    for name, meaning in names.items()
    for form in forms.split()
}


class Column(NamedTuple):
    heading: str
    key: str
    """Empty for a column that a chase has no use for."""
    metric: bool = False

    @property
    def is_stat(self) -> bool:
        return bool(self.key) and self.key not in NAMES


def is_header(row: Cells) -> bool:
    columns = [_column(heading) for heading in row]
    is_roll_table = re.fullmatch(r"(?:dice: ?)?\d?d\d+|roll", next(filter(None, row), "").lower())
    has_name = any(column.key in NAMES for column in columns)
    # A bestiary's index has names, armour and hit points too.
    has_stat = any(column.is_stat and column.key not in BODY for column in columns)
    return has_name and has_stat and not is_roll_table


def columns_of(header: Cells) -> tuple[list[Column], list[str]]:
    """The columns, and a doubt for each heading that looks like a slip of the finger."""
    from difflib import get_close_matches

    columns = [_column(heading) for heading in header]
    doubts = [
        f"The column {quoted(column.heading)} is left out. Did you mean “{near}”?"
        for column in columns
        if not column.key
        for near in get_close_matches(squashed(column.heading), SKILL_NAMES, n=1, cutoff=0.85)
    ]
    return columns, doubts


def _column(heading: str) -> Column:
    if len(heading) > _LONGEST_HEADING:
        return Column(heading, "")
    unit, words = _UNIT.search(heading), _UNIT.sub("", heading)
    key = _KEYS.get(squashed(words))
    if key is None and not re.search("passive|current|temp", words.lower()):
        key = _KEYS.get(squashed(_ASIDE.sub("", words)))
    return Column(heading, key or "", metric=bool(unit and unit[1]))
