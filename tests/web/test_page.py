"""The page in a real browser."""

import re
from contextlib import ExitStack, closing
from threading import Event
from urllib.parse import urlsplit

import pytest

from hotfoot.rules import RULE_SETS
from hotfoot.session import Session
from hotfoot.storage import saves
from hotfoot.storage.preferences import Preferences
from hotfoot.web.feed import Feed
from tests.secrets import secretive_play
from tests.table import Chase
from tests.tui.seat import STEPS, saved
from tests.web.browser import PHONE, TV, assert_tidy, middle, showing
from tests.web.scenes import under_way
from tests.web.serving import PATIENCE, served, until

each_screen = pytest.mark.parametrize("size", [TV, PHONE], ids=["TV", "phone"])
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def x_of(browser, initials):
    (disc,) = (box for box in browser.boxes(".token .disc") if box["text"] == initials)
    return middle(disc)


def post_under(browser, initials):
    x = x_of(browser, initials)
    return min(browser.boxes(".sign"), key=lambda sign: abs(middle(sign) - x))["text"]


@each_screen
@each_rule_set
def test_it_shows_every_fact_in_every_rule_set(browser, rules, size):
    with showing(browser, under_way(rules), size=size) as chase:
        assert chase.data["turn"][0] in browser.text("#turn")
        assert "Reach the river gate" in browser.text("#goals")
        assert re.search(r"Bo\b[^A-Z]*poisoned \(3\)", browser.text("#cast"))
        assert re.search(r"fruit cart.*\s+Athletics\s+Acrobatics", browser.text("#obstacles"))
        assert re.search(r"Alarm\s+3 of 6", browser.text("#clocks"))
        assert "A bell starts ringing" in browser.text("#story")
        tokens = {box["text"] for box in browser.boxes(".token .disc")}
        assert tokens == {"As", "Bo", "Ci", "Da", "G1", "G2", "G3"}
        assert x_of(browser, "G1") < x_of(browser, "As")
        assert_tidy(browser, size)


@each_screen
@each_rule_set
def test_seventy_runners_with_long_names_still_fit(browser, rules, size):
    crowd = under_way(rules, others=f'"{"Unpronounceable" * 3}" x66')
    with showing(browser, crowd, size=size):
        assert "Ash" in browser.text("#cast")
        assert_tidy(browser, size)


@each_rule_set
def test_whatever_is_played_is_drawn_without_an_error(browser, rules, tmp_path):
    path = tmp_path / "random.jsonl"
    with closing(Session.open(path)) as session, ExitStack() as stack:
        for number, chase in enumerate(secretive_play(rules, 1, session)):
            if not number:
                browser.open(stack.enter_context(served(path)))
            chase.do(f"note mark{number}.")
            browser.until(f"mark{number}.", "#story")
        assert browser.errors() == []


def test_a_token_goes_to_its_place_and_undo_brings_it_back(browser):
    with showing(browser, STEPS) as chase:
        assert post_under(browser, "As") == "3"
        chase.do("move Ash +2")
        until(lambda: post_under(browser, "As") == "5")
        chase.do("undo")
        until(lambda: post_under(browser, "As") == "3")
        assert "gains ground" not in browser.text("#story")


@pytest.mark.parametrize("motion", [True, False])
def test_tokens_glide_unless_motion_is_reduced(browser, motion):
    with showing(browser, STEPS, motion=motion) as chase:
        browser.run(
            "window.glided = []; ontransitionrun = (e) => glided.push(e.target.textContent)"
        )
        chase.do("move Ash +2")
        until(lambda: post_under(browser, "As") == "5")
        assert ("AshAs" in browser.run("return glided")) == motion


def test_a_lone_quarry_is_one_token_with_the_party_behind_it(browser):
    with showing(browser, under_way("bands", party="hunter", others="Spy")):
        assert len(browser.boxes(".token .disc")) == 5
        assert x_of(browser, "As") < x_of(browser, "Sp")
        assert post_under(browser, "As").startswith("Medium")


def test_the_finish_the_edge_of_sight_and_a_dropped_obstacle_lie_on_the_scale(browser):
    script = """new feet scene=none lead=40 sight=60 finish=80 ; add quarry Ash pc
    add hunter Guard ; initiative Ash roll=20 ; initiative Guard roll=1 ; start
    obstacle "A heap of nets." test=acrobatics dc=12 by=Ash"""
    with showing(browser, script):
        posts = {box["text"]: middle(box) for box in browser.boxes(".sign")}
        (finish,), (edge,), (nets,) = map(browser.boxes, (".finish", ".limit", ".mark.obstacle"))
        places = [middle(finish), edge["left"], middle(nets)]
        assert places == pytest.approx([posts["80"], posts["60"], posts["40"]], abs=2)
        assert "A heap of nets." in browser.text("#obstacles")


def test_obstacles_in_a_row_are_cleared_present_or_unknown(browser):
    with showing(browser, under_way("hurdles")):
        assert [box["text"] for box in browser.boxes(".card b")] == list("✓!????")
        assert re.search(r"Obstacle 2 of 6\s+0 of 2", browser.text("#obstacles"), re.IGNORECASE)


@each_screen
def test_groups_that_split_up_have_their_own_roads_and_a_passenger_says_who_carries_it(
    browser, size
):
    script = STEPS + 'mount Bo Ash ; follow "Guard 1" Ash,Bo ; follow "Guard 2","Guard 3" Cy,Dee'
    with showing(browser, script, size=size):
        assert len(browser.boxes(".road")) == 4
        assert re.search(r"Bo\b[^A-Z]*on Ash", browser.text("#cast"))
        assert_tidy(browser, size)


