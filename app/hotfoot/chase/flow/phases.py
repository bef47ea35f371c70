"""A turn order for rule sets in which each side moves in a phase of its own."""

from abc import abstractmethod
from collections.abc import Sequence

from hotfoot.chase.contract.referee import OwnState, Referee
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import TurnGiven
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State


class PhasedReferee(Referee[OwnState]):
    @abstractmethod
    def order(self, state: OwnState) -> list[str]:
        """The sides, in the order of their phases."""

    def end_phase(self, play: Play[OwnState], side: str) -> None:
        """Judge a side's phase, once all of it have moved."""

    def next_in_order(self, state: OwnState) -> Sequence[Runner]:
        return next(filter(None, (_yet_to_move(state, side) for side in self.order(state))), ())

    def next_up(self, play: Play[OwnState]) -> Sequence[Runner]:
        state = play.state
        side = state.phase or self.order(state)[0]
        while not (due := _yet_to_move(state, side)):
            if side != state.phase:  # Its phase passes with nobody to take it.
                play.do(TurnGiven(side))
            self.end_phase(play, side)
            order = self.order(state)
            if not fates.goes_on(play) or side == order[-1]:
                break
            side = order[order.index(side) + 1]
        return due


def _yet_to_move(state: State, side: str) -> list[Runner]:
    return [each for each in state.lineup.running.get(side, ()) if not each.acted]
