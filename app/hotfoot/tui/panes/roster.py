"""The roster: who is to move, what they roll, and how they stand."""

from itertools import groupby

from hotfoot.text.width import cells
from hotfoot.text.wording import capital
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes.colours import TAG_ROLES, side_roles
from hotfoot.view.snapshot import RunnerView, Snapshot

_LEAST_NAME_ROOM = 8


def roster(
    snapshot: Snapshot, selected: int | None, marked: tuple[int, ...], if_empty: str, size: Size
) -> Drawing:
    runners, roles = snapshot.runners, side_roles(snapshot)
    if not runners:
        return Drawing([[Span(if_empty, "muted")]], "Roster")
    focus = next((index for index, runner in enumerate(runners) if runner.id == selected), 0)
    shown = scrolling.window(len(runners), size.height, focus)
    is_by_side = len(list(groupby(runner.side for runner in runners))) <= len(roles)
    has_headings = is_by_side and len(runners) + len(roles) <= size.height
    name_width = _name_width(snapshot, size.width)
    lines: list[Line] = []
    for index in shown:
        runner = runners[index]
        opens_side = index == shown.start or runners[index - 1].side != runner.side
        line = [*_marks(runner, selected, marked), *_facts(runner, roles[runner.side], name_width)]
        if not has_headings:
            line = _with_side(
                line, runner.side if opens_side else "", roles[runner.side], size.width
            )
        elif opens_side:
            lines.append([Span(capital(runner.side), "muted")])
        role = "selected" if runner.id == selected else ""
        lines.append(spans.fit(line, size.width, role, Click("runner", runner.id)))
    return Drawing(lines, "Roster", scrolling.out_of_view(shown, len(runners)))


def _name_width(snapshot: Snapshot, width: int) -> int:
    longest = max(cells(runner.name) for runner in snapshot.runners)
    return min(longest, max(_LEAST_NAME_ROOM, width // 3 - 2))


def _marks(runner: RunnerView, selected: int | None, marked: tuple[int, ...]) -> Line:
    cursor = Span("▸" if runner.id == selected else " ", "accent bold")
    if runner.id in marked:
        return [cursor, Span("◆", "warning")]
    if runner.due:
        return [cursor, Span("•", "accent")]
    return [cursor, Span("✓" if runner.running and runner.acted else " ", "muted")]


def _facts(runner: RunnerView, side_role: str, name_width: int) -> Line:
    name = spans.pad(spans.clip_name(runner.name, name_width), name_width)
    colour = side_role if runner.running else "muted"
    line = [
        Span(f" {name} ", f"{colour} bold" if runner.pc else colour),
        Span(f"{runner.roll:<7} ", "" if runner.running else "muted"),
        Span(f"{runner.standing:<8}", "" if runner.running else "accent"),
    ]
    for index, tag in enumerate(runner.tags):
        line += [Span(", " if index else " ", "muted"), Span(tag.text, TAG_ROLES[tag.kind])]
    return line


def _with_side(line: Line, side: str, role: str, width: int) -> Line:
    """Without headings, mark each side's rows with its initial and a vertical bar."""
    line = [Span(spans.pad(side[:1].upper(), 1) if side else "│", role), *line]
    label = [Span(side, "muted")]
    return spans.spread(line, label, width) if spans.width_of(line + label) < width else line
