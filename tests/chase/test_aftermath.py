"""The fight that follows a chase, and the next leg."""

from tests.cli.program import hotfoot, run
from tests.rule_sets import in_every_rule_set
from tests.table import Chase
from tests.tui.seat import sitting

CAUGHT = """
new steps "Rooftops" scene=none seed=1 edition=2024
add quarry Spy from=Commoner hp=9 ; add hunter Ash pc hp=20 dex=14 ; add hunter Bo pc speed=25
add hunter Cy pc exhaustion=1 ; start ; damage Ash 6 ; exhaust Cy ; condition Bo poisoned turns=4
move Ash +3 ; move Bo -1 ; move Cy +2 ; skip ; skip
"""


def whereabouts(chase):
    return {each.name: each.whereabouts for each in chase.snapshot().runners}


def test_the_ending_says_who_is_with_whom_and_when_the_rest_arrive():
    assert whereabouts(Chase(CAUGHT)) == {
        "Spy": "caught by Ash",
        "Ash": "fighting Spy",
        "Bo": "120 ft from Spy, 3 rounds at a Dash",
        "Cy": "30 ft from Spy, 1 round at a Dash",
    }


def test_the_ending_says_how_far_apart_two_fights_are():
    script = """new steps scene=none ; add quarry Ida at=1 ; add quarry Jo at=5 ; add hunter Ash pc
    add hunter Bo pc ; start ; skip ; move Ash +1 ; skip ; skip ; move Bo +5 ; skip"""
    assert whereabouts(Chase(script))["Jo"] == "caught by Bo, 120 ft from the next fight"


@in_every_rule_set
def test_one_who_is_ruled_caught_at_the_end_is_fighting_the_nearest_hunter(rules):
    chase = Chase(f"new {rules} scene=none ; add quarry Ash pc ; add hunter Rex ; start")
    chase.do("status Ash caught")
    assert whereabouts(chase) == {"Ash": "caught by Rex", "Rex": "fighting Ash"}


def test_a_hidden_hunter_is_not_taken_for_the_one_who_made_a_catch_that_was_ruled():
    chase = Chase("new steps ; add quarry Ash pc ; add hunter Rex ; add hunter Sid hidden at=2")
    assert whereabouts(chase.do("start ; status Ash caught"))["Ash"] == "caught by Rex"


def test_a_ship_that_catches_the_party_brings_its_crew_to_the_fight():
    Chase("new steps ; add quarry Ash pc ; add quarry Bo pc ; party save Tuesday")
    chase = Chase("new black-sails-at-dawn party=Tuesday ; start ; status Petrel caught")
    assert whereabouts(chase)["Raider 3"] == "fighting Ash and Bo"


def test_distances_outlast_the_chase():
    assert [each["distance"] for each in Chase(CAUGHT).data["participants"]] == [0, 0, 120, 30]


def test_in_bands_a_distance_is_the_bands_reach():
    chase = Chase(
        "new bands gap=long ; add quarry Ash pc ; add hunter Rex ; add hunter Sid at=lost"
    )
    assert [each["distance"] for each in chase.data["participants"]] == [120, 120, None]


def test_initiative_ties_go_to_the_higher_dexterity_and_then_to_who_came_first():
    order = Chase(CAUGHT).do("fight roll=12,12,12,15").snapshot().runners
    assert [(each.name, each.initiative) for each in order] == [
        ("Cy", 15),
        ("Ash", 12),
        ("Spy", 12),
        ("Bo", 12),
    ]


def test_a_players_own_initiative_can_be_put_in_afterwards():
    chase = Chase(CAUGHT).do("fight roll=12,12,12,15")
    assert chase.session.execute("amend Bo 19").message == "Bo's 12 is now 19."
    assert chase.snapshot().runners[0].name == "Bo"


def test_there_is_no_fight_until_the_chase_is_over():
    assert "isn't over" in Chase(CAUGHT).do("undo").refuses("fight")


