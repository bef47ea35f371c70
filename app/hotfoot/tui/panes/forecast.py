"""The party's chance, in words and a bar, and how hard that makes a chase."""

from collections.abc import Iterator

from hotfoot.chase.cast.sides import why_no_chain
from hotfoot.chase.model.state import State
from hotfoot.odds.difficulty import difficulty
from hotfoot.odds.forecast import Forecast
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import counted, estimate, percent
from hotfoot.tui.background.forecasts import ForecastStatus, NoForecast
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span

_LONGEST_BAR = 30
_ROLES = {"sure": "good", "easy": "good", "even": "accent", "hard": "bad", "hopeless": "bad"}


def chance_line(status: ForecastStatus, all_odds: bool, width: int) -> Line:
    """The party's chance and its bar, followed if asked by the rest of the forecast."""
    if isinstance(status, NoForecast):
        return [Span("Forecasting…" if status is NoForecast.PENDING else "No forecast", "muted")]
    words = [Span(f"{status.party_aim} "), Span(f"{estimate(status.party_chance)} ", "bold")]
    rest = [Span(f" · {each}", "muted") for each in _other_odds(status) if all_odds]
    room = max(0, min(_LONGEST_BAR, width - spans.width_of(words + rest)))
    filled = round(status.party_chance * room)
    return [*words, Span("█" * filled, "good"), Span("░" * (room - filled), "bad"), *rest]


def while_waiting(last: Forecast, width: int) -> Line:
    """Draw the last forecast faintly and without its figure, so that the line doesn't flash."""
    aim, figure, *bar = chance_line(last, False, width)
    dots = figure._replace(text="…".ljust(len(figure.text)))
    return [each._replace(role="muted") for each in (aim, dots, *bar)]


def _other_odds(forecast: Forecast) -> Iterator[str]:
    if forecast.skilled_chance is not None:
        yield f"{estimate(forecast.skilled_chance)} in best skills"
    if forecast.quarry > 1 and not forecast.has_prize:
        yield f"only some escape {percent(forecast.share('split'))}"
    if forecast.share("undecided") >= 0.01:
        yield f"never ends {percent(forecast.share('undecided'))}"
    yield f"{counted(round(forecast.rounds), forecast.period)} to go"


def difficulty_pane(
    status: ForecastStatus, state: State, odds_key: str | None, before: str, size: Size
) -> Drawing:
    """How hard a chase is. `odds_key` is given if the odds are hidden."""
    lines = _difficulty(status, state, odds_key, before, size.width)
    length = ""
    if isinstance(status, Forecast) and not odds_key:
        length = f"about {counted(round(status.rounds), status.period)}"
    return Drawing(spans.wrap_each(lines, size.width), "Difficulty", length)


def _difficulty(
    status: ForecastStatus, state: State, odds_key: str | None, before: str, width: int
) -> Iterator[Line]:
    if state.over or why_no_chain(state):
        yield [Span("The chase is over." if state.over else "Put someone on each side.", "muted")]
    elif odds_key:
        yield [Span(f"Odds are hidden. Press {odds_key}.", "muted")]
    elif isinstance(status, NoForecast):
        yield chance_line(status, False, width)
    else:
        word = difficulty(status.party_chance)
        yield [Span("If the party only runs: "), Span(word.title(), f"{_ROLES[word]} bold")]
        yield chance_line(status, False, width)
        yield from ([Span(each, "muted")] for each in _small_print(status, state, before) if each)


def _small_print(forecast: Forecast, state: State, before: str) -> Iterator[str]:
    yield before and f"Before the last change: {before}"
    yield forecast.cause
    skilled = difficulty(forecast.skilled_chance or forecast.party_chance)
    if skilled != difficulty(forecast.party_chance):
        yield f"If they try their best: {skilled.title()}."
    yield RULE_SETS[state.rules].guide.difficulty_caveat
    if forecast.has_stand_ins and not state.round:
        yield "Assumes average adventurers."
