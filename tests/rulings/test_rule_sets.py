"""Rulings that belong to one rule set, and the promise that every chase still ends."""

from itertools import islice

import pytest

from hotfoot.odds.forecast import playouts
from hotfoot.text.units import FEET
from hotfoot.view.builder.story import story
from hotfoot.view.recap import markdown
from tests.rule_sets import in_every_rule_set
from tests.rulings.tables import asked, at, feet, steps
from tests.table import Chase, positions

HORDE = "quarry Spy, hunter Zed x10 npc"


def test_a_numbered_group_moves_as_three_squads_with_a_roll_a_row_and_a_line_each():
    chase = steps(HORDE, "skip", "lead=5")
    lines = len(chase.log)
    chase.do("auto roll=30,10,1")
    assert positions(chase)[1:] in ([1] * 4 + [0] * 3 + [-1] * 3, [2] * 4 + [0] * 3 + [-1] * 3)
    assert sum(" run" in line or " dash" in line for line in chase.log[lines:]) == 3
    assert len({each.squad for each in chase.snapshot().members("hunter")}) == 3


def test_three_of_a_kind_are_no_squad():
    chase = steps("quarry Spy, quarry Ash, hunter Zed x3 npc", "skip")
    assert {each.squad for each in chase.snapshot().runners} == {None}


def test_one_whom_something_parts_from_its_squad_has_a_row_of_its_own():
    squads = [each.squad for each in steps(HORDE, 'move "Zed 2" -1').snapshot().members("hunter")]
    assert squads[1] is None and squads[0] == squads[2] == squads[3]


def test_a_capture_takes_two_of_a_squad_and_the_rest_run_on():
    cast = "quarry Spy at=1, quarry Ash at=5, hunter Zed x12 npc"
    chase = steps(cast, "skip ; auto roll=30,1,1")
    statuses = [each["status"] for each in chase.data["participants"][2:]]
    assert statuses == ["engaged"] * 2 + ["running"] * 10


def test_a_clock_that_captures_in_bands_closes_the_gap():
    chase = at("bands", "quarry Ash, hunter Zed npc", 'tick "Quarry captured" 99', "gap=extreme")
    assert (chase.data["outcome"], chase.gap("Zed", "Ash")) == ("caught", "engaged")


@pytest.mark.parametrize(
    ("line", "ticks"),
    [("attack roll=20 damage=1", (0, 1)), ('"ray of frost" roll=20', (1, 0))],
)
def test_in_bands_only_a_move_that_hinders_ticks_for_the_party(line, ticks):
    chase = at("bands", "hunter Ash, hunter Bo, quarry Rex hp=99 npc", f"use Ash {line}")
    assert (chase.ticks("Quarry captured"), chase.ticks("Quarry escapes")) == ticks


@pytest.mark.parametrize("lead", [1, 3])
def test_a_gms_route_in_hurdles_begins_with_the_partys_first_obstacle(lead):
    chase = Chase(
        f"new hurdles scene=city lead={lead} escape=9 ; add quarry Ash pc ; add hunter Rex"
    )
    chase.do("obstacle One round=1 ; obstacle Two round=2 ; obstacle Three round=3 ; start")
    texts = [card.text for card in chase.snapshot().lane.cards]
    assert chase.data["obstacle"]["text"] == "One" and texts[lead:][:3] == ["One", "Two", "Three"]
    assert not any("Curfew" in text for text in texts)  # The bundled route's finale.


PARTY = "quarry Ash spell_dc=30, quarry Bo, hunter Zed x6 npc"


@pytest.mark.parametrize(
    ("deed", "points"),
    [
        ('act Ash "casts feather fall" spends', 1),
        ("use Ash longstrider", 1),
        ('act Ash "kicks the door" roll=12', 1),
        ('act Ash "kicks the door" roll=11', 0),
        ("use Ash guidance", 0),
    ],
)
def test_in_hurdles_a_deed_that_spends_is_a_point_and_any_other_a_check(deed, points):
    assert at("hurdles", PARTY, deed, "points=9").data["points"] == points


