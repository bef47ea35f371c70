import pytest

from tests.rules.hurdles.casts import fleeing, hunting, progress


@pytest.fixture
def chase():
    return fleeing("points=9").do("point +3")


@pytest.mark.parametrize(
    ("effect", "by"),
    [("ground+", 1), ("step-", -1), ("ground+2", 2), ("feet+119", 1), ("feet-300", -1)],
)
@pytest.mark.parametrize(("name", "favour"), [("Ash", 1), ("Rex", -1)])
def test_ground_is_a_point_for_or_against_the_party(chase, effect, by, name, favour):
    chase.do(f"effect {name} {effect}")
    assert (progress(chase), chase["Rex"]["position"]) == ((1, 3 + by * favour), 0)


def test_120_feet_clears_the_obstacle(chase):
    assert progress(chase.do("effect Ash feet+120")) == (2, 0)
    assert chase.do("effect Rex feet+120")["Rex"]["position"] == 1


def test_two_who_go_by_one_spell_clear_one_obstacle(chase):
    assert progress(chase.do('use Ash "dimension door" on=Bo')) == (2, 0)


def test_two_who_each_cast_their_own_in_one_command_clear_two(chase):
    assert progress(chase.do('use Ash,Bo "dimension door"')) == (3, 0)


@pytest.mark.parametrize(
    ("effect", "points"),
    [
        *[(each, 4) for each in ("speed+10", "speed*2", "fly:30", "bonus_dash", "unseen")],
        *[(each, 3) for each in ("speed-10", "speed/2", "prone", "blinded")],
        ("invisible", 4),
    ],
)
def test_speed_and_sight_are_advantage_or_disadvantage_for_a_member(chase, effect, points):
    rolls = "5/15" if points == 4 else "15/5"
    assert chase.do(f"effect Ash {effect} ; check Ash roll={rolls}").data["points"] == points


def test_a_runners_own_speed_plays_no_part(chase):
    chase.do("edit Ash speed=90 bonus_dash ; edit Bo speed=5")
    assert chase.do("check Ash roll=5/15 ; check Bo roll=15/5").data["points"] == 4


def test_a_harder_roll_is_spent_by_the_next_check(chase):
    chase.do("effect Ash dc+2 ; check Ash roll=13")
    assert (chase.data["points"], chase["Ash"]["effects"]) == (3, [])


@pytest.mark.parametrize(
    ("effect", "points"),
    [
        *[(e, 4) for e in ("speed-10", "speed/2", "prone", "disadvantage", "dc+2", "bonus:-d6")],
        *[(e, 2) for e in ("speed+10", "speed*2", "fly:60", "bonus_dash", "unseen", "advantage")],
    ],
)
def test_what_would_sway_an_opponents_roll_is_a_point_once(chase, effect, points):
    chase.do(f"move Ash +1 ; point +3 ; effect Rex {effect} turns=3")
    assert (chase.data["points"], chase["Rex"]["effects"]) == (points, [])


@pytest.mark.parametrize(
    ("condition", "points"), [("prone", 4), ("blinded", 4), ("invisible", 2), ("charmed", 3)]
)
def test_an_opponents_condition_counts_on_its_turn_and_does_not_stop_it(condition, points):
    chase = hunting("points=9").do(f"point +3 ; condition Rex {condition} ; auto")
    assert (chase.data["points"], chase["Rex"]["position"]) == (points, 2)


def test_an_opponent_who_cannot_be_prone_gives_no_point(chase):
    assert chase.do("edit Rex immune=prone ; effect Rex prone").data["points"] == 3


@pytest.mark.parametrize("effect", ["restrained", "speed*0"])
def test_a_held_opponent_gets_no_further(effect):
    chase = hunting().do(f"effect Rex {effect} turns=1")
    assert (chase["Rex"]["position"], chase.data["phase"]) == (1, "hunter")


def test_a_quarry_whose_stumble_earns_the_last_point_is_caught_before_it_moves_on():
    chase = hunting("points=1").do('obstacle "Marbles" hits=Rex dc=40 ; auto')
    assert (chase.data["outcome"], chase["Rex"]["position"]) == ("caught", 1)


def test_an_obstacle_is_60_feet():
    assert hunting().do("auto")["Ash"]["distance"] == 120
    assert "120 ft" in hunting().do("auto").refuses('use Ash "hold person" dc=13')


def test_hiding_is_a_check_of_stealth(chase):
    chase.do("use Ash hide roll=12")
    assert (chase.data["points"], "with Stealth" in chase.log[-1]) == (4, True)


def test_one_line_tells_of_two_effects_that_are_both_ground(chase):
    line = chase.do("effect Rex prone,feet-20").log[-1]
    assert line.startswith("Rex gives the party 2 points.")


@pytest.mark.parametrize(
    ("points", "command", "told"),
    [
        (3, "effect Rex ground-", "Rex gives the party a point."),
        (3, "effect Rex prone", "Rex gives the party a point."),
        (3, "effect Rex ground+2", "Rex costs the party 2 points."),
        (3, "effect Ash ground+", "Ash wins the party a point."),
        (3, "effect Ash ground-", "Ash costs the party a point."),
        (3, "skip Ash", "Ash makes no check, and costs the party a point."),
        (3, "condition Rex blinded ; skip ; run Rex", "Rex gives the party a point."),
        (1, "effect Rex ground+2", "Rex costs the party a point."),
        (1, "point -2", "The party loses a point."),
        (0, "effect Rex ground+", "Rex gains ground, at no cost to the party."),
        (0, "effect Ash ground-", "Ash loses ground, at no cost to the party."),
    ],
)
def test_the_log_says_what_became_of_the_partys_points(points, command, told):
    chase = fleeing("points=9 lead=2").do(f"point +{points} ; {command}")
    assert any(line.startswith(told) for line in chase.log)
