"""A cue: a command that waits for a round or a clock, and holds whom it names by identity."""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec.structs import replace

from hotfoot.chase.model.copies import Copies
from hotfoot.record import Record


class Reference(Record):
    """Someone or something that a cue names. It survives renaming, and swapping the sides."""

    kind: Literal["runner", "clock", "side", "group"]
    name: str
    """A side's name, or a numbered group's. For the others it is only what to call them."""
    ids: tuple[int, ...] = ()
    cue: int = 0
    """The number of an earlier cue that is still to bring it."""
    nth: int = 0
    """Which of that cue's arrivals it is."""


class CueWord(Record):
    """One argument of a cued command."""

    param: str
    prefix: str = ""
    """Such as "at=", if it was given as an option."""
    text: str = ""
    """Its value in full, unless that is a matter of `references`."""
    references: tuple[Reference, ...] = ()


class CuedCommand(Record):
    verb: str
    words: tuple[CueWord, ...] = ()
    inner: "CuedCommand | None" = None
    """The command that this one cues in its turn."""

    @property
    def references(self) -> Iterator[Reference]:
        for word in self.words:
            yield from word.references
        if self.inner:
            yield from self.inner.references

    def with_references(self, change: Callable[[Reference], Reference]) -> "CuedCommand":
        """A copy in which each reference has been through a function."""
        words = (
            replace(each, references=tuple(map(change, each.references))) for each in self.words
        )
        inner = self.inner and self.inner.with_references(change)
        return CuedCommand(self.verb, tuple(words), inner)


class Cue(Record):
    number: int
    command: CuedCommand
    copies: Copies
    round: int = 0
    clock: int | None = None
    """It waits for this clock to fill, if not for a round to begin."""
    arrivals: tuple[str, ...] = ()
    """The names of whoever it adds, and of their stat blocks."""
