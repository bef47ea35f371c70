"""The new-chase screen's keys for who runs on which side."""

from functools import partial

from hotfoot.chase.state import Runner
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold
from hotfoot.tui.pages.setup.form import Form
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.prompts.runners import goal_prompt, mount_picker, newcomer_picker
from hotfoot.tui.prompts.stats import ask_for_stats, edit_a_stat


def needs_runner(form: Form) -> str | None:
    return None if form.runner else "Select someone first."


def _selected(form: Form) -> Runner:
    assert form.runner
    return form.runner


def add(form: Form) -> None:
    form.ask(newcomer_picker(form.draft.session.scope, form.side, form.do))


def add_player(form: Form) -> None:
    side = form.side

    def named(text: str) -> None:
        name = as_name(text)
        form.do(f"{compose('add', side, name)} pc")
        player = form.draft.session.scope.runners[name]
        ask_for_stats(form.ask, player.character, partial(_restat, form, name))

    form.ask(Prompt(f"A player character for {side}. Name? ", named))


def edit(form: Form) -> None:
    runner = _selected(form)
    edit_a_stat(form.ask, runner.character, partial(_restat, form, runner.name))


def _restat(form: Form, name: str, stat: str, value: int) -> None:
    form.do(compose("edit", name, **{stat: value}))


def mount(form: Form) -> None:
    form.ask(mount_picker(form.draft.session.scope, [_selected(form).name], form.do))


def remove(form: Form) -> None:
    form.do(compose("remove", _selected(form).name))


def toggle_absent(form: Form) -> None:
    runner = _selected(form)
    flags = ["off"] if runner.profile.away else []
    form.do(compose("away", runner.name, *flags))


def toggle_hidden(form: Form) -> None:
    runner = _selected(form)
    form.do(compose("edit", runner.name, hidden=not runner.profile.hidden))


def change_side(form: Form, runner: Runner, by: int) -> None:
    chain = form.chain
    form.do(compose("edit", runner.name, side=chain[(chain.index(runner.side) + by) % len(chain)]))


def swap_sides(form: Form) -> None:
    opposite = dict(zip(form.chain, reversed(form.chain), strict=True))
    runners = form.state.runners.values()
    form.do(*(compose("edit", each.name, side=opposite[each.side]) for each in runners))
    form.select_empty_side()


def set_goal(form: Form) -> None:
    form.ask(goal_prompt(form.state, form.side, form.do))


def add_side(form: Form) -> None:
    last = form.chain[-1]

    def named(name: str) -> None:
        if fold(name) in map(fold, form.chain):
            raise Refusal(f"There is already a side called {name}.")
        form.do(compose("side", as_name(name), hunts=last))
        form.select_empty_side()

    about = "A name for the side, such as watch or party."
    form.ask(Prompt(f"Who hunts {last}? ", named, about=about))
