import errno
import re
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from hotfoot.rules import RULE_SETS
from hotfoot.session import Session
from hotfoot.session.following import Follower
from hotfoot.storage import saves
from hotfoot.tui.shell.app import gm_app, players_app
from tests.cli.program import save
from tests.table import Chase
from tests.tui.seat import BANDS, STEPS, saved, sitting
from tests.web.scenes import under_way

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


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
@pytest.mark.parametrize("rules", RULE_SETS)
async def test_it_says_whose_turn_it_is_what_ails_whom_and_what_the_obstacle_asks(rules, size):
    due = Chase(under_way(rules)).data["turn"][0]
    async with sitting(app=players_app(saved(under_way(rules))), size=size) as players:
        assert f"To move: {due}" in players.screen
        assert "Bo: poisoned (3)" in players.pane("status")
        assert re.search(r"Athletics[\s│]+or[\s│]+Acrobatics", players.pane("log"))
        assert "Reach the river gate" in players.screen


async def test_those_with_the_same_condition_are_named_together_after_the_players():
    script = STEPS + 'condition "Guard 1","Guard 2","Guard 3" blinded ; condition Dee poisoned'
    async with sitting(app=players_app(saved(script))) as players:
        assert re.search(r"Dee: poisoned\s+Guard 1–3: blinded", players.pane("status"))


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


AMBUSH = 'new steps "The ambush" ; add quarry Ash pc ; add hunter Ogre'


async def test_a_chase_in_preparation_waits_until_the_gm_starts_it():
    async with sitting(app=players_app()) as players:
        async with sitting() as gm:
            await gm.type("naguard⏎S")
        assert not players.app.controller.page.poll()
        assert "Waiting for a chase" in players.screen
        async with sitting(app=gm_app(save(AMBUSH))) as gm:
            await gm.type(":start⏎")
        await players.until("The ambush")


async def test_the_chase_in_play_stays_shown_while_the_gm_opens_or_makes_an_unstarted_one():
    async with sitting(STEPS) as gm:
        await gm.type(":leg⏎")
    async with sitting(app=gm_app(save(AMBUSH))) as gm:
        await gm.type(":add hunter Wolf⏎")
    follower = Follower(None)
    assert follower.poll()
    assert (follower.snapshot.title, follower.snapshot.round) == ("Watch house", 1)


def test_the_current_chase_is_hidden_while_its_start_is_undone():
    saves.make_current(path := save(f"{AMBUSH} ; start"))
    follower, titles = Follower(None), []
    for command in ("note Thunder", "undo 2", "redo"):
        save(command)
        follower.poll()
        titles.append(follower.snapshot and follower.snapshot.title)
    assert titles == ["The ambush", None, "The ambush"]
    assert Follower(path).snapshot.title == "The ambush"


@pytest.mark.parametrize("named", [False, True])
async def test_a_chase_that_is_deleted_leaves_the_screen(named):
    saves.make_current(path := saved(STEPS))
    async with sitting(app=players_app(path if named else None)) as players:
        await players.until("Watch house")
        saves.delete(path)
        await players.until("Waiting for a chase")
        assert "Ash" not in players.screen


def test_a_chase_that_is_brought_back_is_not_shown_until_it_is_opened():
    saves.make_current(path := saved(STEPS))
    saves.delete(path)
    assert (saves.restore(), saves.current()) == (path, None)


@pytest.mark.parametrize("busy", ["current", "chase.jsonl"])
def test_a_read_that_fails_once_changes_nothing_and_is_tried_again(busy):
    def in_use(path, *how, open_path=Path.open):
        if path.name == busy:
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_path(path, *how)

    saves.make_current(save())
    follower = Follower(None)
    follower.poll()
    save("note Thunder")
    with patch.object(Path, "open", in_use):
        assert not follower.poll() and follower.snapshot
    assert follower.poll() and follower.snapshot.log[-1].text == "Thunder"


def test_waiting_never_looks_through_the_saves(monkeypatch):
    saved(STEPS)
    page = players_app().controller.page
    monkeypatch.delattr(saves, "folder")
    assert not page.poll()
