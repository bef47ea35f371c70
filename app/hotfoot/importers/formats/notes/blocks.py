"""Shares a text's lines out among its creatures.

A creature has one armour class, one speed and so on. So when such a fact comes again, with a name
between the two, that name begins another creature.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from hotfoot.importers.formats.notes.lines import BOLD, PLAIN, Line
from hotfoot.importers.formats.notes.names import Name, is_section, name_over, possible_names
from hotfoot.importers.formats.notes.passages import Passage, passages_in

_VITAL = {"type", "dex", "wis", "ac", "hp", "max_hp", "speed"}


@dataclass
class Block:
    """The lines that describe one creature, and its name."""

    name: Name
    lines: Sequence[Line]

    @cached_property
    def passages(self) -> list[Passage]:
        """The block's prose: all that it says besides its stats."""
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
    """Split lines into a block for each creature. A lone creature gets the front matter too."""
    vitals = {line: vital for line in lines if line.facts and (vital := _vitals_of(line))}
    runs = [
        run
        for run in _by_creature(lines, vitals)
        if run[1:] or (run and (len(vitals[run[0]]) > 1 or run[0].stated("type")))
    ]
    matter = sum(line.in_front_matter for line in lines)
    ends = [0 if len(runs) == 1 else matter, *(run[-1].index + 1 for run in runs)]
    names = [name_over(run, lines, floor, title) for run, floor in zip(runs, ends, strict=False)]
    tops = [min(name.line.index, run[0].index) for name, run in zip(names, runs, strict=True)]
    for name, top, end, limit in zip(names, tops, ends[1:], [*tops[1:], len(lines)], strict=False):
        bottom = next((at for at in range(end, limit) if _ends_block(lines[at], name)), limit)
        yield Block(name, [*lines[: min(top, matter) if len(runs) == 1 else 0], *lines[top:bottom]])


def _vitals_of(line: Line) -> set[str]:
    """The vital stats that a line gives. A signed number is a save or a modifier, and not one."""
    labels = (fact.label for fact in line.facts if not fact.value.startswith(("+", "-")))
    return _VITAL.intersection(subject if kind == "score" else kind for kind, subject in labels)


def _by_creature(lines: Sequence[Line], vitals: Mapping[Line, set[str]]) -> list[list[Line]]:
    """Group the lines with vital stats by creature. Front matter only repeats its note."""
    runs: list[list[Line]] = [[]]
    for line, vital in vitals.items():
        run, has_type = runs[-1], "type" in vital
        earlier = next((each for each in reversed(run) if has_type or vital & vitals[each]), None)
        if earlier and not earlier.in_front_matter:
            between = lines[earlier.index + 1 : line.index]
            stated = [each for each in (line, *reversed(between)) if each.stated("name")]
            for cut in (stated or possible_names(between, has_type))[:1]:
                kept = sum(each.index < cut.index for each in run)
                runs[-1:] = run[:kept], run[kept:]
        runs[-1].append(line)
    return runs


def _ends_block(line: Line, name: Name) -> bool:
    """Whether a line ends a block, by being a heading at the level of its name or higher."""
    is_peer = line.depth < BOLD and line.depth <= name.line.depth and not name.line.in_front_matter
    return is_peer and not is_section(line.text) and name.text not in line.text
