import pytest

from tests.rules.feet.chases import column, end_round, feet

YARD = """
title = "Yard"

[[incidents]]
text = "All quiet."

[[incidents]]
text = "Geese."
test = "athletics"
dc = 12
hits = "quarry"
fail = "disadvantage"
success = "advantage"

[[incidents]]
text = "A slammed gate."
test = "athletics"
dc = 12
hits = "hunters"
fail = "grappled"
"""
ALWAYS = "scene=yard complications=100"
CART = 'obstacle "A cart" by=Ash test=dex_save dc=12 fail='
PLAYERS = "quarry Ash pc, hunter Rex pc"


@pytest.fixture(autouse=True)
def yard(home):
    (home / "scenes").mkdir(parents=True)
    (home / "scenes" / "yard.toml").write_text(YARD, "utf-8")


def test_after_a_turn_the_next_runner_owes_a_test_that_suits_its_side():
    chase = feet(PLAYERS, ALWAYS)
    assert column(chase, "owes") == {"Ash": [], "Rex": []}
    assert column(chase.do("run Ash"), "owes") == {"Ash": [], "Rex": ["A slammed gate."]}
    assert column(chase.do("waive Rex ; run Rex"), "owes") == {"Ash": ["Geese."], "Rex": []}


def test_the_chance_of_a_complication_is_even():
    chase, owed = feet(PLAYERS, "scene=yard"), 0
    for _ in range(400):
        [name] = chase.do("skip").session.state.waiting()
        if chase.session.state.owed:
            owed += 1
            chase.do(f"waive {name.name}")
    assert 170 <= owed <= 230  # Three standard deviations.


@pytest.mark.parametrize(
    "reason", ["set complications=0", "effect Rex fly:30", "condition Rex grappled"]
)
def test_who_meets_no_complication(reason):
    assert feet(PLAYERS, ALWAYS, f"{reason} ; run Ash")["Rex"]["owes"] == []


@pytest.mark.parametrize(("total", "place"), [(12, 100), (11, 80)])
def test_an_obstacles_advantage_and_disadvantage_are_ground(total, place):
    chase = feet(PLAYERS, ALWAYS, f"run Ash ; waive Rex ; run Rex ; face Ash roll={total}")
    assert (chase["Ash"]["position"], chase["Ash"]["effects"]) == (place, [])


def test_a_complication_that_holds_costs_that_turn_and_no_more():
    chase = feet(PLAYERS, ALWAYS, "run Ash ; face Rex roll=11")
    assert "held" in chase.refuses("dash Rex")
    assert (chase.do("act Rex")["Rex"]["position"], chase["Rex"]["held"]) == (0, False)


def test_a_complication_given_by_hand_lands_with_the_turn():
    chase = feet(PLAYERS, script="complicate Rex effect=disadvantage ; run Ash")
    assert (chase["Rex"]["position"], chase["Rex"]["complication"]) == (-10, None)


def test_a_players_test_ticks_a_clock():
    chase = feet(PLAYERS, ALWAYS, "clock Din 4 on=failure ; run Ash ; face Rex roll=11")
    assert chase.ticks("Din") == 1


def test_a_dropped_obstacle_lies_where_its_quarry_stood_before_moving():
    chase = feet(script=f"{CART}prone")
    assert (chase["Ash"]["position"], chase["Rex"]["owes"]) == (90, ["A cart"])
    lane = chase.snapshot().lane
    [mark] = lane.tracks[1].marks
    assert (lane.columns[int(mark.at)].label, mark.kind) == ("60", "obstacle")


@pytest.mark.parametrize(("lead", "met"), [(30, True), (31, False)])
def test_only_one_who_would_reach_it_this_turn_tests(lead, met):
    chase = feet(settings=f"lead={lead}", script=f"{CART}prone ; run Rex")
    assert chase["Rex"]["owes"] == ([] if met else ["A cart"])


@pytest.mark.parametrize(
    ("fail", "total", "place"),
    [("restrained", 12, 60), ("restrained", 11, 40), ("prone", 11, 45), ("ground-", 11, 50)],
)
def test_it_is_tested_before_the_move_and_whoever_it_holds_stops_there(fail, total, place):
    chase = feet(settings="lead=40", script=f"{CART}{fail} ; dash Rex roll={total}")
    assert (chase["Rex"]["position"], chase["Rex"]["dashes"]) == (place, 1)


def test_a_dash_that_an_obstacle_forestalls_is_not_spent():
    rex = feet(settings="lead=30", script=f"{CART}restrained ; dash Rex roll=1")["Rex"]
    assert (rex["position"], rex["dashes"]) == (30, 0)


def test_it_can_be_faced_before_the_turn():
    chase = feet(script=f"{CART}restrained ; face Rex roll=1")
    assert (chase["Rex"]["position"], chase.data["round"]) == (60, 2)


def test_two_are_met_in_the_order_in_which_they_lie():
    chase = feet("quarry Ash pc at=50, quarry Bo pc at=20, hunter Rex")
    chase.do(f'{CART}restrained ; obstacle "A net" by=Bo fail=restrained ; dash Rex roll=1')
    assert (chase["Rex"]["position"], chase["Rex"]["owes"]) == (20, ["A cart"])


def test_a_hunter_who_moved_first_and_is_already_there_owes_it_before_its_next_turn():
    chase = feet("hunter Rex pc, quarry Ash pc", script=f"dash Rex ; {CART}ground-")
    assert chase.do("face Rex roll=1")["Rex"]["position"] == 50


@pytest.mark.parametrize(("way", "place"), [("use Rex misty", 60), ("effect Rex fly:30", 30)])
def test_it_can_be_passed_over(way, place):
    cart = 'obstacle "A cart" by=Ash dc=40 fail=restrained'
    rex = feet(settings="lead=20", script=f"{cart} ; {way} ; run Rex")["Rex"]
    assert (rex["position"] if rex["status"] == "running" else place, rex["owes"]) == (place, [])
    assert not rex["conditions"]


def test_a_zone_goes_with_its_casters_concentration():
    chase = feet(script="use Ash web dc=13")
    assert chase["Rex"]["owes"]
    assert not chase.do("clear Ash concentration")["Rex"]["owes"]


def test_an_obstacle_of_nobodys_is_owed_by_everyone_before_their_next_turn():
    chase = feet(script='obstacle "Hail" dc=40 fail=ground- ; run Ash')
    assert column(end_round(chase), "position") == {"Ash": 80, "Rex": -10}


def test_a_roll_for_ones_own_way_leaves_ones_zone_to_be_faced_later():
    chase = feet(PLAYERS, "lead=20", f"{CART}prone ; use Rex web dc=13 roll=11")
    assert (chase["Rex"]["position"], len(chase["Ash"]["owes"])) == (15, 1)


def test_the_app_rolls_for_a_bonus_dash_after_a_move():
    chase = feet("quarry Ash pc bonus_dash, hunter Rex", "free_dashes=0 save_dc=30 sight=200")
    end_round(chase.do("dash Ash")).do("bonus Ash")
    assert not chase.session.rehearse("use Ash caltrops").requests
    assert chase.do("use Ash caltrops")["Ash"]["exhaustion"] == 1
