from tests.rules.feet.chases import column, feet
from tests.table import Chase

CAST = "new feet scene=none seed=1 ; add quarry Ash pc ; add hunter Rex ; add hunter Sid"


def order(chase):
    names = []
    while chase.data["round"] == 1:
        names += chase.data["turn"]
        chase.do("skip")
    return names


def test_the_highest_initiative_goes_first():
    chase = Chase(f"{CAST} ; initiative Ash,Rex,Sid roll=10,9,11 ; start")
    assert (chase.data["turn"], chase.data["phase"]) == (["Sid"], "hunter")
    assert order(chase) == ["Sid", "Ash", "Rex"]


def test_a_tie_goes_to_the_higher_dexterity_and_then_to_who_was_added_first():
    chase = Chase(f"{CAST} ; edit Sid dex=11 ; initiative Sid,Rex,Ash roll=10,10,10 ; start")
    assert order(chase) == ["Sid", "Ash", "Rex"]


def test_initiative_is_a_dexterity_check():
    chase = Chase(f"{CAST} ; edit Rex dex=16 ; edit Sid exhaustion=1")
    chase.do("initiative Rex,Sid roll=n10,n15/n4")
    assert column(chase, "initiative") == {"Ash": None, "Rex": 13, "Sid": 4}


def test_the_start_rolls_only_what_is_missing():
    totals = column(Chase(f"{CAST} ; initiative Ash roll=33 ; start"), "initiative")
    assert totals.pop("Ash") == 33
    assert all(1 <= total <= 20 for total in totals.values())


def test_only_the_runner_with_the_turn_can_take_one():
    assert feet().refuses("run Rex") == "It isn't Rex's turn. Still to move: Ash."


def test_a_new_initiative_changes_the_order_but_gives_no_second_turn():
    chase = feet("quarry Ash pc, hunter Rex, hunter Sid", script="run Ash")
    assert order(chase.do("initiative Ash,Sid roll=1,30")) == ["Sid", "Rex"]


def test_a_late_arrival_rolls_initiative_and_starts_where_its_side_began_the_round():
    chase = feet("hunter Rex, quarry Ash pc", "lead=70", "dash Rex ; add hunter Sid")
    assert chase["Sid"]["position"] == 0
    assert 1 <= chase["Sid"]["initiative"] <= 20
    assert sorted(order(chase)) == ["Ash", "Sid"]


def test_auto_plays_the_non_players_up_to_the_next_player_even_in_the_next_round():
    chase = feet("hunter Rex, quarry Ash pc, hunter Sid, hunter Tam", "lead=150 sight=300")
    assert chase.do("auto").data["turn"] == ["Ash"]
    assert column(chase, "position") == {"Rex": 60, "Ash": 150, "Sid": 0, "Tam": 0}
    chase.do("run Ash ; auto")
    assert (chase.data["round"], chase.data["turn"]) == (2, ["Ash"])
    assert column(chase, "position") == {"Rex": 120, "Ash": 180, "Sid": 60, "Tam": 60}


def test_the_roster_is_in_initiative_order_with_the_free_dashes_left():
    chase = feet("hunter Rex con=14, quarry Ash pc, hunter Sid", script="dash Rex")
    rows = [(each.name, each.roll) for each in chase.snapshot().runners]
    assert rows == [("Rex", "4 Dashes"), ("Ash", "3 Dashes"), ("Sid", "3 Dashes")]


def test_amending_initiative_changes_who_moves_first():
    assert feet().do("amend Rex +2").data["turn"] == ["Rex"]
