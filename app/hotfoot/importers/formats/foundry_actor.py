"""An actor of Foundry's dnd5e system, from its first versions to its latest."""

import math

from hotfoot.dnd.abilities import ABILITIES, MODES, SKILLS
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.formats.foundry_body import armour_class, hit_points, worn
from hotfoot.importers.formats.foundry_document import Actor
from hotfoot.importers.formats.foundry_items import read_items, value_at
from hotfoot.importers.formats.foundry_values import Values
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import proficiency_at
from hotfoot.importers.schemas import JsonObject
from hotfoot.importers.speeds import in_feet
from hotfoot.importers.tags import FOUNDRY_SKILLS
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

_ATHLETIC = ("str", "dex", "con")


def read(record: JsonObject, file: object) -> FoundCreature:
    actor = Actor.of(record)
    if actor.type not in ("character", "npc"):
        raise Refusal(f"It is of Foundry's type {quoted(actor.type)}, not a character or an NPC.")
    if actor.game_system and "5e" not in actor.game_system:
        raise Refusal(
            f"It is a Foundry actor for the game system {quoted(actor.game_system)}, not for dnd5e."
        )
    builder = CreatureBuilder(actor.name, pc=actor.type == "character")
    values = Values(actor, builder)
    builder.read_scores(
        {ability: values.stored(f"abilities.{ability}.value") for ability in ABILITIES}
    )
    builder.read_proficiency(values.level if builder.pc else values.stored("details.cr"))
    if values.class_levels:  # A non-player goes by the higher of its challenge and its levels.
        builder.prof = max(builder.prof or 0, proficiency_at(values.class_levels) or 0) or None
    builder.scores = {ability: int(values[f"abilities.{ability}.value"]) for ability in ABILITIES}
    builder.skills = {skill: _skill(skill, actor, values, builder) for skill in SKILLS}
    builder.saves = {ability: _save(ability, values, builder) for ability in ABILITIES}
    _read_speeds(values, builder, _slowed_by_armour(actor, values))
    body = values.names("traits.size"), values.names("traits.ci.value")
    builder.read_body(hit_points(actor, values), armour_class(actor, values), *body)
    senses = values.stored("traits.senses") or value_at(actor.system, "attributes.senses")
    race = next((item.system.whole for item in actor.items if item.type == "race"), None)
    kind = value_at(race, "type") or value_at(actor.system, "details.type")
    senses = [value_at(race, "senses"), senses]
    builder.read_nature(kind, senses, "hover" * bool(values["attributes.movement.hover"]))
    read_items(actor, values, builder)
    return builder.finish()


def _skill(skill: str, actor: Actor, values: Values, builder: CreatureBuilder) -> int:
    key = f"skills.{FOUNDRY_SKILLS[skill]}"
    chosen = values.stored(f"{key}.ability")
    ability = str(chosen) if str(chosen) in ABILITIES else SKILLS[skill]
    training = max(
        int(values[f"{key}.value"] * values.prof), _half_training(ability, actor, values)
    )
    bonuses = values.total(
        f"{key}.bonuses.check",
        f"abilities.{ability}.bonuses.check",
        "bonuses.abilities.check",
        "bonuses.abilities.skill",
    )
    return builder.modifier(ability) + training + bonuses


def _half_training(ability: str, actor: Actor, values: Values) -> int:
    if (
        values["flags.dnd5e.remarkableAthlete"]
        and ability in _ATHLETIC
        and not actor.has_2024_athlete
    ):
        return math.ceil(values.prof / 2)
    return values.prof // 2 if values["flags.dnd5e.jackOfAllTrades"] else 0


def _save(ability: str, values: Values, builder: CreatureBuilder) -> int:
    proficient = max(values[f"abilities.{ability}.proficient"], values["flags.dnd5e.diamondSoul"])
    bonuses = values.total(f"abilities.{ability}.bonuses.save", "bonuses.abilities.save")
    return builder.modifier(ability) + int(proficient * values.prof) + bonuses


def _slowed_by_armour(actor: Actor, values: Values) -> int:
    """The feet lost to heavy armour. Only 2024's counts: an actor omits 2014's exemptions."""
    armour = worn(actor, "heavy")
    if not armour or armour.rules != "2024" or values["flags.dnd5e.ignoreArmorSpeedReduction"]:
        return 0
    return 10 if armour.strength_needed > values["abilities.str.value"] else 0


def _read_speeds(values: Values, builder: CreatureBuilder, slowed_by: int) -> None:
    keys = {mode: f"attributes.movement.{mode}" for mode in MODES}
    if all(values.stored(key) is None for key in keys.values()):
        oldest = (values.stored(f"attributes.speed.{part}") for part in ("value", "special"))
        builder.read_speeds(", ".join(str(part) for part in oldest if part is not None))
        return
    unit = str(values.stored("attributes.movement.units") or "ft")
    for mode, key in keys.items():
        speed = values[key] and values[key] + values["attributes.movement.bonus"]
        builder.speeds[mode] = max(0, in_feet(max(0, speed), unit) - slowed_by)
    if values.is_changed("attributes.movement.all", "attributes.movement.multiplier"):
        builder.doubts.append("An effect changes all its speeds at once; it is left out.")
