"""A D&D Beyond character's spells, slots, class features and weapons."""

from collections.abc import Iterator

from hotfoot import limits
from hotfoot.dnd.abilities import ABILITIES
from hotfoot.dnd.creature import BASE_DC, SENSES
from hotfoot.dnd.moves import KnownMove
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.features import classes
from hotfoot.importers.features.feature import Feature
from hotfoot.importers.formats.dndbeyond_character import (
    ABILITY_IDS,
    Character,
    ItemDefinition,
    LimitedUse,
    Spell,
)
from hotfoot.importers.formats.dndbeyond_modifiers import Modifiers

_RANGED = _ROUNDS_UP = 2


def read_moves(character: Character, modifiers: Modifiers, builder: CreatureBuilder) -> None:
    def most(type_: str, *subjects: str) -> int:
        return max([0, *(each.value or 0 for each in modifiers.of(type_, *subjects))])

    builder.attacks = 1 + most("set", "extra-attacks")
    builder.senses = {each: max(most("set-base", each), most("sense", each)) for each in SENSES}
    _read_casting(character, builder, most("bonus", "spell-save-dc"))
    # A spell that can be cast in two ways is known by the first: with a slot, if it can be.
    for spell in sorted(_spells(character), key=lambda each: not each.uses_spell_slot):
        by_slot = bool(spell.level and spell.uses_spell_slot)
        uses = None if by_slot else min(_uses(spell.limited_use, builder), limits.USES) or None
        builder.moves.append(KnownMove(spell.name.lower(), uses, by_slot=by_slot))
    features = {each.name: 0 for each in builder.features}
    for action in (each for group in character.actions.values() for each in group or ()):
        features[action.name] = features[action.name] or _uses(action.limited_use, builder)
    masteries = (each.partition("-")[0] for each in modifiers.subjects("weapon-mastery"))
    builder.moves += classes.class_moves(features | {f"{each} mastery": 0 for each in masteries})
    held = (each.definition for each in character.inventory if each.equipped)
    archery = most("bonus", "ranged-weapon-attacks")
    is_a_monk = "Martial Arts" in features
    builder.features += [
        _weapon(each, builder, archery, is_a_monk)
        for each in held
        if each.attack_type and each.dice
    ]


def _read_casting(character: Character, builder: CreatureBuilder, dc_bonus: int) -> None:
    casters = []
    abilities = [spell.spell_casting_ability_id for spell in _spells(character)]
    for each in character.classes:
        rules, subclass = each.definition, each.subclass_definition
        if rules.can_cast_spells or subclass.can_cast_spells:
            divisor = classes.PACT if rules.name == "Warlock" else rules.divisor or 1
            casters.append((each.level, divisor, rules.rounding == _ROUNDS_UP))
            abilities.append(rules.spell_casting_ability_id or subclass.spell_casting_ability_id)
        elif rules.name == "Monk":  # For a Stunning Strike.
            abilities.append(list(ABILITIES).index("wis") + 1)
    builder.slots = classes.slots_of(casters)
    if known := [builder.modifier(ABILITY_IDS[each]) for each in abilities if each in ABILITY_IDS]:
        builder.spell_dc = BASE_DC + builder.proficiency + max(known) + dc_bonus


def _spells(character: Character) -> Iterator[Spell]:
    """The spells that a character has ready, except those from items, which go by charges."""
    prepare = {each.id for each in character.classes if each.definition.spell_prepare_type}
    for its in character.class_spells:
        for spell in its.spells:
            is_ready = spell.prepared or spell.always_prepared or not spell.level
            if is_ready or its.character_class_id not in prepare:
                yield spell
    for source, granted in character.spells.items():
        yield from (
            each for each in granted or () if source != "item" and not each.cast_only_as_ritual
        )


def _uses(limit: LimitedUse | None, builder: CreatureBuilder) -> int:
    if not limit:
        return 0
    uses = limit.max_uses + builder.proficiency * limit.use_proficiency_bonus
    if ability := ABILITY_IDS.get(limit.stat_modifier_uses_id):
        return max(1, uses + builder.modifier(ability))
    return max(0, uses)


def _weapon(
    item: ItemDefinition, builder: CreatureBuilder, archery: int, is_a_monk: bool
) -> Feature:
    """A weapon as an action, for a character who is taken to be proficient with it."""
    properties = {each.name for each in item.properties}
    is_ranged = item.attack_type == _RANGED
    modifier = builder.modifier("dex" if is_ranged else "str")
    if "Finesse" in properties or (is_a_monk and not is_ranged and "Heavy" not in properties):
        modifier = max(builder.modifier("str"), builder.modifier("dex"))
    modifier += sum(each.value or 0 for each in item.granted_modifiers if each.sub_type == "magic")
    to_hit = builder.proficiency + modifier + archery * is_ranged
    reach = max(item.range, 10 if "Reach" in properties else 5)
    attack = classes.attack_line(to_hit, reach, item.long_range)
    return classes.weapon(item.name, attack, f"{item.dice}{modifier:+d} damage")
