import pytest

from tests.table import Chase


def duel(ash="", settings=""):
    return Chase(f"new steps scene=none {settings} ; add quarry Ash pc {ash} ; add hunter Rex")


def pair(ash="", bo=""):
    return duel(ash).do(f"add quarry Bo pc {bo}")


def gain(chase, name="Ash"):
    return chase[name]["position"] - 3


TABLE = [
    (-3, -1, -1),
    (5, -1, -1),
    (6, 0, 0),
    (10, 0, 0),
    (11, 0, 1),
    (15, 0, 1),
    (16, 1, 2),
    (40, 1, 2),
]


@pytest.mark.parametrize(("total", "run", "dash"), TABLE)
def test_the_table_moves_a_quarry(total, run, dash):
    assert gain(duel().do(f"run Ash roll={total}")) == run
    assert gain(duel().do(f"dash Ash roll={total} save=20")) == dash


@pytest.mark.parametrize(("total", "run", "dash"), TABLE)
def test_the_table_moves_a_hunter(total, run, dash):
    assert duel().do(f"skip ; run Rex roll={total}")["Rex"]["position"] == run
    assert duel().do(f"skip ; dash Rex roll={total} save=20")["Rex"]["position"] == dash


@pytest.mark.parametrize(
    ("speed", "modifier"),
    [(12, -3), (20, -2), (25, -1), (27, 0), (30, 0), (34, 0), (40, 2), (60, 6)],
)
def test_the_roll_is_athletics_and_1_for_each_full_5_feet_from_30(speed, modifier):
    stats, needed = f"speed={speed} athletics=+3", 16 - 3 - modifier
    assert gain(duel(stats).do(f"run Ash roll=n{needed}")) == 1
    assert gain(duel(stats).do(f"run Ash roll=n{needed - 1}")) == 0


@pytest.mark.parametrize(("edition", "needed"), [("2014", 14), ("2024", 17)])
def test_the_speed_modifier_uses_the_speed_after_exhaustion(edition, needed):
    tired = ("athletics=+5 exhaustion=2", f"edition={edition}")
    assert gain(duel(*tired).do(f"run Ash roll=n{needed}")) == 1
    assert gain(duel(*tired).do(f"run Ash roll=n{needed - 1}")) == 0


def test_naturals_mean_nothing_special():
    assert gain(duel("athletics=+15").do("run Ash roll=n1")) == 1
    assert gain(duel("athletics=-15").do("run Ash roll=n20")) == -1


@pytest.mark.parametrize(("save", "level"), [("10", 1), ("11", 0), ("n8", 1), ("n9", 0)])
def test_a_dash_is_followed_by_a_con_save_at_dc_11(save, level):
    assert duel("con_save=+2").do(f"dash Ash roll=3 save={save}")["Ash"]["exhaustion"] == level


def test_a_run_needs_no_save():
    assert [ask.option for ask in duel().session.rehearse("run Ash").requests] == ["roll"]
    assert [ask.option for ask in duel().session.rehearse("dash Ash").requests] == ["roll", "save"]


def test_exhaustion_counts_from_the_next_roll_on():
    chase = duel().do("dash Ash roll=11/3 save=1")
    assert gain(chase) == 1
    assert gain(chase.do("skip ; run Ash roll=16/3")) == 0


def test_a_dash_that_brings_speed_to_0_costs_no_step_until_the_next_turn():
    chase = duel("exhaustion=4").do("dash Ash roll=8 save=1")
    assert (gain(chase), chase["Ash"]["speed"]) == (0, 0)
    assert gain(chase.do("skip ; skip Ash")) == -1


def test_adv_and_dis_apply_to_the_check_and_not_to_the_save():
    chase = duel().do("dash Ash adv roll=3/16 save=3/16")
    assert (gain(chase), chase["Ash"]["exhaustion"]) == (2, 1)
    assert gain(duel().do("run Ash dis roll=16/3")) == -1
    assert gain(duel().do("run Ash adv dis roll=8/16")) == 0


def test_with_rolls_set_to_die_a_bare_number_is_the_face():
    assert gain(duel("athletics=+2", "rolls=die").do("run Ash roll=14")) == 1
    assert gain(duel("athletics=+2", "rolls=die").do("run Ash roll=t14")) == 0


@pytest.mark.parametrize("act", ['act Ash "Fire bolt"', "check Ash skill=stealth roll=20"])
@pytest.mark.parametrize("cost", [0, 1])
def test_an_act_costs_act_cost_steps(act, cost):
    chase = duel(settings=f"act_cost={cost}").do(act)
    assert (gain(chase), chase["Ash"]["acted"]) == (-cost, True)


