"""Rule sets, house rules and presets on the new-chase page."""

import pytest

from hotfoot.rules import RULE_SETS
from tests.table import Chase
from tests.tui.seat import STEPS, sitting

CAST = "npWren⏎aguard⏎"


async def go_to(gm, label):
    for _ in range(40):
        if f"▸ {label}" in gm.pane("settings"):
            return
        await gm.type("j")
    pytest.fail(f"there is no row {label}")


async def test_one_line_says_what_each_rule_set_is_good_for():
    async with sitting() as gm:
        await gm.type("n<tab>j⏎")
        assert [each.name for each in RULE_SETS.values() if each.blurb not in gm.screen] == []
        await gm.type("<escape>r")
        assert f"Bands: {RULE_SETS['bands'].blurb}" in gm.screen


async def test_house_rules_are_behind_one_row_which_says_what_is_changed():
    async with sitting() as gm:
        await gm.type(CAST)
        assert "Gain from" not in gm.screen
        await go_to(gm, "House rules")
        await gm.type("⏎jj<left>j⏎9⏎kkk⏎")
        assert "Gain from" not in gm.pane("settings")
        assert gm.says("House rules 2 changed")
        assert gm.says("Gain from: 15. Dash gain from: 9.")
        await gm.type("s")
        assert {"gain": 15, "dash_gain": 9}.items() <= gm.data["settings"].items()


async def test_a_distance_goes_by_fives_or_is_typed_in_metres():
    async with sitting() as gm:
        await gm.type(CAST)
        await go_to(gm, "House rules")
        await gm.type("⏎")
        await go_to(gm, "Par speed")
        await gm.type("⏎18m⏎<right>")
        assert "65 ft" in gm.pane("settings")


async def test_the_help_names_the_house_rules_in_force():
    async with sitting(f"{STEPS} set edge=2", size=(140, 50)) as gm:
        await gm.type("?")
        assert "edge=2: It is added to non-players' chase rolls and DCs." in gm.screen


@pytest.mark.parametrize("presses", range(1, len(RULE_SETS)))
async def test_other_rules_have_their_own_distances_and_keep_what_all_share(presses):
    rules = list(RULE_SETS)[presses]
    Chase("new steps lead=2 escape=9 save_dc=17 rounds=5 rolls=die edge=1 ; preset save ours")
    usual = Chase(f"new {rules} rounds=5 rolls=die edge=1").data["settings"]
    async with sitting() as gm:
        await gm.type(f"nRours⏎{'r' * presses}")
        assert gm.app.controller.page.state.settings.by_name() == usual
        await gm.type("r" * (len(RULE_SETS) - presses))
        assert gm.says("Escape at 9 steps")


async def test_a_place_in_steps_is_not_taken_for_one_in_feet():
    async with sitting() as gm:
        await gm.type("npWren⏎aGuard at=2⏎rrs")
        assert gm["Guard"]["position"] == 0


async def test_a_preset_may_shorten_the_track_and_the_lead_together():
    Chase("new hurdles length=12 lead=9 ; preset save long")
    Chase("new hurdles length=4 lead=2 ; preset save short")
    async with sitting() as gm:
        await gm.type(f"{CAST}Rlong⏎Rshort⏎")
        assert gm.says("Preset short")


async def test_a_set_up_starts_from_a_preset_in_one_step_of_undo():
    Chase("new bands gap=long clean=12 rounds=0 ; preset save Gritty")
    async with sitting() as gm:
        await gm.type(f"{CAST}Rgri⏎")
        assert gm.says("Preset gritty")
        await gm.type("u")
        assert gm.says("Rules Steps")
        await gm.type("R⏎s")
        assert (gm.data["rules"], gm.gap("Guard", "Wren")) == ("bands", "long")
        assert gm.data["settings"] == Chase("new gritty").data["settings"]


async def test_a_preset_takes_off_the_house_rules_of_the_one_before():
    Chase("new steps gain=12 edge=3 ; preset save easy ; new steps slip=7 ; preset save hard")
    async with sitting() as gm:
        await gm.type(f"{CAST}Reasy⏎Rhard⏎s")
        assert gm.data["settings"] == Chase("new hard").data["settings"]


async def test_a_set_up_is_saved_as_a_preset():
    async with sitting() as gm:
        await gm.type("n<tab>jjj<right>R⏎Long lead⏎")
        assert gm.says("Preset long-lead")
    assert Chase("new long-lead").data["settings"]["lead"] == 4


async def test_a_damaged_preset_is_named_and_the_others_are_offered(home):
    Chase("new bands ; preset save sound")
    (home / "presets" / "torn.toml").write_text("rules = ")
    async with sitting() as gm:
        await gm.type("n")
        assert "torn.toml isn't valid TOML" in gm.screen
        await gm.type("R⏎")
        assert gm.says("Preset sound")
