"""Flyers, squads, the prize, ways, non-players' moves and long pursuits, as the page shows them."""

import re

import pytest

from hotfoot.rules import RULE_SETS
from hotfoot.storage.preferences import Preferences
from tests.web.browser import PHONE, assert_tidy, showing
from tests.web.scenes import CANAL, LONG_NAMES, crowded
from tests.web.serving import request, until

PARTY = "add quarry Ash pc ; add quarry Bo pc"
_BADGED = """return [...document.querySelectorAll(".seat")]
    .filter((seat) => seat.lastChild.textContent.includes(arguments[0]))
    .map((seat) => seat.firstChild.textContent).sort()"""


def steps(*commands, settings=""):
    return " ; ".join([f"new steps scene=none seed=1 {settings}", *commands, "start"])


def badged(browser, sign):
    """The letters of the discs that have this badge."""
    return browser.run(_BADGED, sign)


def shown(browser, selector):
    return [box["text"] for box in browser.boxes(selector)]


def sent(browser):
    with request(browser.driver.current_url.partition("?")[0] + "state.json") as response:
        return response.read().decode()


def test_a_flyer_is_marked_until_it_falls(browser):
    with showing(browser, steps(PARTY, 'add hunter "Giant Eagle" ; add hunter Wolf')) as chase:
        for _ in browser.each_view():
            assert badged(browser, "↑") == ["GE"]
        chase.do('condition "Giant Eagle" prone')
        until(lambda: badged(browser, "↑") == [])


def test_a_squad_is_one_token_with_its_count_and_one_card_until_it_is_parted(browser):
    with showing(browser, steps(PARTY, "add hunter Zombie x6")) as chase:
        assert sorted(shown(browser, ".token .disc")) == ["As", "Bo", "Z1–2", "Z3–4", "Z5–6"]
        assert shown(browser, ".token .name").count("Zombie ×2") == 3
        assert shown(browser, ".runner h2")[2:] == ["Zombie 1–2", "Zombie 3–4", "Zombie 5–6"]
        chase.do('move "Zombie 4" +1')
        until(lambda: {"Z1–2", "Z3", "Z4", "Z5–6"} < set(shown(browser, ".token .disc")))


def test_the_prize_is_named_and_its_star_goes_with_it(browser):
    with showing(browser, steps(PARTY, "add hunter Guard", 'prize "The seal" Ash')) as chase:
        for _ in browser.each_view():
            assert shown(browser, "#prize") == ["★ The seal with Ash"]
            assert badged(browser, "★") == ["As"]
        chase.do("pass Bo")
        browser.until("with Bo", "#prize")
        assert badged(browser, "★") == ["Bo"]


def test_a_passenger_with_the_prize_has_its_own_disc_and_star(browser):
    cast = "add hunter Ash pc ; add quarry Cart ; add quarry Spy x3 ; mount Spy Cart"
    with showing(browser, steps(cast, 'prize "The seal" "Spy 3"')):
        assert shown(browser, ".carrier .disc") == ["S1–2", "S3", "Ca"]
        assert badged(browser, "★") == ["S3"]
        assert shown(browser, "#deeds p") == []


def test_what_is_sent_is_the_same_whoever_has_a_hidden_prize(browser):
    versions = set()
    for holder in ("Thug 1", "Thug 6"):
        cast = "add hunter Ash pc ; add quarry Thug x6"
        with showing(browser, steps(cast, f'prize "The seal" "{holder}" hidden')):
            assert shown(browser, "#prize") == ["★ The seal with one of the quarry"]
            assert badged(browser, "★") == []
            versions.add(sent(browser))
    assert len(versions) == 1


@pytest.mark.parametrize("rules", ["steps", "bands", "hurdles"])
def test_each_way_has_its_number_words_and_skills_and_no_dc_is_sent(browser, rules):
    ways = [
        "1 Leap it where the banks are closest Athletics Acrobatics",
        "2 Talk a bargeman into ferrying you, quickly Persuasion",
        "3 Swing over on the crane Dex save",
        # Bands and Hurdles offer only the ways that have a test.
        *["4 Go round by the bridge no roll"] * (rules == "steps"),
    ]
    script = " ; ".join([f"new {rules} scene=none seed=1", PARTY, "add hunter Wolf", *CANAL])
    with showing(browser, script + " ; start"):
        for _ in browser.each_view():
            parts = shown(browser, ".ways b, .how, .ways .skill, .ways i")
            assert " ".join(part.strip() for part in parts) == " ".join(ways)
        assert not re.search(r"\bDC\b|\b(17|19|23)\b|prone", sent(browser))


