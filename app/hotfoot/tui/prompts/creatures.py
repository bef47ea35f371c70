"""Choosing a creature from the library and the bestiary."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hotfoot.library.catalogue import Listing
from hotfoot.text.cleaning import one_line
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import split_secret
from hotfoot.tui.prompts.search import Match, closeness, search
from hotfoot.view.plain import stat_line

_EXTRAS = re.compile(
    r"(?:\s+(?:x\d*|pc|hidden|bonus_dash|vehicle|\w+=(?:\"[^\"]*\"|\S*)))*+\s*$", re.IGNORECASE
)
_LONGEST_SEARCH = 200


class Wanted(NamedTuple):
    name: str
    extras: str
    """What was typed after the name, such as "x3 speed=40"."""
    listing: Listing | None


class CreaturePicker(Picker[Wanted]):
    """A name that isn't listed is welcome too, with ordinary stats."""

    def __init__(
        self, label: str, listings: Sequence[Listing], choose: Callable[[Wanted], object]
    ) -> None:
        self.listings = sorted(listings, key=lambda each: each.own is None)
        about = "A name, then x3 for three or stats like speed=40. Start with ! for a secret."
        super().__init__(label, [], choose, about)

    def find(self, text: str) -> list[Choice[Wanted]]:
        name, extras = _name_and_extras(text)
        found = [
            Choice(each.name, Wanted(each.name, extras, each), partial(describe, each))
            for each in search(name, self.listings, lambda each: each.name)
        ]
        if name:
            near = sum(closeness(name, choice.label) <= Match.WORD_STARTS for choice in found)
            found.insert(near, Choice(f"“{name}”", Wanted(name, extras, None), "someone new"))
        return found


def _name_and_extras(text: str) -> tuple[str, str]:
    words, hidden = split_secret(one_line(text[:_LONGEST_SEARCH]))
    cut = next(at for at in range(len(words) + 1) if _EXTRAS.match(words, at))
    return words[:cut].strip('"“”'), _with(words[cut:], hidden)


def _with(extras: str, flag: str) -> str:
    return (extras if flag.strip() in extras.lower().split() else extras + flag).strip()


def describe(listing: Listing) -> str:
    owner = f"  · {listing.party or 'yours'}" if listing.own else ""
    return stat_line(listing.creature) + owner
