"""All that can be done with a chase file in a text editor can be done in the app."""

from pathlib import Path

import pytest

from hotfoot.storage import chases, files
from hotfoot.tui.shell.app import gm_app
from tests.chase_files.test_round_trip import described
from tests.examples import EXAMPLES, legs_of
from tests.table import Chase, names
from tests.tui.seat import sitting

HEIST = Path(__file__).parent / "heist.toml"
MAIL = next(each for each in EXAMPLES if "night-mail" in each.stem)


async def go_to(gm, label):
    page = gm.app.controller.page
    wanted = next(at for at, row in enumerate(page.rows) if label in _called(row))
    await gm.type("j" * ((wanted - page.index) % len(page.rows)))


def _called(row):
    return getattr(row, "label", None) or (row.runner.name if row.runner else f"+{row.side.name}")


async def change(gm, label, value):
    await go_to(gm, label)
    await gm.type(f"⏎{value}⏎")


async def prepare_the_heist(gm):
    await gm.type("naMagpie from=Spy athletics=4⏎gReach the boat⏎")
    await go_to(gm, "+hunter")
    await gm.type("pAsh, Bo⏎gGet the seal back⏎")
    await go_to(gm, "Magpie")
    await gm.type("$The seal⏎")
    for label, value in {"Title": "The stolen seal", "Scene": "market", "Head start": 3}.items():
        await change(gm, label, value)
    await change(gm, "Escape at", 6)
    await change(gm, "Time limit", 0)
    await gm.type("F3Magpie has the duke's seal, and a boat at the water stairs.⏎")
    await gm.type("taThe canal.⏎⏎wLeap it⏎another⏎athletics⏎15⏎ground-,prone⏎ground+⏎")
    await gm.type("wGo round by the bridge⏎<down><down>⏎CAlarm⏎4⏎⏎⏎c3⏎1⏎thug x2⏎<escape>O")
    for label, value in {
        "Title": "Over the roofs",
        "Rules": "hurdles",
        "Scene": "rooftops",
    }.items():
        await change(gm, label, value)
    await change(gm, "Head start", 1)
    await gm.type("<escape>")


async def test_the_heist_is_prepared_by_keys_kept_as_its_file_and_played_through_both_legs():
    async with sitting(size=(100, 30)) as gm:
        await prepare_the_heist(gm)
        await gm.type("F1F2")
        [kept] = chases.own()
        assert list(map(described, legs_of(kept))) == list(map(described, legs_of(HEIST)))
        assert "# Leg 2: Over the roofs" in kept.with_suffix(".md").read_text("utf-8")
        await gm.type("s:status Magpie escaped⏎")
        assert gm.says("Magpie has the seal.")
        await gm.type("Os")
        assert (gm.data["title"], gm.data["rules"], gm.data["round"]) == (
            "Over the roofs",
            "hurdles",
            1,
        )
        await gm.type(":status Magpie caught⏎")
        assert gm.data["outcome"] == "caught"


async def test_a_file_opens_on_the_new_chase_screen_with_the_usual_party():
    Chase("new steps ; add quarry Zed pc ; party save Solo")
    async with sitting(app=gm_app(HEIST)) as gm:
        assert gm.says("Magpie has the duke's seal")
        await gm.type("s")
        assert (gm["Zed"]["side"], gm.data["legs"]) == ("hunter", ["Over the roofs"])


async def test_a_second_party_comes_whole_though_one_of_it_has_a_name_of_the_casts():
    Chase("new steps ; add quarry Magpie pc ; party save Birds")
    Chase("new steps ; add quarry Zed pc ; party save Solo")
    async with sitting(app=gm_app(HEIST)) as gm:
        await gm.type("PBirds⏎s")
        assert sorted(names(gm)) == ["Magpie", "The other Magpie"]
        assert gm.data["prize"]["holder"] == "The other Magpie"


async def test_a_planned_leg_says_what_it_is_about_as_it_opens():
    async with sitting() as gm:
        await gm.type("/bishop⏎⏎O")
        assert gm.says("Play this if they get away.")


@pytest.mark.parametrize("keys", ["pWren, Yew⏎", "pWren⏎pYew⏎"])
async def test_players_who_are_typed_in_afterwards_take_the_files_places(keys, tmp_path):
    text = MAIL.read_text("utf-8") + """[[cues]]\nround = 2\ndo = 'damage "Player 2" 1'"""
    files.write_whole(tmp_path / "mail.toml", text.encode())
    async with sitting(app=gm_app(tmp_path / "mail.toml")) as gm:
        await gm.type(f"{keys}s⏎⏎")
        assert (gm["Wren"]["mount"], gm["Yew"]["mount"]) == ("Carriage", "Carriage")
        assert gm.data["cues"][0]["command"] == "damage Yew 1"


async def test_an_example_starts_at_once_with_the_gms_own_party_and_can_be_set_up_first():
    Chase("new steps ; add quarry Zed pc ; party save Solo")
    async with sitting() as gm:
        await gm.type("⏎")
        assert (names(gm), gm.data["round"]) == (["Zed", "Guard 1", "Guard 2", "Guard 3"], 1)
        await gm.type("Hjje")
        assert gm.says("New chase") and gm.says("Zed") and gm.says("Cutpurse")


async def test_a_file_is_imported_listed_deleted_and_brought_back_on_the_home_screen():
    async with sitting() as gm:
        await gm.type(f"i{HEIST}⏎/stolen⏎")
        assert gm.says("With: Magpie") and gm.says("Then: Over the roofs")
        await gm.type("x")
        assert not chases.own()
        await gm.type("u⏎")
        assert gm.says("Title The stolen seal") and len(chases.own()) == 1


async def test_a_faulty_file_is_listed_and_says_what_is_wrong_when_it_is_opened():
    files.write_whole(
        chases.folder() / "bad.toml", b"title = 3\nrules = []\ncast = [1, {name = 2}]"
    )
    async with sitting() as gm:
        await gm.type("⏎")
        assert gm.says("bad.toml: title: This takes text in quotes")
