"""All that a rule set is made of. Its rules are a `Referee`, and what it shows a `Guide`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.guide import Guide
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.events import Event
from hotfoot.chase.model.params import Param, number
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.settings import Setting
from hotfoot.chase.model.state import State
from hotfoot.record import Record


class Paces(Record):
    """What `pace=` takes, and what it means, so that a pace can be carried to other rules."""

    param: Param = number("pace", 0, 9, "none")
    level: int = 0
    """About what keeps up with an ordinary runner."""
    notch: int = 1
    """How much more is plainly faster."""

    def like(self, pace: int, under: "Paces") -> int:
        if under == self:
            return pace
        notches = ceil((pace - under.level) / under.notch)
        least, most = self.param.span
        return max(least, min(most, self.level + notches * self.notch))


@dataclass(frozen=True, eq=False)
class RuleSet:
    name: str
    blurb: str
    """What it is good for, in one line."""
    state: type[State]
    """With its own fields, and its own kind of settings."""
    events: tuple[type[Event[Any]], ...]
    verbs: tuple[Verb, ...]
    referee: Referee[Any]
    guide: Guide[Any]
    moves: tuple[RuleMove, ...] = ()
    place: Param = field(default=number("at", -9999, 9999))
    """What `at=` takes."""
    pace: Paces = field(default_factory=Paces)
    default_chase_fields: Mapping[str, object] = field(default_factory=dict)
    default_runner_fields: Mapping[str, object] = field(default_factory=dict)
    """What its JSON fields hold under other rules, so that a script finds them in any chase."""

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def settings(self) -> list[Setting]:
        return self.blank().settings.declared()

    def route_terms(self, state: State, stop: Stop) -> str:
        """What a stop on the route asks for, in words."""
        if not stop.obstacle.is_faced:
            return ""
        return self.guide.route_terms(state, stop) or phrases.terms(self.referee, stop.obstacle)

    def blank(self) -> State:
        return self.state(rules=self.name)
