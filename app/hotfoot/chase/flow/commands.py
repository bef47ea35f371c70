"""A command goes in, and events come out."""

from collections.abc import Collection
from typing import Any

from hotfoot.chase.cast import secrets
from hotfoot.chase.endings import prizes
from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import CommandDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import rounds, turns
from hotfoot.chase.model.runners import Group, Runner, narrow_group
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import cues
from hotfoot.refusal import Refusal


def run(play: Play, dice: CommandDice, command: Command) -> None:
    """Carry out a command and all that follows from it. It does no I/O."""
    known = warnings(play.state)
    if not command.is_turn:
        play.run(command)
    elif _end_attacks_before(play, command) and rounds.prepare_for_turn(play):
        play.run(_without_the_departed(play.state, command))
    dice.require_all_used()
    rounds.advance(play)
    log_warnings(play, known)


def _end_attacks_before(play: Play, command: Command) -> bool:
    """End the turn of whoever has attacks left, when someone else is about to take one.

    Returns False if the chase has ended by that.
    """
    state, words = play.state, command.verb.words
    named = command.arguments.get(words[0].name) if words else None
    if command.verb.name == "auto" and not named:
        named = [each for each in state.waiting() if not each.is_player_controlled]
    if not isinstance(named, list | Runner):
        return True
    takers = named if isinstance(named, list) else [named]
    if not (
        attackers := [each for each in state.waiting() if each.spent.action and each not in takers]
    ):
        return True
    for runner in attackers:
        turns.end_without_running(play, runner)
    rounds.advance(play)
    return not state.over


def log_warnings(play: Play, known: Collection[str]) -> None:
    for warning in warnings(play.state):
        if warning not in known:
            play.log("{quote}", quote=warning, secret=True, kind="warning")


def warnings(state: State) -> list[str]:
    """What the GM should know of a chase. Each is logged when it first becomes true."""
    return [*secrets.warnings(state), *cues.warnings(state), *prizes.warnings(state)]


def _without_the_departed(state: State, command: Command) -> Command:
    """Check that all whom a command names are still there, after a new round's cues have run."""

    def present(value: Any) -> Any:
        if isinstance(value, Runner) and value.id not in state.runners:
            raise Refusal(f"{value.name} leaves the chase as round {state.round} begins.")
        if isinstance(value, Group):
            staying = narrow_group(value, lambda each: each.id in state.runners)
            return Group(value.name, map(present, staying))
        return list(map(present, value)) if isinstance(value, list) else value

    arguments = {name: present(value) for name, value in command.arguments.items()}
    return command._replace(arguments=arguments)
