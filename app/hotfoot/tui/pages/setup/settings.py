"""The new-chase screen's keys for its settings."""

from functools import partial

from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.tui.pages.setup.form import Form
from hotfoot.tui.pages.setup.rows import Option
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Reword


def ask_for(form: Form, option: Option) -> None:
    accept = partial(form.set, option.name)
    if option.choices:
        choices = [Choice(each, each) for each in option.choices]
        form.ask(Picker(f"{option.label}? ", choices, accept, option.help))
    else:
        form.ask(Reword(f"{option.label}: ", accept, option.value))


def nudge(form: Form, option: Option, by: int) -> None:
    choices = option.choices
    at = choices.index(option.value) if option.value in choices else 0
    for distance in range(1, len(choices)):
        try:
            form.set(option.name, choices[(at + by * distance) % len(choices)])
            return
        except Refusal as refusal:
            # A faulty scene is reported, and doesn't block the way to the next.
            form.say(str(refusal), "warning")


def next_rules(form: Form) -> None:
    names = list(RULE_SETS)
    form.set("rules", names[(names.index(form.state.rules) + 1) % len(names)])
