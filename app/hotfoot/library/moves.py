"""Move files, bundled and the GM's own, which share one form."""

from collections.abc import Iterable
from math import inf
from pathlib import Path
from typing import Annotated, Any, Self, get_args

from msgspec.structs import replace
from pydantic import Field, PlainValidator, model_validator

from hotfoot import limits, notices
from hotfoot.dnd.abilities import ABILITIES, SIZES, SKILLS, TYPES
from hotfoot.dnd.creature import IMMUNITIES, TRAITS, Creature
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.dnd.moves import RELATIVE_SIZES, SPELL, Aim, KnownMove, Move, Takes, Targeting
from hotfoot.dnd.notation import amount_text, read_amount
from hotfoot.dnd.obstacles import Escape
from hotfoot.library.entries import (
    Effects,
    Entry,
    EscapeEntry,
    HazardEntry,
    Name,
    Number,
    Rows,
    Success,
    Tests,
    Text,
    Words,
    between,
    in_feet,
    one_of,
    some_of,
)
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.checking import as_number
from hotfoot.text.lookup import choose, fold

_BUNDLED = Path(__file__).parent / "data" / "moves"


def _dc(value: object) -> int | str:
    if str(value).strip().isdecimal():
        return as_number(str(value), "dc", *limits.DC_RANGE)
    return choose(str(value), (SPELL, *ABILITIES, *SKILLS), "kind of DC")


class MoveEntry(Entry):
    """A move as a file states it. A key that `Move` or `Targeting` has is passed on as it is."""

    name: Name
    about: Text = ""
    verb: Text = ""
    aliases: Words = ()
    is_common: bool = Field(False, alias="common")
    is_unread: bool = Field(False, alias="unread")
    edition: Annotated[str | None, one_of("edition", *EDITIONS)] = None

    takes: Annotated[Takes, one_of("action", *get_args(Takes))] = "action"
    level: Annotated[Number, between(0, 9)] | None = None
    spends: bool = False
    is_one_attack: bool | None = Field(None, alias="one_attack")
    only: Annotated[str, one_of("side", "quarry", "hunter")] = ""

    aim: Annotated[Aim | None, one_of("target", *get_args(Aim))] = Field(None, alias="for")
    reach: Annotated[int | None, in_feet("reach")] = None
    long_range: Annotated[int | None, in_feet("long_range")] = None
    targets: Annotated[Number, between(1, limits.PARTICIPANTS)] | None = None
    area: Annotated[int | None, in_feet("area")] = None
    and_user: bool = False
    not_user: bool = False
    sight: bool = False
    types: Annotated[tuple[str, ...], some_of("type", *TYPES)] = ()
    not_types: Annotated[tuple[str, ...], some_of("type", *TYPES)] = ()
    largest: Annotated[str, one_of("size", *SIZES, *RELATIVE_SIZES)] = ""
    least_int: Annotated[Number, between(0, 30)] = 0
    not_immune: Annotated[str, one_of("condition", *IMMUNITIES)] = ""
    not_traits: Annotated[tuple[str, ...], some_of("trait", *TRAITS)] = ()
    needs_eyes: bool = False
    on_ground: bool = False
    once: bool = False
    damages_anyone: bool = False

    attack: bool = False
    to_hit: Annotated[Number, between(-99, 99)] | None = None
    save: Tests = ()
    check: Tests = ()
    pool: Annotated[str, PlainValidator(lambda dice: amount_text(read_amount(str(dice))))] = ""
    dc: Annotated[int | str, PlainValidator(_dc)] = SPELL

    hit: Effects = ()
    effects: Effects = ()
    success: Success = ()
    failure: Effects = ()
    user_effects: Effects = ()
    after: Effects = ()
    adds_modifier: bool = False
    turns: Annotated[Number, between(1, 1_000_000)] | None = None
    concentration: bool = False
    holds_on: bool = False
    counts_as: Name = ""
    repeat: bool = False
    escape: EscapeEntry | None = None
    obstacle: HazardEntry | None = None

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if not (
            self.effects or self.user_effects or self.attack or self.obstacle or self.is_unread
        ):
            raise Refusal("A move needs effects, an attack or an obstacle.")
        if sum(map(bool, (self.save or self.attack, self.check, self.pool, self.obstacle))) > 1:
            raise Refusal(
                "A move has only one of a save or attack, a check, a pool and an obstacle."
            )
        if self.obstacle and self.effects:
            raise Refusal("Say what an obstacle does under its own fail, not under effects.")
        if self.repeat and not self.save:
            raise Refusal("Only a save can repeat.")
        if self.hit and not self.attack:
            raise Refusal("Only an attack can hit.")
        if self.long_range and not (self.attack and self.long_range > (self.reach or inf)):
            raise Refusal("A long_range is for an attack, and is further than its reach.")
        return self

    def move(self) -> Move:
        zone, is_hostile = self.obstacle, self.save or self.attack or self.pool or self.obstacle
        is_a_weapon = self.attack and self.level is None and self.dc != SPELL
        repeated = Escape(self.save) if self.repeat else None
        worked_out: dict[str, Any] = {
            "is_one_attack": is_a_weapon if self.is_one_attack is None else self.is_one_attack,
            "aim": self.aim or ("opponent" if is_hostile else "ally" if self.reach else "self"),
            "targets": self.targets or (limits.PARTICIPANTS if zone or self.area else 1),
            "targeting": Targeting(**self._fields_of(Targeting)),
            "escape": self.escape.escape() if self.escape else repeated,
            "obstacle": zone.obstacle() if zone else None,
        }
        return Move(**self._fields_of(Move) | worked_out)

    def _fields_of(self, record: type[Record]) -> dict[str, Any]:
        return {name: value for name, value in self if name in record.__struct_fields__}


