"""A row of the home page."""

from typing import Any, Self

from hotfoot import limits
from hotfoot.record import Record
from hotfoot.storage import chases
from hotfoot.storage.saves import Saved
from hotfoot.text.cleaning import one_line


class HomeRow(Record):
    """A chase in the list. The row with no save is the one that makes a new chase."""

    save: Saved | None = None
    example: bool = False

    @property
    def is_a_file(self) -> bool:
        """Whether it is a chase file, and not a save."""
        return self.save is not None and chases.is_one(self.save.path)


class Blurb(Record):
    """A look into a chase file that hasn't been checked, as that would slow the first screen."""

    title: str
    about: str
    lists: dict[str, list[str]]

    @classmethod
    def of(cls, title: str, keys: dict[str, Any]) -> Self:
        def named(key: str, name: str) -> list[str]:
            entries = keys.get(key) if isinstance(keys.get(key), list) else [keys.get(key)]
            tables = (each for each in entries or () if isinstance(each, dict) and name in each)
            return [
                one_line(f"{each[name]} ×{each['count']}" if "count" in each else str(each[name]))
                for each in tables
            ]

        lists = {
            "With": named("cast", "name"),
            "Prize": named("prize", "name"),
            "Then": named("legs", "title"),
        }
        return cls(title, one_line(str(keys.get("about", ""))[: limits.TEXT_LENGTH]), lists)
