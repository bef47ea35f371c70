"""A Foundry actor's spells, features and weapons.

A non-player's actions are read from their descriptions. From dnd5e 4 these hold tags in the place
of figures, such as `[[/attack extended]]`, which are first filled in as Foundry would show them.
"""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.dnd.abilities import ABILITIES
from hotfoot.dnd.creature import BASE_DC
from hotfoot.dnd.moves import ARMS_LENGTH, KnownMove
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.features import classes
from hotfoot.importers.features.feature import Feature, Section
from hotfoot.importers.formats.foundry_document import Actor, Item
from hotfoot.importers.formats.foundry_values import Values
from hotfoot.importers.speeds import in_feet

_DIVISORS = {"full": 1, "half": 2, "artificer": 2, "third": 3, "pact": classes.PACT}
_SECTIONS: dict[str, Section] = {"action": "action", "bonus": "bonus", "reaction": "reaction"}
_FIGHTERS_ATTACKS = (1, 5, 11, 20)
_SECRET = re.compile(r"<section[^<>]*secret.*?</section>", re.DOTALL)
_TAG = re.compile(
    r"\[\[(?P<kind>lookup|/attack|/damage|/save)(?P<terms> [^\[\]]*)?\]\](?:\{[^{}]*\})?"
    r"(?P<noun> damage\b)?"
)


def value_at(record: object, path: str) -> Any:
    """The value at a path such as `range.value`, or None."""
    for key in path.split("."):
        record = record.get(key) if isinstance(record, dict) else None
    return record


def read_items(actor: Actor, values: Values, builder: CreatureBuilder) -> None:
    items = [_Item(each, actor, values) for each in actor.items]
    weapons = [each for each in items if each.type == "weapon"]
    feats = [each for each in items if each.type == "feat"]
    builder.moves += _spells([each for each in items if each.type == "spell"], builder.pc)
    casters = [caster for each in items if (caster := each.casting())]
    if level := values["details.spellLevel"] or values["attributes.spell.level"]:
        casters = casters or [(int(level), 1, False)]
    builder.slots = classes.slots_of(casters)
    if builder.moves or values.level_in("monk"):  # A monk has one for a Stunning Strike.
        ability = "" if builder.moves else "wis"
        builder.spell_dc = values.spell_dc(ability) + values.total("bonuses.spell.dc")
    if not builder.pc:
        builder.read_features(each.feature() for each in (*weapons, *feats) if each.section)
        return
    builder.read_dash(each.feature() for each in feats)
    builder.features += [Feature(each.name) for each in feats]
    builder.features += [each.weapon() for each in weapons if each["equipped"]]
    mastered = values.names("traits.weaponProf.mastery.value")
    masteries = (each["mastery"] for each in weapons if each["type.baseItem"] in mastered)
    features = {each.name: each.uses() for each in feats}
    builder.moves += classes.class_moves(features | {f"{each} mastery": 0 for each in masteries})
    as_fighter = sum(level <= values.level_in("fighter") for level in _FIGHTERS_ATTACKS)
    builder.attacks = max(as_fighter, 1 + any("extra attack" in each.lower() for each in features))


def _spells(spells: list["_Item"], is_pc: bool) -> Iterator[KnownMove]:
    """A character's prepared spells, or all if it marks none. Those that take a slot come first."""
    listed = {each for each in spells if each["level"] and each.method in ("prepared", "spell")}
    marked = {each for each in listed if each["prepared"] or each["preparation.prepared"]}
    unprepared = listed - marked if is_pc and marked else set()
    for spell in sorted(spells, key=lambda each: each not in listed):
        if spell not in unprepared and spell.method != "ritual":
            by_slot = bool(spell["level"]) and spell.method not in ("innate", "atwill")
            uses = None if by_slot else spell.uses() or None
            yield KnownMove(spell.name.lower(), uses, by_slot=by_slot)


