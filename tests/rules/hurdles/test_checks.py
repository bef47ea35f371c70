import pytest

from tests.rules.hurdles.casts import fleeing, hunting, progress
from tests.table import Chase


def with_a_point(settings=""):
    return fleeing(f"points=9 {settings}").do("point")


@pytest.mark.parametrize(("total", "points"), [(22, 2), (21, 1), (12, 1), (11, 0), (3, 0), (2, -1)])
def test_a_total_is_worth_points_by_how_far_it_is_from_the_dc(total, points):
    assert with_a_point().do(f"check Ash roll={total}").data["points"] == 1 + points


@pytest.mark.parametrize(
    ("roll", "dc", "points"),
    [
        *[("n20", 14, 2), ("n20", 15, 2), ("n20", 25, 1), ("n20", 34, 0)],
        *[("n1", 15, -1), ("n1", 14, -1), ("n1", 5, 0)],
    ],
)
def test_a_natural_20_is_one_column_better_and_a_natural_1_one_worse(roll, dc, points):
    assert with_a_point().do(f"check Ash roll={roll} dc={dc}").data["points"] == 1 + points


def test_a_natural_1_that_is_ten_over_still_wins_a_point():
    assert with_a_point().do("edit Ash athletics=+21 ; check Ash roll=n1").data["points"] == 2


def test_points_never_go_below_0():
    assert fleeing().do("check Ash roll=1 ; check Bo roll=12").data["points"] == 1


def test_a_surplus_is_lost_and_the_rest_go_on_to_the_next_obstacle():
    chase = fleeing().do("check Ash roll=12 ; check Bo roll=22")
    assert (progress(chase), chase.data["turn"]) == ((2, 0), ["Cy", "Dee"])
    assert progress(chase.do("check Cy roll=12"), "Dee") == (2, 1)


def test_several_named_together_each_face_the_obstacle_that_is_then_before_them(gorge):
    chase = fleeing("scene=gorge").do("check Ash,Bo,Cy roll=15,15,11")
    assert progress(chase) == (2, 1)
    assert "Dex save" in chase.log[-1]


@pytest.mark.parametrize(
    ("size", "even", "odd"),
    [(1, 1, 1), (2, 2, 1), (3, 2, 1), (4, 3, 2), (5, 4, 2), (6, 4, 3), (7, 5, 3)],
)
def test_it_takes_two_thirds_of_the_party_and_then_half(size, even, odd):
    chase = fleeing(party=[f"P{n}" for n in range(size)])
    assert (chase.data["needed"], chase.do("move P0 +1").data["needed"]) == (odd, even)


def test_a_routes_own_points_come_before_the_setting(gorge):
    chase = fleeing("scene=gorge points=7")
    assert (chase.data["needed"], chase.do("move Ash +1").data["needed"]) == (7, 5)


def test_a_party_that_shrinks_may_already_have_enough():
    assert progress(fleeing().do("check Ash roll=12 ; away Dee")) == (2, 0)


def test_a_party_of_one_has_two_turns_each_round():
    chase = fleeing("escape=9 length=9", party=["Ash"])
    for position in (3, 5):
        assert chase.do("check Ash roll=12").data["turn"] == ["Ash"]
        assert chase.do("check Ash roll=12").data["turn"] == ["Rex"]
        assert chase.do("auto")["Ash"]["position"] == position


def test_the_usual_skill_is_the_members_best_of_the_obstacles(gorge):
    chase = fleeing("scene=gorge").do("edit Ash arcana=+2 history=+9 ; check Ash roll=n13")
    assert (chase.data["points"], "with Arcana" in chase.log[-1]) == (1, True)


def test_a_blank_obstacle_takes_any_skill_at_dc_12():
    chase = with_a_point().do("edit Ash history=+9 ; check Ash roll=n3")
    assert chase.do("check Bo skill=medicine roll=12").data["points"] == 3


@pytest.mark.parametrize(
    ("options", "least"), [("skill=arcana", 15), ("skill=stealth", 17), ("skill=stealth dc=9", 9)]
)
def test_any_other_skill_is_2_harder_unless_the_gm_gives_the_dc(gorge, options, least):
    chase = fleeing("scene=gorge").do(f"check Ash {options} roll={least - 1}")
    assert chase.data["points"] == 0
    assert chase.do(f"check Bo {options} roll={least}").data["points"] == 1


