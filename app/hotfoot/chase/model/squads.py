"""Squads: a large numbered group moves as a few, so that thirty are as hard to outrun as three."""

from collections.abc import Iterable

from hotfoot.chase.model.runners import Runner
from hotfoot.text.wording import stem_and_number

MOST_SQUADS = 3


def squads_among(runners: Iterable[Runner], most: int = MOST_SQUADS) -> dict[int, int]:
    """Share out each large group of non-players. Maps each member's id to its squad's first."""
    groups: dict[object, list[int]] = {}
    for runner in runners:
        stem, number = stem_and_number(runner.name)
        if number and not runner.profile.pc:
            groups.setdefault((stem, runner.side, runner.profile.hidden), []).append(runner.id)
    squads: dict[int, int] = {}
    for members in (each for each in groups.values() if len(each) > MOST_SQUADS):
        firsts: dict[int, int] = {}
        for nth, key in enumerate(members):
            squads[key] = firsts.setdefault(nth * most // len(members), key)
    return squads
