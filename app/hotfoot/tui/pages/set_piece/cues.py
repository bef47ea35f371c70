"""The page's keys for cues."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from typing import TYPE_CHECKING

from hotfoot.chase.prepared import cues, references
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.quoting import in_quotes
from hotfoot.tui.prompts.clocks import ask_for_clock
from hotfoot.tui.prompts.command import CommandLine
from hotfoot.tui.prompts.picker import Choice, NumberedPicker, Picker
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.prompts.runners import Run, ask_for_arrival, scene_picker

if TYPE_CHECKING:
    from hotfoot.tui.pages.set_piece.page import SetPiecePage

When = dict[str, object]
"""A cue's `round=` or `clock=`."""

_ROUNDS_LISTED = 5


def add(page: SetPiecePage) -> None:
    page.ask(_WhenPicker(page, lambda when: _ask_what(page, partial(_set, page, when, 0))))


def _set(page: SetPiecePage, when: When, replaces: int, command: str) -> None:
    if command:
        old = {"replaces": replaces} if replaces else {}
        page.run(f"{compose('cue', **when, **old)} {command}")
        page.select(lambda row: row.identity == ("cue", replaces or page.state.cues_set))


class _WhenPicker(Picker[When | None]):
    def __init__(self, page: SetPiecePage, then: Callable[[When], object]) -> None:
        self._page, self._then = page, then
        state = page.state
        rounds = range(state.round + 1, state.round + 1 + _ROUNDS_LISTED)
        clocks = [each.name for each in state.clocks.values()]
        choices: list[Choice[When | None]] = [
            *map(self._in_round, rounds),
            *(Choice[When | None](f"When {name} fills", {"clock": name}) for name in clocks),
            Choice("When a new clock fills…", None),
        ]
        super().__init__("When? ", choices, self._choose, "Pick one, or type any round's number.")

    def find(self, text: str) -> Sequence[Choice[When | None]]:
        return [self._in_round(int(text[:9]))] if text.strip().isdecimal() else super().find(text)

    def _choose(self, when: When | None) -> None:
        if when:
            self._page.session.rehearse(f"{compose('cue', **when)} note trial")
            self._then(when)
        else:
            ask_for_clock(self._page, self._on_a_new_clock)

    def _on_a_new_clock(self, line: str) -> None:
        self._page.run(line)
        *_, newest = self._page.state.clocks.values()
        self._then({"clock": newest.name})

    def _in_round(self, number: int) -> Choice[When | None]:
        return Choice(
            f"As {self._page.state.settings.round_name(number)} begins", {"round": number}
        )


def _ask_what(page: SetPiecePage, take: Run) -> None:
    def read_aloud(text: str) -> None:
        take(text and f"note {in_quotes(text)}")

    state = page.state
    opponents = next((side for side in state.chain if side != state.party), "hunter")
    hidden = [each.name for each in state.runners.values() if each.profile.hidden]
    hidden += [each.name for each in state.clocks.values() if each.hidden]
    words = Prompt("The words? ", read_aloud, about="They come up in the log, for all to see.")
    reveals = [Choice(name, compose("reveal", name)) for name in hidden]
    secrets = Picker("Reveal whom? ", reveals, take)
    kinds: dict[str, Callable[[], None] | None] = {
        "Someone arrives": partial(ask_for_arrival, page, opponents, take),
        "Words to read aloud": partial(page.ask, words),
        "The scene changes": lambda: page.ask(scene_picker(take)),
        "A secret is revealed": partial(page.ask, secrets) if hidden else None,
        "Any other command…": partial(_ask_command, page, take, ""),
    }
    choices = [Choice(label, ask) for label, ask in kinds.items() if ask]
    page.ask(NumberedPicker("What happens? ", choices, call))


def _ask_command(page: SetPiecePage, take: Run, old: str) -> None:
    page.ask(CommandLine(page.session.scope, take, [], old))


def edit(page: SetPiecePage, number: int) -> None:
    cue = cues.numbered(page.state, number)
    command = references.text_of(page.state, cue.command)
    when: When = {"clock": page.state.cast[cue.clock].name} if cue.clock else {"round": cue.round}
    take = partial(_set, page, when, number)
    timing = _WhenPicker(page, lambda when: _set(page, when, number, command))
    choices = [
        Choice[Callable[[], None]]("Its command", partial(_ask_command, page, take, command)),
        Choice[Callable[[], None]]("When it runs", partial(page.ask, timing)),
        Choice[Callable[[], None]]("What happens, afresh", partial(_ask_what, page, take)),
    ]
    page.ask(NumberedPicker("Change what? ", choices, call))


def nudge(page: SetPiecePage, number: int, by: int) -> None:
    cue = cues.numbered(page.state, number)
    command = references.text_of(page.state, cue.command)
    if cue.clock:
        raise Refusal("This cue waits for a clock, and not for a round.")
    _set(page, {"round": max(1, cue.round + by)}, number, command)
