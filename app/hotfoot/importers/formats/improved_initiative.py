"""A stat block from Improved Initiative."""

from typing import Any

from pydantic import ConfigDict
from pydantic.alias_generators import to_pascal

from hotfoot.importers.body import size_in
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.schemas import JsonObject, Many, Schema, WithFeatures


class PascalCase(Schema):
    model_config = ConfigDict(alias_generator=to_pascal)


class Bonus(PascalCase):
    name: str = ""
    modifier: Any


class StatBlock(PascalCase, WithFeatures):
    name: str
    abilities: JsonObject
    speed: Many[str] = ()
    saves: Many[Bonus] = ()
    skills: Many[Bonus] = ()
    challenge: Any = None  # A player's level is kept here too.
    type: str = ""
    condition_immunities: Any = None
    player: str = ""


def read(record: JsonObject, file: object) -> FoundCreature:
    block = StatBlock.of(record)
    builder = CreatureBuilder(block.name, pc=block.player == "player")
    builder.read_scores(block.abilities)
    builder.read_speeds(", ".join(filter(None, block.speed)))
    builder.read_skills({bonus.name: bonus.modifier for bonus in block.skills})
    builder.read_saves({bonus.name: bonus.modifier for bonus in block.saves})
    builder.read_proficiency(block.challenge)
    size = block.type if size_in(block.type.lower()) else None  # A player has a race there.
    builder.read_body(record.get("HP"), record.get("AC"), size, block.condition_immunities)
    builder.read_nature(size, record.get("Senses"), block.speed)
    builder.read_features(block.features())
    return builder.finish()
