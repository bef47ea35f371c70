import pytest
from hypothesis import given
from hypothesis import strategies as st

from hotfoot.language.words import compose, split
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import fold
from hotfoot.text.quoting import quote
from tests.table import Chase

AWKWARD = st.text(" \"“”„'’,=#\\-+x3aé李", min_size=1, max_size=8)
NAMES = (AWKWARD | st.text(min_size=1, max_size=12)).map(one_line).filter(fold)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("  run \t Ash  ", ["run", "Ash"]),
        ('run "Guard 1"', ["run", "Guard 1"]),
        ("run “Guard 1”", ["run", "Guard 1"]),
        ("run „Guard 1“", ["run", "Guard 1"]),
        ('run “Guard 1"', ["run", "Guard 1"]),
        ('run "Guard 1”', ["run", "Guard 1"]),
        ("run D'Arcy O’Neil", ["run", "D'Arcy", "O’Neil"]),
        ('note "she said “run”"', ["note", "she said “run”"]),
        ('note “she said "run"”', ["note", 'she said "run"']),
        ('note "she said ""run"""', ["note", 'she said "run"']),
        (r"note C:\dice", ["note", r"C:\dice"]),
        ('note ""', ["note", ""]),
        ("note Stop, thief!", ["note", "Stop, thief!"]),
    ],
)
def test_spaces_split_words_and_double_quotes_group_them(line, words):
    assert [word.text for word in split(line)] == words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("# all of it", []),
        ('start #with an "open quote', ["start"]),
        ("run Ash, # and later Bo", ["run", "Ash, "]),
        ("run Cell#9", ["run", "Cell#9"]),
        ('run "#9" "a # b"', ["run", "#9", "a # b"]),
    ],
)
def test_a_hash_at_the_start_of_a_word_begins_a_comment(line, words):
    assert [word.text for word in split(line)] == words


@pytest.mark.parametrize(
    ("text", "key", "parts"),
    [
        ("Ash,Bo", None, ["Ash", "Bo"]),
        ("Ash, Bo", None, ["Ash", "Bo"]),
        ('"Guard 1","Guard 2"', None, ["Guard 1", "Guard 2"]),
        ("“Guard 1”,“Guard 2”", None, ["Guard 1", "Guard 2"]),
        ('"Ash, the Bold"', None, ["Ash, the Bold"]),
        ("roll=,14,", "roll", ["", "14", ""]),
        ('goal="Get out = live"', "goal", ["Get out = live"]),
        ('"roll=3"', None, ["roll=3"]),
    ],
)
def test_commas_make_a_list_and_an_equals_sign_an_option(text, key, parts):
    (word,) = split(text)
    assert (word.key, word.parts) == (key, parts)


def test_an_empty_last_roll_doesnt_swallow_the_next_word():
    assert [word.parts for word in split("roll=14, adv")] == [["14", ""], ["adv"]]


def test_compose_quotes_only_what_needs_it():
    line = compose("check", ["Ash", "Guard 1"], skill="stealth", dc=12)
    assert line == 'check Ash,"Guard 1" skill=stealth dc=12'
    assert compose("auto", []) == "auto"


def test_compose_lists_rolls():
    chase = Chase("new steps scene=none ; add quarry Ash ; add quarry Bo ; add hunter Gil")
    chase.do(compose("run", ["Ash", "Bo"], roll=["", "2"]))
    assert chase["Ash"]["position"] == 2


@given(AWKWARD | st.text())
def test_any_text_reads_back_as_it_was_quoted(text):
    (word,) = split(quote(text))
    assert (word.key, word.parts, word.unclosed) == (None, [text], False)


@given(st.lists(NAMES, min_size=1, max_size=3), NAMES)
def test_any_composed_command_reads_back(who, goal):
    _, names, option = split(compose("run", who, goal=goal))
    assert (names.parts, option.key, option.text) == (who, "goal", goal)


def takes_a_turn(name):
    chase = Chase("new steps scene=none ; add quarry Standby ; add hunter Pursuer")
    chase.session.execute(compose("add", "quarry", name))
    chase.session.execute(compose("auto", [name]))
    return chase[name]["acted"] and not chase["Standby"]["acted"]


@given(NAMES)
def test_any_name_can_be_added_and_moved(name):
    assert takes_a_turn(name)


@pytest.mark.parametrize("name", ["adv", "DIS", "Ädv", "pc", "hidden", "x3", "roll=3", "#1", "7"])
def test_a_name_that_looks_like_grammar_is_still_a_name(name):
    assert takes_a_turn(name)
