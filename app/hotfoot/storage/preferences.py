"""The few choices that the app remembers, in `settings.json`."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import msgspec

from hotfoot import notices
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import Salvage, json_object
from hotfoot.text.units import FEET, METRES, Unit


@dataclass
class Preferences:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    theme: str = "ember"
    odds: bool = True
    """Whether the party's chance is shown."""
    all_odds: bool = False
    """Whether each roll's chances are too."""
    metres: bool = False
    party: str = ""
    """The party that played last."""

    @property
    def unit(self) -> Unit:
        return METRES if self.metres else FEET

    @staticmethod
    def load() -> "Preferences":
        preferences, fault = _read()
        if fault:
            notices.post(f"{_path().name} is damaged. {fault} Defaults stand in for that.")
        return preferences

    @staticmethod
    def peek() -> "Preferences":
        """Read them without reporting a fault, which is left to the GM's app."""
        return _read()[0]

    @staticmethod
    def stamp() -> tuple[int, ...]:
        """A value that changes whenever they are saved."""
        return files.stamp(_path())

    def save(self) -> None:
        if _read()[1]:
            copy = files.copy_into(folders.trash(), _path())
            notices.post(f"The damaged {_path().name} is replaced. It is kept as {copy}")
        files.write_whole(_path(), _encoded(self))


def _encoded(preferences: Preferences) -> bytes:
    return msgspec.json.format(msgspec.json.encode(preferences))


def _read() -> tuple[Preferences, str]:
    """Every choice that can be read, and what is wrong with the first that can't."""
    try:
        data = files.read_bytes(_path()) if files.stamp(_path()) else _encoded(Preferences())
        with suppress(ValueError, RecursionError):
            # A file that is just as Hotfoot writes it needs no checking.
            if _encoded(unedited := msgspec.json.decode(data, type=Preferences)) == data:
                return unedited, ""
        written, salvage = json_object(data), Salvage()
    except Refusal as refusal:
        return Preferences(), str(refusal)
    return salvage.sound_keys(written, Preferences), salvage.first_fault


def _path() -> Path:
    return folders.home() / "settings.json"
