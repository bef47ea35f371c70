"""Using a move: coming within reach, making it, and what that takes of the turn."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.contract.referee import TurnUse
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.effects import applying, lasting, uses
from hotfoot.chase.effects.applying import LogWording
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import MoveUsed, edited, spending
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.model.runners import Group, Runner, mounts_of, narrow_group
from hotfoot.chase.moves import aiming, fitting, landing
from hotfoot.chase.moves.aiming import Target
from hotfoot.chase.moves.landing import Use
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.moves import KnownMove, Move
from hotfoot.dnd.notation import Amount
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.wording import capital

_IMPROVISED_REACH = 60


class Wishes(Record):
    """The options of `use`."""

    on: Sequence[Runner] = ()
    mount: bool = False
    dc: int | None = None
    damage: Amount = ()
    feet: int | None = None
    into: Creature | None = None
    still: bool = False
    dash: bool = False
    anyway: bool = False


def use(play: Play, name: Sequence[Runner], move: Move | RuleMove, **options: Any) -> None:
    """Use a move. Several runners use a rule's move as a team, and any other one after another."""
    referee, state, wishes = play.referee, play.state, Wishes(**options)
    users = narrow_group(name, lambda each: not aiming.why_not(referee, state, each, move))
    if isinstance(move, Move):
        for user in users:
            require_usable(play, user, move, anyway=wishes.anyway)
            make(play, user, move, wishes)
        return
    if extra := options.keys() - {"still", "dash", "anyway"}:
        raise Refusal(f"{move.name.capitalize()} takes no {min(extra)}.")
    for user in users:
        require_usable(play, user, move)
        budget.set_gait(play, user, still=wishes.still, dash=wishes.dash)
        if move.name == "hide" and _is_nimble(user):
            play.do(spending(user, bonus_action=True, extra_dash=True))
        play.do(MoveUsed(user.id, move.name))
    move.run(play, Group(name.name, users) if isinstance(name, Group) else users)


def _is_nimble(user: Runner) -> bool:
    """Whether it can hide as a bonus action, and so Dash as well."""
    is_free = not (user.spent.bonus_action or user.spent.stands_still or user.mount)
    return is_free and "nimble_escape" in user.sheet.traits


def is_on_a_turn(arguments: Mapping[str, Any]) -> bool:
    move = arguments["move"]
    return not isinstance(move, Move) or move.takes in ("action", "bonus")


def require_usable(
    play: Play, user: Runner, move: Move | RuleMove, *, anyway: bool = False
) -> None:
    if reason := aiming.why_not(play.referee, play.state, user, move, anyway=anyway):
        raise Refusal(reason)


def make(play: Play, user: Runner, move: Move, wishes: Wishes) -> None:
    """Use a move. It lands before the turn ends, and so before any fate is judged."""
    is_an_act = move.takes == "action"
    if is_an_act and not turns.begin(play, [user], turns.Needs.ACTION):
        return
    fitting.require_shape(move, wishes.into, anyway=wishes.anyway)
    # The Dash may be one that the move itself is about to give.
    budget.set_gait(play, user, still=wishes.still, dash=wishes.dash and not move.gives_a_dash)
    named = _mounts_aimed_at(play, user, move, wishes) if wishes.mount else wishes.on
    has_swayed = False
    if move.is_unread:
        _count(play, user, move)
        _announce(play, user, move, [Target(each, 0, in_reach=True) for each in named], None)
    elif targets := _run_up(
        play, user, move, aiming.aimed_at(play, user, move, named, wishes.anyway)
    ):
        _count(play, user, move)
        move = fitting.with_amount(user, move, wishes.damage)
        move = fitting.with_distance(play, user, move, wishes.feet)
        has_swayed = _take_effect(play, user, move, targets, wishes)
    if wishes.dash and move.gives_a_dash and is_an_act:
        budget.add_dash(play, user, beside_an_act=True)
    if not is_an_act:
        budget.spend(play, user, move)
    elif move.aim == "opponent":
        _end_hostile_act(play, user, move, hindered=has_swayed)
    else:
        turns.end_without_running(play, user, _use_of_turn(move, has_swayed=has_swayed))


def _use_of_turn(move: Move, *, has_swayed: bool) -> TurnUse:
    if move.gains_ground:
        return "advanced" if has_swayed else "failed"
    return "hindered" if has_swayed else "costly" if move.uses_something_up else "useful"


def _mounts_aimed_at(play: Play, user: Runner, move: Move, wishes: Wishes) -> Sequence[Runner]:
    if move.teleports or move.obstacle:
        raise Refusal(f"{capital(move.name)} can't be aimed at a mount by itself.")
    riders = [each.runner for each in aiming.aimed_at(play, user, move, wishes.on, anyway=True)]
    return mounts_of(riders)


