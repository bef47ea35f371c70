"""The parts of a Foundry actor that bear on a chase, and which of its effects are in force."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, BeforeValidator, Field, model_validator

from hotfoot.importers.schemas import JsonObject, Many, Schema, Whole, either, inside

_NEEDS_ATTUNEMENT = ("required", 1)  # Before dnd5e 3.2 this was 1, and became 2 once attuned.


class EffectChange(Schema):
    key: str = ""
    mode: str = either("type", "mode", default="add")
    value: Any = None
    priority: float | None = None


class ActiveEffect(Schema):
    name: str = either("name", "label", default="")
    disabled: bool = False
    transfer: bool = True
    origin: str = ""
    changes: Many[EffectChange] = Field(
        default=(), validation_alias=AliasChoices(AliasPath("system", "changes"), "changes")
    )

    @property
    def item_id(self) -> str:
        return self.origin.rpartition(".")[2]


class Advancement(Schema):
    title: str = either("title", "name", default="")
    identifier: str | None = inside("configuration", "identifier", default=None)
    scale: JsonObject = inside("configuration", "scale", default={})
    type: str = ""
    value: Any = None


class Activity(Schema):
    activation: Any = inside("activation", "type", default=None)


def _listed(value: object) -> object:
    return list(value.values()) if isinstance(value, dict) else value


def _number(value: object) -> int | None:
    if isinstance(value, str | int) and re.fullmatch(r"[+-]?\d{1,3}", str(value)):
        return int(value)
    return None


class ItemData(Activity):
    text: str | None = inside("description", "value", default=None)
    identifier: str = ""
    levels: Whole = 0
    equipped: Any = True
    attunement: Any = None
    attuned: Any = False
    movement: JsonObject = Field(default={})
    advancement: Annotated[Many[Advancement], BeforeValidator(_listed)] = ()
    activities: dict[str, Activity] = Field(default={})
    uses: Any = inside("uses", "max", default=None)
    recharge: Any = inside("recharge", "value", default=None)
    consumes: Any = inside("consume", "target", default=None)
    rules: Any = inside("source", "rules", default=None)
    hit_die: str = Field(
        "", validation_alias=AliasChoices(AliasPath("hd", "denomination"), "hitDice")
    )
    armour: JsonObject = either("armor", default={})
    kind: Any = inside("type", "value", default=None)
    strength: Any = None
    whole: JsonObject = Field(default={})
    """All of it, since a description may look up any of its values."""

    @model_validator(mode="before")
    @classmethod
    def _keep_whole(cls, record: object) -> object:
        return record | {"whole": record} if isinstance(record, dict) else record

    @property
    def armour_kind(self) -> object:
        return self.kind or self.armour.get("type")

    @property
    def armour_class(self) -> int:
        magic = _number(self.armour.get("magicalBonus")) if self.is_in_use else None
        return (_number(self.armour.get("value")) or 0) + (magic or 0)

    @property
    def dex_cap(self) -> int | None:
        return _number(self.armour.get("dex"))

    @property
    def strength_needed(self) -> int:
        return _number(self.strength) or 0

    def hit_points_by_level(self) -> Iterator[int]:
        """The hit points that a class gained at each level: "max", "avg" or a roll."""
        sides = _number(self.hit_die.removeprefix("d")) or 0
        named = {"max": sides, "avg": sides // 2 + 1}
        for advancement in self.advancement:
            if advancement.type == "HitPoints" and isinstance(advancement.value, dict):
                gains = (
                    advancement.value.get(str(level + 1)) for level in range(min(self.levels, 30))
                )
                yield from (named.get(str(gain)) or _number(gain) or 0 for gain in gains if gain)

    @property
    def is_limited(self) -> bool:
        return self.uses not in (None, "", 0, "0") or bool(self.recharge or self.consumes)

    @property
    def is_in_use(self) -> bool:
        return bool(self.equipped and (self.attuned or self.attunement not in _NEEDS_ATTUNEMENT))


class Item(Schema):
    id: str | None = either("_id", default=None)
    name: str = ""
    type: str = ""
    system: ItemData = either("system", "data", default_factory=ItemData)
    effects: Many[ActiveEffect] = ()


class Actor(Schema):
    name: str
    type: str
    system: JsonObject = either("system", "data")
    game_system: str | None = inside("_stats", "systemId", default=None)
    flags: JsonObject = Field(default={})
    items: Many[Item] = ()
    effects: Many[ActiveEffect] = ()

    @property
    def has_2024_athlete(self) -> bool:
        """Whether its Remarkable Athlete is 2024's, as the feature or its class says."""
        features = [item for item in self.items if item.name.lower() == "remarkable athlete"]
        classes = [item for item in self.items if item.type == "class"]
        return any(item.system.rules in ("2024", 2024) for item in features or classes)

    def effects_in_force(self) -> Iterator[ActiveEffect]:
        """The enabled effects, its items' included.

        Older versions copy an item's effect onto the actor, and then the copy decides.
        """
        idle = {item.id for item in self.items if not item.system.is_in_use}
        copied = {(effect.item_id, effect.name) for effect in self.effects}
        own = [effect for effect in self.effects if effect.item_id not in idle]
        lent = [
            effect
            for item in self.items
            for effect in item.effects
            if item.system.is_in_use and effect.transfer and (item.id, effect.name) not in copied
        ]
        return (effect for effect in own + lent if not effect.disabled)
