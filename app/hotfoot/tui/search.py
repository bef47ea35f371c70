"""Fuzzy search: the better a name matches what is typed, the earlier it comes."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import TypeVar

from hotfoot.text import fold

T = TypeVar("T")

EXACT, START, WORD_STARTS, INSIDE, DESCRIBED, SCATTERED, NO_MATCH = range(7)


def closeness(query: str, name: str) -> int:
    query, name = fold(query), fold(name)
    if name.startswith(query):
        return EXACT if name == query else START
    if all(f" {word}" in f" {name}" for word in query.split()):
        return WORD_STARTS
    if query in name:
        return INSIDE
    letters = iter(name)
    return SCATTERED if all(letter in letters for letter in query.replace(" ", "")) else NO_MATCH


def search(
    query: str,
    items: Sequence[T],
    name: Callable[[T], str] = str,
    keywords: Callable[[T], str] = lambda item: "",
) -> list[T]:
    """Equal matches keep their order. Only when nothing matches is a slip of the finger allowed."""

    def rank(item: T) -> int:
        own = closeness(query, name(item))
        described = own > INSIDE and closeness(query, keywords(item)) <= WORD_STARTS
        return DESCRIBED if described else own

    if not fold(query):
        return list(items)
    ranked = sorted((rank(item), index) for index, item in enumerate(items))
    if found := [items[index] for match, index in ranked if match != NO_MATCH]:
        return found
    by_name = {fold(name(item)): item for item in items}
    return [by_name[near] for near in get_close_matches(fold(query)[:60], by_name, cutoff=0.7)]
