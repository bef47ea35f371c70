"""Numbers, names and lists of modifiers, as people and programs write them."""

import math
import re
from fractions import Fraction

from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_text
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.lookup import fold
from hotfoot.text.wording import quoted

PHRASE_LENGTH = 500

ABILITY_NAMES = {name: key for key, title in ABILITIES.items() for name in (key, title.lower())}
SKILL_NAMES = {skill.replace("_", ""): skill for skill in SKILLS}

_WHOLE = re.compile(r"([+-]?) ?(\d{1,6})(?:[.,]0{1,2})?")
_MODIFIER = re.compile(r"([a-z][a-z ]{1,30}?)[ :(]{0,3}([+-]? ?\d{1,3})\b(?![.]\d)\)?")
_CHALLENGE = re.compile(r"(?:cr |level )?(\d{1,2}/[1-9]|\d{1,2}(?:\.\d{1,3})?)(?![\d/])")


def phrase(value: object, what: str) -> str:
    """A short value in the one spelling that the patterns expect."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise Refusal(f"{what} should be a number or text.")
    text = as_text(str(value), PHRASE_LENGTH, "value")
    return plain_dashes(fold(text)).replace("--", "-").replace("⁄", "/").lstrip("'")


def whole_number(value: object, what: str) -> int:
    as_written = isinstance(value, str) and _WHOLE.fullmatch(value)
    number = as_written or _WHOLE.fullmatch(phrase(value, what))
    if not number:
        raise Refusal(f"{what} should be a whole number, not {quoted(str(value))}.")
    return int(number[1] + number[2])


def squashed(name: str) -> str:
    """One spelling for `Sleight of Hand`, `sleight-of-hand` and `sleightOfHand`."""
    return re.sub(r"[\W_]+", "", fold(name[:PHRASE_LENGTH]))


def modifiers_in(text: str) -> tuple[dict[str, int], str]:
    """The pairs in `Stealth +4, Arcana −1`, and any words that belong to no pair."""
    words = phrase(text, "A list of modifiers")
    pairs = {name: whole_number(number, name) for name, number in _MODIFIER.findall(words)}
    return pairs, _MODIFIER.sub("", words).strip(" ,;./-")


def proficiency_at(level_or_challenge: object) -> int | None:
    """The proficiency bonus at a level or challenge: +2 up to 4, then 1 more for every 4."""
    rating = _CHALLENGE.match(phrase(level_or_challenge, "The level or challenge rating"))
    if not rating or Fraction(rating[1]) > 30:
        return None
    return 2 + max(0, math.ceil(Fraction(rating[1])) - 1) // 4


def total_level(text: str) -> int | None:
    """Add up the levels in a text: `Rogue 3 / Monk 2` is level 5."""
    levels = re.findall(r"(?<![\d.,])\d+", phrase(text, "Level"))
    return sum(map(int, levels)) or None
