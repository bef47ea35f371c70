"""The title that a chase has until the GM gives it one: who is after whom."""

from collections.abc import Sequence

from hotfoot import limits
from hotfoot.chase.cast import sides
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.text.wording import capital, roll_call

_AFTER = " after "
_MOST_NAMES = 2
_MOST_SIDES = 3


def proposed_title(state: State) -> str:
    """Such as "Guard 1–3 after the party". The players see it, so it names nobody secret."""
    chain = sides.front_to_back(state)
    names = [_called(state.members(side.name)) for side in chain]
    if not any(names):
        return state.scene.title[: limits.NAME_LENGTH] if state.scene else "Chase"
    # A chase always has two sides. That it has a third may be a secret.
    shown = [name for name in names if name][:_MOST_SIDES]
    if len(shown) == 1:
        shown.insert(1 if names[0] else 0, "someone")
    return capital(_AFTER.join(reversed(_shortened(shown))))


def _called(members: Sequence[Runner]) -> str:
    seen = [each for each in members if not (each.profile.hidden or each.profile.away)]
    if sum(each.profile.pc for each in seen) > _MOST_NAMES:
        return "the party"
    return roll_call([each.name for each in seen], most=_MOST_NAMES)


def _shortened(names: list[str]) -> list[str]:
    if len(_AFTER.join(names)) <= limits.NAME_LENGTH:
        return names
    room = (limits.NAME_LENGTH + len(_AFTER)) // len(names) - len(_AFTER)
    return [name if len(name) <= room else f"{name[: room - 1].rstrip()}…" for name in names]
