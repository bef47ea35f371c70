"""Tells what is left of a stat block or a party sheet, which must not pass for a list."""

import re

_OPENING = 4_000
_CELL = r"[,;\t|] ?"
_STAT = r"(?:speed|str|dex|con|strength|dexterity|constitution|athletics|stealth)"

# Each is a pattern, how many lines must hold it, and the reason to give.
_SIGNS = (
    (
        rf'(?:^|{_CELL})"?{_STAT}"?{_CELL}"?{_STAT}\b|(?:{_CELL}[+-]?\d{{1,2}}\b){{3}}'
        rf'|\A"?(?:name|character|player)"?(?:{_CELL}|$)',
        1,
        "This looks like a party sheet, but no header row has both a Name column and a stat, "
        "such as Speed or Dex.",
    ),
    (
        r"^\W{0,8}(?:(?:armou?r class|ac|hit points|hp|speed|challenge|cr|str|dex)\W{1,8}\d"
        r"|(?:skills|senses|languages|saving throws|actions)\b|str\W{1,8}dex\b)"
        r"|passive perception \d|attack(?: roll)?:\W{1,4}\d",
        2,
        "This looks like part of a stat block, without its opening. Copy it from the name down.",
    ),
)


def fragment_in(text: str) -> str | None:
    opening = text.lstrip()[:_OPENING]
    for pattern, needed, reason in _SIGNS:
        if len(re.findall(pattern, opening, re.IGNORECASE | re.MULTILINE)) >= needed:
            return reason
    return None


def why_unreadable(text: str) -> str:
    return fragment_in(text) or (
        "This is no stat block, party sheet or roll table. If it is a table, number its rows."
    )
