from itertools import islice

import pytest

from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from tests.table import Chase

AVERAGE = "athletics=+2 acrobatics=+2 con_save=+2 stealth=+2"


def results(rules, stats):
    chase = Chase(f"new {rules} scene=none rounds=6 ; add quarry Ash {stats} ; add hunter Guard")
    return list(islice(playouts(chase.session.state, "best"), 60))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_player_without_stats_is_forecast_at_plus_two_and_keeps_a_stated_speed(rules):
    assert results(rules, "pc speed=35") == results(rules, f"pc speed=35 {AVERAGE}")
    assert results(rules, "pc speed=35") != results(rules, "pc speed=35 athletics=+0")


def test_a_non_player_without_stats_is_forecast_at_plus_nothing():
    assert results("steps", "") == results("steps", "athletics=+0")
