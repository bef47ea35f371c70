"""A progress clock as a round face, in Braille dots."""

from functools import lru_cache
from math import atan2, hypot, sin, tau

_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_MOST_NOTCHES = 12


@lru_cache(maxsize=256)
def dial(filled: int, size: int, rows: int) -> list[str]:
    """Draw a clock's face. It has twice as many columns as rows, so as to look round."""
    radius = 2 * rows

    def has_dot(x: float, y: float) -> bool:
        distance, turn = hypot(x, y), atan2(x, -y) % tau / tau * size
        if distance > radius - 1.1:
            return distance <= radius
        from_boundary = abs(distance * sin((turn - round(turn)) * tau / size))
        notch = size <= _MOST_NOTCHES and distance > radius - 2.8 and from_boundary <= 0.55
        return turn < filled or notch

    def cell(row: int, column: int) -> str:
        dots = (
            dot
            for down, pair in enumerate(_DOTS)
            for across, dot in enumerate(pair)
            if has_dot(2 * column + across + 0.5 - radius, 4 * row + down + 0.5 - radius)
        )
        return chr(0x2800 + sum(dots))

    return ["".join(cell(row, column) for column in range(2 * rows)) for row in range(rows)]
