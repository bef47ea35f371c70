"""The card for the fight that follows a chase, which takes the roster's place."""

from hotfoot.text.width import cells
from hotfoot.text.wording import numeral
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.colours import TAG_ROLES
from hotfoot.view.snapshot import RunnerView, Snapshot

_FATE_ROLES = {"caught": "bad", "engaged": "warning", "escaped": "good"}


def title(snapshot: Snapshot) -> str:
    is_a_fight = any(runner.status in ("caught", "engaged") for runner in snapshot.runners)
    return "The fight" if is_a_fight else "After the chase"


def facts(snapshot: Snapshot, runner: RunnerView, name: Span, width: int) -> Line:
    """In columns: initiative, name, where it is, hit points, and what ails it."""
    places = min(width // 2, max(cells(each.whereabouts) for each in snapshot.runners))
    health = max(cells(_health(each)) for each in snapshot.runners)
    total = "" if runner.fight_initiative is None else numeral(runner.fight_initiative)
    is_rolled = any(each.fight_initiative is not None for each in snapshot.runners)
    order = f" {total:>2}" if is_rolled else ""
    line = [
        Span(order, "accent bold"),
        name,
        Span(f" {spans.pad(runner.whereabouts, places)}  ", _FATE_ROLES.get(runner.status, "")),
        Span(spans.pad(_health(runner), health), "muted"),
    ]
    for index, tag in enumerate(each for each in runner.tags if each.kind != "wound"):
        line += [Span(", " if index else "  ", "muted"), Span(tag.text, TAG_ROLES[tag.kind])]
    return line


def _health(runner: RunnerView) -> str:
    if runner.hp is not None:
        return f"{runner.hp}/{runner.most_hp} hp"
    return next((tag.text for tag in runner.tags if tag.kind == "wound"), "")
