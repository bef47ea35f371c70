"""What a move would do, in a line."""

from functools import partial

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.model.moves import Move
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.text.units import feet

_TAKES = {"action": "Act", "bonus": "Bonus action", "free": "Free"}


def cost(move: Move) -> str:
    return _TAKES[move.takes]


def does(referee: Referee, state: State, move: Move, dc: int | None, target: Runner | None) -> str:
    """Such as "Wis save DC 13 or be paralyzed for 10 turns"."""
    stakes = partial(phrases.stakes, referee, state, target=target)
    if zone := move.obstacle:
        tests, harm = zone.tests, stakes(zone.fail, zone.turns)
    else:
        shown = [effect for effect in move.effects if effect.kind != "clear"] or move.effects
        tests, harm = move.save, stakes(shown, move.turns, of_move=True)
    if move.attack:
        return f"on a hit, {harm}" if harm else "a roll against armour class"
    if not tests:
        return harm
    return f"{phrases.tests(tests)}{'' if dc is None else f' DC {dc}'} or {harm}"


def small_print(move: Move) -> list[str]:
    return [
        *([feet(move.reach)] if move.reach and move.aim != "self" else []),
        *(["concentration"] if move.concentration else []),
        *(["tries again each turn"] if move.escape else []),
    ]
