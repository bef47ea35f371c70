"""Every save that an earlier release wrote opens whole, with its history, and plays on."""

from pathlib import Path

import pytest

from hotfoot.session import Session
from tests.cli.program import hotfoot, run, snapshot
from tests.upgrade.releases import RELEASES, Shown, assert_agrees, saves_of

each_save = pytest.mark.parametrize(
    ("release", "name"), [(release, name) for release in RELEASES for name in saves_of(release)]
)


@pytest.mark.parametrize("release", RELEASES)
def test_every_save_is_listed_as_it_stood(saves, release):
    listed = {Path(each["file"]).stem: each for each in hotfoot("list", "--json").json}
    assert sorted(listed) == saves_of(release)
    for name, row in listed.items():
        present = Shown(release, name).present
        standing = {key: present[key] for key in ("title", "rules", "round", "outcome")}
        assert_agrees(row, standing | {"error": None})


@each_save
def test_a_save_opens_as_it_was_left(saves, release, name):
    assert_agrees(
        hotfoot("show", saves / f"{name}.jsonl", "--json").json, Shown(release, name).present
    )


@each_save
def test_its_log_is_kept_word_for_word(resume, release, name):
    assert resume(name).log == Shown(release, name).log


@each_save
def test_reading_a_save_never_rewrites_it(saves, release, name):
    path = saves / f"{name}.jsonl"
    before = snapshot(saves)[path]
    for call in ("show", "recap", "recap --gm", "odds --runs 5"):
        assert hotfoot(*call.split(), path).status == 0
    assert hotfoot("list").status == 0
    Session.open(path).close()
    assert snapshot(saves)[path] == before


@each_save
def test_it_undoes_to_the_start_and_redoes_to_the_end(resume, release, name):
    shown, chase = Shown(release, name), resume(name)
    for state in reversed(shown.states[: shown.done - 1]):
        assert_agrees(chase.do("undo").data, state)
    assert "nothing to undo" in chase.refuses("undo")
    for state in shown.states[1:]:
        assert_agrees(chase.do("redo").data, state)
    assert "nothing to redo" in chase.refuses("redo")


@each_save
def test_its_whole_history_outlives_a_write_and_a_restart(saves, release, name):
    shown, path = Shown(release, name), saves / f"{name}.jsonl"
    for line, state in (
        (f"undo {shown.done - 1}", shown.states[0]),
        (f"redo {len(shown.states) - 1}", shown.states[-1]),
    ):
        assert run(line, "--save", path).status == 0
        assert_agrees(hotfoot("show", path, "--json").json, state)


@each_save
def test_it_plays_on_to_an_ending_and_back(saves, resume, release, name):
    chase, commands = resume(name), 0
    if chase.data["outcome"]:
        chase.do("rejoin Bo")
        commands += 1
    chase.do(f"set rounds={chase.data['round'] + 2}")
    commands += 1
    while not chase.data["outcome"]:
        chase.do("skip" if chase.data["round"] else "start")
        commands += 1
        assert commands < 20
    assert hotfoot("show", saves / f"{name}.jsonl", "--json").json == chase.data
    assert_agrees(chase.do(f"undo {commands}").data, Shown(release, name).present)
