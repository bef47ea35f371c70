"""Playing a chase to its end again and again, and counting how it goes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from math import sqrt

from hotfoot.chase.endings import prizes
from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import Dice, QuickDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import rounds
from hotfoot.chase.model.cues import Cue
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.chase.tactics import auto
from hotfoot.odds import stand_ins
from hotfoot.record import Record
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import percent

MOST_ROUNDS = 50
OUTCOMES = ("escaped", "caught", "split", "undecided")
_Z_95 = 1.96
_RUNS_TO_A_SKILLED = 4


class Playout(Record):
    """The result of one simulated chase."""

    outcome: str
    rounds: int
    success: float
    """How the party did: 1 if they flee and all get away, or if they hunt, the share they catch."""
    escaped: list[int]
    """The ids of those who got away, from any pursuit."""
    escapes: int
    """How many of the main pursuit's quarry are among them."""
    quarry: int


@dataclass(slots=True)
class Forecast:
    """The totals of many simulated chases."""

    runs: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    escapes_of: Counter[int] = field(default_factory=Counter)
    """By runner id."""
    escapes: int = 0
    successes: float = 0
    quarry: int = 1
    party_flees: bool = True
    has_stand_ins: bool = False
    has_prize: bool = False
    period: str = "round"
    """What a round is called."""
    with_best_skills: "Forecast | None" = None
    """The other end of the range, while the party has yet to show which skills it will use."""
    cause: str = ""
    """Why the chase is sure or hopeless, if that is known."""

    @classmethod
    def empty_for(cls, state: State) -> "Forecast":
        """Make a forecast of a chase that has no runs yet."""
        return cls(
            party_flees=state.party_flees,
            has_stand_ins=stand_ins.are_needed(state),
            has_prize=prizes.decides_for_the_party(state),
            period=state.settings.period,
        )

    def add(self, result: Playout) -> None:
        self.runs += 1
        self.outcomes[result.outcome] += 1
        self.lengths[result.rounds] += 1
        for key in result.escaped:
            self.escapes_of[key] += 1
        self.escapes += result.escapes
        self.successes += result.success
        self.quarry = result.quarry

    def add_all(self, other: "Forecast") -> None:
        self.runs += other.runs
        self.outcomes += other.outcomes
        self.lengths += other.lengths
        self.escapes_of += other.escapes_of
        self.escapes += other.escapes
        self.successes += other.successes
        self.quarry = other.quarry
        if other.with_best_skills:
            self.with_best_skills = self.with_best_skills or Forecast()
            self.with_best_skills.add_all(other.with_best_skills)

    @property
    def party_chance(self) -> float:
        return self.successes / self.runs

    @property
    def party_aim(self) -> str:
        """What `party_chance` is the chance of."""
        if self.has_prize:
            return "Party keeps it" if self.party_flees else "Party gets it"
        return "Party escapes" if self.party_flees else "Party catches"

    @property
    def party_range(self) -> str:
        """The party's chance in words: "45%", or "45–80%" from plain running to best skills."""
        plain = percent(self.party_chance)
        if self.skilled_chance is None:
            return plain
        return f"{plain.removesuffix('%')}–{percent(self.skilled_chance)}"

    @property
    def skilled_chance(self) -> float | None:
        """The party's chance with its best skills, if that is plainly better."""
        skilled = self.with_best_skills
        if skilled and skilled.party_chance > self.party_chance + self.margin:
            return skilled.party_chance
        return None

    def chance_of(self, runner_id: int) -> float:
        """The chance that one quarry gets away."""
        return self.escapes_of[runner_id] / self.runs

    @property
    def expected_escapes(self) -> float:
        """How many of the quarry to expect to escape, which says what a split is worth."""
        return self.escapes / self.runs

    def share(self, outcome: str) -> float:
        return self.outcomes[outcome] / self.runs

    @property
    def rounds(self) -> float:
        return sum(length * runs for length, runs in self.lengths.items()) / self.runs

    @property
    def margin(self) -> float:
        """The widest 95% margin of error of any outcome."""
        return max(self._margin_of(self.outcomes[outcome]) for outcome in OUTCOMES)

    def _margin_of(self, count: float) -> float:
        """The margin of what has happened so often, by Agresti–Coull so that it is never 0."""
        runs = self.runs + _Z_95**2
        share = (count + _Z_95**2 / 2) / runs
        return _Z_95 * sqrt(share * (1 - share) / runs)

    def is_known_within(self, margin: float) -> bool:
        """Whether the outcomes and the party's chance all have that margin, or less."""
        skilled = self.with_best_skills
        if skilled and not skilled.is_known_within(margin * sqrt(_RUNS_TO_A_SKILLED)):
            return False
        return max(self.margin, self._margin_of(self.successes)) <= margin


