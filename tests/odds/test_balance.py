from itertools import islice

import pytest

from hotfoot.odds import balance
from hotfoot.odds.forecast import Forecast, playouts
from tests.table import Chase

LOPSIDED = {
    "four hunt one": """
        add hunter Hero x4 pc athletics=+3 con_save=+2 ; add quarry Thief acrobatics=+4 str=12
    """,
    "four flee three": "add quarry Hero x4 pc athletics=+3 con_save=+2 ; add hunter Guard x3",
}


@pytest.mark.parametrize(
    ("rules", "roster", "lean"),
    [
        ("steps", "four hunt one", 0.2),
        ("steps", "four flee three", 0.2),
        ("bands", "four hunt one", 0.2),
        # No gap or limit lets these guards catch all four: the fairest is usually split.
        ("bands", "four flee three", 0.35),
    ],
)
def test_it_finds_an_even_chase_of_three_to_six_rounds(rules, roster, lean):
    chase = Chase(f"new {rules} ; {LOPSIDED[roster]}")
    before = chase.session.state.copy()
    *working, settings = balance.search(chase.session.state)
    assert (set(working), chase.session.state) == ({None}, before)

    chase.do("set " + " ".join(f"{key}={value}" for key, value in settings.items()))
    forecast = Forecast()
    for result in islice(playouts(chase.session.state, "best", seed="afresh"), 400):
        forecast.add(result)
    assert forecast.share("escaped") == pytest.approx(forecast.share("caught"), abs=lean)
    assert 2.8 <= forecast.rounds <= 6.2
