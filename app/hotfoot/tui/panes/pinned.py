"""What stands above the log: the ending or the hooks, then the incident and complications."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Span
from hotfoot.tui.panes.colours import LOG_ROLES
from hotfoot.view.lane import WayView
from hotfoot.view.snapshot import EndingView, Snapshot, TroubleView

_TONES = {"good": "good bold", "bad": "bad bold", "mixed": "warning bold"}
_AFTER_THE_DC = re.compile(r"(DC \d+).+")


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
    lead, *rest = sorted(snapshot.troubles, key=lambda each: each.bearer != first)
    if len(lines := _in_full(lead, width)) > room:
        lines = spans.cut_short(in_brief(lead, width), width, room)
    in_full = [line for each in rest[:room] for line in _in_full(each, width)]
    if len(lines) + len(in_full) <= room and len(rest) <= room:
        return lines + in_full
    shown = rest[: room - len(lines)]
    lines += map(_trouble, shown)
    if left := len(rest) - len(shown):
        lines[-1] = spans.spread(lines[-1], [Span(f" +{left} more", "warning bold")], width)
    return lines


def _in_full(trouble: TroubleView, width: int) -> list[Line]:
    return spans.wrap(_trouble(trouble), width, indent=2) + ways(trouble.ways, width)


def in_brief(trouble: TroubleView, width: int) -> list[Line]:
    """Draw all that is to be read out. A way that is too long for a line stops at its DC."""
    lines = spans.wrap(_trouble(trouble), width, indent=2)
    for way in trouble.ways:
        if ways([way], width)[1:]:
            way = replace(way, terms=_AFTER_THE_DC.sub(r"\1 …", way.terms))
        lines += ways([way], width)
    return lines


def ways(offered: Sequence[WayView], width: int) -> list[Line]:
    """List the ways past an obstacle, each on a line of its own."""
    words = (f"  {way.text}: {way.terms}" if way.terms else f"  {way}" for way in offered)
    return spans.wrap_each(([Span(each, "warning")] for each in words), width, indent=4)


def _trouble(trouble: TroubleView) -> Line:
    click = Click("runner", trouble.bearer) if trouble.bearer else Click("incident", 0)
    asked = trouble.terms or trouble.tests  # The players have only the skills.
    terms = f"{asked}. " if asked and not trouble.ways else ""
    return [
        Span(f"! {trouble.names}: {terms}", "warning bold", click),
        Span(trouble.text, "warning", click),
    ]
