import re

from hotfoot.library import store
from hotfoot.storage import saves
from tests.table import Chase
from tests.tui.seat import STEPS, sitting

CSV = "Name,Speed,Athletics\nWren,35,+4\nOrrin,25,+6\n"


def keep_party():
    Chase(STEPS + "party save Tuesday")


def cast(gm):
    return [(each["name"], each["side"]) for each in gm.data["participants"]]


async def test_twelve_keys_lead_from_home_to_round_one_against_three_guards():
    keep_party()
    keys = ["n", "a", *"guard", "space", *"x3", "enter", "s"]
    async with sitting() as gm:
        await gm.pilot.press(*keys)
        await gm.until("Round 1")
        assert len(keys) == 12
        assert gm.clocks["Time"] in [(0, 4), (0, 5), (0, 6)]
        assert cast(gm)[3:5] == [("Dee", "quarry"), ("Guard 1", "hunter")]
        assert re.search(r"Guard 3 .* d20\+1", gm.pane("roster"))


async def test_space_leaves_out_whoever_is_absent_but_not_from_the_party():
    keep_party()
    async with sitting() as gm:
        await gm.type("nawolf⏎kkk s")
        assert [name for name, _ in cast(gm)] == ["Ash", "Bo", "Cy", "Wolf"]
    assert len(store.read().parties["Tuesday"]) == 4


async def test_w_makes_the_party_the_hunters_and_r_changes_the_rules():
    keep_party()
    async with sitting() as gm:
        await gm.type("nwraspy⏎s")
        assert (gm.data["rules"], gm.data["phase"]) == ("bands", "hunter")
        assert gm["Spy"]["side"] == "quarry"


async def test_a_party_typed_in_once_is_there_next_time():
    async with sitting() as gm:
        await gm.type("npWren speed=35 athletics=+4⏎aCutpurse⏎s")
        assert re.search(r"Wren .* d20\+5", gm.pane("roster"))
        await gm.type("Hn")
        assert "35 ft  Ath +4" in gm.pane("cast")


async def test_arrows_change_settings_and_the_scene_suggests_its_time_limit():
    async with sitting() as gm:
        await gm.type("naA1⏎jaB1⏎<tab>⏎Vault⏎jj⏎dung⏎j<right><right>s")
        data = gm.data
        assert (data["title"], data["scene"], gm.clocks) == ("Vault", "dungeon", {"Time": (0, 4)})
        assert gm["A1"]["position"] == 5


async def test_a_chain_of_three_is_set_up_with_its_goals():
    async with sitting() as gm:
        await gm.type("naspy⏎jaassassin⏎cwatch⏎aguard x2⏎gKeep the peace⏎s")
        chain = [(each["hunter"], each["quarry"]) for each in gm.data["pursuits"]]
        assert chain == [("hunter", "quarry"), ("watch", "hunter")]
        assert "Watch: Keep the peace" in gm.screen


async def test_a_chase_without_hunters_says_so_and_saves_nothing():
    keep_party()
    async with sitting() as gm:
        await gm.type("ns")
        assert "needs at least one quarry, and one hunter" in gm.screen
        assert saves.saved() == []


async def test_undo_takes_back_a_change_and_escape_asks_before_losing_work():
    async with sitting() as gm:
        await gm.type("nawolf⏎aboar⏎u<escape>")
        assert "Wolf" in gm.pane("cast")
        assert "Boar" not in gm.pane("cast")
        await gm.type("⏎")
        assert "Wolf" in gm.pane("cast")


async def test_a_creature_that_cannot_walk_is_added_flying():
    async with sitting() as gm:
        await gm.type("naA1⏎jaspecter⏎s")
        assert gm["Specter"]["speed"] == 50


async def test_a_faulty_scene_is_reported_and_hides_no_other(home):
    (home / "scenes").mkdir(parents=True)
    (home / "scenes" / "bog.toml").write_text(
        '[[incidents]]\ntext = "Mud"\ntest = "wading"\ndc = 9'
    )
    (home / "scenes" / "city.toml").write_text("hooks = 3")
    async with sitting() as gm:
        await gm.type("n")
        assert "bog.toml: incidents 1" in gm.screen
        await gm.type("aA1⏎jaB1⏎<tab>jj⏎docks⏎s")
        assert gm.data["scene"] == "docks"


async def test_a_pasted_party_is_previewed_then_kept_and_offered():
    async with sitting() as gm:
        await gm.type("n")
        await gm.paste(CSV.replace("\n", "\r"))
        assert "Import: 2 creatures read" in gm.screen
        assert store.read().parties == {}
        await gm.type("⏎")
        assert "Orrin" in gm.pane("cast")


async def test_a_file_is_imported_by_its_dropped_path(tmp_path):
    path = tmp_path / "our party.csv"
    path.write_text(CSV)
    async with sitting() as gm:
        await gm.type("i")
        await gm.paste(f"'{path}' ")
        await gm.type("⏎⏎")
        assert [each.name for each in store.read().parties["our party"]] == ["Wren", "Orrin"]


