"""Text that people write: stat blocks, notes, party sheets and tables, plain or in Markdown.

The text becomes lines of plain words. Party sheets take theirs first. The facts in the rest are
made into creatures, and its lists into roll tables. Whatever is then left, and looks like a stat,
a test or a table, becomes a doubt that quotes its line.
"""

from collections.abc import Sequence

from hotfoot.importers.findings import Finding, name_of
from hotfoot.importers.formats.notes import spreadsheet
from hotfoot.importers.formats.notes.blocks import blocks_in
from hotfoot.importers.formats.notes.facts import mark_facts
from hotfoot.importers.formats.notes.leftovers import A_STAT, leftovers_in, refusal_for, with_doubts
from hotfoot.importers.formats.notes.lines import Line, lines_of
from hotfoot.importers.formats.notes.listings import listings_in
from hotfoot.importers.formats.notes.party_sheet import characters_in
from hotfoot.importers.formats.notes.stat_block import creature_of
from hotfoot.importers.formats.notes.tables import bare_table, tables_in
from hotfoot.importers.found import Failure
from hotfoot.importers.markup import with_words_whole
from hotfoot.importers.unreadable import why_incomplete


def read(text: str, title: str, earlier: Sequence[Finding] = ()) -> list[Finding]:
    """Read the creatures and tables in a text, besides those that `earlier` formats found in it."""
    text = with_words_whole(text)
    lines = _unread(spreadsheet.lines_of(text) or lines_of(text), earlier)
    mark_facts(lines)
    found = [*earlier, *characters_in(lines)]

    blocks = list(blocks_in(_unread(lines, found), title))
    names = set(map(name_of, earlier))
    for each in map(creature_of, blocks):
        if not earlier or not (isinstance(each, Failure) or name_of(each) in names):
            found.append(each)
    on_creatures = set(lines) if earlier else {line for block in blocks for line in block.lines}

    lines = _unread(lines, found)
    listings = list(listings_in(lines, title))
    found += tables_in(listings, lines, on_creatures, title)
    if not found and not why_incomplete(text) and (table := bare_table(lines, title)):
        return [table]

    features = {line for block in blocks for each in block.features for line in each.lines}
    left = leftovers_in(_unread(lines, found), listings, on_creatures, features)
    if not found:
        raise refusal_for(left, text)
    left = {line: what for line, what in left.items() if not earlier or what != A_STAT}
    return with_doubts(found, left)


def _unread(lines: Sequence[Line], found: Sequence[Finding]) -> list[Line]:
    # The entries of one piece of YAML share a place, which is gone through only once.
    """The lines that nothing has been read from, indexed afresh."""
    places = {id(each.place): each.place for each in found}.values()
    taken = {number for place in places for number in place.read}
    rest = [line for line in lines if line.number not in taken]
    for index, line in enumerate(rest):
        line.index = index
    return rest
