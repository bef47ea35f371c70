"""Accounts for what nothing was read from, but looks like a stat, a test or a table."""

import re
from bisect import bisect_right
from collections.abc import Sequence, Set
from itertools import groupby

from msgspec.structs import replace

from hotfoot.importers.demands import asks_for_dc
from hotfoot.importers.findings import Finding
from hotfoot.importers.formats.notes.facts import STATS
from hotfoot.importers.formats.notes.lines import Line
from hotfoot.importers.formats.notes.listings import Listing
from hotfoot.importers.formats.notes.pairs import cut_at_labels
from hotfoot.importers.found import Failure
from hotfoot.importers.unreadable import why_incomplete
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed, quoted

A_STAT = "a stat"
# What follows a label in prose, where it is a stat and not just a word.
_IN_PROSE = {"ac": r"(?: of| is)? \d", "speed": r" is \d", "skill": r"\W{1,3}(?:\+\d|\d+$)| \|"}
_MOST_QUOTED = 5

Leftovers = dict[Line, str]
"""Each line with what it looks like."""


def leftovers_in(
    unread: Sequence[Line],
    listings: Sequence[Listing],
    on_creatures: Set[Line],
    in_features: Set[Line],
) -> Leftovers:
    """Find the unread lines worth a doubt. A creature's gear and actions are not."""
    free = set(unread)
    lists = [each for each in listings if each.lines[0] not in on_creatures or each.is_rolled(True)]
    in_lists = {line: each for each in lists if free.issuperset(each.lines) for line in each.lines}
    left = {}
    for line in unread:
        if listing := in_lists.get(line):
            if line is listing.lines[0]:
                left[line] = f"a table or list under {quoted(listing.title)}"
        elif line not in on_creatures and (
            re.search(r"\bDC ?\d", line.text) or asks_for_dc(line.text)
        ):
            left[line] = "a test"
        elif any(fact.label.kind in STATS for fact in line.facts) or (
            line not in in_features and _mentions_a_stat(line.text)
        ):
            left[line] = A_STAT
    return left


def _mentions_a_stat(text: str) -> bool:
    pairs = ((_IN_PROSE.get(label.kind), words) for label, words in cut_at_labels(text))
    return any(pattern and re.match(pattern, words) for pattern, words in pairs)


def with_doubts(found: list[Finding], left: Leftovers) -> list[Finding]:
    """Add each leftover to the doubts of the creature or table above it, or else the first."""
    kept = {at: each for at, each in enumerate(found) if not isinstance(each, Failure)}
    tops = sorted((min(each.place.read, default=0), at) for at, each in kept.items())

    def owner(line: Line) -> int:
        return tops[max(1, bisect_right(tops, (line.number, len(found)))) - 1][1]

    for at, (*own,) in groupby(left if kept else (), owner):
        doubts = [
            f"Line {line.number}, {quoted(line.text, 60)}, looks like {left[line]}, but isn't used."
            for line in own[:_MOST_QUOTED]
        ]
        if others := [str(line.number) for line in own[_MOST_QUOTED:]]:
            doubts.append(f"Nor is what stands on line {listed(others, most=10)}.")
        place = replace(kept[at].place, unused=tuple(line.number for line in own))
        found[at] = replace(kept[at], doubts=(*kept[at].doubts, *doubts), place=place)
    return found


def refusal_for(left: Leftovers, text: str) -> Refusal:
    """Refuse a text, saying what was found in it and what it lacks."""
    seen = listed([f"{what} on line {line.number}" for line, what in left.items()], most=4)
    if set(left.values()) == {A_STAT}:
        lacking = f"It has {seen}, but no name with a speed and ability scores under it."
    else:
        lacking = f"It has {seen}, but no dice, rolls or list of tests. " if left else ""
        lacking += "If it is a table, number its rows, and name its die."
    return Refusal(
        why_incomplete(text) or f"This is no stat block, party sheet or roll table. {lacking}"
    )
