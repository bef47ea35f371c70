"""A command goes in, and events come out."""

from typing import Any, NamedTuple

from hotfoot.chase import turns
from hotfoot.chase.play import Play
from hotfoot.chase.verbs import Verb


class Command(NamedTuple):
    verb: Verb
    arguments: dict[str, Any]
    """Runners and clocks among them belong to the state that the command was read against."""


def decide(play: Play, command: Command) -> None:
    """Carry out a command and all that follows from it. It does no I/O."""
    assert command.verb.run, "the session's own verbs decide nothing"
    open_for(play, command.verb)
    command.verb.run(play, **command.arguments)
    turns.carry_on(play)


def open_for(play: Play, verb: Verb) -> None:
    """The first turn starts the chase."""
    if verb.is_turn and not play.state.round:
        turns.start(play)
        turns.carry_on(play)
