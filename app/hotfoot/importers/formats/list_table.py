"""A roll table with one entry a line: numbered, bulleted or bare."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hotfoot import limits
from hotfoot.importers import columns, rolls
from hotfoot.importers.findings import Finding, attempt
from hotfoot.importers.found import RollTable
from hotfoot.importers.markup import heading_in, is_title, plain, split_front_matter
from hotfoot.importers.unreadable import fragment_in

_BULLET = r"[-*+•◦–]\s+"
_ITEM = re.compile(
    rf"(?:{_BULLET})?[*(\[]{{0,2}}(?P<roll>{rolls.ROLLS})[.):\]*]{{0,4}}(?:\s+[-–—:])?"
    rf"(?:\s+|(?<=[.):])(?=[^\W\d]))(?P<text>\S.*)|{_BULLET}(?P<bulleted>\S.*)"
)
_HEADER = re.compile(r"(?:(?:roll )?\(?\d?d(?:\d+|%)\)?|roll)(?:\s+[^\s.]+){0,3}", re.IGNORECASE)
_NOT_AN_ENTRY = re.compile(r"[,;:]$|[{}=]|^<|^[\w-]+:(?: \S+)?$|^[\W\d]+$|\S[,;\t]\S+[,;\t]\S")
# An entry stands alone. These lean on the sentence before, or on whoever is writing.
_NARRATION = re.compile(r"^(?:I|We|My|Our|He|She|They|It|This|These|That|And|But|So|Then)\b")
_SENTENCE_ENDS = tuple(".!?)")
_LONGEST_BARE_ENTRY = 240
_FEWEST_BARE_ENTRIES = 3


@dataclass(slots=True)
class Item:
    roll: str | None
    lines: list[str]


@dataclass(slots=True)
class Section:
    title: str
    has_heading: bool = False
    prose: list[str] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    below: list[str] = field(default_factory=list)
    """The lines since the last item, which may head the next table."""

    def add(self, item: Item) -> None:
        """Sentences between two items are a further paragraph of the first."""
        if self.below and self.below[-1].endswith(_SENTENCE_ENDS):
            self.items[-1].lines += self.below
        self.items.append(item)
        self.below = []

    @property
    def dice(self) -> rolls.TableDice | None:
        headers = filter(_HEADER.fullmatch, self.prose)
        return rolls.dice_in(*headers, *self.prose[:1], self.title)

    @property
    def caption(self) -> str:
        """The heading, or else the line of plain text that stands over the table."""
        nearest_first = reversed(self.prose[-3:])
        lines = (plain(line[: limits.TEXT_LENGTH]).strip(": ") for line in nearest_first)
        titles = (line for line in lines if is_title(line) and not _is_header(line))
        return self.title if self.has_heading else next(titles, self.title)


def read(text: str, title: str) -> Iterator[Finding]:
    body = split_front_matter(text)[1].strip()
    if fragment_in(body):
        return
    if lists := _lists(list(_sections(body, title))):
        yield from (attempt(section.caption, _marked_table, section) for section in lists)
    else:
        yield from _bare_table(body, title)


def lists_under_dice(text: str) -> Iterator[Finding]:
    """Beside tables in columns, a list counts only if it is numbered, under a die."""
    for section in _sections(split_front_matter(text)[1], ""):
        is_numbered = len(section.items) > 1 and all(item.roll for item in section.items)
        if is_numbered and rolls.dice_in(section.title) and "|" not in "".join(section.prose):
            yield attempt(section.title, _marked_table, section)


def _is_header(line: str) -> bool:
    return bool(_HEADER.fullmatch(line)) or columns.names_text(line)


def _sections(text: str, title: str) -> Iterator[Section]:
    section, open_item = Section(title), None
    for line in _rolls_joined(text.split("\n")):
        if heading := heading_in(line[: limits.TEXT_LENGTH]):
            yield section
            section, open_item = Section(heading, has_heading=True), None
        elif not (words := line.strip()):
            open_item = None
        elif item := _item(line, open_item):
            if _restarts(item, section):
                finished, section = section, Section(section.caption, prose=_head_of_next(section))
                yield finished
            section.add(open_item := item)
        elif open_item:
            open_item.lines.append(words)
        else:
            (section.below if section.items else section.prose).append(words)
    yield section


def _rolls_joined(lines: list[str]) -> list[str]:
    """Web pages are copied with a roll on one line and its text on the next."""
    joined: list[str] = []
    waits = False
    for line in lines:
        is_roll = rolls.is_roll(line.strip())
        if waits and not is_roll:
            joined[-1] = f"{joined[-1]} {line}".strip()
        else:
            joined.append(line)
        waits = is_roll or (waits and not line.strip())
    return joined


def _item(line: str, open_item: Item | None) -> Item | None:
    """The item that a line begins, unless it only continues the one above."""
    if not (marked := _ITEM.fullmatch(line.strip())):
        return None
    item = Item(marked["roll"], [marked["text"] or marked["bulleted"]])
    if not open_item:
        return item
    if marked["bulleted"]:
        return None if line[0].isspace() else item
    # A wrapped line such as "10 feet of mud" is out of step, or comes in mid-sentence.
    above = open_item.lines[-1]
    is_unmarked = open_item.lines[0][0].isupper() and re.match(r"\s*\d+ +[a-z×]", line)
    is_next = rolls.follows(marked["roll"], open_item.roll or "0")
    wraps = is_unmarked and not (is_next and above.endswith(_SENTENCE_ENDS))
    return None if wraps or above.endswith(" DC") else item


def _restarts(item: Item, section: Section) -> bool:
    """Numbering that goes back to where it began starts another table."""
    numbers = [each.roll for each in (*section.items[:1], *section.items[-1:], item)]
    if not section.items or not all(numbers):
        return False
    first, last, new = (rolls.first_roll(number or "") for number in numbers)
    return new <= min(first, 2) and new < last


def _head_of_next(section: Section) -> list[str]:
    """With no blank line between two tables, the second's title ran on from the first's end."""
    if section.below:
        return section.below
    lines, head = section.items[-1].lines, list[str]()
    while len(lines) > 1 and _is_header(lines[-1]):
        head.insert(0, lines.pop())
    if len(lines) > 1 and is_title(lines[-1]):
        stands_apart = lines[-2].endswith(_SENTENCE_ENDS) or rolls.dice_in(lines[-1])
        if head or stands_apart:
            head.insert(0, lines.pop())
    return head


def _lists(sections: list[Section]) -> list[Section]:
    """A list amid prose is a table only if it names its die."""
    items = sum(len(section.items) for section in sections)
    prose = sum(len(section.prose) + len(section.below) for section in sections)
    run_on = sum(len(item.lines) - 1 for section in sections for item in section.items)
    mostly_list = items > prose and items * 5 > run_on
    return [each for each in sections if len(each.items) > 1 and (mostly_list or each.dice)]


def _marked_table(section: Section) -> RollTable:
    items = section.items[: limits.TABLE_ROWS + 1]
    texts = columns.plain_cells([" ".join(item.lines) for item in items])
    numbers = [item.roll for item in items if item.roll]
    if len(numbers) == len(texts) and len(set(numbers)) > 1:  # Markdown may number all rows 1.
        dice = section.dice
        results = (rolls.rolled_row(*row, dice) for row in zip(numbers, texts, strict=True))
        return rolls.rolled_table(section.caption, results, dice)
    if len(numbers) < len(texts):  # Among bullets, a number is part of the entry: "- 3 sailors".
        texts = [f"{item.roll or ''} {text}" for item, text in zip(items, texts, strict=True)]
    return rolls.weighted_table(section.caption, [(text, 1) for text in texts])


def _bare_table(text: str, title: str) -> Iterator[Finding]:
    first, _, rest = text.partition("\n")
    if heading := heading_in(first):
        title, text = heading, rest.strip()
    elif columns.names_text(first) or columns.is_header(first.split()[:1]):
        text = rest.strip()
    lines = [_as_typed(line.strip()) for line in text.split("\n") if line.strip()]
    if len(lines) >= _FEWEST_BARE_ENTRIES and not _is_prose(lines, "\n\n" in text):
        doubt = f"The lines have no numbers; each of the {len(lines):,} stands in as one row."
        rows = [(line, 1) for line in columns.plain_cells(lines[: limits.TABLE_ROWS + 1])]
        yield attempt(title, rolls.weighted_table, title, rows, [doubt])


def _as_typed(line: str) -> str:
    """A spreadsheet of one column puts quotation marks around each line that has a comma."""
    is_quoted = line.startswith('"') and line.endswith('"') and re.search('[,"]', line[1:-1])
    return line[1:-1].replace('""', '"') if is_quoted else line


def _is_prose(lines: list[str], in_paragraphs: bool) -> bool:
    if max(map(len, lines)) > _LONGEST_BARE_ENTRY:
        return True
    sample = lines[: limits.TABLE_ROWS]
    if any(heading_in(line) or _NOT_AN_ENTRY.search(plain(line)) for line in sample):
        return True
    if 3 * sum(bool(_NARRATION.search(line)) for line in sample) >= len(sample):
        return True
    is_wrapped = any(line[0].islower() for line in sample)
    return (is_wrapped or in_paragraphs) and any("." in line for line in sample)
