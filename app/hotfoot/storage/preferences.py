"""The few choices that the app remembers."""

from pathlib import Path

import msgspec

from hotfoot import notices
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import Entry, checked, read_json


class Preferences(Entry):
    theme: str = "ember"
    odds: bool = True
    metres: bool = False
    party: str = ""
    """The one that was last played."""

    @staticmethod
    def load() -> "Preferences":
        preferences, fault = _read()
        if fault:
            notices.post(f"{_path().name} is damaged. {fault} Defaults stand in for that.")
        return preferences

    @staticmethod
    def peek() -> "Preferences":
        """For a program that only follows them, and leaves any fault to the GM's app to report."""
        return _read()[0]

    @staticmethod
    def stamp() -> tuple[int, ...]:
        """Changes whenever they are saved."""
        return files.stamp(_path())

    def save(self) -> None:
        if _read()[1]:
            copy = files.copy_into(folders.trash(), _path())
            notices.post(f"The damaged {_path().name} is replaced. It is kept as {copy}")
        files.write_whole(_path(), msgspec.json.format(msgspec.json.encode(self)))


def _read() -> tuple[Preferences, str]:
    """Every choice that can be read, and what is wrong with the first that can't."""
    try:
        written = read_json(_path())
    except Refusal as refusal:
        return Preferences(), str(refusal)
    sound, faults = {}, []
    for key, value in written.items():
        try:
            checked({key: value}, Preferences)
        except Refusal as refusal:
            faults.append(str(refusal))
        else:
            sound[key] = value
    return checked(sound, Preferences), next(iter(faults), "")


def _path() -> Path:
    return folders.home() / "settings.json"
