"""Under the header, for the GM: what cues have just done, pinned notes, and what comes next."""

from hotfoot.text.wording import capital
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.view.snapshot import Snapshot

_MOST_NOTES, _MOST_NEWS = 3, 4


def prepared(snapshot: Snapshot, width: int, roomy: bool) -> list[Line]:
    """Draw these lines. With little room the notes share one, and what is coming another."""
    route, cues, notes, just_cued = snapshot.prepared
    coming = []
    if route and not snapshot.lane.cards:  # Cards show what is ahead already.
        coming.append(_next(route[0].when, route[0].text, route[0].terms if roomy else ""))
    if cues and not snapshot.over:
        soonest = [each.command for each in cues if each.when == cues[0].when]
        label = f"{len(soonest)} cues" if len(soonest) > 1 else "cue"
        coming.append(_next(f"{label}, {cues[0].when}", " · ".join(soonest), ""))
    pinned = [[Span(" ✎ ", "accent"), Span(note, "italic")] for note in notes]
    # In a small log, words to read aloud would be lost among the round's last rolls.
    news = [Span(" ❧ ", "accent"), Span("  ".join(just_cued), "bold")]
    lines = spans.wrap_within(news, width, _MOST_NEWS) if just_cued else []
    if roomy:
        pinned[_MOST_NOTES - 1 :] = _abreast(pinned[_MOST_NOTES - 1 :], width)
        return lines + [spans.fit(line, width) for line in (*pinned, *coming)]
    return [*lines, *_abreast(pinned, width), *_abreast(coming, width)]


def _next(when: str, what: str, terms: str) -> Line:
    return [
        Span(f" ▹ {capital(when)}: ", "accent"),
        Span(what),
        Span(f"  {terms}".rstrip(), "muted"),
    ]


def _abreast(items: list[Line], width: int) -> list[Line]:
    """Fit items on one line. What a short one leaves of its share goes to the others."""
    widths: dict[int, int] = {}
    for index in sorted(range(len(items)), key=lambda each: spans.width_of(items[each])):
        share = (width - sum(widths.values())) // (len(items) - len(widths))
        widths[index] = min(share, spans.width_of(items[index]))
    line = [span for index, item in enumerate(items) for span in spans.fit(item, widths[index])]
    return [line] if items else []
