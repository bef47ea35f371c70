"""A runner's tags, wherever they are drawn."""

from collections.abc import Iterable

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.colours import TAG_ROLES
from hotfoot.view.snapshot import RunnerView, Tag


def in_a_row(tags: Iterable[Tag]) -> Line:
    items = ([Span(tag.text, TAG_ROLES[tag.kind])] for tag in tags)
    return spans.joined(items, Span(", ", "muted"))


def in_full(runner: RunnerView, tags: Iterable[Tag]) -> Line:
    """A runner's `tags`, with each lasting effect spelt out with its source and turns."""
    is_ill = any(tag.is_lasting and tag.kind == "affliction" for tag in runner.tags)
    lasting = [
        Span(each, TAG_ROLES["affliction" if is_ill else "effect"]) for each in runner.lasting
    ]
    others = [Span(tag.text, TAG_ROLES[tag.kind]) for tag in tags if not tag.is_lasting]
    return spans.joined(([each] for each in (*lasting, *others)), Span(" · ", "muted"))
