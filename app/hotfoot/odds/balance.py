"""Finding the distance and limits that make an even chase.

A rule set offers ladders of set-ups, each rung easier on the quarry than the last. A binary search
of a ladder finds the rungs nearest to even. It plays each only until it is plainly lopsided, or
plainly even, which ends the search. If no ladder has an even rung, the most promising rungs are
tried again, each as the base of a ladder of `edge=`. Work is counted in turns played and never in
seconds, so that a chase and its seed always get the same answer.
"""

from collections.abc import Collection, Generator, Iterable, Iterator, Mapping
from itertools import chain, islice
from math import sqrt
from typing import Literal

from hotfoot.chase.contract.guide import Ladder
from hotfoot.chase.engine.dice import QuickDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.model.settings import EDGES, Value
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import configuring
from hotfoot.odds.forecast import Forecast, playouts
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import counted

MOST_BIAS = 0.1
"""Even is a party's chance of 40 to 60%."""
SHORTEST, LONGEST = 3, 6
"""In rounds, on average."""
MOST_OVER_AT_ONCE = 0.1
"""The share of chases that may end in round 1."""

_NEAR_ENOUGH = 0.015
"""A shortfall that isn't worth another ladder."""
_BIAS_WORTH_PLAYING = 0.04
"""Any more, and it would take too many runs to be sure that it is even."""
_BATCH, _RUNS_TO_QUOTE, _MOST_RUNS_A_TRIAL = 16, 96, 400
_TURNS_BEFORE_AN_EDGE, _MOST_TURNS = 32_000, 54_000
_LARGEST_COUNTED = 24
"""A larger cast is given longer, or it would have too few runs to go by."""

_End = Literal["bottom", "top"]


class Balance(Record):
    """The settings that a search chose, and their forecast."""

    settings: Mapping[str, Value]
    forecast: Forecast

    @property
    def command(self) -> str:
        return f"set {self._options}"

    @property
    def _options(self) -> str:
        return " ".join(f"{name}={value}" for name, value in self.settings.items())

    @property
    def summary(self) -> str:
        forecast = self.forecast
        verdict = "Even" if is_even(forecast) else "As even as it gets"
        odds = f"{forecast.party_aim} {forecast.party_range}"
        length = counted(round(forecast.rounds), "round")
        return f"{verdict}: {self._options}. {odds}, in about {length}."


def is_even(forecast: Forecast) -> bool:
    return _bias(forecast) <= MOST_BIAS and not _length_error(forecast)


def _bias(forecast: Forecast) -> float:
    return abs(forecast.party_chance - 0.5)


def _length_error(forecast: Forecast, caution: float = 0) -> float:
    """How far a chase is from the right length, where a round counts as 10% of chance."""
    length = forecast.rounds
    too_short_or_long = max(0, SHORTEST + 2 * caution - length, length - LONGEST) / 10
    over_at_once = forecast.lengths[1] / forecast.runs
    return too_short_or_long + max(0, over_at_once + caution / 2 - MOST_OVER_AT_ONCE)


class _Trial:
    """One choice of settings, and the forecast of it so far."""

    def __init__(self, state: State, settings: Mapping[str, Value]) -> None:
        play = Play(state.copy(), RULE_SETS[state.rules].referee, QuickDice(0), is_logging=False)
        configuring.configure(play, "", by_app=True, **settings)
        self.settings = settings
        self.forecast = Forecast.empty_for(state)
        self._squared_biases = 4.0  # A start, so that a few runs that agree aren't taken for proof.
        self._chases = playouts(play.state, "best", seed=f"{state.seed} {settings}")

    def play_a_batch(self) -> None:
        for result in islice(self._chases, _BATCH):
            self.forecast.add(result)
            self._squared_biases += (result.success - 0.5) ** 2

    @property
    def _margin(self) -> float:
        """2.4 standard errors of the party's chance, supposing that the chase is even."""
        return 2.4 * sqrt(self._squared_biases) / self.forecast.runs

    @property
    def shortfall(self) -> float:
        """How far from even it may be, at worst."""
        bias = _bias(self.forecast) + self._margin
        return max(0, bias - MOST_BIAS) + _length_error(self.forecast, self._margin)

    @property
    def is_settled(self) -> bool:
        """Whether more runs would be wasted on it."""
        forecast = self.forecast
        is_lopsided = _bias(forecast) - 0.55 * self._margin > _BIAS_WORTH_PLAYING
        is_the_wrong_length = _length_error(forecast) > self._margin / 5
        is_surely_even = not self.shortfall
        return (
            is_lopsided
            or is_the_wrong_length
            or is_surely_even
            or forecast.runs >= _MOST_RUNS_A_TRIAL
        )

    @property
    def favours_the_quarry(self) -> bool:
        return (self.forecast.party_chance > 0.5) == self.forecast.party_flees


