import pytest

from tests.rules.feet.chases import column, end_round, feet

ROGUE = "quarry Ash pc bonus_dash, hunter Rex"
FAR = "lead=500 sight=2000"


@pytest.mark.parametrize(
    ("turn", "moved", "dashes"),
    [
        ("run Ash", 30, 0),
        ("dash Ash", 60, 1),
        ("dash Ash twice", 90, 2),
        ("act Ash", 30, 0),
        ('act Ash "kicks a bucket" dash', 60, 1),
        ("skip Ash", 0, 0),
        ("bonus Ash ; run Ash", 60, 1),
        ("bonus Ash ; dash Ash", 90, 2),
        ("bonus Ash ; dash Ash twice", 90, 2),
        ("bonus Ash ; use Ash caltrops", 60, 1),
        ("bonus Ash ; skip Ash", 0, 0),
    ],
)
def test_what_each_turn_moves(turn, moved, dashes):
    ash = feet(ROGUE, script=turn)["Ash"]
    assert (ash["position"], ash["dashes"], ash["acted"]) == (60 + moved, dashes, True)


@pytest.mark.parametrize("turn", ["dash Ash twice", "act Ash dash", "bonus Ash"])
def test_a_second_dash_needs_a_bonus_dash(turn):
    assert "no bonus Dash" in feet().refuses(turn)


def test_a_bonus_dash_is_the_turns_bonus_action_unless_an_effect_gave_it():
    assert "bonus action" in feet(ROGUE, script="use Ash misty").refuses("dash Ash twice")
    assert "bonus action" in feet(ROGUE, script="bonus Ash").refuses("use Ash misty")
    assert feet(script="use Ash expeditious ; dash Ash twice")["Ash"]["position"] == 150


def test_a_declared_bonus_dash_is_for_one_turn():
    chase = feet(ROGUE, FAR, "bonus Ash ; run Ash ; run Rex ; run Ash")
    assert chase["Ash"]["position"] == 590


def dash_for(chase, rounds):
    for _ in range(rounds):
        end_round(chase.do("dash Ash"))
    return chase


@pytest.mark.parametrize(
    ("con", "rule", "free"),
    [(10, "", 3), (14, "", 5), (8, "", 2), (3, "", 1), (12, "free_dashes=1", 2)],
)
def test_free_dashes_are_three_plus_constitution_and_at_least_one(con, rule, free):
    chase = dash_for(feet(f"quarry Ash pc con={con}, hunter Rex", f"{FAR} {rule}"), free - 1)
    assert "none to make" in chase.refuses("dash Ash save=1")
    assert dash_for(chase, 1).do("dash Ash save=1")["Ash"]["exhaustion"] == 1


def winded(stats="", settings=""):
    """Ash has the turn at 560 ft, and no free Dash."""
    cast = f"quarry Ash pc {stats}, hunter Rex"
    return dash_for(feet(cast, f"{FAR} free_dashes=0 {settings}"), 1)


@pytest.mark.parametrize(
    ("rule", "total", "level"),
    [("", 10, 0), ("", 9, 1), ("save_dc=15", 15, 0), ("save_dc=15", 14, 1)],
)
def test_a_further_dash_is_a_test_or_a_level_of_exhaustion(rule, total, level):
    assert winded(settings=rule).do(f"dash Ash save={total}")["Ash"]["exhaustion"] == level


@pytest.mark.parametrize(("edition", "level"), [("2014", 1), ("2024", 0)])
def test_it_is_a_check_in_2014_and_a_save_in_2024(edition, level):
    chase = winded("con_save=+5", f"edition={edition}").do("dash Ash save=n5")
    assert chase["Ash"]["exhaustion"] == level


def test_the_test_comes_after_the_move():
    ash = winded(settings="edition=2024").do("dash Ash save=1")["Ash"]
    assert (ash["position"], ash["speed"]) == (620, 25)


