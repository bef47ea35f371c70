"""The few choices that the app remembers."""

from dataclasses import dataclass
from functools import cache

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
            data = files.read_bytes(folders.home() / "settings.json")
            return _adapter().validate_json(data)
        except (Refusal, ValidationError):
            return Preferences()

    def save(self) -> None:
        files.write_whole(folders.home() / "settings.json", _adapter().dump_json(self, indent=2))


@cache
def _adapter() -> TypeAdapter[Preferences]:
    return TypeAdapter(Preferences)
