"""Filling in the blanks of a sentence: {who}, {whom}, {quote} and {one|many}."""

import re

_BLANK = re.compile(r"\{(?P<blank>who|whom|quote)\}|\{(?P<one>\w+)\|(?P<many>\w+)\}")


def fill(words: str, *, many: bool = False, **blanks: str) -> str:
    """Fill in the blanks in one pass, so that braces in a user's words are never taken for one."""

    def filling(found: re.Match[str]) -> str:
        if found["blank"]:
            return blanks[found["blank"]]
        return found["many"] if many else found["one"]

    return _BLANK.sub(filling, words)


def has_plural(words: str) -> bool:
    return any(found["many"] for found in _BLANK.finditer(words))
