"""Effects, tests, obstacles, owed tests and hit points."""

import pytest

from tests.table import Chase, column


def steps(script="", settings=""):
    cast = "add quarry Ash pc hp=20 ; add quarry Bo pc ; add hunter Guard x2 hp=11"
    return Chase(f"new steps scene=none seed=1 {settings} ; {cast} ; start ; {script}")


def bands(script):
    return Chase(f"new bands scene=none gap=close ; add quarry Ash pc ; add hunter Rex ; {script}")


@pytest.mark.parametrize(
    ("effect", "position"),
    [("ground+", 4), ("step-", 2), ("feet+10", 4), ("feet+44", 4), ("feet+45", 5), ("feet-90", 0)],
)
def test_in_steps_feet_are_the_nearest_whole_steps_and_at_least_one(effect, position):
    chase = steps(f"effect Ash {effect}")
    assert (chase["Ash"]["position"], chase["Ash"]["acted"]) == (position, False)


@pytest.mark.parametrize(
    ("effect", "band"),
    [("feet+119", "medium"), ("feet+120", "long"), ("feet+300", "lost"), ("band-", "engaged")],
)
def test_in_bands_feet_are_one_band_or_two_or_four(effect, band):
    assert bands(f"start ; effect Ash {effect}").gap("Rex", "Ash") == band


def test_speed_adds_then_multiplies_and_then_exhaustion_applies():
    assert steps("effect Ash speed*2,speed+10 ; exhaust Ash +2")["Ash"]["speed"] == 40


@pytest.mark.parametrize(
    ("effect", "roll", "band"),
    [("speed+10", "n6", "medium"), ("speed+5", "n3/n10", "medium"), ("speed-5", "n10/n3", "close")],
)
def test_in_bands_speed_brings_the_4_or_else_advantage_or_disadvantage(effect, roll, band):
    assert bands(f"effect Ash {effect} ; check Ash roll={roll}").gap("Rex", "Ash") == band


@pytest.mark.parametrize(("effect", "dc"), [("advantage", 15), ("disadvantage", 5), ("dc+2", 8)])
def test_on_one_who_only_sets_a_dc_an_effect_changes_that_dc(effect, dc):
    assert bands(f"effect Rex {effect} ; check Ash roll={dc}").gap("Rex", "Ash") == "medium"
    assert bands(f"effect Rex {effect} ; check Ash roll={dc - 1}").gap("Rex", "Ash") == "close"


def test_an_effect_on_a_roll_waits_for_the_next_own_roll():
    chase = steps("effect Ash advantage ; obstacle Mud hits=Ash ; face Ash roll=20/1")
    chase.do("run Ash roll=3/16 ; skip ; skip ; run Ash roll=3/16")
    assert chase["Ash"]["position"] == 3  # Up a step, and then down.


def test_a_bonus_dash_is_advantage_on_a_dash_only():
    chase = steps("effect quarry bonus_dash ; dash Ash roll=8/11 save=20 ; run Bo roll=8/16")
    assert column(chase, "position")[:2] == [4, 3]


def test_what_lasts_counts_down_and_is_cleared_by_either_name():
    chase = steps("effect Ash speed/2 turns=2 ; skip")
    assert chase["Ash"]["effects"] == [{"effect": "speed/2", "source": None, "turns": 1}]
    assert chase.do("clear Ash speed/2")["Ash"]["speed"] == 30
    assert chase.do("skip ; use Ash longstrider ; clear Ash longstrider")["Ash"]["effects"] == []


def test_each_takes_its_best_of_a_tests_skills():
    chase = steps(
        "edit Ash arcana=+5 ; test quarry athletics,arcana dc=15 success=ground+ roll=n10,n10"
    )
    assert column(chase, "position")[:2] == [4, 3]


def test_a_quarrys_obstacle_is_its_act_and_hits_the_hunters_at_any_distance():
    chase = steps('obstacle "A cart" by=Ash', "lead=5")
    assert column(chase, "owes") == [[], [], ["A cart"], ["A cart"]]
    assert chase["Ash"]["acted"]


def test_a_hunters_obstacle_must_reach_its_targets():
    chase = steps("move Bo -1 ; skip")
    assert "90 ft away" in chase.refuses('obstacle Rope by="Guard 1" hits=Ash')
    assert column(chase.do('obstacle Rope by="Guard 1"'), "owes") == [[], ["Rope"], [], []]


def test_an_obstacle_by_nobody_hits_everyone_but_those_who_fly():
    chase = steps("effect Bo fly:60 ; obstacle Mud ; obstacle Hail air hits=Bo")
    assert column(chase, "owes") == [["Mud"], ["Hail"], ["Mud"], ["Mud"]]


