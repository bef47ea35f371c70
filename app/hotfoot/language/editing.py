"""Changing a command's options, while the rest of it stays as it was typed."""

from typing import Self

from msgspec.structs import replace

from hotfoot.language.words import split
from hotfoot.record import Record
from hotfoot.text.lookup import fold


class Part(Record):
    written: str
    key: str | None
    """Only an option has one."""
    value: str


class EditableCommand(Record):
    """It needs no chase and no rule set, unlike a command that has been parsed."""

    parts: tuple[Part, ...]

    @classmethod
    def of(cls, line: str) -> Self:
        words = split(line)
        return cls(tuple(Part(line[each.start : each.end], each.key, each.text) for each in words))

    @property
    def line(self) -> str:
        return " ".join(part.written for part in self.parts)

    @property
    def verb(self) -> str:
        return self.parts[0].value

    @property
    def options(self) -> list[Part]:
        return [part for part in self.parts if part.key]

    def option(self, key: str) -> Part | None:
        return next((part for part in self.parts if part.key and fold(part.key) == key), None)

    def without(self, option: Part) -> Self:
        return replace(self, parts=tuple(part for part in self.parts if part is not option))

    def with_value(self, option: Part, value: int) -> Self:
        new = Part(f"{option.key}={value}", option.key, str(value))
        return replace(self, parts=tuple(new if part is option else part for part in self.parts))
