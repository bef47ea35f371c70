"""Damage and healing. For a runner with no hit points, they are only logged."""

from collections.abc import Sequence

from hotfoot.chase.effects import exhaustion, lasting
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import DamageSet, OwedSet
from hotfoot.chase.model.records import LastingEffect, OwedTest
from hotfoot.chase.model.runners import Runner, mounts_of
from hotfoot.dnd.effects import PRONE, Effect
from hotfoot.dnd.notation import Amount, amount_text
from hotfoot.dnd.obstacles import Obstacle

_LEAST_CONCENTRATION_DC = 10
_HIGHEST_CONCENTRATION_DC = {"2014": 99, "2024": 30}


def damage(play: Play, who: Sequence[Runner], amount: Amount, mount: bool = False) -> None:
    """Hurt some runners. One roll serves for all, as it does for a fireball."""
    points = rolled(play, amount)
    for runner in mounts_of(who) if mount else who:
        hurt(play, runner, points, amount)


def rolled(play: Play, amount: Amount) -> int:
    return max(0, play.total_of(amount, "amount"))


def hurt(play: Play, runner: Runner, points: int, amount: Amount) -> None:
    """Take off hit points, the temporary ones first."""
    was_up, soaked = runner.hp != 0, min(points, runner.temp_hp)
    if points and (runner.hp or soaked):
        wounds = min(points - soaked, runner.hp or 0)
        play.do(DamageSet(runner.id, runner.damage + wounds, runner.temp_hp - soaked))
    _log(play, runner, "takes", "{is|are} hurt", points, amount)
    if points:
        lasting.end_on(play, runner, "hurt")
    if soaked and not runner.temp_hp:
        lasting.end_on(play, runner, "spent")
    if was_up and runner.hp == 0:
        exhaustion.check_collapse(play, runner)
    elif points:
        _shake_concentration(play, runner, points)


def give_temporary(play: Play, runner: Runner, points: int) -> None:
    """Give temporary hit points, which never add to those that a runner has."""
    play.do(DamageSet(runner.id, runner.damage, max(points, runner.temp_hp)))
    play.log("{who} gains temporary hp.", [runner], detail=str(runner.temp_hp), kind="good")


def _shake_concentration(play: Play, caster: Runner, points: int) -> None:
    """Call for a hurt caster's save. A player owes it, and the app rolls it for anyone else."""
    state = play.state
    if not (spell := lasting.concentration_of(state, caster)):
        return
    dc = max(_LEAST_CONCENTRATION_DC, points // 2)
    dc = min(dc, _HIGHEST_CONCENTRATION_DC[state.settings.edition])
    if caster.profile.pc:
        lose_it = Effect("clear", word=lasting.CONCENTRATION)
        save = Obstacle(f"Concentration on {spell}", ("con_save",), dc, fail=(lose_it,))
        owed = OwedTest(
            save, (caster.id,), source=spell, user=caster.id, concentration=True, in_person=True
        )
        play.do(OwedSet((*state.owed, owed)))
        return
    test = lasting.modify_test(caster, caster.stats.test("con_save", in_person=True), own=False)
    roll = play.roll(caster, test, "tries to keep concentrating", option="")
    if roll.meets(dc):
        play.log("{who} keeps concentrating.", [caster], routine=True)
    else:
        lasting.lose_concentration(play, caster)
    play.add_detail(f"{roll.arithmetic} (DC {dc})")


def heal(play: Play, who: Sequence[Runner], amount: Amount, mount: bool = False) -> None:
    points = rolled(play, amount)
    for runner in mounts_of(who) if mount else who:
        was_down = runner.hp == 0
        if (most := runner.profile.sheet.hp) and runner.damage:
            play.do(DamageSet(runner.id, max(0, min(most, runner.damage) - points), runner.temp_hp))
        _log(play, runner, "regains", "is healed", points, amount)
        if points:
            lasting.end_on(play, runner, "healed")
        if was_down and runner.hp and runner.profile.sheet.vehicle:
            play.log("{who} can go on.", [runner], kind="good")
        elif was_down and runner.hp:
            play.log("{who} comes round, prone.", [runner], kind="good")
            lasting.add(play, runner, LastingEffect(PRONE, turns=1))


def _log(
    play: Play, runner: Runner, verb: str, without_numbers: str, points: int, amount: Amount
) -> None:
    """Log damage or healing. A non-player's numbers go in the detail, which players never see."""
    if not play.is_logging:
        return
    is_damage = verb == "takes"
    how_much = f"{points} damage" if is_damage else f"{points} hp"
    details = [] if runner.profile.pc else [how_much]
    if any(term.sides for term in amount):
        details.append(f"rolled {amount_text(amount)}")
    if runner.hp is not None:
        details.append(f"{runner.hp}/{runner.profile.sheet.hp} hp")
    if runner.temp_hp:
        details.append(f"{runner.temp_hp} temporary")
    words = f"{verb} {how_much}" if runner.profile.pc else without_numbers
    detail = " · ".join(details)
    play.log(f"{{who}} {words}.", [runner], detail=detail, kind="bad" if is_damage else "good")
