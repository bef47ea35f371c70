"""Using a move: what it costs, and its landing on each target."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.contract.referee import TurnUse
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.effects import applying, lasting
from hotfoot.chase.effects.applying import EffectSource, LogWording
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import MoveUsed, edited
from hotfoot.chase.events.rounds import spending
from hotfoot.chase.flow import turns
from hotfoot.chase.model.moves import SPELL, Move
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.moves import aiming
from hotfoot.chase.moves.aiming import Target
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.notation import Amount, amount_text
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.refusal import Refusal

_IMPROVISED_REACH = 60


def use(
    play: Play,
    name: Runner,
    move: Move | RuleMove,
    on: Sequence[Runner] = (),
    dc: int | None = None,
    damage: Amount = (),
    anyway: bool = False,
) -> None:
    user = name
    require_usable(play, user, move)
    play.do(MoveUsed(user.id, move.name))
    if isinstance(move, RuleMove):
        if on or dc is not None or damage:
            raise Refusal(f"{move.name.capitalize()} takes no on=, dc= or damage=.")
        move.run(play, user)
    else:
        make(play, user, _with_damage(move, damage), on, dc, anyway=anyway)


def is_on_a_turn(arguments: Mapping[str, Any]) -> bool:
    move = arguments["move"]
    return not isinstance(move, Move) or move.takes != "free"


def require_usable(play: Play, user: Runner, move: Move | RuleMove) -> None:
    if reason := aiming.why_not(play.referee, play.state, user, move):
        raise Refusal(reason)


def make(
    play: Play, user: Runner, move: Move, on: Sequence[Runner], dc: int | None, *, anyway: bool
) -> None:
    """It lands before the turn ends, and so before any fate is judged."""
    is_an_act = move.takes == "action"
    if is_an_act and not turns.begin(play, [user], turns.Needs.ACTION):
        return
    targets = aiming.aimed_at(play, user, move, on, anyway)
    if move.concentration:
        lasting.lose_concentration(play, user)
    if move.obstacle:
        landed = _leave(play, user, move, targets, _settle_dc(play, user, move, dc))
    else:
        landed = _cast(play, user, move, targets, dc)
    if is_an_act:
        against: TurnUse = "hindered" if landed else "failed"
        turns.end_without_running(play, user, against if move.aim == "opponent" else "useful")
    elif move.takes == "bonus":
        play.do(spending(user, bonus_action=True))


def _with_damage(move: Move, damage: Amount) -> Move:
    """Typed damage takes the place of the move's own."""

    def replaced(harm: Effects) -> Effects:
        others = (each for each in harm if each.kind != "damage")
        return (*others, Effect("damage", word=amount_text(damage)))

    if not damage:
        return move
    if move.obstacle:
        return replace(move, obstacle=replace(move.obstacle, fail=replaced(move.obstacle.fail)))
    return replace(move, effects=replaced(move.effects))


def _settle_dc(play: Play, user: Runner, move: Move, given: int | None) -> int:
    sheet = user.profile.sheet
    if given is not None:
        if not move.has_dc and not move.attack:
            raise Refusal(f"{move.name.capitalize()} calls for no save, so it takes no dc=.")
        if move.dc == SPELL and given and given != sheet.spell_dc:
            play.do(edited(user, sheet=replace(sheet, spell_dc=given)))
        return given
    if move.has_dc and (check := aiming.contest(user, move)):
        roll = play.roll(user, check, f"tries {title_of(str(move.dc))}")
        play.add_detail(roll.arithmetic)
        return roll.total
    if (known := aiming.dc_of(user, move)) is None and move.has_dc:
        raise Refusal(f"Give {user.name}'s spell save DC once, as in dc=13, and it will be kept.")
    return known or 0


def _cast(play: Play, user: Runner, move: Move, targets: Sequence[Target], dc: int | None) -> bool:
    """Returns whether it landed on anyone."""
    others = [each.runner for each in targets if each.runner is not user]
    far = [each.distance for each in targets if move.aim == "opponent"]
    _announce(play, user, move, others, terms=far[0] if len(far) == 1 else "")
    dc = _settle_dc(play, user, move, dc)
    everyone = [each.runner for each in targets]
    if move.and_user and user not in everyone:
        everyone.insert(0, user)
    landed = [_land_on(play, user, move, each, dc) for each in everyone]
    return any(landed)


def _announce(
    play: Play, user: Runner, move: Move, others: Sequence[Runner] = (), terms: str = ""
) -> None:
    if move.verb:
        words = "{who} {quote} {whom}." if others else "{who} {quote}."
    else:
        words = "{who} uses {quote} on {whom}." if others else "{who} uses {quote}."
    play.log(words, [user], others, quote=move.verb or move.name, terms=terms, kind="deed")


def _land_on(play: Play, user: Runner, move: Move, other: Runner, dc: int) -> bool:
    landed, line = True, LogWording(kind="bad" if move.aim == "opponent" else "good")
    if move.attack:
        needs = f"AC {aiming.armour_class(other)}"
        roll = play.roll(user, aiming.attack(user, move), "attacks", needs=needs)
        landed, detail = aiming.hits(other, roll), f"{roll.arithmetic} ({needs})"
        line = replace(line, otherwise="is hit" if landed else "is missed", detail=detail)
    elif move.save:
        name, test = owing.best_test(other, Obstacle("", move.save, dc), in_person=True)
        roll = play.roll(other, test, f"resists with {title_of(name)}", "save", f"DC {dc}")
        landed, detail = not roll.meets(dc), f"{roll.arithmetic} (DC {dc})"
        line = replace(line, otherwise="fails" if landed else "resists", detail=detail)
    cause = EffectSource(
        move.name,
        move.turns,
        user=user.id,
        concentration=move.concentration,
        repeat=_escape(move, dc) if landed else None,
        is_mid_turn=other is user and move.takes == "action",
    )
    harm = move.effects if landed else move.success
    applying.apply(play, other, harm, cause, line if landed else replace(line, kind="good"))
    if landed and move.holds_on:
        play.referee.take_hold(play, user, other, move.name)
    return landed


def _escape(move: Move, dc: int) -> Obstacle | None:
    if not (escape := move.escape):
        return None
    freed = (Effect("clear", word=move.name),)
    return Obstacle(f"Shake off {move.name}", escape.tests, escape.dc or dc, success=freed)


def _leave(play: Play, user: Runner, move: Move, targets: Sequence[Target], dc: int) -> bool:
    """Returns whether anyone who was tested at once failed."""
    assert move.obstacle
    source = "" if move.is_improvised else move.name
    owed = OwedTest(
        replace(move.obstacle, dc=dc),
        (),
        source=source,
        user=user.id if source else None,
        concentration=move.concentration,
    )
    if source:
        _announce(play, user, move)
    return owing.put_in_the_way(play, owed, [each.runner for each in targets], by=user)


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
