"""Finds the tables and lists of a text, whether in columns, numbered or bulleted.

The lines after a row wait until the next row comes. If that carries the list on, they are the rest
of the row above. If not, that row keeps only what it runs on to, and the others head a new list.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, takewhile, zip_longest

from hotfoot.importers import columns, rolls
from hotfoot.importers.formats.notes.lines import BOLD, PLAIN, Line, ends_sentence, unwrapped
from hotfoot.importers.markup import RULES_WORDS, is_lore, is_title

_NUMBERED = re.compile(
    rf"[(\[]?(?P<roll>{rolls.ROLLS})[.):\]]{{0,2}}(?: [-–—:|])?"
    r"(?: |$|(?<=[.):])(?=[^\W\d]))(?P<text>.*)"
)
_HEADER = re.compile(r"(?:(?:roll )?\(?\d?d(?:\d+|%)\)?|roll)(?: [^ .]+){0,3}", re.IGNORECASE)
_TITLE = re.compile(r"(?!(?:source|author|date|exported|created):)[^\W\d]", re.IGNORECASE)
_RULES = re.compile(r"\b(?:DC|[Ff]ail|[Ss]ucce|[Oo]therwise|[Yy]ou)")
_QUIET = re.compile(r"\b(?:no|nothing|clear)\b[\w ]{0,20}\.$", re.IGNORECASE)
# A capitalised word that opens a line, after a word that could end a sentence.
_NEW_SENTENCE = re.compile(
    r" (?!the|and|for|with|from|your|successful)[a-z]{3,}\n[A-Z][a-z]+ (?!damage)[a-z]"
)


@dataclass(eq=False)
class Listing:
    """A table or a list, which may turn out to be a roll table."""

    title: str
    above: Sequence[Line] = ()
    """The few lines that introduce it."""
    header: Line | None = None
    rows: list[list[Line]] = field(default_factory=list)

    @cached_property
    def lines(self) -> list[Line]:
        return [*filter(None, [self.header]), *(line for row in self.rows for line in row)]

    @property
    def headings(self) -> Sequence[str]:
        return self.header.cells if self.header else ()

    @cached_property
    def dice(self) -> Line | None:
        """The line above it that names its dice, if any."""
        for line in reversed(self.above):
            is_about = is_title(line.text.capitalize()) or "roll" in line.text.lower()
            if is_about and rolls.dice_in(line.text) and "damage" not in line.text:
                return line
        return None

    def is_rolled(self, is_on_creature: bool) -> bool:
        """Whether it has dice or ranges. On a creature, only dice in a heading count."""
        headers = (line.text for line in self.above if _is_header(line))
        if rolls.dice_in(*self.headings[:1], *headers, self.title):
            return True
        has_range = any(re.search(r"\d[-–]\d", _roll_of(row[0])) for row in self.rows)
        return not is_on_creature and bool(self.dice or (has_range and self.is_numbered))

    @property
    def is_numbered(self) -> bool:
        if self.header:
            return columns.is_rolled("", self.headings, [self.rows[0][0].cells])
        return all(_roll_of(row[0]) for row in self.rows[:2])

    def cells(self) -> list[list[str]]:
        """Its rows as cells, with any rolls first. Rows that are all numbered 1 have none."""
        if self.rows[0][0].cells:
            return list(map(_cells_of, self.rows))
        texts = [unwrapped(_with_stops(row)) for row in self.rows]
        items = [item for text in texts if (item := _NUMBERED.fullmatch(text))]
        if len(items) < len(texts):
            return [[text] for text in texts]
        are_rolls = len({item["roll"] for item in items}) > 1
        return [[item["roll"], item["text"]] if are_rolls else [item["text"]] for item in items]


def listings_in(lines: Sequence[Line], title: str) -> Iterator[Listing]:
    """Find each list or table that has more than one line."""
    listings, waiting, last = [Listing(title)], list[Line](), None
    for above, line in zip([None, *lines], lines, strict=False):
        if not _is_row(line, above, last):
            waiting.append(line)
            last = last if line.depth == PLAIN or (line.depth == BOLD and line.indent) else None
            continue
        if last and _carries_on(listings[-1], waiting, line):
            listings[-1].rows[-1] += [each for each in waiting if not _is_header(each)]
        else:
            # A list with no title takes the one before, but not its dice.
            shared = title if rolls.dice_in(listings[-1].title) else listings[-1].title
            listings.append(listing_under(_finish(listings[-1], waiting, line), shared))
        listings[-1].rows.append([line])
        waiting, last = [], line
    _finish(listings[-1], waiting)
    return (each for each in listings if len(each.rows) + bool(each.header) > 1)


def _roll_of(line: Line) -> str:
    item = _NUMBERED.fullmatch(line.cells[0] if line.cells else line.text)
    return item["roll"] if item and not (line.cells and item["text"]) else ""


def _is_header(line: Line, is_first: bool = False) -> bool:
    """Whether a line heads a table's columns. One with a roll or a DC never does."""
    if not line.cells:
        return bool(_HEADER.fullmatch(line.text)) or columns.names_text(line.text)
    first = line.cells[0]
    is_named = columns.is_header(line.cells if is_first else [first]) or columns.names_text(first)
    is_header = line.is_header or is_named or (is_first and rolls.dice_in(first))
    return bool(is_header) and not _roll_of(line) and not re.search(r"\bDC ?\d", line.text)


