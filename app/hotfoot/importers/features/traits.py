"""The traits that bear on a chase, and how many attacks a creature makes."""

import re
from collections.abc import Sequence

from hotfoot.dnd.creature import COUNTED_RANGES
from hotfoot.importers.features.feature import Feature

_TRAITS = {
    "aggressive": "aggressive",
    "incorporeal": "incorporeal movement",
    "keen_senses": r"keen (?:hearing|sight|smell|senses)",
    "magic_immunity": "limited magic immunity|greater magic resistance",
    "magic_resistance": "(?:greater )?magic resistance|limited magic immunity",
    "nimble_escape": "nimble escape",
    "shapechanger": "shapechanger",
    "spider_climb": "spider climb",
    "web_walker": "web walker",
}
"""Each by how its name begins."""

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = re.compile(rf"\b({'|'.join(NUMBERS)}|\d)\b [^.,:]*?\battacks?\b")


def traits_in(features: Sequence[Feature]) -> set[str]:
    names = "\n".join(each.name for each in features)
    found = {trait for trait, name in _TRAITS.items() if re.search(rf"^(?:{name})\b", names, re.M)}
    # An imp's Invisibility is an action, and has more to say.
    is_invisible = any(
        re.fullmatch(r"the [\w ]+ (is|has the) invisible( condition)?\.", each.text)
        for each in features
    )
    return found | {"invisible"} if is_invisible else found


def legendary_resistance_in(features: Sequence[Feature]) -> int:
    names = (re.match(r"legendary resistances? \((\d)", each.name) for each in features)
    return next((int(name[1]) for name in names if name), 0)


def attacks_in(features: Sequence[Feature]) -> int:
    """Adds up the first of the ways in which Multiattack can be used."""
    texts = (each.text for each in features if each.name.startswith("multiattack"))
    sentence = re.search(r"\bmakes? ([^.:]*?attack[^.:]*)", next(texts, ""))
    first_way = (
        re.split(r"--|—|, only|, each|, or |(?<=attacks) or ", sentence[1])[0] if sentence else ""
    )
    counts = [NUMBERS.index(n) + 1 if n in NUMBERS else int(n) for n in _COUNT.findall(first_way)]
    return min(sum(counts) or 1, COUNTED_RANGES["attacks"][1])
