"""The roster: who is to move, what they roll, and how they stand."""

from itertools import groupby
from operator import attrgetter

from hotfoot.text.width import cells
from hotfoot.text.wording import capital, percent
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.forecasts import ForecastStatus, NoForecast
from hotfoot.tui.panes import aftermath
from hotfoot.tui.panes.colours import TAG_ROLES, side_roles
from hotfoot.view.snapshot import RunnerView, Snapshot

_LEAST_NAME_ROOM = 8
_MARKS_ROOM = 3
_LEAST_STANDING_ROOM, _MOST_STANDING_ROOM = 8, 11
_INDENT = 4


def roster(
    snapshot: Snapshot,
    selected: int | None,
    marked: tuple[int, ...],
    forecast: ForecastStatus,
    if_empty: str,
    size: Size,
) -> Drawing:
    runners, roles = snapshot.runners, side_roles(snapshot)
    if not runners:
        return Drawing([[Span(if_empty, "muted")]], "Roster")
    focus = next((index for index, runner in enumerate(runners) if runner.id == selected), 0)
    details = _details(runners[focus], size.width)[: size.height - 1] if selected else []
    room = size.height - len(details)
    shown = scrolling.window(len(runners), room, focus)
    is_by_side = len(list(groupby(runners, attrgetter("side")))) == len(roles)
    has_headings = is_by_side and len(runners) + len(roles) <= room
    name_width = _name_width(snapshot, size.width)
    standings = [cells(runners[index].standing) for index in shown]
    standing_width = min(max([_LEAST_STANDING_ROOM, *standings]), _MOST_STANDING_ROOM)
    lines: list[Line] = []
    for index in shown:
        runner, role = runners[index], roles[runners[index].side]
        opens_side = index == shown.start or runners[index - 1].side != runner.side
        name = _name(runner, role, name_width)
        if snapshot.over:
            facts = aftermath.facts(snapshot, runner, name, size.width)
        else:
            in_full = bool(details) and runner.id == selected
            facts, tags = [name, *_facts(runner, standing_width)], _tags(runner, in_full=in_full)
            chance = _chance(runner, snapshot, forecast)
            # What ails a runner matters more than its odds.
            has_room = spans.width_of(facts + chance + tags) + _MARKS_ROOM <= size.width
            facts += chance + tags if has_room else tags
        line = [*_marks(runner, selected, marked), *facts]
        if not has_headings:
            line = _with_side(line, runner.side if opens_side else "", role, size.width)
        elif opens_side:
            lines.append([Span(capital(runner.side), "muted")])
        rows, shade = ([line, *details], "selected") if runner.id == selected else ([line], "")
        lines += [spans.fit(each, size.width, shade, Click("runner", runner.id)) for each in rows]
    title = aftermath.title(snapshot) if snapshot.over else "Roster"
    return Drawing(lines, title, scrolling.out_of_view(shown, len(runners)))


def rows_for_details(snapshot: Snapshot, width: int) -> int:
    """The most that any selection would need, so that the panes keep still as it moves."""
    return max((len(_details(runner, width)) for runner in snapshot.runners), default=0)


def _details(runner: RunnerView, width: int) -> list[Line]:
    """Under the selection goes all that lasts on it, uncut, with sources and turns left."""
    if not runner.effects or runner.whereabouts:
        return []
    others = [tag.text for tag in runner.tags if not tag.is_lasting and tag.kind != "trouble"]
    words = Span(" · ".join([*runner.lasting, *others]), TAG_ROLES["affliction"])
    return [[Span(" " * _INDENT), *row] for row in spans.wrap([words], width - _INDENT)]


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


def _name(runner: RunnerView, side_role: str, width: int) -> Span:
    name = spans.pad(spans.clip_name(runner.name, width), width)
    colour = side_role if runner.running else "muted"
    return Span(f" {name} ", f"{colour} bold" if runner.pc else colour)


def _facts(runner: RunnerView, standing_width: int) -> Line:
    return [
        Span(f"{runner.roll:<7} ", "" if runner.running else "muted"),
        Span(f"{runner.standing:<{standing_width}}", "" if runner.running else "accent"),
    ]


def _chance(runner: RunnerView, snapshot: Snapshot, forecast: ForecastStatus) -> Line:
    """That a quarry gets away. Its place is kept while that is pending, so that nothing jumps."""
    is_quarry = any(pursuit.quarry == runner.side for pursuit in snapshot.pursuits)
    if forecast is NoForecast.UNWANTED or not (is_quarry and runner.running):
        return []
    chance = "" if forecast is NoForecast.PENDING else f"⚑{percent(forecast.chance_of(runner.id))}"
    return [Span(f" {chance:<5}", "muted")]


def _tags(runner: RunnerView, *, in_full: bool) -> Line:
    """With its tags in full below, a row keeps only those that call for a key."""
    line = []
    tags = [tag for tag in runner.tags if not in_full or tag.kind == "trouble"]
    for index, tag in enumerate(tags):
        line += [Span(", " if index else " ", "muted"), Span(tag.text, TAG_ROLES[tag.kind])]
    return line


def _with_side(line: Line, side: str, role: str, width: int) -> Line:
    """Without headings, mark each side's rows with its initial and a vertical bar."""
    line = [Span(spans.pad(side[:1].upper(), 1) if side else "│", role), *line]
    label = [Span(side, "muted")]
    return spans.spread(line, label, width) if spans.width_of(line + label) < width else line
