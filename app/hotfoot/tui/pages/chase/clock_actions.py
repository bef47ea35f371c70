"""The keys of the chase page while the clocks pane has them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from hotfoot.language.words import compose
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.chase import dialogues
from hotfoot.tui.pages.chase.availability import needs_clock

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


def _on_clock(verb: str, *words: str) -> Callable[[ChasePage], None]:
    def run(page: ChasePage) -> None:
        assert page.clock
        page.run(compose(verb, page.clock.name, *words))

    return run


def _toggle_clock_hidden(page: ChasePage) -> None:
    assert page.clock
    page.run(compose("reveal" if page.clock.hidden else "hide", page.clock.name))


CLOCKS: tuple[Action[ChasePage], ...] = (
    Action("clocks.tick", "Tick", "Fill a segment", _on_clock("tick"), needs_clock, footer=always),
    Action(
        "clocks.untick",
        "Untick",
        "Empty a segment",
        _on_clock("tick", "-1"),
        needs_clock,
        footer=always,
    ),
    Action("clocks.add", "Add", "Start a progress clock", dialogues.add_clock, footer=always),
    Action(
        "clocks.remove",
        "Remove",
        "Take the clock away",
        _on_clock("unclock"),
        needs_clock,
        footer=always,
    ),
    Action(
        "clocks.secret",
        "Secret",
        "Keep it from the players, or reveal it",
        _toggle_clock_hidden,
        needs_clock,
        footer=always,
    ),
    Action(
        "clocks.next",
        "Next clock",
        "Select the next",
        lambda page: page.selection.move_among_clocks(+1),
    ),
    Action(
        "clocks.previous",
        "Previous clock",
        "Select the one before",
        lambda page: page.selection.move_among_clocks(-1),
    ),
    Action(
        "clocks.leave",
        "Roster",
        "Go back",
        lambda page: page.selection.leave_clocks(),
        footer=always,
    ),
)
