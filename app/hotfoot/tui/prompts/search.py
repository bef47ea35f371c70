"""Fuzzy search: the better a name matches what is typed, the earlier it comes."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import TypeVar

from hotfoot.text.lookup import fold, similar

T = TypeVar("T")

_LIKE_A_SLIP = 70
"""How alike, out of 100, a misspelling and a name must be."""


class Match(IntEnum):
    """How well a name matches, from the best to the worst."""

    EXACT = auto()
    START = auto()
    WORD_STARTS = auto()
    INSIDE = auto()
    DESCRIBED = auto()
    SCATTERED = auto()
    NONE = auto()


def closeness(query: str, name: str) -> Match:
    return next((match for match, found in _matches(query, [name]).items() if found), Match.NONE)


def _matches(query: str, names: Sequence[str]) -> dict[Match, list[int]]:
    """The places of the names that match in each way, of which a name may have several.

    Each test sweeps the whole list, which for thousands is far quicker than a call for each name.
    """
    query = fold(query)
    letters, left = query.replace(" ", ""), list(enumerate(map(fold, names)))
    for letter in set(letters):
        left = [each for each in left if letter in each[1]]
    starts, word_starts = [at for at, name in left if name.startswith(query)], left
    for word in query.split():
        word_starts = [
            (at, name) for at, name in word_starts if name.startswith(word) or f" {word}" in name
        ]
    apart = [each for each in left if query not in each[1]]
    return {
        Match.EXACT: [at for at in starts if fold(names[at]) == query],
        Match.START: starts,
        Match.WORD_STARTS: [at for at, _ in word_starts],
        Match.INSIDE: [at for at, name in left if query in name],
        Match.SCATTERED: [at for at, name in apart if _in_order(letters, name)],
    }


def _in_order(letters: str, name: str) -> bool:
    unused = iter(name)
    return all(letter in unused for letter in letters)


def search(
    query: str, items: Sequence[T], names: Sequence[str], keywords: Sequence[str] = ()
) -> list[T]:
    """The items that match, best first. A misspelling counts only if nothing else does."""
    if not fold(query):
        return list(items)
    matches, in_keywords = _matches(query, names), _matches(query, keywords)
    matches[Match.DESCRIBED] = in_keywords[Match.WORD_STARTS]
    if found := dict.fromkeys(at for match in sorted(matches) for at in matches[match]):
        return [items[at] for at in found]
    if any(map(str.isdigit, query)):
        return []  # "d6" is not a misspelling of "d4".
    return [items[at] for at in similar(query, names, _LIKE_A_SLIP)]
