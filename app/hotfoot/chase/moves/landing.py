"""A move landing on its targets: by an attack, a save, a check or a pool of hit points."""

from collections.abc import Sequence

from msgspec.structs import replace

from hotfoot.chase.cast import grips
from hotfoot.chase.effects import applying, height, hit_points, lasting, uses
from hotfoot.chase.effects.applying import EffectSource, LogWording
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import TriedOn
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.moves import rolls, targeting
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.effects import Effects, with_half
from hotfoot.dnd.moves import Move
from hotfoot.dnd.notation import amount_text, read_amount
from hotfoot.record import Record

UNKNOWN_HP = 10
"""What a pool counts one as whose hit points aren't known."""


class Use(Record):
    """One use of a move, once its DC is settled."""

    user: Runner
    move: Move
    dc: int
    shape: Creature | None = None

    def cause(self, bearer: Runner, *, landed: bool = True) -> EffectSource:
        move = self.move
        return EffectSource(
            move.source,
            move.turns if landed else min(move.turns or 0, 1) or None,
            user=self.user.id,
            concentration=move.concentration,
            repeat=owing.way_out(move.escape, move.source, self.dc) if landed else None,
            is_mid_turn=bearer is self.user and move.takes == "action",
            level=move.level,
            after=move.after,
            shape=self.shape,
        )


def land(play: Play, use: Use, targets: Sequence[Runner]) -> bool:
    """Land a move. Returns whether it has hindered or felled an opponent, or has gained ground."""
    if len(targets) > 1 and use.move.save:
        use = replace(use, move=_with_one_roll_of_damage(play, use.move))
    if use.move.targeting.on_ground and use.move.area:  # It is the horse that is standing there.
        targets = [each.mount_or_self for each in targets]
    if use.move.pool:
        targets = _within_pool(play, use.move, targets)
    swayed = [_land_on(play, use, each) for each in targets]
    return any(swayed)


def _with_one_roll_of_damage(play: Play, move: Move) -> Move:
    effects = list(move.effects)
    for nth, effect in enumerate(effects):
        if effect.kind == "damage":
            points = hit_points.rolled(play, read_amount(effect.word))
            play.add_detail(f"{effect.word}: {points}")
            effects[nth] = replace(effect, word=str(points))
    return replace(move, effects=tuple(effects))


def _within_pool(play: Play, move: Move, targets: Sequence[Runner]) -> list[Runner]:
    """Pick targets from the weakest, for as long as the pool covers all of their hit points."""

    def hp_of(runner: Runner) -> int:
        return UNKNOWN_HP if runner.hp is None else runner.hp

    left, covered = hit_points.rolled(play, read_amount(move.pool)), []
    play.add_detail(f"{move.pool}: {left} hp")
    for runner in sorted(targets, key=hp_of):
        if "unconscious" not in runner.stats.conditions and (left := left - hp_of(runner)) >= 0:
            covered.append(runner)
    if spared := [each for each in targets if each not in covered]:
        play.log("{who} {is|are} unaffected.", spared, kind="good")
    return covered


def _land_on(play: Play, use: Use, other: Runner) -> bool:
    user, move = use.user, use.move
    is_hostile = other.side != user.side or move.aim == "opponent"
    line = LogWording(kind="bad" if is_hostile else "good")
    if move.targeting.once:
        play.do(TriedOn(other.id, move.name))
    if move.targeting.damages_anyone and targeting.why_unsuited(user.stats, move, other.stats):
        use = replace(use, move=(move := _only_its_damage(move)))
    if move.attack:
        if not (hit := _attack(play, use, other, line)):
            return False
        move, line = hit
    landed = True
    if move.check:
        landed, line = _check(play, use, line)
    elif move.save and is_hostile and other.hp != 0:
        landed, line = _save(play, use, other, line)
    harm = move.effects if landed else with_half(move.success, move.effects)
    if not landed and move.failure:
        applying.apply(play, user, move.failure, use.cause(user, landed=False), line)
        return False
    if hindered := is_hostile and landed and _hinders(other, harm):
        height.note_hindrance(play, other)
    applying.apply(play, other, harm, use.cause(other, landed=landed), line)
    if landed and move.holds_on:
        grips.take(play, user, other, move)
    return hindered or (other.hp == 0 if is_hostile else landed and move.gains_ground)


