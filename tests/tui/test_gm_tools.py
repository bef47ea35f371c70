"""The `:` line, the palette, help, the mouse, odds and themes."""

import pytest

from hotfoot.language.grammar import verbs
from hotfoot.odds.forecast import Forecast
from hotfoot.tui.background.forecasts import ForecastRequest, Forecasts
from hotfoot.tui.drawing.spans import Click
from tests.table import Chase
from tests.tui.seat import BANDS, STEPS, sitting


async def test_a_mistyped_command_stays_on_the_line():
    async with sitting(STEPS) as gm:
        await gm.type(":move Asj +2⏎")
        assert "Did you mean Ash?" in gm.screen
        assert ":move Asj +2" in gm.screen
        await gm.type("<left><left><left><backspace>h⏎")
        assert gm["Ash"]["position"] == 5


async def test_tab_completes_verbs_and_quotes_names():
    async with sitting(STEPS) as gm:
        await gm.type(":exha<tab>gu<tab><tab>⏎")
        assert gm["Guard 2"]["exhaustion"] == 1


async def test_up_recalls_an_earlier_command():
    async with sitting(STEPS) as gm:
        await gm.type(":move Cy +1⏎:<up>⏎")
        assert gm["Cy"]["position"] == 5


async def test_add_searches_the_bestiary_and_shows_what_matters():
    async with sitting(STEPS) as gm:
        await gm.type(":add hunter drwlf")
        assert "Dire Wolf  50 ft  Ath +3  Acr +2  Con +2" in gm.screen
        await gm.type("<tab>⏎")
        assert gm["Dire Wolf"]["speed"] == 50


@pytest.mark.parametrize(("script", "rules"), [(STEPS, "steps"), (BANDS, "bands")])
async def test_the_palette_reaches_every_command(script, rules):
    async with sitting(script) as gm:
        for verb in verbs(rules).keys() - {"new"}:
            await gm.type(f"<escape><ctrl+p>:{verb}")
            assert f"▸ :{verb} " in gm.screen


async def test_the_palette_starts_a_command_with_the_selection():
    async with sitting(STEPS) as gm:
        await gm.type("j.:status⏎out⏎")
        assert gm["Bo"]["status"] == "out"


async def test_help_has_the_keys_and_this_chases_rules():
    async with sitting(STEPS + "set escape=9", size=(140, 40)) as gm:
        await gm.type("?")
        assert "The app moves the non-players" in gm.screen
        assert "escapes at a lead of 9" in gm.screen
        await gm.type("<escape>17⏎")
        assert gm["Ash"]["acted"]


async def test_a_turn_can_be_taken_with_the_mouse_alone():
    async with sitting(STEPS) as gm:
        await gm.click("Cy ")
        await gm.click("Run  d")
        await gm.click("Take")
        assert [each["name"] for each in gm.data["participants"] if each["acted"]] == ["Cy"]


async def test_conditions_mounts_moves_notes_and_arrivals_have_keys():
    async with sitting(STEPS) as gm:
        await gm.type("xpois⏎2⏎mwarh⏎+Nhunt⏎mastiff x2⏎L!a secret⏎")
        ash = gm["Ash"]
        assert (ash["conditions"], ash["speed"], ash["position"]) == (["poisoned"], 60, 4)
        assert gm["Mastiff 2"]["side"] == "hunter"
        assert "(hidden) a secret" in gm.pane("log")


async def test_the_odds_are_exact_and_a_team_is_shown_beside_going_alone():
    async with sitting(STEPS) as gm:
        await gm.type("o")
        await gm.type("jj")
        run, dash = "Run: gains 25%, falls back 25%", "Dash: gains 50%, falls back 25%"
        assert f"{run} │ {dash}, tires 50%" in gm.screen
        await gm.type(" j ")
        # Each keeps 16 or more with chance 7/16, and (7/16)² is 19%.
        assert "Team Run: gains 19%" in gm.screen
        assert "Solo Run: gains 25%" in gm.screen


async def test_a_forecast_never_outlives_its_state():
    async with sitting("new steps scene=none ; add quarry A pc ; add hunter B pc") as gm:
        await gm.until("Party escapes")
        forecasts = gm.app.controller.forecasts
        stale = forecasts.ticket, forecasts.status
        await gm.type(":move A +40⏎")
        gm.app.controller.take_forecast(*stale)
        assert forecasts.status is not stale[1]
        await gm.until("Party escapes >99%")


