"""Preparing a route and cues on the new-chase screen, and seeing them come in play."""

import re
import tomllib
from random import Random

import pytest

from hotfoot.library import scenes
from tests.examples import EXAMPLES, played
from tests.table import Chase
from tests.tui.seat import STEPS, sitting

CAST = "npAsh, Bo⏎aguard x2⏎"
THREE = "aCart⏎⏎aWall⏎14⏎aPit⏎<down>⏎"


def preparing(seat):
    return seat.app.controller.page.state


def route(seat):
    return [each.text for each in seat.app.controller.page.snapshot.prepared.route]


def odds(seat):
    return int(re.search(r"Party escapes (\d+)", seat.screen)[1])


async def test_obstacles_are_added_reordered_changed_and_removed():
    async with sitting() as seat:
        await seat.type(f"{CAST}t{THREE}")
        assert seat.says("Round 2 Wall Athletics or Acrobatics DC 14 or lose a step")
        await seat.type("<left><left>")
        assert route(seat) == ["Pit", "Cart", "Wall"]
        await seat.type("⏎1Trapdoor⏎⏎317⏎⏎53<down>x")
        assert route(seat) == ["Trapdoor", "Wall"]
        assert seat.says("Trapdoor Dex save DC 17 or fall prone, for the hunters")
        await seat.type("u<escape>s")
        assert seat.data["incident"] == "Trapdoor"
        assert [each["text"] for each in seat.data["route"]] == ["Cart", "Wall"]


async def test_an_obstacle_can_offer_several_skills_and_bring_several_effects():
    async with sitting() as seat:
        await seat.type("ntaWall⏎another⏎ath, arc⏎14⏎ground-,prone⏎⏎")
        assert seat.says("Athletics or Arcana DC 14 or lose a step and fall prone")


async def test_the_forecast_shows_what_a_cue_does_until_the_chase_is_balanced_again():
    async with sitting() as seat:
        await seat.type(CAST)
        await seat.until("Party escapes")
        await seat.type("t")
        await seat.until("Party escapes")
        await seat.type("c2⏎any⏎condition quarry restrained turns=3⏎")
        await seat.until("Before the last change")
        await seat.until("Party escapes")
        assert odds(seat) < 35
        await seat.type("b⏎")
        await seat.until("in about")
        await seat.type("⏎")
        assert preparing(seat).settings.lead > 3


async def test_a_route_and_cues_outlast_a_switch_of_rules():
    async with sitting() as seat:
        await seat.type(f"{CAST}rrrt<down>x<escape>r")
        assert preparing(seat).rules == "steps"
        await seat.type("tc3⏎1⏎wolf⏎<escape>rrt")
        assert route(seat) == [each.obstacle.text for each in scenes.find("city").route[1:]]
        assert seat.says("Round 3 add hunter Wolf")


async def test_in_feet_an_obstacle_is_given_a_place():
    async with sitting() as seat:
        await seat.type(f"nrrt{THREE}⏎490⏎")
        assert route(seat) == ["Pit", "Cart", "Wall"]
        await seat.type("<right>")
        assert seat.says("90 ft Cart")


async def test_a_cue_can_wait_for_a_new_clock_and_the_route_be_kept_as_a_scene():
    async with sitting() as seat:
        await seat.type("ntcnew⏎Alarm⏎4⏎each round⏎⏎2Bells!⏎aCart⏎⏎SHigh street⏎")
        assert seat.says('Alarm fills note "Bells!"')
        assert [each.obstacle.text for each in scenes.find("high-street").route] == ["Cart"]


async def test_in_play_the_gm_sees_what_is_next_and_can_change_it():
    prepared = "obstacle Cart round=2 ; obstacle Pit round=3 ; cue round=2 add hunter Wolf"
    async with sitting(f"{STEPS}\n{prepared} ; note Key pinned hidden") as seat:
        assert all(map(seat.says, ["✎ Key", "Round 2: Cart", "Cue, round 2: add hunter Wolf"]))
        await seat.type("P<down><down><down><right><escape>:skip⏎:skip⏎")
        assert all(map(seat.says, ["Round 3: Pit", "Cue, round 3: add hunter Wolf"]))
        await seat.type(":skip⏎:skip⏎")
        assert seat["Wolf"]["side"] == "hunter"
        assert "❧ Wolf joins the chase." in seat.pane("prepared")
        assert "▹" not in seat.screen


FOUR = "pAsh, Bo, Cinder, Dara⏎"


