"""Counting what is limited: uses a day, recharges, spell slots and Legendary Resistance."""

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import UsesSpentSet
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import Effects
from hotfoot.dnd.moves import KnownMove

_LEGENDARY = "legendary resistance"


def left(runner: Runner, name: str) -> int | None:
    """How many more times a move can be used. None if it has no limit, or none that is known."""
    if not (sources := runner.stats.limits.get(name.lower())):
        return None
    total = 0
    for key, most in sources.items():
        if most > (spent := runner.uses_spent.get(key, 0)):
            total += most - spent
    return total


def spend(play: Play, runner: Runner, known: KnownMove) -> None:
    for key, most in known.sources(runner.sheet.slots).items():
        if runner.uses_spent.get(key, 0) < most:
            _count(play, runner, key)
            return


def _count(play: Play, runner: Runner, key: str) -> None:
    play.do(UsesSpentSet(runner.id, runner.uses_spent | {key: runner.uses_spent.get(key, 0) + 1}))


def restore(play: Play, runner: Runner) -> None:
    """Forget what a runner has spent of its own moves, whose uses the GM has just given."""
    own = {each.pool or each.name for each in runner.profile.sheet.moves}
    if own & runner.uses_spent.keys():
        _forget(play, runner, own)


def _forget(play: Play, runner: Runner, keys: set[str]) -> None:
    kept = {key: count for key, count in runner.uses_spent.items() if key not in keys}
    play.do(UsesSpentSet(runner.id, kept))


def roll_recharges(play: Play, runner: Runner) -> None:
    """Roll a d6 for each spent move that recharges. The players aren't told."""
    moves = {each.pool or each.name: each for each in runner.sheet.moves if each.recharge}
    for key, known in moves.items():
        if key in runner.uses_spent:
            face = play.die(6, f"{runner.id} recharge")
            if face >= (known.recharge or 0):
                _forget(play, runner, {key})
                words = "{who} has {quote} again."
                play.log(words, [runner], quote=known.name, detail=f"d6 {face}", secret=True)


def would_resist(runner: Runner, test: D20Test, harm: Effects) -> bool:
    """Whether it would spend Legendary Resistance on failing a save. It doesn't for mere damage."""
    has_any = runner.sheet.legendary_resistance > runner.uses_spent.get(_LEGENDARY, 0)
    return has_any and test.is_save and any(each.kind != "damage" for each in harm)


def resists(play: Play, runner: Runner, test: D20Test, harm: Effects) -> bool:
    """Turn a failed save into a success, if a runner has Legendary Resistance to spend on it."""
    if not would_resist(runner, test, harm):
        return False
    _count(play, runner, _LEGENDARY)
    remaining = runner.sheet.legendary_resistance - runner.uses_spent[_LEGENDARY]
    words = "{who} spends Legendary Resistance."
    play.log(words, [runner], detail=f"{remaining} left", secret=True)
    return True


def uses_tricks(runner: Runner, tactics: str) -> bool:
    """Whether the app chooses moves for a runner, given the chase's tactics."""
    profile = runner.profile
    return not runner.is_player_controlled and (profile.tactics or tactics) == "tricks"


def can_teleport_free(runner: Runner, tactics: str) -> bool:
    """Whether a held non-player has a way out that the app might take."""
    if runner.stats.incapacitated_by or not uses_tricks(runner, tactics):
        return False
    ways_out = (each for each in runner.stats.tricks if each.move and each.move.teleports)
    return any(left(runner, each.name) != 0 for each in ways_out)
