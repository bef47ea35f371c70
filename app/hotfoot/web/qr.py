"""An address as a QR code that a phone can scan off a terminal.

In some terminals, such as macOS's, a block character is shorter than its line, which leaves a
stripe between rows. A cell's background always fills it. So the code is drawn in backgrounds as
far as it can be: wholly, with two blank cells for each square, if the window is large enough.
Otherwise two squares share a cell, and only a cell whose squares differ has a half block in it.
"""

from collections.abc import Sequence
from typing import NamedTuple

_QUIET_ZONE = 4
"""The light squares that the standard asks for on every side."""


class Cell(NamedTuple):
    text: str
    is_on_light: bool
    """Whether it is dark on a light background, and not light on a dark one."""


def qr_code(address: str, width: int, height: int) -> list[list[Cell]]:
    """The rows of the large drawing if it fits in so many cells, or else of the small one."""
    import segno

    squares = segno.make_qr(address).matrix_iter(border=_QUIET_ZONE)
    rows = [[not is_dark for is_dark in row] for row in squares]
    if len(rows) <= min(height, width // 2):
        return [[Cell("  ", is_light) for is_light in row] for row in rows]
    return _in_half_blocks(rows)


def _in_half_blocks(rows: Sequence[Sequence[bool]]) -> list[list[Cell]]:
    margin = rows[0]
    padded = [margin, *rows, margin]
    return [list(map(_cell, *padded[at : at + 3])) for at in range(0, len(rows), 2)]


def _cell(above: bool, upper: bool, lower: bool) -> Cell:
    """Draw two squares in one cell. Each argument is whether that square is light."""
    if upper == lower:
        return Cell(" ", upper)
    # A stripe has the background's colour, so at the top it merges with the square above.
    return Cell("▄" if upper == above else "▀", above)
