"""The new-chase page's keys for who runs on which side."""

from functools import partial
from typing import TYPE_CHECKING

from hotfoot.chase.model.runners import Runner
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold
from hotfoot.tui.pages.setup.party import players
from hotfoot.tui.prompts.players import PlayersPrompt
from hotfoot.tui.prompts.prizes import prize_prompt
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.prompts.riding import Mounting
from hotfoot.tui.prompts.runners import follow_picker, goal_prompt, newcomer_picker, pace_prompt
from hotfoot.tui.prompts.stats import edit_a_stat

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


def needs_runner(page: "SetupPage") -> str | None:
    return None if page.runner else "Select someone first."


def _selected(page: "SetupPage") -> Runner:
    assert page.runner
    return page.runner


def add(page: "SetupPage") -> None:
    page.ask(newcomer_picker(page.preparation.session.scope, page.side, page.do))


def add_players(page: "SetupPage") -> None:
    def add_all(*commands: str) -> None:
        page.do(*commands)
        page.select_empty_side()

    # The cursor waits on an empty side for the opponents, so one more player joins the others.
    party = players(page.state)
    side = party[0].side if party and page.side in page.empty_sides else page.side
    page.ask(
        PlayersPrompt(page.preparation.session.scope, page.state.partys_place.side or side, add_all)
    )


def edit(page: "SetupPage") -> None:
    runner = _selected(page)
    edit_a_stat(page.ask, runner.character, page.unit, partial(_restat, page, runner.name))


def _restat(page: "SetupPage", name: str, stat: str, value: int) -> None:
    page.do(compose("edit", name, **{stat: value}))


def mount(page: "SetupPage") -> None:
    Mounting(page.preparation.session.scope, [_selected(page)], page.ask, page.do).begin()


def set_pace(page: "SetupPage") -> None:
    page.ask(pace_prompt(page.preparation.session.scope, _selected(page), page.do))


def follow(page: "SetupPage") -> None:
    page.ask(follow_picker(page.preparation.session.scope, [_selected(page)], page.do))


def remove(page: "SetupPage") -> None:
    page.do(compose("remove", _selected(page).name))


def toggle_absent(page: "SetupPage") -> None:
    runner = _selected(page)
    flags = ["off"] if runner.profile.away else []
    page.do(compose("away", runner.name, *flags))


def toggle_hidden(page: "SetupPage") -> None:
    runner = _selected(page)
    page.do(compose("edit", runner.name, hidden=not runner.profile.hidden))


def change_side(page: "SetupPage", runner: Runner, by: int) -> None:
    sides = page.side_names
    page.do(compose("edit", runner.name, side=sides[(sides.index(runner.side) + by) % len(sides)]))


def swap_sides(page: "SetupPage") -> None:
    page.preparation.swap_sides()
    page.changed()
    page.select_empty_side()


def set_goal(page: "SetupPage") -> None:
    page.ask(goal_prompt(page.state, page.side, page.do))


def set_prize(page: "SetupPage") -> None:
    page.ask(prize_prompt(page.preparation.session.scope, page.runner, page.do))


def add_side(page: "SetupPage") -> None:
    last = page.side_names[-1]

    def named(name: str) -> None:
        if fold(name) in map(fold, page.side_names):
            raise Refusal(f"There is already a side called {name}.")
        page.do(compose("side", as_name(name), hunts=last))
        page.select_empty_side()

    about = "A name for the side, such as watch or party."
    page.ask(Prompt(f"Who hunts {last}? ", named, about=about))
