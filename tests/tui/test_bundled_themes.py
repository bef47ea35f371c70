import tomllib
from colorsys import rgb_to_hsv
from itertools import combinations

import pytest
from rich.color import Color, ColorSystem

from hotfoot.storage import folders


def brightness(colour, system):
    red, green, blue = Color.parse(colour).downgrade(system).get_truecolor()
    return 0.3 * red + 0.6 * green + 0.1 * blue


def hue(colour, system):
    return 360 * rgb_to_hsv(*Color.parse(colour).downgrade(system).get_truecolor())[0]


pytestmark = [
    pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT], ids=str),
    pytest.mark.parametrize(
        "path", sorted(folders.bundled("themes").glob("*.toml")), ids=lambda p: p.stem
    ),
]


def test_good_bad_and_warning_differ_in_hue(path, system):
    theme = tomllib.loads(path.read_text("utf-8"))
    hues = [hue(theme[key], system) for key in ("good", "bad", "warning")]
    assert all(25 <= abs(one - other) <= 335 for one, other in combinations(hues, 2)), hues


def test_the_selection_stands_out_and_all_that_is_on_it_can_be_read(path, system):
    theme = tomllib.loads(path.read_text("utf-8"))
    background, surface = (brightness(theme[key], system) for key in ("background", "surface"))
    assert abs(surface - background) >= 15
    inks = [theme[key] for key in ("text", "muted", "accent", "good", "bad", "warning")]
    for ink in (*inks, *theme["sides"]):
        assert abs(brightness(ink, system) - surface) >= 60, ink
