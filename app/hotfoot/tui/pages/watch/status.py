"""Under the players' lane: whose turn it is, and what ails or helps whom."""

from collections.abc import Iterator

from hotfoot.text.wording import roll_call
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.colours import TAG_ROLES, side_roles
from hotfoot.view.runner import RunnerView
from hotfoot.view.snapshot import Snapshot

_MOST_NAMES = 6


def status(snapshot: Snapshot | None, width: int, most: int) -> list[Line]:
    """Say whose turn it is and who has which effects, players first, in `most` lines."""
    if not snapshot:
        return []
    items = [*_turn(snapshot), *_ailments(snapshot)]
    lines = spans.flow(items, width - 2, Span("   "))
    if len(lines) > most:
        lines[most - 1 :] = [spans.spread(lines[most - 1], [Span(" and more", "muted")], width - 2)]
    return [[Span(" "), *line] for line in lines]


def _turn(snapshot: Snapshot) -> Iterator[Line]:
    if snapshot.over or not snapshot.round:
        return
    due = [runner for runner in snapshot.runners if runner.due]
    if waited_for := due or [runner for runner in snapshot.runners if runner.owes]:
        label = Span("▸ To move: " if due else "▸ To roll: ", "accent bold")
        yield [label, _names(snapshot, waited_for)]


def _ailments(snapshot: Snapshot) -> Iterator[Line]:
    """A line for each set of effects, naming those of one side who have it."""
    bearers: dict[tuple[str, tuple[Span, ...]], list[RunnerView]] = {}
    for runner in sorted(snapshot.runners, key=lambda each: not each.pc):
        if not runner.away and (active := _effect_tags(runner)):
            bearers.setdefault((runner.side, active), []).append(runner)
    for (_, active), runners in bearers.items():
        words = spans.joined(([each] for each in active), Span(", ", "muted"))
        yield [_names(snapshot, runners), Span(": ", "muted"), *words]


def _effect_tags(runner: RunnerView) -> tuple[Span, ...]:
    """A runner's tags, without the troubles that are already pinned above the story."""
    tags = (tag for tag in runner.tags if tag.kind != "trouble")
    return tuple(Span(tag.text, TAG_ROLES[tag.kind]) for tag in tags)


def _names(snapshot: Snapshot, runners: list[RunnerView]) -> Span:
    names = roll_call([runner.name for runner in runners], most=_MOST_NAMES)
    return Span(names, f"{side_roles(snapshot)[runners[0].side]} bold")