def test_a_player_is_asked_to_choose_a_way(browser):
    with showing(browser, steps(PARTY, "add hunter Wolf", *CANAL), size=PHONE):
        browser.tap("Bo", "#me button")
        asked = "Choose a way: Athletics, Acrobatics, Persuasion or Dex save."
        assert asked in browser.text("#me")


def test_a_non_players_move_is_sent_only_once_used_and_shown_until_its_next_turn(browser):
    with showing(browser, steps(PARTY, "add hunter Mage", settings="lead=4")) as chase:
        assert "misty step" not in sent(browser).lower()
        chase.do('use Ash longstrider ; skip Bo ; use Mage "misty step" ; skip Mage')
        browser.until("2", "#round")
        for _ in browser.each_view():
            assert shown(browser, "#deeds p") == ["Mage uses misty step."]
        assert not re.search(r"fireball|\bfly\b", sent(browser), re.IGNORECASE)
        chase.do("skip Ash,Bo ; skip Mage")
        until(lambda: shown(browser, "#deeds p") == [])


def test_a_hidden_runners_move_is_not_shown(browser):
    with showing(browser, steps(PARTY, "add hunter Wolf ; add hunter Mage hidden")) as chase:
        chase.do('skip Ash,Bo ; use Mage "misty step" ; note Thunder')
        browser.until("Thunder")
        assert not re.search("mage|misty", sent(browser), re.IGNORECASE)


@pytest.mark.parametrize(
    ("rules", "scale", "units", "period", "distance"),
    [
        ("steps", "hours", "feet", "Hour1", "a step is 3 miles"),
        ("steps", "days", "metres", "Day1", "a step is 36 km"),
        ("bands", "hours", "feet", "Hour1", "6 miles"),
        ("bands", "hours", "metres", "Hour1", "9 km"),
    ],
)
def test_a_long_pursuit_is_told_in_its_own_time_and_distance(
    browser, rules, scale, units, period, distance
):
    Preferences(metres=units == "metres").save()
    with showing(browser, f"new {rules} scale={scale} ; {PARTY} ; add hunter Wolf ; start"):
        for size in browser.each_view():
            assert shown(browser, "#round") == [period]
            assert distance in browser.text("#lane")
            assert_tidy(browser, size)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_all_at_once_can_be_read_with_five_long_names_against_thirty(browser, rules):
    opponents = ("Zombie x12", "Guard x14", "Mage", '"Giant Eagle" x3')
    prize = f'prize "The seal of the dukes of Aldermarch" "{LONG_NAMES[3]}"'
    with showing(browser, crowded(rules, opponents, [*CANAL, prize])) as chase:
        while "Mage" not in chase.data["turn"]:
            chase.do(f'skip "{chase.data["turn"][0]}"')
        chase.do(f'use Mage "hold person" on="{LONG_NAMES[2]}" anyway')
        browser.until("Mage uses hold person", "#deeds")
        for size in browser.each_view():
            assert_tidy(browser, size)
            assert set(badged(browser, "★")) == {"BQ"}
            assert rules == "hurdles" or badged(browser, "↑")
            assert all(letters.startswith("GE") for letters in badged(browser, "↑"))
            assert browser.boxes("#deeds")[0]["top"] < size[1]


def test_wordy_ways_give_up_words_on_a_tv_before_any_skill(browser):
    words = "Go the long way round by the old bridge, past the tannery and the dyers' vats, " * 2
    ways = [f'way "{words}{at}" round=1 test=athletics,investigation dc=10' for at in range(4)]
    with showing(browser, crowded("steps", prepared=[CANAL[0], *ways])):
        for size in browser.each_view():
            assert_tidy(browser, size)
        assert shown(browser, ".skill").count("Investigation") == 4


def test_the_time_limit_is_beside_the_round_and_has_no_dial(browser):
    with showing(browser, steps("add hunter Ash pc ; add quarry Spy", "set rounds=6")):
        assert shown(browser, "#round strong") == ["1 of 6"]
        assert shown(browser, ".clock") == []
