"""The folder of saved chases: listing, finding, adding, deleting and restoring them."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from hotfoot import limits
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import chases, files, folders, lines
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import fold
from hotfoot.text.wording import listed, quoted

SUFFIX = ".jsonl"
_TAIL = 4096
_NOW = b',"now":'


class Saved(Record):
    path: Path
    modified: float
    title: str
    rules: str = ""
    round: int = 0
    outcome: str | None = None
    fault: str | None = None
    size: int = 0
    period: str = "round"

    @property
    def standing(self) -> str:
        if self.fault:
            return "can't be read"
        if self.outcome:
            return f"{self.outcome} in {self.period} {self.round}"
        return f"{self.period} {self.round}" if self.round else "not started"


class _Now(Record):
    """What each line of a save says of where the chase stands."""

    title: str
    rules: str
    round: int
    outcome: str | None
    period: str


def folder() -> Path:
    return folders.home() / "saves"


def _current_marker() -> Path:
    return folders.home() / "current"


def saved() -> list[Saved]:
    """Every chase in the folder, the newest first."""
    found = map(summary_of, folders.files_in(folder(), SUFFIX))
    return sorted(found, key=lambda each: each.modified, reverse=True)


def of_chase_file(path: Path) -> Saved:
    """A chase file as the list of chases shows it."""
    keys = chases.glance(path)
    title = one_line(str(keys.get("title") or path.stem))[: limits.NAME_LENGTH]
    return Saved(path, 0, title, one_line(str(keys.get("rules", "")))[: limits.NAME_LENGTH])


def summary_of(path: Path) -> Saved:
    """Where a chase stands, from the two ends of its file alone."""
    name, modified = one_line(path.name), 0.0
    try:
        with files.refusing("read", path), path.open("rb") as file:
            modified = os.fstat(file.fileno()).st_mtime
            lines.read_header(file.readline(_TAIL), name)
            file.seek(max(0, (size := file.seek(0, os.SEEK_END)) - _TAIL))
            now = _last_standing(file.read()) or _last_standing(files.read_bytes(path))
        if not now:
            raise Refusal(f"{name} holds no chase that can be read.")
    except Refusal as refusal:
        return Saved(path, modified, name, fault=str(refusal))
    return Saved(
        path, modified, now.title, now.rules, now.round, now.outcome, None, size, now.period
    )


def _last_standing(data: bytes) -> _Now | None:
    """What the last sound line says. One that is torn, or only partly in `data`, is skipped."""
    for line in reversed(data.split(b"\n")):
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            now = json.loads(b'{"now":' + line.rpartition(_NOW)[2])["now"]
            outcome = now["outcome"] and one_line(now["outcome"])
            title, rules, period = now["title"], now["rules"], now.get("period", "round")
            return _Now(
                one_line(title), one_line(rules), int(now["round"]), outcome, one_line(period)
            )
    return None


def find(file_or_title: str) -> Path:
    if os.path.isfile(path := Path(file_or_title)):  # noqa: PTH113  # It never raises.
        if chases.is_one(path) and summary_of(path).fault:
            raise Refusal(f"{path.name} is a chase file, not a save. To play it: hotfoot {path}")
        return path
    key, everything = fold(file_or_title), saved()
    exact = [each for each in everything if key in (fold(each.title), fold(each.path.name))]
    found = exact or [each for each in everything if key and key in fold(each.title)]
    if not found:
        wanted = quoted(file_or_title, most=200)
        raise Refusal(f"There is no file or saved chase {wanted}. See them with: hotfoot list")
    if len(found) > 1:
        names = listed([f"{each.title} ({each.path.name})" for each in found], "or", most=5)
        raise Refusal(f"{quoted(file_or_title)} could be {names}.")
    return found[0].path


def add(title: str, data: bytes) -> Path:
    """Put a save in the folder, never in place of another."""
    with files.locked(folder() / "new", "The saves are busy. Try again.", wait=2):
        path = files.unused(folder() / f"{files.slug(title)}{SUFFIX}")
        forget_current(path)
        files.write_whole(path, data)
    return path


def delete(path: Path) -> None:
    busy = f"{path.name} is open in another Hotfoot, so it can't be deleted."
    with files.locked(path, busy), files.refusing("delete", path):
        folders.trash().mkdir(parents=True, exist_ok=True)
        files.move(path, folders.trash() / f"{time.time_ns()}-{path.name}")
    forget_current(path)


def restore() -> Path:
    """Bring back the chase that was deleted last."""
    everything = folders.trash().glob("*-*.*")
    chases_among = (each for each in everything if each.suffix == SUFFIX or chases.is_one(each))
    deleted = max((each for each in chases_among if each.name[:19].isdecimal()), default=None)
    if not deleted:
        raise Refusal("No deleted chase is left to bring back.")
    with files.refusing("restore", deleted):
        home = chases.folder() if chases.is_one(deleted) else folder()
        home.mkdir(exist_ok=True)
        files.move(deleted, path := files.unused(home / deleted.name.partition("-")[2]))
    return path


def current() -> Path | None:
    """The chase that the players are shown: the one that the GM last played or resumed."""
    if not files.stamp(_current_marker()):
        return None
    with suppress(OSError, UnicodeError):
        if (path := Path(os.fsdecode(files.read_bytes(_current_marker())))).is_file():
            return path
    return None


def make_current(path: Path) -> None:
    with suppress(Refusal):  # Only the players' view needs this, so a chase goes on without it.
        if not _is_current(path):
            files.write_whole(_current_marker(), os.fsencode(path.resolve()))


def forget_current(path: Path) -> None:
    """Stop showing a path that has no file, or the next save to take its name would be shown."""
    with suppress(Refusal):
        if _is_current(path):
            files.delete(_current_marker())


def _is_current(path: Path) -> bool:
    marker = _current_marker()
    return bool(files.stamp(marker)) and files.read_bytes(marker) == os.fsencode(path.resolve())
