"""The forecast, in a few lines."""

from collections.abc import Iterator, Mapping

from hotfoot.odds.forecast import Forecast
from hotfoot.text.wording import counted, percent
from hotfoot.tui.background.forecasts import ForecastStatus, NoForecast
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.panes.colours import outcome_roles
from hotfoot.view.snapshot import Snapshot


def forecast_pane(status: ForecastStatus, snapshot: Snapshot, why_not: str, size: Size) -> Drawing:
    if why_not:
        return Drawing([[Span(why_not, "muted")]], "Forecast")
    return Drawing(forecast_lines(status, snapshot, size), "Forecast", forecast_note(status))


def forecast_lines(status: ForecastStatus, snapshot: Snapshot, size: Size) -> list[Line]:
    """The party's chance, over as much of the rest as there is room for."""
    if isinstance(status, NoForecast):
        words = "Forecasting…" if status is NoForecast.PENDING else "No forecast"
        return [] if status is NoForecast.UNWANTED else [[Span(words, "muted")]]
    lines = [_headline(status, size.width)]
    if status.skilled_chance is not None:
        lines.append([Span("plain running – best skills", "muted")])
    if status.has_stand_ins:
        lines.append([Span("Assumes average adventurers", "muted italic")])
    if snapshot.main_quarry and len(snapshot.pursuits) > 1:
        lines.append([Span(f"in the hunt for {snapshot.main_quarry}", "muted")])
    roles = {"split": "warning", "undecided": "muted", **outcome_roles(snapshot)}
    lines += spans.flow(_figures(status, roles), size.width, Span(" · ", "muted"))
    return lines[: size.height]


def forecast_note(status: ForecastStatus) -> str:
    """The rounds to expect, and the margin of error of the shares."""
    if isinstance(status, NoForecast):
        return ""
    return f"~{counted(round(status.rounds), 'round')} · ±{max(1, round(100 * status.margin))}%"


def _headline(forecast: Forecast, width: int) -> Line:
    words = [Span(f"{forecast.party_aim} "), Span(f"{forecast.party_range} ", "bold")]
    room = max(0, width - spans.width_of(words))
    sure = round(forecast.party_chance * room)
    skilled = max(sure, round((forecast.with_best_skills or forecast).party_chance * room))
    bar = [("█" * sure, "good"), ("▒" * (skilled - sure), "good"), ("░" * (room - skilled), "bad")]
    return [*words, *(Span(*part) for part in bar)]


def _figures(forecast: Forecast, roles: Mapping[str, str]) -> Iterator[Line]:
    """The shares of the other endings, where the party's chance doesn't say it all."""
    several = forecast.quarry > 1
    labels = {"undecided": "Stuck"} if forecast.share("undecided") >= 0.01 else {}
    if several and forecast.party_flees:
        labels |= {"split": "Split", "caught": "All caught"}
    elif several:
        labels |= {"caught": "All caught", "escaped": "None"}
    for outcome, label in labels.items():
        yield [Span(f"{label} ", "muted"), Span(percent(forecast.share(outcome)), roles[outcome])]
