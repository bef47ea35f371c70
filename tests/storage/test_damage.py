"""Saves that were cut short, changed or never were saves."""

import json
from contextlib import closing

import pytest

from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Damaged, Reader
from hotfoot.session import Session
from hotfoot.storage import lines
from tests.cli.program import hotfoot, run, save

SHORT = "new steps 李 scene=none ; note é ; undo ; redo"


def read(path):
    reader = Reader(path)
    reader.read()
    return reader


def commands(path):
    return [step.command for step in read(path).history.done]


def test_a_save_is_json_lines_under_a_header():
    header, *rest = map(json.loads, save(SHORT).read_bytes().splitlines())
    assert header == {"format": "hotfoot", "version": 3, "rules": "steps"}
    assert [record["op"] for record in rest] == ["do", "do", "undo", "redo"]


def test_a_save_is_only_ever_added_to():
    before = save().read_bytes()
    assert save("reroll ; undo 3 ; redo").read_bytes().startswith(before)


def test_a_save_cut_at_any_byte_opens_at_its_last_whole_command(tmp_path):
    data, cut = save(SHORT).read_bytes(), tmp_path / "cut.jsonl"
    ends = [index for index, byte in enumerate(data) if byte == ord("\n")][1:]
    for length in range(len(data) + 1):
        cut.write_bytes(data[:length])
        if not (whole := sum(end <= length for end in ends)):
            with pytest.raises(Refusal, match=r"cut\.jsonl"):
                read(cut)
            continue
        reader = read(cut)
        assert len(reader.history.done) == [1, 2, 1, 2][whole - 1]
        assert reader.torn == (length not in ends and length - 1 not in ends)


@pytest.mark.parametrize("lost", [2, 3, 15, 60])
def test_a_torn_line_is_reported_once_and_cut_off_before_the_next(lost):
    path = save("new steps scene=none ; note Torn")
    path.write_bytes(path.read_bytes()[:-lost])
    assert "cut off" in run("note Next", "--save", path).err
    assert run("note Last", "--save", path).err == ""
    assert commands(path)[1:] == ["note Next", "note Last"]


def test_a_whole_last_line_is_kept_without_its_newline():
    path = save("new steps scene=none ; note Kept")
    path.write_bytes(path.read_bytes()[:-1])
    assert run("note Next", "--save", path).err == ""
    assert commands(path)[1:] == ["note Kept", "note Next"]


def test_a_save_whose_newlines_were_converted_goes_on():
    path = save()
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert commands(save("note Next"))[-2:] == ["auto", "note Next"]


DAMAGE = {
    "garbled": lambda third, fourth: [b"\xff\0junk\n", fourth],
    "cut": lambda third, fourth: [third[:40] + b"\n", fourth],
    "edited": lambda third, fourth: [third.replace(b"25", b"95"), fourth],
    "missing": lambda third, fourth: [fourth],
    "swapped": lambda third, fourth: [fourth, third],
    "joined": lambda third, fourth: [third[:-1], fourth],
    "nested": lambda third, fourth: [b"[" * 100_000 + b"\n", third, fourth],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_in_the_middle_is_named_by_line_and_left_untouched(kind):
    path = save()
    parts = path.read_bytes().splitlines(keepends=True)
    parts[2:4] = DAMAGE[kind](*parts[2:4])
    path.write_bytes(damaged := b"".join(parts))
    for result in (hotfoot("show", path), run("note Next", "--save", path)):
        assert (result.status, result.out) == (1, "")
        assert "chase.jsonl is damaged at line 3" in result.err
    assert path.read_bytes() == damaged


def test_a_repeated_line_is_damage_and_the_part_before_it_is_a_save(tmp_path):
    path = save()
    parts = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*parts[:4], *parts[3:]]))
    with pytest.raises(Damaged) as damage:
        read(path)
    (copy := tmp_path / "copy.jsonl").write_bytes(damage.value.sound)
    assert (damage.value.line, len(commands(copy))) == (5, 3)


def test_no_copy_is_offered_when_the_first_command_is_damaged():
    path = save()
    path.write_bytes(path.read_bytes().replace(b"watch", b"witch", 1))
    with pytest.raises(Damaged) as damage:
        read(path)
    assert (damage.value.line, damage.value.sound) == (2, b"")


def test_a_newer_format_is_refused_by_name():
    path = save()
    path.write_bytes(newer := path.read_bytes().replace(b'"version":3', b'"version":7'))
    assert "version 7" in hotfoot("show", path).err
    assert "version 7" in run("note Next", "--save", path).err
    assert "version 7" in hotfoot("list").out
    assert path.read_bytes() == newer


@pytest.mark.parametrize(
    "header", [b"", b"[]", b"1", b'{"version":1}', b'{"format":"hotfoot","version":"1"}', b"\xff"]
)
def test_another_kind_of_file_is_no_save(tmp_path, header):
    (path := tmp_path / "other.jsonl").write_bytes(header + b"\n")
    assert "not a Hotfoot save" in hotfoot("show", path).err


def with_record(record):
    path = save("new steps scene=none")
    data = path.read_bytes()
    line, _ = lines.seal(record, int(json.loads(data.splitlines()[-1])["crc"], 16))
    path.write_bytes(data + line)
    return path


@pytest.mark.parametrize(
    "record",
    [
        b'{"op":"undo","count":1}',
        b'{"op":"redo"}',
        b'{"op":"dance"}',
        b'{"op":"do","played":[]}',
        b'{"op":"again","count":9,"command":"x","played":[]}',
        *(
            b'{"op":"do","played":[{"id":9,"command":"x","events":[%s]}]}' % event
            for event in (b'{"os.system":{}}', b'{"moved":{"id":"one"}}', b'{"turn":{"id":9}}')
        ),
    ],
)
def test_a_sealed_line_that_makes_no_sense_is_still_refused(record):
    with pytest.raises(Refusal, match="damaged"):
        read(with_record(record))


def test_a_rule_set_that_this_version_lacks_is_refused_by_name(tmp_path):
    path = tmp_path / "later.jsonl"
    path.write_bytes(save().read_bytes().replace(b'"rules":"steps"', b'"rules":"leagues"', 1))
    assert "“leagues”" in hotfoot("show", path).err


def test_a_refused_save_is_not_left_locked():
    path = save()
    sound = path.read_bytes()
    path.write_bytes(b"junk\n")
    with pytest.raises(Refusal):
        Session.open(path)
    path.write_bytes(sound)
    with closing(Session.open(path)) as session:
        assert session.state.round == 2
