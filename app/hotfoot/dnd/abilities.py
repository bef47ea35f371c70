"""Abilities, skills, sizes and ways of moving."""

from collections.abc import Iterable

from hotfoot.text.lookup import look_up

ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}

SKILLS = {
    "athletics": "str",
    "acrobatics": "dex",
    "sleight_of_hand": "dex",
    "stealth": "dex",
    "arcana": "int",
    "history": "int",
    "investigation": "int",
    "nature": "int",
    "religion": "int",
    "animal_handling": "wis",
    "insight": "wis",
    "medicine": "wis",
    "perception": "wis",
    "survival": "wis",
    "deception": "cha",
    "intimidation": "cha",
    "performance": "cha",
    "persuasion": "cha",
}

SAVES = {f"{ability}_save": ability for ability in ABILITIES}
TESTS = (*SKILLS, *SAVES, *ABILITIES)
_TEST_NAMES = {
    **{name: name for name in TESTS},
    **{title: short for short, title in ABILITIES.items()},
    **{f"{title} save": f"{short}_save" for short, title in ABILITIES.items()},
}

MODES = ("walk", "fly", "swim", "climb", "burrow")

SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
TALK_AND_LORE = frozenset(
    {
        *("deception", "intimidation", "performance", "persuasion"),
        *("arcana", "history", "investigation", "medicine", "nature", "religion"),
    }
)
"""The skills that are beyond a creature of animal intelligence."""
ANIMAL_INTELLIGENCE = 3


def modifier_of(score: int) -> int:
    return (score - 10) // 2


def title_of(test: str) -> str:
    """The name of a skill, an ability or a save, as it is shown."""
    if test in SAVES:
        return f"{SAVES[test].title()} save"
    return ABILITIES.get(test) or test.replace("_", " ").title().replace(" Of ", " of ")


def read_tests(texts: Iterable[str]) -> tuple[str, ...]:
    """Read texts that each hold a skill, an ability or a save, or several joined by commas."""
    words = (word.strip() for text in texts for word in text.split(",") if word.strip())
    return tuple(dict.fromkeys(look_up(word, _TEST_NAMES, "skill or save") for word in words))
