"""Shares a text's facts out among its creatures, and finds where each begins and ends.

A creature has one armour class, one speed and so on. So when such a fact comes again, with a name
between the two, that name begins another creature.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from hotfoot.importers.formats.notes.facts import Fact
from hotfoot.importers.formats.notes.labels import Label
from hotfoot.importers.formats.notes.lines import BOLD, PLAIN, Line
from hotfoot.importers.formats.notes.names import Name, could_name, is_section, likeliest
from hotfoot.importers.formats.notes.passages import Passage, passages_in

_TYPE, _NAME = Label("type"), Label("name")
_VITAL = {
    _TYPE,
    Label("score", "dex"),
    Label("score", "wis"),
    *map(Label, ("ac", "hp", "max_hp", "speed")),
}
_START = attrgetter("start")


@dataclass
class Block:
    name: Name
    lines: Sequence[Line]
    facts: Sequence[Fact]

    @cached_property
    def passages(self) -> list[Passage]:
        """All that it says besides its stats."""
        stats = {line for fact in self.facts for line in fact.lines if line.depth == PLAIN}
        return list(passages_in(line for line in self.lines if line not in stats))

    @property
    def features(self) -> list[Passage]:
        """Its traits and actions: the passages that aren't lore under its name or a section's."""
        return [
            each
            for each in self.passages
            if each.section or not (is_section(each.name) or self.name.line in each.lines)
        ]


def blocks_in(lines: Sequence[Line], facts: Sequence[Fact], title: str) -> Iterator[Block]:
    """Front matter is about the note's creature, if it has only one."""
    runs = [run for run in _runs(lines, facts) if len(run) > 1 or run[0].label == _TYPE]
    matter = sum(line.in_front_matter for line in lines)
    ends = [0 if len(runs) == 1 else matter, *(run[-1].end for run in runs)]
    names = [_name(lines, facts, *each, title) for each in zip(runs, ends, strict=False)]
    tops = [min(name.line.index, run[0].start) for name, run in zip(names, runs, strict=True)]
    for name, top, end, limit in zip(names, tops, ends[1:], [*tops[1:], len(lines)], strict=False):
        bottom = next((at for at in range(end, limit) if _is_past(lines[at], name)), limit)
        above = min(top, matter) if len(runs) == 1 else 0
        own = [*_between(facts, 0, above), *_between(facts, top, bottom)]
        yield Block(name, [*lines[:above], *lines[top:bottom]], own)


def _between(facts: Sequence[Fact], start: int, end: int) -> Sequence[Fact]:
    return facts[bisect_left(facts, start, key=_START) : bisect_left(facts, end, key=_START)]


def _is_past(line: Line, name: Name) -> bool:
    """What stands under a heading of the creature's own level, or higher, is not its own."""
    is_peer = line.depth <= min(name.line.depth, BOLD - 1) and not name.line.in_front_matter
    return is_peer and not is_section(line.text) and name.text not in line.text


def _runs(lines: Sequence[Line], facts: Sequence[Fact]) -> list[list[Fact]]:
    """The vital facts of each creature."""
    runs: list[list[Fact]] = [[]]
    latest: dict[Label, Fact] = {}
    for fact in (each for each in facts if each.label in _VITAL):
        earlier = runs[-1][-1] if runs[-1] and fact.label == _TYPE else latest.get(fact.label)
        if earlier and (cut := _name_between(lines, facts, earlier, fact)):
            kept = bisect_left(runs[-1], cut.index, key=_START)
            runs[-1:] = runs[-1][:kept], runs[-1][kept:]
            latest = {each.label: each for each in runs[-1]}
        runs[-1].append(fact)
        latest[fact.label] = fact
    return list(filter(None, runs))


def _name_between(
    lines: Sequence[Line], facts: Sequence[Fact], earlier: Fact, later: Fact
) -> Line | None:
    """Front matter only repeats what its note says, and a save is no second score."""
    if earlier.lines[0].in_front_matter or later.value.startswith(("+", "-")):
        return None
    stated = [f.lines[0] for f in _between(facts, earlier.end, later.end) if f.label == _NAME]
    return next(
        iter(stated[-1:] or could_name(lines[earlier.end : later.start], later.label == _TYPE)),
        None,
    )


def _name(
    lines: Sequence[Line], facts: Sequence[Fact], run: list[Fact], floor: int, title: str
) -> Name:
    """A name that is stated comes first, then a line above, then the title of the note."""
    first, last, top = run[0], run[-1], lines[0]
    floor = 0 if first.lines[0].in_front_matter else floor
    in_body = [fact.start for fact in run if not fact.lines[0].in_front_matter]
    start = in_body[0] if in_body else 1 + sum(line.in_front_matter for line in lines)
    ceiling = min((ln.depth for ln in lines[start : last.start] if ln.depth < BOLD), default=PLAIN)
    rivals = could_name(lines[floor:start], first.label == _TYPE, ceiling)
    if stated := [f for f in _between(facts, floor, max(start, last.end)) if f.label == _NAME]:
        nearest = min(stated, key=lambda fact: abs(fact.start - first.start))
        headings = (line for line in rivals if nearest.value in line.text)
        return Name(nearest.value, next(headings, nearest.lines[0]))
    if rivals:
        return likeliest(rivals, lines, start, title)
    if top.in_front_matter and not floor:
        return Name(title, top)
    is_marked = top.depth < PLAIN or top.lead or top.is_italic or top.cells or ":" in top.text
    if floor or (first.start < 2 and not is_marked):
        return Name("", first.lines[0])
    return Name(title, top, ("It has no name above it; the title of the file stands in.",))
