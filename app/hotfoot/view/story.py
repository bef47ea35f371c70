"""The log in words."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hotfoot.chase.events import Told
from hotfoot.chase.records import Clock, Profile
from hotfoot.text import printable, roll_call

_BLANK = re.compile(r"\{(who|whom|quote)\}|\{(\w+)\|(\w+)\}")


class Entry(NamedTuple):
    round: int
    text: str
    sums: str
    tone: str
    secret: bool
    """Whether the players can't see it."""
    names_the_hidden: bool

    def __str__(self) -> str:
        return f"{self.text}  {self.sums}" if self.sums else self.text


def entry_of(told: Told, cast: Mapping[int, Profile | Clock], gm: bool) -> Entry | None:
    """For the players, the hidden are left out of a line, and a line about only them is none."""
    parts = [[cast[key] for key in keys if key in cast] for keys in (told.who, told.whom)]
    secret = told.secret or any(part and all(each.hidden for each in part) for part in parts)
    if secret and not gm:
        return None
    who, whom = ([each.name for each in part if gm or not each.hidden] for part in parts)
    blanks = {"who": roll_call(who), "whom": roll_call(whom), "quote": told.quote}
    text = printable(fill(told.words, len(who) > 1, blanks))
    telltale = gm and any(each.hidden for part in parts for each in part)
    return Entry(told.round, text, printable(told.sums) if gm else "", told.tone, secret, telltale)


def fill(words: str, many: bool = False, blanks: Mapping[str, str] = {}) -> str:
    return _BLANK.sub(lambda found: blanks[found[1]] if found[1] else found[2 + many], words)
