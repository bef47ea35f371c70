"""Picking one of the recent rolls, and giving it a new value."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from hotfoot.chase.events import Rolled
from hotfoot.language.words import compose
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.session.amending import rolls_backwards
from hotfoot.text.wording import numeral, signed
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

_MOST_ROLLS = 60
_ABOUT_VALUES = "Type the right roll, or what to add: +d8, -2. Enter alone rolls it again."


class _Recent(Record):
    name: str
    roll: Rolled
    back: int


def amend(page: ChasePage) -> None:
    choices = [_choice(recent) for recent in _recent_rolls(page)]
    if not choices:
        raise Refusal("Nobody has made a roll that can be fixed.")
    page.ask(_RollPicker(page, choices))


def _recent_rolls(page: ChasePage) -> Iterator[_Recent]:
    seen: Counter[tuple[int, bool]] = Counter()
    for _, roll in islice(rolls_backwards(page.session.history), _MOST_ROLLS):
        seen[roll.who, roll.is_save] += 1
        if runner := page.state.runners.get(roll.who):
            yield _Recent(runner.name, roll, seen[roll.who, roll.is_save])


def _choice(recent: _Recent) -> Choice[_Recent]:
    roll = recent.roll
    added = [f"{signed(amount)} {reason}".strip() for reason, amount in roll.modifiers]
    die = f"d20 {'/'.join(map(str, roll.faces))}" if roll.faces else "typed"
    detail = f"{numeral(roll.total):>3}  {' '.join([die, *added])}"
    return Choice(f"{recent.name} {roll.doing}", recent, detail)


class _RollPicker(Picker[_Recent]):
    """Lists recent rolls. A sign or a digit starts the new value of the chosen one."""

    def __init__(self, page: ChasePage, choices: list[Choice[_Recent]]) -> None:
        about = "The latest first. Everything since is played again, and one undo takes it back."
        super().__init__("Fix which roll? ", choices, self._ask_value, about)
        self.page = page

    def press(self, key: str) -> None:
        if key == "+" or (not self.text and (key == "-" or key.isdecimal())):
            self._ask_value(self.chosen, key)
        else:
            super().press(key)

    def _ask_value(self, recent: _Recent, typed: str = "") -> None:
        def accept(value: str) -> None:
            back = {"back": recent.back} if recent.back > 1 else {}
            save = " save" if recent.roll.is_save else ""
            self.page.run(compose("amend", recent.name, [value] if value else [], **back) + save)

        label = f"{recent.name} {recent.roll.doing}: {numeral(recent.roll.total)}. Now? "
        self.page.ask(Prompt(label, accept, typed, _ABOUT_VALUES))
