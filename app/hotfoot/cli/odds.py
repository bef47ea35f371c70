"""`hotfoot odds`."""

import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from hotfoot.cli.output import say, say_json
from hotfoot.cli.reading import read_chase
from hotfoot.odds import stand_ins
from hotfoot.odds.forecast import OUTCOMES, Forecast, Result, playouts
from hotfoot.text.wording import percent
from hotfoot.view.builder import take_snapshot

_BAR = 40
_MOST_BARS = 10
_QUIET_SECONDS, _REDRAW_SECONDS = 0.5, 0.1


def main(arguments: Namespace) -> int:
    chase = read_chase(arguments.file)
    chases = playouts(chase.state, arguments.plan)
    forecast = _count(chases, arguments.runs, progress=sys.stderr.isatty() and not arguments.json)
    if arguments.json:
        say_json(_data(forecast, arguments.plan))
    else:
        snapshot = take_snapshot(chase.state, chase.history, log_lines=0)
        say([f"{snapshot.title} · {snapshot.progress} · plan {arguments.plan}", *_report(forecast)])
        if stand_ins.are_needed(chase.state):
            say(["Player characters without stats are played as average adventurers."])
    return 0


def _data(forecast: Forecast, plan: str) -> dict[str, object]:
    return {
        **{outcome: forecast.share(outcome) for outcome in OUTCOMES},
        "rounds": forecast.rounds,
        "runs": forecast.runs,
        "margin": forecast.margin,
        "plan": plan,
        "away": forecast.getting_away,
        "histogram": dict(sorted(forecast.lengths.items())),
    }


def _count(chases: Iterator[Result], runs: int, *, progress: bool) -> Forecast:
    forecast, redraw = Forecast(), time.monotonic() + _QUIET_SECONDS
    for result in islice(chases, runs):
        forecast.add(result)
        if progress and time.monotonic() >= redraw:
            redraw = time.monotonic() + _REDRAW_SECONDS
            done = forecast.runs / runs
            print(f"\r{_bar(done):░<{_BAR}} {done:4.0%}", end="", file=sys.stderr, flush=True)
    if progress:
        print(f"\r{'':{_BAR + 5}}\r", end="", file=sys.stderr, flush=True)
    return forecast


def _report(forecast: Forecast) -> Iterator[str]:
    yield ""
    yield from (_row(outcome.title(), forecast.share(outcome)) for outcome in OUTCOMES)
    if forecast.quarry > 1:
        yield from (
            "",
            f"Getting away: {forecast.getting_away:.1f} of {forecast.quarry} on average",
        )
    yield from ("", f"Rounds still to play: {forecast.rounds:.1f} on average")
    yield from _histogram(forecast)
    yield from ("", f"{forecast.runs:,} runs. Margin of error ±{forecast.margin:.1%}, at 95%.")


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
