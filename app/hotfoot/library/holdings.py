"""The library as a set of separate things, so that a change can be told apart from all others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hotfoot.dnd.creature import Creature
from hotfoot.library import store
from hotfoot.storage import files, folders
from hotfoot.text.lookup import fold


@dataclass(frozen=True, slots=True)
class Holding:
    """One thing in the library: a file, a creature or, with neither, a party less its members."""

    party: str | None = None
    creature: Creature | None = None
    file: str = ""
    """The name of a scene's or a preset's file."""
    folder: str = "scenes"
    content: bytes = b""
    position: int = field(default=0, compare=False)
    """Its index among the parties, or in its group."""

    @property
    def is_party(self) -> bool:
        return not (self.creature or self.file)

    @property
    def name(self) -> str:
        return self.creature.name if self.creature else self.party or Path(self.file).stem

    @property
    def path(self) -> Path:
        return folders.home() / Path(self.folder).name / Path(self.file).name

    @property
    def place(self) -> tuple[str, ...]:
        """A key that no two holdings share."""
        creature = self.creature.name if self.creature else ""
        return fold(self.party or ""), fold(creature), self.folder, self.file


class Edit:
    """The library as it is on disk, open to changes that aren't written yet."""

    def __init__(self) -> None:
        self.library = store.read()
        self.files: dict[Path, bytes | None] = {}
        """The files to write, or with None to delete."""

    def holdings(self) -> Iterator[Holding]:
        """Every party and creature, and those files that this edit touches."""
        for position, party in enumerate(self.library.parties):
            yield Holding(party, position=position)
        for group, members in (*self.library.parties.items(), (None, self.library.creatures)):
            for position, creature in enumerate(members):
                yield Holding(group, creature, position=position)
        yield from file_holdings(self.files)

    def exchange(self, out: Sequence[Holding], back: Sequence[Holding]) -> bool:
        """Take some out and put others in, but leave alone whatever has changed meanwhile.

        Returns whether there was nothing to leave alone.
        """
        held = self._holdings_with([*out, *back])
        changed = {each.place for each in out if each not in held}
        self._remove(held.intersection(out))
        taken = {each.place: each for each in self.holdings()}
        self._insert(each for each in back if each.place not in taken and each.place not in changed)
        return not changed and all(taken.get(each.place, each) == each for each in back)

    def overwrite(self, holdings: Sequence[Holding]) -> None:
        """Put each in, in place of any with its name. A party keeps its other members."""
        places = {each.place for each in holdings if not each.is_party}
        namesakes = [each for each in self._holdings_with(holdings) if each.place in places]
        self.exchange(namesakes, holdings)

    def _holdings_with(self, wanted: Iterable[Holding]) -> set[Holding]:
        for path in (each.path for each in wanted if each.file):
            self.files.setdefault(path, bytes_on_disk(path))
        return set(self.holdings())

    def _remove(self, unwanted: set[Holding]) -> None:
        parties = self.library.parties
        for party, members in (*parties.items(), (None, self.library.creatures)):
            members[:] = [each for each in members if Holding(party, each) not in unwanted]
            if party and not members and Holding(party) in unwanted:
                del parties[party]
        self.files |= {each.path: None for each in unwanted if each.file}

    def _insert(self, holdings: Iterable[Holding]) -> None:
        for each in sorted(holdings, key=lambda each: (not each.is_party, each.position)):
            if each.file:
                self.files[each.path] = each.content
            elif each.creature:
                self.library.group(each.party).insert(each.position, each.creature)
            else:
                parties = list(self.library.parties.items())
                parties.insert(each.position, (each.name, []))
                self.library.parties = dict(parties)


def bytes_on_disk(path: Path) -> bytes | None:
    return files.read_bytes(path) if files.stamp(path) else None


def file_holdings(contents: dict[Path, bytes | None]) -> list[Holding]:
    return [
        Holding(file=path.name, folder=path.parent.name, content=data)
        for path, data in contents.items()
        if data is not None
    ]