def _only_its_damage(move: Move) -> Move:
    hit, effects = (
        tuple(each for each in part if each.kind == "damage") for part in (move.hit, move.effects)
    )
    is_saved_against = bool(effects) or not move.attack
    return replace(
        move, hit=hit, effects=effects, save=move.save * is_saved_against, holds_on=False
    )


def _hinders(other: Runner, harm: Effects) -> bool:
    return any(each.hinders and not applying.is_immune(other, each) for each in harm)


def _attack(
    play: Play, use: Use, other: Runner, line: LogWording
) -> tuple[Move, LogWording] | None:
    """Roll to hit. Returns what is left of the move after a hit, and how to log that."""
    move, armour_class = use.move, other.stats.own.armour_class
    needs = f"AC {armour_class}"
    test = rolls.attack(play.referee, play.state, use.user, move, other)
    roll = play.roll(use.user, test, "attacks", needs=needs)
    detail = f"{roll.arithmetic} ({needs})" if play.is_logging else ""
    if not rolls.hits(armour_class, roll):
        play.log("{who} is missed.", [other], detail=detail, kind="good")
        return None
    critical = roll.natural == 20
    line = replace(line, otherwise="takes a critical hit" if critical else "is hit", detail=detail)
    hit = _doubled(move.hit) if critical else move.hit
    if move.save:
        applying.apply(play, other, hit, replace(use.cause(other), repeat=None), line)
        return move, LogWording(kind=line.kind)
    return replace(move, effects=hit + (_doubled(move.effects) if critical else move.effects)), line


def _doubled(effects: Effects) -> Effects:
    """Double the dice of damage, as for a critical hit."""

    def doubled(dice: str) -> str:
        terms = (
            each._replace(times=each.times * 2) if each.sides else each
            for each in read_amount(dice)
        )
        return amount_text(tuple(terms))

    return tuple(
        replace(each, word=doubled(each.word)) if each.kind == "damage" else each
        for each in effects
    )


def _check(play: Play, use: Use, line: LogWording) -> tuple[bool, LogWording]:
    name, test = rolls.check(use.user, use.move, use.dc)
    roll = play.roll(use.user, test, f"tries {title_of(name)}", needs=f"DC {use.dc}")
    lasting.use_up(play, use.user)
    play.add_detail(f"{roll.arithmetic} (DC {use.dc})")
    if roll.meets(use.dc):
        return True, line
    return False, LogWording(otherwise="is unmoved", kind="good" if line.kind == "bad" else "bad")


def _save(play: Play, use: Use, other: Runner, line: LogWording) -> tuple[bool, LogWording]:
    name, test = rolls.save(other, use.move, use.dc)
    roll = play.roll(other, test, f"resists with {title_of(name)}", "save", f"DC {use.dc}")
    line = replace(line, detail=f"{roll.arithmetic} (DC {use.dc})" if play.is_logging else "")
    if roll.meets(use.dc) or uses.resists(play, other, test, use.move.effects):
        return False, replace(line, otherwise="resists", kind="good", despite="resists")
    return True, replace(line, otherwise="fails")


def leave(play: Play, use: Use, targets: Sequence[Runner]) -> bool:
    """Leave a move's obstacle. Returns whether it has already hindered anyone."""
    move = use.move
    assert move.obstacle
    owed = OwedTest(
        replace(move.obstacle, dc=use.dc),
        (),
        source="" if move.is_improvised else move.name,
        user=use.user.id,
        concentration=move.concentration,
        level=move.level,
    )
    return owing.put_in_the_way(play, owed, targets, by=use.user)
