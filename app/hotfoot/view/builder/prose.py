"""Rewording the log's shorthand, so that a recap can be read aloud."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hotfoot.chase.events import Logged
from hotfoot.chase.model.state import State
from hotfoot.text.lookup import fold
from hotfoot.view.blanks import has_plural

_HEADING = "{quote}: "
_SAYS_WHAT_ONE_DOES = re.compile(r"[a-z]+[^s\W]s ")
"""Such as "shouts for the watch", which can follow a name as it stands."""
_IS_A_CHECK = re.compile(r" with [A-Z][\w ]+$")
_WOUNDS = " {is|are} hurt."
_GETS_AWAY = "{who} {gets|get} away!"
_WAYS_OUT = {
    r"Stealth \d|hidden|unseen|not found": "{who} {ducks|duck} out of sight, and {gets|get} away!",
    r"(a )?lead |out of sight|lost to": "{who} {outruns|outrun} the hunt, and {gets|get} away!",
    r"safety at|past the last": "{who} {reaches|reach} safety, and {gets|get} away!",
}
"""How to tell an escape, by the start of the reason that the log gives the GM."""
_REWORDINGS = (
    ("{who}: {quote}", "Trouble for {who}: “{quote}”"),
    ("{who} is missed.", "It misses."),
    ("{dashes|dash} twice,", "{sprints|sprint}"),
    ("{gives|give} the party a point", "{loses|lose} ground"),
    ("{wins|win} the party a point", "{speeds|speed} the party on"),
    ("wins 2 points", "makes short work of it"),
    ("wins 3 points", "makes short work of it"),
    ("wins a point", "makes headway"),
    ("{succeeds|succeed}, but ", ""),
    ("}, {", "} and {"),
)
_BARE_OUTCOMES = {
    "{shakes|shake} it off": ("{shakes|shake} it off", "{shakes|shake} off the {quote}"),
    "{spends|spend} the turn breaking free": (
        "{breaks|break} free",
        "{breaks|break} out of the {quote}",
    ),
    "{succeeds|succeed}": ("{avoids|avoid} the worst", "{gets|get} past the {quote}"),
    "{fails|fail}": ("{takes|take} the brunt", "{runs|run} into the {quote}"),
}
"""How to tell a save against a move: as the move is used, and in a later turn."""


def in_prose(lines: Sequence[Logged], known: State) -> Iterator[Logged]:
    """Reword one command's lines, and make one of those that differ only in whom they are about."""
    follows_a_deed = any(each.kind == "deed" for each in lines)
    if follows_a_deed:  # All that it did comes before the obstacle that it leads on to.
        lines = sorted(lines, key=lambda line: line.kind == "scene")
    hurt = {line.who for line in lines if line.words.endswith(_WOUNDS)}
    lines = [line for line in lines if not (line.words.endswith(" is hit.") and line.who in hurt)]
    alike: dict[object, Logged] = {}
    for index, line in enumerate(_reworded(each, known, follows_a_deed) for each in lines):
        key = replace(line, who=(), detail="", terms="") if has_plural(line.words) else index
        who = {*line.who, *alike.get(key, line).who}
        alike[key] = replace(line, who=tuple(sorted(who)), whom=tuple(sorted(line.whom)))
    yield from alike.values()


def _reworded(line: Logged, known: State, follows_a_deed: bool) -> Logged:
    words = re.sub(r"^Obstacle \d+:", "In the way:", line.words)
    for shorthand, prose in _REWORDINGS:
        words = words.replace(shorthand, prose, 1)
    if words == _GETS_AWAY:
        why = line.terms or line.detail
        words = next((told for start, told in _WAYS_OUT.items() if re.match(start, why)), words)
    if len(line.who) == 1 and _SAYS_WHAT_ONE_DOES.match(line.quote):
        words = words.replace("{acts|act}: ", "")
    if line.cause:  # Its own words will come first, in place of any heading.
        return replace(line, words=re.sub(r"^.*: (?=\{who\})", "", words))
    is_headed = words.startswith(_HEADING + "{who}")
    bare = words.removeprefix(_HEADING).removesuffix(".")
    # `log_lines` takes a hidden user's move off. Made-up words may be a sentence, so stay in front.
    if line.user and (known.cast[line.user].hidden or (is_headed and _is_improvised(line, known))):
        return replace(line, words=words)
    if not is_headed or line.quote.endswith("…"):
        if line.user and not follows_a_deed and "{whom}" not in words:
            return replace(line, words=f"{bare}, thanks to {{whom}}.", whom=(line.user,))
        return replace(line, words=f"{bare}." if is_headed else words)
    if line.user or bare.endswith((" it off", " breaking free")):
        move = line.quote[:1].lower() + line.quote[1:]
        return replace(line, words=_of_a_move(bare, follows_a_deed), quote=move)
    if _IS_A_CHECK.search(bare):  # So its heading is the way that was chosen.
        words = bare.replace("{who}", "{who} {tries|try} “{quote}”, and", 1) + "."
    return replace(line, words=words)


def _is_improvised(line: Logged, known: State) -> bool:
    user = known.runners.get(line.user or 0)
    made_up = user.times_used.keys() - user.recent_moves if user else set()
    return any(fold(each).startswith(fold(line.quote)) for each in made_up)


def _of_a_move(words: str, is_just_used: bool) -> str:
    """Say what a move did. It is named again if it was used in an earlier turn."""
    if retold := _BARE_OUTCOMES.get(words.removeprefix("{who} ")):
        at_once, later = retold
        return f"{{who}} {at_once if is_just_used else later}."
    return f"{words}." if is_just_used else f"{words}, thanks to the {{quote}}."
