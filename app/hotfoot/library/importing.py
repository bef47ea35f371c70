"""Adding what an importer found to the library."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from hotfoot.dnd.creature import Creature
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.importers.found import Found, RollTable
from hotfoot.importers.scene_file import scene_text
from hotfoot.library.holdings import Edit, bytes_on_disk
from hotfoot.library.revisions import Revisions
from hotfoot.library.store import FIRST_PARTY, Library
from hotfoot.storage import chases, files
from hotfoot.text.lookup import fold
from hotfoot.text.wording import counted, listed


def with_known_moves(found: Found) -> Found:
    """Leave out the spells and features that there is no move for, in either edition."""
    if any(not move.move for each in found.creatures for move in each.creature.moves):
        from hotfoot.library.moves import MoveNames

        names = MoveNames(EDITIONS)
        for at, each in enumerate(found.creatures):
            # A typed name may be a slip. An export lists much that was never meant for a chase.
            lost = [own.name for own in each.creature.moves if found.party and not names.of(own)]
            doubts = (f"There is no move called {listed(lost, 'or', most=6)}.",) if lost else ()
            creature = names.keep_known(each.creature)
            found.creatures[at] = replace(each, creature=creature, doubts=each.doubts + doubts)
    return found


def keep(found: Found, party: str | None = None, revisions: Revisions | None = None) -> list[str]:
    """Store everything, as one change, and say where it went."""
    with (revisions or Revisions()).editing("the import") as edit:
        said = _keep_creatures(edit.library, found, party or found.party)
        return said + [_keep_table(edit, table) for table in found.tables]


def _keep_creatures(own: Library, found: Found, party: str | None) -> list[str]:
    groups: defaultdict[str | None, list[Creature]] = defaultdict(list)
    for each in found.creatures:
        home = party or (_party_for(own, each.creature) if each.pc else None)
        groups[home and own.party_named(home)].append(each.creature)
    return [_put(own, home, creatures) for home, creatures in groups.items()]


def _party_for(own: Library, character: Creature) -> str:
    """The newest party that has the character, as that is where `add` looks, or else the newest."""
    for name, members in reversed(own.parties.items()):
        if any(fold(member.name) == fold(character.name) for member in members):
            return name
    return next(reversed(own.parties), FIRST_PARTY)


def _put(own: Library, party: str | None, creatures: list[Creature]) -> str:
    before = len(own.group(party))
    own.put(party, creatures)
    new = len(own.group(party)) - before
    where = f"the party {party}" if party else "the library"
    updated = len(creatures) - new
    return f"{counted(len(creatures), 'creature')} in {where}: {new} new, {updated} updated."


def _keep_table(edit: Edit, table: RollTable) -> str:
    path = _scene_file_for(table.title, spoken_for=edit.files)
    edit.files[path] = scene_text(table).encode()
    replaces = bytes_on_disk(path) not in (None, edit.files[path])
    aside = " (the one that it replaces is in the library's trash)" if replaces else ""
    return f"{table.title} is now a scene: scene={path.stem}{aside}"


def _scene_file_for(title: str, spoken_for: Iterable[Path]) -> Path:
    """Pick an import's file. It replaces an earlier import of its title, and nothing else."""
    from hotfoot.library import scenes

    def is_free(name: str) -> bool:
        if any(each.stem.lower() == name for each in spoken_for):
            return False
        if not (path := taken.get(name)):
            return name != scenes.NONE
        return scenes.was_imported(path) and fold(scenes.read(path).title) == fold(title)

    taken, slug = scenes.paths(), files.slug(title)
    name = next(filter(is_free, chain([slug], (f"{slug}-{number}" for number in count(2)))))
    return taken.get(name, scenes.own_folder() / f"{name}.toml")


def tally(found: Found) -> str:
    counts = [counted(len(found.creatures), "creature")] if found.creatures else []
    counts += [counted(len(found.tables), "table")] if found.tables else []
    failed = f", {len(found.failures):,} failed" if found.failures else ""
    return f"{' and '.join(counts) or 'nothing'} read{failed}"


def size_of(table: RollTable) -> str:
    return f"d{table.die}, {counted(len(table.rows), 'row')}"


def cautions(found: Found) -> list[str]:
    """Each entry that failed, and each value that the file didn't settle."""
    return [
        *(f"{each.name} failed: {each.reason}" for each in found.failures),
        *(f"{each.creature.name}: {doubt}" for each in found.creatures for doubt in each.doubts),
        *(f"{each.title}: {doubt}" for each in found.tables for doubt in each.all_doubts),
    ]


def keep_chase(name: str, content: bytes, revisions: Revisions) -> str:
    """Put a chase file in the GM's folder of them, and say where it went."""
    known = (each for each in chases.own() if files.slug(each.stem) == files.slug(name))
    path = next(known, chases.folder() / f"{files.slug(name)}{chases.SUFFIX}")
    with revisions.editing(f"keeping {path.name}") as edit:
        replaces = bytes_on_disk(path) not in (None, content)
        edit.files[path] = content
    return f"Kept as {path}" + (". The earlier one is in the library's trash." if replaces else "")
