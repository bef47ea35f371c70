"""An ending's headline is true for every mix of fates, and is said from the party's side."""

import pytest

from tests.rule_sets import in_every_rule_set
from tests.table import Chase


def headline(chase):
    seen = chase.snapshot(gm=False).headline
    return seen.text, seen.tone


def ended(rules, party, fates):
    flags = {"quarry": "", "hunter": "", party: "pc"}
    chase = Chase(f"new {rules} scene=none ; add hunter Rex {flags['hunter']}")
    chase.do(f"add quarry Q x{len(fates.split())} {flags['quarry']} ; start")
    for number, fate in enumerate(fates.split(), start=1):
        chase.do(f'status "Q {number}" {fate}')
    return chase


@pytest.mark.parametrize(
    ("fates", "fleeing", "hunting"),
    [
        ("escaped escaped", ("A clean getaway!", "good"), ("They got away", "bad")),
        ("caught engaged", ("Caught!", "bad"), ("Got them!", "good")),
        ("out out", ("Nobody got away", "bad"), ("They run no further", "good")),
        ("caught out", ("Nobody got away", "bad"), ("None of them got away", "good")),
        ("out out out escaped", ("Not everyone got away", "mixed"), ("Some got away", "mixed")),
        ("escaped caught", ("Not everyone got away", "mixed"), ("Some caught, some gone", "mixed")),
        (
            "escaped caught out",
            ("Not everyone got away", "mixed"),
            ("Some caught, some gone", "mixed"),
        ),
    ],
)
@in_every_rule_set
def test_each_mix_of_fates_has_a_true_headline(rules, fates, fleeing, hunting):
    assert headline(ended(rules, "quarry", fates)) == fleeing
    assert headline(ended(rules, "hunter", fates)) == hunting


CHAIN = """new steps scene=none rounds=2 ; side party hunts=hunter
add quarry Informant ; add hunter Stranger ; add party Ash pc ; start ; move Stranger +3"""


def test_a_party_that_never_closed_has_not_got_one_who_stopped_to_fight_its_own_quarry():
    chase = Chase(CHAIN + " ; skip" * 4)
    assert (headline(chase), chase.data["outcome"]) == (("Too late!", "bad"), "escaped")
    where = {each.name: each.whereabouts for each in chase.snapshot().runners}
    assert (where["Informant"], where["Stranger"]) == ("caught by Stranger", "fighting Informant")
    assert not any("away" in line for line in (*chase.log, *chase.snapshot().ending_lines))


def test_a_party_that_closes_after_the_deed_is_told_so():
    chase = Chase(CHAIN + " ; skip ; skip ; move Ash +6 ; skip")
    assert headline(chase) == ("Got them, but too late", "mixed")
    assert chase.snapshot().runners[1].whereabouts == "caught by Ash"


def test_a_hunting_party_that_is_caught_from_behind_is_caught():
    chase = Chase("""new steps scene=none ; side watch hunts=hunter ; add quarry Ida
    add hunter Ash pc ; add watch Rex ; start ; status Ash caught""")
    assert headline(chase) == ("Caught!", "bad")


@pytest.mark.parametrize("side", ["quarry", "hunter"])
@in_every_rule_set
def test_one_who_is_back_only_after_the_end_is_not_running_and_changes_nothing(rules, side):
    chase = Chase(f"new {rules} scene=none ; add quarry Ash pc ; add hunter Rex ; add {side} Bo")
    chase.do("away Bo ; start ; status Ash escaped ; away Bo off")
    assert (chase["Bo"]["status"], chase.data["outcome"]) == ("out", "escaped")
    assert headline(chase) == ("A clean getaway!", "good")
    assert chase.snapshot().ending_lines == ["Ash got away."]
