"""Makes roll tables of the lists that show themselves to be such, by dice, numbers or tests."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import groupby

from hotfoot.importers import columns, rolls
from hotfoot.importers.demands import asks_for_dc, demands_in
from hotfoot.importers.findings import Finding, attempt, placed
from hotfoot.importers.formats.notes.lines import PLAIN, Line, unwrapped
from hotfoot.importers.formats.notes.listings import Listing, listing_under
from hotfoot.importers.formats.notes.passages import Passage, passages_in
from hotfoot.importers.found import Place, RollTable
from hotfoot.importers.phrases import squashed
from hotfoot.importers.rule_columns import role_of
from hotfoot.refusal import Refusal

_CHASE = re.compile(r"chase|complication|obstacle|pursuit", re.IGNORECASE)
_PART_OF_A_RULE = re.compile(r"(?:overcome|check|skill|test|save|fail|success|dc)", re.IGNORECASE)
# A web page's caption is copied onto the line of its header.
_CAPTIONED_DIE = re.compile(r"((?:[A-Z]\S* ){2,8})(\d?d\d+)")
_NOT_AN_ENTRY = re.compile(
    r"[,;:]$|[{}=|]|^<|^[\w-]+:(?: \S+)?$|^[\W\d]+$|\S[,;]\S|^.{240}|^(?:Skills|Senses)\b"
)
# An entry stands alone. These lean on the sentence before, or on whoever is writing.
_NARRATION = re.compile(r"(?:I|We|My|Our|He|She|They|It|This|These|That|And|But|So|Then)\b")


def tables_in(
    listings: Sequence[Listing], lines: Sequence[Line], on_creatures: Set[Line], title: str
) -> Iterator[Finding]:
    """Read the roll tables. A list with only numbers counts where the text is little else."""
    rolled = {each for each in listings if each.is_rolled(each.lines[0] in on_creatures)}
    free = [each for each in listings if each.lines[0] not in on_creatures or _is_of_a_chase(each)]
    rolled |= {each for each in free if each.rows[0][0].cells and each.is_numbered}
    # A list of the rules that other rows name is no table of its own.
    named = {name for each in rolled for row in each.rows for name in _names_in(row)}
    evident = rolled | {each for each in free if each not in rolled and _is_tested(each, named)}
    chosen = [each for each in listings if each in evident]
    numbered = [each for each in listings if each.is_numbered and not on_creatures]
    if not chosen and 2 * sum(len(each.lines) for each in numbered) > len(lines):
        chosen = numbered
    taken = {line for listing in chosen for line in listing.lines} | on_creatures
    passages = list(passages_in(line for line in lines if line not in taken))
    rules = {_key(each.name): each for each in passages if each.name and asks_for_dc(each.text)}
    for listing in chosen or _obstacles_in(passages, lines, title):
        table = attempt(listing.title, _table, listing, rules if chosen else {})
        rows = table.rows if isinstance(table, RollTable) else ()
        # A bestiary's tables are lore, but notes on a chase hold its table beside its creatures.
        if not on_creatures or _is_of_a_chase(listing) or any(r.test or r.quiet for r in rows):
            above = [ln for ln in listing.above if listing.title in ln.text or ln is listing.dice]
            numbers = [line.number for line in above + listing.lines]
            yield placed(table, [*numbers, *(number for row in rows for number in row.place.read)])


def _is_of_a_chase(listing: Listing) -> bool:
    return bool(_CHASE.search(f"{listing.title} {listing.headings}"))


def _is_tested(listing: Listing, named: Set[str]) -> bool:
    """Whether most rows set a test. Rows that open with one are only ways past an obstacle."""
    if named & set(_names_in(listing.rows[0])[:1]):
        return False
    texts = [unwrapped(row).lstrip("0123456789.) ") for row in listing.rows[:20]]
    has_column = {"dc", "named test"} & set(map(role_of, listing.headings))
    tested = [
        text for text in texts if asks_for_dc(text) or (has_column and re.search(r"\d\d", text))
    ]
    return 2 * sum(not _opens_with_rule(text) for text in tested) >= max(3, len(texts))


def _opens_with_rule(text: str) -> bool:
    return bool(_PART_OF_A_RULE.match(text)) or any(
        not each.start for each in demands_in(text[:40].lower())
    )


def _obstacles_in(passages: Sequence[Passage], lines: Sequence[Line], title: str) -> list[Listing]:
    """Make one listing of the headings or paragraphs that each hold an obstacle's test."""
    rows: list[list[Line]] = []
    for _, group in groupby(passages, key=lambda passage: passage.heading):
        section = list(group)
        tested = [each for each in section if asks_for_dc(unwrapped(each.lines))]
        if len(tested) > 1 and not any(_opens_with_rule(each.name or "dc") for each in tested):
            rows += [each.lines for each in tested]
        elif tested:
            rows.append([line for passage in section for line in passage.lines])
    is_all_of_it = len(rows) > 2 and sum(map(len, rows)) >= len(lines) - 1
    is_of_a_chase = any(map(_CHASE.search, [title, *(line.text for line in lines)]))
    if len(rows) < 2 or not (is_of_a_chase or is_all_of_it):
        return []
    top = rows[0][0]
    above = [ln for ln in lines[: top.index] if not (ln.cells or top.depth <= ln.depth < PLAIN)]
    return [replace(listing_under(above, title), rows=rows)]


