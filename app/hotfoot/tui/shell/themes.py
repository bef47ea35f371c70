"""A theme file as a Textual theme. `widgets/roles.tcss` says where each colour is used."""

from rich.color import Color, ColorType
from textual.theme import Theme

from hotfoot.storage.themes import ThemeFile

_HUES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_TERMINAL_COLOURS = (*_HUES, *(f"bright_{hue}" for hue in _HUES))


def for_textual(theme: ThemeFile, name: str) -> Theme:
    """Make a Textual theme, with each colour as a variable of the stylesheets."""
    colours = {role: _as_css(colour) for role, colour in theme.colours().items()}
    return Theme(name, colours["accent"], foreground=colours["text"], variables=colours)


def _as_css(colour: Color) -> str:
    """Spell a colour for a stylesheet. The terminal's own sixteen stay the terminal's."""
    if colour.type is ColorType.DEFAULT:
        return "ansi_default"
    if colour.type is ColorType.STANDARD and colour.number is not None:
        return f"ansi_{_TERMINAL_COLOURS[colour.number]}"
    return colour.get_truecolor().hex
