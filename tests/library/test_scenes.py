import pytest

from hotfoot.chase.model.scene import Row
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.effects import Effect, effects_text
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.library import scenes
from hotfoot.storage import files
from tests.cli.program import hotfoot, run, save
from tests.table import Chase

BUNDLED = ["city", "rooftops", "market", "forest", "sewers", "docks", "mountain", "dungeon"]
BUNDLED += ["sea", "desert"]
FAIR = """\
title = "The café fair"
rounds = 4
hooks = ["A rope hangs by the stall."]

[[incidents]]
text = "Casks roll."
test = "dex_save"
dc = 12
fail = "step-"

[[complications]]
text = "A goose objects."
effect = "dc+5"
"""


def write(name, text, encoding="utf-8"):
    path = scenes.own_folder() / name
    files.write_whole(path, text.encode(encoding))
    return path


def test_ten_scenes_are_bundled():
    assert set(scenes.paths()) == set(BUNDLED)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_scene_has_hooks_a_time_limit_and_two_full_tables(name):
    scene = scenes.find(name)
    assert len(scene.hooks) == 5
    assert 2 <= scene.rounds <= 24
    for table in (scene.incidents, scene.complications):
        assert len({entry.obstacle.text for entry in table}) == len(table) >= 12


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_complications_are_of_both_sizes_and_every_effect(name):
    table = scenes.find(name).complications
    effects = {
        effects_text(each.obstacle.fail) or ("dc+5" if each.major else "dc+2") for each in table
    }
    assert effects >= {"dc+2", "dc+5", "disadvantage", "band-", "band+", "none"}
    assert effects & set(CONDITIONS)
    assert {each.major for each in table} == {True, False}


@pytest.mark.parametrize("name", BUNDLED)
def test_some_bundled_incidents_help_and_about_a_third_are_quiet(name):
    table = scenes.find(name).incidents
    quiet = sum(each.weight for each in table if not each.obstacle.tests)
    assert 0.25 <= quiet / sum(each.weight for each in table) <= 0.42
    assert any(each.obstacle.success for each in table)
    assert all(each.obstacle.fail or each.obstacle.success for each in table if each.obstacle.tests)


@pytest.mark.parametrize(
    ("option", "scene"), [("", "city"), ("scene=none", None), ("scene=ROOF", "rooftops")]
)
def test_the_scene_is_the_city_unless_another_is_named(option, scene):
    assert Chase(f"new steps {option}").data["scene"] == scene


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_gms_scene_has_the_form_of_a_bundled_one(encoding):
    write("Fair.TOML", FAIR.replace("\n", "\r\n"), encoding)
    scene = scenes.find("fair")
    assert (scene.title, scene.rounds) == ("The café fair", 4)
    slip = (Effect("ground", -1, "step"),)
    assert scene.incidents == (Row(Obstacle("Casks roll.", ("dex_save",), 12, fail=slip)),)
    assert scene.complications == (Row(Obstacle("A goose objects.", fail=(Effect("dc", 5),))),)


def test_keys_and_values_can_be_written_as_in_a_book():
    write("fair.toml", FAIR)
    loose = {"dc =": "DC =", "dex_save": "Dexterity save", "dc+5": "DC + 5", "step-": "Step−"}
    text = FAIR
    for plain, written in loose.items():
        text = text.replace(plain, written)
    write("loose.toml", text)
    assert scenes.find("loose").incidents == scenes.find("fair").incidents
    assert scenes.find("loose").complications == scenes.find("fair").complications


@pytest.mark.parametrize("title", ["", 'title = ""\n'])
def test_a_scene_without_a_title_takes_its_files_name(title):
    write("fair.toml", title + 'hooks = ["A rope."]')
    assert scenes.find("fair").title == "Fair"


def test_a_gms_scene_can_stand_in_for_a_bundled_one():
    write("city.toml", FAIR)
    assert scenes.find("city").title == "The café fair"


def test_a_number_or_a_yes_may_be_in_quotes():
    write("fair.toml", '[[complications]]\ntext = "Mud"\nmajor = "Yes"\nweight = "3"')
    [mud] = scenes.find("fair").complications
    assert (mud.major, mud.weight) == (True, 3)


def test_escape_codes_in_a_scene_are_dropped():
    write("fair.toml", r'hooks = ["A \u001b[31mred\n[b]rope"]')
    assert scenes.find("fair").hooks == ("A [31mred [b]rope",)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("dc = 12", 'dc = "hard"', "incidents 1 dc: This takes a whole number, not text."),
        ("dc = 12", "dc = -1", "incidents 1 dc: This takes a whole number of at least"),
        ("dc = 12", "dc = true", "incidents 1 dc: This takes a whole number, not true or false."),
        ("dc = 12", "dc = 1.5", "incidents 1 dc: This takes a whole number, not a fraction."),
        ("dc = 12", "dc = 1979-05-27", "incidents 1 dc: This takes a whole number."),
        ('text = "Casks', 'txet = "Casks', "incidents 1 txet: There is no such key."),
        ("[[incidents]]", "[incidents]", "incidents: This takes a list, not a table."),
        ('"A rope hangs by the stall."', "3", "hooks 1: This takes text in quotes, not a whole"),
        ('"A rope hangs by the stall."', '"A",' * 1001, "hooks: This takes a list of 1,000 at"),
        ("dc = 12", 'dc = 12\nair = "maybe"', "incidents 1 air: This takes true or false."),
        ('text = "A goose objects."', "", "complications 1 text: This is missing."),
        ("dc = 12", "", "incidents 1: A test needs a dc."),
        ("dc = 12", "dc = " + "9" * 5000, "isn't valid TOML"),
        ("dex_save", "acrobatiks", "“acrobatiks”. Did you mean acrobatics?"),
        ("effect", "efect", "complications 1 efect: There is no such key."),
        ("dc+5", "dc+99", "complications 1 effect: "),
        ("A goose objects.", " ", "complications 1 text: "),
        ("A goose objects.", "x" * 2001, "2,000"),
        ("rounds = 4", "rounds = 1", "from 2 to 24"),
        ('roll."', "roll.", "line 6"),
        (FAIR, "", "needs hooks, incidents, complications"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_scene_is_reported_by_file_and_entry_and_hides_no_other(old, new, fault):
    write("fair.toml", FAIR)
    write("broken.toml", FAIR.replace(old, new))
    (reported,) = scenes.faults()
    assert reported.startswith("broken.toml")
    assert fault in reported
    assert "?." not in reported
    assert Chase("new steps scene=fair ; set scene=docks").refuses("set scene=broken") == reported


@pytest.mark.parametrize("rules", ["steps", "bands"])
@pytest.mark.parametrize("change", ["edited", "deleted"])
def test_a_save_replays_and_plays_on_the_same_after_its_scene_changes(rules, change):
    scene = write("fair.toml", FAIR)
    script = f"new {rules} scene=fair seed=1 ; add quarry Ash pc ; add hunter Gil ; start"
    rest = "check Ash roll=3 ; skip"
    expected = run(f"{script} ; {rest}", "--json").json
    path = save(script)
    before = hotfoot("recap", path, "--gm")
    if change == "edited":
        write("fair.toml", 'hooks = ["Nothing is left."]')
    else:
        scene.unlink()
    assert hotfoot("recap", path, "--gm") == before
    assert run(rest, "--save", path, "--json").json == expected
    assert "Casks roll." in str(expected) or "A goose objects." in str(expected)
