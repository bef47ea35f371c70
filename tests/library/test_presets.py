import pytest

from hotfoot.library import presets, scenes, trash
from hotfoot.library.revisions import Revisions
from hotfoot.rules import RULE_SETS
from tests.cli.program import run
from tests.table import Chase
from tests.tui.seat import sitting

SHIPS = "new steps lead=4 par=80 cunning=on edge=-2 edition=2024 ; preset save Ships"


def written(home, name, text):
    path = home / "presets" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("rules", RULE_SETS)
def test_new_starts_from_a_presets_rules_and_settings(rules):
    first = Chase(f"new {rules} edge=2 rounds=5 rolls=die ; preset save Ours").data
    again = Chase("new Ours").data
    assert (again["rules"], again["settings"]) == (rules, first["settings"])


def test_typed_settings_are_laid_over_the_presets():
    Chase(SHIPS)
    data = Chase('new ships "To sea" par=60 gain=15').data
    wanted = {"lead": 4, "par": 60, "gain": 15, "cunning": "on", "edge": -2}
    assert (data["title"], wanted.items() <= data["settings"].items()) == ("To sea", True)


def test_a_chase_is_saved_without_its_preset():
    Chase(SHIPS)
    (first,) = Chase("new ships lead=2").session.history.done
    presets.paths()["ships"].unlink()
    assert Chase(first.command).data["settings"]["par"] == 80


def test_a_preset_holds_no_title_scene_or_cast():
    Chase('new bands "Heist" scene=docks ; add quarry Ash ; preset save Ours')
    data = Chase("new ours").data
    assert (data["title"], data["scene"], data["participants"]) == ("Untitled chase", "city", [])


@pytest.mark.parametrize("word", ['"Our Table"', "our-table", "OUR", "our_table"])
def test_a_preset_is_found_however_its_name_is_typed(word):
    Chase('new bands ; preset save "Our Table"')
    assert Chase(f"new {word}").data["rules"] == "bands"


def test_a_preset_takes_neither_a_rule_sets_name_nor_its_start():
    chase = Chase("new bands ; preset save stealthy")
    assert "a rule set's name" in chase.refuses("preset save Steps")
    assert (Chase("new ste").data["rules"], Chase("new stea").data["rules"]) == ("steps", "bands")


def test_an_unknown_name_is_answered_with_the_nearest():
    assert "no rule set or preset “shops”. Did you mean ships" in Chase(SHIPS).refuses("new shops")


def test_a_name_never_leads_out_of_the_folder(home):
    Chase('new steps ; preset save "../up"')
    assert list(home.rglob("*.toml")) == [home / "presets" / "up.toml"]


@pytest.mark.parametrize("old", ['rules = "bands"  # Tuesdays\n', "rules = = damaged"])
def test_a_preset_that_is_replaced_is_kept_in_the_trash(home, old):
    written(home, "Ours.toml", old)
    result = run("new steps ; preset save ours ; preset save ours")
    assert result.out.count("in the library's trash") == 1
    assert Chase("new ours").data["rules"] == "steps"
    (discarded,) = trash.contents()
    Revisions().bring_back(discarded)
    assert presets.paths()["ours"].read_text("utf-8") == old


def test_saving_a_preset_is_a_change_to_the_library_that_spares_a_scene_of_its_name():
    chase = Chase("new steps ; scene save Ours ; preset save Ours")
    assert chase.session.catalogue.revisions.undo() == "Undid saving ours."
    assert not presets.paths() and scenes.find("ours")


async def test_a_preset_is_shown_deleted_and_brought_back_in_the_library():
    Chase(SHIPS)
    async with sitting() as gm:
        await gm.type("l<down>")
        assert "Presets" in gm.pane("items") and "edge=-2" in gm.pane("details")
        await gm.type("x")
        assert not presets.paths()
        await gm.type("u")
        assert list(presets.paths()) == ["ships"]


def test_a_file_written_by_hand_may_be_as_loose_as_a_command(home):
    written(
        home, "My Rules.TOML", '\ufeffRules = "Steps"\nPAR = "24m"\ncunning = true\nedition = 2024'
    )
    wanted = {"par": 80, "cunning": "on", "edition": "2024", "gain": 16}
    assert wanted.items() <= Chase("new my-rules").data["settings"].items()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rules = ", "isn't valid TOML"),
        ("gain = 15", "must name its rule set"),
        ('rules = "chess"', "no rule set “chess”"),
        ('rules = "steps"\ngian = 15', "no setting “gian”. Did you mean gain"),
        ('rules = "bands"\ngain = 15', "Bands has no setting “gain”"),
        ('rules = "steps"\nedge = 11', "edge takes a whole number from -10 to 10"),
        ('rules = "steps"\nskill = [1]', "no skill choice"),
    ],
)
def test_a_damaged_preset_is_named_with_its_fault_and_spoils_no_other(home, text, cause):
    path = written(home, "bad.toml", text)
    reason = Chase(SHIPS).refuses("new bad")
    assert reason.startswith("bad.toml")
    assert cause in reason
    assert Chase("new ships").data["settings"]["par"] == 80
    assert path.read_text("utf-8") == text
