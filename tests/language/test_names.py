import pytest

from tests.table import Chase, names


def chase_of(*names):
    return Chase("new steps scene=none").do("\n".join(f"add quarry {name}" for name in names))


def picked(chase, word):
    chase.do(f"exhaust {word}")
    tired = [each["name"] for each in chase.data["participants"] if each["exhaustion"]]
    chase.do("undo")
    return tired


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("Zoë", "ZOE"),
        ("Zoe", "zoë"),
        ("Zoë", "Zoe\u0308"),
        ("D'Arcy", "d’arcy"),
        ("D’Arcy", "D'A"),
        ("Bjørn", "bjorn"),
        ("Straße", "strasse"),
        ("Иван", "ив"),
    ],
)
def test_case_accents_and_apostrophes_dont_matter(name, word):
    assert picked(chase_of(name, "Other"), word) == [name]


def test_an_exact_name_wins_over_a_longer_one():
    chase = chase_of("Daniel", "Dan", "Guard x10")
    assert picked(chase, "dan") == ["Dan"]
    assert picked(chase, "dani") == ["Daniel"]
    assert picked(chase, '"guard 1"') == ["Guard 1"]
    assert picked(chase, '"Guard 10"') == ["Guard 10"]


def test_a_start_that_fits_two_names_both():
    assert "could be Daniel or Dara" in chase_of("Daniel", "Dara").refuses("exhaust da")


def test_a_list_picks_each_of_its_names():
    assert picked(chase_of("Ash", "Bo", "Cy"), "cy, a") == ["Ash", "Cy"]


def test_a_list_cant_name_anyone_twice_or_nobody():
    chase = chase_of("Ash")
    assert "named twice" in chase.refuses("exhaust Ash,a")
    assert "no participant" in chase.refuses("exhaust Ash,")


@pytest.mark.parametrize(
    ("line", "nearest"),
    [
        ("dahs Brynn", "dash"),
        ("run Brinn", "Brynn"),
        ("run Brynn rol1=3", "roll"),
        ("check Brynn skill=stelth", "stealth"),
        ("tick Gaet", "Gate"),
        ("add huntre Gil", "hunter"),
        ("add hunter Gil from=Asassin", "Assassin"),
        ("edit Brynn strength=14", "str"),
        ("set scene=forrest", "forest"),
        ("new stpes", "steps"),
    ],
)
def test_an_unknown_word_gets_the_nearest_known_ones(line, nearest):
    assert f"Did you mean {nearest}" in chase_of("Brynn").do("clock Gate 4").refuses(line)


def test_a_word_like_no_other_gets_the_choices():
    assert "Try Ash or Bo." in chase_of("Ash", "Bo").refuses("run Xyzzy")


def test_skills_and_clocks_can_be_cut_short():
    chase = chase_of("Ash").do('add hunter Gil ; clock "Gate closes" 4 ; tick ga +2')
    assert chase.ticks("Gate closes") == 2
    assert "Sleight of Hand" in chase.do("check Ash skill=sl").log[-1]


def test_copies_are_numbered_and_later_ones_number_on():
    chase = chase_of("Guard x3", "Guard X2", "Guard ×1")
    assert names(chase) == [f"Guard {number}" for number in range(1, 7)]


def test_numbering_goes_on_from_the_highest():
    chase = chase_of("Guard x3").do('remove "Guard 1" ; add hunter Guard x1')
    assert names(chase) == ["Guard 2", "Guard 3", "Guard 4"]


@pytest.mark.parametrize("line", ["add hunter ZOE", "add quarry Zoë", "edit Ash name=zoe"])
def test_any_other_repeated_name_is_refused(line):
    assert "Zoë is already" in chase_of("Zoë", "Ash").refuses(line)


@pytest.mark.parametrize("name", ['""', '" "', "\u0301", '"\x1b"'])
def test_a_name_cant_be_empty(name):
    assert "empty" in chase_of().refuses(f"add quarry {name}")


@pytest.mark.parametrize("words", ["Ash,Bo", "Ash, Bo", "Ash, pc"])
def test_a_list_is_never_taken_for_one_newcomer(words):
    assert "one name at a time" in chase_of().refuses(f"add quarry {words}")


def test_a_comma_in_quotes_is_part_of_the_name():
    assert picked(chase_of('"Ash, the Bold"'), '"ash, the"') == ["Ash, the Bold"]


def test_a_name_that_a_clock_and_a_participant_share_is_not_guessed():
    assert "share that name" in chase_of("Doom").do("clock Doom 4").refuses("hide Doom")
