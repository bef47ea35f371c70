"""What stands above the log: the ending or the hooks, then the incident and complications."""

from collections.abc import Sequence

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Span
from hotfoot.tui.panes.colours import LOG_ROLES
from hotfoot.view.snapshot import EndingView, Snapshot, TroubleView

_TONES = {"good": "good bold", "bad": "bad bold", "mixed": "warning bold"}


def announcement(snapshot: Snapshot, hooks: Sequence[str], width: int) -> list[Line]:
    """The hooks or the ending. The log pane is made tall enough to show all of it."""
    if hooks:
        lines = [[Span("❧ ", "accent"), Span(hook, "italic")] for hook in hooks]
    elif snapshot.over:
        lines = [line for ending in snapshot.endings for line in _ending(ending)]
        if headline := snapshot.headline:
            lines.insert(0, [Span(headline.text, _TONES[headline.tone])])
    else:
        lines = []
    return spans.wrap_each(lines, width, indent=2)


def _ending(ending: EndingView) -> list[Line]:
    heading = [[Span(ending.heading, LOG_ROLES["round"])]] if ending.heading else []
    return heading + [[Span(fate, LOG_ROLES["fate"])] for fate in ending.fates]


def troubles(snapshot: Snapshot, first: int | None, width: int, room: int) -> list[Line]:
    """The troubles in play. If room is short, all but runner `first`'s get one line."""
    if snapshot.over or not snapshot.troubles or room < 1:
        return []
    lead, *rest = map(_trouble, sorted(snapshot.troubles, key=lambda each: each.bearer != first))
    lines = spans.wrap_within(lead, width, room)
    wrapped = spans.wrap_each(rest[:room], width, indent=2)
    if len(lines) + len(wrapped) <= room:
        return lines + wrapped
    shown = rest[: room - len(lines)]
    lines += shown
    if left := len(rest) - len(shown):
        lines[-1] = spans.spread(lines[-1], [Span(f" +{left} more", "warning bold")], width)
    return lines


def _trouble(trouble: TroubleView) -> Line:
    click = Click("runner", trouble.bearer) if trouble.bearer else Click("incident", 0)
    asked = trouble.terms or trouble.tests  # The players have only the skills.
    if trouble.ways:  # They are long, and mean nothing until the obstacle has been read.
        lead = f"! {trouble.names}: {trouble.text} "
        return [Span(lead, "warning bold", click), Span(asked, "warning", click)]
    terms = f"{asked}. " if asked else ""
    return [
        Span(f"! {trouble.names}: {terms}", "warning bold", click),
        Span(trouble.text, "warning", click),
    ]
