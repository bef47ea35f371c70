"""A turn order for rule sets in which each side moves in a phase of its own."""

from abc import abstractmethod
from collections.abc import Sequence

from hotfoot.chase import complications, fates
from hotfoot.chase.events import TurnGiven
from hotfoot.chase.play import OwnState, Play, Referee
from hotfoot.chase.state import Runner


class PhasedReferee(Referee[OwnState]):
    @abstractmethod
    def order(self, state: OwnState) -> list[str]:
        """The sides, in the order of their phases."""

    def end_phase(self, play: Play[OwnState], side: str) -> None:
        """Called when all of a side have moved."""

    def next_up(self, play: Play[OwnState]) -> Sequence[Runner]:
        state = play.state
        if state.phase is None:
            self._begin_phase(play, self.order(state)[0])
        while side := state.phase:
            if due := [each for each in state.lineup.running.get(side, ()) if not each.acted]:
                return due
            self.end_phase(play, side)
            order = self.order(state)
            if not fates.goes_on(play) or side == order[-1]:
                break
            self._begin_phase(play, order[order.index(side) + 1])
        return ()

    def _begin_phase(self, play: Play[OwnState], side: str) -> None:
        due = [each for each in play.state.lineup.running.get(side, ()) if not each.acted]
        play.do(TurnGiven(side, tuple([each.id for each in due])))
        for runner in due:
            if runner.complication:
                complications.land(play, runner)
