"""The page with real names and crowds, on a TV and on a phone held either way."""

import re

import pytest

from hotfoot.rules import RULE_SETS
from tests.examples import EXAMPLES, save_of
from tests.tui.seat import STEPS
from tests.web.browser import PHONE, TV, assert_tidy, middle, showing
from tests.web.scenes import HORDE, LONG_NAMES, STRANGERS, crowded
from tests.web.serving import served

FIRST_NAMES = ("Lyra", "Thorin", "Seraphina", "Bartholomew", "Grukk")
CART = ' ; obstacle "A fruit cart tips over." test=athletics,acrobatics dc=12 hits=quarry'


def letters(browser):
    return [box["text"] for box in browser.boxes(".token .disc")]


def runners_in(token):
    """Of "G2" one, of "G1–3" three, and of "G1+4" five."""
    if series := re.search(r"(\d+)–(\d+)$", token):
        return int(series[2]) - int(series[1]) + 1
    return 1 + int(token.partition("+")[2] or 0)


@pytest.mark.parametrize("opponents", [HORDE, STRANGERS], ids=["horde", "strangers"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_five_long_names_against_thirty_show_the_turn_the_places_and_the_roll(
    browser, rules, opponents
):
    with showing(browser, crowded(rules, opponents) + CART) as chase:
        due = [
            short
            for name, short in zip(LONG_NAMES, FIRST_NAMES, strict=True)
            if name in chase.data["turn"]
        ]
        for size in browser.each_view():
            assert_tidy(browser, size)
            assert all(name in browser.text("#turn") for name in due or chase.data["turn"])
            tokens = letters(browser)
            assert {"LB", "TO", "SM", "BQ", "GU"} < set(tokens)
            assert len(set(tokens)) == len(tokens)
            assert sum(map(runners_in, tokens)) == 35
            skills = [box for box in browser.boxes(".skill") if box["text"] == "Acrobatics"]
            assert max(box["bottom"] for box in (*browser.boxes(".token"), skills[0])) <= size[1]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_crowd_that_has_spread_out_can_still_be_read(browser, rules):
    with showing(browser, crowded(rules)) as chase:
        while chase.data["round"] < 2:
            chase.do(f'auto "{(chase.data["turn"] or LONG_NAMES)[0]}"')
        for size in browser.each_screen():
            assert_tidy(browser, size)


def test_a_long_ending_is_told_whole(browser):
    with showing(browser, crowded("steps")) as chase:
        chase.do(f'status "{LONG_NAMES[0]}" escaped ; status "{LONG_NAMES[1]}" out')
        chase.do(" ; ".join(f'status "{name}" caught' for name in LONG_NAMES[2:]))
        browser.until("Not everyone got away", "#ending")
        for size in browser.each_screen():
            assert all(name in browser.text("#ending") for name in LONG_NAMES)
            assert_tidy(browser, size)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.stem)
def test_every_example_can_be_read(browser, example):
    with served(save_of(example)) as address:
        browser.open(address)
        for size in browser.each_view():
            assert_tidy(browser, size)


def test_a_tv_gives_the_whole_names_of_all_who_are_to_move(browser):
    with showing(browser, crowded("steps")):
        assert all(name in browser.text("#turn") for name in LONG_NAMES)


def test_names_that_begin_alike_get_letters_that_differ(browser):
    opponents = ("Guard x2", "Goblin x2", "Wolf", "Worg")
    with showing(browser, crowded("steps", opponents)):
        assert {"Wol", "Wor"} < set(letters(browser))
        assert {each[:3] for each in letters(browser) if each[-1].isdigit()} >= {"Gu1", "Go1"}


@pytest.mark.parametrize(
    "names",
    [
        ("Aleksandra", "Aleksander", "Al", "Ale"),
        ("Tom Bell", "Tom Ball", "Tim Bell", "Tom-Bell"),
        ("G1", "Guard 1", "Giant 1", "Guard"),
        ("李明", "李明华", "🐺", "🐺🐺"),
    ],
)
def test_no_two_tokens_or_names_look_alike(browser, names):
    cast = " ; ".join(f'add quarry "{name}" pc' for name in names)
    with showing(browser, f"new steps ; {cast} ; add hunter Rex ; start", size=PHONE):
        assert len({each.lower() for each in letters(browser)}) == len(names) + 1
        assert len({box["text"] for box in browser.boxes("#me button")}) == len(names)


def test_a_long_name_keeps_its_number_and_its_marks(browser):
    name = "Most Unpronounceable Captain of the Night Watch"
    script = f"""new steps scene=none ; add quarry "{name}" x2 ; add hunter Ash pc ; start
    run "{name} 1" roll=12 ; obstacle "A cart." test=athletics dc=10 hits=quarry"""
    with showing(browser, script):
        for size in browser.each_screen():
            assert f"{name} 1\u00a0✓\u00a0!" in browser.text("#cast")
            assert {box["text"][-1] for box in browser.boxes(".token .name")} <= {"1", "2", "h"}
            assert_tidy(browser, size)


def test_passengers_are_never_drawn_ahead_of_their_carriage(browser):
    (mail,) = (each for each in EXAMPLES if "night-mail" in each.stem)
    with served(save_of(mail)) as address:
        browser.open(address)
        for _ in browser.each_screen():
            *aboard, carriage = browser.boxes(".carrier .disc")
            assert [box["text"] for box in aboard] == ["As+3"]  # Four discs would seem to lag.
            assert carriage["text"] == "Ca"
            assert max(map(middle, aboard)) < middle(carriage) < browser.boxes(".limit")[0]["left"]


@pytest.mark.parametrize("lead", [1, 3, 4])
def test_a_full_carriage_stays_on_a_narrow_lane_wherever_it_is(browser, lead):
    script = STEPS + f"add quarry Stagecoach at={lead} ; mount Ash,Bo,Cy,Dee Stagecoach anyway"
    with showing(browser, script, size=PHONE):
        assert_tidy(browser, PHONE)


def test_seven_clocks_break_no_word(browser):
    names = ["Reinforcements arrive", "The portcullis falls", "Tide", "Dawn", "Fire", "Hue", "Cry"]
    with showing(browser, STEPS + " ; ".join(f'clock "{name}" 6' for name in names)):
        assert len(browser.boxes("figure")) == 7
        lines = """const range = new Range(), text = document.querySelector(".clock b").firstChild;
        range.setStart(text, 0); range.setEnd(text, "Reinforcements".length);
        return range.getClientRects().length"""
        assert browser.run(lines) == 1
        assert_tidy(browser, TV)


def test_what_a_tv_has_no_room_for_is_counted(browser):
    clocks = " ; ".join(f"clock C{number} 6" for number in range(30))
    with showing(browser, STEPS + clocks):
        assert f"and {30 - len(browser.boxes('figure'))} more" in browser.text("#clocks")
        assert_tidy(browser, TV)


def test_the_overlay_has_two_complications_in_large_type(browser):
    words = "A washing line hangs at throat height, right across the alley, with wet sheets on it."
    script = STEPS + f'complicate Ash "{words}" ; complicate Bo "{words}!"'
    with showing(browser, script, "?overlay"):
        assert browser.text("#obstacles").count(words) == 2
        assert not [each for each in browser.texts() if each["is_cut"]]
        assert_tidy(browser, TV)
