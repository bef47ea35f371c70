"""Filling in the blanks of a sentence: {who}, {whom}, {quote} and {one|many}."""

import re

_BLANK = re.compile(r"\{(?P<blank>who|whom|quote)\}|\{(?P<one>\w+)\|(?P<many>\w+)\}")


def fill(words: str, *, many: bool = False, **blanks: str) -> str:
    """In one pass, so that braces in what a user wrote are never taken for blanks."""

    def filling(found: re.Match[str]) -> str:
        if found["blank"]:
            return blanks[found["blank"]]
        return found["many"] if many else found["one"]

    return _BLANK.sub(filling, words)


def has_plural(words: str) -> bool:
    return any(found["many"] for found in _BLANK.finditer(words))
