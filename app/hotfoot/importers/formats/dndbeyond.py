"""A D&D Beyond character. The file holds no totals, so they are worked out again here."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hotfoot.dnd.abilities import ABILITIES, MODES, SIZES, SKILLS
from hotfoot.dnd.creature import IMMUNITIES
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.features.feature import Feature, Section
from hotfoot.importers.formats.dndbeyond_character import (
    ABILITY_IDS,
    HEAVY_ARMOUR,
    MEDIUM_ARMOUR,
    SHIELD,
    Character,
    ItemDefinition,
    Modifier,
    Stat,
)
from hotfoot.importers.formats.dndbeyond_modifiers import Modifiers
from hotfoot.importers.formats.dndbeyond_moves import read_moves
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import whole_number
from hotfoot.importers.schemas import JsonObject
from hotfoot.refusal import Refusal

_SKILL_IDS = {skill: number for number, skill in enumerate(SKILLS, 2)}
_MOVEMENT_IDS = {1: "walk", 2: "burrow", 3: "climb", 4: "fly", 5: "swim"}
_SIZE_IDS = dict(enumerate(SIZES, 2))
_BONUS_ACTION = 3
_PLUS_PROFICIENCY = 1


class _ByHand(NamedTuple):
    """The type ids of what a player can set by hand on a skill or a save."""

    override: int
    misc_bonus: int
    magic_bonus: int
    proficiency: int


_SKILL_BY_HAND = _ByHand(override=23, misc_bonus=24, magic_bonus=25, proficiency=26)
_SAVE_BY_HAND = _ByHand(override=38, misc_bonus=39, magic_bonus=40, proficiency=41)
_SKILL_ABILITY_BY_HAND = 27
_AC_BY_HAND = (1, 2, 3, 4)
"""An override, a magic bonus, any other bonus, and an override of armour and Dexterity."""
_LEVELS_BY_HAND = {1: 0.0, 2: 0.5, 3: 1.0, 4: 2.0}


def read(record: JsonObject, file: object) -> FoundCreature:
    return Sheet(Character.of(record)).fill_in()


class Sheet:
    """Works out the totals that D&D Beyond's character sheet shows."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.builder = CreatureBuilder(character.name, pc=True)
        self.builder.read_proficiency(sum(each.level for each in character.classes) or None)
        self.prof = self.builder.proficiency
        self.modifiers = Modifiers(character, self.builder.doubts)
        self.by_hand = {
            (each.type_id, each.value_id): each.value for each in character.character_values
        }

    def fill_in(self) -> FoundCreature:
        builder = self.builder
        builder.scores = {ability: self._score(number) for number, ability in ABILITY_IDS.items()}
        builder.skills = {skill: self._skill(skill) for skill in SKILLS}
        builder.saves = {ability: self._save(number) for number, ability in ABILITY_IDS.items()}
        builder.speeds = self._speeds()
        builder.read_body(self._hit_points(), self._armour_class(), self._size(), self._immune())
        features = list(self._features())
        builder.read_dash(features)
        builder.features += [Feature(each.name) for each in features]
        read_moves(self.character, self.modifiers, builder)
        return builder.finish()

    def _score(self, number: int) -> int:
        name = ABILITIES[ABILITY_IDS[number]]
        subject = f"{name.lower()}-score"
        if override := _stat(self.character.override_stats, number):
            return override
        if not (base := _stat(self.character.stats, number)):
            raise Refusal(f"It has no {name} score.")
        raised = min(
            base + self._bonus(subject), max(base, self.modifiers.maximum(subject, number))
        )
        set_to = [modifier.value or 0 for modifier in self.modifiers.of("set", subject)]
        return max([raised + _stat(self.character.bonus_stats, number), *set_to])

    def _skill(self, skill: str) -> int:
        number = _SKILL_IDS[skill]
        ability = ABILITY_IDS.get(
            self._set_by_hand(_SKILL_ABILITY_BY_HAND, number) or 0, SKILLS[skill]
        )
        checks = f"{ABILITIES[ability].lower()}-ability-checks"
        subjects = (skill.replace("_", "-"), checks, "ability-checks")
        return self._total(ability, subjects, _SKILL_BY_HAND, number)

    def _save(self, number: int) -> int:
        ability = ABILITY_IDS[number]
        subjects = (f"{ABILITIES[ability].lower()}-saving-throws", "saving-throws")
        return self._total(ability, subjects, _SAVE_BY_HAND, number)

    def _total(self, ability: str, subjects: tuple[str, ...], by_hand: _ByHand, number: int) -> int:
        override, misc, magic, level = (self._set_by_hand(type_id, number) for type_id in by_hand)
        if override is not None:
            return override
        training = self._training(subjects)
        if level in _LEVELS_BY_HAND:
            training = int(self.prof * _LEVELS_BY_HAND[level])
        bonus = self._bonus(*subjects) + (misc or 0) + (magic or 0)
        return self.builder.modifier(ability) + training + bonus

    def _training(self, subjects: tuple[str, ...]) -> int:
        grades = {
            "expertise": self.prof * 2,
            "twice-proficiency": self.prof * 2,
            "proficiency": self.prof,
            "half-proficiency-round-up": math.ceil(self.prof / 2),
            "half-proficiency": self.prof // 2,
        }
        for grade, bonus in grades.items():
            if self.modifiers.of(grade, *subjects):
                return bonus
        return 0

    def _bonus(self, *subjects: str) -> int:
        return sum(self._value_of(modifier) for modifier in self.modifiers.of("bonus", *subjects))

    def _value_of(self, modifier: Modifier) -> int:
        worth = modifier.value or 0
        if _PLUS_PROFICIENCY in modifier.bonus_types:
            worth += self.prof
        if modifier.stat_id in ABILITY_IDS and not modifier.sub_type.endswith("-score"):
            # Features that add an ability modifier, such as a paladin's aura, give at least +1.
            worth += max(1, self.builder.modifier(ABILITY_IDS[modifier.stat_id]))
        return worth

    def _set_by_hand(self, type_id: int, number: int | str) -> int | None:
        value = self.by_hand.get((type_id, str(number)))
        return None if value is None else whole_number(value, "A value set by hand")

    def _speeds(self) -> dict[str, int]:
        speeds = {mode: feet for mode in MODES if (feet := self._speed(mode))}
        for mode in MODES[1:]:
            if any(not modifier.value for modifier in self._set_speeds(mode)):
                speeds[mode] = max(speeds.get(mode, 0), speeds.get("walk", 0))
        for custom in self.character.custom_speeds:
            if custom.movement_id in _MOVEMENT_IDS and custom.distance is not None:
                speeds[_MOVEMENT_IDS[custom.movement_id]] = custom.distance
        return speeds

    def _speed(self, mode: str) -> int:
        set_to = [modifier.value or 0 for modifier in self._set_speeds(mode)]
        base = max([self.character.speeds.get(mode) or 0, *set_to])
        bonus = self._bonus("speed", f"speed-{_ing_form(mode)}", "unarmored-movement")
        return base and max(0, base + bonus - self._armour_penalty())

    def _set_speeds(self, mode: str) -> list[Modifier]:
        """The modifiers that set a speed. One without a value equals the walking speed."""
        return self.modifiers.of(
            "set", f"innate-speed-{_ing_form(mode)}", f"speed-{_ing_form(mode)}"
        )

    def _armour_penalty(self) -> int:
        needed = max((item.strength_requirement for item in self.character.worn()), default=0)
        is_slowed = self.builder.scores["str"] < needed and not self.character.is_old_dwarf
        is_exempt = self.modifiers.of("ignore", "heavy-armor-speed-reduction")
        return 10 if is_slowed and not is_exempt else 0

    def _hit_points(self) -> int | None:
        character = self.character
        if character.override_hit_points or not character.base_hit_points:
            return character.override_hit_points
        level = sum(each.level for each in character.classes)
        class_levels = {
            feature.id: each.level for each in character.classes for feature in each.class_features
        }
        by_level = self.builder.modifier("con") * level + sum(
            (each.value or 0) * class_levels.get(each.component_id, level)
            for each in self.modifiers.of("bonus", "hit-points-per-level")
        )
        return character.base_hit_points + character.bonus_hit_points + by_level

    def _armour_class(self) -> int:
        override, magic, misc, base = (self._set_by_hand(type_id, "") for type_id in _AC_BY_HAND)
        worn = self.character.worn()
        armours = [item for item in worn if item.armor_type_id != SHIELD]
        shield = max((item.armor_class for item in worn if item not in armours), default=0)
        if armours:
            own = max(map(self._in_armour, armours)) + self._bonus("armored-armor-class")
        else:
            own = self._unarmoured(has_shield=bool(shield))
        bonuses = shield + self._bonus("armor-class") + (magic or 0) + (misc or 0)
        return override or (base or own) + bonuses

    def _in_armour(self, armour: ItemDefinition) -> int:
        dex = self.builder.modifier("dex")
        caps = [each.value or 0 for each in self.modifiers.of("set", "ac-max-dex-armored-modifier")]
        counted = {MEDIUM_ARMOUR: min(dex, max([2, *caps])), HEAVY_ARMOUR: 0}
        return armour.armor_class + counted.get(armour.armor_type_id, dex)

    def _unarmoured(self, has_shield: bool) -> int:
        """AC without armour. A shield ends a monk's defence, and that of bracers."""
        defences = [
            (each.value or 0) + self.builder.modifier(ability)
            for each in self.modifiers.of("set", "unarmored-armor-class")
            if (ability := ABILITY_IDS.get(each.stat_id, "")) != "wis" or not has_shield
        ]
        is_shelled = self.modifiers.of("ignore", "unarmored-dex-ac-bonus")
        dex = 0 if is_shelled else self.builder.modifier("dex")
        bracers = 0 if has_shield else self._bonus("unarmored-armor-class")
        return 10 + dex + max([0, *defences]) + bracers

    def _size(self) -> str | None:
        chosen = (size for size in SIZES if self.modifiers.of("size", size))
        return next(chosen, _SIZE_IDS.get(self.character.size_id or 0))

    def _immune(self) -> list[str]:
        return [name for name in IMMUNITIES if self.modifiers.of("immunity", name)]

    def _features(self) -> Iterator[Feature]:
        for group in self.character.actions.values():
            for action in group or ():
                section: Section = "bonus" if action.activation_type == _BONUS_ACTION else "trait"
                yield Feature(action.name, action.text, section, bool(action.limited_use))
        for each in self.character.classes:
            gained = (feature for feature in each.class_features if feature.level <= each.level)
            yield from (Feature(feature.name) for feature in gained)


def _stat(stats: Iterable[Stat], number: int) -> int:
    return next((stat.value for stat in stats if stat.id == number), 0)


def _ing_form(mode: str) -> str:
    return "swimming" if mode == "swim" else f"{mode}ing"
