"""A creature's own moves as people type them: `misty step:2, web` or `Misty Step (2/day); Web`."""

import re
from collections.abc import Iterable

from hotfoot import limits
from hotfoot.dnd.moves import KnownMove
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name, as_number, as_text
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import quoted

_NONE = "none"
_ENTRY = re.compile(r"(?:\([^()]*\)|[^,;|\n])+")
_HEADING = re.compile(r"\s*(?:cantrips?|at will|\d\w\w(?:[ -]level)?|level \d)(?: ?\(.*?\))?:")
_LIMIT = re.compile(r"[:(\[]| (?=[x×] ?\d|\d+ ?[x×/]|\d+ per |recharges? \d|at will$)")
_USES = re.compile(r"[x×]? ?(\d+) ?(?:[x×]|uses?|left|(?:/|per |a ) ?[a-z ]+)?(?:,.*)?")
_RECHARGE = re.compile(r"\brecharges? (?:on )?([2-6])\b")


def read_known_moves(text: str) -> tuple[KnownMove, ...]:
    """Of two with one name, the later counts. An aside that is no limit is passed over."""
    entries = _ENTRY.findall(plain_dashes(text).lower().replace("’", "'"))
    words = (as_text(_without_heading(each)).strip(" .*•-") for each in entries)
    moves = {move.name: move for move in map(_known_move, filter(None, words))}
    moves.pop(_NONE, None)
    if len(moves) > limits.OWN_MOVES:
        raise Refusal(f"A creature can have {limits.OWN_MOVES} moves at most.")
    return tuple(moves.values())


def _without_heading(entry: str) -> str:
    return entry[heading.end() :] if (heading := _HEADING.match(entry)) else entry


def _known_move(entry: str) -> KnownMove:
    words, *rest = _LIMIT.split(entry, maxsplit=1)
    name, limit = as_name(words), "".join(rest).strip(" )]")
    if recharge := _RECHARGE.search(limit):
        return KnownMove(name, recharge=int(recharge[1]))
    if uses := _USES.fullmatch(limit):
        return KnownMove(name, uses=as_number(uses[1], name, 0, limits.USES))
    if entry.startswith(f"{words}:") and limit not in ("", "slot", "at will"):
        raise Refusal(f"{quoted(entry)} isn't a move with its uses. Type one like misty step:2.")
    return KnownMove(name, by_slot=limit == "slot")


def known_moves_text(moves: Iterable[KnownMove]) -> str:
    """It reads back as the same names and limits."""
    return ", ".join(each.name + _limit_text(each) for each in moves) or _NONE


def _limit_text(move: KnownMove) -> str:
    if move.recharge:
        return f":recharge {move.recharge}"
    if move.uses is not None:
        return f":{move.uses}"
    return ":slot" * move.by_slot
