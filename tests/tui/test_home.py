import os
from contextlib import closing

from hotfoot.session import Session
from hotfoot.storage import saves
from hotfoot.tui.shell.app import gm_app
from tests.tui.seat import BANDS, STEPS, on_disk, saved, sitting


def two_chases():
    older, newer = saved(BANDS), saved(STEPS + "run Ash roll=17")
    os.utime(older, (1, 1))
    return older, newer


async def test_enter_resumes_the_newest():
    two_chases()
    async with sitting() as gm:
        await gm.type("⏎")
        assert gm.data["title"] == "Watch house"


async def test_search_narrows_the_list():
    two_chases()
    async with sitting() as gm:
        await gm.type("/WOLF r")
        assert "Watch house" not in gm.pane("chases")
        await gm.type("⏎⏎")
        assert gm.data["title"] == "Wolf run"


async def test_a_new_title_is_only_a_title():
    _, newer = two_chases()
    async with sitting() as gm:
        await gm.type("r../[b]CON⏎")
        assert "../[b]CON" in gm.pane("chases")
    assert on_disk(newer)["title"] == "../[b]CON"


async def test_a_copy_runs_a_prepared_chase_again_and_leaves_the_first():
    _, newer = two_chases()
    before = newer.read_bytes()
    async with sitting() as gm:
        await gm.type("c⏎⏎")
        assert (gm.data["title"], gm.data["round"]) == ("Watch house (copy)", 0)
        assert gm["Ash"]["position"] == 3
    assert newer.read_bytes() == before


async def test_a_deleted_chase_comes_back_whole_even_after_a_restart():
    _, newer = two_chases()
    before = newer.read_bytes()
    async with sitting() as gm:
        await gm.type("x")
        assert not newer.exists()
    async with sitting() as gm:
        await gm.type("u")
        assert newer.read_bytes() == before


async def test_an_example_opened_again_leaves_the_paused_one_untouched():
    async with sitting() as gm:
        await gm.type("⏎17⏎")
        paused, before = gm.path, gm.path.read_bytes()
        await gm.type("Hj⏎")
        assert gm.path != paused
        assert gm.data["title"] == on_disk(paused)["title"]
    assert paused.read_bytes() == before


async def test_a_chase_that_is_open_elsewhere_is_neither_opened_nor_deleted():
    path = saved(STEPS)
    with closing(Session.open(path)):
        async with sitting() as gm:
            for key in "⏎x":
                await gm.type(key)
                assert "open in another Hotfoot" in gm.screen
    assert path.exists()


async def test_a_damaged_save_hides_no_other():
    two_chases()
    (saves.folder() / "junk.jsonl").write_bytes(b"\x00\xff")
    async with sitting() as gm:
        assert "not a Hotfoot" in gm.pane("preview")
        await gm.type("j⏎")
        assert gm.data["title"] == "Watch house"


async def test_damage_in_the_middle_is_named_and_a_copy_is_offered():
    path = saved(STEPS)
    path.write_bytes(damaged := path.read_bytes().replace(b"Dee", b"Dex", 1))
    async with sitting(app=gm_app(path)) as gm:
        assert "damaged at line 6" in gm.screen
        await gm.type("⏎")
        assert [each["name"] for each in gm.data["participants"]] == ["Ash", "Bo", "Cy"]
    assert path.read_bytes() == damaged


async def test_a_double_click_opens_the_row_that_its_first_click_scrolled_away():
    for _ in range(6):
        saved(STEPS)
    async with sitting() as gm:
        y = next(y for y, line in enumerate(gm.lines) if "The last ferry" in line)
        await gm.pilot.double_click(offset=(5, y))
        await gm.settle()
        assert gm.data["title"] == "The last ferry"
