"""A monster from the 5e-bits SRD API, in either edition."""

from typing import Any

from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.schemas import JsonObject, Many, Schema, Whole, WithFeatures, inside

_BODY = ("hit_points", "armor_class", "size", "condition_immunities")


class Proficiency(Schema):
    index: str = inside("proficiency", "index")
    value: Whole


class Monster(WithFeatures):
    name: str
    speed: Any = None
    proficiencies: Many[Proficiency] = ()
    proficiency_bonus: Whole | None = None
    challenge_rating: Any = None

    def modifiers(self, prefix: str) -> dict[str, int]:
        stated = (each for each in self.proficiencies if each.index.startswith(prefix))
        return {each.index.removeprefix(prefix): each.value for each in stated}


def read(record: JsonObject, file: object) -> FoundCreature:
    monster = Monster.of(record)
    builder = CreatureBuilder(monster.name)
    builder.read_scores(record)
    builder.read_speeds(monster.speed)
    builder.read_skills(monster.modifiers("skill-"))
    builder.read_saves(monster.modifiers("saving-throw-"))
    builder.read_proficiency(monster.challenge_rating, monster.proficiency_bonus)
    builder.read_body(*map(record.get, _BODY))
    builder.read_nature(*map(record.get, ("type", "senses", "speed")))
    builder.read_features(monster.features())
    return builder.finish()
