"""The questions before and after a search for an easy, even or hard chase."""

from collections.abc import Callable
from functools import partial

from hotfoot.chase.model.state import State
from hotfoot.odds.balance import Balance
from hotfoot.odds.difficulty import AIMS
from hotfoot.text.wording import percent
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt


def ask_for_aim(page: Page, state: State, stopped_by: str) -> None:
    choices = [
        Choice(aim.title(), aim, f"the party has about a {percent(chance)} chance")
        for aim, chance in AIMS.items()
    ]
    about = "This may change the rules. You are shown each change first."
    picker = Picker("How hard? ", choices, partial(page.wait_for_balance, state, stopped_by), about)
    page.ask(picker.starting_at("even"))


def offer(page: Page, state: State, found: Balance, run: Callable[[str], object]) -> None:
    """Say what a search would change, and make the changes if the GM agrees."""
    page.waiting = page.message = None
    page.ask(_Offer(found, [page.unit.fill(each) for each in found.changes(state.settings)], run))


class _Offer(Prompt):
    """The search's verdict and its changes. It takes an Enter even if there are none."""

    def __init__(self, found: Balance, changes: list[str], run: Callable[[str], object]) -> None:
        label = "Make these changes? " if changes else "Nothing is changed. "
        super().__init__(label, lambda _: changes and run(found.command))
        if changes:
            self.hints = (("enter", "Make them"), ("escape", "Leave it as it is"))
        self._lines = [[Span(found.verdict, "bold")], *([Span(f"· {each}")] for each in changes)]

    def context(self, width: int) -> list[Line]:
        return spans.wrap_each(self._lines, width, indent=2)

    def insert(self, text: str) -> None:
        """Take y and n for an answer. There is nothing else to type."""
        if answer := {"y": self.enter, "n": self.cancel}.get(text.lower()):
            answer()
