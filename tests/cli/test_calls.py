import pytest

from hotfoot import __version__
from tests.cli.program import hotfoot, save, spawn

COMMANDS = ["run", "show", "list", "odds", "import", "recap", "watch"]


def test_help_names_every_command():
    status, out, _ = hotfoot("--help")
    assert status == 0
    assert all(f"\n    {command} " in out for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_own_help(command):
    status, out, _ = hotfoot(command, "--help")
    assert status == 0
    assert out.startswith(f"usage: hotfoot {command}")


def test_version():
    assert hotfoot("--version") == (0, f"hotfoot {__version__}\n", "")


@pytest.mark.parametrize(
    "call",
    [
        "run",
        "show",
        "import",
        "--loud",
        "list extra",
        "run a --save",
        "recap a --json",
        "odds a --plan walk",
        "odds a --runs 0",
        "odds a --runs many",
    ],
)
def test_a_wrong_call_exits_with_2(call):
    status, out, err = hotfoot(*call.split())
    assert (status, out) == (2, "")
    assert "usage:" in err


def test_a_mistyped_command_gets_the_nearest_one():
    status, _, err = hotfoot("shwo", "night.jsonl")
    assert status == 2
    assert "Did you mean show?" in err


@pytest.mark.parametrize("call", [[], ["watch house"], ["watch"], ["watch", "house"]])
def test_the_full_screen_needs_a_terminal(call):
    save()
    status, _, err = hotfoot(*call)
    assert status == 1
    assert "needs a terminal" in err


def test_opening_a_chase_that_isnt_there_makes_none(home):
    status, _, err = hotfoot("Rooftops")
    assert status == 1
    assert "no file or saved chase “Rooftops”" in err
    assert not home.exists()


def test_a_commands_name_wins_over_a_title():
    save("new steps list")
    assert hotfoot("list").status == 0


@pytest.mark.parametrize(
    ("call", "spared"),
    [
        ("--version", {"textual", "pydantic"}),
        ("list", {"textual", "pydantic"}),
        ("show house", {"textual", "hotfoot.library.bestiary"}),
        ("recap house", {"textual"}),
        ("odds house --runs 1", {"textual"}),
        ("run -", {"textual", "hotfoot.importers"}),
        ("import party.csv", {"textual"}),
    ],
)
def test_light_commands_import_nothing_heavy(tmp_path, call, spared):
    save()
    (tmp_path / "party.csv").write_text("name,speed\nAsh,30\n")
    process = spawn(*call.split(), python=["-X", "importtime"], cwd=tmp_path)
    _, timings = process.communicate("new steps")
    imported = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert process.returncode == 0
    assert "hotfoot.cli" in imported
    assert not imported & spared
