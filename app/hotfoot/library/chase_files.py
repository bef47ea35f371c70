"""The form of a chase file. It holds a preset's keys and a scene's, and a cast, cues and legs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Self, get_args

from msgspec.structs import replace
from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator, model_validator

from hotfoot import limits
from hotfoot.chase.model.scene import Scene
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.moves import KnownMove, Move, Takes
from hotfoot.dnd.stats import STATS, SWITCHES, read_stat, restat
from hotfoot.library import moves, scenes
from hotfoot.library.catalogue import Catalogue
from hotfoot.library.entries import Entry, Name, Number, RouteEntry, Rows, Text, between, one_of
from hotfoot.library.moves import MoveEntry
from hotfoot.library.presets import NAME_THE_RULES
from hotfoot.library.scenes import SceneEntry
from hotfoot.library.store import Library
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.storage import files, folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.lookup import did_you_mean, fold, look_up
from hotfoot.text.wording import quoted

Keys = dict[str, Any]


def _as_typed(value: object) -> list[str]:
    """A value in the words that a command would have for it."""
    values = value if isinstance(value, list) else [value]
    if not values or not all(isinstance(each, str | int) for each in values):
        raise Refusal("This takes text, a whole number, true or false, or a list of such.")
    return [("yes" if each else "no") if isinstance(each, bool) else str(each) for each in values]


def _up_to(most: int) -> Any:
    """A list with a limit, for which a lone entry will do."""
    return BeforeValidator(lambda value: _listed(value, most))


def _listed(value: object, most: int) -> list[object]:
    if len(values := value if isinstance(value, list) else [value]) > most:
        raise Refusal(f"This takes a list of {most:,} at most.")
    return values


Typed = Annotated[Sequence[str], PlainValidator(_as_typed)]
Options = dict[str, Typed]
"""An entry whose keys are those of a command, such as `add`, which reads and checks them."""
Commands = Annotated[tuple[Text, ...], _up_to(limits.TABLE_ROWS)]


class _KnownMoveEntry(Entry):
    name: Name
    uses: Annotated[Number, between(0, limits.USES)] | None = None
    recharge: Annotated[Number, between(2, 6)] | None = None
    by_slot: bool = False
    pool: Name = ""
    takes: Annotated[Takes | None, one_of("action", *get_args(Takes))] = None
    move: MoveEntry | None = None

    def known_move(self) -> KnownMove:
        limit, whole = (
            (self.uses, self.recharge, self.by_slot),
            self.move.move() if self.move else None,
        )
        return KnownMove(self.name.lower(), *limit, self.pool, whole, self.takes)


class CreatureEntry(Entry):
    """A stat block that the file brings along. Any other key is a stat, as `add` takes it."""

    model_config = ConfigDict(extra="allow")
    name: Name
    slots: Annotated[tuple[Annotated[Number, between(0, limits.USES)], ...], _up_to(9)] = ()
    own_moves: Annotated[tuple[_KnownMoveEntry, ...], _up_to(limits.OWN_MOVES)] = ()

    @model_validator(mode="after")
    def _check_stats(self) -> Self:
        self.creature()
        return self

    def creature(self) -> Creature:
        stats: Keys = {}
        for key, value in (self.model_extra or {}).items():
            if key not in (*STATS, *SWITCHES):
                raise Refusal(f"There is no stat {quoted(key)}.{did_you_mean(key, STATS)}")
            text = ",".join(_as_typed(value))
            stats[key] = checked(value, bool, key) if key in SWITCHES else read_stat(key, text)
        sheet = restat(Creature(self.name, slots=self.slots), stats)
        return replace(sheet, moves=(*sheet.moves, *(each.known_move() for each in self.own_moves)))


class _NamedScene(SceneEntry):
    name: Name


class StopEntry(RouteEntry):
    only: Typed = ()
    """Whom it hits, by name."""


class CueEntry(Entry):
    round: Typed = ()
    clock: Typed = ()
    do: Commands


class ChaseEntry(SceneEntry):
    """A chase, or what changes in one of its legs. Any other key is a setting, as in a preset."""

    model_config = ConfigDict(extra="allow")
    about: Text = ""
    rules: Annotated[str, one_of("rule set", *RULE_SETS)] = ""
    scene_name: Name = Field("", alias="scene")
    settings: Keys = Field(default_factory=dict)
    """For a setting whose name is also that of a list, as `route` is."""
    swap: bool = False
    players: Name = ""
    without: Typed = ()
    """Those of the leg before who take no part in this one."""
    sides: Annotated[tuple[Options, ...], _up_to(limits.SIDES)] = ()
    goals: Options = Field(default_factory=dict)
    cast: Annotated[tuple[Options, ...], _up_to(limits.PARTICIPANTS)] = ()
    clocks: Annotated[tuple[Options, ...], _up_to(limits.CLOCKS)] = ()
    before: Commands = ()
    prize: Options = Field(default_factory=dict)
    route: Rows[StopEntry] = ()
    cues: Annotated[tuple[CueEntry, ...], _up_to(limits.CUES)] = ()
    notes: Annotated[tuple[Options, ...], _up_to(limits.TABLE_ROWS)] = ()
    legs: Annotated[tuple[Keys, ...], _up_to(limits.LEGS)] = ()

    creatures: Annotated[tuple[CreatureEntry, ...], _up_to(limits.TABLE_ROWS)] = ()
    moves: Rows[MoveEntry] = ()
    scenes: Annotated[tuple[_NamedScene, ...], _up_to(limits.CUES)] = ()

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, written: Keys) -> Keys:
        """Take the short forms: a setting that is named like a list, and words for a table."""
        keys = dict(written)
        for name in ("route", "clocks", "complications"):
            if isinstance(keys.get(name), str | int) and isinstance(keys.get("settings", {}), dict):
                keys["settings"] = keys.get("settings", {}) | {name: keys.pop(name)}
        if isinstance(keys.get("prize"), str):
            keys["prize"] = {"name": keys["prize"]}
        notes = _listed(keys.get("notes", []), limits.TABLE_ROWS)
        return keys | {
            "notes": [
                {"text": each, "pinned": True} if isinstance(each, str) else each for each in notes
            ]
        }

    def stated_settings(self) -> Keys:
        rounds = {"rounds": self.rounds} if "rounds" in self.model_fields_set else {}
        return rounds | (self.model_extra or {}) | self.settings

    def in_scene(self, scene: Scene | None) -> Scene | None:
        """A scene with any tables that the entry has of its own in place of the scene's."""
        stated = self.model_fields_set & {"incidents", "complications", "sky", "water"}
        if not stated:
            return scene
        own = self.scene(files.slug(self.title))
        changes = {name: getattr(own, name) for name in stated}
        return replace(
            scene or Scene("", own.title), name=own.name, route=(), bundled=False, **changes
        )


