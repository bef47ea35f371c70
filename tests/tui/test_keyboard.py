import pytest

from hotfoot.tui.keys.keyboard import Keyboard


@pytest.mark.parametrize(
    ("name", "character", "keys"),
    [
        ("ctrl+j", "\n", ["enter"]),
        ("alt+d", "d", ["escape", "d"]),
        ("alt+shift+o", "O", ["escape", "O"]),
        ("left_shift", None, []),
        ("caps_lock", None, []),
        ("ctrl+@", "\0", []),
        ("question_mark", "?", ["?"]),
        ("space", " ", [" "]),
    ],
)
def test_terminals_differ_but_pages_see_the_same_keys(name, character, keys):
    assert Keyboard().keys_from(name, character, at=1.0) == keys


def test_cr_lf_is_one_enter_and_a_later_line_feed_is_another():
    keyboard = Keyboard()
    sent = [("enter", 1.0), ("ctrl+j", 1.0001), ("enter", 2.0), ("ctrl+j", 2.3)]
    assert [keyboard.keys_from(name, None, at) for name, at in sent] == [
        ["enter"],
        [],
        *[["enter"]] * 2,
    ]


def test_a_refusal_deafens_only_until_the_burst_pauses():
    keyboard = Keyboard()
    keyboard.drop_burst(1.0)
    heard = [keyboard.accepts("1", at) for at in (0.99, 1.01, 1.02, 1.03, 1.2)]
    assert heard == [False, False, False, False, True]
