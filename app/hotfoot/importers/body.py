"""Hit points, armour class, size, type, senses and immunities, however a format words them."""

import re
from collections.abc import Iterator

from hotfoot.dnd.abilities import SIZES, TYPES
from hotfoot.dnd.creature import IMMUNITIES, SENSES, SPEED_RANGE
from hotfoot.importers.phrases import PHRASE_LENGTH
from hotfoot.importers.speeds import in_feet

# Where a format wraps a value in an object, it is under the first of these keys that it has.
_KEYS = ("average", "ac", "value", "Value", "special", "conditionImmune", "name", "index", "key")
_DEEPEST = 4
_SIZE_NAMES = {
    **{name: size for size in SIZES for name in (size, size[0])},
    "sm": "small",
    "med": "medium",
    "lg": "large",
    "grg": "gargantuan",
    "fine": "tiny",
    "diminutive": "tiny",
    "colossal": "gargantuan",
}
_SPELLINGS = {"paralysed": "paralyzed", "exhausted": "exhaustion"}
_DICE = re.compile(r"(\d{1,3})d(\d{1,3})(?: ?([+-]) ?(\d{1,4}))?(?!\w)")
# "24/31" is what is left of a maximum. A number that is added to is only the start of a sum.
_NUMBER = re.compile(r"(?:\d{1,4} ?(?:/|of) ?)?(\d{1,4})(?:\.0)?(?![\dd]|,\d{3}| ?\+| plus)")


def texts_in(value: object, depth: int = 0) -> Iterator[str]:
    """Each text or number inside a value, in lower case, however it is wrapped."""
    if isinstance(value, dict) and depth < _DEEPEST:
        yield from texts_in(next((value[key] for key in _KEYS if key in value), None), depth + 1)
    elif isinstance(value, list | tuple) and depth < _DEEPEST:
        for each in value:
            yield from texts_in(each, depth + 1)
    elif isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 1e9):
        yield from filter(None, [str(value)[:PHRASE_LENGTH].strip().lower()])


def number_in(text: str) -> int | None:
    """The number that opens `22 (4d8 + 4)`, or the average of dice that stand alone."""
    if dice := _DICE.match(text):
        return int(dice[1]) * (int(dice[2]) + 1) // 2 + int("".join(dice.groups("0")[2:]))
    number = _NUMBER.match(text)
    return int(number[1]) if number else None


def size_in(text: str) -> str | None:
    """The size that a text opens with. "Small or Medium" is Medium."""
    words = re.findall(r"[a-z]+", text)
    sizes = [_SIZE_NAMES[word] for word in words[:3] if word in _SIZE_NAMES]
    return "medium" if "medium" in sizes else next(iter(sizes), None)


def type_in(text: str) -> str | None:
    """The creature type that a text names. A "swarm of Tiny beasts" is a beast."""
    named = re.search(rf"\b({'|'.join(TYPES)})s?\b", text.replace("monstrosities", "monstrosity"))
    return named[1] if named else None


def senses_in(text: str) -> dict[str, int]:
    stated = re.findall(rf"({'|'.join(SENSES)})\W{{1,5}}(\d{{1,4}}) ?(m\b)?", text)
    feet = {sense: in_feet(int(far), unit or "ft") for sense, far, unit in stated if int(far)}
    return {sense: min(far, SPEED_RANGE[1]) for sense, far in feet.items()}


def immunities_in(text: str) -> tuple[str, ...]:
    words = {_SPELLINGS.get(word, word) for word in re.findall(r"[a-z]+", text)}
    return tuple(name for name in IMMUNITIES if name in words)