class FileCatalogue(Catalogue):
    """Finds only what is bundled and what a chase file brings, and never the GM's library."""

    def __init__(self, entry: ChaseEntry) -> None:
        super().__init__()
        self._entry = entry
        self._library = Library([each.creature() for each in entry.creatures])

    @property
    def library(self) -> Library:
        return self._library

    def moves(self, edition: str) -> dict[str, Move]:
        own = (each.move() for each in self._entry.moves if each.edition in (None, edition))
        everything = (*moves.by_name(edition, only_bundled=True).values(), *own)
        return {each.name: each for each in {fold(each.name): each for each in everything}.values()}

    def scene(self, word: str) -> Scene | None:
        own = {each.name.lower(): each for each in self._entry.scenes}
        known = {**folders.toml_files(scenes.BUNDLED), scenes.NONE: None, **own}
        found: Path | _NamedScene | None = look_up(word, known, "scene")
        if isinstance(found, Path):
            return scenes.read(found)
        return found.scene(found.name.lower()) if found else None


@files.until_changed
def read(path: Path) -> Keys:
    if len(files.read_bytes(path)) > limits.CHASE_FILE_BYTES:
        raise Refusal(f"{path.name} is over the limit of 1 MB for a chase file.")
    return read_toml(path, with_whole_legs)


def with_whole_legs(keys: Keys) -> Keys:
    """Check a file's keys, and copy what it brings into each leg so that a leg stands alone."""

    def whole(leg: Keys) -> Keys:
        brought = (name for name in ("creatures", "moves", "scenes") if name in keys)
        lists = {name: (keys[name], leg.get(name, [])) for name in brought}
        return leg | {
            name: [each for part in parts for each in _listed(part, limits.TABLE_ROWS)]
            for name, parts in lists.items()
        }

    if not (entry := checked(keys, ChaseEntry)).rules:
        raise Refusal(NAME_THE_RULES)
    return keys | {"rules": entry.rules, "legs": [whole(leg) for leg in entry.legs]}
