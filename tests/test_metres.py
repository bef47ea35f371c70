"""Distances typed in metres, and the preference that shows them so."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hotfoot.rules import RULE_SETS
from hotfoot.storage.preferences import Preferences
from hotfoot.text import units
from hotfoot.tui.shell.app import players_app
from tests.cli.program import hotfoot, run, save
from tests.table import Chase
from tests.tui.seat import STEPS, saved, sitting

CAST = "scene=none seed=1 ; add quarry Ash pc ; add hunter Guard ; start"
OWN_WORDS = (
    f'new steps "The 40 ft wall" {CAST} ; note "A 10 ft pit" ; condition Ash "20 ft chain"'
    ' ; side quarry goal="Run 90\u200b ft" ; effect Ash speed+10 ; mount Guard "Riding Horse"'
)


@pytest.mark.parametrize(
    ("typed", "feet"),
    [
        *(("9m", 30), ("1.5m", 5), ("7,5m", 25), ("10M", 33), ('"12 metres"', 40)),
        *(("35ft", 35), ('"35 ft."', 35), ("35", 35)),
    ],
)
def test_a_metre_and_a_half_is_five_feet(typed, feet):
    assert Chase(f"new steps ; add quarry Ash speed={typed}")["Ash"]["speed"] == feet


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("fly:18m", "fly:60"), ("speed+3m", "speed+10"), ("speed-1.5m", "speed-5")],
)
def test_an_effect_takes_metres(typed, meant):
    chase = Chase(f"new steps {CAST} ; effect Ash {typed}")
    assert [each["effect"] for each in chase["Ash"]["effects"]] == [meant]


def test_ground_can_be_given_in_metres():
    assert Chase(f"new steps {CAST} ; effect Ash feet+18m")["Ash"]["position"] == 3 + 2


def test_the_places_and_distances_of_feet_take_metres():
    chase = Chase(
        "new feet lead=27m sight=36m finish=150m ; add quarry Ash ; add hunter Rex at=-3m"
    )
    assert (chase["Ash"]["position"], chase["Rex"]["position"]) == (90, -10)
    assert {"sight": 120, "finish": 500}.items() <= chase.data["settings"].items()


def test_a_move_of_ones_own_can_reach_in_metres(home):
    (home / "moves").mkdir(parents=True)
    lasso = '[[moves]]\nname = "lasso"\nfor = "opponent"\nreach = "18m"\neffects = "prone"'
    (home / "moves" / "own.toml").write_text(lasso)
    assert "lasso reaches 60 ft" in Chase(f"new steps {CAST}").refuses("use Ash lasso on=Guard")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("set lead=18m", "whole number"),
        ("edit Ash athletics=3m", "whole number"),
        ("effect Ash dc+3m", "whole number"),
        ("set par=1m", "par takes 1.5 to 300 m"),
        ("edit Ash speed=9km", "Metres are written like 7.5m"),
    ],
)
def test_metres_are_refused_where_they_make_no_sense(line, cause):
    assert cause in Chase(f"new steps {CAST}").refuses(line)


@given(st.integers(0, 9999))
def test_a_distance_typed_as_it_is_shown_is_the_same_distance(feet):
    assert units.as_feet(units.METRES.length(feet), "It", 0, 9999) == feet


def test_a_chase_played_in_feet_is_told_in_metres_but_for_the_users_own_words():
    path = save(OWN_WORDS)
    Preferences(metres=True).save()
    for told in (hotfoot("show", path).out, hotfoot("recap", path, "--gm").out, run(OWN_WORDS).out):
        assert "gains 3 m of speed" in told
        assert "walk 18 m" in told
        assert "A 10 ft pit" in told
        assert "20 ft chain" in told
    assert "The 40 ft wall" in hotfoot("show", path).out
    assert "Run 90 ft" in hotfoot("show", path).out


def test_words_that_look_like_a_distances_blank_stay_as_typed():
    Preferences(metres=True).save()
    script = (
        'new feet lead=60 ; add quarry "{30 ft}" pc ; add hunter Rex ; add quarry Cart speed=50'
        ' ; start ; condition Rex "{40 ft}" ; mount "{30 ft}" Cart ; use Rex grapple on="{30 ft}"'
    )
    played = run(script)
    assert "{30 ft} rides Cart.  15 m · {30 ft} drives" in played.out
    assert "{30 ft} is 18 m away, and grapple reaches 1.5 m." in played.err
    assert "back {40 ft}" in hotfoot("show", save(script.rpartition(" ; ")[0])).out


def test_neither_json_nor_a_bare_number_in_a_script_changes_with_the_preference():
    script = f"{OWN_WORDS} ; edit Ash speed=25 ; use Ash grapple on=Guard"
    in_feet = run(script, "--trace").out
    Preferences(metres=True).save()
    assert run(script, "--trace").out == in_feet


def test_a_chase_played_in_metres_is_told_in_feet_again():
    Preferences(metres=True).save()
    path = save(OWN_WORDS)
    Preferences(metres=False).save()
    assert "gains 10 ft of speed" in hotfoot("recap", path).out


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("keys", ["", "?", "S", "g", "a", "Hn", "Hlj", "Hnaguard", "m"])
async def test_one_key_leaves_no_feet_on_any_screen(rules, keys):
    script = f"new {rules} {CAST} ; party save Us ; effect Ash speed+10,fly:60,feet+30"
    async with sitting(script, size=(140, 70)) as gm:
        await gm.type(f"<ctrl+t>{keys}")
        assert not re.search(r"\d ft\b", gm.screen)
    assert Preferences.load().metres


async def test_the_key_changes_what_is_on_the_screen_and_changes_it_back():
    async with sitting(STEPS) as gm:
        await gm.type("?<ctrl+t>")
        assert gm.says("each full 1.5 m of speed above or below 9 m")
        await gm.type("<escape>")
        assert "a step is 9 m" in gm.screen
        await gm.type("<ctrl+t>")
        assert "a step is 30 ft" in gm.screen


async def test_the_players_view_follows_the_gms_choice():
    async with sitting(app=players_app(saved(OWN_WORDS))) as players:
        assert "gains 10 ft of speed" in players.screen
        Preferences(metres=True).save()
        await players.until("gains 3 m of speed")


@pytest.mark.parametrize(
    ("unit", "typed", "speed"), [("", "12m", 40), ("<ctrl+t>", "12", 40), ("<ctrl+t>", "35ft", 35)]
)
async def test_a_stat_prompt_takes_the_unit_that_it_shows(unit, typed, speed):
    async with sitting() as gm:
        await gm.type(f"{unit}npWren⏎aguard⏎kkk⏎⏎{typed}⏎s")
        assert gm["Wren"]["speed"] == speed


def test_whole_and_half_metres_read_back_as_typed():
    for metres in (f"{halves / 2:g}" for halves in range(2000)):
        kept = units.as_feet(f"{metres}m", "lead", 0, 9999)
        assert units.METRES.length(kept) == f"{metres} m"
