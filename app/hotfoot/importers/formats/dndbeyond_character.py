"""The parts of a D&D Beyond character that bear on a chase."""

from typing import Any

from pydantic import Field

from hotfoot.dnd.abilities import ABILITIES
from hotfoot.importers.schemas import CamelCase, Many, Whole, either, inside

ABILITY_IDS = dict(enumerate(ABILITIES, 1))
MEDIUM_ARMOUR, HEAVY_ARMOUR, SHIELD = 2, 3, 4
"""An item's `armor_type_id`."""


class Named(CamelCase):
    name: str = ""


class Stat(CamelCase):
    id: int
    value: Whole = 0


class Modifier(CamelCase):
    type: str = ""
    sub_type: str = ""
    value: Whole | None = None
    dice: Any = None
    stat_id: int = 0
    bonus_types: Many[int] = ()
    restriction: str = ""
    component_id: int | None = None
    requires_attunement: bool = False
    available_to_multiclass: bool = True


class ClassFeature(CamelCase):
    id: int | None = inside("definition", "id", default=None)
    name: str = inside("definition", "name", default="")
    level: int = inside("definition", "requiredLevel", default=1)


class Casting(CamelCase):
    """A class or a subclass, as far as spells go."""

    name: str = ""
    can_cast_spells: bool = False
    spell_casting_ability_id: int = 0
    spell_prepare_type: Any = None
    divisor: int | None = inside("spellRules", "multiClassSpellSlotDivisor", default=None)
    rounding: int | None = inside("spellRules", "multiClassSpellSlotRounding", default=None)


class Class(CamelCase):
    level: Whole
    is_starting_class: bool = True
    class_features: Many[ClassFeature] = ()
    id: int | None = None
    definition: Casting = Field(default_factory=Casting)
    subclass_definition: Casting = Field(default_factory=Casting)


class ItemDefinition(CamelCase):
    id: int | None = None
    armor_type_id: int = 0
    armor_class: Whole = 0
    strength_requirement: Whole = 0
    is_consumable: bool = False
    name: str = ""
    dice: Any = inside("damage", "diceString", default=None)
    attack_type: int = 0
    range: Whole = 0
    long_range: Whole = 0
    properties: Many[Named] = ()
    granted_modifiers: Many[Modifier] = ()


class Item(CamelCase):
    definition: ItemDefinition
    equipped: bool = False
    is_attuned: bool = False


class LimitedUse(CamelCase):
    max_uses: int = 0
    stat_modifier_uses_id: int = 0
    use_proficiency_bonus: bool = False


class Spell(CamelCase):
    name: str = inside("definition", "name", default="")
    level: int | None = inside("definition", "level", default=0)
    prepared: bool = False
    always_prepared: bool = False
    uses_spell_slot: bool = False
    cast_only_as_ritual: bool = False
    limited_use: LimitedUse | None = None
    spell_casting_ability_id: int = 0


class ClassSpells(CamelCase):
    character_class_id: int | None = None
    spells: Many[Spell] = ()


class Action(CamelCase):
    name: str = ""
    text: str = either("description", "snippet", default="")
    activation_type: Any = inside("activation", "activationType", default=None)
    limited_use: LimitedUse | None = None


class CustomSpeed(CamelCase):
    movement_id: int
    distance: Whole | None = None


class ValueByHand(CamelCase):
    type_id: int
    value_id: str = ""
    value: Any = None


class Character(CamelCase):
    name: str
    stats: Many[Stat]
    base_hit_points: Whole = 0
    bonus_hit_points: Whole = 0
    override_hit_points: Whole = 0
    size_id: int | None = inside("race", "sizeId", default=None)
    bonus_stats: Many[Stat] = ()
    override_stats: Many[Stat] = ()
    classes: Many[Class]
    modifiers: dict[str, Many[Modifier] | None]
    inventory: Many[Item] = ()
    actions: dict[str, Many[Action] | None] = Field(default={})
    class_spells: Many[ClassSpells] = ()
    spells: dict[str, Many[Spell] | None] = Field(default={})
    custom_speeds: Many[CustomSpeed] = ()
    character_values: Many[ValueByHand] = ()
    race: str | None = inside("race", "fullName", default=None)
    speeds: dict[str, Whole | None] = inside("race", "weightSpeeds", "normal", default={})
    origin_feats: Many[Named] | None = inside(
        "background", "definition", "grantedFeats", default=None
    )

    @property
    def is_old_dwarf(self) -> bool:
        """Whether it is a dwarf of 2014, who walks 25 ft. and whom no armour slows."""
        return "dwarf" in (self.race or "").lower() and self.speeds.get("walk") == 25

    def worn(self) -> list[ItemDefinition]:
        """The armour and shield in use."""
        equipped = (item.definition for item in self.inventory if item.equipped)
        return [definition for definition in equipped if definition.armor_type_id]
