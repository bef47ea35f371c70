"""Choosing a creature from the library and the bestiary."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from hotfoot.language.words import compose
from hotfoot.library.catalogue import Listing
from hotfoot.record import Record
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import fold, similar, singulars
from hotfoot.text.units import Unit
from hotfoot.text.wording import capital
from hotfoot.tui.prompts.picker import Choice, Choices, Picker
from hotfoot.tui.prompts.prompt import split_secret
from hotfoot.tui.prompts.search import Match, closeness, search
from hotfoot.view.plain import stat_line

_EXTRAS = re.compile(
    r"(?:\s+(?:x\d*|pc|hidden|bonus_dash|vehicle|\w+=(?:\"[^\"]*\"|\S*)))*+\s*$", re.IGNORECASE
)
_LONGEST_SEARCH = 200
_SURELY_A_SLIP = 82
"""How alike, out of 100, a word and a creature's name must be for Enter to take the creature."""

_CALLINGS = {
    ("spy",): "thief rogue burglar pickpocket cutpurse agent smuggler urchin",
    ("guard",): "watch watchman constable police soldier sentry militia jailer",
    ("thug", "tough"): "thug tough brute enforcer ruffian bouncer",
    ("bandit",): "robber brigand outlaw highwayman pirate raider sailor",
    ("veteran", "warrior veteran"): "veteran mercenary fighter warrior captain",
    ("scout",): "ranger hunter tracker archer courier messenger",
    ("mage",): "wizard sorcerer warlock witch necromancer",
    ("priest",): "cleric monk",
    ("knight",): "paladin",
    ("berserker",): "barbarian",
    ("noble",): "lord lady duke prince princess",
    ("commoner",): "villager peasant merchant child servant mob",
    ("mastiff",): "dog hound bloodhound",
    ("riding horse",): "horse",
}
"""Stat blocks, under each edition's name, and what else a GM might call one."""
_BY_CALLING = {word: blocks for blocks, words in _CALLINGS.items() for word in words.split()}


class _Unlisted(Record):
    """Someone under the name that was typed."""

    like: Listing | None = None
    """The stat block that it has, if any."""


class Wanted(Record):
    name: str
    extras: str
    """What was typed after the name, such as "x3 speed=40"."""
    listing: Listing | None


class CreaturePicker(Picker[Wanted]):
    """Lists creatures. It takes any other name too, and offers a likely stat block for it."""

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
        self._by_name = {fold(each.name): each for each in self.listings if not each.party}
        about = "A name, then x3 for three or stats like speed=40. Start with ! for a secret."
        super().__init__(label, [], choose, about)

    def find(self, text: str) -> Sequence[Choice[Wanted]]:
        name, extras = _name_and_extras(text)
        name = self._singular(name)
        found: list[Listing | _Unlisted] = [*search(name, self.listings, self._names)]
        if name:
            near = bisect_left(found, True, key=partial(_is_far_from, name))
            found[near:near] = self._unlisted(name, may_be_a_slip=not near)
        return Choices(found, partial(_choice, name, extras, self._unit))

    def _singular(self, name: str) -> str:
        """The singular of "wolves" or "thieves", if a name or a calling is known by it."""
        known = singulars(fold(name)) & (self._by_name.keys() | _BY_CALLING.keys())
        return name if fold(name) in known or not known else min(known)

    def _unlisted(self, name: str, *, may_be_a_slip: bool) -> list[Listing | _Unlisted]:
        """The ways to take a name that isn't listed. A stat block comes first if it is likely."""
        words = [each for word in reversed(fold(name).split()) for each in singulars(word)]
        alike = (each for word in words for each in (word, *_BY_CALLING.get(word, ())))
        if likely := next(filter(None, map(self._by_name.get, alike)), None):
            return [] if fold(likely.name) == fold(name) else [_Unlisted(likely), _Unlisted()]
        like_it = similar(name, self._names, _SURELY_A_SLIP) if may_be_a_slip else []
        slips = [self.listings[at] for at in like_it[:1]]
        return [*slips, _Unlisted(), _Unlisted(self._by_name.get("bandit"))]


def _is_far_from(name: str, listing: Listing | _Unlisted) -> bool:
    return isinstance(listing, _Unlisted) or closeness(name, listing.name) > Match.WORD_STARTS


def _choice(name: str, extras: str, unit: Unit, found: Listing | _Unlisted) -> Choice[Wanted]:
    if isinstance(found, Listing):
        return Choice(found.name, Wanted(found.name, extras, found), describe(found, unit))
    if not found.like:
        return Choice(f"“{name}”", Wanted(name, extras, None), "someone new, with +0 on everything")
    wanted = Wanted(
        capital(name), f"{compose('', **{'from': found.like.name})} {extras}", found.like
    )
    return Choice(f"“{wanted.name}” as {found.like.name}", wanted, describe(found.like, unit))


def _name_and_extras(text: str) -> tuple[str, str]:
    words, hidden = split_secret(one_line(text[:_LONGEST_SEARCH]))
    words = re.sub(r"^(\d+) (.+)", r"\2 x\1", words)  # "3 wolves"
    cut = next(at for at in range(len(words) + 1) if _EXTRAS.match(words, at))
    return words[:cut].strip('"“”'), _with(words[cut:], hidden)


def _with(extras: str, flag: str) -> str:
    return (extras if flag.strip() in extras.lower().split() else extras + flag).strip()


def describe(listing: Listing, unit: Unit) -> str:
    owner = f"  · {listing.party or 'yours'}" if listing.own else ""
    return stat_line(listing.creature, unit) + owner
