"""What every move owes every rule set, and then the rules of moves, in Steps and Bands."""

from itertools import product

import pytest

from hotfoot.chase.model.records import NOTHING_SPENT
from hotfoot.chase.moves import aiming
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.language.moves import moves_of
from hotfoot.rules import RULE_SETS
from tests.rules.contract import until_the_turn_of
from tests.table import Chase


def steps(script="", settings="lead=2"):
    return Chase(f"""
        new steps scene=none seed=1 {settings}
        add quarry Ash pc spell_dc=13 hp=20 ; add quarry Bo pc
        add hunter Rex hp=10 ac=14 ; add hunter Sid ; start ; {script}
    """)


def bands(script):
    cast = "add hunter Ash pc spell_dc=13 ; add hunter Bo pc ; add quarry Rex"
    return Chase(f"new bands scene=none seed=1 ; {cast} ; start ; {script}")


def effects(chase, name):
    return [(each["effect"], each["source"], each["turns"]) for each in chase[name]["effects"]]


@pytest.mark.parametrize(
    ("rules", "edition", "name"), [*product(RULE_SETS, EDITIONS, ["Ash", "Rex"])]
)
def test_every_move_changes_something_or_says_why_not_and_can_be_taken_back(rules, edition, name):
    cast = "add quarry Ash pc spell_dc=30 hp=90 ; add hunter Rex spell_dc=30 hp=90"
    chase = Chase(f"new {rules} scene=none seed=1 edition={edition} ; {cast} ; start")
    chase.do("damage Ash,Rex 5")
    chase.do(f"test {name} cha_save dc=10 roll=3")
    session = until_the_turn_of(chase, name).session
    if rules == "hurdles":
        chase.do("set points=9 ; point +3")  # At 0 the party has nothing to lose.
    before, moves = session.state, moves_of(session.scope)
    plain_act = session.rehearse(f"act {name}").state
    assert len(moves) >= 35
    for move in moves.values():
        user = session.scope.runners[name]
        if reason := aiming.why_not(session.rules.referee, session.state, user, move):
            assert chase.refuses(f'use {name} "{move.name}"') == reason
            continue
        line = f'use {name} "{move.name}" anyway{what_it_needs(move, name)}'
        sure = [
            f"{o}={n}" for o, n in rolls_that_land(session.rehearse(line).requests, move).items()
        ]
        after = chase.do(
            " ".join([line, *sure, "damage=5" * move.name.endswith("attack")])
        ).session.state
        if move.name not in ("dispel magic", "sleep", "search"):  # These find nothing to work on.
            assert forgetting_moves(after) not in (before, plain_act), move.name
        assert chase.do(f"amend {name} 4 save back={saves_of(chase, name)}").session.state == after
        assert chase.do("undo 2").session.state == before


def what_it_needs(move, user):
    if move.name == "talk down":
        return " dc=10"
    shape = " into=wolf" * getattr(move, "changes_shape", False)
    return shape + f" on={user}" * (getattr(move, "aim", "") == "anyone")


def rolls_that_land(asks, move):
    is_dropped = getattr(move, "obstacle", None)
    return {ask.option: 1 if ask.option == "save" or is_dropped else 30 for ask in asks}


def saves_of(chase, name):
    runner = chase.session.scope.runners[name]
    rolls = [roll for played in chase.session.history.done for roll in played.rolls]
    return sum(roll.who == runner.id and roll.is_save for roll in rolls)


def forgetting_moves(state):
    """That a move was used is no change by itself."""
    state = state.copy()
    for runner in state.runners.values():
        runner.recent_moves, runner.times_used, runner.spent = (), {}, NOTHING_SPENT
    return state


def test_a_bonus_move_comes_before_the_turn_and_only_once():
    chase = steps('use Ash "misty step"')
    assert (chase["Ash"]["position"], chase["Ash"]["acted"]) == (3, False)
    assert "already used a bonus action" in chase.refuses("use Ash expeditious")
    assert "already moved" in chase.do("act Bo").refuses('use Bo "misty step"')


def test_a_free_move_is_for_any_time():
    assert effects(steps("use Rex cutting on=Ash"), "Ash") == [("bonus:-d6", "cutting words", None)]