@in_every_rule_set
def test_the_next_leg_takes_everyone_as_they_are(rules):
    chase = Chase(CAUGHT).do(f"leg {rules} swap scene=sewers")
    data = chase.data
    assert [data[key] for key in ("title", "rules", "scene", "round")] == [
        *("Rooftops, leg 2", rules, "sewers", 0)
    ]
    assert [(e["side"], e["status"], e["hp"], e["exhaustion"]) for e in data["participants"]] == [
        ("hunter", "running", 9, 0),
        ("quarry", "running", 14, 0),
        ("quarry", "running", None, 0),
        ("quarry", "running", None, 2),
    ]
    assert (chase["Bo"]["effects"][0]["turns"], data["settings"]["edition"]) == (3, "2024")
    assert not chase.session.scope.runners["Spy"].profile.sheet.skills  # Not the bestiary's spy.
    assert chase.do("rest")["Cy"]["exhaustion"] == 1


def test_a_mount_keeps_its_own_stats_in_the_next_leg_whoever_shares_its_name():
    chase = Chase("""
        new steps ; add quarry Ash pc ; add hunter Rex ; mount Ash Pony
        add quarry Pony speed=10 ; add quarry Nag speed=15 ; add quarry Bo pc ; mount Bo Nag own
        edit Nag speed=20 ; mount Rex Nag own ; leg
    """)
    speeds = {each["name"]: each["speed"] for each in chase.data["participants"]}
    assert speeds == {"Ash": 40, "Pony": 10, "Bo": 15, "Nag": 20, "Rex": 20}


def test_the_next_leg_has_a_save_of_its_own(tmp_path):
    assert run(f"{CAUGHT} leg ; start", "--save", tmp_path / "first.jsonl").status == 0
    assert hotfoot("show", tmp_path / "first.jsonl", "--json").json["outcome"] == "caught"
    assert hotfoot("show", "leg 2", "--json").json["round"] == 1


async def test_the_card_has_it_all_at_80_by_24_and_initiative_on_one_key():
    async with sitting(CAUGHT) as gm:
        await gm.type("F" + "⏎" * 3)
        assert gm.says("Ash fighting Spy 14/20 hp")
        assert gm.says("Bo 120 ft from Spy, 3 rounds at a Dash poisoned (3)")
        assert gm.says("Cy 30 ft from Spy, 1 round at a Dash exhausted 2")
        assert "The order of the fight is set" in gm.screen


async def test_one_key_carries_the_cast_to_the_new_chase_screen():
    async with sitting(CAUGHT) as gm:
        await gm.type("Ows")
        await gm.until("Round 1")
        assert (gm.data["title"], gm["Ash"]["side"], gm["Ash"]["hp"]) == (
            "Rooftops, leg 2",
            "quarry",
            14,
        )


def test_the_next_leg_keeps_the_scene_and_house_rules_but_not_the_edge():
    data = Chase(CAUGHT).do("set scene=sewers gain=14 edge=2 ; leg").data
    assert (data["scene"], data["settings"]["gain"], data["settings"]["edge"]) == ("sewers", 14, 0)


async def test_the_next_leg_by_keys_keeps_them_too():
    async with sitting(f"{CAUGHT} set scene=sewers gain=14") as gm:
        await gm.type("Os")
        await gm.until("Round 1")
        assert (gm.data["scene"], gm.data["settings"]["gain"]) == ("sewers", 14)


def test_a_swap_turns_a_chain_of_three_round():
    chase = Chase("""
        new steps ; side party hunts=quarry ; side watch hunts=party
        add quarry Thief ; add party Ash pc ; add watch Rex ; start ; leg swap ; start
    """)
    assert [chase[name]["side"] for name in ("Rex", "Ash", "Thief")] == ["quarry", "party", "watch"]


async def test_the_new_chase_screen_shows_what_each_brings_from_the_last_leg():
    async with sitting(CAUGHT) as gm:
        await gm.type("O")
        assert all(map(gm.says, ("Ash 14/20 hp", "Bo poisoned", "Cy exhausted 2")))
