"""Where chase files are kept: the GM's own folder of them, and the bundled examples."""

import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from hotfoot import limits
from hotfoot.storage import files, folders

SUFFIX = ".toml"


def folder() -> Path:
    return folders.home() / "chases"


def own() -> list[Path]:
    return folders.files_in(folder(), SUFFIX)


def examples() -> list[Path]:
    """The bundled chase files, in the order of the numbers that begin their names."""
    return sorted(folders.bundled("examples").glob(f"[0-9]*{SUFFIX}"))


def is_one(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def find(word: str) -> Path | None:
    """A chase file by its path, or else by its name among the GM's own and the examples."""
    with suppress(OSError, ValueError):
        if is_one(Path(word)) and Path(word).is_file():
            return Path(word)
    names = {path.stem.partition("-")[2]: path for path in examples()}
    names |= {files.slug(path.stem): path for path in own()}
    return names.get(files.slug(word.lower().removesuffix(SUFFIX)))


def glance(path: Path, *, whole: bool = False) -> dict[str, Any]:
    """A file's keys, unchecked, to list it by. Unless `whole`, those above its first table."""
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        text = file.read(limits.CHASE_FILE_BYTES).decode("utf-8-sig", "replace")
        keys = tomllib.loads(text if whole else text.partition("\n[")[0])
        return {key.lower(): value for key, value in keys.items()}
    return {}
