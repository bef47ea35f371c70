"""Under the header, for the GM: what cues have just done, pinned notes, and what comes next."""

import re

from hotfoot.text.wording import capital
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.view.snapshot import Snapshot

_MOST_ROWS = 4
_A_NOTE = re.compile(r'^note "(.*)"$')


def just_cued(snapshot: Snapshot, width: int) -> list[Line]:
    """Draw the words to read aloud, which a small log would lose among the round's last rolls."""
    if not (news := snapshot.prepared.just_cued):
        return []
    line = [Span(" ❧ ", "accent"), Span("  ".join(news), "bold")]
    return spans.cut_short(spans.wrap(line, width, indent=3), width, _MOST_ROWS)


def notes(snapshot: Snapshot, width: int) -> list[Line]:
    pinned = () if snapshot.over else snapshot.prepared.notes
    items = ([Span(" ✎ ", "accent"), Span(note, "italic")] for note in pinned)
    return spans.cut_short(spans.flow(items, width, Span(" ")), width, _MOST_ROWS)


def coming(snapshot: Snapshot, width: int) -> list[Line]:
    """Draw the route's next obstacle and the next cues, on a line each."""
    route, cues, lines = snapshot.prepared.route, snapshot.prepared.cues, []
    if route and not snapshot.lane.cards:  # Cards show what is ahead already.
        lines.append(_next(route[0].when, route[0].text, route[0].terms, width))
    if cues and not snapshot.over:
        soonest = [_A_NOTE.sub(r"“\1”", each.command) for each in cues if each.when == cues[0].when]
        label = f"{len(soonest)} cues" if len(soonest) > 1 else "cue"
        lines.append(_next(f"{label}, {cues[0].when}", " · ".join(soonest), "", width))
    return lines


def _next(when: str, what: str, terms: str, width: int) -> Line:
    line = [Span(f" ▹ {capital(when)}: ", "accent"), Span(what)]
    with_terms = [*line, Span(f"  {terms}", "muted")]
    return spans.fit(with_terms if spans.width_of(with_terms) <= width else line, width)