def _is_row(line: Line, above: Line | None, last: Line | None) -> bool:
    """Whether a line begins a row. `last` began the row before, if no heading came since."""
    if line.depth < BOLD or line.in_front_matter:
        return False
    if line.cells:
        return not _is_header(line, not (above and above.cells)) and not _is_rest_of(above, line)
    if not (line.is_bulleted or _roll_of(line)):
        return False
    if not last or not above or last.cells:
        return line.after_gap or not last
    if line.indent > last.indent + 1:
        return False
    if line.is_bulleted:  # Under a numbered row it is a detail, unless it has a title of its own.
        has_title = above is not last and not above.is_bulleted and is_title(above.text)
        return last.is_bulleted or has_title
    step = rolls.step(_roll_of(line), _roll_of(last) or "0")
    if step > 5 and line.text == line.text.upper():
        return False  # It is the foot of a page.
    # A wrapped line such as "10 feet of mud" is out of step, or comes in mid-sentence.
    is_next = step == 1 and ends_sentence(above.text)
    is_unmarked = re.match(r"\d+ [a-z×]", line.text) and not re.match(r"\S+ [a-z]", last.text)
    return line.after_gap or not ((is_unmarked and not is_next) or above.text.endswith(" DC"))


def _is_rest_of(above: Line | None, line: Line) -> bool:
    """Whether a row of cells has no roll, and finishes a sentence of the row above."""
    cut = (was for was, cell in zip(above.cells if above else (), line.cells, strict=False) if cell)
    return not line.cells[0] and any(len(was.split()) > 3 and not ends_sentence(was) for was in cut)


def _carries_on(listing: Listing, waiting: list[Line], line: Line) -> bool:
    """Whether a row belongs to a listing, given the lines that wait between them."""
    first, last = listing.rows[0][0], listing.rows[-1][0]
    if (bool(line.cells), line.is_bulleted) != (bool(first.cells), first.is_bulleted):
        return False
    if all(numbers := [_roll_of(each) for each in (first, last, line)]):
        start, before, now = map(rolls.first_roll, numbers)
        if now <= min(start, 2) and now < before:
            return False
        if rolls.step(numbers[2], numbers[1]) == 1:
            return True
    others = (each for each in waiting if not each.cells or each.cells != listing.headings)
    return not (line.cells and line.after_gap) and all(_may_run_on(last, each) for each in others)


def _may_run_on(row: Line, line: Line) -> bool:
    """Whether a line could be more of a row's text."""
    is_lead_in = row.is_bulleted and line.text.endswith(":") and not line.indent
    if line.depth < BOLD or is_lead_in or _is_header(line, is_first=True):
        return False
    is_its_text = line.index == row.index + 1 and rolls.is_roll(row.text)
    is_under = line.indent > row.indent and not (row.cells and line.after_gap)
    if is_its_text or is_under or (line.is_bulleted and not row.cells):
        return True
    is_apart = line.after_gap or (line.starts_afresh and bool(row.cells) and not line.cells)
    is_rule = _RULES.search(line.text) or (line.is_wrapped and _opens_with_rules_word(line))
    is_prose = is_rule or is_lore(line.text) or ". " in line.text or not is_title(line.text)
    return bool(is_prose) and not is_apart


def _finish(listing: Listing, waiting: list[Line], next_row: Line | None = None) -> list[Line]:
    """Give the last row the lines that it runs on to, and return the others."""
    row = listing.rows[-1] if listing.rows else []
    near = list(takewhile(lambda line: row and _may_run_on(row[0], line), waiting))
    if next_row and not next_row.after_gap and near and near == waiting and is_title(near[-1].text):
        near.pop()  # It heads the next list.
    is_long = len(near) > max(map(len, listing.rows), default=0)  # It may be the rest of the page.
    for line in near:
        is_whole = ends_sentence(row[-1].text) and not rolls.is_roll(row[-1].text)
        is_page = is_long and not (line.is_bulleted or _RULES.search(line.text))
        if is_whole and (is_page or _QUIET.search(row[-1].text)):
            break
        row.append(line)
    return waiting[max(0, len(row) - 1) :]


def listing_under(above: list[Line], title: str) -> Listing:
    """Begin a listing, titled by the nearest heading or a line that looks like one."""
    header = above.pop() if above and above[-1].cells else None
    start = max((at for at, line in enumerate(above) if line.depth < PLAIN), default=None)
    heading = [] if start is None else [above[start]]
    near = [line for line in above[start:][-3:] if line.depth == PLAIN and not line.in_front_matter]
    titles = (line for line in reversed(near) if is_title(line.text) and not _is_header(line))
    named = next(iter(heading or (line for line in titles if _TITLE.match(line.text))), None)
    return Listing(named.text.rstrip(": ") if named else title, [*heading, *near], header)


def _cells_of(row: list[Line]) -> list[str]:
    """Join a row's lines, cell by cell. A line without cells is the end of the last one."""
    parts = (line.cells or [*[""] * (len(row[0].cells) - 1), line.text] for line in row)
    by_column = zip_longest(*parts, fillvalue="")
    return [unwrapped(Line(0, part) for part in column if part) for column in by_column]


def _with_stops(row: list[Line]) -> Iterator[Line]:
    """Put a stop after a row's title, and after a sentence that ends with its line."""
    for line, below in pairwise(row):
        is_break = _NEW_SENTENCE.search(f"{line.text}\n{below.text}")
        is_heading = line.depth < PLAIN or (line.text.isupper() and not line.text.endswith("DC"))
        ends = is_heading or (is_break and not _opens_with_rules_word(below))
        yield replace(line, text=f"{line.text}.") if ends and line.text[-1].isalnum() else line
    yield row[-1]


def _opens_with_rules_word(line: Line) -> bool:
    """Whether a line's capital may be one that the rules give a word, as they do "Prone"."""
    return line.text.partition(" ")[0].lower() in RULES_WORDS
