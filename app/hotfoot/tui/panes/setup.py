"""The new-chase screen's settings, sides and forecast."""

from collections.abc import Sequence

from hotfoot.text import capital
from hotfoot.tui import ink
from hotfoot.tui.ink import Drawing, Line, Size, Span
from hotfoot.tui.pages.setup import Option, Place
from hotfoot.tui.panes.forecast import Outlook, forecast_lines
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
        value = Span(option.value.title() if option.name == "rules" else option.value, "bold")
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
        heading = [Span(capital(side.name), f"side{rank} bold"), Span(role, "muted")]
        goal = [[Span(f"  {side.goal}", "italic")]] if side.goal else []
        headings[index] = [*[[]] * bool(rank), heading, *goal]
    return listing(
        "Who runs", list(places), selected, size, lambda i, w: _place(places[i], w), headings
    )


def _place(place: Place, width: int) -> Line:
    if not (runner := place.runner):
        return [Span("+ add", "accent")]
    profile, column = runner.profile, max(10, width // 4)
    name = Span(ink.pad(ink.clip_name(runner.name, column), column + 1), "bold" * profile.pc)
    if profile.away:
        return [name._replace(role="muted"), Span("absent tonight", "muted italic")]
    notes = "hidden  " * profile.hidden + (f"on {profile.mount.name}  " if profile.mount else "")
    return [name, Span(notes, "warning"), Span(stat_line(profile.mount or profile.sheet), "muted")]


def outlook(forecast: Outlook, ready: bool, balancing: bool, size: Size) -> Drawing:
    if balancing or forecast is False:
        words = "Odds are hidden. Press o." if ready else "Put someone on each side."
        return Drawing(
            [[Span("Looking for an even chase…" if balancing else words, "muted")]], "Forecast"
        )
    lines = forecast_lines(forecast, size)
    return Drawing([*lines, [], [Span("b evens it out.", "muted")]], "Forecast")