def test_their_edge_is_added_to_every_dc():
    assert fleeing("edge=3").do("check Ash roll=14 ; check Bo roll=15").data["points"] == 1


def test_a_fumble_brings_the_obstacles_harm_but_for_ground(gorge):
    chase = with_a_point("scene=gorge").do("point +3 ; edit Ash hp=9 ; check Ash roll=5")
    ash = chase["Ash"]
    assert (chase.data["points"], ash["conditions"], ash["hp"]) == (3, ["poisoned"], 6)


def test_that_harm_lasts_through_the_next_turn(gorge):
    chase = fleeing("scene=gorge").do("check Ash roll=5 ; skip ; skip")
    assert chase["Ash"]["conditions"] == ["poisoned"]
    chase.do("check Ash roll=20/6")
    assert (chase.data["points"], chase["Ash"]["conditions"]) == (0, [])


def test_a_plain_miss_or_success_brings_no_effect(gorge):
    chase = fleeing("scene=gorge").do("check Ash roll=6 ; check Bo roll=24")
    assert chase["Ash"]["effects"] == chase["Bo"]["effects"] == []


def test_two_points_bring_the_obstacles_boon_but_for_ground(gorge):
    chase = with_a_point("scene=gorge").do("check Ash roll=25")
    assert (chase.data["points"], chase["Ash"]["effects"][0]["effect"]) == (3, "advantage")


@pytest.mark.parametrize(
    ("turn", "points"),
    [
        *[("act Ash", 0), ("skip Ash", 0), ("assist Ash Bo", 1), ("use Ash guidance on=Bo", 1)],
        ("condition Ash grappled ; skip Ash", 0),
        ("condition Ash grappled ; assist Ash Bo", 0),
    ],
)
def test_a_plain_act_a_skip_or_being_held_is_a_point_and_a_move_only_the_turn(turn, points):
    assert with_a_point().do(turn).data["points"] == points


def test_only_the_party_checks_and_only_its_opponents_run():
    assert "Only the party rolls" in hunting().refuses("check Rex")
    assert "by points" in fleeing().refuses("run Ash")
    hunting().refuses("auto Rex roll=12")


def test_a_check_ticks_the_gms_clocks():
    chase = fleeing().do("clock Luck 4 on=success ; clock Noise 4 on=failure")
    chase.do("check Ash roll=22 ; check Bo roll=11 ; check Cy roll=1")
    assert (chase.ticks("Luck"), chase.ticks("Noise")) == (1, 2)


def test_amending_a_roll_has_those_after_it_face_the_obstacle_that_they_would_have(gorge):
    chase = fleeing("scene=gorge").do("check Ash roll=15 ; check Bo roll=14 ; check Cy roll=11")
    assert progress(chase) == (1, 1)
    assert progress(chase.do("amend Bo +1")) == (2, 1)


@pytest.mark.parametrize("turn", ["use Rex attack", "use Rex attack on=Ash anyway", "act Rex"])
def test_one_who_is_caught_as_its_turn_begins_does_nothing_more(turn):
    chase = Chase(f"""
        new hurdles scene=none lead=1 seed=1 ; add hunter Ash pc ; add quarry Rex ; start
        condition Rex poisoned ; {turn}
    """)
    assert chase.data["outcome"] == "caught"
    assert not [line for line in chase.log if line.startswith(("Rex attacks", "Rex acts"))]


def test_a_move_is_refused_if_its_only_target_is_caught_as_the_turn_begins(home):
    (home / "moves").mkdir(parents=True)
    (home / "moves" / "own.toml").write_text(
        '[[moves]]\nname = "rally"\nfor = "ally"\nnot_user = true\neffects = "ground+"'
    )
    chase = Chase("""
        new hurdles scene=none lead=1 seed=1 ; add hunter Ash pc ; add quarry Sid
        add quarry Rex at=3 ; start ; condition Rex poisoned
    """)
    assert "no ally is left" in chase.refuses("use Rex rally")
