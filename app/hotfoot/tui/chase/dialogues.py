"""The short exchanges behind the GM's other keys. Each ends in an ordinary command."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hotfoot.chase import complications
from hotfoot.chase.params import Kind
from hotfoot.chase.records import Lasting
from hotfoot.chase.scene import Obstacle
from hotfoot.chase.verbs import Verb
from hotfoot.dnd.conditions import CONDITIONS, HINDERING, HOLDING, condition_named
from hotfoot.dnd.effects import AT_ONCE, EXAMPLES, read_effect, read_effects
from hotfoot.language.words import compose, in_quotes, quote
from hotfoot.refusal import Refusal
from hotfoot.text.wording import roll_call
from hotfoot.tui.prompts.clocks import ask_for_clock
from hotfoot.tui.prompts.obstacles import meaning
from hotfoot.tui.prompts.picker import Choice, NumberedPicker, Picker
from hotfoot.tui.prompts.prompt import ABOUT_SECRETS, Prompt, Reword, split_secret
from hotfoot.tui.prompts.riding import Mounting
from hotfoot.tui.prompts.runners import (
    ask_for_arrival,
    follow_picker,
    goal_prompt,
    pace_prompt,
    scene_picker,
)

if TYPE_CHECKING:
    from hotfoot.tui.chase.page import ChasePage


def begin_command(page: ChasePage, verb: Verb) -> None:
    """Run a verb that needs nothing more, or start its line with the selection filled in."""
    if verb.words or verb.options:
        page.open_command_line(compose(verb.name, _subjects(page, verb)) + " ")
    else:
        page.run(verb.name)


def _subjects(page: ChasePage, verb: Verb) -> list[str]:
    first = verb.words[0].kind if verb.words else None
    if first is Kind.WHO:
        return page.names
    return page.names[:1] if first in (Kind.RUNNER, Kind.RUNNER_OR_CLOCK) else []


def assist(page: ChasePage) -> None:
    helper = page.require_runner()
    if marked := [each.name for each in page.who if each is not helper]:
        page.run(compose("assist", helper.name, marked))
        return
    allies = [each for each in page.state.lineup.running.get(helper.side, ()) if each is not helper]
    choices = [Choice(ally.name, compose("assist", helper.name, ally.name)) for ally in allies]
    about = f"To assist several, mark them first with {page.keymap.name('chase.mark')}."
    page.ask(Picker(f"{helper.name} assists whom? ", choices, page.run, about))


def condition(page: ChasePage) -> None:
    def giving(text: str) -> Callable[[], None]:
        """Words that are no effect are a label."""
        try:
            effects = () if condition_named(text) else read_effects([text])
        except Refusal:
            effects = ()
        if not any(effect.kind != "condition" for effect in effects) and len(effects) < 2:
            return partial(_ask_how_long, page, compose("condition", page.names, text))
        command = compose("effect", page.names, list(map(str, effects)))
        is_brief = all(effect.kind in AT_ONCE for effect in effects)
        return partial(page.run, command) if is_brief else partial(_ask_how_long, page, command)

    def running(verb: str, *words: str) -> Callable[[], None]:
        return partial(page.run, compose(verb, page.names, *words))

    def asking(verb: str) -> Callable[[], None]:
        return partial(_ask_amount, page, verb)

    borne = dict.fromkeys(_name_to_clear(each) for runner in page.who for each in runner.lasting)
    others = [each for each in EXAMPLES if each not in CONDITIONS and "damage" not in each]
    choices: list[Choice[Callable[[], None]]] = [
        *(Choice(f"no longer {each}", running("clear", each)) for each in borne),
        Choice("exhausted", running("exhaust"), "one more level"),
        *(Choice(each, giving(each), _what_it_does(each)) for each in CONDITIONS),
        Choice("less exhausted", running("exhaust", "-1"), "one level fewer"),
        *(Choice(verb, asking(verb), "hit points") for verb in ("damage", "heal")),
        *(Choice(each, giving(each), partial(meaning, page, each)) for each in others),
    ]
    label = f"{roll_call(page.names, most=3)}: "
    page.ask(Picker(label, choices, lambda do: do(), free_text=giving))


def _name_to_clear(borne: Lasting) -> str:
    """A condition goes by its own name, and the rest of a move by the move's."""
    is_a_state = borne.effect.kind in ("condition", "label")
    return str(borne.effect) if is_a_state or not borne.source else borne.source


def _ask_amount(page: ChasePage, verb: str) -> None:
    def accept(amount: str) -> None:
        page.run(compose(verb, page.names, amount))

    page.ask(Prompt("How many hit points? ", accept, about="A number or dice, such as 7 or 2d6+3."))


def _what_it_does(condition: str) -> str:
    if condition in HOLDING:
        return "held"
    return "disadvantage on checks" if condition in HINDERING else ""


def _ask_how_long(page: ChasePage, command: str) -> None:
    def accept(turns: str) -> None:
        page.run(f"{command} turns={quote(turns)}" if turns else command)

    page.ask(
        Prompt(
            "For how many turns? ", accept, about="Enter alone: until cleared, or used on a roll."
        )
    )


def swap_effect(page: ChasePage) -> None:
    assert page.troubled
    name, referee = page.troubled.name, page.session.rules.referee

    def choice(effect: str) -> Choice[str]:
        trouble = Obstacle("", fail=(read_effect(effect),))
        what = complications.meaning(referee, page.state, trouble)
        return Choice(effect, compose("complicate", name, effect=effect), what)

    choices = [choice(effect) for effect in (*referee.complication_effects, *CONDITIONS)]
    page.ask(NumberedPicker(f"{name}'s complication does what? ", choices, page.run))


def reword(page: ChasePage) -> None:
    bearer = page.troubled
    assert bearer and bearer.complication

    def accept(text: str) -> None:
        if text:
            page.run(f"{compose('complicate', bearer.name)} {in_quotes(text)}")

    page.ask(Reword(f"{bearer.name}: ", accept, bearer.complication.text))


def note(page: ChasePage) -> None:
    def accept(text: str) -> None:
        words, hidden = split_secret(text)
        if words:
            page.run(f"note {in_quotes(words)}{hidden}")

    page.ask(Prompt("Note: ", accept, about=ABOUT_SECRETS))


def goal(page: ChasePage) -> None:
    page.ask(goal_prompt(page.state, page.require_runner().side, page.run))


def mount(page: ChasePage) -> None:
    Mounting(page.session.scope, page.who, page.ask, page.run).begin()


def pace(page: ChasePage) -> None:
    page.ask(pace_prompt(page.session.scope, page.require_runner(), page.run))


def follow(page: ChasePage) -> None:
    page.ask(follow_picker(page.session.scope, page.who, page.run))


def scene(page: ChasePage) -> None:
    page.ask(scene_picker(page.run))


def add_clock(page: ChasePage) -> None:
    ask_for_clock(page, page.run)


def late_arrival(page: ChasePage) -> None:
    ask_for_arrival(page, page.runner.side if page.runner else "", page.run)