def _table(listing: Listing, rules: Mapping[str, Passage]) -> RollTable:
    """Read a listing as a table. A row without a test may name one of the `rules` instead."""
    rolls.check_length(listing.rows)
    title, header, rows = listing.title, [*listing.headings], []
    if header and (captioned := _CAPTIONED_DIE.fullmatch(header[0])):
        title, header[0] = captioned.groups()
    elif header and not any(header[1:]) and not columns.is_header(header):
        title, header = header[0] or title, [""] * len(header)
    for number, (cells, lines) in enumerate(zip(listing.cells(), listing.rows, strict=True), 1):
        if listing.header and listing.header.is_header and any(cells[len(header) :]):
            raise Refusal(f"Row {number} has more cells than the header. Write a | in text as \\|.")
        rule = next(filter(None, map(rules.get, _names_in(lines) if rules else ())), None)
        rule = rule if rule and not asks_for_dc(" ".join(cells)) else Passage()
        place = Place(tuple(line.number for line in lines + rule.lines))
        rows.append(columns.Row(cells, place, rule.text))
    return columns.table_of(title, header, rows, listing.dice.text if listing.dice else "")


def _names_in(row: Sequence[Line]) -> list[str]:
    """What a row may call a rule by: a cell, or a part as in "Apples (slick)" or "see Slick"."""
    parts = re.split(r"[,.:;()\[\]|]|\b[Ss]ee\b| [-–—] ", unwrapped(row)[:300])
    return [key for key in map(_key, parts) if key.strip("0123456789")]


def _key(name: str) -> str:
    return squashed(re.sub(r"(?i)\b(?:below|above|complications?|rules?)\b|s\b", "", name))


def bare_table(lines: Sequence[Line], title: str) -> Finding | None:
    """Read a text that is one list of short entries, and nothing else, as a table."""
    body = [line for line in lines if not line.in_front_matter]
    top = [line for line in body[:1] if line.depth < PLAIN or columns.heads_a_list(line.text)]
    entries = body[len(top) :]
    is_bulleted = len(entries) > 1 and all(
        ln.is_bulleted and ln.indent == entries[0].indent for ln in entries
    )
    if not is_bulleted and (len(entries) < 3 or _is_prose(entries)):
        return None
    title = top[0].text.rstrip(":") if top and top[0].depth < PLAIN else title
    rows = [rolls.WeightedRow(_as_typed(line.text), 1, Place((line.number,))) for line in entries]
    doubt = f"The lines have no numbers; each of the {len(rows):,} stands in as one row."
    table = attempt(title, rolls.weighted_table, title, rows, [doubt])
    return placed(table, (line.number for line in body))


def _as_typed(line: str) -> str:
    """Remove the quotation marks that a spreadsheet puts around a line with a comma."""
    return line[1:-1].replace('""', '"') if re.fullmatch(r'".*[,"].*"', line) else line


def _is_prose(lines: Sequence[Line]) -> bool:
    if any(ln.is_bulleted or ln.depth < PLAIN or _NOT_AN_ENTRY.search(ln.text) for ln in lines):
        return True
    is_narrated = 3 * sum(bool(_NARRATION.match(line.text)) for line in lines) >= len(lines)
    is_wrapped = any(line.text[0].islower() or line.after_gap for line in lines[1:])
    return is_narrated or (is_wrapped and any("." in line.text for line in lines))
