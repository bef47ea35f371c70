import pytest

from hotfoot import limits
from tests.rule_sets import in_phases
from tests.table import Chase, names


def test_copies_are_numbered_and_later_ones_number_on(chase):
    chase.do("add hunter Dog x2 ; add hunter Dog x2")
    assert names(chase)[4:] == ["Dog 1", "Dog 2", "Dog 3", "Dog 4"]


def test_a_repeated_name_is_refused(chase):
    chase.refuses("add hunter ash")
    chase.refuses("edit Bo name=Ash")


def test_the_roster_has_a_limit(chase):
    assert str(limits.PARTICIPANTS) in chase.refuses(f"add hunter Rat x{limits.PARTICIPANTS}")


def test_changing_one_copy_of_a_creature_leaves_the_others_alone(chase):
    chase.do('add hunter Wolf x2 ; edit "Wolf 1" speed=10 ; exhaust "Wolf 1" ; add hunter Wolf x1')
    assert [(chase[name]["speed"], chase[name]["exhaustion"]) for name in names(chase)[4:]] == [
        (10, 1),
        (40, 0),
        (40, 0),
    ]


def test_a_party_added_twice_doubles_nobody(chase):
    chase.do("party save Crew ; remove Bo ; add quarry party=Crew ; add quarry party=Crew")
    assert names(chase) == ["Ash", "Rex", "Sid", "Bo"]


def test_rest_removes_only_the_exhaustion_that_the_chase_caused(chase):
    chase.do("add quarry Cy exhaustion=1 ; exhaust Cy,Ash +2 ; rest Cy")
    assert (chase["Cy"]["exhaustion"], chase["Ash"]["exhaustion"]) == (1, 2)
    assert chase.do("rest")["Ash"]["exhaustion"] == 0


def test_exhaustion_stops_at_0(chase):
    assert chase.do("exhaust Ash ; exhaust Ash -3 ; exhaust Ash")["Ash"]["exhaustion"] == 1


def test_editing_exhaustion_sets_the_total(chase):
    assert chase.do("exhaust Ash +2 ; edit Ash exhaustion=3")["Ash"]["exhaustion"] == 3


def test_speed_is_after_exhaustion_in_the_chases_edition_whatever_the_conditions(chase):
    assert chase.do("exhaust Ash +2 ; condition Ash grappled")["Ash"]["speed"] == 15
    assert chase.do("set edition=2024")["Ash"]["speed"] == 20


def test_speed_is_the_faster_of_walking_and_flying_unless_the_gm_picks_a_mode(chase):
    chase.refuses("edit Ash mode=fly")
    assert chase.do("edit Ash fly=20")["Ash"]["speed"] == 30
    assert chase.do("edit Ash fly=50")["Ash"]["speed"] == 50
    assert chase.do("edit Ash mode=walk")["Ash"]["speed"] == 30


def test_removing_the_last_hunter_ends_the_chase(chase):
    assert chase.do("start ; remove Rex,Sid").data["outcome"] == "escaped"


@in_phases
def test_someone_who_changes_sides_after_moving_has_no_second_turn(chase):
    chase.do("skip Ash ; edit Ash side=hunter ; skip").refuses("act Ash")
    assert chase["Ash"]["side"] == "hunter"


def test_editing_someone_who_has_collapsed_does_not_announce_it_again(chase):
    chase.do("exhaust Ash +6 ; edit Ash name=Ashe")
    assert sum("collapses" in line for line in chase.log) == 1


def test_a_sides_last_runner_cannot_be_away(chase):
    assert "nobody would be running" in chase.do("start ; away Ash").refuses("away Bo")


@pytest.mark.parametrize(("most", "left"), [(25, 8), (18, 1), (10, 0)])
def test_wounds_stay_when_the_most_hit_points_change(most, left):
    chase = Chase("new steps ; add quarry Ivo pc hp=20 ; add hunter Rex ; damage Ivo 17")
    ivo = chase.do(f"edit Ivo hp={most}")["Ivo"]
    assert (ivo["hp"], ivo["held"]) == (left, not left)


def test_a_second_side_after_the_same_quarry_is_refused_with_what_to_do():
    chase = Chase("new steps ; side thief ; side watch hunts=thief")
    assert "side guild hunts=watch" in chase.refuses("side guild hunts=thief")
    assert "already hunts" in chase.do("add hunter Rex").refuses("side guild hunts=quarry")


@pytest.mark.parametrize(("rules", "place"), [("steps", 1), ("feet", 0), ("hurdles", 0)])
def test_a_move_by_hand_can_be_in_feet_under_any_rules(rules, place):
    chase = Chase(f"new {rules} ; add quarry Wiz ; add hunter Rex ; move Wiz -60ft")
    assert chase["Wiz"]["position"] == place


def test_in_feet_a_bare_ten_or_more_is_refused_with_both_spellings():
    reason = Chase("new feet ; add quarry Wiz").refuses("move Wiz -60")
    assert "-60ft" in reason and "-600ft" in reason
