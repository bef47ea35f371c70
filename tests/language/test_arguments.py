import pytest

from hotfoot.language import grammar
from hotfoot.rules import RULE_SETS
from tests.table import Chase

SHARED_VERBS = """new set add party edit remove side start check act assist auto skip stay rejoin
away status mount rest move exhaust condition clear clock tick unclock complicate waive note hook
hide reveal undo redo reroll"""


@pytest.fixture
def chase():
    return Chase("new steps scene=none ; add quarry Ash pc ; add hunter Gil")


@pytest.mark.parametrize(
    ("rules", "own"), [("steps", "run dash incident face"), ("bands", "press gap")]
)
def test_the_verbs_that_scripts_rest_on_exist(rules, own):
    assert grammar.verbs(rules).keys() >= {*SHARED_VERBS.split(), *own.split()}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_verb_has_help_and_a_usage_that_fits_a_line(rules):
    for verb in grammar.verbs(rules).values():
        assert verb.help
        assert verb.name in ("new", "set") or len(grammar.usage(verb)) <= 135  # They list settings.


def test_the_other_rule_sets_verb_is_refused_by_name(chase):
    assert chase.refuses("press Gil") == "press belongs to Bands, and this chase is Steps."


def test_verbs_options_and_flags_take_any_case(chase):
    assert chase.do("ADD Quarry Bo PC Speed=40")["Bo"].items() >= {"pc": True, "speed": 40}.items()


def test_options_and_flags_come_in_any_order(chase):
    chase.do("add speed=40 quarry Bo hidden x1 pc")
    assert chase["Bo 1"].items() >= {"pc": True, "speed": 40, "hidden": True}.items()


def test_a_flag_can_be_switched_off(chase):
    assert chase.do("edit Ash pc=no")["Ash"]["pc"] is False


def test_invisible_characters_from_a_paste_are_dropped(chase):
    assert chase.do("\ufeffrun A\u200bsh roll=17\u200b")["Ash"]["position"] == 4


def test_every_stat_can_be_typed(chase):
    chase.do(
        "add quarry Bo speed=25 fly=50 swim=20 climb=15 burrow=5 mode=fly str=8 dex=18 prof=3 "
        "athletics=−1 sleight_of_hand=+2 con_save=+2 exhaustion=1 bonus_dash at=5"
    )
    bo = chase.sheet("Bo")
    assert bo.speeds == {"walk": 25, "fly": 50, "swim": 20, "climb": 15, "burrow": 5}
    assert [bo.skill(each) for each in ("athletics", "sleight_of_hand", "stealth")] == [-1, 2, 4]
    assert (bo.save("con"), bo.save("str"), bo.prof, bo.bonus_dash) == (2, -1, 3, True)
    assert chase["Bo"].items() >= {"speed": 50, "exhaustion": 1, "position": 5}.items()


def test_con_is_the_score_and_not_the_start_of_its_save(chase):
    assert chase.do("edit Ash con=14").sheet("Ash").save("con") == 2


def test_at_is_a_band_in_bands():
    chase = Chase(
        "new bands ; add quarry Ash pc ; add hunter Gil at=long ; add hunter Hob at=short"
    )
    assert (chase.gap("Gil", "Ash"), chase.gap("Hob", "Ash")) == ("long", "close")


def test_a_library_creatures_exact_name_takes_its_stats(chase):
    chase.do("add hunter wolf ; add hunter Wol ; add hunter Mastiff x2")
    assert [chase[name]["speed"] for name in ("wolf", "Wol", "Mastiff 2")] == [40, 30, 40]


def test_from_wins_over_the_name_and_typed_stats_over_both(chase):
    wolf = chase.do('add hunter Wolf athletics=+9 from="riding h"').sheet("Wolf")
    assert (wolf.speed(), wolf.skill("athletics"), wolf.score("str")) == (60, 9, 16)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("add quarry Old Tom", "“Tom” is one word too many. Put quotes"),
        ("note the gate falls", "Put quotes"),
        ('run "Ash', "never closed"),
        ("run", "Usage: run WHO"),
        ("add quarry", "Usage: add SIDE NAME"),
        ('note ""', 'Usage: note "text"'),
        ('hook " "', 'Usage: hook "text"'),
        ("run Ash roll=3 roll=4", "roll is given twice"),
        ("edit Ash speed=fast", "speed takes a whole number from 0 to 1000, not “fast”"),
        ("edit Ash speed=", "speed takes a whole number"),
        ("edit Ash speed=3.5", "not “3.5”"),
        ("edit Ash str=31", "from 1 to 30"),
        ("edit Ash st=12", "could be str, stealth"),
        ("add hunter Guard x0", "from 1 to 200"),
        ("set rounds=1", "from 2 to 24, not “1”. It can also be 0."),
        ("clock Gate 25", "from 2 to 24"),
        ("complicate Ash effect=sleepy", "There is no effect"),
        ("run Ash roll=n27", "1 to 20, not 27"),
        ("run Ash roll=high", "isn't a roll"),
        ("new", "Say which rules"),
        ("new bands lead=3", "lead belongs to Steps, Feet and Hurdles, and this chase is Bands"),
        ("new feet scale=days", "scale belongs to Steps, Bands and Hurdles"),
        ("set leed=3", "no set option “leed”"),
    ],
)
def test_a_mistake_gets_a_reason_and_changes_nothing(chase, line, reason):
    assert reason in chase.refuses(line)


@pytest.mark.parametrize(
    ("rolls", "entry", "position"),
    [("total", "14", 3), ("total", "n14", 4), ("die", "14", 4), ("die", "t14", 3)],
)
def test_the_rolls_setting_says_what_a_bare_number_is(chase, rolls, entry, position):
    chase.do(f"set rolls={rolls} ; edit Ash athletics=+2 ; run Ash roll={entry}")
    assert chase["Ash"]["position"] == position
