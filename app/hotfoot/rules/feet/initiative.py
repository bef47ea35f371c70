"""Initiative, which is a Dexterity check."""

from collections.abc import Sequence

from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.model.runners import Runner
from hotfoot.refusal import Refusal
from hotfoot.rules.feet.state import FeetPlay, FeetState, InitiativeSet
from hotfoot.text.wording import numeral

WITH_A_PACE = 0
"""What moves by itself makes no roll, and so goes about last."""


def set_initiative(play: FeetPlay, who: Sequence[Runner]) -> None:
    if play.state.over:
        raise Refusal(fates.OVER)
    for runner in who:
        _roll(play, runner, "roll")


def still_to_roll(state: FeetState) -> list[Runner]:
    present = [runner for runner in state.runners.values() if not runner.profile.away]
    return [runner for runner in present if runner.id not in state.initiatives]


def roll_the_missing(play: FeetPlay) -> None:
    """Have the app roll for all who lack initiative. A typed roll is meant for something else."""
    for runner in still_to_roll(play.state):
        _roll(play, runner, option="")


def _roll(play: FeetPlay, runner: Runner, option: str) -> None:
    if runner.has_pace and not option:
        play.do(InitiativeSet(runner.id, WITH_A_PACE))
        return
    test = lasting.modify_test(runner, runner.stats.test("dex"), own=False)
    roll = play.roll(runner, test, "rolls initiative", option)
    play.do(InitiativeSet(runner.id, roll.total))
    if play.is_logging:
        words = f"{{who}} has initiative {numeral(roll.total)}."
        play.log(words, [runner], detail=roll.arithmetic, kind="quiet", routine=True)