def test_an_action_is_the_runners_act_and_its_turns_begin_with_the_next():
    chase = steps("use Ash haste")
    assert chase["Ash"]["acted"] and chase["Ash"]["speed"] == 60
    assert effects(chase, "Ash")[:2] == [("speed*2", "haste", 10), ("bonus_dash", "haste", 10)]
    assert chase.do("skip ; skip ; run Ash roll=n10")["Ash"]["position"] == 3  # 10, +6 for speed.


def test_it_lands_before_an_escape_is_judged():
    assert steps("skip Bo ; use Ash dimension on=Bo").data["outcome"] == "escaped"


def test_a_hunter_who_teleports_stops_at_the_quarry():
    assert steps("skip ; use Rex dimension")["Rex"]["position"] == 2


def test_a_teleport_slips_a_grapple():
    assert not steps('condition Ash grappled ; use Ash "misty step"')["Ash"]["held"]


@pytest.mark.parametrize(("save", "conditions"), [(12, ["paralyzed"]), (13, [])])
def test_a_save_is_made_against_the_casters_dc(save, conditions):
    assert steps(f'use Ash "hold person" on=Rex save={save}')["Rex"]["conditions"] == conditions


def test_a_casters_dc_is_asked_for_once_and_kept():
    chase = steps()
    assert "spell save DC" in chase.refuses("use Bo command on=Rex")
    chase.do("use Bo command on=Rex dc=15 save=20 ; skip ; skip ; use Bo command on=Rex save=14")
    assert chase["Rex"]["held"]


def test_a_target_beyond_reach_is_refused_with_the_distance_unless_anyway():
    chase = steps(settings="lead=3")
    assert "Rex is 90 ft away" in chase.refuses('use Ash "hold person" on=Rex')
    assert chase.do('use Ash "hold person" on=Rex save=1 anyway')["Rex"]["held"]


def test_with_several_in_reach_it_must_be_told_whom():
    assert "Rex or Sid" in steps().refuses('use Ash "hold person"')


def test_a_move_for_several_takes_those_in_reach_and_a_save_for_each():
    chase = steps("use Ash slow save=12,13")
    assert (chase["Rex"]["speed"], chase["Sid"]["speed"]) == (15, 30)


def test_a_player_owes_the_repeated_save_as_each_turn_ends():
    chase = steps('skip ; use Rex "hold person" on=Ash dc=12 save=3 ; skip ; skip Ash')
    assert chase["Ash"]["owes"] == ["Shake off hold person"]
    assert chase.do("face Ash roll=11")["Ash"]["held"]
    assert not chase.do("undo ; face Ash roll=12")["Ash"]["held"]
    assert chase.do('undo ; clear Ash "hold person"')["Ash"]["owes"] == []


@pytest.mark.parametrize(
    "ending", ["condition Ash stunned", "skip ; skip ; use Ash fly", "damage Ash 22", "remove Ash"]
)
def test_concentration_ends_with_another_such_move_or_with_its_caster(ending):
    assert effects(steps(f"use Ash invisibility on=Bo ; {ending}"), "Bo") == []


@pytest.mark.parametrize(("damage", "dc"), [(3, 10), (19, 10), (25, 12)])
def test_damage_makes_a_caster_owe_the_concentration_save(damage, dc):
    chase = steps(f"edit Ash hp=50 ; use Ash haste on=Bo ; damage Ash {damage}")
    assert chase.do(f"face Ash roll={dc}")["Bo"]["speed"] == 60
    assert chase.do(f"undo ; face Ash roll={dc - 1}")["Bo"]["speed"] == 30


def test_bless_is_for_saves_and_not_for_checks():
    chase = steps("use Ash bless ; test Bo wis_save dc=11 fail=ground- roll=n10 ; run Bo roll=n15")
    assert chase["Bo"]["position"] == 2


def test_a_zone_is_owed_by_the_hunters_behind():
    chase = steps("use Ash web ; skip", "lead=5")
    assert chase["Sid"]["owes"] == ["Sticky strands fill the way."]
    chase.do("face Rex,Sid roll=12,13")
    assert (chase["Rex"]["conditions"], chase["Sid"]["conditions"]) == (["restrained"], [])


