"""A player chooses their own character on their phone."""

import pytest

from tests.tui.seat import STEPS
from tests.web.browser import PHONE, SIDEWAYS, assert_tidy, showing
from tests.web.scenes import crowded
from tests.web.serving import until


@pytest.mark.parametrize("where", ["#me button", ".token .name", ".runner"])
def test_one_tap_chooses_and_the_choice_outlasts_the_page(browser, where):
    with showing(browser, STEPS, size=PHONE):
        browser.tap("Bo", where)
        browser.tap("Cy", ".runner")
        browser.open(browser.driver.current_url, PHONE)
        assert "Your turn, Bo!" in browser.text("#me")
        assert [box["text"] for box in browser.boxes(".token .disc.mine")] == ["Bo"]
        browser.tap("Change", "#me button")
        browser.tap("Cy", where)
        assert "Your turn, Cy!" in browser.text("#me")


def test_it_says_when_it_is_their_turn_and_when_they_owe_a_roll(browser):
    with showing(browser, STEPS, size=PHONE) as chase:
        browser.tap("Bo", "#me button")
        chase.do(
            'run Bo roll=12 ; obstacle "Nets." test=stealth dc=10 hits=Ash ; move "Guard 2" +1'
        )
        browser.until("lead 2\nNearest: Guard 2", "#me")
        assert not {"Your", "owe"} & set(browser.text("#me").split())
        chase.do('obstacle "A cart." test=athletics,acrobatics dc=10 hits=Bo')
        browser.until("You owe a roll, Bo. Roll Athletics or Acrobatics.", "#me")
        chase.do("waive Bo")
        until(lambda: "owe" not in browser.text("#me"))


def test_only_the_driver_is_told_of_a_vehicles_turn_and_its_rolls(browser):
    script = STEPS + "add quarry Cart at=3 ; mount Ash,Bo Cart ; skip Ash,Bo"
    with showing(browser, script, size=PHONE) as chase:
        browser.tap("Ash", "#me button")
        assert "Your turn, Ash!" in browser.text("#me")
        chase.do('obstacle "A ford." test=athletics dc=10 hits=Cart')
        browser.until("Roll Athletics.", "#me")
        browser.tap("Change", "#me button")
        browser.tap("Bo", "#me button")
        assert not {"Your", "Roll"} & set(browser.text("#me").split())


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_it_stays_in_view_however_far_the_page_is_scrolled(browser, size):
    with showing(browser, crowded("steps"), size=size):
        browser.tap("Seraphina", "#me button")
        assert_tidy(browser, size)
        assert browser.run("scrollTo(0, 5000); return scrollY") > 100
        (bar,) = browser.boxes("#me")
        assert (bar["top"], "Seraphina" in bar["text"]) == (0, True)


def test_a_browser_that_refuses_storage_still_lets_one_choose(browser):
    refuse = "Storage.prototype.getItem = Storage.prototype.setItem = () => { throw Error() }"
    with browser.first_running(refuse), showing(browser, STEPS, size=PHONE):
        browser.tap("Bo", "#me button")
        assert "Your turn, Bo!" in browser.text("#me")


def test_a_tv_asks_nobody_who_they_are(browser):
    with showing(browser, STEPS):
        assert browser.boxes("#me") == []
