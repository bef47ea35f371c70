"""The forecast in two lines."""

from hotfoot.odds.forecast import Forecast
from hotfoot.text import percent
from hotfoot.tui import ink
from hotfoot.tui.ink import Line, Span

Outlook = Forecast | bool
"""True while a forecast is on its way, and False when none is wanted."""

_SHARES = {
    "escaped": ("█", "good"),
    "split": ("▒", "warning"),
    "undecided": ("·", "muted"),
    "caught": ("░", "bad"),
}


def forecast_lines(outlook: Outlook, width: int) -> list[Line]:
    if isinstance(outlook, bool):
        return [[], [Span("Forecasting…", "muted")]] if outlook else []
    first = [
        *_share(outlook, "escaped", "Escape"),
        Span(" · ", "muted"),
        *_share(outlook, "caught", "Caught"),
    ]
    stuck = outlook.share("undecided") > max(0.05, outlook.share("split"))
    second = _share(outlook, "undecided", "Stuck") if stuck else _share(outlook, "split", "Split")
    second += [
        Span(f" · ~{outlook.rounds:.0f} rds ±{max(1, round(100 * outlook.margin))}%", "muted")
    ]
    together = [*first, Span(" · ", "muted"), *second]
    return (
        [shares_bar(outlook, width), together]
        if ink.width_of(together) <= width
        else [first, second]
    )


def _share(forecast: Forecast, outcome: str, label: str) -> Line:
    return [Span(f"{label} ", "muted"), Span(percent(forecast.share(outcome)), _SHARES[outcome][1])]


def shares_bar(forecast: Forecast, width: int) -> Line:
    line, so_far = [], 0.0
    for outcome, (block, role) in _SHARES.items():
        start, so_far = round(so_far * width), so_far + forecast.share(outcome)
        line.append(Span(block * (round(so_far * width) - start), role))
    return line
