import os
import re
from urllib.parse import urlsplit

import psutil
import pytest

from hotfoot.web import addresses
from tests.terminal import Terminal
from tests.tui.seat import STEPS, saved, sitting
from tests.web.serving import ON_ANY_PORT, is_listening, served, state, until


def address_on(screen):
    return re.search(r"http://\S+/", screen)[0]


def servers():
    children = (each for each in psutil.Process().children() if each.status() != "zombie")
    return [each for each in children if "hotfoot.web.child" in each.cmdline()]


async def start(gm):
    await gm.type("W")
    await gm.until("http://")
    return address_on(gm.screen)


async def test_one_key_starts_and_stops_the_page():
    async with sitting(STEPS) as gm:
        assert not servers()
        address = await start(gm)
        assert "◉ web" in gm.lines[0]
        assert gm.app.clipboard == address
        await gm.type(":note Thunder⏎")
        assert state(address)["log"][-1]["text"] == "Thunder"
        await gm.type("W")
        assert "◉" not in gm.lines[0]
        assert "The players' page is off." in gm.screen
        assert not is_listening(address)


async def test_it_serves_on_between_chases_and_ends_with_the_app():
    async with sitting(STEPS) as gm:
        address = await start(gm)
        await gm.type("H")
        assert state(address)["title"] == "Watch house"
    assert not is_listening(address)


async def test_a_taken_port_is_named_and_a_free_one_used(monkeypatch):
    with served() as other:
        monkeypatch.setattr("hotfoot.web.DEFAULT_PORT", port := urlsplit(other).port)
        async with sitting(STEPS) as gm:
            assert state(await start(gm))["title"] == "Watch house"
            assert f"Port {port} is taken" in gm.screen


async def test_the_local_network_is_opened_only_after_a_yes_and_shows_a_whole_qr_code():
    async with sitting(STEPS) as gm:
        await gm.type("<ctrl+n><down>⏎")
        assert not servers()
        await gm.type("<ctrl+n>⏎")
        await gm.until("Scan for")
        assert "◉ LAN" in gm.lines[0]
        assert all(row in gm.screen for row in addresses.qr_code(address_on(gm.screen)))
        await gm.type("<escape><ctrl+n>")
        assert "Scan for" in gm.screen
        assert len(servers()) == 1


async def test_the_gm_hears_if_the_server_dies_or_cannot_start(home):
    async with sitting(STEPS) as gm:
        await start(gm)
        servers()[0].kill()
        await gm.until("The players' page has stopped.")
        assert "◉" not in gm.lines[0]
        (home / "web-token").unlink()
        (home / "web-token").mkdir()
        await gm.type("W")
        await gm.until("Can't write")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_the_server_does_not_outlive_an_app_that_is_killed():
    with Terminal(*ON_ANY_PORT, saved(STEPS)) as terminal:
        terminal.wait_for("Lane")
        terminal.send("W")
        address = address_on(terminal.wait_for("to stop"))
        assert state(address)["title"] == "Watch house"
        terminal.kill()
        until(lambda: not is_listening(address))
