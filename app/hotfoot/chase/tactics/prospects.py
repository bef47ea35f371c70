"""A rough chance that a runner's side wins, as things stand or once a move has swayed them.

Each hunter and quarry make a pair, with a margin of ground between them: once this round is over,
and again some rounds on. The narrower a margin is beside the luck in it, the likelier a capture.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from math import exp, sqrt

from hotfoot.chase.contract.referee import Referee, Stakes
from hotfoot.chase.endings import clocks
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.record import Record

OUT_OF_REACH = 99.0
"""So much ground that nothing makes it up."""
SLIGHT = 0.02
"""A chance that is too small to be worth a move."""
_ROUNDS_AHEAD = 5


class Gain(Record):
    """Ground in a runner's own favour."""

    now: float = 0
    """By the end of this round."""
    in_all: float = 0

    def plus(self, other: "Gain") -> "Gain":
        return Gain(self.now + other.now, self.in_all + other.in_all)


NO_GAIN = Gain()
Outcomes = tuple[tuple[float, Gain], ...]
"""What may befall a runner, each with its chance."""
_AS_IT_IS: Outcomes = ((1, NO_GAIN),)


class _Pair(Record):
    margin_now: float
    margin_later: float
    """Both are in the quarry's favour, if it and the hunter only run."""
    luck_now: float
    luck_later: float
    """About how far each margin may be out."""

    def chance_apart(self, quarrys: Gain, hunters: Gain) -> float:
        """The chance that the hunter doesn't catch the quarry, once each has gained so much."""
        now = (self.margin_now + quarrys.now - hunters.now - 0.5) / self.luck_now
        later = (self.margin_later + quarrys.in_all - hunters.in_all - 0.5) / self.luck_later
        narrowest = now if now < later else later
        return 1 / (1 + exp(-narrowest if narrowest > -50 else 50))


class Outlook:
    """What moves are weighed by, for as long as the chase stands as it does."""

    def __init__(self, referee: Referee, state: State) -> None:
        self.referee, self.state = referee, state
        left = clocks.rounds_left(state)
        self.rounds = min(left or _ROUNDS_AHEAD, _ROUNDS_AHEAD)
        """How many rounds a move is weighed over."""
        self.spread = sqrt(self.rounds) * (1 if left else 2)
        """How luck adds up over them. With no time limit, no margin is ever quite safe."""
        self._stakes: dict[int, Stakes] = {}

    def stakes(self, runner: Runner) -> Stakes:
        if runner.id not in self._stakes:
            self._stakes[runner.id] = self.referee.stakes(self.state, runner)
        return self._stakes[runner.id]


class Prospects:
    def __init__(self, outlook: Outlook, runner: Runner) -> None:
        self._outlook, state = outlook, outlook.state
        self._own = own = state.mover_of(runner)
        stakes = outlook.stakes(own)
        self._luck = stakes.luck
        self._fleeing = dict(self._pairs(own)) if own.id in state.lineup.behind else {}
        self._hunting: dict[int, _Pair] = {}
        """Both hold a pair for each hunter's id."""
        gets_away, quarry = 1.0, state.lineup.ahead.get(own.id, ())
        self._other_quarry = len(quarry) - 1 if stakes.any_quarry_will_do else 0
        """Only the nearest quarry is weighed, and each of the rest is taken to be like it."""
        if quarry:
            self._nearest = min(quarry, key=partial(outlook.referee.lead, state, own))
            for key, pair in self._pairs(self._nearest):
                self._hunting[key] = pair
                gets_away *= pair.chance_apart(NO_GAIN, NO_GAIN)
                if gets_away < SLIGHT:  # The rest of a large pack would change nothing.
                    break
        catches = 1 - gets_away ** (1 + self._other_quarry) if quarry else 1
        self.by_running = catches * self._chance_to_flee({}, NO_GAIN, runs=True)

    def _pairs(self, quarry: Runner) -> Iterator[tuple[int, _Pair]]:
        """Pair a quarry with each of its hunters, by the hunter's id."""
        referee, state, ahead = self._outlook.referee, self._outlook.state, self._run(quarry)
        luck_later = 0.2 + 0.35 * self._luck * self._outlook.spread
        quarry_will_roll = not quarry.acted and quarry is not self._own
        for hunter in state.lineup.behind[quarry.id]:
            lead, behind = referee.lead(state, hunter, quarry), self._run(hunter)
            if quarry.stats.flies and state.is_above(quarry, hunter):
                lead += OUT_OF_REACH
            now = lead + ahead.now - behind.now + (OUT_OF_REACH if hunter.held_by else 0)
            later = lead + ahead.in_all - behind.in_all
            luck_now = 0.1 + 0.12 * self._luck * ((not hunter.acted) + quarry_will_roll)
            yield hunter.id, _Pair(now, later, luck_now, luck_later)

    def _run(self, runner: Runner) -> Gain:
        """What a runner gains by running. One who is held is taken to lose one more turn."""
        stakes = self._outlook.stakes(runner)
        run, pace = stakes.run, runner.profile.pace
        if pace is not None:
            ground = self._outlook.referee.ground
            run = pace / ground.feet if ground.is_feet else pace
        lost = stakes.run - stakes.held if runner.held_by else 0
        now = 0 if runner.acted else run - lost
        later = (run - stakes.tiring) * (self._outlook.rounds - 1)
        return Gain(now, now + later - lost * runner.acted)

    def chance(self, others: Mapping[int, Outcomes], own: Gain, *, runs: bool) -> float:
        """That it gets away if it flees, and that some quarry is caught if it hunts."""
        catches = 1.0
        if self._hunting:
            only_own: dict[int, Outcomes] = {self._own.id: ((1, own),)}
            quarrys = others.get(self._nearest.id, _AS_IT_IS)
            all_get_away = _gets_away(self._hunting, quarrys, {**others, **only_own})
            if self._other_quarry:
                all_get_away *= _gets_away(self._hunting, _AS_IT_IS, only_own) ** self._other_quarry
            catches -= all_get_away
        return catches * self._chance_to_flee(others, own, runs=runs)

    def _chance_to_flee(self, others: Mapping[int, Outcomes], own: Gain, *, runs: bool) -> float:
        if not self._fleeing:
            return 1
        # Its own luck is the same against every hunter, so it is counted once, not for each.
        now, in_all = 0.33 * self._luck * runs, 0.33 * self._luck * self._outlook.spread
        lucky, unlucky = own.plus(Gain(now, in_all)), own.plus(Gain(-now, -in_all))
        return _gets_away(self._fleeing, ((0.5, lucky), (0.5, unlucky)), others)


def _gets_away(
    pairs: Mapping[int, _Pair], quarrys: Outcomes, hunters: Mapping[int, Outcomes]
) -> float:
    """The chance that one quarry is caught by none of its hunters."""
    total = 0.0
    for chance, gain in quarrys:
        for key, pair in pairs.items():
            if key not in hunters:
                chance *= pair.chance_apart(gain, NO_GAIN)
                continue
            apart = 0.0
            for its_chance, its_gain in hunters[key]:
                apart += its_chance * pair.chance_apart(gain, its_gain)
            chance *= apart
        total += chance
    return total
