"""Carrying a chase's cast into a next leg, hurt and tired as they are."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hotfoot import limits
from hotfoot.chase import sides
from hotfoot.chase.records import Lasting
from hotfoot.chase.state import Runner, State
from hotfoot.language.words import compose
from hotfoot.library.catalogue import Catalogue


class Cast(NamedTuple):
    """Ordinary commands, so that any rule set can play them."""

    commands: list[str]
    catalogue: Catalogue
    """In which each name stands for that very runner's stats."""


def next_title(title: str) -> str:
    numbered = re.fullmatch(r"(.*), leg (\d{1,3})", title)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (title, 1)
    leg = f", leg {number + 1}"
    return stem[: limits.NAME_LENGTH - len(leg)] + leg


def cast_of(state: State, catalogue: Catalogue, *, swap: bool = False) -> Cast:
    order = sides.front_to_back(state)
    names = [side.name for side in order]
    new_side = dict(zip(names, reversed(names) if swap else names, strict=True))
    commands = [compose("side", each.name, hunts=each.hunts) for each in order if each.hunts]
    commands[:0] = [compose("side", each.name) for each in order if not each.hunts]
    runners = [runner for runner in state.runners.values() if not runner.profile.away]
    for runner in runners:
        commands += _as_it_is(runner, new_side[runner.side])
    mounts = [runner.profile.mount for runner in runners if runner.profile.mount]
    return Cast(commands, catalogue.with_guests([*mounts, *(each.character for each in runners)]))


def _as_it_is(runner: Runner, side: str) -> Iterator[str]:
    profile, name, tired = runner.profile, runner.name, runner.exhaustion
    flags = [flag for flag in ("pc", "hidden") if getattr(profile, flag)]
    mode = {"mode": profile.mode} if profile.mode != "walk" else {}
    came_with = {"exhaustion": tired.came_with} if tired.came_with else {}
    yield compose("add", side, name, *flags, **came_with, **({} if profile.mount else mode))
    if tired.gained:
        yield compose("exhaust", name, f"+{tired.gained}")
    if profile.mount:
        yield compose("mount", name, profile.mount.name, **mode)
    if tired.mount:
        yield compose("exhaust", name, f"+{tired.mount}")
    if runner.damage:
        yield compose("damage", name, str(runner.damage))
    # What a runner was struggling to shake off belongs to the old chase.
    yield from (_bearing(name, each) for each in runner.lasting if not each.repeat)


def _bearing(name: str, borne: Lasting) -> str:
    verb = "condition" if borne.effect.kind in ("condition", "label") else "effect"
    turns = {"turns": borne.turns} if borne.turns else {}
    return compose(verb, name, str(borne.effect), *["mount"] * borne.on_mount, **turns)
