"""Theme files, bundled and the GM's own. `widgets/roles.tcss` says where each colour is used."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from pydantic import ConfigDict
from rich.color import Color, ColorParseError, ColorType
from textual.theme import Theme

from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.storage.documents import read_toml
from hotfoot.text.wording import quoted

DEFAULT = "ember"
SIDE_COLOURS = 8
"""Further sides use these again."""

_COLOURS = ("background", "surface", "text", "muted", "line", "accent", "good", "bad", "warning")
_HUES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_TERMINAL_COLOURS = (*_HUES, *(f"bright_{hue}" for hue in _HUES))


@dataclass(frozen=True, slots=True)
class ThemeFile:
    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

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
            _as_css(colour)

    def for_textual(self, name: str) -> Theme:
        """Each colour is a variable of the stylesheets under the name that it has in the file."""
        colours = {each: _as_css(getattr(self, each)) for each in _COLOURS}
        for rank in range(SIDE_COLOURS):
            colours[f"side{rank}"] = _as_css(self.sides[rank % len(self.sides)])
        return Theme(name, colours["accent"], foreground=colours["text"], variables=colours)


def _as_css(colour: str) -> str:
    """A file spells colours as Rich does. The terminal's own sixteen stay the terminal's."""
    try:
        parsed = Color.parse(colour)
    except ColorParseError:
        raise Refusal(f'{quoted(colour)} is no colour. Write one like "#ffab5c".') from None
    if parsed.type is ColorType.DEFAULT:
        return "ansi_default"
    if parsed.type is ColorType.STANDARD and parsed.number is not None:
        return f"ansi_{_TERMINAL_COLOURS[parsed.number]}"
    return parsed.get_truecolor().hex


COLOURLESS = ThemeFile(**dict.fromkeys(_COLOURS, "default"), sides=("default",))


def paths() -> dict[str, Path]:
    return folders.toml_files(folders.bundled("themes"), folders.home() / "themes")


def read(name: str) -> ThemeFile:
    if not (path := paths().get(name)):
        raise Refusal(f"The theme {quoted(name)} is gone.")
    return read_toml(path, ThemeFile)


def fallback() -> ThemeFile:
    return read_toml(folders.bundled("themes") / f"{DEFAULT}.toml", ThemeFile)
