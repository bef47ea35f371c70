"""What a move would do, in a line."""

from functools import partial

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import uses
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.effects import HALF
from hotfoot.dnd.moves import Move
from hotfoot.text.units import feet
from hotfoot.text.wording import ordinal

_TAKES = {"action": "Act", "bonus": "Bonus action", "reaction": "Reaction", "free": "Free"}


def cost(move: Move) -> str:
    return _TAKES[move.takes]


def does(referee: Referee, state: State, move: Move, dc: int | None, target: Runner | None) -> str:
    """Say what a move does, as in "Wis save DC 13 or be paralyzed for 10 turns"."""
    stakes = partial(phrases.stakes, referee, on=(state, target) if target else None)
    if zone := move.obstacle:
        tests, harm = zone.tests, stakes(zone.fail, zone.turns)
    else:
        effects = move.effects or move.user_effects
        shown = [effect for effect in effects if effect.kind != "clear"] or effects
        tests, harm = move.save or move.check, stakes(shown, move.turns, of_move=True)
    if tests:
        test = f"{phrases.tests(tests)}{'' if dc is None else f' DC {dc}'}"
        otherwise = ", or else" if dc is None else " or"
        harm = f"{test}{':' if move.check else otherwise} {harm}"
    if move.pool:
        return f"{move.pool} hp of them {harm}"
    if move.attack:
        harm = ", and ".join(filter(None, [stakes(move.hit, move.turns, of_move=True), harm]))
        return f"on a hit, {harm}" if harm else "a roll against armour class"
    return harm or "for you to rule on"


def small_print(move: Move) -> list[str]:
    return [
        *([feet(move.reach)] if move.reach and move.aim != "self" else []),
        *(["concentration"] if move.concentration else []),
        *(["tries again each turn"] if move.escape else []),
        *(["half on a success"] if HALF in move.success else []),
    ]


def uses_left(runner: Runner, name: str) -> str:
    """Say what is left of a move, as in "2 left", or "3rd time" where the limit isn't known."""
    known = runner.sheet.known_move(name)
    left = uses.left(runner, name)
    if known and known.recharge:
        return "ready" if left else "recharging"
    if left is not None:
        return f"{left} left"
    times = runner.times_used.get(name, 0)
    is_limited = known and known.move and known.move.uses_something_up and runner.profile.pc
    return f"{ordinal(times + 1)} time" if times and is_limited else ""
