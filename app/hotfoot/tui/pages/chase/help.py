"""The chase page's help: the few keys for now and the marks in sight, and then the rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hotfoot.language import grammar
from hotfoot.tui.keys import keyboard
from hotfoot.tui.pages.base.page import Section
from hotfoot.tui.pages.chase.actions import verbs_in_play
from hotfoot.tui.pages.chase.availability import likely_verbs
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

_KEYS_FOR_NOW = 5
_IN_PLAY = ("chase.act", "chase.auto", "chase.undo", "chase.amend", "everywhere.palette")
_AT_THE_END = ("chase.fight", "chase.copy_fight", "chase.recap", "chase.next_leg", "chase.undo")
_ABOUT_ROLLS = (
    "Type a digit to start the usual roll. 14 is a total. n14 is the die, and the app adds the "
    "modifiers. 6/12 is two rolls. 14+d4 has a bonus. Enter alone lets the app roll."
)


def sections(page: ChasePage) -> Iterator[Section]:
    state, fill = page.state, page.unit.fill
    yield Section("For now", table=list(_keys_for_now(page))[:_KEYS_FOR_NOW])
    yield Section("On this screen", table=_marks(page.snapshot))
    summary = [fill(each) for each in page.guide.summary(state)]
    yield Section(f"{page.session.rules.title}, in this chase", summary)
    if house_rules := state.settings.house_rules():
        in_force = [f"{fill(each.spelled(state.settings))}: {each.help}" for each in house_rules]
        yield Section("House rules", in_force)
    yield Section("Rolls", [_ABOUT_ROLLS])
    yield page.every_key()
    usages = [grammar.usage(verb) for verb in verbs_in_play(state.rules)]
    yield Section(f"Commands, after {page.keymap.name('chase.command')}", usages)


def _keys_for_now(page: ChasePage) -> Iterator[tuple[str, str]]:
    verbs = [f"{page.state.rules}.{verb.name}" for verb in likely_verbs(page)[:2]]
    if not page.state.over and page.takes_a_typed_roll:
        yield "14 ⏎", "Type the player's total and Enter, to take the usual turn"
        del verbs[:-1]
    helps = {action.id: action.help for action in page.actions()}
    for action in _AT_THE_END if page.state.over else (*verbs, *_IN_PLAY):
        yield from ((keyboard.label(key), helps[action]) for key in page.keymap.keys(action)[:1])


def _marks(snapshot: Snapshot) -> list[tuple[str, str]]:
    runners, lane = snapshot.runners, snapshot.lane
    spots = [spot for track in lane.tracks for spot in track.spots]
    marks = [mark for track in lane.tracks for mark in track.marks]
    obstacles = [mark.is_secret for mark in marks if mark.kind == "obstacle"]
    troubles = {each.kind for each in snapshot.troubles}
    fates = {each.status for each in runners}
    table = (
        ("▸", "Whom your keys act on. ↑ and ↓ select another", True),
        ("✓", "Has had its turn in this round", not snapshot.over),
        ("!", "A complication, or a test to take", troubles),
        ("▲", "An obstacle", False in obstacles),
        ("△", "An obstacle that the players can't see yet", True in obstacles),
        ("⚑", "Where the quarry gets away", lane.cards or any(e.finish for e in lane.tracks)),
        ("●○", "Done, and still to do", lane.cards or any(not e.is_time for e in snapshot.clocks)),
        ("░", "Out of the hunters' sight", any(mark.kind == "limit" for mark in marks)),
        ("○──▸", "Has just moved from there", any(spot.came_from is not None for spot in spots)),
        ("( )", "Is hidden from the players", any(each.hidden for each in runners)),
        ("+2", "Has so many aboard", any(each.carrier for each in runners)),
        ("»", "Has escaped", snapshot.over and "escaped" in fates),
        ("×", "Is caught", "caught" in fates),
        ("-", "Has dropped out", "out" in fates),
    )
    return [(mark, meaning) for mark, meaning, applies in table if applies]
