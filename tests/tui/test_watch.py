import re
from contextlib import closing

import pytest

from hotfoot.session import Session
from hotfoot.storage import saves
from hotfoot.tui.app import gm_app, players_app
from tests.cli.program import save
from tests.table import Chase
from tests.tui.seat import BANDS, STEPS, saved, sitting

SECRETS = """
add hunter Lurker hidden ; add hunter Stranger from=Assassin ; side quarry goal="Reach the gate"
clock Doom 4 hidden on=round ; clock Tide 4 ; note "The key is fake" hidden ; note Thunder
skip ; auto ; tick Doom +3 ; undo
"""


async def test_it_follows_the_save_undo_included():
    path = saved(STEPS)
    with closing(Session.open(path)) as session:
        async with sitting(app=players_app(path)) as players:
            Chase("note Thunder ; note Rain", session)
            await players.until("Rain")
            Chase("undo 2 ; note Hail", session)
            await players.until("Hail")
            assert "Thunder" not in players.screen


async def test_with_no_file_it_waits_and_then_follows_the_gms_current_chase():
    async with sitting(app=players_app()) as players:
        assert "Waiting for a chase" in players.screen
        first, second = saved(STEPS), saved(BANDS)
        for path, title in ((second, "Wolf run"), (first, "Watch house")):
            saves.make_current(path)
            await players.until(title)


@pytest.mark.parametrize("script", [STEPS, BANDS])
async def test_it_shows_the_chase_and_nothing_that_the_gm_alone_knows(script):
    async with sitting(app=players_app(saved(script + SECRETS)), size=(140, 60)) as players:
        for public in ("Stranger", "Tide", "Thunder", "Reach the gate", "Ash"):
            assert public in players.screen
        assert not re.search(r"Lurker|Assassin|Doom|fake|DC|d20|%", players.screen)


async def test_no_key_changes_the_chase():
    path = saved(STEPS)
    before = path.read_bytes()
    async with sitting(app=players_app(path)) as players:
        for keys in ("17⏎", "u", "g", ":skip⏎"):
            await players.type(keys)
    assert path.read_bytes() == before


async def test_its_tokens_are_large_where_there_is_room():
    async with sitting(app=players_app(saved(STEPS + "move Ash +2")), size=(140, 40)) as players:
        rows = players.pane("lane").split("\n")
        at, row = next((at, row) for at, row in enumerate(rows) if "Ash" in row)
        assert [rows[at + step][row.index("Ash")] for step in (-1, 0, 1)] == ["▄", "A", "▀"]


async def test_a_chase_in_preparation_waits_until_the_gm_opens_it():
    async with sitting(app=players_app()) as players:
        path = save('new steps "The ambush" ; add quarry Ash pc ; add hunter Ogre')
        async with sitting() as gm:
            await gm.type("naguard⏎S")
        assert not players.app.controller.page.poll()
        assert "Waiting for a chase" in players.screen
        async with sitting(app=gm_app(path)):
            pass
        await players.until("The ambush")


def test_waiting_never_looks_through_the_saves(monkeypatch):
    saved(STEPS)
    page = players_app().controller.page
    monkeypatch.delattr(saves, "folder")
    assert not page.poll()
