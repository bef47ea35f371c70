"""A creature from version 2 of the Open5e API."""

from typing import Any

from pydantic import Field

from hotfoot.dnd.creature import SENSES
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import phrase
from hotfoot.importers.schemas import (
    JsonObject,
    Whole,
    WithFeatures,
    either,
    inside,
)


class Monster(WithFeatures):
    name: str
    ability_scores: JsonObject
    # Not `speed_all`, which has everyone climb and swim at half speed.
    speed: JsonObject = Field(default={})
    saving_throws: JsonObject = Field(default={})
    skill_bonuses: JsonObject = Field(default={})
    proficiency_bonus: Whole | None = None
    challenge: Any = either(
        "challenge_rating", "challenge_rating_decimal", "challenge_rating_text", default=None
    )
    hit_points: Any = None
    armor_class: Any = None
    size: Any = None
    condition_immunities: Any = None
    immunities: Any = inside("resistances_and_immunities", "condition_immunities", default=None)


def read(record: JsonObject, file: object) -> FoundCreature:
    monster = Monster.of(record)
    builder = CreatureBuilder(monster.name)
    builder.read_scores(monster.ability_scores)
    builder.read_speeds(monster.speed, phrase(monster.speed.get("unit") or "", "The unit of speed"))
    builder.read_skills(monster.skill_bonuses)
    builder.read_saves(monster.saving_throws)
    builder.read_proficiency(monster.challenge, monster.proficiency_bonus)
    builder.read_body(
        monster.hit_points,
        monster.armor_class,
        monster.size,
        monster.condition_immunities or monster.immunities,
    )
    senses = {sense: record.get(f"{sense}_range") for sense in SENSES}
    builder.read_nature(record.get("type"), senses, monster.speed)
    builder.read_features(monster.features())
    return builder.finish()
