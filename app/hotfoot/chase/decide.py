"""A command goes in, and events come out."""

from hotfoot.chase import rounds
from hotfoot.chase.command import Command
from hotfoot.chase.dice import CommandDice
from hotfoot.chase.play import Play


def decide(play: Play, dice: CommandDice, command: Command) -> None:
    """Carry out a command and all that follows from it. It does no I/O."""
    if not command.verb.is_turn or rounds.open_for_a_turn(play):
        play.run(command)
    dice.require_all_used()
    rounds.carry_on(play)
