"""Reads a file's entries one by one, so that a bad one costs only itself."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import ParamSpec

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.importers.found import Failure, Found, FoundCreature, Place, RollTable
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import fold

Finding = FoundCreature | RollTable | Failure
P = ParamSpec("P")

MOST_ENTRIES = 20_000
_FAILURES_SHOWN = 3


def attempt(name: str, read: Callable[P, Finding], *args: P.args, **kwargs: P.kwargs) -> Finding:
    """Call `read`, and turn a refusal into a failure of the entry with this name."""
    try:
        return read(*args, **kwargs)
    except Refusal as refusal:
        return Failure(as_title(name), str(refusal))


def placed(finding: Finding, numbers: Iterable[int]) -> Finding:
    """The finding, marked with the numbers of the lines that it was read from."""
    return replace(finding, place=Place(tuple(sorted(set(numbers)))))


def as_title(text: str, room: int = limits.NAME_LENGTH) -> str:
    """A heading or a file's name, cut to fit: its length is no reason to refuse what it names."""
    line = one_line(text[: limits.TEXT_LENGTH])
    return line if len(line) <= room else f"{line[: room - 1].rstrip()}…"


def gather(findings: Iterable[Finding]) -> Found:
    """Sort findings into creatures, tables and failures. Refuse if all of them failed."""
    found = Found()
    seen: Counter[tuple[type, str]] = Counter()
    for count, finding in enumerate(findings, 1):
        if count > MOST_ENTRIES:
            raise Refusal(f"That is over the limit of {MOST_ENTRIES:,} entries. Split the file.")
        key = type(finding), fold(name_of(finding))
        seen[key] += 1
        _add(found, finding, seen[key])
    if not found.creatures and not found.tables:
        raise Refusal(_summary(found.failures))
    return found


def name_of(finding: Finding) -> str:
    if isinstance(finding, FoundCreature):
        return finding.creature.name
    return finding.title if isinstance(finding, RollTable) else finding.name


def _add(found: Found, finding: Finding, nth: int) -> None:
    """Add the `nth` finding of its name. A second table is numbered; a second creature fails."""
    match finding:
        case Failure():
            found.failures.append(finding)
        case RollTable(title=title) if nth > 1:
            stem = as_title(title, limits.NAME_LENGTH - len(f" ({nth})"))
            found.tables.append(replace(finding, title=f"{stem} ({nth})"))
        case RollTable():
            found.tables.append(finding)
        case FoundCreature() if nth > 1:
            reason = "An earlier entry has the same name."
            found.failures.append(Failure(name_of(finding), reason, finding.place))
        case FoundCreature():
            found.creatures.append(finding)


def _summary(failures: list[Failure]) -> str:
    reasons = " ".join(f"{each.name}: {each.reason}" for each in failures[:_FAILURES_SHOWN])
    if len(failures) == 1:
        return reasons
    return f"None of the {len(failures):,} entries can be read. {reasons}"
