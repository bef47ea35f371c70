"""What the members of a squad share: their rolls, their lines in the log, and a capture."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from hotfoot.chase.engine.dice import SquadDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Event, Logged
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State

TAKEN_BY_A_CAPTURE = 2


def two_of_each(state: State, runners: Sequence[Runner]) -> list[Runner]:
    """Those whom a capture takes: the first two of each squad, and all who are in none."""
    squads, taken = state.squads, []
    counts: dict[int, int] = {}
    for runner in runners:
        squad = squads.get(runner.id, runner.id)
        counts[squad] = counts.get(squad, 0) + 1
        if counts[squad] <= TAKEN_BY_A_CAPTURE:
            taken.append(runner)
    return taken


@contextmanager
def as_one(play: Play) -> Iterator[None]:
    """Have those of a squad share each roll that they make alike, and its line in the log."""
    dice, squads, first_event = play.dice, play.state.squads, len(play.events)
    play.dice = SquadDice(dice, squads)
    try:
        yield
    finally:
        play.dice = dice
    if play.is_logging:
        _merge_lines(play, first_event, squads)


def _merge_lines(play: Play, first_event: int, squads: Mapping[int, int]) -> None:
    """Make one line of those that say the same of a squad's members, in the place of the last."""
    merged: dict[object, Event[Any]] = {}
    for nth, event in enumerate(play.events[first_event:]):
        if isinstance(event, Logged) and len(event.who) == 1 and _suits_several(event):
            key = replace(event, who=(squads.get(event.who[0], -nth),))
            if isinstance(earlier := merged.pop(key, None), Logged):
                event = replace(event, who=tuple(dict.fromkeys(earlier.who + event.who)))
            merged[key] = event
        else:
            merged[nth] = event
    play.events[first_event:] = merged.values()


def _suits_several(line: Logged) -> bool:
    return "|" in line.words or "can't" in line.words