def test_a_clock_fills_wedge_by_wedge(browser):
    with showing(browser, STEPS + "clock Alarm 6") as chase:
        chase.do("tick Alarm +4")
        browser.until("4 of 6", "#clocks")
        filled = (
            "return [...document.querySelectorAll('.clock path')].map((e) => e.matches('.filled'))"
        )
        assert browser.run(filled) == [True] * 4 + [False] * 2


@pytest.mark.parametrize(
    ("fate", "headline", "cheers"),
    [("escaped", "A clean getaway!", True), ("caught", "Caught!", False)],
)
def test_only_the_partys_win_is_cheered_and_undo_takes_it_back(browser, fate, headline, cheers):
    with showing(browser, STEPS, motion=True) as chase:
        chase.do(f"status Ash,Bo,Cy,Dee {fate}")
        browser.until(headline, "#ending")
        assert "Ash, Bo, Cy and Dee" in browser.text("#ending")
        assert bool(browser.boxes("#confetti i")) == cheers
        chase.do("undo")
        until(lambda: not browser.boxes("#ending h2, #confetti i"))


def test_it_waits_for_a_chase_and_reconnects_after_a_restart(browser):
    path = saved(STEPS)
    with served() as address:
        browser.open(address)
        assert "Waiting for a chase" in browser.text()
        saves.make_current(path)
        browser.until("Watch house")
    browser.until("Reconnecting")
    assert "Watch house" in browser.text()
    with closing(Session.open(path)) as session:
        Chase("note Thunder", session)
    with served(port=urlsplit(address).port):
        browser.until("Thunder")
        assert "Reconnecting" not in browser.text()


def test_users_text_stays_text(browser):
    name, picture = "<script>alert(1)</script>", "<img src=x onerror=alert(1)>"
    script = f"""new steps "{picture}" ; add quarry "{name}" pc ; add hunter Guard
    side quarry goal="{picture}" ; clock "{picture}" 4 ; start ; note "{picture}"
    obstacle "{picture}" test=athletics dc=10"""
    with showing(browser, script):
        for part in ("#title", "#goals", "#clocks", "#story", "#obstacles"):
            assert picture in browser.text(part)
        for part in ("#turn", "#cast"):
            assert name in browser.text(part)
        assert name[:16] in browser.text("#tokens")
        assert browser.run("return document.querySelectorAll('main script, main img').length") == 0


def test_it_takes_the_gms_theme_as_that_changes(browser):
    with showing(browser, STEPS):
        assert browser.style("body", "backgroundColor") == "rgb(23, 21, 28)"
        Preferences(theme="light").save()
        until(lambda: browser.style("body", "backgroundColor") == "rgb(250, 246, 238)")


@each_rule_set
def test_the_overlay_is_a_strip_on_a_transparent_page(browser, rules):
    with showing(browser, under_way(rules), "?overlay"):
        for part in ("html", "body"):
            assert browser.style(part, "background").startswith("rgba(0, 0, 0, 0) none")
        assert browser.boxes("main")[0]["top"] > TV[1] * 2 / 3
        assert "fruit cart" in browser.text()
        assert_tidy(browser, TV)


def test_a_trail_shows_who_just_moved_and_passengers_ride_on_their_carrier(browser):
    script = STEPS + "add quarry Cart at=3 ; mount Ash,Bo Cart ; move Cart +2"
    with showing(browser, script):
        assert [box["text"] for box in browser.boxes(".carrier .disc")] == ["As", "Bo", "Ca"]
        trails = browser.run(
            "return [...document.querySelectorAll('.token')]"
            ".map((token) => parseFloat(token.style.getPropertyValue('--trail'))).filter(Boolean)"
        )
        assert trails == [pytest.approx(x_of(browser, "Ca") - x_of(browser, "Cy"), abs=1)]


def test_a_runner_who_drops_out_loses_its_flag(browser):
    script = STEPS + """obstacle "A cart." test=athletics dc=10 hits=Ash ; complicate Ash "Mud." """
    with showing(browser, script) as chase:
        assert "Ash\u00a0!" in browser.text("#cast")
        chase.do("status Ash out")
        browser.until("out", "#cast")
        assert "Ash\u00a0!" not in browser.text("#cast")


# A clock that stands still until the test moves it on.
STILL_CLOCK = """
const timers = new Map();
let now = 0, count = 0;
setTimeout = (action, delay) => timers.set(++count, [now + delay, action]) && count;
clearTimeout = (id) => timers.delete(id);
window.pass = (seconds) => {
    now += 1000 * seconds;
    for (const [id, [due, action]] of timers) if (due <= now && timers.delete(id)) action();
};
"""


@pytest.mark.parametrize("query", ["", "?overlay"])
def test_within_twenty_seconds_it_says_that_a_server_has_gone_silent(browser, query, monkeypatch):
    is_awake, is_asleep, refresh = Event(), Event(), Feed.refresh

    def refresh_when_awake(feed):
        """It holds up the server's whole thread, as a closed lid would, and closes nothing."""
        if not is_awake.is_set():
            is_asleep.set()
        is_awake.wait(PATIENCE)
        refresh(feed)

    is_awake.set()
    monkeypatch.setattr(Feed, "refresh", refresh_when_awake)
    with browser.first_running(STILL_CLOCK), showing(browser, STEPS, query):
        is_awake.clear()
        is_asleep.wait(PATIENCE)
        browser.run("pass(10)")
        assert "Out of date" not in browser.text()
        browser.run("pass(10)")
        assert "Out of date" in browser.text()
        assert_tidy(browser, TV)
        is_awake.set()
        browser.run("pass(1)")
        until(lambda: "Out of date" not in browser.text())