def _count(play: Play, user: Runner, move: Move) -> None:
    """Count one use of a move. A player character who uses one has it from then on."""
    if move.is_improvised:
        return
    play.do(MoveUsed(user.id, move.name))
    sheet, known = user.profile.sheet, user.sheet.known_move(move.name)
    is_new = not (known or move.is_common or sheet.known_move(move.name))
    if is_new and user.profile.pc and len(sheet.moves) < limits.OWN_MOVES:
        known = KnownMove(move.name, by_slot=bool(move.level)).with_copy_of(move)
        play.do(edited(user, sheet=replace(sheet, moves=(*sheet.moves, known))))
    if known:
        uses.spend(play, user, known)


def _run_up(play: Play, user: Runner, move: Move, targets: list[Target]) -> list[Target]:
    """Bring the user within reach. Returns the targets but for any that it was stopped short of."""
    reach = move.reach
    far = [each for each in targets if each.in_reach and reach and (each.feet or 0) > reach]
    if not far or reach is None or (move.obstacle and play.state.is_behind(far[0].runner, user)):
        return targets
    farthest = max(far, key=lambda each: each.feet or 0).runner
    play.referee.approach(play, user, play.state.runners[abs(farthest.id)], reach)
    now = aiming.measure(play.referee, play.state, user, move, [each.runner for each in targets])
    kept = [its for its, was in zip(now, targets, strict=True) if its.in_reach or not was.in_reach]
    if not kept:
        play.log("{who} can't get within reach of {whom}.", [user], [farthest], kind="bad")
    return [] if user.stats.incapacitated_by else kept


def _take_effect(
    play: Play, user: Runner, move: Move, targets: Sequence[Target], wishes: Wishes
) -> bool:
    """Carry a move out. Returns whether it has hindered an opponent, or gained ground."""
    everyone = [each.runner for each in targets]
    if move.and_user and user not in everyone:
        everyone.insert(0, user)
    if move.concentration:
        for each in everyone:
            lasting.renew(play, each, move.source)
        lasting.lose_concentration(play, user)
    veils = [each for each in user.lasting if each.until == "attacking"]
    if play.is_logging and not move.is_improvised:
        _announce(play, user, move, targets, wishes.into)
    is_resisted = move.aim != "anyone" or any(each.side != user.side for each in everyone)
    dc = fitting.settle_dc(play, user, move, wishes.dc, is_resisted=is_resisted)
    use = Use(user, move, dc, wishes.into)
    hindered = (landing.leave if move.obstacle else landing.land)(play, use, everyone)
    if veils and (move.attack or move.is_spell or move.is_one_attack):
        lasting.end(play, user, lambda each: any(each is veil for veil in veils))
    for each in _sheltered(play, user, move) if move.user_effects else ():
        applying.apply(play, each, move.user_effects, use.cause(each), LogWording(kind="good"))
    return hindered


def _sheltered(play: Play, user: Runner, move: Move) -> list[Runner]:
    """Its user, and the allies who are within the area of an obstacle that it leaves."""
    if not (move.obstacle and move.area):
        return [user]
    allies = play.state.lineup.running.get(user.side, ())
    feet_to = partial(play.referee.distance, play.state, user)
    return [each for each in allies if (feet_to(each) or 0) <= move.area]


def _announce(
    play: Play, user: Runner, move: Move, targets: Sequence[Target], shape: Creature | None
) -> None:
    others = [] if move.obstacle else [each.runner for each in targets if each.runner is not user]
    if move.verb:
        words = "{who} {quote} {whom}." if others else "{who} {quote}."
    else:
        words = "{who} uses {quote} on {whom}." if others else "{who} uses {quote}."
    is_a_shot = move.aim == "opponent" and len(others) == 1
    terms, detail = targets[0].distance if is_a_shot else "", shape.name if shape else ""
    quote = move.verb or move.name
    play.log(words, [user], others, quote=quote, terms=terms, detail=detail, kind="deed")


def _end_hostile_act(play: Play, user: Runner, move: Move, *, hindered: bool) -> None:
    """End the turn after an Act against an opponent, unless the user has attacks left."""
    attacks, hindered = user.spent.attacks + 1, hindered or user.spent.has_hindered
    has_more = move.is_one_attack and attacks < user.stats.attacks
    if has_more or user.spent.action:
        play.do(spending(user, action=True, attacks=attacks, has_hindered=hindered))
    if not has_more or not play.state.lineup.runs(user) or user.stats.incapacitated_by:
        turns.end_without_running(play, user, "hindered" if hindered else "failed")


def improvised(obstacle: Obstacle) -> Move:
    return Move(
        "an improvised obstacle",
        is_improvised=True,
        aim="opponent",
        reach=_IMPROVISED_REACH,
        targets=limits.PARTICIPANTS,
        dc=obstacle.dc,
        obstacle=obstacle,
    )
