"""The card for the fight that follows a chase, which takes the roster's place."""

from functools import lru_cache

from hotfoot.text.width import cells
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.view.runner import RunnerView
from hotfoot.view.snapshot import Snapshot

_FATE_ROLES = {"caught": "bad", "engaged": "warning", "escaped": "good"}


def title(snapshot: Snapshot) -> str:
    is_a_fight = any(runner.status in ("caught", "engaged") for runner in snapshot.runners)
    return "The fight" if is_a_fight else "After the chase"


def facts(snapshot: Snapshot, runner: RunnerView, width: int) -> Line:
    """Where a runner ended and its hit points, in columns that only a long place overruns."""
    places, health = _widths(snapshot)
    whereabouts = spans.pad(
        runner.whereabouts, max(cells(runner.whereabouts), min(width // 2, places))
    )
    return [
        Span(f"{whereabouts}  ", _FATE_ROLES.get(runner.status, "")),
        Span(f"{spans.pad(_health(runner), health)}  " if health else "", "muted"),
    ]


@lru_cache(maxsize=1)
def _widths(snapshot: Snapshot) -> tuple[int, int]:
    places = max(cells(each.whereabouts) for each in snapshot.runners)
    return places, max(cells(_health(each)) for each in snapshot.runners)


def _health(runner: RunnerView) -> str:
    if runner.hp is not None:
        return f"{runner.hp}/{runner.most_hp} hp"
    return next((tag.text for tag in runner.tags if tag.kind == "wound"), "")
