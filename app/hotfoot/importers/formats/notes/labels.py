"""The labels that stats go by, whether in a line, over a column or in front matter."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hotfoot.dnd.abilities import MODES, SKILLS
from hotfoot.importers.phrases import ABILITY_NAMES

# Each kind of label with its spellings, in which {} is an ability, a skill or a way of moving.
_SPELLINGS = {
    "score": "{}, {} score",
    "modifier": "{} mod, {} modifier, {} bonus",
    "save": "{} save, {} saves, {} saving throw, {} save bonus, {} save mod, save {}",
    "skill": "{}, {} mod, {} modifier, {} bonus, {} skill, skill {}",
    "mode": "{}, {}ing, {}ming, {} speed, {}ing speed, {}ming speed, speed {}",
    "speed": "speed, speeds, spd, move, movement, walk, walking, base speed, movement speed,"
    " walk speed, walking speed, base walking speed, speed walk",
    "saves": "saves, saving throw, saving throws",
    "skills": "skill, skills, skill proficiencies",
    "passive": "passive, passive perception, passive wisdom, passive wis, pass perception",
    "hp": "hp, h.p, hit points, health",
    "max_hp": "max hp, maximum hp, max hit points, maximum hit points, hp max, hp maximum,"
    " hit points max, hit points maximum, hit point maximum",
    "ac": "ac, a.c, armor class, armour class",
    "armour": "armor, armour",
    "size": "size",
    "immune": "immune, immunity, immunities, condition immunity, condition immunities",
    "challenge": "cr, challenge, challenge rating",
    "level": "level, lvl, lv, total level, character level",
    "class": "class, classes, class level, class levels, class and level",
    "prof": "pb, prof, proficiency, prof bonus, proficiency bonus",
    "dash": "bonus dash, bonus action dash",
    "name": "name, character, character name, char name, pc name, hero name, full name",
    # These are known only so that they aren't taken for the ones above, or for their values.
    "other": "passive insight, passive wis insight, passive investigation, passive int, race, xp,"
    " current hp, current hit points, hp current, hit points current, temp hp, temp hit points,"
    " temporary hp, temporary hit points, hp temp, hit dice, hit die, initiative, senses, species,"
    " language, languages, gear, damage immunities, resistances, damage resistances,"
    " vulnerabilities, damage vulnerabilities",
}
_SKILLS = {skill.replace("_", " "): skill for skill in SKILLS}
_SUBJECTS = dict.fromkeys(("score", "modifier", "save"), ABILITY_NAMES) | {
    "mode": {mode: mode for mode in MODES if mode != "walk"},
    "skill": _SKILLS
    | {  # As in "Strength (Athletics)".
        f"{ability} {name}": skill
        for name, skill in _SKILLS.items()
        for ability, short in ABILITY_NAMES.items()
        if short == SKILLS[skill]
    },
}
_WORD = re.compile(r"a\.c|h\.p|[^\W\d_]+(?:['’]s)?")
_JOINTS = str.maketrans("", "", " _.-()&/*?")
"""So "Max HP", "max_hp" and "maxHP" are one label."""
_MOST_WORDS = 4


class Label(NamedTuple):
    """What a label stands for, such as the kind "save" with the subject "dex"."""

    kind: str
    subject: str = ""
    """The ability, the skill or the way of moving that it is about."""


_SPELT = {
    spelling.format(words): Label(kind, subject)
    for kind, spellings in _SPELLINGS.items()
    for spelling in spellings.split(", ")
    for words, subject in _SUBJECTS.get(kind, {"": ""}).items()
}
_LABELS = {spelling.translate(_JOINTS): label for spelling, label in _SPELT.items()}
_FIRST_WORDS = {spelling.split()[0] for spelling in _SPELT} | set(_LABELS)


def labels_in(text: str) -> Iterator[tuple[Label, int, int]]:
    """Find each label in a text, with its start and its end. The longest spelling wins."""
    text, end = text.lower(), 0
    words = list(_WORD.finditer(text))
    for at, first in enumerate(words):
        if first[0] in _FIRST_WORDS and first.start() >= end:
            for last in reversed(words[at : at + _MOST_WORDS]):
                if label := _LABELS.get(text[first.start() : last.end()].translate(_JOINTS)):
                    yield label, first.start(), (end := last.end())
                    break


def label_over(heading: str) -> Label | None:
    """What a column holds, if its heading is a label and nothing else but an aside."""
    words = heading.lower().rstrip(": ")
    return _LABELS.get(words.translate(_JOINTS)) or _LABELS.get(
        words.partition("(")[0].translate(_JOINTS)
    )
