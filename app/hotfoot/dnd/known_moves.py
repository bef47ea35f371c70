"""A creature's own moves as people type them: `misty step:2, web` or `Misty Step (2/day); Web`."""

import re
from collections.abc import Iterable, Iterator

from hotfoot import limits
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.moves import KnownMove
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name, as_number, as_text
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import quoted

_NONE = "none"
_ENTRY = re.compile(r"(?:\([^()]*\)|[^,;|\n])+")
_HEADING = re.compile(r"\s*(?:cantrips?|at will|\d\w\w(?:[ -]level)?|level \d)(?: ?\(.*?\))?:")
_LIMIT = re.compile(r"[:(\[]| (?=[x×] ?\d|\d+ ?[x×/]|\d+ per |recharges? \d|at will$)")
_USES = re.compile(
    r"[x×]? ?(\d+) ?(?:[x×]|uses?|left|(?:/|per |a ) ?(?!turn|round)[a-z ]+)?(?:[,;].*)?"
)
_AFTER_A_REST = re.compile(r"\brecharges? after .*\brest\b")
_RECHARGE = re.compile(r"\brecharges? (?:on )?([2-6])\b")


def read_known_moves(text: str) -> tuple[KnownMove, ...]:
    """Read a list of moves. Of two with one name the later counts, and other asides are ignored."""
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
    name, limit = as_name(words.strip(' "“”')), "".join(rest).strip(" )]")
    move = with_limit(name, limit)
    if not move and entry.startswith(f"{words}:") and limit not in ("", "at will"):
        raise Refusal(f"{quoted(entry)} isn't a move with its uses. Type one like misty step:2.")
    return move or KnownMove(name)


def with_limit(name: str, limit: str) -> KnownMove | None:
    """A move with a limit such as `2`, `3/day` or `recharge 5-6`, if those words are one."""
    if recharge := _RECHARGE.search(limit):
        return KnownMove(name, recharge=int(recharge[1]))
    if uses := _USES.fullmatch(limit):
        return KnownMove(name, uses=as_number(uses[1], name, 0, limits.USES))
    if _AFTER_A_REST.search(limit):
        return KnownMove(name, uses=1)
    return KnownMove(name, by_slot=True) if limit == "slot" else None


def known_moves_text(moves: Iterable[KnownMove]) -> str:
    """Write a list of moves so that it reads back as the same names and limits."""
    return ", ".join(each.name + _limit_text(each) for each in moves) or _NONE


def _limit_text(move: KnownMove) -> str:
    if move.recharge:
        return f":recharge {move.recharge}"
    if move.uses is not None:
        return f":{move.uses}"
    return ":slot" * move.by_slot


def moves_in_words(creature: Creature) -> Iterator[str]:
    """Lines that say what a creature can do, leaving out any with nothing to say."""
    unread = [each for each in creature.moves if each.move and each.move.is_unread]
    if playable := [each for each in creature.moves if each not in unread]:
        yield f"Moves: {_as_printed(playable)}"
    if unread:
        yield f"For you to rule on: {_as_printed(unread)}"
    figures = {
        "Attacks": creature.attacks if creature.attacks > 1 else None,
        "Spell DC": creature.spell_dc,
        "Slots": "/".join(map(str, creature.slots)),
    }
    if stated := [f"{title} {value}" for title, value in figures.items() if value]:
        yield " · ".join(stated)


def _as_printed(moves: Iterable[KnownMove]) -> str:
    return re.sub(r":([^,]+)", r" (\1)", known_moves_text(moves))
