"""The log in words. The engine names people by id, so that the hidden can be left out here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from hotfoot.chase.engine.history import History
from hotfoot.chase.events import LineKind, Logged
from hotfoot.chase.model.records import Clock, Profile
from hotfoot.chase.model.state import State
from hotfoot.text.cleaning import printable
from hotfoot.text.units import FEET, Unit
from hotfoot.text.wording import dotted, roll_call
from hotfoot.view.blanks import fill, has_plural
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.snapshot import LogLine, TroubleView

_Named = tuple[tuple[str, bool], ...]
"""Each name in a line, and whether it is hidden."""
_OPPOSITE: dict[LineKind, LineKind] = {"good": "bad", "bad": "good"}
_ROLLED_BY_THE_PARTY = "{who} {presses|press}"
"""How the lines begin that are about an opponent, but were logged as good or bad for the party."""


def end_of_log(
    known: Knowledge, history: History, troubles: Sequence[TroubleView], most: int | None
) -> tuple[tuple[LogLine, ...], tuple[LogLine, ...]]:
    """The log's last lines, oldest first, and those of the last command."""
    news = tuple(_in_words(known, _for_the_party(known, _news(known, history)), troubles))
    backwards = _in_words(known, _for_the_party(known, history.log_backwards()), troubles)
    lines = tuple(islice(backwards, None if most is None else max(most, len(news))))
    return lines[::-1], news


def gist(
    known: Knowledge, history: History, troubles: Sequence[TroubleView]
) -> tuple[LogLine, ...]:
    """Sum up the last command. Lines that differ only in who they are about become one."""
    alike: dict[tuple[Logged, tuple[int, ...]], list[int]] = {}
    for logged in _for_the_party(known, _news(known, history)):
        shared = replace(logged, who=(), detail="", terms="")
        alike.setdefault((shared, () if has_plural(logged.words) else logged.who), []).extend(
            logged.who
        )
    merged = (replace(logged, who=tuple(sorted(set(who)))) for (logged, _), who in alike.items())
    return tuple(_in_words(known, merged, troubles))


def _news(known: Knowledge, history: History) -> list[Logged]:
    """The last command's lines. For the players, a command that was all secret never happened."""
    if known.gm:
        return history.news()
    return next((news for news in history.news_backwards() if is_public(news, known.state)), [])


def is_public(lines: Iterable[Logged], state: State) -> bool:
    """Whether the players get any of these lines."""
    return any(log_lines(lines, state.cast, FEET, gm=False))


def _for_the_party(known: Knowledge, lines: Iterable[Logged]) -> Iterator[Logged]:
    """Make "good" and "bad" mean so for the party. As logged, they are for whom the line is about.

    Along a chain each side is against the next, so the party's enemy's enemy counts as a friend.
    """
    state = known.state
    chain = state.chain if state.party in state.chain else [state.party]
    friends = chain[chain.index(state.party) % 2 :: 2]
    for line in lines:
        if line.kind in _OPPOSITE and not line.words.startswith(_ROLLED_BY_THE_PARTY):
            named = (state.cast.get(key) for key in line.who)
            are_friends = {
                each.side in friends
                for each in named
                if isinstance(each, Profile) and (known.gm or not each.hidden)
            }
            if False in are_friends:
                line = replace(line, kind="plain" if True in are_friends else _OPPOSITE[line.kind])
        yield line


def _in_words(
    known: Knowledge, events: Iterable[Logged], troubles: Sequence[TroubleView]
) -> Iterator[LogLine]:
    live = {(known.state.round, trouble.text) for trouble in troubles}
    return log_lines(events, known.state.cast, known.unit, gm=known.gm, live=live)


def log_lines(
    events: Iterable[Logged],
    cast: Mapping[int, Profile | Clock],
    unit: Unit,
    *,
    gm: bool = True,
    live: set[tuple[int, str]] | None = None,
) -> Iterator[LogLine]:
    """Put log events into words. `live` has the round and text of each waiting trouble."""
    for logged in events:
        who = logged.who and _named(logged.who, cast)
        whom = logged.whom and _named(logged.whom, cast)
        if logged.user and not gm and cast[logged.user].hidden:
            logged = replace(logged, words=logged.words.removeprefix("{quote}: "))
        if line := _line(logged, who, whom, gm, unit):
            is_live = live and line.kind == "trouble" and (logged.round, logged.quote) in live
            yield replace(line, is_live_trouble=True) if is_live else line


def _named(ids: tuple[int, ...], cast: Mapping[int, Profile | Clock]) -> _Named:
    """Look up each name and whether it is hidden. A negative id stands for that runner's mount."""
    known = ((cast[abs(key)], "'s mount" if key < 0 else "") for key in ids if abs(key) in cast)
    return tuple([(each.name + suffix, each.hidden) for each, suffix in known])


@lru_cache(maxsize=512)
def _line(logged: Logged, who: _Named, whom: _Named, gm: bool, unit: Unit) -> LogLine | None:
    """Word one line. The players' has no hidden names, and is None if it is only about them."""
    secret = logged.secret or _all_hidden(who) or _all_hidden(whom)
    if secret and not gm:
        return None
    subjects = [name for name, hidden in who if gm or not hidden]
    objects = [name for name, hidden in whom if gm or not hidden]
    blanks = {"who": roll_call(subjects), "whom": roll_call(objects), "quote": logged.quote}
    return LogLine(
        round=logged.round,
        kind=logged.kind,
        text=printable(fill(unit.fill(logged.words), many=len(subjects) > 1, **blanks)),
        arithmetic=printable(dotted(unit.fill(logged.terms), logged.detail)) if gm else "",
        secret=secret,
        names_the_hidden=gm
        and any(hidden for _, hidden in who + (whom if "{whom}" in logged.words else ())),
        is_live_trouble=False,
        who=tuple(subjects),
    )


def _all_hidden(named: _Named) -> bool:
    return bool(named) and all(hidden for _, hidden in named)
