"""The title that a chase has until the GM gives it one: who is after whom."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hotfoot import limits
from hotfoot.chase.model.runners import Runner
from hotfoot.text.wording import capital, roll_call

if TYPE_CHECKING:
    from hotfoot.chase.model.state import State

_AFTER = " after "
_MOST_NAMES = 2
_MOST_SIDES = 3


def automatic_title(state: "State") -> str:
    """Say who is after whom, as in "Guard 1–3 after the party". It names nobody who is hidden."""
    called = {side: _called(state.members(side.name)) for side in state.sides_in_order}
    seen = [side for side, name in called.items() if name][:_MOST_SIDES]
    if not seen:
        return state.scene.title[: limits.NAME_LENGTH] if state.scene else "Chase"
    names = [called[side] for side in seen]
    if len(seen) == 1:
        names.insert(0 if seen[0].hunts else 1, "someone")
    leg = f", leg {state.leg}" if state.leg > 1 else ""
    return capital(_AFTER.join(reversed(_shortened(names, limits.NAME_LENGTH - len(leg))))) + leg


def _called(members: Sequence[Runner]) -> str:
    seen = [each for each in members if not (each.profile.hidden or each.profile.away)]
    if sum(each.profile.pc for each in seen) > _MOST_NAMES:
        return "the party"
    return roll_call([each.name for each in seen], most=_MOST_NAMES)


def _shortened(names: list[str], length: int) -> list[str]:
    if len(_AFTER.join(names)) <= length:
        return names
    room = (length + len(_AFTER)) // len(names) - len(_AFTER)
    return [name if len(name) <= room else f"{name[: room - 1].rstrip()}…" for name in names]
