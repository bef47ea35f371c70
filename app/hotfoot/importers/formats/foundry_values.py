"""A Foundry actor's numbers as its sheet shows them. An export has no effects applied."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hotfoot.dnd.abilities import ABILITIES, modifier_of
from hotfoot.dnd.creature import BASE_DC
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.formats.foundry_document import Actor, EffectChange, Item
from hotfoot.importers.formats.foundry_formula import NotFixed, bounded, evaluate
from hotfoot.importers.phrases import squashed
from hotfoot.text.wording import quoted

_DEEPEST_KEY = 5
# dnd5e 6 moved these. Everything here goes by the older keys.
_OLDER_KEYS = (
    (re.compile(r"^(?:system|data)\."), ""),
    (re.compile(r"movement\.speeds\."), "movement."),
    (re.compile(r"movement\.speed$"), "movement.walk"),
    (re.compile(r"^(abilities\.\w+)\.(save|check)\.roll\.bonus$"), r"\1.bonuses.\2"),
    (re.compile(r"^(skills\.\w+)\.roll\.bonus$"), r"\1.bonuses.check"),
    (re.compile(r"^rolls\.ability\.(\w+)\.bonus$"), r"bonuses.abilities.\1"),
)


class Mode(NamedTuple):
    priority: int
    apply: Callable[[float, float], float]


_NAMED_MODES = {
    "multiply": Mode(10, operator.mul),
    "add": Mode(20, operator.add),
    "downgrade": Mode(30, min),
    "upgrade": Mode(40, max),
    "override": Mode(50, lambda _, new: new),
    "subtract": Mode(20, operator.sub),
}
# Before Foundry 14 a mode was a number. 0, "custom", is whatever some module makes of it.
_MODES = _NAMED_MODES | {str(number): mode for number, mode in enumerate(_NAMED_MODES.values(), 1)}


class Values:
    """Looks a number up by its key, such as `abilities.dex.value`. A blank one is 0."""

    def __init__(self, actor: Actor, builder: CreatureBuilder) -> None:
        self._builder = builder
        self._stored = dict(_stored_values(actor))
        self._worked_out: dict[str, float] = {}
        self._changes: dict[str, list[tuple[str, EffectChange]]] = defaultdict(list)
        for effect in actor.effects_in_force():
            for change in effect.changes:
                self._changes[_older_key(change.key)].append((effect.name, change))
        levels = sum(item.system.levels for item in actor.items if item.type == "class")
        self.class_levels = levels
        self.level = levels or self.stored("details.level")
        self._scales = dict(_scales(actor, levels))

    @property
    def prof(self) -> int:
        return self._builder.proficiency

    def stored(self, key: str) -> object:
        return self._stored.get(key)

    def modifier(self, ability: str) -> int:
        return modifier_of(int(self[f"abilities.{ability}.value"]))

    def names(self, key: str) -> list[str]:
        """A word or a set of words, which an effect may replace, add to or take from."""
        stored = self.stored(key)
        names = list(map(str, stored)) if isinstance(stored, list) else [str(stored or "")]
        for _, change in self._changes[key]:
            word = change.value if isinstance(change.value, str) else ""
            if _MODES.get(change.mode) is _MODES["override"]:
                names = [word]
            else:
                names = [name for name in (*names, word) if word != f"-{name}"]
        return [name for name in names if name and not name.startswith("-")]

    def value_of(self, formula: str, name: str) -> float:
        """What a formula comes to, or 0 with a doubt."""
        self._worked_out[name] = 0
        self._apply(name, name, EffectChange(value=formula))
        return self._worked_out.pop(name)

    def value_or_zero(self, formula: object) -> int:
        """What a formula comes to, or 0 without a doubt if that isn't known."""
        try:
            return int(evaluate(formula or 0, self._look_up))
        except NotFixed:
            return 0

    def level_in(self, class_: str) -> int:
        return self.value_or_zero(f"@classes.{class_}.levels")

    def spell_dc(self, ability: str = "") -> int:
        ability = ability or str(self.stored("attributes.spellcasting"))
        return BASE_DC + self.prof + self.modifier(ability if ability in ABILITIES else "int")

    def is_changed(self, *keys: str) -> bool:
        return any(self._changes[key] for key in keys)

    def total(self, *keys: str) -> int:
        return int(sum(self[key] for key in keys))

    def __getitem__(self, key: str) -> float:
        if key not in self._worked_out:
            self._worked_out[key] = 0  # Ends the loop if a formula leads back to itself.
            if key in self._stored:
                self._apply(key, key, EffectChange(value=self._stored[key]))
            for name, change in sorted(self._changes[key], key=lambda each: _priority(each[1])):
                self._apply(key, name, change)
        return self._worked_out[key]

    def _apply(self, key: str, name: str, change: EffectChange) -> None:
        try:
            amount = evaluate(change.value, self._look_up)
            mode = _MODES["override" if key.startswith("flags.") else change.mode]
            self._worked_out[key] = bounded(mode.apply(self._worked_out[key], amount))
        except (NotFixed, KeyError):
            what = quoted(change.value) if isinstance(change.value, str) else "The value"
            self._builder.doubts.append(
                f"{what} in {quoted(name)} has no fixed worth; it is left out."
            )

    def _look_up(self, reference: str) -> float:
        key = _older_key(reference)
        if key in ("prof", "attributes.prof"):
            return self.prof
        if re.fullmatch(r"abilities\.\w{3}\.mod", key):
            return modifier_of(int(self[key.replace(".mod", ".value")]))
        if re.fullmatch(r"abilities\.\w{3}\.value|attributes\.movement\.\w+|details\.cr", key):
            return self[key]
        return bounded(self._scales[squashed(key.removesuffix(".value"))])


def _priority(change: EffectChange) -> float:
    if change.priority is not None:
        return change.priority
    return _MODES[change.mode].priority if change.mode in _MODES else 0


def _older_key(key: str) -> str:
    for pattern, older in _OLDER_KEYS:
        key = pattern.sub(older, key)
    return key


def _stored_values(actor: Actor) -> Iterator[tuple[str, object]]:
    """Each stored value by its key. The race's come first, for the actor's to replace."""
    for item in actor.items:
        if item.type == "race":
            yield from _flattened(item.system.movement, "attributes.movement")
    for root in ("abilities", "skills", "attributes", "bonuses", "rolls", "details", "traits"):
        yield from _flattened(actor.system.get(root), root)
    yield from _flattened(actor.flags.get("dnd5e"), "flags.dnd5e")


def _flattened(value: object, key: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict) and key.count(".") < _DEEPEST_KEY:
        for name, inner in value.items():
            yield from _flattened(inner, f"{key}.{name[:40]}")
    elif isinstance(value, str | int | float | list) and value != "":
        yield _older_key(key) if key.endswith("bonus") or "speeds" in key else key, value


def _scales(actor: Actor, level: int) -> Iterator[tuple[str, object]]:
    """What grows with level, such as `@scale.monk.unarmored-movement`, by its squashed key."""
    yield "detailslevel", level
    for item in actor.items:
        owner = squashed(item.system.identifier or item.name)
        yield f"classes{owner}levels", item.system.levels
        yield from _scales_of(item, owner, item.system.levels or level)


def _scales_of(item: Item, owner: str, level: int) -> Iterator[tuple[str, object]]:
    for advancement in item.system.advancement:
        steps = (advancement.scale.get(str(each)) for each in range(min(level, 30), -1, -1))
        step = next((each for each in steps if isinstance(each, dict)), {"value": 0})
        name = squashed(advancement.identifier or advancement.title)
        yield f"scale{owner}{name}", step.get("value")
