"""The whole program in a pseudo-terminal, where keys arrive as bytes and faster than any paint."""

import os
import re

import psutil
import pytest

from tests.table import Chase
from tests.terminal import HOTFOOT, Terminal
from tests.tui.seat import STEPS, on_disk, saved
from tests.web.serving import until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

ROUND = "run Ash roll=14 ; run Bo roll=9 ; run Cy roll=17 ; run Dee roll=12 ; auto"


@pytest.mark.parametrize("enter", ["\r", "\n", "\r\n"])
def test_a_round_in_one_burst_is_the_same_as_by_script(enter):
    path = saved(STEPS)
    with Terminal(*HOTFOOT, path) as terminal:
        terminal.wait_for("Round 1")
        terminal.send("14⏎9⏎17⏎12⏎g".replace("⏎", enter))
        terminal.wait_for("Round 2")
    assert on_disk(path) == Chase(STEPS + ROUND).data


def test_keys_typed_while_it_starts_all_count_in_order():
    path = saved(STEPS)
    with Terminal(*HOTFOOT) as terminal:
        terminal.send("\r14\rd9\r12\r17\r12\rgq")
        assert terminal.wait_for_exit() == 0
    dashed = ROUND.replace("run Bo roll=9", "dash Bo roll=9 save=12")
    assert on_disk(path) == Chase(STEPS + dashed).data


def test_escape_and_a_key_in_one_write_are_both_heard():
    path = saved(STEPS)
    with Terminal(*HOTFOOT, path) as terminal:
        terminal.wait_for("Round 1")
        terminal.send("3\x1bd16\r15\r")
        terminal.wait_for("Ash dashes, gains 2 steps")


def test_a_refusal_ends_the_burst():
    path = saved(STEPS)
    with Terminal(*HOTFOOT, path) as terminal:
        terminal.wait_for("Round 1")
        terminal.send("17\rn27\r17\r12\rg")
        assert "A d20 shows 1 to 20" in terminal.wait_for("Total? n27 ")
    assert on_disk(path) == Chase(STEPS + "run Ash roll=17").data


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_kill_9_loses_nothing_shown_and_leaves_no_worker_or_lock():
    path = saved(STEPS)
    with Terminal(*HOTFOOT, path) as terminal:
        terminal.wait_for("Party escapes")
        workers = psutil.Process(terminal.process.pid).children()
        terminal.send("17\r")
        terminal.wait_for("Ash runs, gains a step")
        terminal.kill()
    assert workers
    until(lambda: all(map(has_ended, workers)))
    with Terminal(*HOTFOOT, path) as terminal:
        assert "lead 4" in terminal.wait_for("Ash runs, gains a step")


def test_a_second_app_on_the_same_save_is_told_so():
    path = saved(STEPS)
    with Terminal(*HOTFOOT, path) as first:
        first.wait_for("Round 1")
        with Terminal(*HOTFOOT, "watch house") as second:
            assert second.wait_for_exit() == 1
            assert "open in another Hotfoot" in second.text
        first.send("17\r")
        first.wait_for("Ash runs, gains a step")


def test_ctrl_c_quits_even_in_a_prompt():
    with Terminal(*HOTFOOT, saved(STEPS)) as terminal:
        terminal.wait_for("Round 1")
        terminal.send(":note\x03")
        assert terminal.wait_for_exit() == 0


def test_a_resize_lays_the_panes_out_again():
    with Terminal(*HOTFOOT, saved(STEPS)) as terminal:
        terminal.wait_for("─ Roster")
        terminal.resize(140, 40)
        assert "╭─ Lane" in terminal.wait_for("╭─ Complications")


def test_it_draws_on_the_terminal_even_with_its_errors_sent_to_a_file(tmp_path):
    log = tmp_path / "log"
    with Terminal("sh", "-c", 'exec "$@" 2>"$0"', log, *HOTFOOT, saved(STEPS)) as terminal:
        terminal.wait_for("Round 1")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
    assert log.read_bytes() == b""


def test_the_kitty_protocol_is_left_off_so_accents_and_input_methods_send_plain_text():
    path = saved(STEPS)
    with Terminal(*HOTFOOT, path) as terminal:
        terminal.wait_for("Round 1")
        terminal.send("Lgâteau 有很大差别\rq")
        assert terminal.wait_for_exit() == 0
    assert not re.search(rb"\x1b\[>\d+u", terminal.output)
    assert on_disk(path) == Chase(STEPS + 'note "gâteau 有很大差别"').data


def test_no_color_sends_no_colours():
    with Terminal(*HOTFOOT, saved(STEPS), env={"NO_COLOR": "1"}) as terminal:
        assert "▸  Ash" in terminal.wait_for("? Help")
        codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).split(b";")
    assert set(codes) <= {b"", b"0", b"1", b"3", b"4", b"7", b"39", b"49"}


def test_a_lengthy_key_is_acknowledged_first_and_the_keys_after_it_keep_their_order():
    path = saved(STEPS)
    with Terminal(*HOTFOOT) as terminal:
        terminal.wait_for("Watch house")
        terminal.send("\r17\r")
        assert "working…" not in terminal.wait_for("Ash runs, gains a step")
        assert "working…".encode() in terminal.output.partition(b"Roster")[0]
    assert on_disk(path) == Chase(STEPS + "run Ash roll=17").data
