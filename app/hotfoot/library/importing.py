"""Adding what an importer found to the library."""

from collections import defaultdict
from pathlib import Path

from hotfoot.dnd.creature import Creature
from hotfoot.library import shelf
from hotfoot.library.importers.found import Failure, Found, RollTable
from hotfoot.storage import files
from hotfoot.text import counted, fold

FIRST_PARTY = "Party"


def settle(found: Found) -> Found:
    """Of two entries with one name the first is kept, so that the counts are true."""
    from hotfoot.library.scenes import MOST_ENTRIES

    kept = Found(failures=list(found.failures), party=found.party)
    names: set[str] = set()
    for each in found.creatures:
        if fold(each.creature.name) in names:
            kept.failures.append(Failure(each.creature.name, "An earlier entry has this name."))
        else:
            names.add(fold(each.creature.name))
            kept.creatures.append(each)
    for table in found.tables:
        if len(table.rows) > MOST_ENTRIES:
            kept.failures.append(Failure(table.title, f"A table has {MOST_ENTRIES} rows at most."))
        else:
            kept.tables.append(table)
    return kept


def keep(found: Found, party: str | None = None) -> list[str]:
    """Store everything, and say where it went."""
    said = _keep_creatures(found, party or found.party) if found.creatures else []
    written: set[Path] = set()
    return said + [_keep_table(table, written) for table in found.tables]


def _keep_creatures(found: Found, party: str | None) -> list[str]:
    with shelf.editing() as own:
        groups: defaultdict[str | None, list[Creature]] = defaultdict(list)
        for each in found.creatures:
            home = party or (_party_for(own, each.creature) if each.pc else None)
            groups[home and own.party_named(home)].append(each.creature)
        return [_put(own, home, creatures) for home, creatures in groups.items()]


def _party_for(own: shelf.Shelf, character: Creature) -> str:
    """The party that a character is already in, or else the newest."""
    for name, members in own.parties.items():
        if any(fold(member.name) == fold(character.name) for member in members):
            return name
    return next(reversed(own.parties), FIRST_PARTY)


def _put(own: shelf.Shelf, party: str | None, creatures: list[Creature]) -> str:
    before = len(own.group(party))
    own.put(party, creatures)
    new = len(own.group(party)) - before
    where = f"the party {party}" if party else "the library"
    return f"{counted(len(creatures), 'creature')} in {where}: {new} new, {len(creatures) - new} updated."


def _keep_table(table: RollTable, written: set[Path]) -> str:
    import tomli_w

    from hotfoot.library import scenes

    name, number = files.slug(table.title), 1
    taken = scenes.paths()
    # An import replaces only an earlier import, never a bundled scene or one that the GM wrote.
    while name == scenes.NONE or (
        name in taken and (taken[name] in written or not scenes.was_imported(taken[name]))
    ):
        number += 1
        name = f"{files.slug(table.title)}-{number}"
    rows = [{"text": row.text, "weight": row.weight} for row in table.rows]
    scene = {"title": table.title, "imported": True, "incidents": rows, "complications": rows}
    path = taken.get(name, scenes.own_folder() / f"{name}.toml")
    files.write_whole(path, tomli_w.dumps(scene).encode())
    written.add(path)
    return f"{table.title} is now a scene: scene={name}"


def tally(found: Found) -> str:
    counts = [counted(len(found.creatures), "creature")] if found.creatures else []
    counts += [counted(len(found.tables), "table")] if found.tables else []
    failed = f", {len(found.failures):,} failed" if found.failures else ""
    return f"{' and '.join(counts) or 'nothing'} read{failed}"


def cautions(found: Found) -> list[str]:
    """Each entry that failed, and each value that the file didn't settle."""
    return [
        *(f"{each.name} failed: {each.reason}" for each in found.failures),
        *(f"{each.creature.name}: {doubt}" for each in found.creatures for doubt in each.doubts),
        *(f"{each.title}: {doubt}" for each in found.tables for doubt in each.doubts),
    ]
