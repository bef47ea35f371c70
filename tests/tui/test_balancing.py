import re

from tests.examples import forecast_of
from tests.tui.seat import key_events, sitting

CAST = "npAsh, Bo, Cy⏎aguard x3⏎"
PREPARED = "new steps seed=1 lead=9 ; add quarry Ash x3 pc ; add hunter Guard x3"


def settings_in(gm):
    return gm.app.controller.page.state.settings.by_name()


async def select(gm, label):
    await gm.type("<tab>")
    while f"▸ {label}" not in gm.screen:
        await gm.type("<down>")


async def test_a_new_chase_balances_by_itself():
    async with sitting(size=(140, 40)) as gm:
        await gm.type(CAST)
        await gm.until("±")
        assert "Party escapes" in gm.pane("forecast")
        forecast = forecast_of(gm.app.controller.page.state, runs=600)
        assert 0.35 <= forecast.party_chance <= 0.65
        assert 3 <= forecast.rounds <= 6


async def test_starting_waits_for_the_balance_of_the_last_change():
    async with sitting() as gm:
        await gm.type(CAST)
        await gm.until("Party escapes")
        await gm.type("awolf⏎s")
        commands = [each.command for each in gm.app.controller.page.session.history.done]
        proposals = [at for at, command in enumerate(commands) if "lead=" in command]
        assert proposals[-1] == next(at for at, each in enumerate(commands) if "Wolf" in each) + 1
        assert gm.data["round"] == 1


async def test_a_distance_that_the_gm_sets_stands_until_b():
    async with sitting() as gm:
        await gm.type(CAST)
        await select(gm, "Escape at")
        await gm.type("⏎40⏎awolf⏎")
        await gm.until("Party escapes")
        assert settings_in(gm)["escape"] == 40
        await gm.type("b")
        await gm.until("Even: lead=")
        assert settings_in(gm)["escape"] < 40
        await gm.type("u")
        assert settings_in(gm)["escape"] == 40


async def test_a_time_limit_that_the_gm_sets_is_balanced_around():
    async with sitting() as gm:
        await gm.type(CAST)
        await select(gm, "Time limit")
        await gm.type("⏎10⏎")
        await gm.until("lead=")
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


async def test_each_quarry_has_its_own_chance_in_the_roster():
    cast = "add quarry Hare pc athletics=+30 ; add quarry Snail pc speed=0 ; add hunter Rex"
    async with sitting(f"new steps scene=none ; {cast} ; start") as gm:
        await gm.until("Party escapes 0%")
        assert re.search(r"Hare.*⚑100%", gm.pane("roster"))
        assert re.search(r"Snail.*⚑0%", gm.pane("roster"))
