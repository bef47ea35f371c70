"""A party from a spreadsheet: a header, then one character to a row, or to a column."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest

from hotfoot import limits
from hotfoot.dnd.abilities import ABILITIES, MODES, SAVES, SKILLS, title_of
from hotfoot.importers import grid
from hotfoot.importers.builder import HIGHEST_MODIFIER, CreatureBuilder
from hotfoot.importers.findings import Finding, attempt
from hotfoot.importers.formats.party_columns import BODY, NAMES, Column, columns_of, is_header
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.grid import Cells
from hotfoot.importers.phrases import phrase, total_level, whole
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold
from hotfoot.text.wording import quoted

_BLANK = ("", "-", "–", "—", "n/a", "na", "none", "null")
_YES = ("yes", "y", "true", "t", "1", "1.0", "x", "✓", "✔", "wahr", "vrai", "cunning action")
_NO = ("no", "n", "false", "f", "0", "0.0", "falsch", "faux")


def read(text: str, title: str) -> Iterator[Finding]:
    for separator, opening in grid.openings(text):
        if any(map(is_header, opening)):
            return _party(grid.rows(text, separator))
        if any(map(is_header, islice(_turned(opening), 2))):
            return _party(_turned(islice(grid.rows(text, separator), limits.PARTICIPANTS)))
    return iter(())


def _turned(rows: Iterable[Cells]) -> Iterator[Cells]:
    return (list(column) for column in zip_longest(*rows, fillvalue="") if any(column))


def _party(rows: Iterator[Cells]) -> Iterator[Finding]:
    header = next(filter(is_header, rows), [])
    columns, doubts = columns_of(header)
    number = 0
    filled = (row for row in rows if row != header and _fills_any(columns, row))
    for number, row in enumerate(filled, 1):
        name = _name_in(columns, row)
        yield attempt(name or f"Character {number}", _character, name, columns, row, doubts)
    if not number:
        raise Refusal("The party sheet has a header, but no characters under it.")


def _fills_any(columns: list[Column], row: Cells) -> bool:
    return any(column.key and cell for column, cell in zip(columns, row, strict=False))


def _name_in(columns: list[Column], row: Cells) -> str:
    cells = {column.key: cell for column, cell in zip(columns, row, strict=False)}
    return next((cells[key] for key in NAMES if key in cells), "").strip("*")


def _character(name: str, columns: list[Column], row: Cells, doubts: list[str]) -> FoundCreature:
    builder = CreatureBuilder(name, pc=True, doubts=doubts + _check_length(columns, row))
    cells = _cells(columns, row)
    if not cells:
        raise Refusal("The row has no stats.")
    _read_scores(builder, cells)
    _read_modifiers(builder, cells)
    for mode in MODES:
        if mode in cells:
            builder.read_speed(mode, cells[mode])
    stated = whole(cells["prof"], "Proficiency") if "prof" in cells else None
    builder.read_proficiency(total_level(cells.get("level", "")), stated)
    builder.read_body(*map(cells.get, BODY))
    builder.bonus_dash = _is_yes(cells.get("dash", "no"))
    return builder.finish()


def _check_length(columns: list[Column], row: Cells) -> list[str]:
    if any(row[len(columns) :]):
        raise Refusal("The row has more cells than the header. Put quotes around text with commas.")
    missing = [column for column in columns[len(row) :] if column.is_stat]
    if any(column.key in ABILITIES or column.key == "walk" for column in missing):
        raise Refusal(f"The row is cut short before {quoted(missing[0].heading)}.")
    return [f"The row ends before {quoted(each.heading)}; blanks stand in." for each in missing[:1]]


def _cells(columns: list[Column], row: Cells) -> dict[str, str]:
    cells: dict[str, str] = {}
    for column, cell in zip(columns, row, strict=False):
        if column.is_stat and cell.lower() not in _BLANK:
            value = f"{cell} m" if column.metric and cell[-1].isdigit() else cell
            if cells.setdefault(column.key, value) != value:
                raise Refusal(f"Two columns disagree about {quoted(column.heading)}.")
    return cells


def _read_scores(builder: CreatureBuilder, cells: dict[str, str]) -> None:
    for ability, name in ABILITIES.items():
        stated = cells.get(f"{ability}_mod")
        if ability in cells:
            builder.scores[ability], beside = _score(cells[ability], name)
            if printed := beside or stated:
                builder.check_modifier(ability, whole(printed, f"The {name} modifier"))
        elif stated:
            score = builder.scores[ability] = max(1, 10 + 2 * whole(stated, f"The {name} modifier"))
            builder.doubts.append(f"Only the {name} modifier is given; {score} stands in.")
    if builder.scores and max(builder.scores.values()) <= HIGHEST_MODIFIER:
        raise Refusal("Its scores look like modifiers. Give scores, or head the columns “Dex mod”.")


def _score(cell: str, name: str) -> tuple[int, str | None]:
    """The score in `17`, `17 (+3)` or `+3 (17)`, and any modifier beside it."""
    words = phrase(cell, name)
    pair = re.fullmatch(r"(\d+) ?[(/ ] ?([+-]?\d+)\)?|([+-]\d+) ?\((\d+)\)", words)
    if re.fullmatch(r"-\d+|\+\d", words):
        raise Refusal(f"{name} should be a score, such as 14, not the modifier {quoted(cell)}.")
    score, modifier = (pair[1] or pair[4], pair[2] or pair[3]) if pair else (cell, None)
    return whole(score, name), modifier


def _read_modifiers(builder: CreatureBuilder, cells: dict[str, str]) -> None:
    if "passive" in cells:
        builder.skills["perception"] = whole(cells["passive"], "Passive Perception") - 10
    builder.read_skills(cells.get("skills", ""))
    builder.read_saves(cells.get("saves", ""))
    for key, cell in cells.items():
        if key in SKILLS:
            builder.skills[key] = whole(cell, title_of(key))
        elif key in SAVES:
            builder.saves[SAVES[key]] = whole(cell, title_of(key))


def _is_yes(cell: str) -> bool:
    word = fold(cell)
    if word not in _YES + _NO:
        raise Refusal(f"Bonus Dash should be yes or no, not {quoted(cell)}.")
    return word in _YES
