"""Move files, bundled and the GM's own, which share one form."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from hotfoot import limits, notices
from hotfoot.chase.model.moves import SPELL, Escape, Move
from hotfoot.chase.model.scene import Obstacle
from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.library.entries import Dc, Effects, Flag, Rows, Tests, Text, Turns, in_feet, one_of
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import Entry, read_toml
from hotfoot.text.checking import as_name, as_number
from hotfoot.text.lookup import choose, fold

_BUNDLED = Path(__file__).parent / "data" / "moves"


_AS_WRITTEN = (
    *("name", "about", "verb", "takes", "reach", "and_user", "not_user", "holds_on"),
    *("effects", "success", "turns", "concentration", "save", "attack", "dc"),
)
"""The fields that a move has just as its entry does."""


def _dc(value: object) -> int | str:
    if str(value).strip().isdecimal():
        return as_number(str(value), "dc", *limits.DC_RANGE)
    return choose(str(value), (SPELL, *ABILITIES, *SKILLS), "kind of DC")


class _Zone(Entry):
    text: Text
    test: Tests = ()
    fail: Effects = ()
    success: Effects = ()
    turns: Turns | None = None
    air: Flag = False

    def obstacle(self) -> Obstacle:
        fields = asdict(self)
        return Obstacle(tests=fields.pop("test"), **fields)


class _Escape(Entry):
    test: Tests
    dc: Dc | None = None


class _MoveEntry(Entry, rename={"aim": "for"}):
    name: Annotated[str, as_name]
    about: Text = ""
    verb: Text = ""
    edition: Annotated[Any, one_of("edition", *EDITIONS)] = None
    takes: Annotated[Any, one_of("action", "action", "bonus", "free")] = "action"
    aim: Annotated[Any, one_of("target", "self", "ally", "opponent")] = None
    reach: Annotated[Any, in_feet("reach")] = None
    targets: Annotated[int, Meta(ge=1, le=limits.PARTICIPANTS)] | None = None
    and_user: Flag = False
    not_user: Flag = False
    holds_on: Flag = False
    effects: Effects = ()
    success: Effects = ()
    turns: Turns | None = None
    concentration: Flag = False
    save: Tests = ()
    attack: Flag = False
    dc: Annotated[Any, _dc] = SPELL
    repeat: Flag = False
    escape: _Escape | None = None
    obstacle: _Zone | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.effects or self.attack or self.obstacle):
            raise Refusal("A move needs effects, an attack or an obstacle.")
        if sum(map(bool, (self.save, self.attack, self.obstacle))) > 1:
            raise Refusal("A move has a save, an attack or an obstacle, but only one of them.")
        if self.obstacle and self.effects:
            raise Refusal("Say what an obstacle does under its own fail, not under effects.")
        if self.repeat and not self.save:
            raise Refusal("Only a save can repeat.")

    def move(self) -> Move:
        zone, is_hostile = self.obstacle, self.save or self.attack or self.obstacle
        escape = Escape(self.escape.test, self.escape.dc) if self.escape else None
        return Move(
            **{name: getattr(self, name) for name in _AS_WRITTEN},
            aim=self.aim or ("opponent" if is_hostile else "ally" if self.reach else "self"),
            targets=self.targets or (limits.PARTICIPANTS if zone else 1),
            escape=Escape(self.save) if self.repeat else escape,
            obstacle=zone.obstacle() if zone else None,
        )


class _MoveFile(Entry):
    moves: Rows[_MoveEntry] = ()
    move: Rows[_MoveEntry] = ()
    """Another spelling."""


def own_folder() -> Path:
    return folders.home() / "moves"


def paths() -> list[Path]:
    return [*folders.files_in(_BUNDLED, ".toml"), *folders.files_in(own_folder(), ".toml")]


def by_name(edition: str) -> dict[str, Move]:
    """The GM's own take the place of their namesakes. A faulty file is named, and passed over."""
    found: dict[str, Move] = {}
    for path in paths():
        try:
            entries = read(path)
        except Refusal as refusal:
            notices.post(str(refusal))
        else:
            found |= {fold(move.name): move for of, move in entries if of in (None, edition)}
    return {move.name: move for move in found.values()}


@files.until_changed
def read(path: Path) -> list[tuple[str | None, Move]]:
    """Each move with its edition."""
    file = read_toml(path, _MoveFile)
    return [(entry.edition, entry.move()) for entry in (*file.moves, *file.move)]
