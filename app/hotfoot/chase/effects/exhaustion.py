"""Exhaustion, as it comes and goes. A mount tires in its rider's place."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.chase.effects import dismounting, lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import ExhaustionSet
from hotfoot.chase.model.records import Exhaustion, LastingEffect
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.bodies import COLLAPSE
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import PRONE


def is_tireless(runner: Runner) -> bool:
    return runner.has_pace or "exhaustion" in runner.stats.mover.sheet.immune


def tire(play: Play, runner: Runner, by: int) -> None:
    """Change a runner's or a mount's level."""
    play.do(ExhaustionSet(runner.id, _changed(runner.exhaustion, by)))


@lru_cache(maxsize=256)
def _changed(old: Exhaustion, by: int) -> Exhaustion:
    """Raise or lower a level, the chase's part first."""
    level = max(0, min(COLLAPSE, old.own + by))
    came_with = min(old.came_with, level)
    return Exhaustion(came_with, gained=level - came_with)


def stamina_test(runner: Runner, test: str = "con_save") -> D20Test:
    stamina = runner.stats.stamina(test)
    return lasting.modify_test(runner, stamina, own=False) if runner.lasting else stamina


def roll_stamina(
    play: Play, runner: Runner, stamina: D20Test, dc: int, option: str = "save"
) -> None:
    """Roll the test that a Dash calls for, and add a level of exhaustion on a failure."""
    doing = "makes a Con save" if stamina.is_save else "makes a Con check"
    if play.is_logging and is_tireless(runner) and not play.dice.has_typed_in(option):
        option = ""  # Nobody is asked for a roll that changes nothing.
    save = play.roll(runner, stamina, doing, option, f"DC {dc}" if play.is_logging else "")
    if save.meets(dc) or is_tireless(runner):
        if play.is_logging:
            words = (
                "{who} never {tires|tire}."
                if is_tireless(runner)
                else "{who} {has|have} breath to spare."
            )
            play.log(
                words, [runner], detail=f"{save.arithmetic} (DC {dc})", kind="quiet", routine=True
            )
        return
    tire(play, runner.mount_or_self, +1)
    if play.is_logging:
        words = f"{{who}} {{tires|tire}}: exhaustion {runner.stats.exhaustion}."
        play.log(words, [runner], detail=f"{save.arithmetic} (DC {dc})", kind="bad", routine=True)
    check_collapse(play, runner)


def has_collapsed(runner: Runner) -> bool:
    """Whether a runner is at 0 hit points, or it or its mount is too exhausted to go on."""
    stats = runner.stats
    return stats.is_exhausted or stats.own.exhaustion >= COLLAPSE or stats.own.down


def check_collapse(play: Play, runner: Runner) -> None:
    if not has_collapsed(runner):
        return
    if runner.is_a_mount and not runner.profile.sheet.vehicle:
        rider = play.state.runners[-runner.id]
        play.log("{who} collapses, and throws {whom}.", [runner], [rider], kind="bad")
        dismounting.dismount(play, rider)
        lasting.add(play, rider, LastingEffect(PRONE, turns=1))
        return
    if runner.hp == 0:
        dismounting.dismount(play, runner)
    is_awake = "unconscious" not in runner.stats.conditions
    falls = "{who} can run no further" if is_awake else "{who} {collapses|collapse}, unconscious"
    if runner.profile.sheet.vehicle and runner.hp == 0:
        falls = "{who} is wrecked"
    if runner.hunting == "running" and play.state.hunts(runner) and not runner.stats.is_passenger:
        fates.drop_out(play, [runner], f"{falls}, and {{is|are}} out of the chase.")
    else:
        play.log(f"{falls}.", [runner], kind="bad")
    if runner.stats.incapacitated_by:
        lasting.lose_concentration(play, runner)


def exhaust(play: Play, who: Sequence[Runner], by: int = 1, rider: bool = False) -> None:
    for runner in who:
        tired = runner if rider else runner.mount_or_self
        tire(play, tired, by)
        level = tired.exhaustion.own
        play.log(f"{{who}} is at exhaustion {level}.", [runner], kind="bad" if by > 0 else "good")
        check_collapse(play, runner)


def rest(play: Play, who: Sequence[Runner] = ()) -> None:
    named = {each.id for each in who}
    for runner in play.state.with_mounts():
        if runner.exhaustion.gained and (not who or abs(runner.id) in named):
            play.do(ExhaustionSet(runner.id, Exhaustion(runner.exhaustion.came_with)))
    words = "{who} {rests|rest}" if who else "Everyone rests"
    play.log(f"{words}, and the chase's exhaustion passes.", who, kind="good")


def end_if_nobody_can_move(play: Play) -> None:
    """Have the hunters give up once exhaustion has stopped everyone, since that never passes."""
    lineup = play.state.lineup
    for runner in lineup.everyone:
        if runner.stats.natural_speed or not runner.stats.exhaustion:
            return
    hunters = [each for each in lineup.everyone if each.id in lineup.ahead]
    fates.drop_out(play, play.state.movers_of(hunters), "{who} can run no further.")
