"""Where things are kept: the platform's user folder, or HOTFOOT_HOME."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def home() -> Path:
    if chosen := os.environ.get("HOTFOOT_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("hotfoot", appauthor=False)


def trash() -> Path:
    return home() / "trash"


def bundled(name: str) -> Path:
    """A folder that is inside the package in a wheel, and at the top of a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent.parent / name


def files_in(folder: Path, suffix: str) -> list[Path]:
    """A folder's files of one kind, without the dot-files that macOS and editors leave."""
    paths = sorted(folder.glob("[!.]*"))
    return [path for path in paths if path.suffix.lower() == suffix]


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(_PACKAGE) or path.parent in map(bundled, ("themes", "examples"))


def toml_files(*folders: Path) -> dict[str, Path]:
    """The TOML files by name, with a later folder's in place of an earlier one's."""
    return {path.stem.lower(): path for folder in folders for path in files_in(folder, ".toml")}
