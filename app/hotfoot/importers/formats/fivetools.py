"""A monster from a 5etools bestiary or homebrew file."""

from typing import Any, get_args

from pydantic import Field

from hotfoot import limits
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.features.feature import Feature, Section
from hotfoot.importers.formats.fivetools_table import words_of
from hotfoot.importers.formats.json_file import JsonFile
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.schemas import CamelCase, JsonObject, Many, Schema, either
from hotfoot.importers.tags import without_tags
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

_LONGEST_CHAIN = 10
_STAT_LISTS = ("_", "speed", "skill", "save")
_FEATURE_LISTS = ("trait", "action", "bonus", "reaction", "spellcasting")


class Ability(Schema):
    name: str = ""
    entries: Any = None


class SpellLevel(Schema):
    slots: int = 0
    spells: Any = None


class Spellcasting(CamelCase):
    name: str = ""
    header_entries: Any = None
    display_as: Any = "trait"
    will: Any = None
    daily: JsonObject = Field(default={})
    rest: JsonObject = Field(default={})
    spells: dict[str, SpellLevel] = Field(default={})

    def as_feature(self) -> Feature:
        """Write the spells as a stat block's Spellcasting would."""
        lists = {"at will": self.will}
        lists |= {f"{key.rstrip('e')}/day": each for key, each in (self.rest | self.daily).items()}
        for level, its in self.spells.items():
            lists["cantrips" if level == "0" else f"{level}th level ({its.slots} slots)"] = (
                its.spells
            )
        lines = (f"{key}: {words_of(each).replace('} ', '}, ')}" for key, each in lists.items())
        section: Section = next(
            (each for each in get_args(Section) if each == self.display_as), "trait"
        )
        text = "\n".join([words_of(self.header_entries), *lines])
        return Feature(f"{self.name} (spellcasting)", text, section)


class Copy(Schema):
    name: str
    source: str = ""
    changes: JsonObject = either("_mod", default={})
    templates: Any = either("_templates", "_trait", default=None)


class Monster(Schema):
    name: str
    speed: Any = None
    skill: JsonObject = either("skill", "skills", default={})
    save: JsonObject = either("save", "saves", default={})
    cr: Any = None
    trait: Many[Ability] = ()
    action: Many[Ability] = ()
    bonus: Many[Ability] = ()
    reaction: Many[Ability] = ()
    spellcasting: Many[Spellcasting] = ()


def read(record: JsonObject, file: JsonFile) -> FoundCreature:
    doubts: list[str] = []
    record = _resolved(record, file, doubts)
    monster = Monster.of(record)
    builder = CreatureBuilder(monster.name, doubts=doubts)
    builder.read_scores(record)
    builder.read_speeds(_speeds(monster.speed))
    builder.read_skills(monster.skill)
    builder.read_saves(monster.save)
    builder.read_proficiency(monster.cr.get("cr") if isinstance(monster.cr, dict) else monster.cr)
    builder.read_body(*map(record.get, ("hp", "ac", "size", "conditionImmune")))
    builder.read_nature(*map(record.get, ("type", "senses", "speed")))
    for section in get_args(Section):
        builder.read_features(_feature(each, section) for each in getattr(monster, section))
    builder.features += [each.as_feature() for each in monster.spellcasting]
    return builder.finish()


def _resolved(record: JsonObject, file: JsonFile, doubts: list[str], depth: int = 0) -> JsonObject:
    """The record laid over the one that it copies."""
    if "_copy" not in record:
        return record
    copy = Copy.of(record["_copy"])
    original = file.find(copy.name, copy.source)
    if original is None:
        raise Refusal(f"It is a copy of {quoted(copy.name)}, which is not in this file.")
    if depth == _LONGEST_CHAIN:
        raise Refusal("It is a copy of copies that lead to no original.")
    if copy.templates or any(key in copy.changes for key in _STAT_LISTS):
        raise Refusal(
            f"It is a copy of {quoted(copy.name)} with stats that only 5etools can alter."
        )
    if any(key in copy.changes for key in _FEATURE_LISTS):
        doubts.append("Its changes to the features it copies are unread; the original's stand in.")
    return _resolved(original, file, doubts, depth + 1) | record


def _speeds(speed: object) -> object:
    if not isinstance(speed, dict):
        return speed
    return {mode: _distance(value, speed.get("walk"), mode) for mode, value in speed.items()}


def _distance(value: object, walk: object, mode: str) -> object:
    if value is True:  # "Equal to its walking speed."
        value, mode = walk, "walk"
    if not isinstance(value, dict):
        return value
    condition = value.get("condition")
    in_another_form = mode != "walk" and isinstance(condition, str) and "form" in condition
    return None if in_another_form else value.get("number")


def _feature(ability: Ability, section: Section) -> Feature:
    name = without_tags(ability.name[: limits.TEXT_LENGTH])
    return Feature(name, words_of(ability.entries), section)
