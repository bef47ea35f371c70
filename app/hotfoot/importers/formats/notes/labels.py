"""The labels that stats go by, whether in a line, over a column or in front matter."""

import re
from typing import NamedTuple

from hotfoot.dnd.abilities import MODES, SKILLS
from hotfoot.importers.phrases import ABILITY_NAMES, SKILL_NAMES, squashed

ABILITY = "|".join(sorted(ABILITY_NAMES, key=len, reverse=True))
SKILL = "|".join(SKILLS).replace("_", " ")
_MODE = "|".join(mode for mode in MODES if mode != "walk")
# The first that fits is taken. A space stands for any joint: "Max HP", "max_hp" or "maxHP".
_KINDS = {
    "other": r"passive (?:insight|investigation)|(?:current|temp(?:orary)?) (?:hp|hit points)"
    r"|(?:hp|hit points) (?:current|temp)|hit dic?e|initiative|senses|languages?|gear"
    r"|damage immunities|(?:damage )?(?:resistances?|vulnerabilit(?:y|ies))",
    "save": rf"(?:{ABILITY}) (?:saves?|saving throws?)(?: bonus| mod)?|save(?:{ABILITY})",
    "modifier": rf"(?:{ABILITY}) (?:mod(?:ifier)?|bonus)(?!(?:\W+\d+){{6}})",
    "score": rf"(?:{ABILITY})(?: score)?",
    "skill": rf"(?:skill)?(?:{SKILL})(?: mod(?:ifier)?| bonus| skill)?",
    "saves": r"saving throws?|saves",
    "skills": r"skills?(?: proficiencies)?",
    "passive": r"passive(?: perception| wisdom)?|pass perception",
    "mode": rf"(?:speed_?)?(?:{_MODE})(?:m?ing)?(?: speed)?",
    "speed": r"(?:base |movement |walk(?:ing)? )?speeds?(?:_?walk)?|spd|move(?:ment)?|walk(?:ing)?",
    "max_hp": r"max(?:imum)? (?:hp|hit points)|(?:hp|hit points?) max(?:imum)?",
    "hp": r"hp|hit points|health",
    "ac": r"ac|armou?r class|armou?r(?=\W+\d\d)",
    "size": r"size",
    "immune": r"(?:condition )?immun(?:e|ity|ities)",
    "challenge": r"challenge(?: rating)?|cr",
    "level": r"(?:total |character )?(?:level|lvl|lv)",
    "class": r"class(?:es)?(?: (?:&|and|/)? levels?)?",
    "prof": r"prof(?:iciency)?(?: bonus)?|pb",
    "dash": r"bonus (?:action )?dash",
    "name": r"(?:(?:character|char|pc|hero|full) )?name|character",
}
_PATTERN = "|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items())
LABEL = re.compile(
    rf"(?<![^\W_])(?:{_PATTERN.replace(' ', '[ _.-]{0,2}')})(?![^\W\d_]|['’]s)", re.IGNORECASE
)
_SUBJECTS = ABILITY_NAMES | SKILL_NAMES | {mode: mode for mode in MODES}
_SUBJECT = re.compile("|".join(sorted(_SUBJECTS, key=len, reverse=True)))


class Label(NamedTuple):
    kind: str
    subject: str = ""
    """The ability, the skill or the way of moving that it is about."""


def label_of(found: re.Match[str]) -> Label:
    kind = found.lastgroup or ""
    has_subject = kind in ("save", "modifier", "score", "skill", "mode")
    subject = _SUBJECT.search(squashed(found[0])) if has_subject else None
    return Label(kind, _SUBJECTS[subject[0]] if subject else "")


def label_over(heading: str) -> Label | None:
    """What a column holds, if its heading is a label and nothing else but an aside."""
    words = re.sub(rf"(?i)^speed\W+({_MODE})\)?", r"\1", heading[:60])
    words = re.sub(r"(?i)\((?!passive|current|temp)[^()]*\)", "", words)
    found = LABEL.fullmatch(words.strip(" .:?*"))
    return label_of(found) if found else None
