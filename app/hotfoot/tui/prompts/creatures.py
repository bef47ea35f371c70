"""Choosing a creature from the library and the bestiary, and editing one's stats."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.stats import STAT_RANGES, stat_of, stat_title
from hotfoot.library.catalogue import Listing
from hotfoot.text import as_number, one_line, signed
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.search import WORD_STARTS, closeness, search
from hotfoot.view.plain import stat_line

_EXTRAS = re.compile(
    r"(?:\s+(?:x\d*|pc|hidden|bonus_dash|\w+=(?:\"[^\"]*\"|\S*)))*+\s*$", re.IGNORECASE
)
_FIRST_STATS = ("speed", "athletics", "acrobatics", "con_save")


class Wanted(NamedTuple):
    name: str
    extras: str
    """What was typed after the name, such as "x3 speed=40"."""
    listing: Listing | None


def fastest_mode(creature: Creature) -> str:
    return max(MODES, key=creature.speed)


class CreaturePicker(Picker[Wanted]):
    """A name that isn't listed is welcome too, with ordinary stats."""

    def __init__(
        self, label: str, listings: Sequence[Listing], choose: Callable[[Wanted], object]
    ) -> None:
        self.listings = sorted(listings, key=lambda each: each.own is None)
        about = "Part of a name, or a new one. Then x3 for three, or stats like speed=40."
        super().__init__(label, [], choose, about)
        self.choices = self.matches

    def find(self, text: str) -> list[Choice[Wanted]]:
        words = one_line(text[:200])
        cut = next(at for at in range(len(words) + 1) if _EXTRAS.match(words, at))
        name, extras = words[:cut].strip('"“”'), words[cut:].strip()
        found = [
            Choice(each.name, Wanted(each.name, extras, each), partial(describe, each))
            for each in search(name, self.listings, lambda each: each.name)
        ]
        if name:
            near = sum(closeness(name, choice.label) <= WORD_STARTS for choice in found)
            found.insert(near, Choice(f"“{name}”", Wanted(name, extras, None), "someone new"))
        return found


def describe(listing: Listing) -> str:
    owner = f"  · {listing.party or 'yours'}" if listing.own else ""
    return stat_line(listing.creature) + owner


Change = Callable[[str, int], object]
Ask = Callable[[Prompt], object]


def edit_a_stat(ask: Ask, creature: Creature, change: Change) -> None:
    def choose(stat: str) -> None:
        if stat == "bonus_dash":
            change(stat, not creature.bonus_dash)
        else:
            ask(_stat_prompt(creature, stat, change))

    stats = dict.fromkeys([*_FIRST_STATS, "bonus_dash", *STAT_RANGES])
    choices = [Choice(stat_title(stat), stat, _shown(creature, stat)) for stat in stats]
    ask(Picker(f"Which of {creature.name}'s stats? ", choices, choose))


def ask_for_stats(
    ask: Ask, creature: Creature, change: Change, stats: Sequence[str] = _FIRST_STATS
) -> None:
    """The few that a chase uses most, one after another."""
    if stats:
        then = partial(ask_for_stats, ask, creature, change, stats[1:])
        ask(_stat_prompt(creature, stats[0], change, then))


def _stat_prompt(
    creature: Creature, stat: str, change: Change, then: Callable[[], None] = lambda: None
) -> Prompt:
    def accept(text: str) -> None:
        if text:
            change(stat, as_number(text, stat_title(stat), *STAT_RANGES[stat]))
        then()

    about = f"Enter alone keeps {_shown(creature, stat)}."
    return Prompt(f"{creature.name}'s {stat_title(stat)}? ", accept, about=about)


def _shown(creature: Creature, stat: str) -> str:
    if stat == "bonus_dash":
        return "yes" if creature.bonus_dash else "no"
    value = stat_of(creature, stat)
    return signed(value) if STAT_RANGES[stat][0] < 0 else str(value)