class _MoveFile(Entry):
    moves: Rows[MoveEntry] = ()
    move: Rows[MoveEntry] = ()
    """A file may say `[[move]]` too."""


def own_folder() -> Path:
    return folders.home() / "moves"


def paths() -> list[Path]:
    return [*folders.files_in(_BUNDLED, ".toml"), *folders.files_in(own_folder(), ".toml")]


def by_name(edition: str, *, only_bundled: bool = False) -> dict[str, Move]:
    """Every move, with the GM's own in place of bundled ones. A faulty file is passed over."""
    found: dict[str, Move] = {}
    for path in folders.files_in(_BUNDLED, ".toml") if only_bundled else paths():
        try:
            entries = read(path)
        except Refusal as refusal:
            notices.post(str(refusal))
        else:
            found |= {fold(move.name): move for of, move in entries if of in (None, edition)}
    return {move.name: move for move in found.values()}


@files.until_changed
def read(path: Path) -> list[tuple[str | None, Move]]:
    """A file's moves, each with the edition that it is for, if it is for only one."""
    file = read_toml(path, lambda written: checked(written, _MoveFile))
    return [(entry.edition, entry.move()) for entry in (*file.moves, *file.move)]


class MoveNames:
    """Finds the moves that a creature only names."""

    def __init__(self, editions: Iterable[str]) -> None:
        moves = [move for edition in editions for move in by_name(edition).values()]
        self._names = {fold(alias): move.name.lower() for move in moves for alias in move.aliases}
        self._names |= {fold(move.name): move.name.lower() for move in moves}

    def of(self, own: KnownMove) -> str | None:
        """Find a move's name, allowing for an alias, or for its maker's name in front."""
        key = fold(own.name)
        known = self._names.get(key) or self._names.get(key.partition("'s ")[2])
        return own.name if own.move else known

    def keep_known(self, creature: Creature) -> Creature:
        kept: dict[str, KnownMove] = {}
        for own in creature.moves:
            if name := self.of(own):
                kept.setdefault(name, replace(own, name=name))
        return replace(creature, moves=tuple(kept.values())[: limits.OWN_MOVES])
