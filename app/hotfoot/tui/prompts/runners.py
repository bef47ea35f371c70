"""The questions that a chase and its set-up both ask. Each answer becomes a command."""

from collections.abc import Callable
from functools import partial

from hotfoot.chase.state import State
from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.creature import Creature
from hotfoot.language.values import Scope
from hotfoot.language.words import compose
from hotfoot.library.catalogue import Listing
from hotfoot.text.lookup import fold
from hotfoot.text.wording import roll_call
from hotfoot.tui.prompts.creatures import CreaturePicker, Wanted, describe
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword

Run = Callable[[str], object]

_STEEDS = ("Riding Horse", "Warhorse", "Draft Horse", "Pony", "Camel", "Mastiff", "Griffon")


def goal_prompt(state: State, side: str, run: Run) -> Prompt:
    def accept(goal: str) -> None:
        run(compose("side", side, goal=goal))

    old = next(each.goal for each in state.sides if each.name == side)
    return Reword(f"The goal of {side}: ", accept, old)


def newcomer_picker(scope: Scope, side: str, run: Run) -> Prompt:
    def add(wanted: Wanted) -> None:
        run(" ".join([compose("add", side, wanted.name), *_options_for(wanted)]))

    return CreaturePicker(f"Add to {side}: ", _listings(scope), add)


def _options_for(wanted: Wanted) -> list[str]:
    """The typed options, plus `pc` for a party member and `mode=` for one who can't walk."""
    listing, options = wanted.listing, wanted.extras.split()
    if listing and listing.party and "pc" not in map(fold, options):
        options.append("pc")
    if listing and not listing.creature.speed() and "mode=" not in wanted.extras:
        options.append(f"mode={_fastest_mode(listing.creature)}")
    return options


def mount_picker(scope: Scope, riders: list[str], run: Run) -> Prompt:
    def ride(steed: Listing | None) -> None:
        run(_mount_command(riders, steed))

    steeds = sorted(_listings(scope), key=_usual_steeds_first)
    choices = [Choice[Listing | None](each.name, each, partial(describe, each)) for each in steeds]
    mounted = any(scope.runners[name].profile.mount for name in riders)
    choices.insert(0 if mounted else len(choices), Choice("off", None, "on foot"))
    return Picker(f"{roll_call(riders, most=3)} on what? ", choices, ride)


def _mount_command(riders: list[str], steed: Listing | None) -> str:
    if not steed:
        return compose("mount", riders, "off")
    walk, fly = steed.creature.speed(), steed.creature.speed("fly")
    if walk and walk >= fly:
        return compose("mount", riders, steed.name)
    return compose("mount", riders, steed.name, mode=_fastest_mode(steed.creature))


def _usual_steeds_first(listing: Listing) -> int:
    return _STEEDS.index(listing.name) if listing.name in _STEEDS else len(_STEEDS)


def _fastest_mode(creature: Creature) -> str:
    return max(MODES, key=creature.speed)


def _listings(scope: Scope) -> list[Listing]:
    return list(scope.catalogue.listings(scope.edition).values())
