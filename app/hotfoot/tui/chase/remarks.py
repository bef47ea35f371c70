"""What the bottom bar says between prompts: the selection's odds, and what to press."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from hotfoot.chase import turns
from hotfoot.dnd.abilities import title_of
from hotfoot.text.wording import roll_call
from hotfoot.tui.drawing.spans import Line, Span

if TYPE_CHECKING:
    from hotfoot.tui.chase.page import ChasePage

_PERCENTAGE = re.compile(r"([<>]?\d+%)")


def remarks(page: ChasePage) -> list[Line]:
    state, who = page.state, page.who
    if not state.round:
        start = page.keymap.name("chase.start")
        return [[Span(f"Press {start} to begin round 1, or just take the first turn.", "muted")]]
    if state.over or not who:
        return []
    for runner in who:
        if reason := turns.why_no_turn(state, runner, rolling=True):
            return [[], [Span(reason, "muted")]]
    odds = page.guide.odds(state, who) if page.controller.preferences.odds else []
    return [*map(_with_figures_picked_out, odds), [Span(_nudge(page), "muted")]]


def _nudge(page: ChasePage) -> str:
    verb, options = page.guide.usual_turn(page.state, page.who)
    skill = f" in {title_of(options['skill'])}" if "skill" in options else ""
    own = f"type a roll to {verb.title()}{skill}."
    if not page.selection.marked and not page.who[0].profile.pc:
        return f"Press {page.keymap.name('chase.auto')} to move the non-players, or {own}"
    return f"{roll_call(page.names, most=4)}: {own}"


def _with_figures_picked_out(odds: str) -> Line:
    parts = _PERCENTAGE.split(odds)
    return [Span(part, "" if index % 2 else "muted") for index, part in enumerate(parts)]
