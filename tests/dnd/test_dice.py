import pytest

from hotfoot.chase.engine.dice import QuickDice
from hotfoot.dnd.dice import D20Test, die, group_succeeds, roll
from hotfoot.dnd.notation import read_amount, read_roll
from hotfoot.refusal import Refusal

PLAIN = D20Test((("Athletics", 2),))
HELPED, HINDERED = PLAIN.with_advantage("luck"), PLAIN.with_disadvantage("mud")


def showing(*faces):
    """Dice that show these (face, sides) in turn, and fail if more are rolled."""
    return iter([(face - 0.5) / sides for face, sides in faces]).__next__


def typed(text, test=PLAIN, dice=(), bare_faces=False):
    result = roll(test, showing(*dice), read_roll(text, bare_faces))
    return result.total, result.natural


def test_a_die_covers_its_faces_and_no_more():
    assert (die(20, lambda: 0.0), die(20, lambda: 0.999999)) == (1, 20)


@pytest.mark.parametrize(("test", "kept"), [(HELPED, 15), (HINDERED, 4)])
def test_advantage_keeps_the_higher_and_disadvantage_the_lower(test, kept):
    assert typed("", test, [(4, 20), (15, 20)]) == (kept + 2, kept)


def test_any_amount_of_advantage_and_disadvantage_cancels():
    assert typed("", HELPED.with_advantage("more").with_disadvantage("mud"), [(4, 20)]) == (6, 4)


def test_a_passive_score_is_10_plus_the_modifier_and_5_either_way():
    assert (PLAIN.passive, HELPED.passive, HINDERED.passive) == (12, 17, 7)


@pytest.mark.parametrize(("members", "needed"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_a_group_needs_at_least_half(members, needed):
    assert group_succeeds(needed, members)
    assert not group_succeeds(needed - 1, members)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("14", (14, None)),
        ("20", (20, None)),
        ("1", (1, None)),
        ("0", (0, None)),
        ("-1", (-1, None)),
        ("−1", (-1, None)),
        ("n14", (16, 14)),
        ("N20", (22, 20)),
        ("n1", (3, 1)),
        ("n14+3", (19, 14)),
        ("14-2", (12, None)),
        ("t14", (14, None)),
    ],
)
def test_a_bare_number_is_a_total_and_n_is_the_die(text, result):
    assert typed(text) == result


def test_the_app_rolls_the_dice_that_are_named():
    assert typed("14+d4", dice=[(3, 4)]) == (17, None)
    assert typed("n10-2d6", dice=[(1, 6), (5, 6)]) == (6, 10)
    assert typed("+d4", dice=[(9, 20), (3, 4)]) == (14, 9)
    assert typed("-1d4", dice=[(9, 20), (3, 4)]) == (8, 9)


@pytest.mark.parametrize(("test", "kept"), [(HELPED, 12), (HINDERED, 6)])
@pytest.mark.parametrize("pair", ["{0}6/{0}12", "{0}12/{0}6"])
def test_of_two_typed_rolls_the_right_one_is_kept(test, kept, pair):
    assert typed(pair.format(""), test) == (kept, None)
    assert typed(pair.format("n"), test) == (kept + 2, kept)


def test_of_two_typed_rolls_the_first_is_kept_when_only_one_was_due():
    assert (typed("6/12"), typed("12/6")) == ((6, None), (12, None))


def test_one_value_where_two_dice_were_due_is_the_one_that_was_kept():
    assert (typed("n9", HELPED), typed("9", HINDERED)) == ((11, 9), (9, None))


def test_when_dice_are_typed_bare_numbers_are_faces_and_t_is_a_total():
    assert (typed("14", bare_faces=True), typed("t25", bare_faces=True)) == ((16, 14), (25, None))


@pytest.mark.parametrize(
    "text", ["n27", "n0", "n-1", "100", "abc", "14+", "1/2/3", "d20", "14+d0", "14+999d6", "1.5"]
)
def test_what_is_not_a_roll_is_refused(text):
    with pytest.raises(Refusal):
        read_roll(text)


def test_a_roll_shows_its_arithmetic():
    assert roll(PLAIN, showing(), read_roll("n14")).arithmetic == "d20 14 +2 Athletics = 16"


@pytest.mark.parametrize("edges", [((), ()), (("help",), ()), ((), ("mud",))])
@pytest.mark.parametrize("extra", [(), read_amount("d4")])
def test_a_forecasts_roll_falls_as_the_tables_does(edges, extra):
    test = D20Test((("Athletics", 3),), *edges, dice=extra)
    for seed in range(100):
        quick, _ = QuickDice(seed).roll(None, test, "runs", "roll", "")
        full = roll(test, QuickDice(seed).random("the same"))
        assert (quick.total, quick.natural) == (full.total, full.natural)
