"""Carrying a chase's cast into a next leg, hurt and tired as they are."""

import re
from collections.abc import Iterator

from hotfoot import limits
from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.model.records import LastingEffect
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.language.words import compose
from hotfoot.library import scenes
from hotfoot.library.catalogue import Catalogue
from hotfoot.rules import RULE_SETS

Cast = list[tuple[str, Catalogue]]
"""Ordinary commands, so that any rule set can play them.

Each has a catalogue in which a name stands for the stats of that very runner, or mount.
"""


def next_title(title: str) -> str:
    numbered = re.fullmatch(r"(.*), leg (\d{1,3})", title)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (title, 1)
    leg = f", leg {number + 1}"
    return stem[: limits.NAME_LENGTH - len(leg)] + leg


def settings_of(state: State, rules: str) -> dict[str, object]:
    """The table's ways go on. An edge was for the old chase."""
    old = state.settings
    house_rules = (each.param.name for each in old.house_rules() if rules == state.rules)
    kept = ("edition", "rolls", *(name for name in house_rules if name != "edge"))
    return {name: getattr(old, name) for name in kept}


def scene_of(state: State) -> str:
    if not state.scene:
        return scenes.NONE
    return state.scene.name if state.scene.name in scenes.paths() else scenes.DEFAULT


def cast_of(state: State, catalogue: Catalogue, rules: RuleSet, *, swap: bool = False) -> Cast:
    """For a leg under those rules."""
    order = state.sides_in_order
    names = [side.name for side in order if state.members(side.name)]
    new_side = dict(zip(names, reversed(names) if swap else names, strict=True))
    commands = [compose("side", each.name) for each in order if not each.hunts]
    commands += [compose("side", each.name, hunts=each.hunts) for each in order if each.hunts]
    runners = [runner for runner in state.runners.values() if not runner.profile.away]
    commands += [_adding(state, rules, each, new_side[each.side]) for each in runners]
    # They get on before they are hurt, since one who has collapsed can't.
    for passenger, carrier in state.aboard.items():
        commands.append(
            compose("mount", state.runners[passenger].name, state.runners[carrier].name)
        )
    if not swap and not rules.referee.two_sides_only:
        commands += _following(state, runners)
    of_runners = catalogue.with_guests([each.character for each in runners])
    # A mount may share its name with a runner, or with another mount, but not its stats.
    mounts = {each.profile.mount for each in runners}
    of_mount = {each: catalogue.with_guests([each]) if each else of_runners for each in mounts}
    cast = [(line, of_runners) for line in commands]
    for runner in runners:
        cast += [(line, of_mount[runner.profile.mount]) for line in _as_it_is(runner)]
    return cast


def _adding(state: State, rules: RuleSet, runner: Runner, side: str) -> str:
    profile = runner.profile
    flags = [flag for flag in ("pc", "hidden") if getattr(profile, flag)]
    options: dict[str, object] = {}
    if profile.mode != "walk" and not profile.mount:
        options["mode"] = profile.mode
    if profile.pace is not None:
        options["pace"] = rules.pace.like(profile.pace, RULE_SETS[state.rules].pace)
    return compose("add", side, runner.name, *flags, **options)


def _following(state: State, runners: list[Runner]) -> Iterator[str]:
    for hunter in state.movers_of(runners):
        if quarry := state.followed_by(hunter):
            yield compose("follow", hunter.name, [each.name for each in quarry])


def _as_it_is(runner: Runner) -> Iterator[str]:
    profile, name, tired = runner.profile, runner.name, runner.exhaustion
    mode = {"mode": profile.mode} if profile.mode != "walk" else {}
    if tired.came_with:
        yield compose("edit", name, exhaustion=tired.came_with)
    if tired.gained:
        yield compose("exhaust", name, f"+{tired.gained}")
    if profile.mount:
        yield compose("mount", name, profile.mount.name, "own", **mode)
    if tired.mount:
        yield compose("exhaust", name, f"+{tired.mount}")
    if runner.damage:
        yield compose("damage", name, str(runner.damage))
    # What a runner was struggling to shake off belongs to the old chase.
    yield from (_bearing(name, each) for each in runner.lasting if not each.repeat)


def _bearing(name: str, active: LastingEffect) -> str:
    verb = "condition" if active.effect.kind in ("condition", "label") else "effect"
    turns = {"turns": active.turns} if active.turns else {}
    flags = ["mount"] if active.on_mount else []
    return compose(verb, name, str(active.effect), *flags, **turns)
