"""Each house rule at its boundary: in play, in the exact odds, in the help and in the forecast."""

from itertools import islice

import pytest

from hotfoot.odds.forecast import Forecast, playouts
from hotfoot.rules import RULE_SETS
from hotfoot.rules.bands import odds as bands_odds
from hotfoot.rules.steps import odds as steps_odds
from hotfoot.text.units import FEET
from tests.table import Chase

PLAIN = "athletics=0 acrobatics=0"


def chase_of(rules, settings, ash="", rex=""):
    """Ash, a player, flees from Rex. Both roll a bare d20 unless they are given stats."""
    return Chase(
        f"new {rules} scene=none seed=1 {settings} ; add quarry Ash pc {PLAIN}"
        f" ; add hunter Rex {PLAIN}"
        + "".join(f" ; edit {who} {own}" for who, own in (("Ash", ash), ("Rex", rex)) if own)
        + " ; start"
    )


def steps(settings, ash="", rex=""):
    return chase_of("steps", f"lead=10 escape=20 {settings}", ash, rex)


def bands(settings, ash="", rex=""):
    return chase_of("bands", f"clocks=0 {settings}", ash, rex)


def roll_of(chase, name):
    return next(each.roll for each in chase.snapshot().runners if each.name == name)


def quarry(chase):
    return chase.session.state, chase.session.state.members("quarry")


def help_of(chase):
    return FEET.fill(" ".join(chase.session.rules.guide.summary(chase.session.state)))


def share_escaping(chase, plan="run", runs=1500):
    forecast = Forecast()
    for result in islice(playouts(chase.session.state, plan), runs):
        forecast.add(result)
    return pytest.approx(forecast.share("escaped"), abs=forecast.margin)


@pytest.mark.parametrize(
    ("rules", "defaults"),
    [
        ("steps", {"gain": 16, "dash_gain": 11, "slip": 5, "save_dc": 11, "par": 30}),
        ("steps", {"skill": "athletics", "cunning": "off", "edge": 0}),
        ("bands", {"clean": 10, "fast": 40, "edge": 0}),
    ],
)
def test_the_defaults_are_the_rules_as_they_stand(rules, defaults):
    assert defaults.items() <= Chase(f"new {rules}").data["settings"].items()


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("edge", [-10, 10])
def test_edge_runs_from_minus_ten_to_ten(rules, edge):
    chase = Chase(f"new {rules} edge={edge}")
    assert chase.data["settings"]["edge"] == edge
    assert "from -10 to 10" in chase.refuses(f"set edge={edge + edge // 10}")


# Steps


@pytest.mark.parametrize(
    ("settings", "turn", "total", "gained"),
    [
        *(("gain=14", "run", 13, 0), ("gain=14", "run", 14, 1)),
        *(("gain=14", "dash", 13, 1), ("gain=14", "dash", 14, 2)),
        *(("dash_gain=8", "dash", 7, 0), ("dash_gain=8", "dash", 8, 1)),
        ("dash_gain=8", "run", 8, 0),
        *(("slip=8", "run", 8, -1), ("slip=8", "run", 9, 0), ("slip=8", "dash", 8, -1)),
        *(("slip=0", "run", 1, 0), ("slip=0", "run", 0, -1)),
        *(("gain=9", "dash", 9, 2), ("gain=9", "dash", 8, 0)),
        *(("slip=18", "run", 16, 1), ("slip=12", "dash", 11, 1), ("slip=12", "dash", 10, -1)),
        *(("slip=12", "run", 12, -1), ("slip=12", "run", 13, 0), ("slip=18", "run", 15, -1)),
    ],
)
def test_the_table_follows_its_settings_and_a_gain_beats_a_slip(settings, turn, total, gained):
    assert steps(settings).do(f"{turn} Ash roll={total}")["Ash"]["position"] == 10 + gained


@pytest.mark.parametrize(("save", "exhaustion"), [(14, 1), (15, 0)])
def test_save_dc_is_what_a_dash_must_meet(save, exhaustion):
    assert (
        steps("save_dc=15").do(f"dash Ash roll=10 save={save}")["Ash"]["exhaustion"] == exhaustion
    )


@pytest.mark.parametrize(
    ("skill", "stats", "roll"),
    [
        ("athletics", "athletics=2 acrobatics=5", "d20+2"),
        ("acrobatics", "athletics=7 acrobatics=5", "d20+5"),
        ("best", "athletics=2 acrobatics=5", "d20+5"),
        ("best", "athletics=7 acrobatics=5", "d20+7"),
    ],
)
def test_skill_is_what_a_run_rolls(skill, stats, roll):
    assert roll_of(steps(f"skill={skill}", stats), "Ash") == roll


@pytest.mark.parametrize(
    ("speed", "roll"), [(75, "d20−1"), (76, "d20+0"), (80, "d20+0"), (84, "d20+0"), (85, "d20+1")]
)
def test_par_is_the_speed_with_no_modifier(speed, roll):
    assert roll_of(steps("par=80", f"speed={speed}"), "Ash") == roll


@pytest.mark.parametrize(
    ("cunning", "dashing", "chance"),
    [("off", True, 5 / 20), ("on", False, 5 / 20), ("on", True, 1 - (15 / 20) ** 2)],
)
def test_cunning_makes_a_bonus_dash_advantage_on_a_dash_only(cunning, dashing, chance):
    chances = steps_odds.step_chances(
        *quarry(steps(f"cunning={cunning}", "bonus_dash")), dashing=dashing
    )
    assert chances[2 if dashing else 1] == pytest.approx(chance)


