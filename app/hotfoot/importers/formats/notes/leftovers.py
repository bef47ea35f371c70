"""Accounts for what nothing was read from, but looks like a stat, a test or a table."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

from msgspec.structs import replace

from hotfoot.importers.demands import asks_for_dc
from hotfoot.importers.findings import Finding
from hotfoot.importers.formats.notes.facts import Fact
from hotfoot.importers.formats.notes.labels import SKILL
from hotfoot.importers.formats.notes.lines import Line
from hotfoot.importers.formats.notes.listings import Listing
from hotfoot.importers.found import Failure
from hotfoot.importers.unreadable import fragment_in
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed, quoted

_LIKE_A_STAT = re.compile(
    r"\b(?:AC|HP|armou?r class|speed is)(?: of| is)? \d"
    r"|^(?:AC|HP|armou?r class|hit points|speed)\b.{0,30}\d"
    rf"|\b(?:{SKILL})(?:\W{{1,3}}(?:\+\d|\d+$)| \||, (?:{SKILL})\b)",
    re.IGNORECASE,
)
_STATS = ("score", "modifier", "save", "skill", "ac", "hp", "max_hp", "speed", "mode")
_STAT = "a stat"
_MOST_QUOTED = 5


class Leftover(NamedTuple):
    line: Line
    what: str

    @property
    def is_stat(self) -> bool:
        return self.what == _STAT


def leftovers_in(
    unread: Sequence[Line],
    facts: Sequence[Fact],
    listings: Sequence[Listing],
    on_creatures: Set[Line],
    features: Set[Line],
) -> list[Leftover]:
    """A creature's lists and tests are its gear and its actions, unless they have dice."""
    stats = {fact.lines[0] for fact in facts if fact.label.kind in _STATS}
    free = set(unread)
    lists = [each for each in listings if each.lines[0] not in on_creatures or each.is_rolled(True)]
    lists = [each for each in lists if free.issuperset(each.lines)]
    firsts = {each.lines[0]: f"a table or list under {quoted(each.title)}" for each in lists}
    in_lists = {line for each in lists for line in each.lines[1:]}
    left = []
    for line in (line for line in unread if line not in in_lists):
        if line in firsts:
            left.append(Leftover(line, firsts[line]))
        elif line not in on_creatures and (
            re.search(r"\bDC ?\d", line.text) or asks_for_dc(line.text)
        ):
            left.append(Leftover(line, "a test"))
        elif line in stats or (line not in features and _LIKE_A_STAT.search(line.text)):
            left.append(Leftover(line, _STAT))
    return left


def with_doubts(found: list[Finding], left: Sequence[Leftover]) -> list[Finding]:
    """Each leftover is a doubt of the creature or table above it, or else of the first."""
    kept = {at: each for at, each in enumerate(found) if not isinstance(each, Failure)}
    tops = sorted((min(each.place.read, default=0), at) for at, each in kept.items())
    shares: defaultdict[int, list[Leftover]] = defaultdict(list)
    for leftover in left if kept else ():
        _, owner = tops[max(1, bisect_right(tops, (leftover.line.number, len(found)))) - 1]
        shares[owner].append(leftover)
    for at, own in shares.items():
        doubts = [
            f"Line {line.number}, {quoted(line.text, 60)}, looks like {what}, but isn't used."
            for line, what in own[:_MOST_QUOTED]
        ]
        if others := [str(line.number) for line, _ in own[_MOST_QUOTED:]]:
            doubts.append(f"Nor is what stands on line {listed(others, most=10)}.")
        place = replace(kept[at].place, unused=tuple(line.number for line, _ in own))
        found[at] = replace(kept[at], doubts=(*kept[at].doubts, *doubts), place=place)
    return found


def refusal_for(left: Sequence[Leftover], text: str) -> Refusal:
    """Says what was found, and what it lacks."""
    seen = listed([f"{what} on line {line.number}" for line, what in left], most=4)
    if left and all(each.is_stat for each in left):
        lacking = f"It has {seen}, but no name with a speed and ability scores under it."
    else:
        lacking = f"It has {seen}, but no dice, rolls or list of tests. " if left else ""
        lacking += "If it is a table, number its rows, and name its die."
    return Refusal(
        fragment_in(text) or f"This is no stat block, party sheet or roll table. {lacking}"
    )
