"""`hotfoot odds`."""

import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.cli.output import say, say_json
from hotfoot.cli.reading import read_chase
from hotfoot.odds.batches import forecast_of
from hotfoot.odds.difficulty import difficulty
from hotfoot.odds.forecast import OUTCOMES, Forecast
from hotfoot.text.units import FEET
from hotfoot.text.wording import percent
from hotfoot.view.builder import take_snapshot

_BAR = 40
_MOST_BARS = 10
_QUIET_SECONDS, _REDRAW_SECONDS = 0.5, 0.1


def main(arguments: Namespace) -> int:
    chase = read_chase(arguments.file)
    state, plan, runs = chase.state, arguments.plan, arguments.runs
    shows_progress = sys.stderr.isatty() and not arguments.json
    forecast = _after(runs, forecast_of(state, plan, runs), progress=shows_progress)
    if arguments.json:
        say_json(_data(forecast, state, plan))
    else:
        snapshot = take_snapshot(state, chase.history, FEET, log_lines=0)
        say([f"{snapshot.title} · {snapshot.progress} · plan {plan}", *_report(forecast, state)])
    return 0


def _quarry(state: State) -> list[Runner]:
    return [runner for pursuit in state.pursuits for runner in state.present(pursuit.quarry)]


def _data(forecast: Forecast, state: State, plan: str) -> dict[str, object]:
    skilled = forecast.with_best_skills
    return {
        "party": forecast.party_chance,
        "difficulty": difficulty(forecast.party_chance),
        "party_flees": forecast.party_flees,
        "party_with_best_skills": skilled.party_chance if skilled else None,
        "quarry": [
            {"name": runner.name, "side": runner.side, "escaped": forecast.chance_of(runner.id)}
            for runner in _quarry(state)
        ],
        **{outcome: forecast.share(outcome) for outcome in OUTCOMES},
        "rounds": forecast.rounds,
        "runs": forecast.runs,
        "margin": forecast.margin,
        "plan": plan,
        "away": forecast.expected_escapes,
        "histogram": dict(sorted(forecast.lengths.items())),
    }


def _after(runs: int, forecasts: Iterator[Forecast], *, progress: bool) -> Forecast:
    redraw = time.monotonic() + _QUIET_SECONDS
    for forecast in forecasts:
        if progress and time.monotonic() >= redraw:
            redraw = time.monotonic() + _REDRAW_SECONDS
            done = forecast.runs / runs
            print(f"\r{_bar(done):░<{_BAR}} {done:4.0%}", end="", file=sys.stderr, flush=True)
    if progress:
        print(f"\r{'':{_BAR + 5}}\r", end="", file=sys.stderr, flush=True)
    return forecast


def _report(forecast: Forecast, state: State) -> Iterator[str]:
    word = difficulty(forecast.party_chance)
    yield from ("", f"{forecast.party_aim} {forecast.party_range}: {word}")
    if forecast.skilled_chance is not None:
        yield "That is from plain running to everyone's best skill."
    yield ""
    yield from (_row(outcome.title(), forecast.share(outcome)) for outcome in OUTCOMES)
    if len(quarry := _quarry(state)) > 1:
        away = f"{forecast.expected_escapes:.1f} of {forecast.quarry} on average"
        yield from ("", f"Getting away: {away}" if forecast.quarry > 1 else "Getting away:")
        yield from (f"{percent(forecast.chance_of(each.id)):>14} {each.name}" for each in quarry)
    yield from ("", f"{forecast.period.title()}s still to play: {forecast.rounds:.1f} on average")
    yield from _histogram(forecast)
    yield from ("", f"{forecast.runs:,} runs. Margin of error ±{forecast.margin:.1%}, at 95%.")
    if forecast.has_stand_ins:
        yield "Player characters without stats are played as average adventurers."


def _histogram(forecast: Forecast) -> Iterator[str]:
    """A bar for each length of chase, or for each span of lengths if there are many."""
    first = min(forecast.lengths)
    width = (max(forecast.lengths) - first) // _MOST_BARS + 1
    bars: Counter[int] = Counter()
    for length, count in forecast.lengths.items():
        bars[length - (length - first) % width] += count
    for low in range(first, max(bars) + 1, width):
        label = f"{low}–{low + width - 1}" if width > 1 else str(low)
        yield _row(label, bars[low] / forecast.runs)


def _row(label: str, share: float) -> str:
    return f"{label:>9} {percent(share):>4} {_bar(share)}".rstrip()


def _bar(share: float) -> str:
    return "█" * round(share * _BAR)
