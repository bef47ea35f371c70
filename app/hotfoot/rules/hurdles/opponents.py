"""The party's opponents, who never roll: each turn takes them one obstacle on."""

from collections.abc import Sequence

from hotfoot.chase import turns
from hotfoot.chase.runners import Runner
from hotfoot.chase.turns import Needs
from hotfoot.refusal import Refusal
from hotfoot.rules.hurdles.state import HurdlesPlay
from hotfoot.rules.positions import Moved


def run(play: HurdlesPlay, who: Sequence[Runner]) -> None:
    for runner in who:
        if play.state.in_party(runner):
            raise Refusal(f"The party moves on by points. {runner.name} can check, or act.")
    for team in turns.teams(play, who, Needs.MOVEMENT):
        go_on(play, team)


def go_on(play: HurdlesPlay, who: Sequence[Runner]) -> None:
    """Fates are judged once all have moved, so that hunters who arrive together catch together."""
    state = play.state
    by_position: dict[int, list[Runner]] = {}
    for runner in who:
        if state.lineup.runs(runner):  # A test that another has just failed may have ended it.
            by_position.setdefault(step(play, runner), []).append(runner)
    for position, group in by_position.items():
        play.tell(f"{{who}} {{clears|clear}} obstacle {position}.", group, routine=True)
    for runner in who:
        turns.end(play, runner)


def step(play: HurdlesPlay, runner: Runner) -> int:
    """Returns where it then is."""
    position = min(play.state.positions[runner.id] + 1, len(play.state.track))
    play.do(Moved(runner.id, position))
    return position
