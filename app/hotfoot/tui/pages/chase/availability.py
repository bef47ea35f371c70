"""Why a key of the chase page may be unavailable, and when it belongs in the footer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotfoot.chase.endings import fates
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.events import Rolled
from hotfoot.tui.pages.chase.turn_keys import only_passengers_are_due

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


def nobody_yet(page: ChasePage) -> str:
    return (
        f"Nobody is in this chase yet. Press {page.keymap.name('chase.newcomer')} to add someone."
    )


def needs_someone(page: ChasePage) -> str | None:
    return None if page.who else nobody_yet(page)


def needs_clock(page: ChasePage) -> str | None:
    add = page.keymap.name("clocks.add")
    return None if page.clock else f"There is no clock yet. Press {add} to add one."


def needs_complication(page: ChasePage) -> str | None:
    return None if page.with_complication else "Nobody has a complication."


def needs_something_to_waive(page: ChasePage) -> str | None:
    return None if page.to_waive else "Nobody has a complication, or owes a test."


def when_owed(page: ChasePage) -> bool:
    return any(
        trouble.kind not in ("complication", "terrain") for trouble in page.snapshot.troubles
    )


def needs_hooks(page: ChasePage) -> str | None:
    scene = page.keymap.name("chase.scene")
    return None if page.snapshot.hooks else f"This chase has no scene. Press {scene} to choose one."


def needs_play(page: ChasePage) -> str | None:
    return fates.OVER if page.state.over else None


def needs_the_end(page: ChasePage) -> str | None:
    return None if page.state.over else "This waits until the chase is over."


def in_play(page: ChasePage) -> bool:
    return not page.state.over and page.selection.clock is None


def when_teams_can_form(page: ChasePage) -> bool:
    is_by_sides = not page.session.rules.referee.one_at_a_time
    return in_play(page) and is_by_sides and not when_npcs_are_due(page)


def when_npcs_are_due(page: ChasePage) -> bool:
    due = page.state.waiting() if page.state.round else page.who
    return in_play(page) and (
        not all(each.is_player_controlled for each in due) or only_passengers_are_due(page)
    )


def when_under_way(page: ChasePage) -> bool:
    """Whether the last command was anything but the start."""
    return page.session.history.done[-1].command != "start"


def when_just_rolled(page: ChasePage) -> bool:
    events = page.session.history.done[-1].events
    return in_play(page) and when_under_way(page) and any(isinstance(e, Rolled) for e in events)


def when_fight_has_no_order(page: ChasePage) -> bool:
    return all(each.initiative is None for each in page.snapshot.runners)


def when_held(page: ChasePage) -> bool:
    """Whether someone selected is held or carried, and so can't run."""
    return in_play(page) and any(each.held_by or page.state.rides_along(each) for each in page.who)


def when_over(page: ChasePage) -> bool:
    return page.state.over


def when_likely(verb: Verb, page: ChasePage) -> bool:
    """Whether a rule set's own verb is a likely next move."""
    if not verb.is_turn:
        return False
    if not in_play(page) or any(
        each.held_by or page.state.rides_along(each) for each in page.movers
    ):
        return False
    if verb.suits:
        return any(verb.suits(page.state, runner) for runner in page.who)
    return not verb.questions or _is_usual(verb, page)


def _is_usual(verb: Verb, page: ChasePage) -> bool:
    if not page.who:
        return False
    usual, _ = page.guide.usual_turn(page.state, page.who)
    return usual == verb.name


def likely_verbs(page: ChasePage) -> list[Verb]:
    return [verb for verb in page.session.rules.verbs if verb.key and when_likely(verb, page)]
