"""Asking for the prize, and for what is to become of it."""

from collections.abc import Callable, Iterator

from hotfoot.chase.flow import passing
from hotfoot.chase.model.records import Prize
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.language.scope import Scope
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.wording import percent
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, split_secret


def prize_prompt(scope: Scope, selected: Runner | None, run: Callable[[str], object]) -> Prompt:
    """Name a prize, or else pass, move, hide or remove the one there is.

    A new one goes to the selected runner if that is a quarry, or else to the first who is.
    """
    state = scope.state
    quarry = [each for each in state.running() if state.flees(each)]
    if prize := state.prize:
        receiver = selected if selected and state.flees(selected) else None
        return Picker(f"{prize.name}: ", list(_choices(scope, prize, receiver)), run)
    if not quarry:
        raise Refusal("A prize needs a quarry to run with it. Add one first.")
    holder = selected if selected and selected in quarry else quarry[0]

    def accept(text: str) -> None:
        name, hidden = split_secret(text)
        if name:
            run(compose("prize", name, holder.name) + hidden)

    about = "It decides the chase. Start with ! to keep from the players who has it."
    return Prompt(f"What does {holder.name} run with? ", accept, about=about)


def catcher_picker(scope: Scope, run: Callable[[str], object]) -> Prompt:
    """Ask whom the prize is passed to. If nobody can catch it, say why."""
    state, referee = scope.state, scope.rules.referee
    prize, holder = state.prize, state.holder
    if not (prize and holder):
        raise Refusal(passing.NO_PRIZE)
    if not (choices := list(_passes(scope, ""))):
        allies = [each for each in state.lineup.running.get(holder.side, ()) if each is not holder]
        raise Refusal(passing.why_not(referee, state, next(iter(allies), holder)))
    return Picker(f"{holder.name} passes {prize.in_a_sentence} to whom? ", choices, run)


def _passes(scope: Scope, before_name: str) -> Iterator[Choice[str]]:
    state, referee = scope.state, scope.rules.referee
    for ally in state.running() if referee.allows_passing else ():
        if not passing.why_not(referee, state, ally):
            test = passing.catching(referee, state, ally)
            odds = (
                f"caught {percent(chance_to_meet(test, passing.CATCH_DC))}" if test else "by hand"
            )
            yield Choice(before_name + ally.name, compose("pass", ally.name), odds)


def _choices(scope: Scope, prize: Prize, selected: Runner | None) -> Iterator[Choice[str]]:
    holder = scope.state.holder
    yield from _passes(scope, "Pass it to ")
    if selected and selected is not holder:
        give = compose("prize", prize.name, selected.name, hidden=prize.hidden)
        yield Choice(f"Give it to {selected.name}", give, "with no roll")
    if holder:
        turn_over = compose("prize", prize.name, holder.name, hidden=not prize.hidden)
        yield Choice(f"{'Show' if prize.hidden else 'Hide'} who has it", turn_over)
    yield Choice("Go on without it", "unprize")
