"""Fuzzy search: the better a name matches what is typed, the earlier it comes."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from enum import IntEnum, auto
from typing import TypeVar

from hotfoot.text.lookup import fold

T = TypeVar("T")


class Match(IntEnum):
    """From the best to the worst."""

    EXACT = auto()
    START = auto()
    WORD_STARTS = auto()
    INSIDE = auto()
    DESCRIBED = auto()
    SCATTERED = auto()
    NONE = auto()


def closeness(query: str, name: str) -> Match:
    query, name = fold(query), fold(name)
    if name.startswith(query):
        return Match.EXACT if name == query else Match.START
    if all(f" {word}" in f" {name}" for word in query.split()):
        return Match.WORD_STARTS
    if query in name:
        return Match.INSIDE
    unused = iter(name)
    in_order = all(letter in unused for letter in query.replace(" ", ""))
    return Match.SCATTERED if in_order else Match.NONE


def search(
    query: str,
    items: Sequence[T],
    name: Callable[[T], str] = str,
    keywords: Callable[[T], str] = lambda item: "",
) -> list[T]:
    """Equal matches keep their order. Only when nothing matches is a slip of the finger allowed."""

    def rank(item: T) -> Match:
        own = closeness(query, name(item))
        described = own > Match.INSIDE and closeness(query, keywords(item)) <= Match.WORD_STARTS
        return Match.DESCRIBED if described else own

    if not fold(query):
        return list(items)
    ranked = sorted((rank(item), index) for index, item in enumerate(items))
    if found := [items[index] for match, index in ranked if match != Match.NONE]:
        return found
    if any(map(str.isdigit, query)):
        return []  # Another number is another meaning, and no slip.
    by_name = {fold(name(item)): item for item in items}
    return [by_name[near] for near in get_close_matches(fold(query)[:60], by_name, cutoff=0.7)]
