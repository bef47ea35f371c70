import pytest

from hotfoot import limits
from tests.cli.program import hotfoot, run
from tests.table import Chase

CAST = "new bands clocks=0 scene=none ; add quarry Ash pc ; add hunter Gil"


def test_200_participants():
    chase = Chase("new steps ; add quarry Ash ; add hunter Guard x198")
    assert "200" in chase.refuses("add hunter Guard x2")
    assert "200" in chase.refuses("add hunter Guard x99999999999")
    assert "200" in chase.do("add quarry Bo").refuses("add quarry Cy")


def test_50_clocks():
    chase = Chase("new steps")
    for number in range(50):
        chase.do(f"clock C{number} 4")
    assert "50" in chase.refuses("clock More 4")


@pytest.mark.parametrize(
    "command",
    [
        "new steps {}",
        "set title={}",
        "add quarry {}",
        "edit Ash name={}",
        "side {} hunts=hunter",
        "clock {} 4",
        "condition Ash {}",
        "party save {}",
    ],
)
def test_names_of_60_characters(command):
    chase = Chase(CAST)
    assert "60" in chase.refuses(command.format("語" * 61))
    chase.do(command.format("語" * 60))


def test_a_copys_number_counts_towards_its_name():
    assert "60" in Chase(CAST).refuses(f"add hunter {'x' * 59} x2")


@pytest.mark.parametrize(
    "command", ["note {}", "hook {}", "act Ash {}", "complicate Ash {}", "side quarry goal={}"]
)
def test_texts_of_2000_characters(command):
    chase = Chase(CAST)
    assert "2,000" in chase.refuses(command.format("語" * 2001))
    chase.do(command.format("語" * 2000))


def test_an_endless_command_is_refused_in_a_short_line():
    chase = Chase(CAST)
    assert "20,000" in chase.refuses("note " + "x" * 1_000_000)
    assert len(chase.refuses("x" * 10_000)) < 300


@pytest.mark.parametrize("command", ["run", "show", "import", "recap", "odds"])
def test_files_of_20_mb(tmp_path, command):
    with (path := tmp_path / "huge").open("wb") as file:
        file.truncate(20 * 1024 * 1024 + 1)
    status, _, err = hotfoot(command, path)
    assert status == 1
    assert "20 MB" in err


def test_standard_input_has_the_limit_of_a_file(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    assert "20 MB" in run("# padding\n" * 101).err
