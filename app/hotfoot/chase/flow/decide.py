"""A command goes in, and events come out."""

from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import CommandDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import rounds


def decide(play: Play, dice: CommandDice, command: Command) -> None:
    """Carry out a command and all that follows from it. It does no I/O."""
    if not command.verb.is_turn or rounds.open_for_a_turn(play):
        play.run(command)
    dice.require_all_used()
    rounds.carry_on(play)
