"""Colour themes, bundled and the GM's own, and the style that each gives to a role."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from pydantic import ConfigDict
from rich.color import Color, ColorParseError
from rich.style import Style

from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.storage.documents import read_toml
from hotfoot.text.wording import quoted

DEFAULT = "ember"
_INKS = ("text", "muted", "line", "accent", "good", "bad", "warning")
_WITHOUT_COLOUR = {
    "bold": Style(bold=True),
    "italic": Style(italic=True),
    "cursor": Style(reverse=True),
    "selected": Style(reverse=True),
    "chip": Style(underline=True),
    "chosen": Style(reverse=True, bold=True),
}


@dataclass(frozen=True, slots=True)
class Theme:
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
        for colour in (*self.sides, self.background, self.surface, *self.inks.values()):
            try:
                Color.parse(colour)
            except ColorParseError:
                raise Refusal(f'{quoted(colour)} is no colour. Write one like "#ffab5c".') from None

    @property
    def inks(self) -> dict[str, str]:
        """The colours that a role can name."""
        return {name: getattr(self, name) for name in _INKS}


def paths() -> dict[str, Path]:
    return folders.toml_files(folders.bundled("themes"), folders.home() / "themes")


def read(name: str) -> Theme:
    if not (path := paths().get(name)):
        raise Refusal(f"The theme {quoted(name)} is gone.")
    return read_toml(path, Theme)


def fallback() -> Theme:
    return read_toml(folders.bundled("themes") / f"{DEFAULT}.toml", Theme)


class Styles(dict[str, Style]):
    """From a span's role to its style. Without a theme there is no colour at all."""

    def __init__(self, theme: Theme | None) -> None:
        self.theme = theme

    def __missing__(self, role: str) -> Style:
        self[role] = _coloured(role, self.theme) if self.theme else _colourless(role)
        return self[role]


def _colourless(role: str) -> Style:
    style = Style()
    for word in role.split():
        style += _WITHOUT_COLOUR.get(word)
    return style


def _coloured(role: str, theme: Theme) -> Style:
    style = Style(color=theme.text, bgcolor=theme.background)
    for word in role.split():
        style += _meaning(word, theme, so_far=style)
    return style


def _meaning(word: str, theme: Theme, so_far: Style) -> Style | None:
    if word in _INKS:
        return Style(color=theme.inks[word])
    if word.startswith("side"):
        return Style(color=theme.sides[int(word.removeprefix("side")) % len(theme.sides)])
    if word in ("selected", "band"):
        return Style(bgcolor=theme.surface)
    if word == "chip":
        return Style(color=theme.background, bgcolor=so_far.color)
    if word == "chosen":
        return Style(color=theme.background, bgcolor=theme.text, bold=True, underline=True)
    return _WITHOUT_COLOUR.get(word)
