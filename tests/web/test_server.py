import re
import socket
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from hotfoot import limits
from hotfoot.rules import RULE_SETS
from hotfoot.session import Session
from hotfoot.storage import folders, saves
from hotfoot.storage.preferences import Preferences
from hotfoot.web import server
from tests.secrets import assert_no_secret, secretive_play
from tests.table import Chase
from tests.tui.seat import BANDS, STEPS, saved
from tests.web.serving import Viewer, connect, request, served, state, until


@pytest.fixture
def chase():
    with closing(Session.open(saved(STEPS))) as session:
        yield Chase(session=session)


@pytest.fixture
def address(chase):
    with served(chase.session.journal.path) as address:
        yield address


def status(address, method="GET"):
    with request(address, method) as response:
        return response.status


def test_state_json_is_the_players_snapshot(chase, address):
    chase.do("add hunter Lurker hidden ; note Thunder")
    assert state(address) == chase.snapshot(gm=False).as_data()


def test_a_viewer_hears_each_command_and_each_undo(chase, address):
    with Viewer(address) as viewer:
        before = viewer.next()
        chase.do("note Thunder")
        assert viewer.next()["log"][-1]["text"] == "Thunder"
        chase.do("undo")
        assert viewer.next()["log"] == before["log"]


def test_with_no_file_it_waits_and_then_follows_the_gms_current_chase():
    first, second = saved(STEPS), saved(BANDS)
    with served() as address, Viewer(address) as viewer:
        assert (viewer.next(), state(address)) == (None, None)
        for path, title in ((second, "Wolf run"), (first, "Watch house")):
            saves.make_current(path)
            assert viewer.next()["title"] == title


def test_a_chase_that_is_deleted_leaves_the_page_for_old_viewers_and_new():
    saves.make_current(path := saved(STEPS))
    with served() as address, Viewer(address) as viewer:
        assert viewer.next()["title"] == "Watch house"
        saves.delete(path)
        assert (viewer.next(), state(address)) == (None, None)


def test_a_damaged_save_leaves_the_last_good_picture():
    path = saved(STEPS)
    with served(path) as address:
        path.write_bytes(b"nonsense\n")
        assert state(address)["title"] == "Watch house"


def test_it_follows_the_gms_theme_and_unit(address):
    with Viewer(address) as viewer:
        assert viewer.next("theme")["background"] == "#17151c"
        assert "a step is 30 ft" in viewer.next()["lane"]["caption"]
        Preferences(theme="light", metres=True).save()
        assert viewer.next("theme")["background"] == "#faf6ee"
        assert "a step is 9 m" in viewer.next()["lane"]["caption"]


def test_a_theme_in_the_terminals_own_colours_is_still_light_on_dark(home, address):
    ember = (folders.bundled("themes") / "ember.toml").read_text("utf-8")
    (home / "themes").mkdir()
    plain = ember.replace("#17151c", "default").replace("#e9e3d8", "default")
    (home / "themes" / "plain.toml").write_text(plain)
    Preferences(theme="plain").save()
    with Viewer(address) as viewer:
        colours = viewer.next("theme")
    assert colours["background"] < "#333333" < "#cccccc" < colours["text"]


def test_nothing_answers_without_the_token(address):
    root, token = address.rstrip("/").rsplit("/", 1)
    for wrong in ("", "/x", f"/{token[:-1]}", f"/{token}x", f"/{token.swapcase()}", "/%ff%00"):
        for name in ("/", "/state.json", "/events", "/page.css"):
            with request(root + wrong + name) as response:
                assert (response.status, response.read()) == (404, b"")


def test_only_the_pages_own_files_are_served(address):
    for name in ("../server.py", "%2e%2e/server.py", "..%5cserver.py", "web-token", "page/"):
        assert status(address + name) == 404


