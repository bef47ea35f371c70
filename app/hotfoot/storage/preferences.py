"""The few choices that the app remembers."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import ClassVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from hotfoot import notices
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import first_fault, read_json


@dataclass(slots=True)
class Preferences:
    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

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
            copy = files.unused(folders.trash() / _path().name)
            files.write_whole(copy, files.read_bytes(_path()))
            notices.post(f"The damaged {_path().name} is replaced. It is kept as {copy}")
        files.write_whole(_path(), _adapter().dump_json(self, indent=2))


def _read() -> tuple[Preferences, str]:
    """Every choice that can be read, and what is wrong with the first that can't."""
    try:
        written = read_json(_path())
    except Refusal as refusal:
        return Preferences(), str(refusal)
    try:
        return _adapter().validate_python(written), ""
    except ValidationError as error:
        known = {each.name for each in fields(Preferences)}
        sound = known.difference(fault["loc"][0] for fault in error.errors())
        rest = {key: value for key, value in written.items() if key in sound}
        return _adapter().validate_python(rest), first_fault(error)


def _path() -> Path:
    return folders.home() / "settings.json"


@cache
def _adapter() -> TypeAdapter[Preferences]:
    return TypeAdapter(Preferences)
