"""A command goes in, and events come out."""

from typing import Any, NamedTuple

from hotfoot.chase import rounds
from hotfoot.chase.dice import CommandDice, Typed
from hotfoot.chase.params import ROLLING, SAVE, Kind
from hotfoot.chase.play import Play
from hotfoot.chase.verbs import Verb

_FOR_THE_DICE = {param.name for param in (*ROLLING, SAVE)}


class Command(NamedTuple):
    verb: Verb
    arguments: dict[str, Any]
    """Runners and clocks among them belong to the state that the command was read against."""
    text: str
    """In full, with no word cut short."""

    @property
    def typed(self) -> Typed:
        options = [param.name for param in self.verb.options if param.kind is Kind.ROLLS]
        rolls = {option: self.arguments.get(option, ()) for option in options}
        return Typed(rolls, self.arguments.get("adv", False), self.arguments.get("dis", False))


def decide(play: Play, dice: CommandDice, command: Command) -> None:
    """Carry out a command and all that follows from it. It does no I/O."""
    verb = command.verb
    assert verb.run, "the session's own verbs decide nothing"
    for_the_dice = _FOR_THE_DICE if command.typed.rolls else ()
    arguments = {key: value for key, value in command.arguments.items() if key not in for_the_dice}
    if not verb.is_turn or rounds.open_for_a_turn(play):
        verb.run(play, **arguments)
    dice.require_all_used()
    rounds.carry_on(play)
