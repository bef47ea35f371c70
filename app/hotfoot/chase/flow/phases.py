"""A turn order for rule sets in which each side moves in a phase of its own."""

from abc import abstractmethod
from collections.abc import Sequence

from hotfoot.chase.contract.referee import OwnState, Referee
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.events import TurnGiven
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import complications


class PhasedReferee(Referee[OwnState]):
    @abstractmethod
    def order(self, state: OwnState) -> list[str]:
        """The sides, in the order of their phases."""

    def end_phase(self, play: Play[OwnState], side: str) -> None:
        """Called when all of a side have moved."""

    def next_in_order(self, state: OwnState) -> Sequence[Runner]:
        return next(filter(None, (_yet_to_move(state, side) for side in self.order(state))), ())

    def next_up(self, play: Play[OwnState]) -> Sequence[Runner]:
        state = play.state
        if state.phase is None and (due := self._begin_phase(play, self.order(state)[0])):
            return due
        while side := state.phase:
            for runner in state.lineup.running.get(side, ()):
                if not runner.acted:
                    return _yet_to_move(state, side)
            self.end_phase(play, side)
            order = self.order(state)
            if not fates.goes_on(play) or side == order[-1]:
                break
            if due := self._begin_phase(play, order[order.index(side) + 1]):
                return due
        return ()

    def _begin_phase(self, play: Play[OwnState], side: str) -> list[Runner]:
        """Returns those who are due, unless a complication may have changed that."""
        due = _yet_to_move(play.state, side)
        play.do(TurnGiven(side, ids_of(due)))
        is_calm = True
        for runner in due:
            if runner.complication:
                is_calm = False
                complications.take_effect(play, runner)
        return due if is_calm else []


def _yet_to_move(state: State, side: str) -> list[Runner]:
    return [each for each in state.lineup.running.get(side, ()) if not each.acted]