@pytest.mark.parametrize(("edition", "saves"), [("2014", "n2,n19/n9"), ("2024", "n2,n11")])
def test_a_level_from_the_first_test_counts_against_the_second(edition, saves):
    chase = winded("bonus_dash", f"edition={edition}").do(f"dash Ash twice save={saves}")
    assert (chase["Ash"]["exhaustion"], chase["Ash"]["position"]) == (2, 650)


def test_two_dashes_with_one_free_are_one_test():
    chase = feet(ROGUE, "free_dashes=1")
    assert "but 1 to make" in chase.refuses("dash Ash twice save=1,1")
    assert chase.do("dash Ash twice save=1")["Ash"]["exhaustion"] == 1


def test_a_mount_has_its_own_dashes_and_tires_in_its_riders_place():
    chase = feet("quarry Ash pc con=6, hunter Rex", FAR, 'mount Ash "Riding Horse"')
    assert "none to make" in dash_for(chase, 3).refuses("dash Ash save=1")  # Its Con is 12.
    dash_for(chase, 1).do("dash Ash save=1")
    assert (chase["Ash"]["position"], chase["Ash"]["exhaustion"]) == (1100, 1)
    assert chase.do("mount Ash off")["Ash"]["exhaustion"] == 0


def test_the_tireless_never_tire():
    assert winded("from=Skeleton con=10").do("dash Ash save=1")["Ash"]["exhaustion"] == 0


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_at_level_five_a_hunter_is_out_at_once_and_a_quarry_is_held(edition):
    chase = feet(
        "quarry Ash pc, hunter Rex, hunter Sid", f"edition={edition}", "exhaust Ash,Rex +4"
    )
    assert (chase["Ash"]["held"], chase["Rex"]["status"]) == (False, "running")
    chase.do("exhaust Ash,Rex")
    assert (chase["Ash"]["held"], chase["Ash"]["status"]) == (True, "running")
    assert chase["Rex"]["status"] == "out"
    assert "held" in chase.refuses("run Ash")


def test_a_held_runner_moves_nothing_and_a_held_non_players_turn_passes_by_itself():
    chase = feet(script="condition Ash,Rex grappled ; act Ash")
    assert (chase.data["round"], column(chase, "position")) == (2, {"Ash": 60, "Rex": 0})


@pytest.mark.parametrize(("turn", "place"), [("run", 75), ("dash", 105), ("act", 75)])
def test_getting_up_costs_half_of_ones_speed(turn, place):
    ash = feet(script=f"condition Ash prone ; {turn} Ash")["Ash"]
    assert (ash["position"], ash["conditions"]) == (place, [])


@pytest.mark.parametrize(
    ("edition", "condition", "moves"),
    [
        ("2014", "incapacitated", True),
        ("2024", "incapacitated", True),
        ("2014", "stunned", False),
        ("2024", "stunned", True),
        ("2024", "paralyzed", False),
    ],
)
def test_who_can_take_no_action_may_still_move_its_speed(edition, condition, moves):
    chase = feet(settings=f"edition={edition}", script=f"condition Ash {condition}")
    assert condition in chase.refuses("dash Ash")
    assert chase.do("auto Ash")["Ash"]["position"] == (90 if moves else 60)


@pytest.mark.parametrize(
    ("effect", "place"),
    [
        ("ground+", 130),
        ("step-", 110),
        ("feet+35", 155),
        ("speed+10", 140),
        ("speed+10,speed*2", 220),
        ("speed/2", 90),
        ("fly:60", 180),
        ("advantage", 120),
    ],
)
def test_effects_are_exact(effect, place):
    assert feet(script=f"effect Ash {effect} ; dash Ash")["Ash"]["position"] == place


def test_ground_given_by_hand_counts_for_reach():
    chase = feet("hunter Rex pc spell_dc=13, quarry Ash", script="move Ash +4")
    assert "100 ft away" in chase.refuses('use Rex "hold person"')


def test_distances_can_be_typed_in_metres():
    chase = feet("quarry Ash pc, hunter Rex at=3m", "lead=9m")
    assert column(chase, "position") == {"Ash": 30, "Rex": 10}
