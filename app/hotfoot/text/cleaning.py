"""Making users' words safe to show."""

import re

# Control characters, lone surrogates, and the marks that reverse the direction of a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\u200b]")
_DASHES = str.maketrans("−–—‑", "----")


def printable(text: str) -> str:
    """Drop whatever a terminal would obey rather than show."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(" ".join(text.split())).split())


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)
