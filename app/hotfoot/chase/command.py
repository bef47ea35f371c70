"""A command that has been read."""

from typing import TYPE_CHECKING, Any, NamedTuple

from hotfoot.chase.dice import Typed
from hotfoot.chase.params import ROLLING, SAVE, Kind
from hotfoot.chase.verbs import Verb

if TYPE_CHECKING:
    from hotfoot.chase.play import Play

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

    def run(self, play: "Play") -> None:
        """Its verb's rule, and nothing that follows from it."""
        assert self.verb.run, "the session's own verbs have no rule"
        for_the_dice = _FOR_THE_DICE if self.typed.rolls else ()
        self.verb.run(play, **{k: v for k, v in self.arguments.items() if k not in for_the_dice})
