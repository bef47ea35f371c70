"""A move: a spell, a feature, an item or a stat block's action, as data."""

from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from hotfoot.dnd.effects import SHAPES, Effects
from hotfoot.dnd.obstacles import Escape, Obstacle
from hotfoot.record import Record

Takes = Literal["action", "bonus", "reaction", "free"]
Aim = Literal["self", "ally", "opponent", "anyone"]

SPELL = "spell"
RELATIVE_SIZES = {"no larger": 0, "one larger": 1}
"""Than a move's user."""
ARMS_LENGTH = 5
"""In feet."""
_SWAY_NOTHING = ("damage", "heal", "temp_hp", "clear", "dispel")


class Targeting(Record):
    """Whom a move can affect. An empty field rules nobody out."""

    sight: bool = False
    """Its user must see them."""
    types: tuple[str, ...] = ()
    not_types: tuple[str, ...] = ()
    largest: str = ""
    """A size, or one of `RELATIVE_SIZES`."""
    least_int: int = 0
    not_immune: str = ""
    """It does nothing at all to a creature that is immune to this condition."""
    not_traits: tuple[str, ...] = ()
    needs_eyes: bool = False
    """They must be able to see it."""
    on_ground: bool = False
    once: bool = False
    """It can be tried on each of them only once in a chase."""
    damages_anyone: bool = False
    """One who is ruled out by type or size can still be its target, and takes only its damage."""


class Move(Record, cache_hash=True, dict=True):
    name: str
    about: str = ""
    """A note for the picker, which says so wherever the move differs from its text."""
    verb: str = ""
    """What the log says that its user does to the target, in place of "uses it on"."""
    aliases: tuple[str, ...] = ()
    """Other words that find it."""
    is_improvised: bool = False
    """It has no name at the table, so its obstacle's own words stand for it."""
    is_common: bool = False
    """Anyone can do it, so using it doesn't make it a character's own."""
    is_unread: bool = False
    """It is only a name from a stat block, and the GM rules on what it does."""

    # What it costs
    takes: Takes = "action"
    level: int | None = None
    """A spell's. A cantrip's is 0."""
    spends: bool = False
    """Whether it uses up an item or a limited use. A spell of level 1 or more always does."""
    is_one_attack: bool = False
    """Whether it is one of the attacks that an action gives."""
    only: Literal["", "quarry", "hunter"] = ""
    """Who can use it."""

    # Whom it is for
    aim: Aim = "self"
    reach: int | None = None
    """In feet. None is any distance."""
    long_range: int | None = None
    """How far an attack goes beyond its `reach`, with disadvantage."""
    targets: int = 1
    """At most."""
    area: int | None = None
    """How far apart its targets can be, in feet."""
    targeting: Targeting = Targeting()
    and_user: bool = False
    """Its user goes along with the target."""
    not_user: bool = False
    """It is only for another."""

    # What decides it
    attack: bool = False
    to_hit: int | None = None
    """If it doesn't follow from its user's stats."""
    save: tuple[str, ...] = ()
    """After an attack, only a target who is hit makes it."""
    check: tuple[str, ...] = ()
    """Skills of which its user rolls the best, against the DC."""
    pool: str = ""
    """Dice for how many hit points of targets it affects, the weakest first."""
    dc: int | str = SPELL
    """A number, the user's spell DC, the ability behind 8 + its modifier + proficiency, or a
    skill in which the user rolls to set it. For a check, the GM gives any but a number."""

    # What it does
    hit: Effects = ()
    """On a target who is hit, before any save."""
    effects: Effects = ()
    """On each target that it lands on."""
    success: Effects = ()
    """On each that passes the save."""
    failure: Effects = ()
    """On its user, if the check fails."""
    user_effects: Effects = ()
    """On its user, whatever happens. With an obstacle, on allies within its `area` too."""
    after: Effects = ()
    """On a target, for a turn, when it ends."""
    adds_modifier: bool = False
    """Whether its healing has its user's spellcasting modifier added."""
    turns: int | None = None
    concentration: bool = False
    holds_on: bool = False
    """Its effects come of its user's grip on the target."""
    counts_as: str = ""
    """The move whose effects it gives, and so doesn't add to."""
    escape: Escape | None = None
    obstacle: Obstacle | None = None
    """What it leaves behind, at the move's DC."""

    @property
    def farthest(self) -> int | None:
        return self.long_range or self.reach

    @cached_property
    def has_dc(self) -> bool:
        return bool(self.save or self.check or (self.obstacle and self.obstacle.tests))

    @property
    def is_spell(self) -> bool:
        return self.level is not None

    @property
    def uses_something_up(self) -> bool:
        return self.spends or bool(self.level)

    @cached_property
    def harm(self) -> Effects:
        """All that it can do to a target."""
        return self.obstacle.fail if self.obstacle else self.hit + self.effects

    @property
    def changes_shape(self) -> bool:
        return any(each.kind in SHAPES for each in self.effects)

    @cached_property
    def teleports(self) -> int:
        """How far, at most."""
        return max([each.amount for each in self.effects if each.kind == "teleport"], default=0)

    @cached_property
    def gains_ground(self) -> bool:
        return any(
            each.kind in ("ground", "feet", "teleport") and each.helps > 0 for each in self.effects
        )

    @cached_property
    def gives_a_dash(self) -> bool:
        return any(each.kind == "bonus_dash" for each in self.effects)

    @property
    def is_a_trick(self) -> bool:
        """Whether it can sway a chase with nobody to say more, as damage and healing can't."""
        effects = (*self.harm, *self.user_effects)
        sways = any(each.kind not in _SWAY_NOTHING for each in effects)
        return sways and not (self.changes_shape or self.check or self.pool)

    @property
    def source(self) -> str:
        """What its effects are listed under."""
        return self.counts_as or self.name


class KnownMove(Record):
    """A move that is a creature's own."""

    name: str
    """In lower case."""
    uses: int | None = None
    """How many times a day, if that is known."""
    recharge: int | None = None
    """Once used, it comes back as a turn begins on a d6 of this or more."""
    by_slot: bool = False
    """Whether it takes a spell slot, as a spell that is cast at will or so many times doesn't."""
    pool: str = ""
    """A name that it shares its uses under, as a dragon's two breaths do."""
    move: Move | None = None
    """What it is. A move that the library has by that name needn't say."""
    takes: Takes | None = None
    """If it isn't what the library's move takes, as when a priest blesses as a bonus action."""
    is_copy: bool = False
    """Whether `move` is the library's, which a chase keeps so that the app can play it."""

    def sources(self, slots: tuple[int, ...]) -> dict[str, int]:
        """How many uses there are in each thing that can pay for it, the cheapest first."""
        sources = {}
        if self.recharge or self.uses is not None:
            sources[self.pool or self.name] = 1 if self.recharge else self.uses or 0
        if self.by_slot and self.move and (level := self.move.level) and slots:
            high_enough = {
                f"slot {each}": count for each, count in enumerate(slots, 1) if each >= level
            }
            sources |= high_enough or {f"slot {level}": 0}
        return sources

    def with_copy_of(self, move: Move) -> "KnownMove":
        own = replace(move, takes=self.takes) if self.takes else move
        return replace(self, name=move.name.lower(), move=own, is_copy=True)

    def without_copy(self) -> "KnownMove":
        return replace(self, move=None, is_copy=False) if self.is_copy else self
