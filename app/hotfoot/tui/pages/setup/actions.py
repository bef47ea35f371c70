"""The keys of the new-chase page."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hotfoot.odds.job import A_START
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.page import Wait
from hotfoot.tui.pages.setup import cast, party, presets, settings
from hotfoot.tui.pages.setup.cast import needs_runner

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


def _once_picked(leave: Callable[[SetupPage], None]) -> Callable[[SetupPage], None]:
    """Have an action wait for the starting distance, if that is still being picked."""

    def run(page: SetupPage) -> None:
        if page.preparation.needs_a_start:
            page.preparation.require_ready()
            page.waiting = Wait(A_START, "setup.back", partial(leave, page))
        else:
            leave(page)

    return run


def _next_leg(page: SetupPage) -> None:
    page.controller.plan_next_leg()


def _file(page: SetupPage) -> None:
    from hotfoot.tui.pages.setup import filing

    filing.choose(page)


ACTIONS: tuple[Action[SetupPage], ...] = (
    Action(
        "setup.start",
        "Start",
        "Begin round 1",
        _once_picked(lambda page: page.start()),
        footer=always,
        is_lengthy=True,
    ),
    Action(
        "setup.add_players",
        "Players",
        "Type in the player characters' names",
        cast.add_players,
        footer=always,
    ),
    Action("setup.add", "Add", "Add a creature to this side", cast.add, footer=always),
    Action(
        "setup.absent",
        "Absent",
        "Leave someone out tonight",
        cast.toggle_absent,
        needs_runner,
        footer=always,
    ),
    Action(
        "setup.swap_sides",
        "Swap sides",
        "The hunters become the quarry",
        cast.swap_sides,
        footer=always,
        is_lengthy=True,
    ),
    Action(
        "setup.balance",
        "Balance",
        "Make the chase easy, even or hard",
        lambda page: page.balance(),
        footer=always,
    ),
    Action(
        "setup.set_piece",
        "Route and cues",
        "Prepare obstacles, arrivals and words to read aloud",
        lambda page: page.open_set_piece(),
    ),
    Action("setup.party", "Party", "Bring in another saved party", party.choose, footer=always),
    Action("setup.keep_party", "Keep party", "Save these player characters as a party", party.keep),
    Action("setup.change", "Change", "Change this setting or stat", lambda page: page.activate()),
    Action("setup.more", "More", "The next value, or the next side", lambda page: page.nudge(+1)),
    Action("setup.less", "Less", "The value or the side before", lambda page: page.nudge(-1)),
    Action(
        "setup.other_pane",
        "Other pane",
        "Between settings and sides",
        lambda page: page.switch_pane(),
    ),
    Action("setup.rules", "Rules", "Switch the rule set", settings.next_rules, is_lengthy=True),
    Action("setup.preset", "Preset", "Start from a preset, or save one", presets.choose),
    Action("setup.goal", "Goal", "Say what this side wants", cast.set_goal),
    Action("setup.prize", "Prize", "Give a quarry the thing at stake", cast.set_prize),
    Action("setup.add_side", "Chain", "Add a side that hunts the last one", cast.add_side),
    Action(
        "setup.mount", "Mount", "Ride a creature, a vehicle or an ally", cast.mount, needs_runner
    ),
    Action(
        "setup.pace",
        "Pace",
        "Make it move by itself, as a boulder does",
        cast.set_pace,
        needs_runner,
    ),
    Action(
        "setup.follow",
        "Follow",
        "Split up: say whom this hunter is after",
        cast.follow,
        needs_runner,
    ),
    Action(
        "setup.secret", "Secret", "Keep someone from the players", cast.toggle_hidden, needs_runner
    ),
    Action("setup.remove", "Remove", "Take someone out", cast.remove, needs_runner),
    Action("setup.undo", "Undo", "Take back the last change", lambda page: page.undo()),
    Action(
        "setup.save_for_later",
        "Save for later",
        "Keep it prepared, without starting",
        _once_picked(lambda page: page.keep_for_later()),
        is_lengthy=True,
    ),
    Action("setup.next_leg", "Next leg", "Plan the leg after this", _next_leg, is_lengthy=True),
    Action("setup.file", "File", "Keep it as a file to share, or print it", _once_picked(_file)),
    Action(
        "setup.odds",
        "Odds",
        "Show one chance, all the odds, or none",
        lambda page: page.controller.step_odds(),
    ),
    Action("setup.back", "Back", "Go to the home screen", lambda page: page.back()),
)
