"""Who is still running after whom.

Rules find a runner's opponents here and nowhere else, which is how every rule set comes by carriers
and splitting up. A passenger has its carrier's opponents but is nobody's opponent itself, so only
those who are not carried are measured and judged. A hunter who follows some of the quarry is the
opponent of only those.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hotfoot.chase.model.records import Pursuit
from hotfoot.chase.model.runners import Runner, Runners


class OpenPursuit(NamedTuple):
    """A pursuit that goes on, with those who are still running in it, but no passengers."""

    pursuit: Pursuit
    hunters: list[Runner]
    quarry: list[Runner]


class Lineup:
    """Each runner's opponents. It is worked out once, until a fate or the roster changes."""

    def __init__(self, cast: Runners, pursuits: Sequence[Pursuit]) -> None:
        self.chain = [pursuits[0].quarry] if pursuits else []
        """The sides in play, from front to back."""
        self.pursuits: list[OpenPursuit] = []
        self.by_hunter: dict[str, OpenPursuit] = {}
        """For each side, the pursuit in which it is the hunter."""
        self.by_quarry: dict[str, OpenPursuit] = {}
        """For each side, the pursuit in which it is the quarry."""
        for pursuit in pursuits:
            self.chain.append(pursuit.hunter)
            if not pursuit.outcome:
                self.pursuits.append(its := OpenPursuit(pursuit, [], []))
                self.by_hunter[pursuit.hunter] = self.by_quarry[pursuit.quarry] = its
        self.running: dict[str, list[Runner]] = {}
        """By side."""
        self.ahead: dict[int, list[Runner]] = {}
        """For each running hunter's id, the quarry it is after."""
        self.behind: dict[int, list[Runner]] = {}
        """For each running quarry's id, the hunters after it. There may be none."""
        self.everyone: list[Runner] = []
        """All who are running, in the order added."""
        self.all_take_turns = not cast.aboard
        """Whether nobody is a passenger, or has a pace."""
        self._enter(cast)
        self._is_split = bool(cast.follows)
        if self._is_split:
            self._split(cast)
        self.all_go_on = bool(self.pursuits) and not self._is_split
        """True if nobody has run out of opponents. If False, that has to be looked into."""
        for _, hunters, quarry in self.pursuits:
            if not (hunters and quarry):
                self.all_go_on = False

    def _enter(self, cast: Runners) -> None:
        by_hunter, by_quarry, aboard = self.by_hunter, self.by_quarry, cast.aboard
        for key, runner in cast.runners.items():
            profile, runs = runner.profile, False
            if profile.pace is not None:
                self.all_take_turns = False
            if profile.away:
                continue
            if runner.hunting == "running" and profile.side in by_hunter:
                _, hunters, self.ahead[key] = by_hunter[profile.side]
                runs = True
                if key not in aboard:
                    hunters.append(runner)
            if runner.fleeing == "running" and profile.side in by_quarry:
                _, self.behind[key], quarry = by_quarry[profile.side]
                runs = True
                if key not in aboard:
                    quarry.append(runner)
            if runs:
                self.running.setdefault(profile.side, []).append(runner)
                self.everyone.append(runner)

    def _split(self, cast: Runners) -> None:
        for _, hunters, quarry in self.pursuits:
            self.behind |= {each.id: [] for each in quarry}
            for hunter in hunters:
                if not cast.is_after_all(hunter):
                    own = {cast.mover_of(each).id for each in cast.followed_by(hunter)}
                    self.ahead[hunter.id] = [each for each in quarry if each.id in own]
                for each in self.ahead[hunter.id]:
                    self.behind[each.id].append(hunter)
        for key in cast.aboard:
            for opponents in (self.ahead, self.behind):
                if key in opponents:
                    opponents[key] = opponents[cast.mover_of(cast.runners[key]).id]

    def runs(self, runner: Runner) -> bool:
        return runner.id in self.ahead or runner.id in self.behind

    def opponents(self, allies: Sequence[Runner]) -> list[Runner]:
        """Everyone whom some runners of one side are after, then everyone after them."""
        if self._is_split:
            lists = (of.get(ally.id, ()) for of in (self.ahead, self.behind) for ally in allies)
            return list({each.id: each for opponents in lists for each in opponents}.values())
        ahead: list[Runner] = []
        behind: list[Runner] = []
        for runner in allies:
            # Allies share these lists, but one who has left a pursuit has none for it.
            ahead = self.ahead.get(runner.id, ahead)
            behind = self.behind.get(runner.id, behind)
        return ahead + behind
