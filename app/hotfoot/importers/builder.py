"""A creature as a format fills it in. What is left blank becomes a doubt, never a silent guess."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from hotfoot.dnd.abilities import ABILITIES, MODES, SKILLS, modifier_of
from hotfoot.dnd.creature import OPTIONAL_RANGES, Creature
from hotfoot.dnd.moves import KnownMove
from hotfoot.importers.body import immunities_in, number_in, senses_in, size_in, texts_in, type_in
from hotfoot.importers.dash import grants_dash
from hotfoot.importers.features.feature import Feature
from hotfoot.importers.features.reading import with_features
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import (
    ABILITY_NAMES,
    SKILL_NAMES,
    modifiers_in,
    proficiency_at,
    squashed,
    whole_number,
)
from hotfoot.importers.speeds import speeds_in
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import listed, quoted, signed

HIGHEST_MODIFIER = 5
"""Scores that are all this low are modifiers, written in the wrong place."""

Modifiers = str | Mapping[str, object]
"""Written out, as in `Dex +4, Wis +2`, or by name."""


@dataclass(slots=True)
class CreatureBuilder:
    """Collects a creature's stats, and the doubts about them, until `finish`."""

    name: str
    pc: bool = False
    speeds: dict[str, int] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)
    prof: int | None = None
    bonus_dash: bool = False
    hp: int | None = None
    ac: int | None = None
    size: str = "medium"
    immune: tuple[str, ...] = ()
    type: str = "humanoid"
    senses: dict[str, int] = field(default_factory=dict)
    hovers: bool = False
    attacks: int = 1
    spell_dc: int | None = None
    slots: tuple[int, ...] = ()
    moves: list[KnownMove] = field(default_factory=list)
    """Those that it only names. The rest are read from its features."""
    features: list[Feature] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def read_scores(self, stated: Mapping[str, object]) -> None:
        """Take all six scores, under short or long names, from among any other keys."""
        for name, score in stated.items():
            if (ability := ABILITY_NAMES.get(name.lower())) and score is not None:
                self.scores[ability] = whole_number(score, ABILITIES[ability])
        if missing := self._missing_scores():
            raise Refusal(f"It has no {missing} score.")

    def check_modifier(self, ability: str, printed: int) -> None:
        """Raise a doubt if a printed modifier is not the score's own."""
        if printed != self.modifier(ability):
            score = f"{ABILITIES[ability]} {self.scores[ability]}"
            self.doubts.append(
                f"{score} is printed with {signed(printed)}; the score's own modifier stands in."
            )

    def read_speeds(self, stated: object, unit: str = "") -> None:
        """Take `30 ft., fly 60 ft.` or a speed for each mode. What only flies walks 0."""
        by_mode = stated if isinstance(stated, Mapping) else {"walk": stated}
        for name, speed in by_mode.items():
            if (mode := name.lower()) in MODES and speed not in (None, ""):
                self.read_speed(mode, f"{speed} {unit}" if unit else speed)
        if self.speeds:
            self.speeds.setdefault("walk", 0)

    def read_speed(self, mode: str, stated: object) -> None:
        speeds, complete = speeds_in(stated, mode)
        self.speeds |= speeds
        if not complete:
            taken = listed([f"{mode} {feet} ft." for mode, feet in speeds.items()])
            self.doubts.append(f"The speed {quoted(str(stated))} is unclear; {taken} stands in.")

    def read_skills(self, stated: Modifiers) -> None:
        self.skills |= self._modifiers(stated, SKILL_NAMES, "skill")

    def read_saves(self, stated: Modifiers) -> None:
        self.saves |= self._modifiers(stated, ABILITY_NAMES, "save")

    def read_proficiency(self, level_or_challenge: object, stated: int | None = None) -> None:
        self.prof = stated
        if stated is None and level_or_challenge is not None:
            self.prof = proficiency_at(level_or_challenge)

    def read_body(self, hp: object, ac: object, size: object = None, immune: object = None) -> None:
        """Take hit points, AC, size and immunities. A missing one raises no doubt."""
        self.hp = self._optional("hp", hp, "The hit points")
        self.ac = self._optional("ac", ac, "The armour class")
        self.immune = immunities_in(" ".join(texts_in(immune)))
        if words := " ".join(texts_in(size)):
            self.size = size_in(words) or self.size
            if not size_in(words):
                self.doubts.append(f"The size {quoted(words)} can't be read; Medium stands in.")

    def read_nature(self, type_: object, senses: object, speed: object) -> None:
        """Take its type, its senses and whether it hovers, however they are nested."""
        self.type = type_in(str(type_).lower()) or self.type
        self.senses = senses_in(str(senses).lower())
        self.hovers = bool(re.search("hover(?!': (?:false|none))", str(speed).lower()))

    def read_features(self, features: Iterable[Feature]) -> None:
        features = list(features)
        self.features += features
        self.read_dash(features)

    def read_dash(self, features: Iterable[Feature]) -> None:
        self.bonus_dash = self.bonus_dash or any(map(grants_dash, features))

    @property
    def proficiency(self) -> int:
        """Its proficiency bonus, or +2 if the file gives none."""
        return 2 if self.prof is None else self.prof

    def modifier(self, ability: str) -> int:
        return modifier_of(self.scores.get(ability, 10))

    def trained(self, ability: str) -> int:
        """The modifier of a skill or save that it is proficient in."""
        return self.modifier(ability) + self.proficiency

    def finish(self) -> FoundCreature:
        """Make the creature.

        A skill or a save that equals its ability's modifier is dropped, so that it follows the
        score if that is changed.
        """
        creature = Creature(
            name=self.name,
            speeds={mode: feet for mode, feet in self.speeds.items() if feet or mode == "walk"},
            scores=self.scores,
            skills={
                skill: modifier
                for skill, modifier in self.skills.items()
                if modifier != self.modifier(SKILLS[skill])
            },
            saves={
                ability: modifier
                for ability, modifier in self.saves.items()
                if modifier != self.modifier(ability)
            },
            prof=self.proficiency,
            bonus_dash=self.bonus_dash,
            hp=self.hp,
            ac=self.ac,
            size=self.size,
            immune=self.immune,
            spell_dc=self.spell_dc,
            type=self.type,
            attacks=self.attacks,
            blindsight=self.senses.get("blindsight", 0),
            truesight=self.senses.get("truesight", 0),
            traits=("hover",) * self.hovers,
            moves=tuple(self.moves),
            slots=self.slots,
        )
        creature = with_features(creature, self.features)
        return FoundCreature(creature, self.pc, tuple(dict.fromkeys(self.doubts + self._blanks())))

    def _optional(self, stat: str, stated: object, what: str) -> int | None:
        """Read hit points or AC: the first value, or None for the 0 of a template."""
        text = plain_dashes(next(texts_in(stated), "0"))
        number = number_in(text)
        if number is not None and 0 <= number <= OPTIONAL_RANGES[stat][1]:
            return number or None
        self.doubts.append(f"{what} {quoted(text)} can't be read; it has none here.")
        return None

    def _blanks(self) -> list[str]:
        """A doubt for each stat that a chase needs and the file didn't give."""
        blanks = []
        if "walk" not in self.speeds:
            blanks.append("No walking speed is given; 30 ft. stands in.")
        if missing := self._missing_scores():
            blanks.append(f"No {missing} score is given; 10 stands in.")
        if self.prof is None:
            blanks.append("No level, challenge or proficiency bonus can be read; +2 stands in.")
        return blanks

    def _missing_scores(self) -> str:
        return listed([name for key, name in ABILITIES.items() if key not in self.scores], "or")

    def _modifiers(self, stated: Modifiers, known: Mapping[str, str], what: str) -> dict[str, int]:
        pairs, rest = modifiers_in(stated) if isinstance(stated, str) else (stated, "")
        modifiers = {}
        unread = [] if rest in ("", "none") else [rest]
        for name, value in pairs.items():
            if value is None:
                continue
            try:
                modifiers[known[squashed(name)]] = whole_number(value, name)
            except (KeyError, Refusal):
                unread.append(f"{name} {value}" if isinstance(value, str | int) else name)
        if unread:
            shown = quoted(", ".join(unread))
            self.doubts.append(f"The {what} {shown} can't be read; the plain modifier stands in.")
        return modifiers
