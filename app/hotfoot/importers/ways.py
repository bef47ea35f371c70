"""A row that offers several tests, each with its own DC or effects, as ways past the obstacle."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import astuple, replace

from hotfoot import limits
from hotfoot.dnd.abilities import title_of
from hotfoot.importers.consequences import effects_in
from hotfoot.importers.demands import Demand
from hotfoot.importers.found import TableRow, Way
from hotfoot.text.wording import capital, listed

Option = tuple[Demand, TableRow]
"""A test, with the row as it would be if that were its only one."""

OR = re.compile(r"\b(?:or|alternatively,?)(?: (?:you can|make|attempt|try|an?))* $")

# What comes just before another way: "or", a semicolon, a comma, or its name.
_OFFERS = re.compile(
    r"(?:\bor\b|alternatively|instead)[^.;,]{0,40}$|[;,/] ?(?:[^.;,]{1,40}[:(] ?)?$"
)
_NEW_SENTENCE = re.compile(r"[.!] (?:[^.;,]{1,40}[:(] ?)?$")
_COMES_LATER = re.compile(
    r"\b(?:then|also|after|afterwards|followed|and|if|second|fail\w*)\b[^.;]*$"
)
# Spotting a hazard comes before its test, and getting free comes after.
_ANOTHER_STAGE = re.compile(r"[^.;]{0,20}\b(?:escapes?|frees?|ends?|to spot|to notice)\b")
_PURPOSE = re.compile(r"\)?:? (?:to |- |\((?:to )?)([^.,;:()]+?)(?= or |[.,;:)]| \(|$)")
_NAME = re.compile(
    r"(?:[.,;:!)] )(?:or )?(?!overcome|check|skill|test|option|easy|hard|medium)"
    r"([^.,;:()]{1,40}?)(?:: | \()$",
    re.IGNORECASE,
)


def choices_among(
    demands: Sequence[Demand], rows: Sequence[TableRow], words: str
) -> Iterator[list[Option]]:
    """Each run of tests that a runner chooses among, rather than takes one after another."""
    choice: list[Option] = []
    for demand, row in zip(demands, rows, strict=True):
        if choice and not _is_offered(choice[-1][0], demand, words):
            yield choice
            choice = []
        choice.append((demand, row))
    yield choice


def _is_offered(first: Demand, second: Demand, words: str) -> bool:
    """Whether the second test is offered in place of the first, and not after it."""
    between = words[first.end : second.start]
    if not (first.tests and second.tests and first.dcs and second.dcs):
        return False
    if OR.search(between) and not re.search(r"sav", words[first.start : first.end]):
        return True
    if _COMES_LATER.search(between.rpartition(";")[2].rpartition(". ")[2]):
        return False
    is_a_stage = any(_ANOTHER_STAGE.match(words, each.end) for each in (first, second))
    if is_a_stage and effects_in(words):
        return False
    is_named = between.endswith((": ", "("))
    is_next = _NEW_SENTENCE.search(between) and (is_named or not effects_in(between))
    return bool(_OFFERS.search(between) or is_next)


def with_ways(choice: Sequence[Option], text: str) -> TableRow:
    """Make one row of a choice of tests. A way without effects takes those of the last."""
    last = choice[-1][1]
    if len(choice) == 1:
        return last
    ways = [
        Way(
            _words_for(demand, text),
            row.test,
            row.dc or 0,
            row.fail or last.fail,
            row.success or last.success,
        )
        for demand, row in choice
    ]
    merged = _merged(ways)
    # Ways that are alike stay apart only if each has its own words, and there is room.
    has_words = any(way.text for way in ways)
    ways = ways if has_words and 1 < len(merged) <= len(ways) <= limits.WAYS else merged
    by_ease = sorted(ways, key=lambda way: way.dc)
    doubts = [doubt for _, row in choice for doubt in row.doubts]
    if len(ways) > limits.WAYS:
        doubts.append(f"has {len(ways)} ways; the {limits.WAYS} easiest are kept")
    kept = tuple(
        replace(way, text=way.text or listed([*map(title_of, way.test)], "or"))
        for way in ways
        if way in by_ease[: limits.WAYS]
    )
    _, test, dc, fail, success = astuple(by_ease[0])
    turns = next(filter(None, (row.turns for _, row in choice)), None)
    return replace(
        last,
        test=test,
        dc=dc,
        fail=fail,
        success=success,
        turns=turns,
        ways=kept if len(kept) > 1 else (),
        doubts=tuple(dict.fromkeys(doubts)),
    )


def _merged(ways: Sequence[Way]) -> list[Way]:
    """Merge the ways that have the same DC and the same effects."""
    alike: dict[object, list[Way]] = {}
    for way in ways:
        alike.setdefault((way.dc, way.fail, way.success), []).append(way)
    return [
        replace(
            group[0],
            text=group[0].text if len(group) == 1 else "",
            test=tuple(dict.fromkeys(test for way in group for test in way.test)),
        )
        for group in alike.values()
    ]


def _words_for(demand: Demand, text: str) -> str:
    """What the test is for, or else the name before it. Players see it, so it has no figures."""
    said = _PURPOSE.match(text, demand.end) or _NAME.search(text[: demand.start])
    words = said[1].strip() if said else ""
    return "" if re.search(r"\d", words) or effects_in(words.lower()) else capital(words)
