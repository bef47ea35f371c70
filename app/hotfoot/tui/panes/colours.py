"""Which of the theme's roles each tone, side and outcome is drawn in."""

from functools import lru_cache

from hotfoot.chase.state import State
from hotfoot.view.board import Board

TONES = {
    "good": "good",
    "bad": "bad",
    "trouble": "warning",
    "fate": "accent bold",
    "round": "accent",
    "quiet": "muted",
    "scene": "italic",
    "clock": "warning",
    "note": "italic",
}


@lru_cache(maxsize=2)
def side_roles(board: Board) -> dict[str, str]:
    """The party has the first colour, whether it hunts or flees."""
    names = sorted((side.name for side in board.sides), key=lambda name: name != board.state.party)
    return {name: f"side{rank}" for rank, name in enumerate(names)}


def outcome_roles(state: State) -> dict[str, str]:
    """Good and bad, as the party sees them."""
    flees = not state.main_pursuit or state.main_pursuit.quarry == state.party
    return {"escaped": "good", "caught": "bad"} if flees else {"escaped": "bad", "caught": "good"}