def assert_same_set_piece(seat, path):
    built, example = seat.app.controller.page.state, played(path).state
    assert list(built.route) == list(example.route)
    assert [(e.round, e.command) for e in built.cues] == [
        (e.round, e.command) for e in example.cues
    ]
    assert [e.profile for e in built.members("hunter")] == [
        e.profile for e in example.members("hunter")
    ]
    assert (built.rules, built.scene, built.pinned) == (
        example.rules,
        example.scene,
        example.pinned,
    )


async def test_the_rooftop_example_is_built_by_keys():
    path = EXAMPLES[0].with_name("07-over-the-washing-lines.toml")
    script = path.read_text("utf-8")
    whistles = re.search(r'note "(.*)"', script)[1]
    async with sitting() as seat:
        await seat.type(f"n{FOUR}athug x2⏎t")
        for text, tests, dc, fail in map(dict.values, tomllib.loads(script)["route"]):
            fail = fail if isinstance(fail, str) else ",".join(fail)
            await seat.type(f"a{text}⏎another⏎{','.join(tests)}⏎{dc}⏎{fail}⏎⏎")
        await seat.type(f"c3⏎2{whistles}⏎c3⏎1⏎guard x2 at=1⏎c4⏎3roof⏎<escape>s")
        assert_same_set_piece(seat, path)


async def test_the_flood_example_is_built_by_keys():
    path = EXAMPLES[0].with_name("08-when-the-sluices-open.toml")
    script = path.read_text("utf-8")
    rats, wind = re.findall(r'note "(.*)"', script)
    [note] = tomllib.loads(script)["notes"]
    async with sitting() as seat:
        await seat.type(f"nrrr{FOUR}aFlood pace=1⏎<tab><down><down>⏎sewers⏎t")
        await seat.type(f"c2⏎2{rats}⏎c4⏎2{wind}⏎c4⏎any⏎effect quarry disadvantage⏎n{note}⏎")
        await seat.type(":set length=8⏎<escape>s")
        assert_same_set_piece(seat, path)


@pytest.mark.parametrize("switches", range(4))
@pytest.mark.parametrize("in_play", [False, True])
async def test_no_keys_break_the_page(switches, in_play):
    keys = [*"acnxu12345", *["⏎"] * 8, "<down>", "<down>", "<up>", "<left>", "<right>", "Cart⏎"]
    random = Random(switches)
    async with sitting() as seat:
        await seat.type(f"{CAST}{'r' * switches}<tab><down><down><down><right>")
        await seat.type("s⏎⏎P" if in_play else "t")
        for _ in range(40):
            await seat.type("".join(random.choices(keys, k=6)))
            await seat.type(
                "<escape>" * bool(seat.app.controller.page.prompt and random.random() < 0.3)
            )
        assert "Route and cues" in seat.lines[0]


async def test_an_entry_that_hits_one_still_does_after_it_is_changed():
    scenes.own_folder().mkdir(parents=True)
    entry = '[[route]]\ntext = "Tile"\ntest = "dex_save"\ndc = 11\nfail = "prone"\nhits = "one"'
    (scenes.own_folder() / "roofs.toml").write_text(entry)
    script = "new steps scene=roofs ; add quarry Ash pc ; add quarry Bo pc ; add hunter Rex"
    async with sitting(script) as seat:
        await seat.type("P<down>⏎317⏎")
        assert seat.says("Tile Dex save DC 17 or fall prone, for one at random")
        await seat.type("<escape>⏎")
        assert sum(len(each["owes"]) for each in seat.data["participants"]) == 1


async def test_hooks_are_added_and_removed_and_read_aloud_as_the_chase_starts():
    async with sitting() as seat:
        await seat.type(f"{CAST}tHA loose goat⏎HA greased pole⏎<up>x<escape>s")
        assert seat.says("❧ A greased pole")
        chase = Chase(session=seat.app.controller.page.session)
        assert "goat" not in str(chase.snapshot(gm=False).as_data())


@pytest.mark.parametrize("line", ["start", "run Ash", "pass Bo", "undo"])
async def test_a_command_that_is_no_part_of_preparing_is_refused(line):
    async with sitting() as seat:
        await seat.type(f"{CAST}t:prize Gem Ash⏎:{line}⏎")
        assert seat.says(f"{line.split()[0]} is for the chase's own screen.")
        assert (preparing(seat).round, preparing(seat).holder.name) == (0, "Ash")
