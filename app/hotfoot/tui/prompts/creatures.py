"""Choosing a creature from the library and the bestiary."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from hotfoot.library.catalogue import Listing
from hotfoot.record import Record
from hotfoot.text.cleaning import one_line
from hotfoot.text.units import Unit
from hotfoot.tui.prompts.picker import Choice, Choices, Picker
from hotfoot.tui.prompts.prompt import split_secret
from hotfoot.tui.prompts.search import Match, closeness, search
from hotfoot.view.plain import stat_line

_EXTRAS = re.compile(
    r"(?:\s+(?:x\d*|pc|hidden|bonus_dash|vehicle|\w+=(?:\"[^\"]*\"|\S*)))*+\s*$", re.IGNORECASE
)
_LONGEST_SEARCH = 200


class Wanted(Record):
    name: str
    extras: str
    """What was typed after the name, such as "x3 speed=40"."""
    listing: Listing | None


class CreaturePicker(Picker[Wanted]):
    """Lists creatures. It takes a name that isn't listed too, with ordinary stats."""

    def __init__(
        self,
        label: str,
        listings: Sequence[Listing],
        unit: Unit,
        choose: Callable[[Wanted], object],
    ) -> None:
        self._unit = unit
        self.listings = sorted(listings, key=lambda each: each.own is None)
        self._names = [each.name for each in self.listings]
        about = "A name, then x3 for three or stats like speed=40. Start with ! for a secret."
        super().__init__(label, [], choose, about)

    def find(self, text: str) -> Sequence[Choice[Wanted]]:
        name, extras = _name_and_extras(text)
        found: list[Listing | None] = [*search(name, self.listings, self._names)]
        if name:
            found.insert(bisect_left(found, True, key=partial(_is_far_from, name)), None)
        return Choices(found, partial(_choice, name, extras, self._unit))


def _is_far_from(name: str, listing: Listing | None) -> bool:
    return not listing or closeness(name, listing.name) > Match.WORD_STARTS


def _choice(name: str, extras: str, unit: Unit, listing: Listing | None) -> Choice[Wanted]:
    if not listing:
        return Choice(f"“{name}”", Wanted(name, extras, None), "someone new")
    return Choice(listing.name, Wanted(listing.name, extras, listing), describe(listing, unit))


def _name_and_extras(text: str) -> tuple[str, str]:
    words, hidden = split_secret(one_line(text[:_LONGEST_SEARCH]))
    cut = next(at for at in range(len(words) + 1) if _EXTRAS.match(words, at))
    return words[:cut].strip('"“”'), _with(words[cut:], hidden)


def _with(extras: str, flag: str) -> str:
    return (extras if flag.strip() in extras.lower().split() else extras + flag).strip()


def describe(listing: Listing, unit: Unit) -> str:
    owner = f"  · {listing.party or 'yours'}" if listing.own else ""
    return stat_line(listing.creature, unit) + owner
