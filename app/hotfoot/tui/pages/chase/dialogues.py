"""The short exchanges behind the GM's other keys. Each ends in an ordinary command."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import Kind
from hotfoot.chase.obstacles import complications
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.effect_spelling import read_effect
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.language.words import compose
from hotfoot.text.quoting import in_quotes
from hotfoot.text.wording import roll_call
from hotfoot.tui.pages.chase.turn_keys import roll_for
from hotfoot.tui.prompts.clocks import ask_for_clock
from hotfoot.tui.prompts.picker import Choice, NumberedPicker, Picker
from hotfoot.tui.prompts.prizes import catcher_picker, prize_prompt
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
    from hotfoot.tui.pages.chase.page import ChasePage


def begin_command(page: ChasePage, verb: Verb) -> None:
    """Run a verb that needs nothing more, or start its line with the selection filled in."""
    if verb.name == "pass":  # Its name is the catcher's, who is never the one selected.
        pass_prize(page)
    elif verb.words or verb.options:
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
    allies.sort(key=page.state.rides_along)  # A passenger has no chase roll to be helped with.
    choices = [Choice(ally.name, compose("assist", helper.name, ally.name)) for ally in allies]
    about = f"To assist several, mark them first with {page.keymap.name('chase.mark')}."
    page.ask(Picker(f"{helper.name} assists whom? ", choices, page.run, about))


def swap_effect(page: ChasePage) -> None:
    assert page.with_complication
    name, referee = page.with_complication.name, page.session.rules.referee

    def choice(effect: str) -> Choice[str]:
        trouble = Obstacle("", fail=(read_effect(effect),))
        what = page.unit.fill(complications.in_words(referee, trouble))
        return Choice(effect, compose("complicate", name, effect=effect), what)

    choices = [choice(effect) for effect in (*referee.complication_effects, *CONDITIONS)]
    page.ask(NumberedPicker(f"{name}'s complication does what? ", choices, page.run))


def reword(page: ChasePage) -> None:
    bearer = page.with_complication
    assert bearer and bearer.complication

    def accept(text: str) -> None:
        if text:
            page.run(f"{compose('complicate', bearer.name)} {in_quotes(text)}")

    page.ask(Reword(f"{bearer.name}: ", accept, bearer.complication.obstacle.text))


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


def pass_prize(page: ChasePage) -> None:
    page.ask(catcher_picker(page.session.scope, partial(roll_for, page)))


def prize(page: ChasePage) -> None:
    page.ask(prize_prompt(page.session.scope, page.runner, partial(roll_for, page)))


def stop_and_fight(page: ChasePage) -> None:
    """Ask whether the selection or all of its side stops to fight."""
    side = page.state.lineup.running.get(page.require_runner().side, ())
    teams = dict.fromkeys([tuple(page.names), tuple([each.name for each in side])])
    choices = [
        Choice(roll_call(names, most=6), compose("status", list(names), "engaged"))
        for names in teams
        if names
    ]
    page.ask(Picker("Who stops to fight? ", choices, page.run))
