"""Looking creatures up, among the GM's own and then in the bestiary."""

from typing import NamedTuple

from hotfoot.dnd.creature import Creature
from hotfoot.library import bestiary, shelf
from hotfoot.text.lookup import fold, look_up


class Listing(NamedTuple):
    name: str
    edition: str
    own: Creature | None = None
    party: str | None = None

    @property
    def creature(self) -> Creature:
        return self.own or bestiary.creature(self.name, self.edition)


class Catalogue:
    """Reads nothing until asked, and again only when the library has changed."""

    def __init__(self) -> None:
        self._stamp: tuple[int, ...] | None = None
        self._shelf = shelf.Shelf()
        self._listings: dict[str, dict[str, Listing]] = {}

    @property
    def shelf(self) -> shelf.Shelf:
        if (stamp := shelf.stamp()) != self._stamp:
            self._shelf = shelf.read()
            self._stamp = stamp
            self._listings = {}
        return self._shelf

    def listings(self, edition: str) -> dict[str, Listing]:
        """By folded name. The GM's own creatures hide their namesakes in parties and the SRD."""
        own = self.shelf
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
        return look_up(word, by_name, "creature").creature

    def party(self, word: str) -> list[Creature]:
        return look_up(word, self.shelf.parties, "saved party")
