"""Playing a chase file, and what is said of one that is faulty."""

import json
from pathlib import Path

import pytest

from hotfoot import notices
from hotfoot.odds.forecast import Forecast
from hotfoot.refusal import Refusal
from hotfoot.session.chase_files import opening
from hotfoot.storage import chases, files
from tests.cli.program import hotfoot
from tests.table import Chase, names

HEIST = (Path(__file__).parent / "heist.toml").read_text("utf-8")


@pytest.fixture(autouse=True)
def in_a_folder_with_parties(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Chase("new steps ; add quarry Ash pc ; add quarry Bo pc ; party save Tuesday")
    Chase("new steps ; add quarry Zed pc ; party save Solo")


def write(text, encoding="utf-8"):
    Path("heist.toml").write_bytes(text.encode(encoding))
    return Path("heist.toml")


def new(text=HEIST, options="party=Tuesday"):
    return Chase(f"new {write(text)} {options}")


@pytest.mark.parametrize(("party", "players"), [("Tuesday", ["Ash", "Bo"]), ("Solo", ["Zed"])])
def test_a_file_is_played_through_both_legs_by_any_party(party, players):
    chase = new(options=f"party={party} escape=30 lead=9")
    assert names(chase) == [*players, "Magpie"]
    assert (chase["Magpie"]["position"], chase.sheet("Magpie").skill("athletics")) == (9, 4)
    chase.do("start ; face Magpie way=1 roll=15 ; damage Magpie 7")
    chase.stand_still()
    chase.stand_still()
    chase.do("status Magpie escaped ; leg")
    data = chase.data
    assert (data["title"], data["rules"], data["scene"]) == (
        "Over the roofs",
        "hurdles",
        "rooftops",
    )
    assert names(chase) == [*players, "Magpie", "Thug 1", "Thug 2"]
    assert (chase["Magpie"]["hp"], data["prize"]["holder"], data["legs"]) == (20, "Magpie", [])
    assert chase.do("start ; status Magpie caught").data["outcome"] == "caught"


def test_a_leg_changes_those_who_carry_over_even_once_they_are_renamed():
    text = f'{HEIST}swap = true\nwithout = "Thug"\n[[legs.cast]]\nname = "Magpie"\nspeed = 50'
    chase = new(text).do("edit Magpie name=Pie ; leg")
    assert (chase["Pie"]["speed"], chase["Pie"]["side"], chase["Ash"]["side"]) == (
        50,
        "hunter",
        "quarry",
    )
    assert not notices.take()  # That the Thugs never came is no fault.


def test_a_part_of_a_leg_that_no_longer_fits_is_left_out_and_the_gm_is_told():
    chase = new(HEIST + 'before = "damage Thug 1"').do("leg")
    [notice] = notices.take()
    assert chase.data["rules"] == "hurdles" and "left out" in notice and "“Thug”" in notice


def test_the_players_get_nothing_of_what_it_is_about_or_of_the_legs_to_come():
    seen = json.dumps(new().do("start").snapshot(gm=False).as_data())
    assert "Reach the boat" in seen
    assert not any(secret in seen for secret in ("water stairs", "Over the roofs", "Thug", "DC"))


def test_the_players_are_known_by_number_and_all_together():
    text = HEIST.replace("[[cast]]", """before = ["mount Players Pony"]\n[[cast]]""")
    chase = new(text.replace('"add quarry Thug x2"', """'damage "Player 2" 3'"""))
    assert (chase["Bo"]["mount"], chase.data["cues"][0]["command"]) == ("Pony", "damage Bo 3")


def test_players_who_have_the_casts_names_keep_them_and_take_none_of_its_parts():
    Chase("new steps ; add quarry Magpie pc ; add quarry Mother pc ; party save Birds")
    cast = 'cast = [{name = "Magpie", speed = 50}, {name = "Mother", side = "quarry"}]'
    chase = new(HEIST + cast, "party=Birds")
    assert chase.data["prize"]["holder"] == "The other Magpie"
    chase.do("leg")
    assert [(each["name"], each["side"], each["speed"]) for each in chase.data["participants"]] == [
        ("Magpie", "hunter", 30),
        ("Mother", "hunter", 30),
        ("The other Magpie", "quarry", 50),
        ("The other Mother", "quarry", 30),
    ]


def test_a_preset_with_a_scenes_keys_is_a_chase_file():
    chase = new('rules = "bands"\nclocks = 0\nrounds = 4\n[[complications]]\ntext = "Geese."')
    assert {"clocks": 0, "rounds": 4}.items() <= chase.data["settings"].items()
    assert [row.obstacle.text for row in chase.session.state.scene.complications] == ["Geese."]


AS_PEOPLE_TYPE = {
    'rules = "steps"': 'Rules = "Steps"',
    'side = "quarry"': 'Side = "Quarry"',
    'players = "hunter"': 'players = "Hunters"',
    "lead = 3": 'lead = "3"',
    "athletics = 4": 'Athletics = "+4"',
    'from = "Spy"': 'from = "spy"',
    '["ground-", "prone"]': '"Ground−, Prone"',
    "[[clocks]]": "[clocks]",
    "[[legs]]": "[[LEGS]]",
    "\n": "\r\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_people_type_and_save_it_gives_the_same_chase(encoding):
    clean, text = new().data, HEIST
    for plain, typed in AS_PEOPLE_TYPE.items():
        text = text.replace(plain, typed)
    assert Chase(f"new {write(text, encoding)} party=Tuesday").data == clean


@pytest.mark.parametrize(
    ("old", "new_", "fault"),
    [
        ('rules = "steps"', "", "It must name its rule set"),
        ("lead = 3", "leed = 3", "leed: Steps has no setting “leed”. Did you mean lead?"),
        ("lead = 3", "lead = 300", "lead: lead takes a whole number from 0 to 99"),
        ('"market"', '"../../secrets"', "scene: There is no scene"),
        ('"hunter"  ', '"thieves"', "players: There is no side “thieves”"),
        ("athletics = 4", "atheltics = 4", "cast 1 atheltics: There is no such key. Did you mean"),
        ("athletics = 4", "athletics = 4.5", "cast 1 athletics: This takes text, a whole number"),
        ('side = "quarry"', "", "cast 1 side: This is missing."),
        ('from = "Spy"', 'from = "Ash"', "cast 1 from: There is no creature “Ash”"),
        ('from = "Spy"', 'party = "Tuesday"', "cast 1 party: There is no such key."),
        ('from = "Spy"', "count = 200", "cast 1: A chase can have 200 participants at most."),
        ('holder = "Magpie"', 'holder = "Maggie"', "prize holder: There is no participant"),
        ("size = 4", "size = 1", "clocks 1 size: size takes a whole number from 2 to 24"),
        ("dc = 15, ", "", "route 1 ways 1: A test needs a dc."),
        ("round = 3", 'clock = "Bell"', "cues 1: There is no clock “Bell”"),
        ("add quarry Thug x2", "add quarry party=Tuesday", "cues 1: There is no saved party"),
        ("add quarry Thug x2", "scene save mine", "cues 1: scene can't be cued"),
        ("lead = 3", 'before = "party save mine"', "before 1: party can't be"),
        ("lead = 3", 'before = "new steps"', "before 1: new can't be"),
        ('"rooftops"', '"roofs"', "legs 1 scene: There is no scene “roofs”"),
        ('"rooftops"', '"rooftops"\nlegs = [{}]', "legs 1 legs: "),
        ("[[legs]]", "[[legs]]\n" * 11, "legs: This takes a list of 10 at most."),
        ("[[cast]]", "[[cast]", "isn't valid TOML"),
        ('"market"', "market", "It reads “scene = market”. Text goes in straight quotes."),
        ('"market"', "“market”", "with a left double quotation mark."),
        ("lead = 3", "lead =\u00a03", "with a no-break space."),
        ("lead = 3", 'before = "damage Ash 1"', "before 1: There is no participant “Ash”"),
        (
            "lead = 3",
            "before = ['add quarry Rat x150'" + ", 'effect Rat speed+5'" * 999 + "]",
            "A set-up can make 5,000 changes at most.",
        ),
        ("[[cast]]", "#" * 1_100_000, "is over the limit of 1 MB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_named_by_file_entry_and_key_and_nothing_is_written(old, new_, fault, home):
    path, before = write(HEIST.replace(old, new_, 1)), sorted(home.rglob("*"))
    with pytest.raises(Refusal) as refusal:
        opening.open_file(path)
    assert str(refusal.value).startswith("heist.toml") and fault in str(refusal.value)
    assert sorted(home.rglob("*")) == before


def test_a_mistyped_heading_is_offered_the_right_one():
    with pytest.raises(Refusal, match="Did you mean cues"):
        opening.open_file(write(HEIST.replace("[[cues]]", "[[cue]]")))


def test_an_edition_that_is_typed_with_a_file_is_the_one_that_its_cast_comes_from():
    text = 'rules = "steps"\n[[cast]]\nname = "Ogre"\nside = "quarry"'
    assert new(text, "edition=2014")["Ogre"]["hp"] == 59
    assert new(text, "edition=2024")["Ogre"]["hp"] == 68


def test_a_file_takes_nothing_from_the_library_though_it_has_namesakes(home):
    clean = opening.open_file(write(HEIST))
    files.write_whole(home / "scenes" / "market.toml", b'hooks = ["Mine."]')
    files.write_whole(home / "library.json", json.dumps({"creatures": [{"name": "Spy"}]}).encode())
    assert opening.open_file(write(HEIST)) == clean


def test_an_imported_file_is_kept_as_it_was_written_and_is_found_by_name():
    assert "in 2 legs" in hotfoot("import", write(HEIST)).out
    Path("heist.toml").unlink()
    assert (chases.folder() / "heist.toml").read_text("utf-8") == HEIST
    assert Chase("new heist").data["title"] == "The stolen seal"
    assert "no chase file" in Chase().refuses("new caper.toml")


def test_an_export_is_of_the_chase_as_it_stood_before_the_start():
    script = "new heist.toml party=Tuesday\nstart\ndamage Magpie 9\nremove Bo\nnote Late"
    Path("script.txt").write_text(script, "utf-8")
    before = new().data
    hotfoot("run", "script.txt", "--save", "played.jsonl")
    hotfoot("export", "played.jsonl", "--output", "again.toml")
    assert Chase("new again.toml party=Tuesday").data == before
    assert "is a saved chase" in hotfoot("export", "played.jsonl", "--output", "played.jsonl").err


@pytest.mark.parametrize("command", ["show", "watch", "export", "sheet --output heist.toml"])
def test_a_chase_file_is_neither_taken_for_a_save_nor_written_over_by_its_sheet(command):
    assert "heist.toml is a chase file" in hotfoot(*command.split(), write(HEIST)).err
    assert Path("heist.toml").read_text("utf-8") == HEIST


def test_a_sheet_has_all_that_it_takes_to_run_both_legs_from_paper():
    sheet = hotfoot("sheet", write(HEIST.replace("The canal.", "The *canal*."))).out
    for words in (
        "# The stolen seal",
        "**Prize:** The seal, with Magpie.",
        "Magpie: lead 3 · has the seal · d20+4",
        "Alarm ☐☐☐☐",
        r"**Round 1.** The \*canal\*.",
        "Leap it: Athletics DC 15 to gain a step, or else lose a step and fall prone",
        "**Round 3.** Thug 1–2 join the chase.",
        "**Mace (Thug).** Act · 5 ft · +4 to hit · on a hit, take d6+2 damage",
        "throw it to an ally within 30 ft",
        "Steps for Run / Dash: 16+: +1 / +2",
        "(d20, and again above 18)",
        "# Leg 2: Over the roofs",
        "☐☐☐ The laundry's roof",
    ):
        assert words in sheet


@pytest.mark.parametrize("example", chases.examples(), ids=lambda path: path.stem)
def test_every_example_has_a_sheet_with_no_blank_left_in_it(example):
    printed = hotfoot("sheet", example)
    assert "## Cast" in printed.out and "{" not in printed.out and not printed.err


def test_until_players_come_the_party_is_the_side_that_awaits_them():
    cast = 'cast = [{ side = "quarry", name = "Magpie" }, { side = "hunter", name = "Guard" }]'
    chase = new(f'rules = "steps"\nplayers = "hunter"\n{cast}', options="")
    assert Forecast.empty_for(chase.session.state).party_aim == "Party catches"


@pytest.mark.parametrize(("stated", "says_so"), [("", True), ("lead = 2\n", False)])
def test_a_sheet_says_if_the_app_would_pick_another_start(stated, says_so):
    text = f'rules = "steps"\n{stated}cast = [{{ side = "hunter", name = "Guard" }}]'
    assert ("This is the usual start" in hotfoot("sheet", write(text)).out) is says_so
