"""The folder of saves, and the small files beside it."""

import os
from contextlib import closing

import pytest

from hotfoot import notices
from hotfoot.refusal import Refusal
from hotfoot.session import Session
from hotfoot.storage import files, folders, saves
from hotfoot.storage.preferences import Preferences
from tests.cli.program import save


def test_everything_is_under_hotfoot_home_when_it_is_set(home):
    assert saves.folder() == home / "saves"


def test_otherwise_it_is_in_the_platforms_user_folder(monkeypatch):
    monkeypatch.setenv("HOTFOOT_HOME", "")
    assert folders.home().is_absolute()
    assert folders.home().name == "hotfoot"


def test_a_chase_of_the_same_title_never_replaces_the_first():
    paths = [saves.add("Café d’Or", data) for data in (b"1", b"2", b"3")]
    assert [path.stem for path in paths] == ["cafe-dor", "cafe-dor-2", "cafe-dor-3"]
    assert [path.read_bytes() for path in paths] == [b"1", b"2", b"3"]


def test_a_file_name_keeps_the_letters_of_other_scripts_whole():
    assert [files.slug(title) for title in ("추격", "ダッシュ")] == ["추격", "ダッシュ"]


def test_a_glance_sees_past_a_long_torn_line():
    path = save(f"new steps Night scene=none ; note {'語' * 2000}")
    path.write_bytes(path.read_bytes()[:-200])
    assert (saves.summary_of(path).title, saves.summary_of(path).standing) == (
        "Night",
        "not started",
    )


def test_deleted_chases_come_back_latest_first():
    first, second = save(name="first-night"), save("new steps", "second")
    data = first.read_bytes()
    saves.delete(first)
    saves.delete(second)
    assert saves.saved() == []
    assert [saves.restore(), saves.restore()] == [second, first]
    assert first.read_bytes() == data
    with pytest.raises(Refusal, match="No deleted chase"):
        saves.restore()


def test_a_chase_that_comes_back_never_replaces_a_newer_one():
    saves.delete(save())
    newer = save("new bands Newer")
    assert saves.restore() != newer
    assert saves.summary_of(newer).title == "Newer"


def test_a_chase_in_play_cant_be_deleted():
    path = save()
    with closing(Session.open(path)), pytest.raises(Refusal, match="can't be deleted"):
        saves.delete(path)
    assert path.exists()


def test_the_current_chase_is_the_last_opened_and_no_other():
    older, _ = save(name="older"), save(name="newer")
    assert saves.current() is None
    saves.make_current(older)
    assert saves.current().samefile(older)
    older.unlink()
    assert saves.current() is None


@pytest.mark.parametrize("make", [lambda: save(name="night"), lambda: saves.add("Night", b"")])
def test_a_new_chase_is_not_current_for_taking_the_name_of_one_that_was(make):
    saves.make_current(old := save(name="night"))
    saves.delete(old)
    assert (make(), saves.current()) == (old, None)


def test_preferences_are_remembered():
    Preferences(theme="paper", odds=False).save()
    assert Preferences.load() == Preferences(theme="paper", odds=False)


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff", b'{"odds": "perhaps"}'])
def test_damaged_preferences_are_named_and_kept_when_they_are_replaced(home, data):
    files.write_whole(home / "settings.json", data)
    assert Preferences.load() == Preferences()
    assert "settings.json is damaged" in notices.take()[0]
    Preferences(odds=False).save()
    assert (home / "trash" / "settings.json").read_bytes() == data
    assert str(home / "trash" / "settings.json") in notices.take()[0]


@pytest.mark.parametrize("fault", ['"odds": "perhaps"', '"ods": false'])
def test_a_wrong_preference_costs_no_other(home, fault):
    files.write_whole(home / "settings.json", f'{{"theme": "dim", {fault}}}'.encode("utf-8-sig"))
    assert Preferences.load() == Preferences(theme="dim")
    assert fault.split('"')[1] in notices.take()[0]


@pytest.mark.skipif(os.name != "posix", reason="symbolic links")
def test_writing_a_linked_file_keeps_the_link(tmp_path):
    (link := tmp_path / "link").symlink_to(shared := tmp_path / "shared")
    files.write_whole(link, b"new")
    assert link.is_symlink()
    assert shared.read_bytes() == b"new"


@pytest.mark.parametrize("text", ["", "é", "add quarry Иванé\n", "ÞórrÑ\nÆlfwyn\n–\n", "→★☠ ก็"])
def test_utf_8_is_never_taken_for_another_encoding(tmp_path, text):
    (path := tmp_path / "script.txt").write_bytes(text.encode())
    assert files.read_text(path) == text
