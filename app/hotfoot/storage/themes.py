"""Theme files, bundled and the GM's own."""

from pathlib import Path

import msgspec
from rich.color import Color, ColorParseError

from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.wording import quoted

DEFAULT = "ember"
SIDE_COLOURS = 8
"""How many colours there are for sides. Further sides use them again."""

_COLOURS = ("background", "surface", "text", "muted", "line", "accent", "good", "bad", "warning")


class ThemeFile(Record):
    background: str
    surface: str
    text: str
    muted: str
    line: str
    accent: str
    good: str
    bad: str
    warning: str
    sides: tuple[str, ...]
    title: str = ""

    def __post_init__(self) -> None:
        if not self.sides:
            raise Refusal("sides needs at least one colour.")
        for colour in (*self.sides, *(getattr(self, name) for name in _COLOURS)):
            _parse(colour)

    def colours(self) -> dict[str, Color]:
        """Its colours, by the names that they have in the file, and "side0" onwards."""
        named = {name: getattr(self, name) for name in _COLOURS}
        sides = {f"side{rank}": self.sides[rank % len(self.sides)] for rank in range(SIDE_COLOURS)}
        return {name: _parse(colour) for name, colour in (named | sides).items()}


def _parse(colour: str) -> Color:
    """Read a colour, spelt in any way that Rich knows."""
    try:
        return Color.parse(colour)
    except ColorParseError:
        raise Refusal(f'{quoted(colour)} is no colour. Write one like "#ffab5c".') from None


COLOURLESS = ThemeFile(**dict.fromkeys(_COLOURS, "default"), sides=("default",))


def paths() -> dict[str, Path]:
    return folders.toml_files(folders.bundled("themes"), folders.home() / "themes")


def read(name: str) -> ThemeFile:
    if not (path := paths().get(name)):
        raise Refusal(f"The theme {quoted(name)} is gone.")
    return _read(path)


def fallback() -> ThemeFile:
    return _read(folders.bundled("themes") / f"{DEFAULT}.toml")


def _read(path: Path) -> ThemeFile:
    convert = msgspec.convert if folders.is_bundled(path) else checked
    return read_toml(path, lambda written: convert(written, ThemeFile))