async def test_an_undo_brings_back_the_forecast_that_was_showing_with_no_wait():
    async with sitting("new steps scene=none ; add quarry A pc ; add hunter B pc ; start") as gm:
        forecasts = gm.app.controller.forecasts
        await gm.until("%")
        before, line = forecasts.status, gm.screen.splitlines()[1]
        await gm.type(":move A +40⏎")
        await gm.until("Party escapes >99%")
        await gm.type("u")
        assert forecasts.status is before
        assert gm.screen.splitlines()[1] == line


async def test_o_steps_from_one_chance_to_all_the_odds_to_none_and_is_remembered():
    async with sitting(BANDS) as gm:
        await gm.until("Party escapes")
        assert gm.screen.count("%") == 1
        await gm.type("o")
        assert gm.screen.count("%") > 2
        await gm.type("oc")
        assert "%" not in gm.screen
    async with sitting() as gm:
        await gm.type("⏎")
        assert "%" not in gm.screen
        assert "Forecasting" not in gm.screen


def background(gm):
    return next(iter(gm.app.screen._compositor.render_strips()[5])).style.bgcolor.name


async def test_a_theme_is_chosen_by_name_and_remembered():
    async with sitting(STEPS) as gm:
        await gm.type("Tlight⏎")
        assert background(gm) == "#faf6ee"
    async with sitting() as gm:
        assert background(gm) == "#faf6ee"


async def test_a_gms_own_theme_works_and_a_faulty_one_is_named(home):
    from hotfoot.storage.folders import bundled

    (home / "themes").mkdir(parents=True)
    dim = (bundled("themes") / "dim.toml").read_text("utf-8")
    (home / "themes" / "moss.toml").write_text(dim.replace("#000000", "#001100"))
    (home / "themes" / "odd.toml").write_text(dim.replace("#000000", "sludge"))
    async with sitting(STEPS) as gm:
        await gm.type("Todd⏎")
        assert "“sludge” is no colour" in gm.screen
        await gm.type("<ctrl+u>moss⏎")
        assert background(gm) == "#001100"
    (home / "themes" / "moss.toml").write_text("background = ")
    async with sitting() as gm:
        assert "moss.toml isn't valid TOML" in gm.screen


async def test_the_scene_goals_absence_and_secrecy_have_keys():
    async with sitting(STEPS) as gm:
        await gm.type("Vsew⏎GGet out⏎vX")
        assert (gm.data["scene"], gm.data["goals"]) == ("sewers", {"quarry": "Get out"})
        assert (gm["Ash"]["hidden"], gm["Ash"]["away"]) == (True, True)


async def test_the_palette_searches_descriptions_too():
    async with sitting(STEPS) as gm:
        await gm.type(".resource⏎Crates⏎h")
        assert "❧ Crates" in gm.screen


async def test_a_click_on_an_incident_types_nothing_into_an_open_prompt():
    async with sitting(STEPS) as gm:
        await gm.type("LRain")
        gm.app.controller.on_click(Click("key", "f"))
        await gm.type("⏎")
        assert "Rain " in gm.pane("log")


async def test_dispel_magic_is_first_offered_for_whoever_bears_a_spell():
    cast = "add quarry Wiz moves=longstrider ; add hunter Tam pc"
    async with sitting(f"new steps scene=none ; {cast} ; start ; use Wiz longstrider") as gm:
        await gm.type("adispel⏎⏎")
        assert gm["Wiz"]["effects"] == []


async def test_a_runner_with_a_choice_is_told_which_way_a_typed_roll_is_for():
    script = (
        "new steps scene=none ; add quarry Ash pc ; add hunter Rex ; obstacle Canal round=1 ;"
        " way Wade round=1 test=dex dc=25 fail=prone ;"
        ' way "Leap it" round=1 test=athletics dc=5 fail=prone ; start'
    )
    async with sitting(script) as gm:
        assert "A roll that you type is for “Leap it”." in gm.screen


def test_a_forecast_of_fewer_runs_still_brings_the_cause():
    state = Chase("new steps ; add quarry Ash ; add hunter Rex").session.state
    forecasts = Forecasts(lambda: ForecastRequest(state))
    ticket = forecasts.next_job().ticket
    forecasts.take(ticket, Forecast(runs=56))
    forecasts.take(ticket, Forecast(runs=50, cause="Rex can fly."))
    assert (forecasts.status.runs, forecasts.status.cause) == (56, "Rex can fly.")
