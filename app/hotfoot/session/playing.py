"""Playing one command by the rules, for the first time or again."""

from msgspec.structs import replace

from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import CommandDice
from hotfoot.chase.engine.history import PastCommand
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow.decide import decide
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.state import State
from hotfoot.language.cueing import read_cue
from hotfoot.language.parser import parse
from hotfoot.library.catalogue import Catalogue
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit


def play_command(
    command: Command, draft: State, like: PastCommand, unit: Unit
) -> tuple[PastCommand, CommandDice]:
    """Changes the draft. The command takes its id, and so its dice, from `like`."""
    seed = f"{draft.seed}:{like.id}:{like.rerolls}"
    dice = CommandDice(seed, command.typed, like.amendments or {})
    play = Play(draft, RULE_SETS[draft.rules].referee, dice, read_cue=read_cue, unit=unit)
    decide(play, dice, command)
    events = tuple(play.events)
    return replace(like, command=command.text, events=events, copies=like.copies or None), dice


def play_line(
    like: PastCommand, draft: State, catalogue: Catalogue, unit: Unit
) -> tuple[PastCommand, CommandDice]:
    """Read the text of `like` against the draft, and play it."""
    copies = like.copies or Copies()
    command = parse(like.command, draft, catalogue, copies)
    assert command, "keys and the history give whole commands"
    return play_command(command, draft, replace(like, copies=copies), unit)
