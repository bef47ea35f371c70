"""The home page's list of chases, and the look into the selected one."""

import time
from collections.abc import Sequence
from types import EllipsisType

from msgspec.structs import replace

from hotfoot.text.wording import capital, listed, roll_call
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.lists import listing
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.pages.home.rows import Blurb, HomeRow
from hotfoot.tui.panes.colours import side_roles
from hotfoot.tui.panes.log import wrapped
from hotfoot.view.plain import pips
from hotfoot.view.snapshot import Snapshot

_DAY = 24 * 60 * 60
_WIDE_ENOUGH_FOR_STANDING = 56
_MOST_CLOCKS, _MOST_LOG_LINES = 4, 8
_WELCOME = (
    "They run!",
    "Choose the rules and who is after whom, and you are at the first roll.",
    "Every command is saved as you give it, and any of them can be undone.",
)


def chases(rows: Sequence[HomeRow], selected: int, search: str, size: Size) -> Drawing:
    def draw(index: int, width: int) -> Line:
        return _row(rows[index], width)

    title = f"Chases matching {search}" if search else "Chases"
    return listing(title, range(len(rows)), selected, size, draw, _headings(rows))


def _headings(rows: Sequence[HomeRow]) -> dict[int, list[Line]]:
    firsts: dict[str, int] = {}
    for index, row in enumerate(rows):
        if row.save:
            firsts.setdefault(
                "Examples" if row.example else "Files" if row.is_a_file else "Saved", index
            )
    return {index: [[], [Span(heading, "muted")]] for heading, index in firsts.items()}


def _row(row: HomeRow, width: int) -> Line:
    if not (save := row.save):
        return [Span("+ New chase", "accent")]
    when = "" if row.is_a_file else _when(save.modified)
    has_standing = save.fault or (width >= _WIDE_ENOUGH_FOR_STANDING and not row.is_a_file)
    about = [
        save.standing if has_standing else "",
        save.rules.title(),
        when,
    ]
    detail = Span(f" {' · '.join(filter(None, about))}", "bad" if save.fault else "muted")
    return spans.spread([Span(save.title)], [detail], width)


def _when(moment: float) -> str:
    shape = "%H:%M" if time.time() - moment < _DAY else "%d %b"
    return time.strftime(shape, time.localtime(moment))


def preview(snapshot: Snapshot | Blurb | str | EllipsisType | None, size: Size) -> Drawing:
    """Shows a chase, or why it can't be read. None is a new chase, and ... is yet to be read."""
    if snapshot is None:
        return Drawing(_paragraphs(_WELCOME, "", size.width), "New chase")
    if snapshot is ...:
        return Drawing([], "Reading…")
    if isinstance(snapshot, Blurb):
        lists = (
            f"{label}: {listed(names, most=6)}" for label, names in snapshot.lists.items() if names
        )
        texts = list(filter(None, [snapshot.about, *lists]))
        return Drawing(_paragraphs(texts, "", size.width), snapshot.title)
    if isinstance(snapshot, str):
        return Drawing(_paragraphs([snapshot], "bad", size.width), "Can't be opened as it is")
    lines = [[Span(snapshot.progress, "bold")], [], *_sides(snapshot, size.width), []]
    lines += [*_clocks(snapshot, size.width), []]
    lines += _latest(snapshot, Size(size.width, size.height - len(lines)))
    return Drawing(lines, snapshot.title)


def _paragraphs(texts: Sequence[str], role: str, width: int) -> list[Line]:
    return [row for text in texts for row in (*spans.wrap([Span(text, role)], width), [])]


def _clocks(snapshot: Snapshot, width: int) -> list[Line]:
    lines = (
        [Span(f"{clock.name} "), Span(pips(clock.filled, clock.size), "warning")]
        for clock in snapshot.clocks[:_MOST_CLOCKS]
    )
    return spans.wrap_each(lines, width)


def _latest(snapshot: Snapshot, room: Size) -> list[Line]:
    """The end of the log, without a line that would be cut short."""
    played = [line for line in snapshot.log if line.round and line.kind != "hook"]
    lines: list[Line] = []
    for line in reversed(played[-_MOST_LOG_LINES:]):
        rows = wrapped(replace(line, arithmetic=""), room.width)
        if len(lines) + len(rows) > room.height:
            break
        lines = rows + lines
    return lines


def _sides(snapshot: Snapshot, width: int) -> list[Line]:
    lines, roles = [], side_roles(snapshot)
    for side in snapshot.sides:
        names = roll_call([runner.name for runner in snapshot.members(side.name)], most=6)
        line = [Span(f"{capital(side.name)}: ", f"{roles[side.name]} bold"), Span(names)]
        lines += spans.wrap(line, width, indent=2)
        if side.goal:
            lines.append([Span(f"  {side.goal}", "muted italic")])
    return lines
