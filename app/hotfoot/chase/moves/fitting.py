"""Fitting a move to one use of it: the damage, the distance, the shape and the DC."""

from msgspec.structs import replace

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import edited
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.moves import rolls
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.moves import SPELL, Move
from hotfoot.dnd.notation import Amount, amount_text
from hotfoot.refusal import ANYWAY, Refusal
from hotfoot.text.wording import capital


def with_amount(user: Runner, move: Move, typed: Amount) -> Move:
    """Put the dice that the GM typed in place of a move's own damage, healing or pool."""

    def replaced(effects: Effects, dice: str) -> Effects:
        kind = "heal" if any(each.kind == "heal" for each in move.effects) else "damage"
        return (*(each for each in effects if each.kind != kind), Effect(kind, word=dice))

    if not typed and move.adds_modifier:
        own = next(each.word for each in move.effects if each.kind in ("heal", "damage"))
        return replace(
            move, effects=replaced(move.effects, f"{own}{user.sheet.spellcasting_modifier:+d}")
        )
    if not typed:
        return move
    dice = amount_text(typed)
    if move.pool:
        return replace(move, pool=dice)
    if zone := move.obstacle:
        return replace(move, obstacle=replace(zone, fail=replaced(zone.fail, dice)))
    if move.attack and (move.save or move.hit):
        return replace(move, hit=replaced(move.hit, dice))
    return replace(move, effects=replaced(move.effects, dice))


def with_distance(play: Play, user: Runner, move: Move, feet: int | None) -> Move:
    """Set how far a teleport goes. Unless the GM says, a hunter goes no further than its quarry."""
    state, referee, farthest = play.state, play.referee, move.teleports
    if feet is not None and not 0 < feet <= farthest:
        most = f"goes {play.unit.length(farthest)} at most" if farthest else "takes no feet="
        raise Refusal(f"{capital(move.name)} {most}.")
    if not farthest or feet == farthest:
        return move
    if feet is None:
        quarry = state.lineup.ahead.get(user.id, ()) if referee.ground.is_feet else ()
        feet = min(
            [farthest, *filter(None, (referee.distance(state, user, each) for each in quarry))]
        )
    effects = (
        replace(each, amount=feet) if each.kind == "teleport" else each for each in move.effects
    )
    return replace(move, effects=tuple(effects))


def require_shape(move: Move, shape: Creature | None, *, anyway: bool) -> None:
    if move.changes_shape and not shape:
        raise Refusal(f"Say into what, as in: {move.name} into=wolf")
    if shape and not move.changes_shape:
        raise Refusal(f"{capital(move.name)} takes no into=.")
    if shape and shape.type != "beast" and not anyway:
        raise Refusal(f"{shape.name} isn't a beast.{ANYWAY}")


def settle_dc(play: Play, user: Runner, move: Move, given: int | None, *, is_resisted: bool) -> int:
    """Work out or roll a move's DC. A spell DC that the GM gives is kept."""
    sheet = user.profile.sheet
    if given is not None:
        if not move.has_dc and not move.attack:
            raise Refusal(f"{capital(move.name)} calls for no save, so it takes no dc=.")
        if move.dc == SPELL and not move.check and given and given != sheet.spell_dc:
            play.do(edited(user, sheet=replace(sheet, spell_dc=given)))
        return given
    if move.has_dc and (check := rolls.contest(user, move)):
        roll = play.roll(user, check, f"tries {title_of(str(move.dc))}")
        play.add_detail(roll.arithmetic)
        return roll.total
    if (known := rolls.dc_of(user.sheet, move)) is None and move.check:
        raise Refusal(f"Say how hard it is to {move.name}, as in dc=15.")
    if known is None and move.has_dc and is_resisted:
        raise Refusal(f"Give {user.name}'s spell save DC once, as in dc=13, and it will be kept.")
    return known or 0
