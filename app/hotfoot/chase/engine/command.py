"""A command that has been read."""

from typing import Any, NamedTuple

from hotfoot.chase.engine.dice import Typed
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.cues import CueWord
from hotfoot.chase.model.params import ROLLING, SAVE, Kind

_FOR_THE_DICE = {param.name for param in (*ROLLING, SAVE)}


class Command(NamedTuple):
    verb: Verb
    arguments: dict[str, Any]
    """Runners and clocks among them belong to the state that the command was read against."""
    text: str
    """In full, with no word cut short."""
    words: tuple[CueWord, ...] = ()
    """The same, argument by argument."""

    @property
    def typed(self) -> Typed:
        options = [param.name for param in self.verb.options if param.kind is Kind.ROLLS]
        rolls = {option: self.arguments.get(option, ()) for option in options}
        return Typed(rolls, self.arguments.get("adv", False), self.arguments.get("dis", False))

    @property
    def is_turn(self) -> bool:
        verb = self.verb
        return verb.is_turn or bool(verb.is_turn_if and verb.is_turn_if(self.arguments))

    @property
    def rule_arguments(self) -> dict[str, Any]:
        """Without those that go to its dice."""
        for_the_dice = _FOR_THE_DICE if self.typed.rolls else ()
        return {name: each for name, each in self.arguments.items() if name not in for_the_dice}
