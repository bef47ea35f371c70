"""A key that isn't understood does nothing, and never closes a prompt."""

import os
import sys

import pytest
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._keyboard_protocol import FUNCTIONAL_KEYS

from hotfoot.storage import saves
from hotfoot.tui.keys.keyboard import Keyboard
from hotfoot.tui.keys.sequences import Parser
from tests.cli.program import hotfoot
from tests.table import Chase
from tests.terminal import HOTFOOT, Terminal
from tests.tui.seat import STEPS, on_disk, saved, sitting

in_a_terminal = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def parsed(*reads):
    parser = Parser()
    return [message for read in (*reads, "") for message in parser.feed(read)]


def heard(sent):
    keyboard = Keyboard()
    keys = (each for each in parsed(sent) if isinstance(each, events.Key))
    return [key for each in keys for key in keyboard.keys_from(each.key, each.character, each.time)]


def typed_or_closed(sent):
    return [key for key in heard(sent) if len(key) == 1 or key == "escape"]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b[1;3D\x1b[1;3C", ["ctrl+left", "ctrl+right"]),
        ("\x1b\x1b[D\x1b\x1bOC", ["ctrl+left", "ctrl+right"]),
        ("\x1bb\x1bf", ["ctrl+left", "ctrl+right"]),
        ("\x1b[127;3u\x1b\x7f\x1b\x08", ["ctrl+w"] * 3),
        ("\x1b[127;2u\x1b[13;2u\x1b[32;2u", ["backspace", "enter", " "]),
        ("\x1b[57413u\x1b[57412;129u\x1b[57410u\x1b[57416u\x1b[57400;129u", list("+-/,1")),
        ("\x1b[57413;129;43u\x1b[57414u", ["+", "enter"]),
        ("\x1b[45u\x1b[47u\x1b[97;2u\x1b[49;2;33u\x1b[97;65;65u", list("-/A!A")),
        ("\x1b[27u\x1b[A\x1bOB\x1b[5~\x1b[Z", ["escape", "up", "down", "pageup", "shift+tab"]),
        ("\x1b[[A\x1bOP", ["f1", "f1"]),
        ("a\xa0é走", list("a é走")),
    ],
)
def test_a_key_is_the_same_however_the_terminal_spells_it(sent, keys):
    assert heard(sent) == keys


@pytest.mark.parametrize("key", "d1U:+ ?")
@pytest.mark.parametrize(("rest", "keys"), [("", []), ("\x1b[A", ["up"]), ("\x1b", ["escape"])])
def test_escape_and_a_key_in_one_read_are_both_heard(key, rest, keys):
    assert heard(f"\x1b{key}{rest}") == ["escape", key, *keys]


@pytest.mark.parametrize(
    "sent",
    [
        "\x1b[57358;65;65u",  # Caps Lock, with text.
        "\x1b[57441;2;65u",  # Shift, likewise.
        "\x1b[100;3u",  # Alt+D, where the terminal tells it from Esc and D.
        "\x1b[118;9u",  # Command+V.
        "\x1b[49;2u",  # Shift+1, without the sign that it makes.
        "\x1b[97;1:3u",  # A release.
        "\x1b[9999999u",
        "\x1b[32~",  # F18.
        "\x1b[27;3;97~",
        "\x1b[99;5X",
        "\x1b[?62;22c",  # A late answer to another program.
        "\x1bOz",
    ],
)
def test_what_is_not_understood_types_nothing_and_spares_the_next_key(sent):
    assert typed_or_closed(f"{sent}x") == ["x"]


@pytest.mark.parametrize("sent", ["\0", "\x1b[99;5X"], ids=["Shift on Windows", "unknown"])
async def test_what_is_no_key_leaves_the_message_on_the_screen(sent):
    async with sitting(STEPS) as gm:
        await gm.type("~")
        for event in parsed(sent):
            gm.app.post_message(event)
        await gm.settle()
        assert "does nothing here" in gm.screen


def test_no_named_key_is_taken_for_escape_whatever_is_held_with_it():
    named = (
        f"\x1b[{code[:-1]};{held}{code[-1]}"
        for code, name in FUNCTIONAL_KEYS.items()
        for held in range(1, 17)
        if name != "escape"
    )
    listed = (each for each in ANSI_SEQUENCES_KEYS if each.startswith(("\x1b[", "\x1bO")))
    assert [each for each in (*named, *listed) if "escape" in heard(each)] == []


