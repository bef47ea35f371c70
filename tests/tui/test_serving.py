import os
import re
import sys
from urllib.parse import urlsplit

import psutil
import pyperclip
import pytest

from hotfoot.web import addresses
from hotfoot.web.qr import qr_code
from tests.terminal import Terminal
from tests.tui.seat import STEPS, saved, sitting
from tests.web.serving import ON_ANY_PORT, is_listening, served, state, until


def address_on(screen):
    return re.search(r"http://\S+/", screen)[0]


def servers():
    children = (each for each in psutil.Process().children() if each.status() != "zombie")
    return [each for each in children if "hotfoot.web.child" in each.cmdline()]


def shows_code(gm):
    """Whether the screen has the whole code of the address on it, in the right colours."""
    code = qr_code(address_on(gm.screen), gm.app.size.width, gm.app.size.height - 3)
    wanted = [[(each, cell.is_on_light) for cell in row for each in cell.text] for row in code]
    strips = gm.app.screen._compositor.render_strips()[1 : len(code) + 1]
    drawn = [
        [(each, bool(part.style.reverse)) for part in row for each in part.text] for row in strips
    ]
    return [row[1 : len(wanted[0]) + 1] for row in drawn] == wanted


async def start(gm):
    await gm.type("W")
    await gm.until("http://")
    return address_on(gm.screen)


async def test_one_key_starts_and_stops_the_page():
    async with sitting(STEPS) as gm:
        assert not servers()
        address = await start(gm)
        assert "◉ live" in gm.lines[0]
        await gm.type(":note Thunder⏎")
        assert state(address)["log"][-1]["text"] == "Thunder"
        await gm.type("W")
        assert "◉" not in gm.lines[0]
        assert "The players' page is off." in gm.screen
        assert not is_listening(address)


async def test_the_address_is_copied_for_a_terminal_that_ignores_the_escape_code_too(clipboard):
    async with sitting(STEPS) as gm:
        address = await start(gm)
        until(lambda: clipboard == [address])
        assert gm.app.clipboard == address


@pytest.mark.filterwarnings("error")
async def test_a_system_with_no_clipboard_still_has_the_terminals(monkeypatch):
    monkeypatch.setattr(pyperclip, "copy", pyperclip.init_no_clipboard()[0])
    async with sitting(STEPS) as gm:
        assert await start(gm) == gm.app.clipboard


async def test_the_address_can_be_had_again_for_as_long_as_the_page_is_served(clipboard):
    async with sitting(STEPS) as gm:
        address = await start(gm)
        await gm.type(":note Thunder⏎")
        assert address not in gm.screen
        await gm.type("@")
        assert address in gm.screen
        until(lambda: clipboard == [address, address])
        await gm.type("W")
        assert "Thunder" in gm.screen
        await gm.type("@")
        assert "The players' page is off. Press W to start it." in gm.screen


@pytest.mark.skipif(sys.platform == "darwin", reason="needs a second loopback address")
@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_each_network_has_its_own_code(monkeypatch, size):
    monkeypatch.setattr(addresses, "lan_hosts", lambda: {"127.0.0.2": "Wi-Fi", "127.0.0.3": "VPN"})
    async with sitting(STEPS, size) as gm:
        await gm.type("<ctrl+n>⏎")
        for name, host in (("Wi-Fi", "127.0.0.2"), ("VPN", "127.0.0.3")):
            await gm.until(f"▸ {name}")
            assert urlsplit(address_on(gm.screen)).hostname == host
            assert shows_code(gm)
            await gm.type("<down>")


async def test_it_serves_on_between_chases_and_ends_with_the_app():
    async with sitting(STEPS) as gm:
        address = await start(gm)
        await gm.type("H")
        assert state(address)["title"] == "Watch house"
    assert not is_listening(address)


async def test_a_taken_port_is_named_and_the_same_free_one_used_each_time(monkeypatch):
    with served() as other:
        monkeypatch.setattr("hotfoot.web.DEFAULT_PORT", port := urlsplit(other).port)
        async with sitting(STEPS) as gm:
            assert state(address := await start(gm))["title"] == "Watch house"
            assert f"Port {port} is taken" in gm.screen
            await gm.type("W")
            assert await start(gm) == address


async def test_the_local_network_is_opened_only_after_a_yes_and_shows_a_whole_qr_code():
    async with sitting(STEPS) as gm:
        await gm.type("<ctrl+n><down>⏎")
        assert not servers()
        await gm.type("<ctrl+n>⏎")
        await gm.until("Scan for")
        assert "◉ LAN" in gm.lines[0]
        assert shows_code(gm)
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
