"""The new-chase screen's settings, sides and forecast."""

from collections.abc import Sequence

from hotfoot.chase.sides import why_no_chain
from hotfoot.chase.state import State
from hotfoot.text import capital
from hotfoot.tui import ink
from hotfoot.tui.ink import Drawing, Line, Size, Span
from hotfoot.tui.pages.setup import Option, Place
from hotfoot.tui.panes.forecast import Outlook, forecast_lines, length
from hotfoot.tui.panes.rows import listing
from hotfoot.view.plain import stat_line

_LABEL = 14


def settings(rows: Sequence[Option | Place], selected: int, size: Size) -> Drawing:
    options = [row for row in rows if isinstance(row, Option)]

    def draw(index: int, width: int) -> Line:
        option = options[index]
        if not option.choices:
            return [Span(f"{option.label}  ", "muted"), Span(option.value, "bold")]
        left, right = ("‹ ", " ›") if index == selected else ("  ", "")
        value = Span(option.shown, "bold")
        return [
            Span(f"{option.label:<{_LABEL}}", "muted"),
            Span(left, "accent"),
            value,
            Span(right, "accent"),
        ]

    return listing("Settings", range(len(options)), selected, size, draw, {})


def cast(rows: Sequence[Option | Place], selected: int, size: Size) -> Drawing:
    places = {index: row for index, row in enumerate(rows) if isinstance(row, Place)}
    firsts = {place.side: index for index, place in reversed(places.items())}
    headings: dict[int, list[Line]] = {}
    for rank, (side, index) in enumerate(reversed(firsts.items())):
        role = f" · after {side.hunts}" if side.hunts else " · runs away"
        heading = [Span(capital(side.name), "bold"), Span(role, "muted")]
        goal = [[Span(f"  {side.goal}", "italic")]] if side.goal else []
        headings[index] = [*[[]] * bool(rank), heading, *goal]
    return listing(
        "Who runs", list(places), selected, size, lambda i, w: _place(places[i], w), headings
    )


def _place(place: Place, width: int) -> Line:
    if not (runner := place.runner):
        return [Span("+ add", "accent")]
    profile, column = runner.profile, max(12, width // 4)
    name = Span(ink.pad(ink.clip_name(runner.name, column), column + 1), "bold" * profile.pc)
    if profile.away:
        return [name._replace(role="muted"), Span("absent tonight", "muted italic")]
    notes = "hidden  " * profile.hidden + (f"on {profile.mount.name}  " if profile.mount else "")
    return [name, Span(notes, "warning"), Span(stat_line(profile.mount or profile.sheet), "muted")]


def outlook(forecast: Outlook, state: State, balancing: bool, size: Size) -> Drawing:
    if balancing:
        lines = [[Span("Looking for an even chase…", "muted")]]
    elif forecast:
        lines = forecast_lines(forecast, state, size)
    elif why_no_chain(state):
        lines = [[Span("Put someone on each side.", "muted")]]
    else:
        lines = [[Span("Odds are hidden. Press o.", "muted")]]
    return Drawing(lines, "Forecast", "" if balancing else length(forecast))
