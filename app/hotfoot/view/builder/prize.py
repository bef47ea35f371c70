"""Who has the prize. The rules leave it with a holder who is caught, but by then it is lost."""

from hotfoot.chase.model.state import State
from hotfoot.text.wording import roll_call
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.snapshot import PrizeView


def prize_view(known: Knowledge) -> PrizeView | None:
    state = known.state
    if not state.prize:
        return None
    holder, taken_by = state.holder, takers(state)
    whose = f"with {holder.name if holder else 'one of the quarry'}"
    if holder and taken_by is not None:
        whose = f"taken from {holder.name}" + (taken_by and f" by {taken_by}")
    holder_id = known.ids.get(state.prize.holder or 0)
    return PrizeView(state.prize.name, holder_id, whose, is_taken=taken_by is not None)


def takers(state: State) -> str | None:
    """Name those who caught the holder, if anyone did. It is None unless the prize is lost."""
    prize, holder = state.prize, state.holder
    if not (prize and holder and holder.side == prize.side):
        return None
    if holder.fleeing not in ("caught", "engaged"):
        return None
    captors = (state.runners.get(key) for key in holder.exit.captors)
    return roll_call([each.name for each in captors if each], most=3)
