import os
import re
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from rich.console import Console
from rich.text import Text

from hotfoot.web import addresses
from hotfoot.web.qr import qr_code
from tests.cli.program import hotfoot, save, spawn
from tests.web.serving import Viewer, served, state

ADDRESS = r"http://127\.0\.0\.1:\d+/[\w-]{22}/"


@pytest.fixture
def announced(monkeypatch):
    """What a call prints, with a server that stops at once."""

    def stop(feed, sockets, token):
        for each in sockets:
            each.close()

    monkeypatch.setattr("hotfoot.cli.serve.run", stop)
    return lambda *words: hotfoot("serve", "--port", 0, *words).out.splitlines()


@pytest.fixture
def hearing_ctrl_c():
    """A suite that runs in the background ignores it, and so would whatever that starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.usefixtures("hearing_ctrl_c")
def test_its_first_line_is_the_address_and_ctrl_c_ends_it_quietly_with_viewers_open():
    with spawn("serve", save(), "--port", 0) as program:
        try:
            address = program.stdout.readline().strip()
            assert re.fullmatch(ADDRESS, address)
            assert state(address)["title"] == "Out of the watch house"
            with Viewer(address):
                program.send_signal(signal.SIGINT)
                assert (program.wait(30), program.stderr.read()) == (0, "")
        finally:
            program.kill()


def cells_of(line):
    text = Text.from_ansi(line)
    styles = (text.get_style_at_offset(Console(), at) for at in range(len(text)))
    return [(each, bool(style.reverse)) for each, style in zip(text.plain, styles, strict=True)]


@pytest.mark.skipif(sys.platform == "darwin", reason="needs a second loopback address")
def test_lan_shows_a_code_for_each_network_and_ends_on_the_likeliest(announced, monkeypatch):
    monkeypatch.setattr(addresses, "lan_hosts", lambda: {"127.0.0.2": "Wi-Fi", "127.0.0.3": "VPN"})
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LINES", "24")
    lines = announced("--lan")
    wifi, vpn = lines[0], lines[0].replace("127.0.0.2", "127.0.0.3")
    starts = [lines.index(f"On VPN: {vpn}") + 1, lines.index(f"On Wi-Fi: {wifi}") + 1]
    assert starts == sorted(starts)
    for start, address in zip(starts, (vpn, wifi), strict=True):
        assert list(map(cells_of, lines[start : start + 19])) == qr_code(address, 80, 21)
    assert "▄" not in "".join(announced())


def test_the_token_changes_only_when_a_new_address_is_asked_for(announced):
    calls = [(), (), ("--new-address",)]
    first, second, third = (urlsplit(announced(*words)[0]).path for words in calls)
    assert first == second != third


def test_a_taken_port_is_named():
    with served() as address:
        port = urlsplit(address).port
        status, out, err = hotfoot("serve", "--port", port)
    assert (status, out) == (1, "")
    assert f"Port {port} is taken" in err
    assert "--port 0" in err


@pytest.mark.parametrize("port", ["-1", "65536", "web"])
def test_a_port_that_cannot_be_is_refused(port):
    assert "from 0 to 65535" in hotfoot("serve", f"--port={port}").err


def test_a_file_that_is_no_save_is_refused_before_anything_listens(tmp_path):
    (path := tmp_path / "notes.txt").write_text("milk\n")
    status, out, err = hotfoot("serve", path, "--port", 0)
    assert (status, out) == (1, "")
    assert "notes.txt" in err


def test_the_app_loads_no_server_library():
    code = "import sys, hotfoot.cli, hotfoot.tui.shell.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"aiohttp", "segno", "ifaddr", "pyperclip"}.intersection(loaded)
