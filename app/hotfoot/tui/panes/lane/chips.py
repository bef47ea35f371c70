"""Each runner's name as the lane shows it: a chip in its side's colour."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Span
from hotfoot.tui.panes.colours import side_roles
from hotfoot.view.snapshot import Snapshot

_FATES = {"escaped": "»", "caught": "×", "out": "-"}
_SHORT_NAME, _LONGEST_PLAIN_NAME, _LONGEST_NAME = 4, 9, 14


class Naming(IntEnum):
    """How much of a name a token shows, from the longest to the shortest."""

    PADDED = auto()
    WHOLE = auto()
    PLAYERS_WHOLE = auto()
    SHORT = auto()
    INITIAL = auto()


@lru_cache(maxsize=len(Naming))
def chips(snapshot: Snapshot, naming: Naming) -> dict[int, Span]:
    if naming is Naming.PLAYERS_WHOLE:
        whole, short = chips(snapshot, Naming.WHOLE), chips(snapshot, Naming.SHORT)
        return {key: (whole if snapshot.by_id[key].pc else short)[key] for key in whole}
    runners, roles = snapshot.rows, side_roles(snapshot)
    names = [runner.name for runner in runners]
    if naming is Naming.WHOLE:  # Only players' characters: a Giant Eagle is no Giant.
        names = [_first_name(each.name, names) if each.pc else each.name for each in runners]
    labels = _labels(tuple(names), naming)
    made = {}
    for runner, label in zip(runners, labels, strict=True):
        fate = "" if runner.running else _FATES.get(runner.status, "")
        label = f"({label})" if runner.hidden else label
        text = f" {fate}{label} " if naming is Naming.PADDED else fate + label
        role = roles[runner.side] if runner.status != "running" else f"{roles[runner.side]} chip"
        made[runner.id] = Span(text, role, Click("runner", runner.id))
    return made


@lru_cache(maxsize=len(Naming))
def _labels(names: tuple[str, ...], naming: Naming) -> list[str]:
    """Names shortened as `naming` asks, but never so far that two runners share one."""
    if naming <= Naming.WHOLE:
        return _numbered_if_alike([spans.clip_name(name, _LONGEST_NAME) for name in names])
    spare = 0 if naming is Naming.INITIAL else _SHORT_NAME - 1
    for letters in (1, 2, 3):
        labels = [_shortened(name, letters, spare) for name in names]
        if len(set(labels)) == len(labels):
            break
    return _numbered_if_alike(labels)


def _first_name(name: str, names: Sequence[str]) -> str:
    """A long name's first word, if nobody shares it."""
    first = name.split()[0].rstrip(",")
    is_long = len(name) > _LONGEST_PLAIN_NAME and len(first) > 3
    others = (each for each in names if each != name)
    return first if is_long and not any(each.startswith(first) for each in others) else name


def _shortened(name: str, letters: int, spare: int) -> str:
    """Abbreviate a name: Guard 12 to G12, and Ysolde Vane to Y and any `spare` letters."""
    *words, last = name.split()
    if words and last[0].isdecimal():
        return "".join(word[:letters] for word in words[:2]) + last[-7:]
    return name[: letters + spare].rstrip(" ,")


def _numbered_if_alike(labels: list[str]) -> list[str]:
    counts, seen = Counter(labels), Counter[str]()
    told = []
    for label in labels:
        seen[label] += 1
        told.append(f"{label}·{seen[label]}" if counts[label] > 1 else label)
    return told