def test_clicks_pastes_and_reports_still_arrive():
    sent = "\x1b[<0;3;4M\x1b[<0;3;4m\x1b[?2026;2$y\x1b[I\x1b[200~a\x1bb\x1b[201~"
    assert [type(each).__name__ for each in parsed(sent)] == [
        *("MouseDown", "MouseUp", "TerminalSupportsSynchronizedOutput", "AppFocus", "Paste")
    ]


def test_no_part_of_a_paste_becomes_keys_wherever_a_read_ends():
    text = "17\r\x1b[31mred\x1b[0m and \x1b\x1bd, then a good deal more than a sequence\r"
    rest = f"{text}\x1b[201~\x1b[A"
    for cut in range(1, len(rest)):
        paste, key = parsed(f"\x1b[200~{rest[:cut]}", rest[cut:])
        assert paste.text == "17\rred and d, then a good deal more than a sequence\r"
        assert key.key == "up"


@in_a_terminal
@pytest.mark.parametrize(
    ("sent", "command"),
    [
        ("Lgate opens\x1b[1;3Dalso \r", 'note "gate also opens"'),
        ("Lgate opens\x1b[127;3ushuts\r", 'note "gate shuts"'),
        ("Lga\x1b[1;3A\x1b\x1b[B\x1b[3;3~\x1b[99;5Xte\r", "note gate"),
        ("\x1b[57358;65;65uLga\x1b[57358;65;65ute\r", "note gate"),
        ("L\x1b[200~ga\x1b[1mte\r\x1b[0m\x1b[201~\r", "note gate"),
        ("12\x1b[57413u4\r", "run Ash roll=12+4"),
        ("12\x1b[57412u7\r", "run Ash roll=12-7"),
    ],
)
def test_a_prompt_takes_what_was_meant(sent, command):
    path = saved(STEPS)
    with Terminal(*HOTFOOT, path) as terminal:
        terminal.wait_for("Round 1")
        terminal.send(f"{sent}q")
        assert terminal.wait_for_exit() == 0
    assert Chase(STEPS + command).log[-1] in hotfoot("show", path).out
    assert on_disk(path) == Chase(STEPS + command).data


@in_a_terminal
@pytest.mark.parametrize("apart", [-10, 10])
def test_a_refusal_ends_just_its_own_burst_whichever_clock_stamps_the_keys(apart):
    program = (
        "import time, types, textual.message, hotfoot.cli\n"
        f"stamp = lambda: time.monotonic() + {apart}\n"
        "textual.message._time = types.SimpleNamespace(get_time=stamp)\n"
        "hotfoot.cli.launch()"
    )
    path = saved(STEPS)
    with Terminal(sys.executable, "-c", program, path) as terminal:
        terminal.wait_for("Round 1")
        terminal.send("~3\r")
        terminal.wait_for("does nothing here")
        while terminal.read(0.1):
            pass
        terminal.send("17\r")
        terminal.wait_for("Ash runs, gains a step")
    assert on_disk(path) == Chase(STEPS + "run Ash roll=17").data


@in_a_terminal
def test_starting_waits_for_the_starting_distance_and_so_do_the_keys_after_it():
    Chase("new steps ; add quarry Wren pc speed=60 ; party save Tuesday")
    with Terminal(*HOTFOOT) as terminal:
        terminal.wait_for("New chase")
        terminal.send("naguard\rsLThunder\rq")
        assert terminal.wait_for_exit() == 0
    chase, story = on_disk(saves.current()), hotfoot("recap", saves.current(), "--gm").out
    assert chase["round"] == 1
    assert (chase["settings"]["lead"], chase["settings"]["escape"]) != (3, 6)
    assert "Thunder" in story


async def test_escape_calls_off_the_start_and_what_was_typed_after_it():
    Chase("new steps ; add quarry Wren pc ; party save Tuesday")
    async with sitting() as gm:
        await gm.type("naguard⏎bsaspy⏎<escape>s")
        assert [each["name"] for each in gm.data["participants"]] == ["Wren", "Guard"]
