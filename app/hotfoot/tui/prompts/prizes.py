"""Asking for the prize, and for what is to become of it."""

from collections.abc import Callable, Iterator

from hotfoot.chase.flow import passing
from hotfoot.chase.model.records import Prize
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.language.scope import Scope
from hotfoot.language.words import compose
from hotfoot.text.wording import percent
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, split_secret


def prize_prompt(scope: Scope, selected: Runner, run: Callable[[str], object]) -> Prompt:
    """Name a prize for the selected runner, or else pass, move, hide or remove the one there is."""
    if prize := scope.state.prize:
        return Picker(f"{prize.name}: ", list(_choices(scope, prize, selected)), run)

    def accept(text: str) -> None:
        name, hidden = split_secret(text)
        if name:
            run(compose("prize", name, selected.name) + hidden)

    about = "It decides the chase. Start with ! to keep from the players who has it."
    return Prompt(f"What does {selected.name} run with? ", accept, about=about)


def _choices(scope: Scope, prize: Prize, selected: Runner) -> Iterator[Choice[str]]:
    state, referee, holder = scope.state, scope.rules.referee, scope.state.holder
    for ally in state.running() if referee.allows_passing else ():
        if not passing.why_not(referee, state, ally):
            test = passing.catching(referee, state, ally)
            odds = (
                f"caught {percent(chance_to_meet(test, passing.CATCH_DC))}" if test else "by hand"
            )
            yield Choice(f"Pass it to {ally.name}", compose("pass", ally.name), odds)
    if selected is not holder:
        give = compose("prize", prize.name, selected.name, hidden=prize.hidden)
        yield Choice(f"Give it to {selected.name}", give, "with no roll")
    if holder:
        turn_over = compose("prize", prize.name, holder.name, hidden=not prize.hidden)
        yield Choice(f"{'Show' if prize.hidden else 'Hide'} who has it", turn_over)
    yield Choice("Go on without it", "unprize")
