"""A long pursuit, in which a round stands for minutes, hours or days."""

import pytest

from hotfoot.saving.journal import as_save
from hotfoot.storage import saves
from hotfoot.text.units import FEET, METRES
from tests.cli.program import hotfoot
from tests.rule_sets import except_in
from tests.table import Chase

with_a_scale = except_in(feet="Its distances are exact.")


def pursuit(rules="steps", scale="hours"):
    return Chase(
        f"new {rules} scale={scale} scene=none seed=1 ; add quarry Ash pc ; add hunter Mage ; start"
    )


@pytest.mark.parametrize(
    ("scale", "unit", "three_steps"),
    [
        ("minutes", FEET, "900 ft"),
        ("minutes", METRES, "270 m"),
        ("hours", FEET, "9 miles"),
        ("hours", METRES, "13.5 km"),
        ("days", FEET, "72 miles"),
        ("days", METRES, "108 km"),
    ],
)
def test_30_ft_is_300_ft_or_3_miles_or_24(scale, unit, three_steps):
    for gm in (True, False):
        snapshot = pursuit(scale=scale).snapshot(gm, unit)
        assert snapshot.runners[1].standing == f"{three_steps} behind"


@with_a_scale
def test_a_round_goes_by_its_name_everywhere(rules):
    chase = pursuit(rules).do("cue round=3 note Land! ; obstacle Reef round=5")
    snapshot = chase.snapshot(gm=False)
    assert (snapshot.period, snapshot.progress[:6]) == ("Hour", "Hour 1")
    assert "Hour 1" in chase.log and chase.data["cues"][0]["when"] == "hour 3"
    path = saves.add("sea", as_save(chase.do("note Ahoy").session.history))
    assert saves.summary_of(path).standing == "hour 1"
    assert "## Hour 1" in hotfoot("recap", path).out


@with_a_scale
def test_a_move_needs_anyway_and_the_app_uses_none(rules):
    chase = pursuit(rules)
    assert "anyway" in chase.refuses("use Ash misty")
    chase.do("use Ash misty anyway ; undo")
    for _ in range(4):
        chase.do("" if chase.data["outcome"] else f"auto {chase.data['turn'][0]}")
    assert not any(" uses " in line for line in chase.log)


def test_it_is_only_wording_so_speeds_and_the_json_stay_in_feet():
    chase = pursuit().do("mount Ash Camel")
    assert chase["Mage"]["distance"] == 90 and "walk 50 ft" in chase.log[-1]


def test_a_prize_cannot_be_thrown_for_miles():
    chase = pursuit().do("add quarry Bo pc ; move Bo +1 ; prize Map Ash")
    assert "too far" in chase.refuses("pass Bo")


def test_a_next_leg_keeps_the_scale_unless_it_is_in_feet():
    assert pursuit().do("leg bands ; start").snapshot().period == "Hour"
    assert pursuit().do("leg feet ; start").snapshot().period == "Round"
    assert "scale" in Chase().refuses("new feet scale=hours")
