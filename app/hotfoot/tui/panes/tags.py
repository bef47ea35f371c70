"""A runner's tags, as the roster draws them."""

from collections.abc import Iterable, Sequence

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.colours import TAG_ROLES
from hotfoot.view.runner import RunnerView, Tag


def in_a_row(tags: Iterable[Tag]) -> Line:
    items = ([Span(tag.text, TAG_ROLES[tag.kind])] for tag in tags)
    return spans.joined(items, Span(", ", "muted"))


def within(tags: Sequence[Tag], width: int) -> Line:
    """Draw as many whole tags as fit, and an ellipsis for the rest if that fits too."""
    shown = list(tags)
    while spans.width_of(line := in_a_row(shown)) > width and shown[1:]:
        shown.pop()
    has_more = len(shown) < len(tags) and spans.width_of(line) + 2 <= width
    return [*line, Span(" …", "muted")] if has_more else line


def in_full(runner: RunnerView, tags: Iterable[Tag]) -> Line:
    """A runner's `tags`, with each lasting effect spelt out with its source and turns."""
    is_ill = any(tag.is_lasting and tag.kind == "affliction" for tag in runner.tags)
    lasting = [
        Span(each, TAG_ROLES["affliction" if is_ill else "effect"]) for each in runner.lasting
    ]
    others = [Span(tag.text, TAG_ROLES[tag.kind]) for tag in tags if not tag.is_lasting]
    return spans.joined(([each] for each in (*lasting, *others)), Span(" · ", "muted"))