def running_forecast(state: State, plan: str = "best", seed: object = 0) -> Iterator[Forecast]:
    """Simulate chases without end, yielding the same growing forecast after each."""
    forecast, chases = Forecast.empty_for(state), playouts(state, plan, seed)
    skilled_chases = None
    if plan == "best" and _party_could_do_better(state):
        forecast.with_best_skills, skilled_chases = Forecast(), playouts(state, "skills", seed)
    for result in chases:
        # The far end of the range is only a guide, so it gets fewer of the runs.
        if skilled_chases and forecast.with_best_skills and not forecast.runs % _RUNS_TO_A_SKILLED:
            forecast.with_best_skills.add(next(skilled_chases))
        forecast.add(result)
        yield forecast


def _party_could_do_better(state: State) -> bool:
    """Whether it has moves of its own, or has yet to show which skills it will use."""
    party, any_skill_will_do = (
        state.members(state.party),
        RULE_SETS[state.rules].guide.any_skill_will_do,
    )
    has_tricks = any(each.is_player_controlled and each.stats.tricks for each in party)
    return has_tricks or (any_skill_will_do and not any(each.chose_skill for each in party))


def playouts(state: State, plan: str | Mapping[str, str], seed: object = 0) -> Iterator[Playout]:
    """The results of endless chases from this state."""
    played = _rounds_played(state)
    ends = played_to_the_end(state, plan, seed)
    return (_result(end, min(MOST_ROUNDS, end.round - played)) for end in ends)


def played_to_the_end(
    state: State, plan: str | Mapping[str, str], seed: object = 0
) -> Iterator[State]:
    """Play a chase out again and again, with one plan for all or one for each side.

    The dice are the forecast's own. A chase that can't start is refused here, and not later.
    """
    play = _on_a_copy(state, QuickDice(seed))
    stand_ins.fill_in(play, skilled=plan == "skills")
    if not state.round:
        rounds.prepare_start(play)
    plans = defaultdict(lambda: plan) if isinstance(plan, str) else plan  # A cue may add a side.
    last_round = _rounds_played(state) + MOST_ROUNDS
    return (_play_out(play, plans, last_round) for _ in count())


def _rounds_played(state: State) -> int:
    return state.round if state.over else max(0, state.round - 1)


def _play_out(start: Play, plans: Mapping[str, str], last_round: int) -> State:
    play = _on_a_copy(start.state, start.dice)
    state = play.state
    if not state.round:
        rounds.finish_start(play)
    due = rounds.advance(play)
    while not state.over and state.round <= last_round:
        play.events.clear()  # Each pass stands for a command, and some rules read its events.
        if due:
            auto.follow_plan(play, due, plans[due[0].profile.side])
        else:
            owing.roll_for_the_round(play, players_too=True)
        due = rounds.advance(play)
    return state


def _result(state: State, length: int) -> Playout:
    pursuit = state.main_pursuit
    assert pursuit, "a chase that has started has a pursuit"
    outcome = pursuit.outcome if state.over and pursuit.outcome else "undecided"
    fates = [runner.fleeing for runner in state.present(pursuit.quarry)]
    quarry = len(fates) or 1
    if pursuit.quarry == state.party:
        success = float(outcome == "escaped")
    elif state.is_for_the_prize(pursuit):
        success = float(outcome == "caught")
    else:
        success = (len(fates) - fates.count("escaped") - fates.count("running")) / quarry
    escaped = [key for key, runner in state.runners.items() if runner.fleeing == "escaped"]
    return Playout(outcome, length, success, escaped, fates.count("escaped"), quarry)


def _on_a_copy(state: State, dice: Dice) -> Play:
    referee = RULE_SETS[state.rules].referee
    return Play(state.copy(), referee, dice, is_logging=False, read_cue=_read_cue)


def _read_cue(cue: Cue, state: State) -> Command:
    """Read a cue. The parser is imported late, as most chases have no cues."""
    from hotfoot.language.cueing import read_cue

    return read_cue(cue, state)
