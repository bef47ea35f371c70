"""The forecast, in a few lines."""

from collections.abc import Iterator

from hotfoot.odds.forecast import Forecast
from hotfoot.text import percent
from hotfoot.tui import ink
from hotfoot.tui.ink import Line, Size, Span

Outlook = Forecast | bool
"""True while a forecast is on its way, and False when none is wanted."""

_SHARES = {
    "escaped": ("█", "good"),
    "split": ("▒", "warning"),
    "undecided": ("·", "muted"),
    "caught": ("░", "bad"),
}


def forecast_lines(outlook: Outlook, size: Size) -> list[Line]:
    """A bar of the shares over their figures, with as much of both as there is room for."""
    if isinstance(outlook, bool):
        return [[Span("Forecasting…", "muted")]] if outlook else []
    lines = ink.flow(_figures(outlook), size.width, Span(" · ", "muted"))
    return [_bar(outlook, size.width), *lines] if len(lines) < size.height else lines[: size.height]


def _figures(forecast: Forecast) -> Iterator[Line]:
    yield _share(forecast, "escaped", "Escape")
    yield _share(forecast, "caught", "Caught")
    if forecast.quarry > 1:
        yield _share(forecast, "split", "Split")
    if forecast.share("undecided") >= 0.01:
        yield _share(forecast, "undecided", "Stuck")
    margin = max(1, round(100 * forecast.margin))
    yield [Span(f"~{forecast.rounds:.0f} rds ±{margin}%", "muted")]
    if forecast.quarry > 1:
        yield [Span(f"~{forecast.away:.1f} of {forecast.quarry} get away", "muted")]


def _share(forecast: Forecast, outcome: str, label: str) -> Line:
    return [Span(f"{label} ", "muted"), Span(percent(forecast.share(outcome)), _SHARES[outcome][1])]


def _bar(forecast: Forecast, width: int) -> Line:
    line, so_far = [], 0.0
    for outcome, (block, role) in _SHARES.items():
        start, so_far = round(so_far * width), so_far + forecast.share(outcome)
        line.append(Span(block * (round(so_far * width) - start), role))
    return line
