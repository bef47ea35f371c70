"""Abilities, skills, sizes and ways of moving."""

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

MODES = ("walk", "fly", "swim", "climb", "burrow")

SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")


def modifier_of(score: int) -> int:
    return (score - 10) // 2


def title_of(skill_or_save: str) -> str:
    if skill_or_save in SAVES:
        return f"{SAVES[skill_or_save].title()} save"
    return skill_or_save.replace("_", " ").title().replace(" Of ", " of ")
