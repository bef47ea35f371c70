"""A monster from version 1 of the Open5e API."""

from typing import Any

from pydantic import Field

from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.schemas import JsonObject, WithFeatures, either

_BODY = ("hit_points", "armor_class", "size", "condition_immunities")


class Monster(WithFeatures):
    name: str
    speed: Any = None
    skills: JsonObject = Field(default={})
    challenge: Any = either("challenge_rating", "cr", default=None)


def read(record: JsonObject, file: object) -> FoundCreature:
    monster = Monster.of(record)
    builder = CreatureBuilder(monster.name)
    builder.read_scores(record)
    builder.read_speeds(monster.speed)
    # Perception, and in older records every skill, has a key of its own.
    builder.read_skills({skill: record.get(skill) for skill in SKILLS} | monster.skills)
    builder.read_saves({name: record.get(f"{name.lower()}_save") for name in ABILITIES.values()})
    builder.read_proficiency(monster.challenge)
    builder.read_body(*map(record.get, _BODY))
    builder.read_nature(*map(record.get, ("type", "senses", "speed")))
    builder.read_features(monster.features())
    return builder.finish()