@pytest.mark.parametrize(("roll", "hp"), [("13", 10), ("14", 3), ("n1+30", 10), ("n20-30", 3)])
def test_an_attack_checks_no_reach_and_is_compared_with_armour_class(roll, hp):
    chase = steps(f"use Ash attack on=Rex roll={roll} damage=7", "lead=5")
    assert chase["Rex"]["hp"] == hp
    assert any("150 ft away" in line for line in chase.log)


@pytest.mark.parametrize(("theirs", "held"), [(13, True), (14, False)])
def test_a_2014_grapple_is_a_contest_that_a_tie_leaves_as_it_was(theirs, held):
    assert steps(f"use Ash grapple on=Rex roll=14 save={theirs} anyway")["Rex"]["held"] == held


@pytest.mark.parametrize(("theirs", "held"), [(12, True), (13, False)])
def test_a_2024_grapple_is_a_save_against_8_plus_strength_and_proficiency(theirs, held):
    chase = steps(f"edit Ash str=16 ; use Ash grapple on=Rex save={theirs} anyway", "edition=2024")
    assert chase["Rex"]["held"] == held


@pytest.mark.parametrize(
    ("line", "ticks"),
    [
        ("use Ash web save=12", (1, 0)),
        ("use Ash web save=13", (0, 1)),
        ("use Ash attack roll=10 damage=1", (0, 1)),
        ("obstacle Cart by=Ash dc=99", (1, 0)),
        ("obstacle Cart by=Ash dc=0", (0, 1)),
        ("use Ash haste", (0, 0)),
        ("use Ash misty", (0, 0)),
    ],
)
def test_in_bands_an_act_against_opponents_is_tested_at_once_and_ticks(line, ticks):
    chase = bands(line)
    assert (chase.ticks("Quarry captured"), chase.ticks("Quarry escapes")) == ticks
    assert chase["Rex"]["owes"] == []


def test_in_bands_an_act_still_loses_a_band_and_reach_is_the_bands():
    chase = bands("use Ash command save=20")
    assert chase.gap("Ash", "Rex") == "long"
    assert "120 ft away" in chase.do("skip ; skip").refuses("use Ash command")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("use Ash wish", "There is no move “wish”"),
        ("use Ash misty on=Bo", "Only its user"),
        ("use Ash haste on=Ash,Bo", "1 target at most"),
        ("use Ash haste dc=12", "takes no dc="),
        ("use Ash haste save=12", "none to make"),
        ("use Rex haste", "isn't Rex's turn"),
    ],
)
def test_a_wrong_use_gets_its_reason_and_changes_nothing(line, reason):
    assert reason in steps().refuses(line)


def test_the_incapacitated_make_no_try_at_breaking_a_grip():
    chase = Chase("new steps scene=none lead=1 ; add quarry Rex athletics=+30 ; add hunter Ash pc")
    chase.do("add hunter Bo pc ; skip ; use Ash grapple roll=10 save=1 anyway ; move Rex +3")
    chase.do("condition Rex paralyzed ; skip")
    assert "grappled" in chase["Rex"]["conditions"]


def test_a_move_is_told_in_its_own_verb_if_it_has_one(home):
    (home / "moves").mkdir(parents=True)
    trip = '[[moves]]\nname = "trip"\nverb = "trips"\nfor = "opponent"\neffects = "prone"\n'
    (home / "moves" / "own.toml").write_text(
        trip + trip.replace('"trip"\nverb = "trips"', '"attack"')
    )
    log = "\n".join(steps("use Ash trip on=Rex ; use Bo attack on=Sid").log)
    assert "Ash trips Rex." in log
    assert "Bo uses attack on Sid." in log


def test_a_non_player_who_is_hurt_rolls_to_keep_concentrating_at_once():
    chase = Chase("new steps scene=none lead=1 ; add quarry Ash pc ; add hunter Mage con_save=-20")
    chase.do('skip ; use Mage "hold person" dc=15 save=2 ; damage Mage 1')
    assert (chase["Ash"]["conditions"], chase["Mage"]["owes"]) == ([], [])
