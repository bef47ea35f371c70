"""Whatever has left the library. One change leaves one JSON file here, and any files beside it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec

from hotfoot import notices
from hotfoot.library.holdings import Holding
from hotfoot.storage import files, folders
from hotfoot.text.cleaning import one_line
from hotfoot.text.wording import roll_call

Reason = Literal["deleted", "replaced", "undone"]


@dataclass(frozen=True, slots=True)
class Discarded:
    moment: int
    """When it was discarded, in nanoseconds. It also names the file."""
    reason: Reason
    holdings: tuple[Holding, ...]

    @property
    def title(self) -> str:
        """The names of what was discarded. A party's members aren't named apart from it."""
        parties = {each.party for each in self.holdings if each.is_party}
        named = (each for each in self.holdings if each.is_party or each.party not in parties)
        return one_line(roll_call([each.name for each in named], most=3))


def put(holdings: Sequence[Holding], reason: Reason) -> Discarded:
    moment = time.time_ns()
    while files.stamp(_path(moment)):
        moment += 1
    for each in holdings:
        if each.file:
            files.write_whole(_copy_path(moment, each), each.content)
    listed = Discarded(moment, reason, tuple(replace(each, content=b"") for each in holdings))
    files.write_whole(_path(moment), msgspec.json.encode(listed))
    return replace(listed, holdings=tuple(holdings))


def contents() -> list[Discarded]:
    """All that is in the trash, the latest first."""
    found = []
    for path in folders.files_in(_folder(), ".json"):
        try:
            found.append(_read(path))
        except (ValueError, RecursionError):
            notices.post(f"{path} is damaged, so what was in it can't be brought back.")
    return sorted(found, key=lambda each: each.moment, reverse=True)


def _read(path: Path) -> Discarded:
    def filled(holding: Holding) -> Holding:
        if not holding.file:
            return holding
        return replace(holding, content=files.read_bytes(_copy_path(listed.moment, holding)))

    with files.refusing("read", path):
        data = path.read_bytes().replace(b'"scene":', b'"file":')  # The key's name in 0.2.0.
    listed = msgspec.json.decode(data, type=Discarded)
    return replace(listed, holdings=tuple(map(filled, listed.holdings)))


def forget(discarded: Discarded) -> None:
    """Delete it from the trash, once all of it is back in the library."""
    copies = [_copy_path(discarded.moment, each) for each in discarded.holdings if each.file]
    for path in (_path(discarded.moment), *copies):
        files.delete(path)


def _folder() -> Path:
    return folders.trash() / "library"


def _path(moment: int) -> Path:
    return _folder() / f"{moment}.json"


def _copy_path(moment: int, holding: Holding) -> Path:
    return _folder() / f"{moment}-{Path(holding.file).name}"
