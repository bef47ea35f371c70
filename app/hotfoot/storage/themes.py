"""Theme files, bundled and the GM's own."""

from pathlib import Path

from rich.color import Color, ColorParseError

from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.storage.documents import Entry, read_toml
from hotfoot.text.wording import quoted

DEFAULT = "ember"
SIDE_COLOURS = 8
"""Further sides use these again."""

_COLOURS = ("background", "surface", "text", "muted", "line", "accent", "good", "bad", "warning")


class ThemeFile(Entry):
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
        """By the names that they have in the file, and "side0" onwards."""
        named = {name: getattr(self, name) for name in _COLOURS}
        sides = {f"side{rank}": self.sides[rank % len(self.sides)] for rank in range(SIDE_COLOURS)}
        return {name: _parse(colour) for name, colour in (named | sides).items()}


def _parse(colour: str) -> Color:
    """A file spells colours as Rich does."""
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
    return read_toml(path, ThemeFile)


def fallback() -> ThemeFile:
    return read_toml(folders.bundled("themes") / f"{DEFAULT}.toml", ThemeFile)
