"""A creature from CritterDB."""

from typing import Any

from hotfoot.dnd.abilities import SKILLS
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import ABILITY_NAMES, SKILL_NAMES, squashed
from hotfoot.importers.schemas import (
    CamelCase,
    JsonObject,
    Many,
    Schema,
    Whole,
    WithFeatures,
    either,
)

_HIT_DICE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}


class Bonus(Schema):
    name: str = either("name", "ability")
    value: Whole | None = None
    proficient: bool = False


class Stats(CamelCase, WithFeatures):
    ability_scores: JsonObject
    speed: Any = None
    size: Any = None
    armor_class: Any = None
    hit_points: Any = None
    num_hit_die: Whole = 0
    hit_die_size: Whole = 0
    condition_immunities: Any = None
    proficiency_bonus: Whole | None = None
    challenge_rating: Any = None
    skills: Many[Bonus] = ()
    saving_throws: Many[Bonus] = ()
    race: Any = None
    senses: Any = None


class Critter(Schema):
    name: str
    stats: Stats


def read(record: JsonObject, file: object) -> FoundCreature:
    critter = Critter.of(record)
    stats, builder = critter.stats, CreatureBuilder(critter.name)
    builder.read_scores(stats.ability_scores)
    builder.read_speeds(stats.speed)
    builder.read_proficiency(stats.challenge_rating, stats.proficiency_bonus)
    builder.read_skills({each.name: _modifier(each, builder) for each in stats.skills})
    builder.read_saves({each.name: _modifier(each, builder) for each in stats.saving_throws})
    hit_points = stats.hit_points or _hit_points(stats, builder.modifier("con"))
    builder.read_body(hit_points, stats.armor_class, stats.size, stats.condition_immunities)
    builder.read_nature(stats.race, stats.senses, stats.speed)
    builder.read_features(stats.features())
    return builder.finish()


def _modifier(bonus: Bonus, builder: CreatureBuilder) -> int:
    """The modifier of a skill or a save: its stated value, or else one from its proficiency."""
    if bonus.value is not None:
        return bonus.value
    name = squashed(bonus.name)
    ability = SKILLS[SKILL_NAMES[name]] if name in SKILL_NAMES else ABILITY_NAMES.get(name, "")
    return builder.trained(ability) if bonus.proficient else builder.modifier(ability)


def _hit_points(stats: Stats, constitution: int) -> int | None:
    sides = stats.hit_die_size or _HIT_DICE.get(str(stats.size).lower(), _HIT_DICE["medium"])
    average = int(stats.num_hit_die * ((sides + 1) / 2 + constitution))
    return max(1, average) if stats.num_hit_die else None
