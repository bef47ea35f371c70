"""History across restarts, and a reader that follows a growing save."""

from contextlib import closing

import pytest

from hotfoot.saving.journal import Reader, as_save
from hotfoot.session import Session
from tests.cli.program import WATCH_HOUSE, hotfoot, run, save
from tests.rule_sets import except_in
from tests.table import Chase

CAST = "seed=7 rounds=24 ; add quarry Ash pc ; add quarry Bo pc ; add hunter Guard x2 ; start"
EVENING = (
    "auto Ash ; reroll ; reroll ; auto Bo ; auto ; undo 3 ; redo 2 ; reroll ; amend Ash +d8 ; "
    "undo 3 ; auto Bo ; amend Ash"
)


@except_in(feet="turns go by initiative")
def test_a_restart_after_every_command_makes_no_difference(tmp_path, rules):
    unbroken = Chase()
    for line in f"new {rules} {CAST} ; {EVENING}".split(" ; "):
        with closing(Session.open(tmp_path / "night.jsonl")) as session:
            assert session.state == unbroken.session.state
            assert session.history.undone == unbroken.session.history.undone
            session.execute(line)
        assert session.history.done == unbroken.do(line).session.history.done


def test_undo_reaches_back_to_new_across_restarts():
    notes = "".join(f"clock C{number} 4 ; unclock C{number} ; " for number in range(35))
    path = save(WATCH_HOUSE + notes)
    end = hotfoot("show", path, "--json").json
    assert "only 76 commands" in run("undo 77", "--save", path).err
    assert run("undo 76", "--save", path, "--json").json["participants"] == []
    assert run("redo 76", "--save", path, "--json").json == end


def test_another_command_clears_redo_for_good():
    save(f"{WATCH_HOUSE}undo")
    assert "nothing to redo" in run("redo", "--save", save("note Instead")).err


def test_a_copy_of_the_steps_is_the_same_chase(tmp_path):
    chase = Chase(f"new bands {CAST} ; {EVENING}")
    (path := tmp_path / "copy.jsonl").write_bytes(as_save(chase.session.history))
    assert hotfoot("show", path, "--json").json == chase.data


@pytest.fixture
def follower():
    reader = Reader(save(f"new steps {CAST}"))
    reader.read()
    return reader


def test_a_reader_catches_up_with_every_kind_of_change(follower):
    with closing(Session.open(follower.path)) as session:
        for line in EVENING.split(" ; "):
            session.execute(line)
            follower.read()
            assert (follower.state, follower.history.done) == (session.state, session.history.done)


def test_a_reader_waits_for_the_rest_of_a_line(follower):
    start = follower.path.stat().st_size
    data = save("note One ; note Two").read_bytes()
    first_end = data.index(b"\n", start)
    for length, told in [(start + 9, 0), (first_end, 1), (first_end + 9, 1), (len(data), 2)]:
        follower.path.write_bytes(data[:length])
        follower.read()
        assert len(follower.history.done) == 5 + told
    assert not follower.torn


@pytest.mark.parametrize("script", ["new bands Other scene=none", f"new bands Other {CAST} ; skip"])
def test_a_reader_starts_over_when_the_file_is_another_chase(follower, script):
    save(script, "other").replace(follower.path)
    follower.read()
    assert (follower.state.title, follower.state.rules) == ("Other", "bands")
