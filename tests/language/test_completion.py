import pytest

from hotfoot.language.completion import complete
from tests.table import Chase


@pytest.fixture
def chase():
    return Chase('new steps ; add quarry Ash pc ; add hunter Guard x2 ; clock "Gate closes" 4')


def completed(chase, line, choice):
    completion = complete(line, chase.session.scope)
    return line[: completion.start] + completion.candidates[choice]


@pytest.mark.parametrize(
    ("line", "choice", "result"),
    [
        ("", "run", "run "),
        ("da", "dash", "dash "),
        ("run ", "Ash", "run Ash "),
        ("run gu", "Guard 1", 'run "Guard 1" '),
        ('run "Guard ', "Guard 2", 'run "Guard 2" '),
        ("run Ash,g", "Guard 1", 'run Ash,"Guard 1" '),
        ("run Ash, ", "Guard 1", 'run Ash, "Guard 1" '),
        ("run Ash ", "roll=", "run Ash roll="),
        ("run Ash a", "adv", "run Ash adv "),
        ("check Ash skill=st", "stealth", "check Ash skill=stealth "),
        ("tick ", "Gate closes", 'tick "Gate closes" '),
        ("add ", "hunter", "add hunter "),
        ("add hunter ri", "Riding Horse", 'add hunter "Riding Horse" '),
        ("add hunter Gil from=", "Spy", "add hunter Gil from=Spy "),
        ("mount Ash ", "off", "mount Ash off "),
        ("set scene=", "none", "set scene=none "),
        ("condition Ash ", "prone", "condition Ash prone "),
        ("complicate Ash ef", "effect=", "complicate Ash effect="),
        ("auto ", "Guard 1", 'auto "Guard 1" '),
    ],
)
def test_a_candidate_takes_the_place_of_the_word_under_the_cursor(chase, line, choice, result):
    assert completed(chase, line, choice) == result


def test_only_this_rule_sets_verbs_are_offered(chase):
    assert not complete("", chase.session.scope).candidates.keys() & {"press", "new"}


def test_what_is_typed_so_far_is_given_without_its_quotes(chase):
    completion = complete('run Ash,"Gua', chase.session.scope)
    assert (completion.typed, completion.verb.name) == ("Gua", "run")


def test_saved_parties_are_offered(chase):
    chase.do('party save "Night owls"')
    assert completed(chase, "add quarry party=", "Night owls") == 'add quarry party="Night owls" '


@pytest.mark.parametrize("line", ["oops ", "run Ash nonsense=", "note " + "x" * 30_000], ids=len)
def test_a_line_that_makes_no_sense_has_no_candidates(chase, line):
    assert complete(line, chase.session.scope).candidates == {}


def test_a_damaged_library_leaves_the_bestiarys_candidates(chase, home):
    home.mkdir()
    (home / "library.json").write_text("{")
    assert "Guard" in complete("add hunter ", chase.session.scope).candidates
