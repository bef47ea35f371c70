"""A roll table with one entry a line: numbered, bulleted or bare."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hotfoot import limits
from hotfoot.library.importers import columns, rolls
from hotfoot.library.importers.findings import Finding, attempt
from hotfoot.library.importers.found import RollTable
from hotfoot.library.importers.markup import heading_in, plain, split_front_matter
from hotfoot.library.importers.unreadable import fragment_in

_BULLET = r"[-*+•◦–]\s+"
_ITEM = re.compile(
    rf"(?:{_BULLET})?[*(\[]{{0,2}}(?P<roll>{rolls.ROLLS})[.):\]*]{{0,4}}(?:\s+[-–—:])?"
    rf"(?:\s+|(?<=[.):])(?=[^\W\d]))(?P<text>\S.*)|{_BULLET}(?P<bulleted>\S.*)"
)
_NOT_AN_ENTRY = re.compile(r"[,;:]$|[{}=]|^<|^[\w-]+:(?: \S+)?$|^[\W\d]+$|\S[,;\t]\S+[,;\t]\S")
# An entry stands alone. These lean on the sentence before, or on whoever is writing.
_NARRATION = re.compile(r"^(?:I|We|My|Our|He|She|They|It|This|These|That|And|But|So|Then)\b")
_LONGEST_BARE_ENTRY = 240
_FEWEST_BARE_ENTRIES = 3


@dataclass(slots=True)
class Item:
    roll: str | None
    lines: list[str]


@dataclass(slots=True)
class Section:
    title: str
    prose: list[str] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)

    @property
    def dice(self) -> rolls.Dice | None:
        return rolls.dice_in(*self.prose[:1], self.title)


def read(text: str, title: str) -> Iterator[Finding]:
    body = split_front_matter(text)[1].strip()
    if fragment_in(body):
        return
    if lists := _lists(list(_sections(body, title))):
        yield from (attempt(section.title, _marked_table, section) for section in lists)
    else:
        yield from _bare_table(body, title)


def _sections(text: str, title: str) -> Iterator[Section]:
    section, open_item = Section(title), None
    for line in text.split("\n"):
        if heading := heading_in(line):
            yield section
            section, open_item = Section(heading), None
            continue
        if _restarts(line, section):
            yield section
            section = Section(section.title)
        open_item = _take(line, section, open_item)
    yield section


def _restarts(line: str, section: Section) -> bool:
    """Numbering that goes back to 1 begins another table."""
    last = section.items[-1].roll if section.items else None
    return last not in (None, "1") and line.startswith(("1.", "1)"))


def _take(line: str, section: Section, open_item: Item | None) -> Item | None:
    """File one line, and return the item that the next line may continue."""
    if not (words := line.strip()):
        return None
    marked = _ITEM.fullmatch(words)
    is_detail = open_item and line[0].isspace() and marked and marked["bulleted"]
    if marked and not is_detail:
        section.items.append(Item(marked["roll"], [marked["text"] or marked["bulleted"]]))
        return section.items[-1]
    (open_item.lines if open_item else section.prose).append(words)
    return open_item


def _lists(sections: list[Section]) -> list[Section]:
    """A list amid prose is a table only if it names its die."""
    items = sum(len(section.items) for section in sections)
    prose = sum(len(section.prose) for section in sections)
    run_on = sum(len(item.lines) - 1 for section in sections for item in section.items)
    mostly_list = items > prose and items * 3 > run_on
    return [each for each in sections if len(each.items) > 1 and (mostly_list or each.dice)]


def _marked_table(section: Section) -> RollTable:
    texts = [" ".join(item.lines) for item in section.items]
    numbers = [item.roll for item in section.items if item.roll]
    if len(numbers) == len(texts) and len(set(numbers)) > 1:  # Markdown may number all rows 1.
        dice = section.dice
        results = (rolls.result_of(*row, dice) for row in zip(numbers, texts, strict=True))
        return rolls.rolled_table(section.title, results, dice)
    # Among bullets, a number is part of the entry: "- 3 drunk sailors".
    whole_texts = [" ".join([item.roll or "", *item.lines]) for item in section.items]
    rows = texts if len(numbers) == len(texts) else whole_texts
    return rolls.weighted_table(section.title, [(text, 1) for text in rows])


def _bare_table(text: str, title: str) -> Iterator[Finding]:
    first, _, rest = text.partition("\n")
    if heading := heading_in(first):
        title, text = heading, rest.strip()
    elif columns.names_text(first) or columns.is_header(first.split()[:1]):
        text = rest.strip()
    lines = [_as_typed(line.strip()) for line in text.split("\n") if line.strip()]
    if len(lines) >= _FEWEST_BARE_ENTRIES and not _is_prose(lines, "\n\n" in text):
        doubt = f"The lines have no numbers; each of the {len(lines):,} stands in as one row."
        yield attempt(title, rolls.weighted_table, title, [(line, 1) for line in lines], [doubt])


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
