import re

import pytest

from tests.tui.seat import key_events, sitting

CAST = "npAsh, Bo, Cy⏎aguard x3⏎"
PREPARED = "new steps seed=1 lead=9 ; add quarry Ash x3 pc ; add hunter Guard x3"


def settings_in(gm):
    return gm.app.controller.page.state.settings.by_name()


async def select(gm, label):
    await gm.type("<tab>")
    while f"▸ {label}" not in gm.screen:
        await gm.type("<down>")


@pytest.mark.parametrize(
    ("switch", "picked"),
    [("", {"lead", "escape", "rounds"}), ("r", {"gap"}), ("rr", {"lead"}), ("rrr", {"lead"})],
)
async def test_by_itself_a_new_chase_picks_only_the_starting_distance(switch, picked):
    async with sitting() as gm:
        await gm.type(f"n{switch}pAsh, Bo, Cy, Dee⏎azombie x4⏎")
        await gm.until("If the party only runs")
        assert "(auto)" in gm.pane("settings")
        assert gm.says("speed plays no part") == (switch == "rrr")
        await gm.type("s")
        changed = gm.app.controller.page.state.settings.changed()
        assert {each.param.name for each in changed} <= picked


@pytest.mark.parametrize(("speed", "word"), [(5, "Sure"), (400, "Hopeless")])
async def test_it_says_in_a_word_how_hard_the_chase_is(speed, word):
    async with sitting() as gm:
        await gm.type(f"nrr<tab>jj⏎none⏎<tab>pAsh⏎aRex speed={speed}⏎")
        await gm.until(f"If the party only runs: {word}")


async def test_the_scenes_time_limit_gives_way_to_a_prepared_finale():
    async with sitting() as gm:
        await gm.type(CAST)
        assert settings_in(gm)["rounds"] == 6
        await gm.type("tc9⏎2Bells.⏎<escape>s")
        assert gm.data["settings"]["rounds"] == 9


async def test_starting_waits_for_the_balance_of_the_last_change():
    async with sitting() as gm:
        await gm.type(CAST)
        await gm.until("Party escapes")
        await gm.type("awolf⏎s")
        commands = [each.command for each in gm.app.controller.page.session.history.done]
        proposals = [at for at, command in enumerate(commands) if "lead=" in command]
        assert proposals[-1] == next(at for at, each in enumerate(commands) if "Wolf" in each) + 1
        assert gm.data["round"] == 1


async def test_a_distance_that_the_gm_sets_stands_until_a_balance_is_agreed_to():
    async with sitting() as gm:
        await gm.type(CAST)
        await select(gm, "Escape at")
        await gm.type("⏎40⏎awolf⏎")
        await gm.until("Party escapes")
        assert "(auto)" not in gm.screen
        await gm.type("bhard⏎")
        assert re.search(
            r"Hard: party escapes.*Escape at: \d+ steps, not 40 steps", gm.screen, re.S
        )
        await gm.type("<escape>")
        assert settings_in(gm)["escape"] == 40
        await gm.type("b⏎⏎")
        assert settings_in(gm)["escape"] < 40
        await gm.type("u")
        assert settings_in(gm)["escape"] == 40


async def test_a_time_limit_that_the_gm_sets_stands():
    async with sitting() as gm:
        await gm.type(CAST)
        await select(gm, "Time limit")
        await gm.type("⏎10⏎")
        await gm.until("Party escapes")
        assert settings_in(gm)["rounds"] == 10


async def test_undo_takes_back_the_gms_change_and_not_the_balancing():
    async with sitting() as gm:
        await gm.type(CAST)
        await gm.until("Party escapes")
        await gm.type("u")
        assert "Put someone on each side" in gm.screen


async def test_balance_on_the_command_line_comes_before_the_keys_typed_after_it():
    async with sitting(PREPARED) as gm:
        await gm.type(":balance⏎:start⏎")
        assert gm.data["round"] == 1
        assert gm.data["settings"]["lead"] < gm.data["settings"]["escape"]


async def test_escape_stops_balance_on_the_command_line():
    async with sitting(PREPARED) as gm:
        await gm.type(":balance")
        for event in key_events("⏎<escape>"):
            gm.app.post_message(event)
        await gm.until("Party escapes")
        assert gm.data["settings"]["lead"] == 9
