from itertools import pairwise

import pytest
import segno

from hotfoot.web.qr import qr_code

LONGEST = f"http://192.168.100.100:65535/{'aZ' * 11}/"
LIGHT = [[not square for square in row] for row in segno.make_qr(LONGEST).matrix]


def halves(cell):
    """Whether the cell's upper half is light, and whether its lower half is."""
    return [cell.is_on_light != (cell.text == block) for block in "▀▄"]


def squares_of(rows):
    if rows[0][0].text == "  ":
        return [[cell.is_on_light for cell in row] for row in rows]
    return [[halves(cell)[half] for cell in row] for row in rows for half in (0, 1)]


@pytest.mark.parametrize(("room", "lines"), [((80, 21), 19), ((73, 60), 19), ((74, 37), 37)])
def test_the_code_fits_its_room_and_has_four_light_squares_on_every_side(room, lines):
    rows = qr_code(LONGEST, *room)
    margin = [[True] * 37] * 4
    assert len(rows) == lines
    assert squares_of(rows)[:37] == [
        *margin,
        *([True] * 4 + r + [True] * 4 for r in LIGHT),
        *margin,
    ]


def test_with_room_the_code_has_no_character_that_could_fall_short_of_its_line():
    assert {cell.text for row in qr_code(LONGEST, 74, 37) for cell in row} == {"  "}


def test_where_half_blocks_fall_short_of_the_top_of_their_line_no_stripe_appears():
    rows = qr_code(LONGEST, 80, 21)
    for row_above, row in pairwise(rows):
        for above, cell in zip(row_above, row, strict=True):
            gap = cell.is_on_light
            assert gap in (halves(above)[1], halves(cell)[0])
