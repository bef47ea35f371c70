"""An actor of Foundry's dnd5e system, from its first versions to its latest."""

import math
from collections.abc import Iterator

from hotfoot.dnd.abilities import ABILITIES, MODES, SKILLS
from hotfoot.library.importers.builder import CreatureBuilder
from hotfoot.library.importers.dash import Feature
from hotfoot.library.importers.formats.foundry_document import Actor, ItemData
from hotfoot.library.importers.formats.foundry_values import Values
from hotfoot.library.importers.found import FoundCreature
from hotfoot.library.importers.shapes import Record
from hotfoot.library.importers.speeds import in_feet
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

_SKILL_KEYS = {skill: skill[:3] for skill in SKILLS} | {
    "intimidation": "itm",
    "perception": "prc",
    "performance": "prf",
    "sleight_of_hand": "slt",
}
_ATHLETIC = ("str", "dex", "con")


def read(record: Record, file: object) -> FoundCreature:
    actor = Actor.of(record)
    if actor.type not in ("character", "npc"):
        raise Refusal(f"It is of Foundry's type {quoted(actor.type)}, not a character or an NPC.")
    builder = CreatureBuilder(actor.name, pc=actor.type == "character")
    values = Values(actor, builder)
    builder.read_scores(
        {ability: values.stored(f"abilities.{ability}.value") for ability in ABILITIES}
    )
    builder.read_proficiency(values.level if builder.pc else values.stored("details.cr"))
    builder.scores = {ability: int(values[f"abilities.{ability}.value"]) for ability in ABILITIES}
    builder.skills = {skill: _skill(skill, values, builder) for skill in SKILLS}
    builder.saves = {ability: _save(ability, values, builder) for ability in ABILITIES}
    _read_speeds(values, builder)
    builder.read_features(_features(actor))
    return builder.finish()


def _skill(skill: str, values: Values, builder: CreatureBuilder) -> int:
    key = f"skills.{_SKILL_KEYS[skill]}"
    chosen = values.stored(f"{key}.ability")
    ability = str(chosen) if chosen in ABILITIES else SKILLS[skill]
    training = max(int(values[f"{key}.value"] * values.prof), _half_training(ability, values))
    bonuses = values.total(
        f"{key}.bonuses.check",
        f"abilities.{ability}.bonuses.check",
        "bonuses.abilities.check",
        "bonuses.abilities.skill",
    )
    return builder.modifier(ability) + training + bonuses


def _half_training(ability: str, values: Values) -> int:
    if values["flags.dnd5e.remarkableAthlete"] and ability in _ATHLETIC:
        return math.ceil(values.prof / 2)
    return values.prof // 2 if values["flags.dnd5e.jackOfAllTrades"] else 0


def _save(ability: str, values: Values, builder: CreatureBuilder) -> int:
    proficient = max(values[f"abilities.{ability}.proficient"], values["flags.dnd5e.diamondSoul"])
    bonuses = values.total(f"abilities.{ability}.bonuses.save", "bonuses.abilities.save")
    return builder.modifier(ability) + int(proficient * values.prof) + bonuses


def _read_speeds(values: Values, builder: CreatureBuilder) -> None:
    keys = {mode: f"attributes.movement.{mode}" for mode in MODES}
    if all(values.stored(key) is None for key in keys.values()):
        oldest = (values.stored(f"attributes.speed.{part}") for part in ("value", "special"))
        builder.read_speeds(", ".join(str(part) for part in oldest if part is not None))
        return
    unit = str(values.stored("attributes.movement.units") or "ft")
    for mode, key in keys.items():
        speed = values[key] and values[key] + values["attributes.movement.bonus"]
        builder.speeds[mode] = in_feet(max(0, speed), unit)
    if values.is_changed("attributes.movement.all", "attributes.movement.multiplier"):
        builder.doubts.append("An effect changes all its speeds at once; it is left out.")


def _features(actor: Actor) -> Iterator[Feature]:
    for item in actor.items:
        if item.type == "feat":
            data = item.system
            yield Feature(item.name, data.text or "", _is_bonus_action(data), data.is_limited)


def _is_bonus_action(data: ItemData) -> bool:
    return "bonus" in (data.activation, *(each.activation for each in data.activities.values()))
