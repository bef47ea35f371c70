"""Shares a text's lines out among its creatures.

A creature has one armour class, one speed and so on. So when such a fact comes again, with a name
between the two, that name begins another creature.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from hotfoot.importers.formats.notes.lines import BOLD, PLAIN, Line
from hotfoot.importers.formats.notes.names import Name, could_name, is_section, name_over
from hotfoot.importers.formats.notes.passages import Passage, passages_in

_VITAL = {"type", "dex", "wis", "ac", "hp", "max_hp", "speed"}


@dataclass
class Block:
    name: Name
    lines: Sequence[Line]

    @cached_property
    def passages(self) -> list[Passage]:
        """All that it says besides its stats."""
        return list(passages_in(ln for ln in self.lines if ln.depth < PLAIN or not ln.is_stat))

    @cached_property
    def features(self) -> list[Passage]:
        """Its traits and actions: the passages that aren't lore under its name or a section's."""
        return [
            each
            for each in self.passages
            if each.section or not (is_section(each.name) or self.name.line in each.lines)
        ]


def blocks_in(lines: Sequence[Line], title: str) -> Iterator[Block]:
    """Front matter is about the note's creature, if it has only one."""
    vitals = {line: vital for line in lines if line.facts and (vital := _vitals_of(line))}
    runs = [
        run
        for run in _runs(lines, vitals)
        if run[1:] or (run and (len(vitals[run[0]]) > 1 or run[0].stated("type")))
    ]
    matter = sum(line.in_front_matter for line in lines)
    ends = [0 if len(runs) == 1 else matter, *(run[-1].index + 1 for run in runs)]
    names = [name_over(run, lines, floor, title) for run, floor in zip(runs, ends, strict=False)]
    tops = [min(name.line.index, run[0].index) for name, run in zip(names, runs, strict=True)]
    for name, top, end, limit in zip(names, tops, ends[1:], [*tops[1:], len(lines)], strict=False):
        bottom = next((at for at in range(end, limit) if _is_past(lines[at], name)), limit)
        yield Block(name, [*lines[: min(top, matter) if len(runs) == 1 else 0], *lines[top:bottom]])


def _vitals_of(line: Line) -> set[str]:
    """A number with a sign is a save or a modifier, and no second score."""
    labels = (fact.label for fact in line.facts if not fact.value.startswith(("+", "-")))
    return _VITAL.intersection(subject if kind == "score" else kind for kind, subject in labels)


def _runs(lines: Sequence[Line], vitals: Mapping[Line, set[str]]) -> list[list[Line]]:
    """The lines with each creature's vital facts. Front matter only repeats what its note says."""
    runs: list[list[Line]] = [[]]
    for line, vital in vitals.items():
        run, has_type = runs[-1], "type" in vital
        earlier = next((each for each in reversed(run) if has_type or vital & vitals[each]), None)
        if earlier and not earlier.in_front_matter:
            between = lines[earlier.index + 1 : line.index]
            stated = [each for each in (line, *reversed(between)) if each.stated("name")]
            for cut in (stated or could_name(between, has_type))[:1]:
                kept = sum(each.index < cut.index for each in run)
                runs[-1:] = run[:kept], run[kept:]
        runs[-1].append(line)
    return runs


def _is_past(line: Line, name: Name) -> bool:
    """What stands under a heading of the creature's own level, or higher, is not its own."""
    is_peer = line.depth < BOLD and line.depth <= name.line.depth and not name.line.in_front_matter
    return is_peer and not is_section(line.text) and name.text not in line.text
