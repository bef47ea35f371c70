"""Which of a D&D Beyond character's modifiers are in force. The file lists many that are not."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from hotfoot.importers.formats.dndbeyond_character import HEAVY_ARMOUR, Character, Modifier
from hotfoot.text.wording import quoted

_USUAL_MAXIMUM = 20
_NEW_MAXIMUM = re.compile(r"maximum (?:is now|of) (\d\d)|\+(\d) to (?:score )?maximum", re.I)
_NO_RESTRICTION = re.compile(r"\s*$|.{0,40}already (?:higher|faster)", re.I)
_NOT_IN_HEAVY_ARMOUR = re.compile(r"(?:n['’]t|not) wearing (?:medium or )?heavy armou?r", re.I)


class Modifiers:
    def __init__(self, character: Character, doubts: list[str]) -> None:
        self._doubts = doubts
        self._armour = {item.armor_type_id for item in character.worn()}
        self._by_subject: dict[tuple[str, str], list[Modifier]] = defaultdict(list)
        for modifier in _granted(character):
            self._by_subject[modifier.type, modifier.sub_type].append(modifier)

    def of(self, type_: str, *subjects: str) -> list[Modifier]:
        """The modifiers of a type that are in force on any of the subjects."""
        listed = (each for subject in subjects for each in self._by_subject[type_, subject])
        return [modifier for modifier in listed if self._applies(modifier)]

    def subjects(self, type_: str) -> list[str]:
        return [subject for its, subject in self._by_subject if its == type_]

    def maximum(self, subject: str, ability_id: int) -> int:
        """How far bonuses can raise a score. Some say so only in their small print."""
        raises = self._by_subject["bonus", "ability-score-maximum"]
        raised_by = sum(each.value or 0 for each in raises if each.stat_id == ability_id)
        maxima = [_USUAL_MAXIMUM + raised_by]
        for modifier in self.of("bonus", subject):
            if stated := _NEW_MAXIMUM.search(modifier.restriction):
                maxima.append(int(stated[1] or _USUAL_MAXIMUM + int(stated[2])))
        return max(maxima)

    def _applies(self, modifier: Modifier) -> bool:
        if modifier.sub_type == "unarmored-movement":
            return not self._armour
        if _NOT_IN_HEAVY_ARMOUR.search(modifier.restriction):
            return HEAVY_ARMOUR not in self._armour
        # On these two, a restriction only guided the player's choice.
        was_chosen = modifier.sub_type.endswith("-score") or modifier.type == "proficiency"
        if was_chosen or (_NO_RESTRICTION.match(modifier.restriction) and not modifier.dice):
            return True
        depends_on = quoted(modifier.restriction) if modifier.restriction else "a die"
        subject = modifier.sub_type.replace("-", " ")
        self._doubts.append(f"A change to {subject} depends on {depends_on}; it is left out.")
        return False


def _granted(character: Character) -> Iterator[Modifier]:
    groups = {group: modifiers or () for group, modifiers in character.modifiers.items()}
    yield from _of_items(character, groups.pop("item", ()))
    yield from _of_classes(character, groups.pop("class", ()))
    yield from _of_race(character, groups.pop("race", ()))
    groups.pop("condition", None)  # A chase keeps its own conditions.
    yield from (modifier for modifiers in groups.values() for modifier in modifiers)


def _of_items(character: Character, modifiers: Iterable[Modifier]) -> Iterator[Modifier]:
    in_use = [
        item for item in character.inventory if item.equipped and not item.definition.is_consumable
    ]
    equipped = {item.definition.id for item in in_use}
    attuned = {item.definition.id for item in in_use if item.is_attuned}
    for modifier in modifiers:
        if modifier.component_id in (attuned if modifier.requires_attunement else equipped):
            yield modifier


def _of_classes(character: Character, modifiers: Iterable[Modifier]) -> Iterator[Modifier]:
    features = [(each, feature) for each in character.classes for feature in each.class_features]
    to_come = {feature.id for each, feature in features if feature.level > each.level}
    joined_late = {
        feature.id
        for each, feature in features
        if feature.level == 1 and not each.is_starting_class
    }
    for modifier in modifiers:
        is_save = modifier.type == "proficiency" and modifier.sub_type.endswith("-saving-throws")
        first_class_only = is_save or not modifier.available_to_multiclass
        is_withheld = first_class_only and modifier.component_id in joined_late
        if modifier.component_id not in to_come and not is_withheld:
            yield modifier


def _of_race(character: Character, modifiers: Iterable[Modifier]) -> Iterator[Modifier]:
    """A race's modifiers, without its scores if a 2024 background raises them instead."""
    replaced = any("ability score" in feat.name.lower() for feat in character.origin_feats or ())
    return (each for each in modifiers if not (replaced and each.sub_type.endswith("-score")))
