"""A parsed command: its verb and its arguments."""

from typing import Any, NamedTuple

from hotfoot.chase.engine.dice import TypedDice
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.cues import CueWord
from hotfoot.chase.model.params import ROLLING, SAVE, WAYS, Kind

_FOR_THE_DICE = (*ROLLING, SAVE, WAYS)


class Command(NamedTuple):
    verb: Verb
    arguments: dict[str, Any]
    """By parameter. Runners and clocks belong to the state that the line was parsed against."""
    text: str
    """The line, with every abbreviation written out."""
    words: tuple[CueWord, ...] = ()
    """The same, argument by argument."""

    @property
    def typed(self) -> TypedDice:
        """What the command says about its dice."""
        options = [param.name for param in self.verb.options if param.kind is Kind.ROLLS]
        rolls = {option: self.arguments.get(option, ()) for option in options}
        given = self.arguments.get
        ways = given("way", ()) if WAYS in self.verb.options else None
        return TypedDice(rolls, given("adv", False), given("dis", False), ways)

    @property
    def is_turn(self) -> bool:
        verb = self.verb
        return verb.is_turn or bool(verb.is_turn_if and verb.is_turn_if(self.arguments))

    @property
    def can_prepare(self) -> bool:
        """Whether it can be part of a set-up, which it can't if it would start the chase."""
        return bool(self.verb.run) and not self.is_turn and self.verb.name not in ("start", "pass")

    @property
    def rule_arguments(self) -> dict[str, Any]:
        """The arguments for the verb's rule, which are all but those about dice."""
        options = self.verb.options if self.typed.rolls else ()
        for_the_dice = [each.name for each in options if each in _FOR_THE_DICE]
        return {name: each for name, each in self.arguments.items() if name not in for_the_dice}
