"""The stats that a chase needs of anyone, whether typed, bundled or imported."""

from collections.abc import Collection, Mapping

from msgspec import field
from msgspec.structs import force_setattr

from hotfoot.dnd.abilities import ABILITIES, MODES, SIZES, SKILLS, TYPES, modifier_of
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.moves import KnownMove
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name
from hotfoot.text.wording import quoted

WALKING_SPEED = 30
BASE_DC = 8
"""What a creature's proficiency bonus and a modifier are added to, to make a DC."""
SPEED_RANGE = (0, 1000)
SCORE_RANGE = (1, 30)
MODIFIER_RANGE = (-99, 99)
PROFICIENCY_RANGE = (0, 20)
COUNTED_RANGES = {"attacks": (1, 20), "legendary_resistance": (0, 9)}
SENSES = ("blindsight", "truesight")
TRAITS = (
    *("aggressive", "hover", "incorporeal", "invisible", "keen_senses", "magic_immunity"),
    *("magic_resistance", "nimble_escape", "shapechanger", "spider_climb", "web_walker"),
)
"""Those that bear on a chase. An aggressive creature has its bonus Dash only when it hunts."""
OPTIONAL_RANGES = {"hp": (1, 9999), "ac": (1, 99), "spell_dc": (1, 99)}
"""The stats that the rules give no default for."""

IMMUNITIES = tuple(sorted({*CONDITIONS, "exhaustion"}))


class Creature(Record, forbid_unknown_fields=True):
    """A stat block. It holds only what was stated, and its methods supply the rules' defaults."""

    name: str
    speeds: dict[str, int] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)
    prof: int = 2
    bonus_dash: bool = False
    hp: int | None = None
    ac: int | None = None
    size: str = "medium"
    immune: tuple[str, ...] = ()
    spell_dc: int | None = None
    vehicle: bool = False
    """Its driver rolls for it. A drawn one has its animal's speed and Constitution."""
    type: str = "humanoid"
    attacks: int = 1
    """How many it makes with one action."""
    blindsight: int = 0
    truesight: int = 0
    traits: tuple[str, ...] = ()
    legendary_resistance: int = 0
    """How many times a day it can turn a failed save into a success."""
    moves: tuple[KnownMove, ...] = ()
    slots: tuple[int, ...] = ()
    """How many spell slots it has of each level from the first, if that is known."""

    def __post_init__(self) -> None:
        force_setattr(self, "name", as_name(self.name))
        _check(self.speeds, MODES, SPEED_RANGE, "speed")
        _check(self.scores, ABILITIES, SCORE_RANGE, "score")
        _check(self.skills, SKILLS, MODIFIER_RANGE, "skill")
        _check(self.saves, ABILITIES, MODIFIER_RANGE, "save")
        _check({"proficiency": self.prof}, ["proficiency"], PROFICIENCY_RANGE, "bonus")
        for stat, allowed in OPTIONAL_RANGES.items():
            if (value := getattr(self, stat)) is not None:
                _check({stat: value}, [stat], allowed, "stat")
        for stat, allowed in (COUNTED_RANGES | dict.fromkeys(SENSES, SPEED_RANGE)).items():
            _check({stat: getattr(self, stat)}, [stat], allowed, "stat")
        _check_names([self.size], SIZES, "size")
        _check_names([self.type], TYPES, "type")
        _check_names(self.traits, TRAITS, "trait")
        _check_names(self.immune, IMMUNITIES, "immunity")

    def __hash__(self) -> int:
        return hash(self.name)

    def speed(self, mode: str = "walk") -> int:
        return self.speeds.get(mode, WALKING_SPEED if mode == "walk" else 0)

    def score(self, ability: str) -> int:
        return self.scores.get(ability, 10)

    def modifier(self, ability: str) -> int:
        return modifier_of(self.score(ability))

    def skill(self, skill: str) -> int:
        return self.skills.get(skill, self.modifier(SKILLS[skill]))

    def save(self, ability: str) -> int:
        return self.saves.get(ability, self.modifier(ability))

    def known_move(self, name: str) -> KnownMove | None:
        name = name.lower()
        for known in self.moves:
            if known.name == name:
                return known
        return None

    @property
    def spellcasting_modifier(self) -> int:
        """The modifier that its spell DC implies, or else that of its best mental ability."""
        if self.spell_dc:
            return self.spell_dc - BASE_DC - self.prof
        return max(map(self.modifier, ("int", "wis", "cha")))


def _check(
    stated: Mapping[str, int], known: Collection[str], allowed: tuple[int, int], what: str
) -> None:
    low, high = allowed
    _check_names(stated, known, what)
    for key, value in stated.items():
        if not low <= value <= high:
            raise Refusal(f"The {key} {what} must be from {low} to {high}, not {value}.")


def _check_names(stated: Collection[str], known: Collection[str], what: str) -> None:
    for name in stated:
        if name not in known:
            raise Refusal(f"There is no {what} {quoted(name)}.")
