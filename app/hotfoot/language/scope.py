"""What the words of a command can refer to."""

from msgspec import field
from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.library.catalogue import Catalogue
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.units import FEET, Unit
from hotfoot.text.wording import stem_and_number


class Scope(Record):
    state: State
    rules: RuleSet
    catalogue: Catalogue
    copies: Copies
    unit: Unit = FEET
    """The unit in which prompts show distances."""
    depth: int = 0
    """How many cues these words are inside."""
    aliases: dict[str, int] = field(default_factory=dict)
    """Other names for runners, with their ids. A chase file may use a former name."""
    user: Runner | None = None
    """Whose own moves a word can name."""

    def for_cue(self) -> "Scope":
        if self.depth >= limits.CUE_DEPTH:
            raise Refusal(f"Cues can be set inside each other {limits.CUE_DEPTH} deep at most.")
        return replace(self, depth=self.depth + 1)

    @property
    def edition(self) -> str:
        return self.state.settings.edition

    @property
    def runners(self) -> dict[str, Runner]:
        everyone = self.state.runners
        aliased = {alias: everyone[key] for alias, key in self.aliases.items() if key in everyone}
        return aliased | {runner.name: runner for runner in everyone.values()}

    @property
    def clocks(self) -> dict[str, Clock]:
        return {clock.name: clock for clock in self.state.clocks.values()}

    @property
    def sides(self) -> list[str]:
        return [side.name for side in self.state.sides]

    @property
    def groups(self) -> dict[str, list[Runner]]:
        """The names that stand for several runners: each side, and "Guard" for Guard 1–3."""
        groups: dict[str, list[Runner]] = {}
        for name, runner in self.runners.items():
            stem, number = stem_and_number(name)
            if number:
                groups.setdefault(stem, []).append(runner)
        return groups | {side: self.state.members(side) for side in self.sides}