async def test_the_library_edits_renames_deletes_and_undoes():
    keep_party()

    def members():
        return {each.name: each.speed() for each in store.read().parties["Friday"]}

    async with sitting() as gm:
        await gm.type("lrFriday⏎j⏎⏎45⏎jrBoris⏎jx")
        assert members() == {"Ash": 45, "Boris": 30, "Dee": 30}
        await gm.type("u")
        assert list(members()) == ["Ash", "Boris", "Cy", "Dee"]


async def test_a_second_party_is_made_in_the_library_and_chosen_for_a_chase():
    keep_party()
    async with sitting() as gm:
        await gm.type("lnSunday⏎aWren⏎40⏎<escape><escape>nPtue⏎")
        assert "Wren" not in gm.pane("cast")
        await gm.type("Psun⏎")
        assert "40 ft" in gm.pane("cast")
        assert "Ash" not in gm.pane("cast")


async def test_a_party_joins_those_typed_in_rather_than_replacing_them():
    keep_party()
    async with sitting() as gm:
        await gm.type("npMira⏎P⏎")
        assert [gm.pane("cast").count(name) for name in ("Mira", "Ash")] == [1, 1]


async def test_quitting_in_the_middle_of_setting_up_loses_nothing():
    async with sitting() as gm:
        await gm.type("naguard x3⏎")
        await gm.pilot.press("q")
    async with sitting() as gm:
        await gm.type("⏎")
        assert gm.says("New chase") and "Guard 3" in gm.pane("cast")


async def test_a_party_imported_while_setting_up_takes_the_place_of_the_last(tmp_path):
    keep_party()
    (tmp_path / "guests.csv").write_text(CSV)
    async with sitting() as gm:
        await gm.type(f"ni{tmp_path / 'gue'}<tab>⏎⏎")
        assert ("Orrin" in gm.pane("cast"), "Ash" in gm.pane("cast")) == (True, False)


async def test_an_imported_party_gives_its_stats_to_names_that_were_typed(tmp_path):
    (tmp_path / "guests.csv").write_text(CSV)
    async with sitting() as gm:
        await gm.type(f"npwren, Orrin, Tam⏎aguard⏎i{tmp_path / 'gue'}<tab>⏎⏎s")
        players = [
            each for each in gm.app.controller.page.state.runners.values() if each.profile.pc
        ]
        assert {each.name: each.stats.speed for each in players} == {
            "Wren": 35,
            "Orrin": 25,
            "Tam": 30,
        }


async def test_undo_brings_back_the_party_that_the_next_one_replaces():
    Chase("new steps ; add quarry Kim pc ; party save Monday")
    Chase("new steps ; add quarry Lee pc ; party save Friday")
    keep_party()
    async with sitting() as gm:
        await gm.type("naguard⏎Pmonday⏎uPfriday⏎s")
        assert cast(gm) == [("Guard", "hunter"), ("Lee", "quarry")]


async def test_someone_absent_on_the_first_night_is_kept_in_the_party():
    async with sitting() as gm:
        await gm.type("npKim,Lee⏎kk jjaguard⏎s")
        assert cast(gm) == [("Kim", "quarry"), ("Guard", "hunter")]
    assert [each.name for each in store.read().parties["Party"]] == ["Kim", "Lee"]


async def test_the_forecast_survives_a_glance_at_the_help():
    keep_party()
    async with sitting() as gm:
        await gm.type("naguard⏎")
        await gm.until("Party escapes")
        await gm.type("?<escape>")
        assert "Party " in gm.pane("forecast")


async def test_a_home_folder_that_does_not_exist_is_only_a_wrong_path():
    async with sitting() as gm:
        await gm.type("i~\\party<tab>⏎")
        assert "Can't read" in gm.screen


async def test_party_members_who_are_in_the_chase_are_not_offered_again():
    async with sitting() as gm:
        await gm.type("npAsh, Bo⏎a")
        assert "Add to hunter" in gm.screen
        assert "· Party" not in gm.screen


async def test_a_settings_list_starts_at_its_present_value():
    async with sitting() as gm:
        await gm.type("nr<tab>")
        await gm.click("Rules")
        await gm.type("⏎")
        assert "▸ Bands" in gm.screen
        await gm.type("<escape>j⏎forest⏎⏎")
        assert "▸ forest" in gm.screen


async def test_a_chase_that_was_kept_for_later_opens_in_set_up_with_its_undo():
    async with sitting() as gm:
        await gm.type("npAsh⏎aguard x3⏎rwS")
    async with sitting() as gm:
        await gm.type("⏎")
        assert gm.says("New chase") and gm.says("Bands")
        await gm.type("uus")
        assert (gm.data["rules"], gm.data["round"], gm["Ash"]["side"]) == ("steps", 1, "quarry")
    assert len(saves.saved()) == 1


async def test_a_player_who_is_named_like_a_monster_does_not_get_its_stats():
    async with sitting() as gm:
        await gm.type("npRaven, Shadow speed=35⏎aguard⏎s")
        assert (gm["Raven"]["speed"], gm["Shadow"]["speed"], gm["Shadow"]["hp"]) == (30, 35, None)
