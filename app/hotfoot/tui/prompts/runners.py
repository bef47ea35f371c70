"""The questions that a chase and its set-up both ask. Each answer becomes a command."""

from collections.abc import Callable, Sequence

from hotfoot.chase.cast import splitting
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.creature import Creature
from hotfoot.language.scope import Scope
from hotfoot.language.words import compose
from hotfoot.library.catalogue import Listing
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold
from hotfoot.text.wording import capital, roll_call
from hotfoot.tui.prompts.asker import Asker
from hotfoot.tui.prompts.creatures import CreaturePicker, Wanted
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword

Run = Callable[[str], object]


def goal_prompt(state: State, side: str, run: Run) -> Prompt:
    def accept(goal: str) -> None:
        run(compose("side", side, goal=goal))

    old = next(each.goal for each in state.sides if each.name == side)
    return Reword(f"The goal of {side}: ", accept, old)


def scene_picker(run: Run) -> Prompt:
    from hotfoot.library import scenes

    choices = [Choice(name, compose("set", scene=name)) for name in (*scenes.paths(), scenes.NONE)]
    return Picker("Where does the chase go? ", choices, run)


def ask_for_arrival(page: Asker, likeliest_side: str, run: Run) -> None:
    def choose(side: str) -> None:
        page.ask(newcomer_picker(page.session.scope, side, run))

    sides = sorted(page.session.scope.sides, key=lambda side: side != likeliest_side)
    page.ask(Picker("On which side? ", [Choice(capital(side), side) for side in sides], choose))


def newcomer_picker(scope: Scope, side: str, run: Run) -> Prompt:
    def add(wanted: Wanted) -> None:
        run(" ".join([compose("add", side, wanted.name), *_options_for(wanted)]))

    here = scope.runners
    absent = [each for each in listings_of(scope) if not (each.party and each.name in here)]
    return CreaturePicker(f"Add to {side}: ", absent, scope.unit, add)


def _options_for(wanted: Wanted) -> list[str]:
    """The typed options, plus `pc` for a party member and `mode=` for one who can't walk."""
    listing, options = wanted.listing, wanted.extras.split()
    if listing and listing.party and "pc" not in map(fold, options):
        options.append("pc")
    if listing and not listing.creature.speed() and "mode=" not in wanted.extras:
        options.append(f"mode={fastest_mode(listing.creature)}")
    return options


def fastest_mode(creature: Creature) -> str:
    return max(MODES, key=creature.speed)


def listings_of(scope: Scope) -> list[Listing]:
    return list(scope.catalogue.listings(scope.edition).values())


def pace_prompt(scope: Scope, runner: Runner, run: Run) -> Prompt:
    paces, old = scope.rules.pace, runner.profile.pace
    in_words = scope.rules.referee.ground.in_words

    def accept(text: str) -> None:
        usual = str(paces.level + paces.notch) if old is None else "none"
        typed = scope.unit.as_prompted(text) if paces.param.in_feet else text
        run(compose("edit", runner.name, pace=typed or usual))

    alone = f"is {in_words(paces.level + paces.notch)}" if old is None else "takes its pace away"
    about = f"Its gain each turn. {capital(in_words(paces.level))} keeps up. Enter alone {alone}."
    return Prompt(f"{runner.name} moves by itself at? ", accept, about=scope.unit.fill(about))


def follow_picker(scope: Scope, hunters: Sequence[Runner], run: Run) -> Prompt:
    state, names = scope.state, [each.name for each in hunters]
    if reason := splitting.why_not(scope.rules.referee, state, hunters):
        raise Refusal(reason)
    hunted = state.movers_of(splitting.quarry_of(state, hunters[0]))
    running = [each for each in hunted if each.fleeing == "running"]
    own = state.followed_by(hunters[0])

    def choice(label: str, quarry: Sequence[Runner], detail: str = "") -> Choice[str]:
        return Choice(label, compose("follow", names, [each.name for each in quarry]), detail)

    choices = [choice(each.name, [each], _followers(state, each)) for each in running]
    choices.append(Choice("all", compose("follow", names, "all"), "whoever is nearest"))
    if own and len(running) > len(own) + 1:
        choices += [choice(f"{each.name} too", [*own, each]) for each in running if each not in own]
    about = "A quarry whom nobody follows gets away."
    return Picker(f"{roll_call(names, most=3)} after whom? ", choices, run, about)


def _followers(state: State, quarry: Runner) -> str:
    hunters = [each.name for each in state.lineup.behind.get(quarry.id, ())]
    return f"followed by {roll_call(hunters, most=4) or 'nobody'}"
