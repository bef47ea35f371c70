"""A party from a spreadsheet or a table: a header, then a character to a row, or to a column."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import compress, dropwhile, pairwise, permutations, zip_longest

from hotfoot import limits
from hotfoot.dnd.known_moves import read_known_moves
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.columns import Cells, cell_at
from hotfoot.importers.findings import Finding, attempt, placed
from hotfoot.importers.formats.notes.labels import Label, label_over
from hotfoot.importers.formats.notes.lines import PLAIN, Fact, Line
from hotfoot.importers.formats.notes.names import is_section
from hotfoot.importers.formats.notes.stats import has_modifiers_for_scores, read_facts
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import SKILL_NAMES, squashed
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

OPENING_ROWS = 30

_BLANK = ("", "-", "–", "—", "n/a", "na", "none", "null")
# The headings that can name a character, the best first.
_CHARACTER = "char(acter)?|pc|hero|adventurer|(party)?member"
_NAMES = (f"({_CHARACTER})(name)?", "(?!player).*name", "player(name)?")
_SHORTHAND = {"pp": Label("passive"), "dash": Label("dash"), "cunning action": Label("dash")}
_SHORTHAND |= dict.fromkeys(("moves", "spells", "spells known", "prepared spells"), Label("moves"))
_SHORTHAND |= dict.fromkeys(("spell dc", "spell save dc"), Label("spell_dc"))
_UNIT = re.compile(r"[ _(\[]+(?:in )?(?:ft|feet|(m|metres|meters))\b\W*$")
_CORNER = re.compile(r"|stats?|skills?|ability|attribute", re.IGNORECASE)
_OF_A_ROLL_TABLE = re.compile(r"^\W*(?:(?:dice: ?)?\d?d\d+|roll)\||\|dc(?:\||$)")
# A bestiary's index has these too.
_NOT_OF_A_PARTY = {
    "name",
    "class",
    "hp",
    "max_hp",
    "ac",
    "armour",
    "size",
    "immune",
    "challenge",
    "other",
}
_NOT_OF_A_PARTY |= {"moves", "spell_dc"}


def is_sheet(rows: Sequence[Cells]) -> bool:
    """Whether rows have a party sheet's header, across the top or down the side."""
    rows = _with_corner_named(rows)
    return any(map(_is_header, [*rows[:OPENING_ROWS], *_transposed(rows)[:2]]))


def characters_in(lines: Sequence[Line]) -> Iterator[Finding]:
    """Read each party sheet. Among other stats, a small one is part of a character's note."""
    starts = [ln.index for ln in lines if ln.after_gap and (ln.is_header or not ln.cells)]
    parts = (lines[start:end] for start, end in pairwise([0, *starts, len(lines)]))
    sheets = [part for part in parts if is_sheet([ln.cells for ln in part if ln.cells])]
    in_sheets = {line for sheet in sheets for line in sheet}
    is_alone = not any(line.facts for line in lines if line not in in_sheets)
    for sheet in sheets:
        rows = [line.text for line in sheet if line.cells]
        if is_alone or (len(rows) > 2 and re.search(r"(?i)\| (?:dex|speed).* \|", rows[0])):
            yield from _party([line for line in sheet if line.depth == PLAIN])


def _party(sheet: Sequence[Line]) -> Iterator[Finding]:
    """Read a sheet's characters, after turning it if they run in columns."""
    grid = _with_corner_named([line.cells or [line.text] for line in sheet])
    rows = [(cells, [line.number]) for cells, line in zip(grid, sheet, strict=True)]
    if not any(_is_header(cells) for cells, _ in rows[:OPENING_ROWS]):
        everywhere = [line.number for line in sheet]
        rows = [(cells, everywhere) for cells in _transposed(grid)]
    rows = list(dropwhile(lambda row: not _is_header(row[0]), rows)) or rows
    header = rows[0][0]
    top = [number for cells, numbers in rows if cells == header for number in numbers]
    labels, name_at = list(map(_label, header)), _name_column(header)
    doubts = [
        f"The column {quoted(heading)} is left out. Did you mean “{near}”?"
        for heading, label in zip(header, labels, strict=True)
        for near in get_close_matches(squashed(heading), () if label else SKILL_NAMES, 1, 0.85)
    ]
    labels[name_at] = Label("name")
    if not (rows := [row for row in rows if row[0] != header and any(compress(row[0], labels))]):
        raise Refusal("The party sheet has a header, but no characters under it.")
    for count, (cells, numbers) in enumerate(rows, 1):
        builder = CreatureBuilder(cell_at(cells, name_at), pc=True, doubts=[*doubts])
        found = attempt(builder.name or f"Character {count}", _read, builder, header, labels, cells)
        yield placed(found, top[:OPENING_ROWS] + numbers)


def _with_corner_named(rows: Sequence[Cells]) -> Sequence[Cells]:
    """Put "Name" in the corner of a grid that has a speed along one edge and names on the other."""
    edges = (rows[0][1:], [row[0] for row in rows[1:OPENING_ROWS]]) if rows else ((), ())
    for stats, names in permutations(edges):
        are_names = names[1:] and not any(map(is_section, names))
        if are_names and Label("speed") in map(_label, stats) and _CORNER.fullmatch(rows[0][0]):
            return [["Name", *rows[0][1:]], *rows[1:]]
    return rows


def _transposed(rows: Sequence[Cells]) -> list[Cells]:
    return list(filter(any, zip_longest(*rows[: limits.PARTICIPANTS], fillvalue="")))


def _label(heading: str) -> Label | None:
    words = _UNIT.sub("", heading[:60].lower())
    return _SHORTHAND.get(words.strip(" ?")) or label_over(words)


def _name_column(header: Cells) -> int:
    words = list(enumerate(squashed(heading.partition("(")[0]) for heading in header))
    return next((at for name in _NAMES for at, word in words if re.fullmatch(name, word)), -1)


def _is_header(row: Cells) -> bool:
    words = "|".join(row).lower()
    if not re.search(f"{_CHARACTER}|name|player", words) or _OF_A_ROLL_TABLE.search(words):
        return False
    stats = (label for label in map(_label, row) if label and label.kind not in _NOT_OF_A_PARTY)
    return _name_column(row) >= 0 and any(stats)


def _read(
    builder: CreatureBuilder, header: Cells, labels: Sequence[Label | None], row: Cells
) -> FoundCreature:
    if any(row[len(header) :]):
        raise Refusal("The row has more cells than the header. Put quotes around text with commas.")
    for heading in list(compress(header[len(row) :], labels[len(row) :]))[:1]:
        if any(label and label.kind in ("score", "speed") for label in labels[len(row) :]):
            raise Refusal(f"The row is cut short before {quoted(heading)}.")
        builder.doubts.append(f"The row ends before {quoted(heading)}; blanks stand in.")
    facts = []
    for heading, label, cell in zip(header, labels, row, strict=False):
        if label == Label("moves") and cell.lower() not in _BLANK:
            builder.moves += read_known_moves(cell)
        elif label and label.kind not in ("name", "other") and cell.lower() not in _BLANK:
            is_metric = cell[-1].isdigit() and (unit := _UNIT.search(heading.lower())) and unit[1]
            facts.append(Fact(label, f"{cell} m" if is_metric else cell))
    if not facts:
        raise Refusal("The row has no stats.")
    for _, refusal in read_facts(builder, facts):
        raise refusal
    if has_modifiers_for_scores(builder):
        raise Refusal("Its scores look like modifiers. Give scores, or head the columns “Dex mod”.")
    return builder.finish()