def test_an_address_without_its_last_slash_leads_to_the_page(address):
    with request(address.rstrip("/") + "?overlay") as response:
        assert response.headers["Location"] == urlsplit(address).path + "?overlay"


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE", "PATCH"])
def test_it_is_read_only(address, method):
    assert status(address + "state.json", method) == 405


def test_the_page_may_load_and_run_only_its_own_files(address):
    with request(address) as response:
        rules = [each.split() for each in response.headers["Content-Security-Policy"].split(";")]
        assert response.headers["Referrer-Policy"] == "no-referrer"
    assert ["default-src", "'none'"] in rules
    assert {source for _, *sources in rules for source in sources} == {
        "'none'",
        "'self'",
        "'script'",
    }


def test_a_malformed_request_prints_nothing_and_stops_nothing(address, capfd, caplog):
    with connect(address) as stranger:
        stranger.sendall(b"\x16\x03\x01 nonsense\r\n\r\n")
        assert b" 400 " in stranger.recv(100)
    assert state(address)["title"] == "Watch house"
    assert (capfd.readouterr().err, caplog.text) == ("", "")


def test_viewers_are_capped_and_one_who_leaves_frees_a_place(address):
    with ExitStack() as stack:
        viewers = [stack.enter_context(Viewer(address)) for _ in range(limits.VIEWERS)]
        assert {each.response.status for each in viewers} == {200}
        assert status(address + "events") == 503
        viewers[0].response.close()
        until(lambda: status(address + "events") == 200)


def test_idle_connections_are_capped_and_keep_nobody_out(chase, address, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 8)
    with Viewer(address) as early, ExitStack() as stack:
        idle = [stack.enter_context(connect(address)) for _ in range(20)]
        with Viewer(address) as late:
            chase.do("note Thunder")
            assert early.until("Thunder") == late.until("Thunder")
        # The two viewers and the six newest make eight.
        idle[13].settimeout(server.PATIENCE_SECONDS / 2)
        assert idle[13].recv(1) == b""


def test_a_viewer_who_stops_reading_is_dropped_and_holds_nobody_up(chase, address, monkeypatch):
    monkeypatch.setattr(server, "PATIENCE_SECONDS", 0.5)
    monkeypatch.setattr(limits, "VIEWERS", 2)
    with Viewer(address) as viewer, connect(address) as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.sendall(f"GET {urlsplit(address).path}events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        assert b" 200 " in stalled.recv(20)
        for number in range(1000):
            chase.do(f"note {'long' * 450}{number}.")
            viewer.until(f"long{number}.")
            if status(address + "events") == 200:
                return
    pytest.fail("The stalled viewer kept its place.")


def test_a_quiet_stream_has_a_pulse(address, monkeypatch):
    monkeypatch.setattr(server, "PULSE_SECONDS", 0.01)
    with Viewer(address) as viewer:
        viewer.next("pulse")
        assert viewer.heard.endswith(b"event: pulse\ndata: null\n")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_secret_is_in_any_byte_served(rules, seed, tmp_path):
    path = tmp_path / "secrets.jsonl"
    with closing(Session.open(path)) as session, ExitStack() as stack:
        address = None
        for chase in secretive_play(rules, seed, session):
            address = address or stack.enter_context(served(path))
            with Viewer(address) as viewer, request(address + "state.json") as response:
                assert viewer.next()["rules"] == rules
                assert_no_secret(viewer.heard + bytes(response.headers) + response.read(), chase)


def test_all_else_that_is_served_is_the_same_in_every_chase(address):
    for path in server.PAGE.iterdir():
        with request(address + path.name) as response:
            assert response.read() == path.read_bytes()


def test_the_page_names_no_rule_set_and_no_other_site():
    text = "".join(path.read_text("utf-8") for path in server.PAGE.iterdir())
    assert not re.search(rf"\b({'|'.join(RULE_SETS)})\b", text, re.IGNORECASE)
    assert set(re.findall(r"https?://[^\"]+", text)) == {"http://www.w3.org/2000/svg"}
