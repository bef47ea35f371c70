"""`hotfoot import`."""

import os
from argparse import Namespace
from collections.abc import Iterator
from glob import glob
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from hotfoot import importers
from hotfoot.cli.output import say, say_json, warn
from hotfoot.dnd.known_moves import moves_in_words
from hotfoot.importers.corrections import terms
from hotfoot.importers.found import Found, TableRow
from hotfoot.library import importing
from hotfoot.library.revisions import Revisions
from hotfoot.refusal import Refusal
from hotfoot.storage import chases
from hotfoot.storage.preferences import Preferences
from hotfoot.text.wording import counted
from hotfoot.view.data import creature_data
from hotfoot.view.plain import stat_line


def main(arguments: Namespace) -> int:
    everything: list[dict[str, Any]] = []
    failed = False
    for path in (path for name in arguments.files for path in _files_named(name)):
        try:
            if chases.is_one(path):
                everything.append(_keep_chase(path, arguments))
                continue
            found = importing.with_known_moves(importers.read_file(path))
            kept = [] if arguments.dry_run else importing.keep(found, arguments.party)
        except Refusal as refusal:
            warn(str(refusal) if path.name in str(refusal) else f"{path}: {refusal}")
            failed = True
            continue
        everything += _data(found)
        if not arguments.json:
            say([*_preview(path, found, with_rows=arguments.dry_run), *kept])
        for line in importing.cautions(found):
            warn(f"{path}: {line}")
        failed |= bool(found.failures)
    if arguments.json:
        say_json(everything)
    return int(failed)


def _keep_chase(path: Path, arguments: Namespace) -> dict[str, Any]:
    from hotfoot.session.chase_files import opening

    setup = opening.open_file(path)
    title, legs = setup.own_title or path.stem, 1 + len(setup.legs)
    kept = [] if arguments.dry_run else [opening.keep(path, Revisions())]
    if not arguments.json:
        say([f"{path.name}: the chase {title}, in {counted(legs, 'leg')}", *kept])
    return {"name": title, "rules": setup.rules, "legs": legs}


def _files_named(name: str) -> list[Path]:
    """Expand a pattern, as no Windows shell does. One that matches nothing is kept as a name."""
    if os.path.lexists(name):
        return [Path(name)]
    pattern = name.replace("[", "[[]")  # Only * and ? are wild, as in "[Homebrew] *.json".
    return [Path(each) for each in sorted(glob(pattern)) or [name]]  # noqa: PTH207


def _preview(path: Path, found: Found, with_rows: bool) -> Iterator[str]:
    yield f"{path.name}: {importing.tally(found)}"
    unit = Preferences.peek().unit
    for each in found.creatures:
        yield f"  {each.creature.name}  {stat_line(each.creature, unit)}"
        yield from (f"    {line}" for line in moves_in_words(each.creature) if with_rows)
    for table in found.tables:
        yield f"  {table.title}  {importing.size_of(table)}"
        for number, row in enumerate(table.rows if with_rows else (), 1):
            yield f"    {number}. {row.text} [{terms(row)}]"


def _data(found: Found) -> Iterator[dict[str, Any]]:
    for each in found.creatures:
        yield creature_data(each.creature) | {"pc": each.pc, "doubts": each.doubts}
    for table in found.tables:
        yield {
            "name": table.title,
            "die": table.die,
            "entries": len(table.rows),
            "rows": [_row_data(row) for row in table.rows],
            "doubts": table.all_doubts,
        }


def _row_data(row: TableRow) -> dict[str, Any]:
    return {
        "text": row.text,
        "weight": row.weight,
        "test": row.test,
        "dc": row.dc,
        "fail": row.fail,
        "success": row.success,
        "turns": row.turns,
        "quiet": row.quiet,
        "ways": [asdict(way) for way in row.ways],
    }
