"""What a turn has room for: one action, one bonus action, one reaction, and so many spells."""

from hotfoot.chase.effects import uses
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import spending
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.moves import Move
from hotfoot.refusal import Refusal


def why_no_room(user: Runner, move: Move) -> str | None:
    """Why a move doesn't fit in what is left of its user's turn, or of its uses."""
    spent, stats = user.spent, user.stats
    if uses.left(user, move.name) == 0 and (known := user.sheet.known_move(move.name)):
        until = " until it recharges" if known.recharge else ""
        return f"{user.name} has no {move.name} left{until}."
    if move.is_spell and not stats.can_cast:
        return f"{user.name} can't cast spells just now."
    if move.takes == "reaction" and (spent.reaction or stats.own.has("slowed")):
        return f"{user.name} has no reaction left this round."
    if move.takes == "bonus" and spent.bonus_action:
        return f"{user.name} has already used a bonus action this turn."
    if spent.extra_dash and move.gives_a_dash and move.turns == 1:
        return f"{user.name} is already adding a Dash to this turn."
    return _why_no_action(user, move) if move.takes == "action" else None


def _why_no_action(user: Runner, move: Move) -> str | None:
    spent, stats = user.spent, user.stats
    if spent.action and not move.is_one_attack:
        return f"{user.name}'s action has gone on attacking."
    if spent.bonus_action and stats.own.has("slowed"):
        return f"{user.name} is slowed, and has used a bonus action."
    if stats.edition == "2014" and spent.bonus_spell and move.level:
        return f"After a spell as a bonus action, {user.name} can only cast a cantrip."
    if spent.bonus_spell == "with a slot" and takes_a_slot(user, move):
        return f"{user.name} has already spent a spell slot this turn."
    return None


def clash(user: Runner, quick: Move, other: Move) -> bool:
    """Whether a move that isn't an action would leave no room for another in the same turn."""
    if user.stats.edition == "2014":
        are_two_spells = quick.is_spell and bool(other.level)
    else:
        are_two_spells = takes_a_slot(user, quick) and takes_a_slot(user, other)
    return are_two_spells or quick.takes == other.takes


def takes_a_slot(user: Runner, move: Move) -> bool:
    """A monster's spell may take none. A character's is taken to, whatever its limit."""
    known = user.sheet.known_move(move.name)
    return bool(move.level) and (not known or known.by_slot or user.profile.pc)


def spend(play: Play, user: Runner, move: Move) -> None:
    """Take a move that isn't an action out of its user's turn."""
    if move.takes == "reaction":
        play.do(spending(user, reaction=True))
    elif move.takes == "bonus":
        spell = "with a slot" if takes_a_slot(user, move) else "without a slot"
        play.do(spending(user, bonus_action=True, bonus_spell=spell if move.is_spell else ""))
    dashes = move.aim == "self" and move.gives_a_dash
    if dashes and (move.turns == 1 or move.is_spell) and not (user.mount or user.acted):
        play.do(spending(user, extra_dash=True))


def has_bonus_dash(runner: Runner) -> bool:
    """Whether it could still add one to this turn. A mount's own takes nothing of its rider's."""
    stats, spent = runner.stats, runner.spent
    if not stats.bonus_dash or stats.is_passenger or not stats.can_dash or spent.extra_dash:
        return False
    return not spent.bonus_action or _is_free(runner)


def _is_free(runner: Runner) -> bool:
    return bool(runner.mount) or runner.stats.has("extra_action")


def add_dash(play: Play, runner: Runner, *, beside_an_act: bool = False) -> None:
    """Add a Dash to the turn that follows. While its rider Acts, a mount Dashes by itself."""
    if runner.spent.extra_dash:
        return
    by_mount = beside_an_act and runner.mount and runner.stats.can_dash
    if not by_mount and not has_bonus_dash(runner):
        raise Refusal(_why_no_bonus_dash(runner))
    takes_bonus = runner.spent.bonus_action or not _is_free(runner)
    play.do(spending(runner, extra_dash=True, bonus_action=takes_bonus))


def _why_no_bonus_dash(runner: Runner) -> str:
    if runner.stats.bonus_dash:
        return f"{runner.name} has already used a bonus action this turn."
    return f"{runner.name} has no bonus Dash. A move can give one, as can the stat bonus_dash."


def set_gait(play: Play, runner: Runner, *, still: bool, dash: bool) -> None:
    """Say how a runner moves while it Acts, if not at its usual speed."""
    if still and dash:
        raise Refusal("Give still or dash, not both.")
    if still:
        play.do(spending(runner, stands_still=True))
    elif dash:
        add_dash(play, runner, beside_an_act=True)
