"""A chase in memory outlives its file."""

import errno
import os
import zlib
from base64 import b64encode
from contextlib import closing
from random import Random
from shutil import rmtree
from unittest.mock import patch

import pytest

from hotfoot import limits, notices
from hotfoot.saving.journal import Reader, as_save
from hotfoot.session import Session
from hotfoot.storage import saves
from tests.cli.program import hotfoot, run, save
from tests.table import Chase

CAST = "new steps Night scene=none seed=1 ; add quarry Ash pc ; add hunter Gil"


def replace_by_another_of_the_same_length(path):
    """As a sync tool does, down to the file's times."""
    other = save(f"{CAST} ; note Them", "other")
    before = path.stat()
    assert other.stat().st_size == before.st_size
    path.write_bytes(other.read_bytes())
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


LOSSES = {
    "deleted": lambda path: path.unlink(),
    "renamed": lambda path: path.rename(path.with_suffix(".old")),
    "rolled back": lambda path: path.write_bytes(save(CAST, "earlier").read_bytes()),
    "replaced": replace_by_another_of_the_same_length,
    "damaged": lambda path: path.write_bytes(path.read_bytes().replace(b"Ash", b"Ask", 1)),
}
MISHAPS = LOSSES | {"added to": lambda path: path.write_bytes(path.read_bytes() + b"more\n")}


@pytest.fixture
def path():
    return save(f"{CAST} ; note Mine")


def history(path):
    reader = Reader(path)
    reader.read()
    return reader.history


def notes(path):
    return [each.command[5:] for each in history(path).done if each.command.startswith("note")]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_play_goes_on_in_a_new_file_and_the_old_is_left_alone(path, mishap):
    with closing(Session.open(path)) as session:
        MISHAPS[mishap](path)
        left = path.exists() and path.read_bytes()
        Chase("note Next ; note Slip ; undo", session)
        new = session.journal.path
        assert "open in another Hotfoot" in run("note Second", "--save", new).err
    assert (path.exists() and path.read_bytes()) == left
    assert notes(new) == ["Mine", "Next"]
    assert [each.command for each in history(new).undone] == ["note Slip"]


@pytest.mark.parametrize("loss", LOSSES)
def test_closing_a_chase_whose_file_is_lost_keeps_it_and_says_where(path, loss):
    with closing(Session.open(path)):
        LOSSES[loss](path)
    new = saves.folder() / "night-continued.jsonl"
    assert notes(new) == ["Mine"]
    assert str(new) in notices.take()[0]


def test_a_file_put_back_just_as_it_was_is_still_the_save(path):
    with closing(Session.open(path)) as session:
        data = path.read_bytes()
        path.unlink()
        path.write_bytes(data)
        Chase("note Next", session)
    assert (notes(path), notices.take()) == (["Mine", "Next"], [])


def test_a_torn_save_that_another_program_shortened_is_left_alone(path):
    path.write_bytes(path.read_bytes()[:-9])
    with closing(Session.open(path)) as session:
        path.write_bytes(shorter := path.read_bytes()[:300])
        Chase("note Next", session)
    assert (path.read_bytes(), notes(session.journal.path)) == (shorter, ["Next"])


def test_with_nowhere_to_go_the_chase_waits_in_memory(path):
    with closing(Session.open(path)) as session:
        chase = Chase(session=session)
        path.unlink()
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
            assert "No space left" in chase.refuses("note Refused")
        chase.do("note Next")
    assert notes(session.journal.path) == ["Mine", "Next"]


def test_a_full_save_goes_on_with_all_of_its_history(path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", path.stat().st_size + 6000)
    written = [f"{number}-{'on-and-' * 40}on" for number in range(30)]
    for text in written:
        result = run(f"note {text}", "--save", path)
        assert result.status == 0
        assert path.stat().st_size <= limits.FILE_BYTES
    assert path.read_bytes().count(b'{"packed"') > 1
    assert notes(path) == ["Mine", *written]
    assert [each.title for each in saves.saved()] == ["Night"]
    assert notes(saves.add("Copy", as_save(history(path)))) == ["Mine", *written]
    assert run("undo 30", "--save", path).status == 0
    assert notes(path) == ["Mine"]


def test_undo_works_in_a_full_save_and_says_where_play_goes_on(path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", path.stat().st_size)
    status, _, err = run("undo", "--save", path)
    assert (status, notes(path)) == (0, [])
    assert "was full" in err
    assert str(path) in err


def test_a_save_never_grows_too_big_to_open(path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", path.stat().st_size + 1000)
    noise = Random(1).randbytes(1000).hex()
    assert "20 MB" in run(f"note {noise}", "--save", path).err
    assert notes(path) == ["Mine"]


@pytest.mark.parametrize("packed", [b"!", b"AAAA", b64encode(zlib.compress(b"\n" * 50_000))])
def test_a_packed_line_that_is_damaged_or_endless_is_named(path, monkeypatch, packed):
    monkeypatch.setattr(limits, "UNPACKED_SAVE_BYTES", 40_000)
    path.write_bytes(path.read_bytes() + b'{"packed":"' + packed + b'"}\n')
    assert "damaged at line 6" in hotfoot("show", path).err


@pytest.mark.parametrize("wipe", [lambda path: path.unlink(), lambda path: rmtree(path.parent)])
def test_play_goes_on_however_often_the_save_is_deleted(path, wipe):
    with closing(Session.open(path)) as session:
        for number in range(4):
            wipe(session.journal.path)
            Chase(f"note {number}", session)
        assert "open in another Hotfoot" in run("note Second", "--save", session.journal.path).err
    assert notes(session.journal.path) == ["Mine", *"0123"]