class _Search:
    def __init__(self, state: State) -> None:
        self._state = state
        self._cast = min(len(state.runners), _LARGEST_COUNTED)
        self._turns = 0.0
        self.trials: dict[str, _Trial] = {}

    @property
    def best(self) -> _Trial:
        """The trial nearest to even. Of equally hopeless ones, the latest has got furthest."""
        return min(reversed(self.trials.values()), key=lambda trial: trial.shortfall)

    def climb(self, ladders: Iterable[Ladder], most_turns: int) -> Generator[None, None, None]:
        """Search ladders until one has a rung that is even, or so many turns have been played."""
        end = None
        for ladder in ladders:
            end = yield from self._bisect(ladder, end)
            if self.best.shortfall <= _NEAR_ENOUGH or self._turns >= most_turns:
                return

    def _bisect(self, ladder: Ladder, end: _End | None) -> Generator[None, None, _End | None]:
        """Search one ladder. Return the end that it ran off, where the next search starts."""
        low, high = 0, len(ladder) - 1
        rung = {"bottom": low, "top": high, None: high // 2}[end]
        while low <= high:
            trial = yield from self._try(ladder[rung])
            if not trial.shortfall:
                return None
            low, high = (low, rung - 1) if trial.favours_the_quarry else (rung + 1, high)
            rung = (low + high) // 2
        return "bottom" if high < 0 else "top" if low == len(ladder) else None

    def _try(self, settings: Mapping[str, Value]) -> Generator[None, None, _Trial]:
        if trial := self.trials.get(str(settings)):
            return trial
        trial = self.trials[str(settings)] = _Trial(self._state, settings)
        while True:
            trial.play_a_batch()
            self._turns += _BATCH * trial.forecast.rounds * self._cast
            yield
            if trial.is_settled or self._turns >= _MOST_TURNS:
                return trial


def require_possible(state: State) -> None:
    """Refuse at once if a search would."""
    if state.round:
        raise Refusal("Only a chase that hasn't started can be balanced. Try: set edge=-2")
    _Trial(state, _ladders(state, kept=())[0][0])


def chosen_settings(state: State) -> set[str]:
    """The names of the settings that balancing picks, even if the GM has set them."""
    return set(_ladders(state, kept=())[0][0]) - _house_rules_to_keep(state)


def _house_rules_to_keep(state: State) -> set[str]:
    """The house rules in force, except `edge`, which is there only to make a chase even."""
    return {each.param.name for each in state.settings.house_rules()} - {"edge"}


def find(state: State) -> Balance:
    return next(filter(None, search(state)))


def search(state: State, kept: Collection[str] | None = None) -> Iterator[Balance | None]:
    """Look for an even chase. It yields None as it works, and then the answer.

    `kept` names the settings to leave alone, if not the house rules that are in force.
    """
    require_possible(state)
    kept = _house_rules_to_keep(state) if kept is None else kept
    ladders = _ladders(state, kept)
    searcher = _Search(state)
    yield from searcher.climb(ladders, _TURNS_BEFORE_AN_EDGE)
    best = searcher.best
    if best.shortfall > _NEAR_ENOUGH and "edge" not in kept:
        nearest = sorted(searcher.trials.values(), key=lambda trial: trial.shortfall)
        middles = [ladder[(len(ladder) - 1) // 2] for ladder in ladders]
        bases = chain.from_iterable(zip(middles, [each.settings for each in nearest], strict=False))
        yield from searcher.climb((_edges(state, base) for base in bases), _MOST_TURNS)
        if searcher.best.shortfall < best.shortfall - _NEAR_ENOUGH:
            best = searcher.best
    while best.forecast.runs < _RUNS_TO_QUOTE:
        best.play_a_batch()
        yield None
    yield Balance(_without_unused_house_rules(state, best.settings), best.forecast)


def _without_unused_house_rules(state: State, settings: Mapping[str, Value]) -> dict[str, Value]:
    """Drop the house rules that are in force neither before nor after the change."""
    before, after = state.settings, state.settings.but(dict(settings))
    in_force = (*before.house_rules(), *after.house_rules())
    idle = {e.param.name for e in before.declared() if e.param.house_rule and e not in in_force}
    return {name: value for name, value in settings.items() if name not in idle}


def _ladders(state: State, kept: Collection[str]) -> list[Ladder]:
    own = {name: value for name, value in state.settings.by_name().items() if name in kept}

    def with_kept(rung: Mapping[str, Value]) -> Mapping[str, Value]:
        return {name: own.get(name, value) for name, value in {**rung, "edge": 0}.items()}

    return [list(map(with_kept, ladder)) for ladder in RULE_SETS[state.rules].guide.setups(state)]


def _edges(state: State, base: Mapping[str, Value]) -> Ladder:
    """Make a ladder of `edge=`, the bonus to the party's opponents, on other settings."""
    least, most = EDGES
    edges = sorted(range(least, most + 1), reverse=state.party_flees)
    return [{**base, "edge": edge} for edge in edges]