def test_face_answers_the_oldest_and_waive_drops_it():
    chase = steps("obstacle Mud hits=Ash ; obstacle Ice hits=Ash ; obstacle Tar hits=Ash")
    chase.do("face Ash roll=3 ; waive Ash")
    assert (chase["Ash"]["owes"], chase["Ash"]["position"]) == (["Tar"], 2)


def test_a_turn_given_first_has_the_app_roll_what_is_owed():
    assert steps("obstacle Mud dc=99 ; run Ash roll=16")["Ash"]["position"] == 3


def test_one_whom_that_holds_spends_the_turn_held_so_a_typed_roll_is_refused():
    chase = steps("obstacle Net dc=99 fail=restrained")
    assert "could hold" in chase.refuses("run Ash roll=16")
    chase.do("dash Ash")
    assert [chase["Ash"][each] for each in ("position", "acted", "conditions")] == [2, True, []]


def test_an_obstacles_lasting_effects_hold_for_its_turns():
    chase = steps("obstacle Fumes dc=99 fail=poisoned turns=2 hits=Ash ; skip")
    assert chase["Ash"]["conditions"] == ["poisoned"]
    assert chase.do("skip ; skip")["Ash"]["conditions"] == []


def test_of_a_group_each_who_can_goes_alone():
    chase = steps("run Ash roll=8 ; run quarry roll=16 ; run Guard roll=16,3")
    assert column(chase, "position") == [3, 4, 1, -1]


def test_a_runners_exact_name_wins_over_a_group():
    chase = steps("add hunter Guard ; damage Guard 1")
    assert column(chase, "hp")[2:] == [11, 11, 10]


def test_at_0_hit_points_a_runner_is_unconscious_and_a_hunter_is_out():
    chase = steps('damage Ash,"Guard 1" 30')
    assert (chase["Ash"]["conditions"], chase["Guard 1"]["status"]) == (["unconscious"], "out")
    assert (chase.do("heal Ash 3")["Ash"]["hp"], chase["Ash"]["held"]) == (3, False)
    assert chase.do("heal Ash 99")["Ash"]["hp"] == 20


def test_without_hit_points_damage_is_only_logged():
    chase = steps("damage Bo 500")
    assert (chase["Bo"]["hp"], chase["Bo"]["held"], chase.log[-1]) == (
        None,
        False,
        "Bo takes 500 damage.",
    )


def test_players_see_a_non_player_as_hurt_or_down_and_never_its_numbers():
    seen = steps('damage "Guard 1" 7 ; damage "Guard 2" 11').snapshot(gm=False)
    guards = seen.members("hunter")
    assert [(each.hp, each.most_hp, each.tags[-1].text) for each in guards] == [
        (None, None, "hurt"),
        (None, None, "down"),
    ]
    assert not any("7" in line.text or "11" in line.text for line in seen.log)


def test_a_raised_dc_ends_as_secretly_as_it_began():
    chase = steps("effect Ash dc+5 turns=1 ; skip")
    assert any("DC +5" in line for line in chase.log)
    assert not any("DC" in line.text for line in chase.snapshot(gm=False).log)


def test_the_gms_own_roll_is_secret():
    chase = steps("roll 2d6+100")
    assert 102 <= int(chase.log[-1].rstrip(".").split()[-1]) <= 112
    assert "roll" not in str(chase.snapshot(gm=False).log[-1])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("effect Ash sleepy", "There is no effect “sleepy”"),
        ("effect Ash speed+fast", "speed+"),
        ("test Ash juggling dc=10", "There is no skill or save"),
        ("test Ash athletics", "dc="),
        ("obstacle Mud hits=Nobody", "There is no participant"),
        ("damage Ash lots", "isn't a number or dice"),
    ],
)
def test_a_mistake_gets_a_reason_and_changes_nothing(line, reason):
    assert reason in steps().refuses(line)


def test_an_obstacle_can_hit_one_runner_at_random(chase):
    chase.do('start ; obstacle "A tile" hits=one')
    assert sum(len(each["owes"]) for each in chase.data["participants"]) == 1
    assert "Name the one" in chase.refuses('obstacle "A tile" hits=one by=Ash')


def test_the_log_ends_only_those_effects_that_outlast_their_command():
    chase = Chase("new steps scene=none ; add quarry Ash pc ; add hunter Rex ; start")
    chase.do('condition Rex deafened turns=1 ; obstacle "Web" by=Ash dc=40 fail=restrained ; auto')
    assert [line for line in chase.log if "no longer" in line] == ["Rex is no longer deafened."]


def test_each_owed_test_is_named_when_it_is_taken():
    chase = Chase("new steps scene=none ; add quarry Ash pc ; add hunter Rex ; start")
    chase.do('obstacle "A brewer\'s dray breaks loose and rolls down the hill." by=Ash')
    line = chase.do("face Rex roll=20").log[-1]
    assert line.startswith("A brewer's dray")
    assert "…: Rex succeeds." in line