@pytest.mark.parametrize("move", ["grease", '"plant growth"', "slow", "fear anyway"])
def test_in_hurdles_a_move_gives_one_point_however_many_it_hinders(move):
    chase = at("hurdles", PARTY, f"use Ash {move} ; assist Bo Ash ; auto", "points=9 lead=2")
    assert chase.data["points"] == 1


@pytest.mark.parametrize(("edition", "edge"), [("2014", -1), ("2024", 0)])
def test_in_2014_a_lead_hunter_who_tracks_hinders_stealth(edition, edge):
    cast = "quarry Ash at=100, hunter Rex survival=+2, hunter Sid at=-5"
    chase = feet(cast, "skip ; skip ; skip", f"edition={edition}")
    assert asked(chase, "face Ash")[0].net_advantage == edge
    assert asked(chase.do("move Sid +1"), "face Ash")[0].net_advantage == 0


@in_every_rule_set
def test_a_beast_is_given_no_test_of_talk_or_lore(rules):
    chase = at(rules, "quarry Ash, hunter Wolf int=3, hunter Rex")
    chase.do('obstacle "A grandmother." test=persuasion,history hits=hunter')
    assert (bool(chase["Wolf"]["owes"]), bool(chase["Rex"]["owes"])) == (False, True)


@in_every_rule_set
@pytest.mark.parametrize("party", ["quarry", "hunter"])
@pytest.mark.parametrize("odd", ["fly=40", "stealth=+0", "x12"])
@pytest.mark.parametrize("odd_side", ["quarry", "hunter"])
def test_every_chase_of_flyers_the_unseen_and_squads_ends(rules, party, odd, odd_side):
    lines = [f"new {rules} scene=city rounds=0"]
    for side, name in (("quarry", "Q"), ("hunter", "H")):
        lines.append(f"add {side} {name} {odd * (side == odd_side)} {'pc' * (side == party)}")
    if odd.startswith("stealth"):
        lines.append(f"condition {odd_side} invisible")
    chases = playouts(Chase("\n".join(lines)).session.state, "best")
    assert "undecided" not in {each.outcome for each in islice(chases, 10)}


def test_in_hurdles_a_frightened_hunter_comes_no_closer():
    chase = at(
        "hurdles",
        "quarry Wiz, quarry Bo, hunter Rex npc",
        "use Wiz fear dc=30 anyway ; skip ; auto",
    )
    assert chase["Rex"]["position"] == 0


def test_in_bands_an_act_that_gains_ground_loses_none():
    chase = at("bands", "hunter Wiz, hunter Bo, quarry Rex npc", "use Wiz shortcut roll=15")
    assert (chase.gap("Wiz", "Rex"), chase.ticks("Quarry captured")) == ("close", 1)


@pytest.mark.parametrize(
    ("move", "ticks"), [('"spike growth" save=20', 1), ('"faerie fire" save=1', 0)]
)
def test_in_bands_what_counts_is_whether_ground_is_lost_not_the_save(move, ticks):
    chase = at("bands", "quarry Wiz spell_dc=10, quarry Bo, hunter Rex npc", f"use Wiz {move}")
    assert chase.ticks("Quarry escapes") == ticks


def test_a_chase_ends_once_exhaustion_has_stopped_everyone():
    chase = steps("quarry Ash exhaustion=5, hunter Rex exhaustion=5", "skip ; skip")
    assert chase.data["outcome"] == "escaped"


def test_in_bands_a_grappler_stays_with_whom_it_holds():
    chase = at("bands", "hunter Bo, quarry Spy npc", settings="gap=engaged")
    chase.do("use Bo grapple roll=30")
    assert chase.gap("Bo", "Spy") == "engaged"
    assert "Bo loses a band" not in " ".join(chase.log)


def test_the_recap_keeps_an_improvised_obstacles_own_words():
    chase = steps("quarry Ash, hunter Bo", 'obstacle "tips a cart" by=Ash ; face Bo roll=1')
    told = " ".join(
        markdown(chase.snapshot(), story(chase.session.state, chase.session.history, FEET))
    )
    assert "Tips a cart: Bo loses a step" in told
