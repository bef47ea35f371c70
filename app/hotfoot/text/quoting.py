"""Writing a word of a command so that it reads back the same."""

import re

from hotfoot.text.lookup import fold

_PLAIN = re.compile(r"[^\s,\"“”„=#]+")


def quote(text: str) -> str:
    """Put a word in quotes if it needs them, as a name that could pass for a roll's flag does."""
    plain = _PLAIN.fullmatch(text) and fold(text) not in ("adv", "dis")
    return text if plain else in_quotes(text)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
