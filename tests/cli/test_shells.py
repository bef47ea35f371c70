"""What shells do, or fail to do, with a program's arguments and streams."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.program import hotfoot, save, spawn

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


@pytest.fixture(autouse=True)
def buffered(monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("call", ["list", "list --json", "recap house", "--help", "--version"])
def test_a_full_disk_gets_one_line(call):
    save()
    with Path("/dev/full").open("w") as full:
        process = spawn(*call.split(), stdout=full)
        _, said = process.communicate()
    assert (process.returncode, said) == (1, "Stopped: [Errno 28] No space left on device.\n")


@posix
def test_a_closed_pipe_gets_no_word():
    reading, writing = os.pipe()
    os.close(reading)
    process = spawn("list", stdout=writing)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == ("", 1)


def test_nor_does_it_on_windows_which_calls_it_an_invalid_argument():
    program = (
        "import sys, hotfoot.cli\n"
        f"def main(words): sys.platform = 'win32'; raise OSError({errno.EINVAL}, 'Invalid')\n"
        "hotfoot.cli.main = main\n"
        "hotfoot.cli.launch()"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (result.returncode, result.stderr) == (1, b"")


@posix
@pytest.mark.parametrize(
    ("call", "status"), [("list >&-", 0), ("run - <&-", 1), ("<&-", 1), ("odds house 2>&-", 0)]
)
def test_a_stream_that_the_shell_closed_is_no_crash(call, status):
    save("new steps house ; add quarry Ash ; add hunter Bo ; status Ash caught")
    shell = ["sh", "-c", f'"$0" -m hotfoot {call}', sys.executable]
    result = subprocess.run(shell, capture_output=True, text=True)
    assert result.returncode == status
    assert "Traceback" not in result.stderr


def names_imported(*files):
    return [each["name"] for each in hotfoot("import", *files, "--dry-run", "--json").json]


def test_import_expands_the_patterns_that_the_shell_left():
    for file, name in {"b.csv": "Bo", "a.csv": "Ash", "[ab] c.csv": "Cy", "d.txt": "Dee"}.items():
        Path(file).write_text(f"name,speed\n{name},30\n")
    assert names_imported("?.csv") == ["Ash", "Bo"]
    assert names_imported("[ab] c.csv", "[ab]*", Path("*.txt").absolute()) == ["Cy", "Cy", "Dee"]


def test_a_pattern_that_matches_nothing_is_named():
    status, _, said = hotfoot("import", "*.json")
    assert status == 1
    assert "*.json" in said


def test_the_recap_is_written_as_it_is_printed_in_utf_8():
    save('new steps "Zoë’s 走"')
    for _ in range(2):
        assert hotfoot("recap", "Zoë", "--output", "story.md") == (0, "", "")
    assert Path("story.md").read_bytes() == hotfoot("recap", "Zoë").out.encode()


def test_the_file_that_a_recap_replaces_is_kept(home):
    save()
    Path("story.md").write_text("My own words")
    assert "is kept as" in hotfoot("recap", "house", "--output", "story.md").err
    assert "watch house" in Path("story.md").read_text("utf-8")
    assert (home / "trash" / "story.md").read_text() == "My own words"


def test_a_recap_never_replaces_a_save_or_a_folder(tmp_path):
    path = save()
    before = path.read_bytes()
    assert "is a saved chase" in hotfoot("recap", path, "--output", path).err
    assert "is not a file" in hotfoot("recap", path, "--output", tmp_path).err
    assert path.read_bytes() == before
