"""The log in words."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hotfoot.chase.events import Told
from hotfoot.chase.records import Clock, Profile
from hotfoot.text.cleaning import printable
from hotfoot.text.wording import roll_call

_BLANK = re.compile(r"\{(?P<blank>who|whom|quote)\}|\{(?P<one>\w+)\|(?P<many>\w+)\}")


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


def entry_of(told: Told, cast: Mapping[int, Profile | Clock], *, gm: bool) -> Entry | None:
    """For the players, the hidden are left out of a line, and a line about only them is none."""
    who = [cast[key] for key in told.who if key in cast]
    whom = [cast[key] for key in told.whom if key in cast]
    secret = told.secret or _all_hidden(who) or _all_hidden(whom)
    if not gm:
        if secret:
            return None
        who = [each for each in who if not each.hidden]
        whom = [each for each in whom if not each.hidden]
    blanks = {"who": _names(who), "whom": _names(whom), "quote": told.quote}
    return Entry(
        round=told.round,
        text=printable(fill(told.words, many=len(who) > 1, **blanks)),
        sums=printable(told.sums) if gm else "",
        tone=told.tone,
        secret=secret,
        names_the_hidden=any(each.hidden for each in who + whom),
    )


def _all_hidden(named: Sequence[Profile | Clock]) -> bool:
    return bool(named) and all(each.hidden for each in named)


def _names(named: Sequence[Profile | Clock]) -> str:
    return roll_call([each.name for each in named])


def fill(words: str, *, many: bool = False, **blanks: str) -> str:
    """In one pass, so that braces in what a user wrote are never taken for blanks."""

    def filling(found: re.Match[str]) -> str:
        if found["blank"]:
            return blanks[found["blank"]]
        return found["many"] if many else found["one"]

    return _BLANK.sub(filling, words)
