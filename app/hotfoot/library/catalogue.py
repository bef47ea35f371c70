"""Looking creatures up, among the GM's own and then in the bestiary."""

import time
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from hotfoot import notices
from hotfoot.chase.model.scene import Scene
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.moves import Move
from hotfoot.library import bestiary, store
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import files
from hotfoot.text.lookup import fold, look_up

if TYPE_CHECKING:
    from hotfoot.library.revisions import Revisions

T = TypeVar("T")


class Listing(Record):
    name: str
    edition: str
    own: Creature | None = None
    party: str | None = None

    @property
    def creature(self) -> Creature:
        return self.own or bestiary.creature(self.name, self.edition)


class Catalogue:
    """Finds creatures, parties, moves and scenes. It reads the library again if that changes."""

    def __init__(self) -> None:
        self._opened = time.time_ns()
        self._stamp: tuple[int, ...] | None = None
        self._library = store.Library()
        self._listings: dict[str, dict[str, Listing]] = {}

    @property
    def library(self) -> store.Library:
        if (stamp := files.stamp(store.path())) != self._stamp:
            self._library, self._stamp, self._listings = store.read(), stamp, {}
            self.tell_fault()
        return self._library

    def tell_fault(self) -> None:
        if self.library.fault:
            notices.post(self.library.fault)

    @cached_property
    def revisions(self) -> "Revisions":
        from hotfoot.library.revisions import Revisions

        return Revisions(since=self._opened)

    def listings(self, edition: str) -> dict[str, Listing]:
        """Every creature by folded name. The GM's own hide those in parties and the SRD."""
        own = self.library
        if edition not in self._listings:
            everything = [Listing(name, edition) for name in bestiary.names(edition)]
            for party, members in own.parties.items():
                everything += [Listing(each.name, edition, each, party) for each in members]
            everything += [Listing(each.name, edition, each) for each in own.creatures]
            self._listings[edition] = {fold(each.name): each for each in everything}
        return self._listings[edition]

    def namesake(self, name: str, edition: str) -> Creature | None:
        listing = self.listings(edition).get(fold(name))
        return listing.creature if listing else None

    def find(self, word: str, edition: str) -> Creature:
        by_name = {each.name: each for each in self.listings(edition).values()}
        return self._look_up(word, by_name, "creature").creature

    def party(self, word: str) -> list[Creature]:
        return self._look_up(word, self.library.parties, "saved party")

    def moves(self, edition: str) -> dict[str, Move]:
        from hotfoot.library import moves

        return moves.by_name(edition)

    def scene(self, word: str) -> Scene | None:
        from hotfoot.library import scenes

        return scenes.find(word)

    def _look_up(self, word: str, known: dict[str, T], what: str) -> T:
        try:
            return look_up(word, known, what)
        except Refusal:
            self.tell_fault()  # What is missing may be in the part that can't be read.
            raise