class _Item:
    """An item's figures. Before dnd5e 4 it held those that its activities now do."""

    def __init__(self, item: Item, actor: Actor, values: Values) -> None:
        self.name, self.type, self.system = item.name, item.type, item.system
        self._actor, self._values = actor, values
        activities = self["activities"] or {}
        self._activities = {**activities, "": next(iter(activities.values()), self.system.whole)}
        self.method = str(self["method"] or self["preparation.mode"] or "prepared")
        activations = [str(value_at(each, "activation.type")) for each in self._activities.values()]
        is_legendary = set(activations) <= {"legendary", "lair", "mythic"}
        section = _SECTIONS.get("bonus" if "bonus" in activations else activations[-1], "trait")
        self.section: Section | None = None if is_legendary else section

    def __getitem__(self, path: str) -> Any:
        return value_at(self.system.whole, path)

    def _number(self, formula: object) -> int:
        return self._values.value_or_zero(formula)

    def uses(self) -> int:
        most = self["uses.max"] or value_at(self._activities[""], "uses.max")
        return min(max(0, self._number(most)), limits.USES)

    def casting(self) -> tuple[int, int, bool] | None:
        """How a class or a subclass casts, as `slots_of` takes it, or None if it doesn't."""
        progression = str(self["spellcasting.progression"] or self["spellcasting"])
        if progression not in _DIVISORS:
            return None
        level = self.system.levels or self._values.level_in(str(self["classIdentifier"]))
        is_new_half = progression == "half" and self.system.rules == "2024"
        return level, _DIVISORS[progression], progression == "artificer" or is_new_half

    def feature(self) -> Feature:
        text = (self.system.text or "")[: limits.MARKUP_LENGTH]
        text = secret[0] if (secret := _SECRET.search(text)) else text
        if self.type == "weapon" and not re.search(r"/attack|Hit:|(?i:saving throw)", text):
            return replace(self.weapon(), name=self._title())
        section = self.section or "trait"
        return Feature(self._title(), _TAG.sub(self._filled, text), section, self.system.is_limited)

    def _title(self) -> str:
        recoveries = (self["uses.recovery"], value_at(self._activities[""], "uses.recovery"))
        periods = [each for its in recoveries if isinstance(its, list) for each in its]
        rolled = (
            value_at(each, "formula") for each in periods if value_at(each, "period") == "recharge"
        )
        if recharge := next(rolled, self.system.recharge):
            return f"{self.name} (recharge {recharge})"
        return f"{self.name} ({self.uses()}/day)" if self.uses() else self.name

    def weapon(self) -> Feature:
        activity = self._activities[""]
        return classes.weapon(self.name, self._attack(activity), self._damage(activity))

    def _filled(self, tag: re.Match[str]) -> str:
        """Fill in a tag. One that can't be leaves "if", which makes its action unread."""
        terms, noun = tag["terms"] or "", tag["noun"] or ""
        named = re.search(r"activity=(\w+)", terms)
        wanted = (
            each for each in self._activities.values() if value_at(each, "type") == tag["kind"][1:]
        )
        activity = self._activities.get(named[1]) if named else next(wanted, self._activities[""])
        if tag["kind"] == "lookup":
            path = terms.strip(" @").partition(" ")[0]
            return f"{self._looked_up(activity, path) or 'if'}{noun}"
        if re.search(r"\d", re.sub(r"activity=\w+", "", terms)):  # It states its own figures.
            return re.sub(r"\]\]$", "]] damage" if tag["kind"] == "/damage" else "]]", tag[0])
        if tag["kind"] == "/attack":
            return self._attack(activity)
        if tag["kind"] == "/save":
            ability = re.search("|".join(ABILITIES), str(value_at(activity, "save.ability")))
            return f"[[/save {ability and ability[0]} {self._dc(activity) or ''}]]"
        return "Hit: " * ("extended" in terms) + self._damage(activity)

    def _looked_up(self, activity: object, path: str) -> object:
        if path == "name":
            return self._actor.name
        if path == "save.dc.value":
            return self._dc(activity)
        if path == "attributes.spell.dc":
            return self._values.spell_dc()
        return value_at(activity, path) or self[path]

    def _dc(self, activity: object) -> int:
        by = str(value_at(activity, "save.dc.calculation") or "")
        if not by:
            return self._number(value_at(activity, "save.dc.formula"))
        return self._values.spell_dc(by if by in ABILITIES else "")

    def _modifier(self, activity: object) -> int:
        modifier, stated = (
            self._values.modifier,
            value_at(activity, "attack.ability") or self["ability"],
        )
        if str(stated) in ABILITIES:
            return modifier(stated)
        if stated == "spellcasting" or value_at(activity, "attack.type.classification") == "spell":
            return self._values.spell_dc() - BASE_DC - self._values.prof
        properties = self["properties"]
        if value_at(properties, "fin") or (isinstance(properties, list) and "fin" in properties):
            return max(modifier("str"), modifier("dex"))
        return modifier("dex" if str(self.system.kind or self["weaponType"])[-1] == "R" else "str")

    def _attack(self, activity: object) -> str:
        to_hit = self._number(value_at(activity, "attack.bonus") or self["attackBonus"])
        if not value_at(activity, "attack.flat"):
            to_hit += self._values.prof + self._modifier(activity)
            to_hit += self._number(self["magicalBonus"])
        far = value_at(activity, "range") if value_at(activity, "range.override") else self["range"]
        far = far or value_at(activity, "range")
        unit = "m" if value_at(far, "units") == "m" else "ft"
        reach, near, long = (
            in_feet(abs(self._number(value_at(far, key))), unit)
            for key in ("reach", "value", "long")
        )
        return classes.attack_line(to_hit, max(reach, near, ARMS_LENGTH), long)

    def _damage(self, activity: object) -> str:
        modifier = self._modifier(activity)
        parts = value_at(activity, "damage.parts")
        formulas = list(map(_formula, parts if isinstance(parts, list) else []))
        base = _formula(self["damage.base"]) if value_at(activity, "type") == "attack" else ""
        if base and value_at(activity, "damage.includeBase") is not False:
            adds = "+@mod" if re.search(r"d\d", base) and "@mod" not in base else ""
            formulas.insert(0, f"{base}{adds}+{self._number(self['magicalBonus'])}")
        total = "+".join(filter(None, formulas)).replace("@mod", str(modifier))
        total = re.sub(r"\[\w*\]| ", "", total)
        total = re.sub(r"\+0\b", "", total).replace("+-", "-")
        return f"{total if 'd' in total else max(0, self._number(total))} damage"


def _formula(part: object) -> str:
    """The formula of one part of some damage, which older versions kept as [formula, type]."""
    if isinstance(part, list):
        return str(part[0]) if part else ""
    if value_at(part, "custom.enabled"):
        return str(value_at(part, "custom.formula") or "")
    sides = value_at(part, "denomination")
    dice = f"{value_at(part, 'number') or 1}d{sides}" if sides else ""
    return "+".join(filter(None, [dice, str(value_at(part, "bonus") or "")]))
