"""Finding a move by a word, and giving a creature copies of the library's moves that it has."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.moves import breaking_free
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.moves import KnownMove, Move
from hotfoot.language.scope import Scope
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold, look_up

AnyMove = TypeVar("AnyMove", bound=Move | RuleMove)


def moves_of(scope: Scope) -> dict[str, Move | RuleMove]:
    """Every move by name: the user's own first, then the rules', then the library's."""
    library = scope.catalogue.moves(scope.edition)
    own: dict[str, Move | RuleMove] = {}
    for known in scope.user.sheet.moves if scope.user else ():
        if known.is_copy and (latest := library.get(known.name)):
            known = known.with_copy_of(latest)
        own[known.name] = known.move or Move(known.name, is_unread=True)
    others: list[Move | RuleMove] = [*scope.rules.moves, breaking_free.MOVE, *library.values()]
    return own | {each.name: each for each in others if each.name.lower() not in own}


def find(scope: Scope, word: str) -> Move | RuleMove:
    """Find a move: by a whole name, then the start of one of the user's own, then any other."""
    everything, key = moves_of(scope), fold(word)
    names = [each.name for each in scope.user.sheet.moves] if scope.user else []
    own = [name for name in names if fold(name).startswith(key)]
    is_whole = any(key in (fold(name), *move.aliases) for name, move in everything.items())
    return everything[own[0]] if len(own) == 1 and not is_whole else _look_up(word, everything)


def _look_up(word: str, moves: Mapping[str, AnyMove]) -> AnyMove:
    """Find a move by a name or the start of one, or else by one of its other names."""
    aliases = {alias: move for move in moves.values() for alias in move.aliases}
    starts = [name for name in map(fold, moves) if name.startswith(fold(word))]
    is_a_name = fold(word) in starts or (starts and fold(word) not in aliases)
    has_alias = any(alias.startswith(fold(word)) for alias in aliases)
    return look_up(word, moves if is_a_name or not has_alias else aliases, "move")


def typed_with_copies(scope: Scope, typed: tuple[KnownMove, ...]) -> tuple[KnownMove, ...]:
    """Give typed moves their copies. A word that finds none may still name a stat block's own."""
    found = []
    for known in typed:
        key = f"moves {known.name}"
        with suppress(Refusal):
            scope.copies.moves.setdefault(
                key, _look_up(known.name, scope.catalogue.moves(scope.edition))
            )
        move = scope.copies.moves.get(key)
        found.append(known.with_copy_of(move) if move else known)
    return tuple(found)


def with_copies(scope: Scope, creature: Creature) -> Creature:
    """Give a creature copies of its moves, so that a chase can play them with no library."""
    if all(each.move for each in creature.moves):
        return creature
    library = {fold(name): move for name, move in scope.catalogue.moves(scope.edition).items()}
    moves = (
        known.with_copy_of(move)
        if not known.move and (move := library.get(fold(known.name)))
        else known
        for known in creature.moves
    )
    return replace(creature, moves=tuple(moves))
