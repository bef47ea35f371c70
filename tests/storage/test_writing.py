"""A command is on disk before it is shown, or it didn't happen."""

import errno
import json
import os
import time
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Reader
from hotfoot.session import Session
from hotfoot.storage import files, saves
from tests.cli.program import hotfoot, run, save, spawn
from tests.table import Chase


@pytest.fixture
def path():
    return save()


@pytest.fixture
def chase(path):
    with closing(Session.open(path)) as session:
        yield Chase(session=session)


def failure(code):
    return OSError(code, os.strerror(code))


def on_disk(path):
    reader = Reader(path)
    reader.read()
    return reader.history.done


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_at_any_moment_loses_no_traced_command(tmp_path, seed):
    path, script, dice = tmp_path / "night.jsonl", tmp_path / "night.txt", Random(seed)
    commands = ["new steps scene=none", *(f"note {number}" for number in range(5000))]
    script.write_text("\n".join(commands))
    with spawn("run", script, "--save", path, "--trace") as process:
        traced = [process.stdout.readline() for _ in range(dice.randint(1, 40))]
        time.sleep(dice.random() / 200)
        process.kill()
        traced += process.stdout.readlines()
    shown = [json.loads(line) for line in traced if line.endswith("\n")]
    kept = [step.command for step in on_disk(path)]
    assert kept == commands[: len(kept)]
    assert len(shown) <= len(kept) <= len(shown) + 1
    assert run("note After", "--save", path).status == 0


def test_a_command_is_synced_before_its_state_is_published(chase, path):
    before, seen = chase.session.state, []
    with patch("os.fsync", lambda _: seen.append((on_disk(path)[-1].command, chase.session.state))):
        chase.do("run Ash roll=17")
    assert seen == [("run Ash roll=17", before)]


@pytest.mark.parametrize("line", ["run Ash roll=17", "undo", "reroll"])
def test_a_full_disk_changes_nothing_and_play_goes_on_once_there_is_room(chase, path, line):
    before = path.read_bytes()
    with patch("os.fsync", side_effect=failure(errno.ENOSPC)):
        assert os.strerror(errno.ENOSPC) in chase.refuses(line)
    assert chase.session.write_failed
    assert path.read_bytes() == before
    chase.do(line)
    assert not chase.session.write_failed
    assert on_disk(path) == chase.session.history.done


@contextmanager
def room_for(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_line_that_only_half_fits_is_taken_back(chase, path):
    before = path.read_bytes()
    with room_for(len(before) + 20):
        assert "Can't save" in chase.refuses("note Half")
    assert path.read_bytes() == before


def test_a_full_disk_is_traced_as_a_refusal_and_leaves_no_half_made_save(tmp_path):
    with patch("os.fsync", side_effect=failure(errno.ENOSPC)):
        result = run("new steps", "--save", tmp_path / "night.jsonl", "--trace")
    assert (result.status, result.trace[0]["ok"]) == (1, False)
    assert {each.suffix for each in tmp_path.iterdir()} <= {".lock"}


@contextmanager
def read_only():
    """Simulated, since permissions bind neither root nor a Windows folder."""
    open_path, open_descriptor = Path.open, os.open

    def for_reading(path, mode="r", *rest, **options):
        if set(mode) & set("wax+"):
            raise failure(errno.EROFS)
        return open_path(path, mode, *rest, **options)

    def descriptor_for_reading(path, flags, *rest, **options):
        if flags & (os.O_WRONLY | os.O_RDWR):
            raise failure(errno.EROFS)
        return open_descriptor(path, flags, *rest, **options)

    with patch.object(Path, "open", for_reading), patch("os.open", descriptor_for_reading):
        yield


def test_a_read_only_folder_can_be_read_and_says_why_it_cant_be_played(path):
    with read_only():
        assert [hotfoot(*call).status for call in (["show", path], ["list"])] == [0, 0]
        results = [run("skip", "--save", path), run("new steps", "--save", path.with_stem("other"))]
    assert all(os.strerror(errno.EROFS) in result.err for result in results)


def test_a_folder_that_turns_read_only_changes_nothing(chase):
    with read_only():
        assert os.strerror(errno.EROFS) in chase.refuses("run Ash")
        assert os.strerror(errno.EROFS) in chase.refuses("party save Owls")


def test_a_file_in_the_place_of_a_folder_is_refused(path):
    assert run("new steps", "--save", path / "night.jsonl").err.startswith("Can't")


def test_a_second_writer_is_told_so_and_harms_nothing(chase, path):
    second = spawn("run", "-", "--save", path)
    _, err = second.communicate("note Second")
    assert second.returncode == 1
    assert "open in another Hotfoot" in err
    assert on_disk(path) == chase.session.history.done
    assert chase.do("note First").log[-1] == "First"


def test_readers_need_no_lock(chase, path):
    assert hotfoot("show", path).status == 0


@pytest.mark.skipif(os.name != "posix", reason="symbolic links")
def test_a_link_to_a_save_shares_its_lock(chase, path, tmp_path):
    (link := tmp_path / "link.jsonl").symlink_to(path)
    assert "open in another Hotfoot" in run("note Second", "--save", link).err


@pytest.mark.skipif(os.name != "posix", reason="symbolic links")
def test_a_link_in_the_place_of_a_lock_is_refused_and_its_file_kept(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("The duke did it.")
    (tmp_path / ".night.jsonl.lock").symlink_to(notes)
    assert "is a link" in run("new steps", "--save", tmp_path / "night.jsonl").err
    assert notes.read_text() == "The duke did it."


@contextmanager
def held_open_on_windows(times):
    """Each file is refused so many times, as Windows refuses one that a scanner is reading."""
    refusals = Counter()

    def unless_in_use(change):
        def attempt(path, *rest):
            refusals[path] += 1
            if refusals[path] <= times and Path(path).exists():
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = 5
                raise error
            change(path, *rest)

        return attempt

    with (
        patch("os.replace", unless_in_use(os.replace)),
        patch("os.unlink", unless_in_use(os.unlink)),
        patch("time.sleep"),
    ):
        yield


def test_a_file_that_windows_holds_for_a_moment_is_still_written_deleted_and_restored():
    with held_open_on_windows(times=3):
        path = saves.add("Night", b"first")
        files.write_whole(path, b"second")
        saves.delete(path)
        assert saves.restore().read_bytes() == b"second"
        files.delete(path)
    assert not path.exists()


def test_a_file_that_stays_held_is_refused_and_left_as_it_was():
    path = saves.add("Night", b"first")
    with held_open_on_windows(times=60), pytest.raises(Refusal, match=r"write .*Access is denied"):
        files.write_whole(path, b"second")
    assert path.read_bytes() == b"first"
