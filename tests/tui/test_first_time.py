"""What a GM meets who has never read the manual."""

import re

import pytest

from hotfoot.tui.shell.app import players_app
from tests.table import Chase
from tests.tui.seat import BANDS, STEPS, saved, sitting
from tests.web.serving import until

HORDE = """new steps scene=none seed=1 ; add quarry Ash pc ; add quarry Bo pc
add hunter Zombie x30 ; start ; """
CAUGHT = """new {} scene=none seed=1 ; add quarry Ash pc hp=20 ; add hunter Guard
add hunter Lurker hidden ; {} start ; status Ash caught"""


@pytest.mark.parametrize(("arrow", "steps"), [("<up>", 4), ("<down>", 2)])
async def test_two_rolls_with_no_reason_to_keep_either_ask_which(arrow, steps):
    async with sitting(STEPS) as gm:
        await gm.type("4/17⏎")
        assert gm.says("Which counts?") and not gm["Ash"]["acted"]
        await gm.type(arrow)
        assert gm["Ash"]["position"] == steps


async def test_two_rolls_with_a_reason_keep_the_right_one_at_once():
    async with sitting(STEPS + "condition Ash poisoned") as gm:
        await gm.type("17/4⏎")
        assert gm["Ash"]["position"] == 2


async def test_a_total_far_beyond_the_die_asks_once_more():
    async with sitting(STEPS) as gm:
        await gm.type("71⏎")
        assert gm.says("71, on d20−2?") and not gm["Ash"]["acted"]
        await gm.type("⏎")
        assert gm["Ash"]["position"] == 4


@pytest.mark.parametrize(
    ("word", "action"),
    [("fix", "Fix roll"), ("typo", "Fix roll"), ("wrong", "Undo"), ("show", "Show players")],
)
async def test_actions_are_found_by_a_gms_own_words(word, action):
    async with sitting(STEPS) as gm:
        await gm.type(f".{word}")
        assert re.search(rf"^ [▸ ] {action} ", gm.screen, re.MULTILINE)


@pytest.mark.parametrize(
    ("typed", "names", "speed"),
    [
        ("wolves", ["Wolf"], 40),
        ("2 dire wolves", ["Dire Wolf 1", "Dire Wolf 2"], 50),
        ("zombei", ["Zombie"], 20),
        ("hounds", ["Hell Hound"], 50),
        ("one-eyed ogre", ["One-eyed ogre"], 40),
        ("Magpie", ["Magpie"], 30),
    ],
)
async def test_plurals_and_near_words_find_the_creature(typed, names, speed):
    async with sitting(STEPS) as gm:
        await gm.type(f"N⏎{typed}⏎")
        added = [(each["name"], each["speed"]) for each in gm.data["participants"][7:]]
        assert added == [(name, speed) for name in names]


async def test_a_thief_is_given_a_spys_stats_under_its_own_name():
    async with sitting() as gm:
        await gm.type("npAsh⏎athief⏎")
        assert gm.says("Thief 30 ft Ath +0 Acr +2")


async def test_in_bands_no_hunter_seems_to_have_one_target_and_nobody_has_lost():
    async with sitting(BANDS + "gap hunter Ash lost") as gm:
        assert len(re.findall("Thug|Boss", gm.pane("lane"))) == 1
        assert gm.says("Ash out of sight")


async def test_a_complication_that_gains_ground_is_called_failing_forward():
    async with sitting(BANDS + "complicate Ash effect=band+") as gm:
        assert gm.says("Ash: fails forward, and gains a band next turn")


async def test_the_help_begins_with_five_keys_and_the_marks_that_are_in_sight():
    async with sitting(STEPS + "hide Bo") as gm:
        await gm.type("?")
        keys, marks = re.search(r"For now(.*)On this screen(.*)Steps, in", gm.screen, re.S).groups()
        assert re.findall(r"^ +(\w+) ", keys, re.MULTILINE) == ["14", "d", "a", "g", "u"]
        assert ("⚑" in marks, "hidden" in marks, "░" in marks) == (True, True, False)


async def test_thirty_zombies_are_three_rows_and_one_token_and_one_can_be_parted():
    async with sitting(HORDE) as gm:
        assert re.findall(r"Zombie ([\d,–]+)", gm.pane("roster")) == ["1–10", "11–20", "21–30"]
        assert "Zombie 1–30" in gm.pane("lane")
        await gm.type("jjj")
        assert "Zombie 1–10" in gm.selected
        assert "Zombie 2 is selected" in gm.pane("roster")
        await gm.type("-")
        assert gm["Zombie 2"]["position"] == -1
        assert {"1,3–10", "2"} <= set(re.findall(r"Zombie ([\d,–]+)", gm.pane("lane")))


async def test_the_players_see_squads_who_is_flying_and_the_headline():
    script = HORDE + 'add quarry "Giant Eagle" ; status quarry escaped'
    async with sitting(app=players_app(saved(script))) as players:
        assert all(each in players.screen for each in ("Zombie 11–20", "flying", "clean getaway"))


async def test_the_players_are_asked_for_their_initiative_in_the_fight():
    async with sitting(CAUGHT.format("steps", "")) as gm:
        await gm.type("F25⏎")
        assert gm.data["fight"][0] == {
            "name": "Ash",
            "side": "quarry",
            "initiative": 25,
            "hp": 20,
            "whereabouts": "caught by Guard",
            "conditions": [],
            "exhaustion": 0,
        }


def test_feet_keeps_its_order_for_the_fight():
    chase = Chase(CAUGHT.format("feet", "initiative Ash,Guard,Lurker roll=5,19,11 ;"))
    for _ in ("before fight", "after it"):
        order = [(each["name"], each["initiative"]) for each in chase.data["fight"]]
        assert order == [("Guard", 19), ("Lurker", 11), ("Ash", 5)]
        chase.do("fight")


async def test_one_key_copies_the_card_and_one_the_story_and_neither_has_a_secret(clipboard):
    async with sitting(CAUGHT.format("steps", "")) as gm:
        await gm.type("y")
        until(lambda: clipboard)
        await gm.type("t")
        until(lambda: clipboard[1:])
    card, story = clipboard
    assert card.splitlines()[0] == "Ash: caught by Guard · 20 hp"
    assert story.endswith("Ash is caught.")
    assert "Lurker" not in card + story


async def test_in_hurdles_a_horde_is_one_row_and_has_one_initiative_in_the_fight():
    async with sitting(HORDE.replace("steps", "hurdles")) as gm:
        assert re.findall(r"Zombie ([\d,–]+)", gm.pane("roster")) == ["1–30"]
        await gm.type(":status quarry escaped⏎F⏎⏎")
        assert len({each["initiative"] for each in gm.data["fight"] if each["hp"] == 22}) == 1
        assert None not in {each["initiative"] for each in gm.data["fight"]}


async def test_a_new_chase_shows_a_flyers_better_speed_first():
    async with sitting() as gm:
        await gm.type("npAsh⏎agiant eagle⏎")
        assert gm.says("10 ft fly 80")


async def test_a_complication_is_not_shown_on_a_roll_that_it_leaves_alone():
    script = """new bands scene=none seed=1 ; add quarry Ash pc ; add hunter Rex ; start
    skip Ash ; complicate Ash "Paste in the eyes" effect=disadvantage"""
    async with sitting(script) as gm:
        await gm.type("g")
        assert gm.says("Ash resists") and not gm.says("Paste in the eyes · DC")


async def test_the_screen_says_what_to_ask_a_player_to_roll():
    async with sitting(STEPS) as gm:
        assert gm.says("Ash: type the total (Athletics, −1 for speed) to Run.")
