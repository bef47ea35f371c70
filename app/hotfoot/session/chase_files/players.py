"""The party as a chase file knows it: "Player 1", "Player 2" and so on, or "Players"."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.cast import roster
from hotfoot.chase.engine.play import Play
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.creature import Creature

PLAYER = "Player"
_A_PLAYER = re.compile(r"\bplayer (\d{1,2})\b", re.IGNORECASE)


def stand_ins(keys: object, least: int = 1) -> list[Creature]:
    """A party of nobody in particular, with as many players as some keys of a file name."""
    most = max([least, *map(int, _A_PLAYER.findall(str(keys)))])
    return [Creature(f"{PLAYER} {nth}") for nth in range(1, most + 1)]


def number(state: State) -> list[Runner]:
    """Rename the players by their numbers, and return them."""
    players = [each for each in state.runners.values() if each.profile.pc]
    for nth, each in enumerate(players, start=1):
        _rename(state, each, f"{PLAYER} {nth}")
    return players


@contextmanager
def known_by_number(play: Play) -> Iterator[None]:
    """Hide the players' names for a while, so that a file means the same whoever plays it.

    Anyone who has been given one of those names meanwhile gives it up.
    """
    state = play.state
    names = {key: each.name for key, each in state.runners.items()}
    players = number(state)
    yield
    for each in players:
        name = names[each.id]
        if (namesake := roster.named(state, name)) and not namesake.profile.pc:
            roster.edit(play, namesake, name=the_other(name))
        _rename(state, each, name)


def the_other(name: str) -> str:
    """What one of a file's cast is called when a player has its name."""
    return f"The other {name}"[: limits.NAME_LENGTH]


def _rename(state: State, runner: Runner, name: str) -> None:
    runner.profile = state.cast[runner.id] = replace(runner.profile, name=name)
