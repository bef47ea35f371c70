"""Choosing a chase's settings: the starting distance by itself, and the rest when the GM asks."""

from collections.abc import Generator, Iterator, Mapping
from itertools import chain

from hotfoot.chase.contract.guide import Ladder
from hotfoot.chase.model.settings import Settings, Value
from hotfoot.chase.model.state import State
from hotfoot.odds.causes import cause_of
from hotfoot.odds.difficulty import AIMS, difficulty
from hotfoot.odds.forecast import Forecast
from hotfoot.odds.search import NEAR_ENOUGH, TOLERANCE, Search, Target, Trial
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import counted, estimate

_FOR_A_START = Target(chance=0.5, shortest=2, longest=8, turns_a_trial=1_500, most_turns=5_000)
_TURNS_BEFORE_AN_EDGE, _MOST_TURNS = 22_000, 40_000
_RUNS_TO_QUOTE = 200
_TURNS_TO_QUOTE = 8_000
_LARGEST_EDGE = 6


class Balance(Record):
    """The settings that a search chose, and their forecast. It may have chosen none."""

    settings: Mapping[str, Value]
    forecast: Forecast
    aim: str = "even"

    @property
    def command(self) -> str:
        return " ".join(["set", *(f"{name}={value}" for name, value in self.settings.items())])

    @property
    def is_on_target(self) -> bool:
        return abs(self.forecast.party_chance - AIMS[self.aim]) <= TOLERANCE

    @property
    def verdict(self) -> str:
        """How hard the chase would be, or that it can't be made as hard as was asked."""
        forecast = self.forecast
        odds = f"{forecast.party_aim.lower()} {estimate(forecast.party_chance)}"
        odds += f", in about {counted(round(forecast.rounds), forecast.period)}."
        if self.is_on_target:
            return f"{self.aim.title()}: {odds}"
        how = "At the nearest" if self.settings else "As it stands"
        advice = forecast.cause or "Try other opponents, another number of them, or other rules."
        return f"It can't be made {self.aim}. {how}, {odds} {advice}"

    def changes(self, before: Settings) -> list[str]:
        """Each change in plain words, with blanks for distances. A house rule is explained."""
        after = before.but(self.settings)
        return [
            f"{each.label}: {each.in_words(after)}, not {each.in_words(before)}."
            + (f" {each.help}" if each.param.house_rule else "")
            for each in before.declared()
            if each.in_words(after) != each.in_words(before)
        ]


def pick_start(state: State) -> Iterator[Balance | None]:
    """Pick the starting distance that is nearest to even, of those that last 2 to 8 rounds.

    If none does, take the nearest to that length. It yields None as it works, and then the answer.
    """
    ladder, search = RULE_SETS[state.rules].guide.starts(state), Search(state, _FOR_A_START)
    yield from search.bisect(ladder)
    if min(search.trials, key=lambda trial: trial.miss).rounds_off:
        for rung in ladder:
            yield from search.try_out(rung)
    best = min(search.trials, key=lambda trial: (trial.rounds_off, trial.miss))
    while search.turns < _FOR_A_START.most_turns and not _has_one_difficulty(best.forecast):
        best.play_a_batch()
        yield None
    yield Balance(best.settings, best.forecast)


def _has_one_difficulty(forecast: Forecast) -> bool:
    """Whether the word for the party's chance is the same throughout its margin of error."""
    chance, margin = forecast.party_chance, forecast.margin
    return difficulty(max(0, chance - margin)) == difficulty(chance + margin)


def require_possible(state: State) -> None:
    if state.round:
        raise Refusal("Only a chase that hasn't started can be balanced. Try: set edge=-2")


def find(state: State, aim: str) -> Balance:
    return next(filter(None, search(state, aim)))


def search(state: State, aim: str) -> Iterator[Balance | None]:
    """Look for an easy, even or hard chase. It yields None as it works, and then the answer.

    Nothing is changed in a chase that is on target already, or that no change brings near it.
    """
    require_possible(state)
    target = Target(AIMS[aim], 3, 6, _MOST_TURNS // 4, _MOST_TURNS)
    chosen = present = yield from Search(state, target).try_out({})
    if present.shortfall:
        best = yield from _best_settings(state, Search(state, target))
        yield from _play_enough_to_quote(best)
        if best.miss <= TOLERANCE or best.miss <= min(2 * TOLERANCE, present.miss - TOLERANCE):
            chosen = best
    yield from _play_enough_to_quote(chosen)
    chosen.forecast.cause = yield from cause_of(state, chosen.forecast.party_chance)
    yield Balance(_without_unused_house_rules(state, chosen.settings), chosen.forecast, aim)


def _best_settings(state: State, searcher: Search) -> Generator[None, None, Trial]:
    """Search the rule set's ladders, and then ladders of `edge=` on their most promising rungs.

    An edge is never piled on top of other new house rules.
    """
    ladders = _ladders(state)
    yield from searcher.climb(ladders, _TURNS_BEFORE_AN_EDGE)
    best = searcher.best
    if best.shortfall > NEAR_ENOUGH:
        nearest = sorted(searcher.trials, key=lambda trial: trial.shortfall)
        middles = [ladder[(len(ladder) - 1) // 2] for ladder in ladders]
        bases = chain.from_iterable(zip(middles, [each.settings for each in nearest], strict=False))
        edges = (_edges(state, base) for base in bases if not _adds_a_house_rule(state, base))
        yield from searcher.climb(edges, _MOST_TURNS)
        if searcher.best.shortfall < best.shortfall - NEAR_ENOUGH:
            best = searcher.best
    return best


def _play_enough_to_quote(trial: Trial) -> Iterator[None]:
    while trial.forecast.runs < _RUNS_TO_QUOTE and trial.turns < _TURNS_TO_QUOTE:
        trial.play_a_batch()
        yield None


def _adds_a_house_rule(state: State, settings: Mapping[str, Value]) -> bool:
    in_force = state.settings.house_rules()
    return any(each not in in_force for each in state.settings.but(settings).house_rules())


def _without_unused_house_rules(state: State, settings: Mapping[str, Value]) -> dict[str, Value]:
    """Drop the house rules that are in force neither before nor after the change."""
    before, after = state.settings, state.settings.but(dict(settings))
    in_force = (*before.house_rules(), *after.house_rules())
    idle = {e.param.name for e in before.declared() if e.param.house_rule and e not in in_force}
    return {name: value for name, value in settings.items() if name not in idle}


def _ladders(state: State) -> list[Ladder]:
    """The rule set's ladders, keeping the house rules in force and time for all that is prepared.

    `edge=` isn't kept, since it is there only to balance a chase.
    """
    guide = RULE_SETS[state.rules].guide
    kept = {each.param.name: each.value_in(state.settings) for each in state.settings.house_rules()}

    def fitted(rung: Mapping[str, Value]) -> Mapping[str, Value]:
        settings = {name: kept.get(name, value) for name, value in rung.items()}
        if "rounds" in settings:
            settings["rounds"] = guide.time_limit(state, int(settings["rounds"]))
        return {**settings, "edge": 0}

    return [list(map(fitted, ladder)) for ladder in guide.ladders(state)]


def _edges(state: State, base: Mapping[str, Value]) -> Ladder:
    """Make a ladder of `edge=`, the bonus to the party's opponents, on other settings."""
    edges = sorted(range(-_LARGEST_EDGE, _LARGEST_EDGE + 1), reverse=state.party_flees)
    return [{**base, "edge": edge} for edge in edges]