def test_skipping_someone_who_could_move_costs_nothing():
    assert gain(duel(settings="act_cost=1").do("skip Ash")) == 0


@pytest.mark.parametrize("turn", ["act Ash", "skip Ash", "skip", "check Ash", "auto Ash"])
@pytest.mark.parametrize("cost", [0, 1])
def test_the_held_lose_one_step_whatever_they_do(turn, cost):
    assert gain(duel(settings=f"act_cost={cost}").do(f"condition Ash grappled ; {turn}")) == -1


@pytest.mark.parametrize("turn", ["run Ash", "dash Ash", "run Bo,Ash"])
def test_the_held_make_no_chase_roll(turn):
    assert "held" in pair().do("condition Ash restrained").refuses(turn)


def test_teamwork_uses_the_lowest_kept_total():
    chase = pair().do("dash Ash,Bo roll=6/12,13/16 save=14,8")
    assert (gain(chase), gain(chase, "Bo")) == (1, 1)
    assert (chase["Ash"]["exhaustion"], chase["Bo"]["exhaustion"]) == (0, 1)


def test_each_of_a_team_adds_their_own_modifiers():
    assert gain(pair("athletics=+6", "speed=20").do("run Ash,Bo roll=n10,n18")) == 1
    assert gain(pair("athletics=+6", "speed=20").do("run Ash,Bo roll=n10,n17")) == 0


def test_teamwork_gives_no_advantage_on_the_save():
    assert pair().do("dash Ash,Bo roll=8,8 save=3/18,18")["Ash"]["exhaustion"] == 1


def test_teamwork_cancels_the_disadvantage_of_exhaustion():
    assert gain(pair("exhaustion=1").do("run Ash,Bo roll=16/3,16")) == 1
    assert gain(pair("exhaustion=1").do("run Ash,Bo roll=3/16,16")) == -1


def test_a_team_is_of_one_side():
    duel().refuses("run Ash,Rex")


def test_the_app_rolls_what_is_left_empty_and_refuses_what_is_left_over():
    assert gain(pair("athletics=+20").do("run Ash,Bo roll=,16")) == 1
    pair().refuses("run Ash,Bo roll=1,2,3")
    pair().refuses("dash Ash roll=12 save=1,2")


def test_a_hunter_stops_at_the_rearmost_quarry_ahead_of_it():
    chase = pair("at=1", "at=2").do("skip ; dash Rex roll=20 save=20")
    assert chase["Rex"]["position"] == 1


def test_a_hunter_level_with_a_quarry_goes_no_further():
    assert duel("at=0").do("skip ; run Rex roll=20")["Rex"]["position"] == 0


def test_a_quarry_that_has_fallen_behind_does_not_stop_a_hunter():
    assert pair("at=-1").do("skip ; dash Rex roll=20 save=20")["Rex"]["position"] == 2


def test_a_quarry_that_is_no_longer_running_does_not_stop_a_hunter():
    chase = pair("at=1").do("status Ash out ; skip ; dash Rex roll=20 save=20")
    assert chase["Rex"]["position"] == 2


def test_a_mount_rolls_and_tires_for_its_rider():
    chase = duel("athletics=-1 exhaustion=1").do('mount Ash "Riding Horse"')
    assert (chase["Ash"]["speed"], chase["Ash"]["exhaustion"]) == (60, 0)
    chase.do("dash Ash roll=n7/n1 save=1 ; exhaust Ash")
    assert (gain(chase), chase["Ash"]["speed"], chase["Ash"]["exhaustion"]) == (2, 30, 2)
    assert chase.do("mount Ash off")["Ash"]["exhaustion"] == 1


def test_the_example_in_the_manual():
    chase = Chase("""
        new steps "Out of the watch house" lead=3 escape=6 scene=none
        add quarry Ash pc speed=25 athletics=-1
        add quarry Bo pc athletics=+1 con_save=+2
        add hunter Guard x2
        dash Ash,Bo roll=6/12,13/16 save=14,8
        run "Guard 1" roll=17
        auto
    """)
    assert (chase.data["round"], chase.data["phase"]) == (2, "quarry")
    assert (chase["Bo"]["position"], chase["Bo"]["exhaustion"]) == (4, 1)
    assert chase["Guard 1"]["position"] == 1
