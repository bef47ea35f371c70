"""The short exchanges behind the GM's other keys. Each ends in an ordinary command."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hotfoot.chase import clocks, complications
from hotfoot.chase.state import State
from hotfoot.chase.verbs import Kind, Verb
from hotfoot.dnd.conditions import CONDITIONS, HINDERING, HOLDING
from hotfoot.language.words import compose, in_quotes, quote
from hotfoot.library.catalogue import Listing
from hotfoot.text import as_name, as_number, capital, fold, roll_call
from hotfoot.tui.prompts.creatures import CreaturePicker, Wanted, describe, fastest_mode
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword

if TYPE_CHECKING:
    from hotfoot.session import Session
    from hotfoot.tui.pages.chase import ChasePage

_STEEDS = ("Riding Horse", "Warhorse", "Draft Horse", "Pony", "Camel", "Mastiff", "Griffon")
_TRIGGERS = {
    "By hand": "",
    "Each round": "on=round",
    "Each success of a player character": "on=success",
    "Each failure of a player character": "on=failure",
}
_ENDINGS = {
    "Nothing": "",
    "The quarry is caught": "ends=caught",
    "The quarry escapes": "ends=escaped",
}


def begin_command(page: "ChasePage", verb: Verb) -> None:
    """Run a verb that needs nothing more, or start its line with the selection filled in."""
    if not verb.words and not verb.options:
        page.run(verb.name)
        return
    first = verb.words[0].kind if verb.words else None
    about = {
        Kind.WHO: page.names,
        Kind.RUNNER: page.names[:1],
        Kind.RUNNER_OR_CLOCK: page.names[:1],
    }
    page.open_command_line(compose(verb.name, about.get(first, []) if first else []) + " ")


def assist(page: "ChasePage") -> None:
    helper = page.require_someone()
    marked = [each.name for each in page.who if each is not helper]
    if marked:
        page.run(compose("assist", helper.name, marked))
        return
    allies = [e.name for e in page.state.field.running.get(helper.side, ()) if e is not helper]
    choices = [Choice(name, compose("assist", helper.name, name)) for name in allies]
    about = "To assist several, mark them first with space."
    page.ask(Picker(f"{helper.name} assists whom? ", choices, page.run, about))


def condition(page: "ChasePage") -> None:
    def give(name: str) -> str:
        return compose("condition", page.names, name)

    def choose(line: str) -> None:
        if line.startswith("condition"):
            page.ask(
                Prompt(
                    "For how many turns? ", partial(last, line), about="Enter alone: until cleared."
                )
            )
        else:
            page.run(line)

    def last(line: str, turns: str) -> None:
        page.run(f"{line} turns={quote(turns)}" if turns else line)

    borne = dict.fromkeys(each.name for runner in page.who for each in runner.conditions)
    choices = [
        *(Choice(f"no longer {name}", compose("clear", page.names, name)) for name in borne),
        Choice("exhausted", compose("exhaust", page.names), "one more level"),
        *(Choice(name, give(name), _bite(name)) for name in CONDITIONS),
        Choice("less exhausted", compose("exhaust", page.names, "-1"), "one level fewer"),
    ]
    page.ask(Picker(f"{roll_call(page.names, most=3)}: ", choices, choose, free_text=give))


def _bite(condition: str) -> str:
    return "held" if condition in HOLDING else "disadvantage on checks" * (condition in HINDERING)


def swap_effect(page: "ChasePage") -> None:
    assert page.troubled
    name = page.troubled.name
    choices = [
        Choice(effect, compose("complicate", name, effect=effect), complications.meaning(effect))
        for effect in (*page.session.rules.effects, *CONDITIONS)
    ]
    page.ask(Numbered(f"{name}'s complication does what? ", choices, page.run))


class Numbered(Picker[str]):
    """One more key takes any of the first nine."""

    def __init__(
        self, label: str, choices: list[Choice[str]], choose: Callable[[str], object]
    ) -> None:
        numbers = [*"123456789", *" " * len(choices)]
        shown = [c._replace(label=f"{n} {c.label}") for n, c in zip(numbers, choices, strict=False)]
        super().__init__(label, shown, choose, "Press its number, or type part of it.")

    def press(self, key: str) -> None:
        if not self.text and key in "123456789":
            self.pick(int(key) - 1)
        else:
            super().press(key)


def reword(page: "ChasePage") -> None:
    bearer = page.troubled
    assert bearer and bearer.complication

    def accept(text: str) -> None:
        if text:
            page.run(f"{compose('complicate', bearer.name)} {in_quotes(text)}")

    page.ask(Reword(f"{bearer.name}: ", accept, bearer.complication.text))


def note(page: "ChasePage") -> None:
    def accept(text: str) -> None:
        if text:
            page.run(
                f"note {in_quotes(text.removeprefix('!').strip())}"
                + " hidden" * text.startswith("!")
            )

    page.ask(Prompt("Note: ", accept, about="Start with ! to keep it from the players."))


def goal(page: "ChasePage") -> None:
    page.ask(goal_prompt(page.state, page.require_someone().side, page.run))


def goal_prompt(state: State, side: str, run: Callable[[str], object]) -> Prompt:
    old = next(each.goal for each in state.sides if each.name == side)
    return Reword(f"The goal of {side}: ", lambda text: run(compose("side", side, goal=text)), old)


def scene(page: "ChasePage") -> None:
    from hotfoot.library import scenes

    choices = [Choice(name, compose("set", scene=name)) for name in (*scenes.paths(), scenes.NONE)]
    page.ask(Picker("Where does the chase go? ", choices, page.run))


def add_clock(page: "ChasePage") -> None:
    def named(name: str) -> None:
        line = f"clock {in_quotes(as_name(name))}"
        page.ask(Prompt("How many segments? ", partial(sized, line), about="Enter alone: 6."))

    def sized(line: str, size: str) -> None:
        line += f" {as_number(size or '6', 'A clock', *clocks.SIZES)}"
        page.ask(Picker("What ticks it? ", _continuing(line, _TRIGGERS), triggered))

    def triggered(line: str) -> None:
        page.ask(Picker("When it is full? ", _continuing(line, _ENDINGS), page.run))

    page.ask(Prompt("The clock's name? ", named))


def _continuing(line: str, options: dict[str, str]) -> list[Choice[str]]:
    return [Choice(label, f"{line} {option}".strip()) for label, option in options.items()]


def late_arrival(page: "ChasePage") -> None:
    def choose(side: str) -> None:
        page.ask(newcomer_picker(page.session, side, page.run))

    here = page.runner.side if page.runner else ""
    sides = sorted(page.session.scope.sides, key=lambda side: side != here)
    page.ask(Picker("On which side? ", [Choice(capital(side), side) for side in sides], choose))


def newcomer_picker(session: "Session", side: str, run: Callable[[str], object]) -> CreaturePicker:
    def add(wanted: Wanted) -> None:
        listing, extras = wanted.listing, wanted.extras.split()
        if listing and listing.party and "pc" not in map(fold, extras):
            extras.append("pc")
        if listing and not listing.creature.speed() and "mode=" not in wanted.extras:
            extras.append(f"mode={fastest_mode(listing.creature)}")
        run(" ".join([compose("add", side, wanted.name), *extras]))

    listings = session.catalogue.listings(session.scope.edition).values()
    return CreaturePicker(f"Add to {side}: ", list(listings), add)


def mount_picker(
    session: "Session", names: list[str], run: Callable[[str], object]
) -> Picker[Listing | None]:
    def ride(steed: Listing | None) -> None:
        if steed:
            flies = (
                steed.creature.speed("fly") > steed.creature.speed() or not steed.creature.speed()
            )
            mode = {"mode": fastest_mode(steed.creature)} if flies else {}
            run(compose("mount", names, steed.name, **mode))
        else:
            run(compose("mount", names, "off"))

    listings = session.catalogue.listings(session.scope.edition).values()
    first = {name: rank for rank, name in enumerate(_STEEDS)}
    steeds = sorted(listings, key=lambda each: first.get(each.name, len(first)))
    choices: list[Choice[Listing | None]] = [
        Choice(e.name, e, partial(describe, e)) for e in steeds
    ]
    mounted = any(session.scope.runners[name].profile.mount for name in names)
    choices.insert(0 if mounted else len(choices), Choice("off", None, "on foot"))
    return Picker(f"{roll_call(names, most=3)} on what? ", choices, ride)
