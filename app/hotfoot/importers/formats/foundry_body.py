"""A Foundry actor's hit points and armour class. A character's are not stored, but worked out."""

from hotfoot.importers.formats.foundry_document import Actor, ItemData
from hotfoot.importers.formats.foundry_values import Values

_ARMOURS = ("light", "medium", "heavy", "natural")
_DEX = "@abilities.dex.mod"
_UNARMOURED = {
    "mage": f"13 + {_DEX}",
    "draconic": f"13 + {_DEX}",
    "unarmoredMonk": f"10 + {_DEX} + @abilities.wis.mod",
    "unarmoredBarb": f"10 + {_DEX} + @abilities.con.mod",
    "unarmoredBard": f"10 + {_DEX} + @abilities.cha.mod",
}


def hit_points(actor: Actor, values: Values) -> object:
    gains = [gain for item in actor.items for gain in item.system.hit_points_by_level()]
    if values.stored("attributes.hp.max") is not None or not gains:
        return int(values["attributes.hp.max"]) or values.stored("attributes.hp.value")
    by_level = sum(max(1, gain + values.modifier("con")) for gain in gains)
    bonus = int(values["attributes.hp.bonuses.level"]) * len(gains)
    return by_level + bonus + values.total("attributes.hp.bonuses.overall", "attributes.hp.max")


def worn(actor: Actor, *kinds: str) -> ItemData | None:
    equipment = (item.system for item in actor.items if item.type == "equipment")
    return next((each for each in equipment if each.equipped and each.armour_kind in kinds), None)


def armour_class(actor: Actor, values: Values) -> object:
    armour, shield = worn(actor, *_ARMOURS), worn(actor, "shield")
    ways = values.names("attributes.ac.calc") or _best_of_several(values, armour)
    if not ways:
        return values.stored("attributes.ac.value")  # The oldest versions stored the total.
    if override := values["attributes.ac.override"]:
        return int(override)
    if "flat" in ways:
        return int(values["attributes.ac.flat"])
    base = max(_base(way, armour, values) for way in ways)
    total = base + (shield.armour_class if shield else 0) + values["attributes.ac.bonus"]
    return int(max(total, values["attributes.ac.min"]))


def _best_of_several(values: Values, armour: ItemData | None) -> list[str]:
    """The ways to work out AC that an actor of dnd5e 6 lists and its armour allows."""
    ways = values.names("attributes.ac.calcs")
    return [way for way in ways if not armour or way not in _UNARMOURED]


def _base(way: str, armour: ItemData | None, values: Values) -> float:
    if way == "natural":
        return values["attributes.ac.flat"] or 10
    dex = values.modifier("dex")
    if armour and armour.armour_kind == "heavy":
        dex = 0
    elif armour and armour.dex_cap is not None:
        dex = min(dex, armour.dex_cap)
    in_armour = armour.armour_class if armour else 10
    own = values.names("attributes.ac.formula")[-1:] if way == "custom" else []
    formula = _UNARMOURED.get(way) or "".join(own)
    for name, worth in {"armor": in_armour, "base": in_armour, "dex": dex}.items():
        formula = formula.replace(f"@attributes.ac.{name}", f"({worth})")
    return (formula and values.value_of(formula, "Armor Class")) or in_armour + dex
