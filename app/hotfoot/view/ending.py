"""How a chase ended: who got away, and who is in a fight with whom."""

from collections.abc import Iterator, Sequence

from hotfoot.chase.records import Pursuit
from hotfoot.chase.state import Runner, State
from hotfoot.text import capital, roll_call
from hotfoot.view.board import Board, Tag
from hotfoot.view.story import fill


def ending(board: Board) -> list[Tag]:
    """The lines for each pursuit that is over, headed by its sides when there are several."""
    state, seen = board.state, {side.name for side in board.sides}
    lines = []
    for pursuit in state.pursuits:
        if pursuit.outcome and pursuit.quarry in seen:
            if len(seen) > 2 and pursuit.hunter in seen:
                lines.append(Tag(f"{capital(pursuit.hunter)} after {pursuit.quarry}:", "round"))
            lines += [Tag(line, "fate") for line in _fates(state, pursuit) if line]
    return lines


def _fates(state: State, pursuit: Pursuit) -> Iterator[str]:
    quarry, hunters = (
        [runner for runner in state.members(side) if not runner.profile.away]
        for side in (pursuit.quarry, pursuit.hunter)
    )
    yield _say([each for each in quarry if each.fleeing == "escaped"], "got away")
    fights: dict[tuple[str, ...], list[Runner]] = {}
    for runner in quarry:
        if runner.fleeing in ("caught", "engaged"):
            captors = tuple(each.name for each in hunters if each.id in runner.exit.captors)
            fights.setdefault(captors, []).append(runner)
    for captors, caught in fights.items():
        fight = f", and in a fight with {roll_call(captors)}" if captors else ""
        yield _say(caught, "{is|are} caught", fight)
    out = [each for each in quarry if each.fleeing == "out"]
    yield _say(out + [each for each in hunters if each.hunting == "out"], "dropped out")


def _say(who: Sequence[Runner], words: str, rest: str = "") -> str:
    names = roll_call([runner.name for runner in who])
    return f"{names} {fill(words, many=len(who) > 1)}{rest}." if who else ""
