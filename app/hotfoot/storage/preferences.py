"""The few choices that the app remembers."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders


@dataclass(slots=True)
class Preferences:
    theme: str = "ember"
    odds: bool = True
    party: str = ""
    """The one that was last played."""

    @staticmethod
    def load() -> "Preferences":
        try:
            return _adapter().validate_json(files.read_bytes(_path()))
        except (Refusal, ValidationError):
            return Preferences()

    def save(self) -> None:
        files.write_whole(_path(), _adapter().dump_json(self, indent=2))


def _path() -> Path:
    return folders.home() / "settings.json"


@cache
def _adapter() -> TypeAdapter[Preferences]:
    return TypeAdapter(Preferences)
