import pytest
from hypothesis import given
from hypothesis import strategies as st

from hotfoot.refusal import Refusal
from hotfoot.text import checking, cleaning, lookup, width, wording


def test_one_line_drops_control_codes_and_keeps_words_apart():
    assert cleaning.one_line(" a\x1b\x00b\n\tc\u2028d \u202e e\ud800 ") == "ab c d e"


@pytest.mark.parametrize("word", ["👨‍🎨", "می\u200cروم", "हिन्दी", "[bold]"])
def test_one_line_keeps_what_emoji_and_scripts_are_made_of(word):
    assert cleaning.one_line(word) == word


@given(st.text())
def test_one_line_is_done_after_one_pass(words):
    once = cleaning.one_line(words)
    assert cleaning.one_line(once) == once
    assert len(once.splitlines()) <= 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ZOË", "zoe"),
        ("D´Arcy", "dʼarcy"),
        ("Łódź", "lodz"),
        ("con_save", "Con  save"),
        ("Ａ", "a"),
    ],
)
def test_words_that_fold_alike(one, other):
    assert lookup.fold(one) == lookup.fold(other)


def test_marks_that_make_another_letter_dont_fold_away():
    assert lookup.fold("か") != lookup.fold("が")


@pytest.mark.parametrize(("typed", "number"), [("+5", 5), ("−5", -5), ("–5", -5), (" 007 ", 7)])
def test_a_number_takes_any_minus_sign(typed, number):
    assert checking.as_number(typed, "speed", -9, 9) == number


@pytest.mark.parametrize("typed", ["", "10", "1.0", "1_0", "²", "--1", "9" * 5000], ids=len)
def test_anything_else_is_refused_with_the_range(typed):
    with pytest.raises(Refusal, match="speed takes a whole number from -9 to 9"):
        checking.as_number(typed, "speed", -9, 9)


def test_a_start_shared_by_two_names_for_one_thing_is_no_doubt():
    assert lookup.look_up("c", {"close": 1, "cramped": 1, "long": 3}, "band") == 1


def test_an_empty_word_finds_nothing_even_among_one():
    with pytest.raises(Refusal, match="There is no side"):
        lookup.choose("", ["quarry"], "side")


def test_a_message_repeats_only_the_start_of_a_long_word():
    assert wording.quoted("\x1b" + "x" * 99, most=4) == "“xxxx…”"


def test_a_long_list_is_cut_short_with_a_count():
    assert wording.listed(["a", "b", "c"], "or") == "a, b or c"
    assert wording.listed(["a", "b", "c", "d"], most=3) == "a, b and 2 more"


@pytest.mark.parametrize(
    ("names", "call"),
    [
        ([], ""),
        (["Ash", "Guard 1", "Guard 2", "Guard 3"], "Ash and Guard 1–3"),
        (["Guard 1", "Guard 3", "Spy 4"], "Guard 1, Guard 3 and Spy 4"),
        (["Agent 007", "Agent 008", "9"], "Agent 007, Agent 008 and 9"),
    ],
)
def test_a_roll_call_joins_numbered_runs(names, call):
    assert wording.roll_call(names) == call


def test_wide_letters_take_two_cells_and_accents_none():
    assert [width.cells(word) for word in ("Ash", "李小龍", "Zoe\u0308")] == [3, 6, 3]
    assert width.padded("李", 4) == "李  "


def test_a_chance_is_never_rounded_into_a_certainty():
    chances = [0, 0.001, 0.5, 0.999, 1]
    assert [wording.percent(chance) for chance in chances] == ["0%", "<1%", "50%", ">99%", "100%"]