def test_with_cunning_the_better_of_two_dice_moves_a_rogue():
    assert steps("cunning=on", "bonus_dash").do("dash Ash roll=n3/n16")["Ash"]["position"] == 12


@pytest.mark.parametrize(("face", "gained"), [(12, 0), (13, 1)])
def test_in_steps_edge_is_added_to_non_players_rolls_alone(face, gained):
    chase = steps("edge=3").do(f"run Ash roll=n{face} ; run Rex roll=n{face}")
    assert (chase["Ash"]["position"], chase["Rex"]["position"]) == (10, gained)


def test_a_house_rule_changed_in_mid_chase_counts_from_the_next_roll_and_undoes():
    chase = steps("").do("run Ash roll=12 ; set gain=12 ; run Rex roll=12")
    assert (chase["Ash"]["position"], chase["Rex"]["position"]) == (10, 1)
    assert chase.do("undo 2 ; run Rex roll=12")["Rex"]["position"] == 0


@pytest.mark.parametrize(
    ("settings", "run", "dash"),
    [
        ("gain=18 dash_gain=9 slip=2", {1: 3, 0: 15, -1: 2}, {2: 3, 1: 9, 0: 6, -1: 2}),
        ("slip=12", {1: 5, 0: 3, -1: 12}, {2: 5, 1: 5, -1: 10}),
    ],
)
def test_the_exact_odds_of_steps_follow_the_settings(settings, run, dash):
    for dashing, faces in ((False, run), (True, dash)):
        chances = steps_odds.step_chances(*quarry(steps(settings)), dashing=dashing)
        assert chances == pytest.approx({moved: count / 20 for moved, count in faces.items()})


def test_the_chance_to_tire_follows_save_dc():
    state, (ash,) = quarry(steps("save_dc=15", "con_save=2"))
    assert steps_odds.chance_to_tire(state, ash) == pytest.approx(12 / 20)


def test_the_help_for_steps_follows_the_settings():
    text = help_of(steps("gain=18 dash_gain=9 slip=2 save_dc=13 skill=best par=80 cunning=on"))
    assert "18+: +1 / +2 · 9–17: 0 / +1 · 3–8: 0 / 0 · 2 or less: −1 / −1" in text
    for words in ("DC 13", "better of Athletics and Acrobatics", "below 80 ft", "bonus Dash"):
        assert words in text


def test_the_help_leaves_out_a_result_that_no_total_gives():
    assert "Dash: 7+: +1 / +2 · 6: 0 / 0 · 5 or less" in help_of(steps("gain=7"))


def test_the_forecast_of_steps_follows_the_settings():
    """Rex always gains two steps or one, and so Ash has one roll to get away in."""
    chase = chase_of("steps", "lead=1 escape=2 gain=13 slip=12 edge=10", rex="athletics=10")
    assert share_escaping(chase) == 8 / 20


# Bands


@pytest.mark.parametrize(("total", "complicated"), [(13, True), (14, False)])
def test_a_total_below_clean_brings_a_complication(total, complicated):
    chase = bands("clean=14").do(f"check Ash roll={total}")
    assert bool(chase["Ash"]["complication"]) == complicated


@pytest.mark.parametrize(("speed", "roll", "dc"), [(59, "d20+0", "DC 10"), (60, "d20+4", "DC 14")])
def test_fast_is_the_speed_that_adds_four(speed, roll, dc):
    chase = bands("fast=60", f"speed={speed}", f"speed={speed}")
    assert (roll_of(chase, "Ash"), roll_of(chase, "Rex")) == (roll, dc)


@pytest.mark.parametrize(("face", "band"), [(12, "medium"), (13, "long")])
def test_in_bands_edge_is_added_to_non_players_dcs(face, band):
    assert bands("edge=3").do(f"check Ash roll=n{face}").gap("Rex", "Ash") == band


@pytest.mark.parametrize(("face", "band"), [(7, "close"), (8, "medium")])
def test_edge_counts_in_a_press(face, band):
    chase = bands("edge=-2").do(f"check Ash dc=30 roll=15 ; press Rex roll=n{face}")
    assert chase.gap("Rex", "Ash") == band


def test_a_dc_that_the_gm_types_takes_no_edge():
    assert bands("edge=5").do("check Ash dc=12 roll=12").gap("Rex", "Ash") == "long"


def test_the_exact_odds_of_bands_follow_the_settings():
    chase = bands("clean=14 edge=3 fast=30")
    state, party = quarry(chase)
    assert bands_odds.chance_of_complication(state, party, "athletics") == pytest.approx(9 / 20)
    (line,) = chase.session.rules.guide.odds(state, party)
    assert line[:3] == ["Athletics, DC 17: ", "gain ", pytest.approx(8 / 20)]


def test_the_help_for_bands_follows_the_settings():
    text = help_of(bands("clean=14 fast=60"))
    assert "under 14" in text
    assert "60 ft is +4" in text


def test_the_forecast_of_bands_follows_the_settings():
    even, hard = (share_escaping(bands(f"edge={edge}"), runs=300).expected for edge in (-5, 5))
    assert even > 0.9 > 0.2 > hard
