import json
import os

import pytest

from tests.cli.program import WATCH_HOUSE, hotfoot, run, save, snapshot, spawn

START = "new steps scene=none ; add quarry Ash pc ; add hunter Gil"


def names(state):
    return [each["name"] for each in state["participants"]]


def test_the_log_shows_each_turn_with_its_arithmetic():
    status, out, err = run(WATCH_HOUSE)
    assert (status, err) == (0, "")
    assert "── Round 1 ──" in out
    assert any("Bo tires" in line and "8 (DC 11)" in line for line in out.splitlines())


def test_the_log_says_once_how_the_chase_ended():
    out = run(f"{START} ; move Ash +3 ; run Ash roll=12 ; note Phew").out
    assert out.count("Ash got away.") == 1


def test_json_is_the_last_state_and_nothing_else():
    state = run(WATCH_HOUSE, "--json").json
    chase = {"title": "Out of the watch house", "rules": "steps", "round": 2, "phase": "quarry"}
    assert state.items() >= (chase | {"outcome": None, "gaps": [], "clocks": []}).items()
    assert names(state) == ["Ash", "Bo", "Guard 1", "Guard 2"]


def test_a_trace_has_a_line_for_each_command_and_none_for_comments():
    trace = run("# setup ; new steps ;  ; add quarry Ash ; undo", "--trace").trace
    assert [(each["line"], each["ok"]) for each in trace] == [(2, True), (4, True), (5, True)]
    assert [names(each["state"]) for each in trace] == [[], ["Ash"], []]


def test_a_refused_command_is_traced_with_its_error_and_the_same_state():
    result = run(f"{START} ; run Ash roll=n27 ; start", "--trace")
    *_, before, refused = result.trace
    assert result.status == 1
    assert (refused["line"], refused["ok"], refused["state"]) == (4, False, before["state"])
    assert "27" in refused["error"]


def test_a_trace_before_any_chase_has_no_state():
    (refused,) = run("start", "--trace").trace
    assert refused["state"] is None
    assert "Begin with: new" in refused["error"]


def test_a_trace_is_flushed_so_that_a_program_can_answer_it():
    with spawn("run", "-", "--trace") as process:
        for number, line in enumerate(["new steps", "add quarry 李"], start=1):
            print(line, file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            assert answer["line"] == number
    assert names(answer["state"]) == ["李"]
    assert process.returncode == 0


def test_a_refusal_stops_the_script_and_names_its_line(tmp_path):
    script = tmp_path / "night.txt"
    script.write_text("new steps\n\n# cast\nadd quarry Ash\nrun Ahs\nadd quarry Bo\n")
    result = hotfoot("run", script, "--json")
    assert result.status == 1
    assert result.err.startswith(f"{script}:5: ")
    assert result.err.count("\n") == 1
    assert names(result.json) == ["Ash"]


def test_keep_going_plays_the_rest_and_still_fails():
    result = run("new steps ; oops ; add quarry Ash ; oops", "--json", "--keep-going")
    assert (result.status, names(result.json)) == (1, ["Ash"])
    assert [line[:4] for line in result.err.splitlines()] == ["-:2:", "-:4:"]


def test_a_script_with_no_chase_is_refused():
    status, _, err = run("# nothing yet")
    assert status == 1
    assert "new steps|bands" in err


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_a_script_that_cant_be_read_is_refused(tmp_path, name):
    status, out, err = hotfoot("run", tmp_path / name)
    assert (status, out) == (1, "")
    assert err.startswith("Can't read")


def test_without_save_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(WATCH_HOUSE).status == 0
    assert list(tmp_path.iterdir()) == []


def test_without_save_each_new_starts_afresh():
    result = run(f"{START} ; new bands Second ; undo", "--json")
    assert (result.json["title"], names(result.json)) == ("Second", [])
    assert "nothing to undo" in result.err


def test_save_creates_the_file_and_then_continues_it(tmp_path):
    path = tmp_path / "campaign" / "night.jsonl"
    run(START, "--save", path)
    assert names(run("add quarry Bo", "--save", path, "--json").json) == ["Ash", "Gil", "Bo"]


def test_new_never_replaces_a_saved_chase():
    path = save()
    before = path.read_bytes()
    status, _, err = run("new bands", "--save", path)
    assert (status, path.read_bytes()) == (1, before)
    assert "never replaces" in err


def test_save_never_writes_over_a_file_that_is_no_save(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Buy dice")
    status, _, err = run(START, "--save", path)
    assert (status, path.read_text()) == (1, "Buy dice")
    assert "not a Hotfoot save" in err


def test_an_empty_file_can_become_a_save(tmp_path):
    path = tmp_path / "made-by-mktemp"
    path.touch()
    assert run(START, "--save", path).status == 0
    assert names(hotfoot("show", path, "--json").json) == ["Ash", "Gil"]


@pytest.mark.skipif(os.name != "posix", reason="named pipes")
def test_save_never_replaces_what_is_not_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "is not a file" in run(START, "--save", pipe).err
    assert pipe.is_fifo()


def test_a_refused_command_leaves_the_save_as_it_was(home):
    path = save()
    before = path.read_bytes()
    assert run("run Nobody", "--save", path).status == 1
    assert path.read_bytes() == before


def test_a_refused_new_makes_no_save(tmp_path):
    run("new steps lead=far", "--save", tmp_path / "night.jsonl")
    assert not any(path.suffix == ".jsonl" for path in snapshot(tmp_path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_script_reads_the_same_however_an_editor_saved_it(tmp_path, encoding, newline):
    script = tmp_path / "night.txt"
    lines = ["new steps “Café”", "", "", "\tadd quarry Zoë\xa0pc ", "add quarry D’Arcy", "oops"]
    if (encoding, newline) == ("cp1252", "\r"):
        encoding = "mac_roman"  # Only the old Macintosh ends its lines so.
    script.write_bytes(newline.join(lines).encode(encoding))
    result = hotfoot("run", script, "--json")
    assert (result.json["title"], names(result.json)) == ("Café", ["Zoë", "D’Arcy"])
    assert result.err.startswith(f"{script}:6: ")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_standard_input_takes_a_byte_order_mark_and_any_newline(newline):
    script = newline.join(["\ufeff# cast", "new steps", "add quarry Zoë"])
    assert names(run(script, "--json").json) == ["Zoë"]


def test_standard_input_that_isnt_utf_8_is_refused_by_name():
    status, _, err = hotfoot("run", "-", stdin="new steps Café".encode("cp1252"))
    assert status == 1
    assert "UTF-8" in err


def test_a_binary_file_is_no_script(tmp_path):
    (script := tmp_path / "map.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "not a text file" in hotfoot("run", script).err


def test_a_reader_that_has_gone_causes_no_traceback():
    with spawn("run", "-", "--trace") as process:
        process.stdout.close()
        process.stdin.write(WATCH_HOUSE)
        process.stdin.close()
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 1
