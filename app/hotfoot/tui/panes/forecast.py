"""The forecast, in a few lines."""

from collections.abc import Iterator, Mapping

from hotfoot.odds.forecast import Forecast
from hotfoot.text.wording import capital, counted, percent
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Size, Span
from hotfoot.tui.forecasts import ForecastStatus, NoForecast
from hotfoot.tui.panes.colours import outcome_roles
from hotfoot.view.snapshot import Snapshot

_BLOCKS = {"escaped": "█", "split": "▒", "undecided": "·", "caught": "░"}


def forecast_lines(status: ForecastStatus, snapshot: Snapshot, size: Size) -> list[Line]:
    """A bar of the shares over their figures, with as much of both as there is room for."""
    if isinstance(status, NoForecast):
        return [[Span("Forecasting…", "muted")]] if status is NoForecast.PENDING else []
    roles = {"split": "warning", "undecided": "muted", **outcome_roles(snapshot)}
    lines = spans.flow(_figures(status, roles), size.width, Span(" · ", "muted"))
    if status.has_stand_ins and size.height > 1:
        # The assumption matters more than the lesser figures, which give way to it.
        lines[size.height - 1 :] = [[Span("Assumes average adventurers", "muted italic")]]
    if snapshot.main_quarry and len(snapshot.pursuits) > 1:
        lines.insert(0, [Span(f"{capital(snapshot.main_quarry)}'s chances", "muted")])
    return [_bar(status, roles, size.width), *lines][-size.height :] if size.height else []


def forecast_note(status: ForecastStatus) -> str:
    """The rounds to expect, and the margin of error of the shares."""
    if isinstance(status, NoForecast):
        return ""
    return f"~{counted(round(status.rounds), 'round')} · ±{max(1, round(100 * status.margin))}%"


def _figures(forecast: Forecast, roles: Mapping[str, str]) -> Iterator[Line]:
    def share(label: str, outcome: str) -> Line:
        return [Span(f"{label} ", "muted"), Span(percent(forecast.share(outcome)), roles[outcome])]

    yield share("Escape", "escaped")
    yield share("Caught", "caught")
    stuck = forecast.share("undecided") >= 0.01
    if stuck:
        yield share("Stuck", "undecided")
    if forecast.quarry > 1:
        yield share("Split", "split")
    if forecast.quarry > 1 and not stuck:
        yield [Span(f"{forecast.getting_away:.1f}"), Span(f" of {forecast.quarry} away", "muted")]


def _bar(forecast: Forecast, roles: Mapping[str, str], width: int) -> Line:
    line, so_far = [], 0.0
    for outcome, block in _BLOCKS.items():
        start, so_far = round(so_far * width), so_far + forecast.share(outcome)
        line.append(Span(block * (round(so_far * width) - start), roles[outcome]))
    return line
