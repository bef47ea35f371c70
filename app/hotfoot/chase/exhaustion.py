"""Exhaustion, as it comes and goes. A mount tires in its rider's place."""

from collections.abc import Sequence

from hotfoot.chase import fates, lasting
from hotfoot.chase.events import ExhaustionSet
from hotfoot.chase.play import Play
from hotfoot.chase.records import Exhaustion
from hotfoot.chase.runners import Runner
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.form import COLLAPSE


def is_tireless(runner: Runner) -> bool:
    return runner.has_pace or "exhaustion" in runner.form.mover.sheet.immune


def tire(play: Play, runner: Runner, by: int, *, rider: bool = False) -> None:
    """Change the level, the chase's part first."""
    old = runner.exhaustion
    if runner.profile.mount and not rider:
        new = Exhaustion(old.came_with, old.gained, mount=_level(old.mount + by))
    else:
        level = _level(old.own + by)
        came_with = min(old.came_with, level)
        new = Exhaustion(came_with, gained=level - came_with, mount=old.mount)
    play.do(ExhaustionSet(runner.id, new))


def _level(wanted: int) -> int:
    return max(0, min(COLLAPSE, wanted))


def stamina_of(runner: Runner, test: str = "con_save") -> D20Test:
    return lasting.weigh(runner, runner.form.stamina(test), own=False)


def test_stamina(
    play: Play, runner: Runner, stamina: D20Test, dc: int, option: str = "save"
) -> None:
    """The price of a Dash: a test, or a level of exhaustion."""
    doing = "makes a Con save" if stamina.is_save else "makes a Con check"
    save = play.roll(runner, stamina, doing, option, f"DC {dc}" if play.telling else "")
    if save.meets(dc) or is_tireless(runner):
        if play.telling:
            words = "{who} never tires." if is_tireless(runner) else "{who} has breath to spare."
            play.tell(
                words, [runner], detail=f"{save.arithmetic} (DC {dc})", kind="quiet", routine=True
            )
        return
    tire(play, runner, +1)
    if play.telling:
        words = f"{{who}} tires: exhaustion {runner.form.exhaustion}."
        play.tell(words, [runner], detail=f"{save.arithmetic} (DC {dc})", kind="bad")
    check_collapse(play, runner)


def has_collapsed(runner: Runner) -> bool:
    """From exhaustion, its own or its mount's, or at 0 hit points."""
    form = runner.form
    return form.spent or form.own.exhaustion >= COLLAPSE or form.own.down


def check_collapse(play: Play, runner: Runner) -> None:
    if not has_collapsed(runner):
        return
    is_awake = "unconscious" not in runner.form.conditions
    falls = "{who} can run no further" if is_awake else "{who} collapses, unconscious"
    if runner.profile.sheet.vehicle and runner.hp == 0:
        falls = "{who} is wrecked"
    if runner.hunting == "running" and play.state.hunts(runner) and not runner.form.is_passenger:
        fates.drop_out(play, [runner], f"{falls}, and is out of the chase.")
    else:
        play.tell(f"{falls}.", [runner], kind="bad")
    if runner.form.incapacitated_by:
        lasting.lose_concentration(play, runner)


def exhaust(play: Play, who: Sequence[Runner], by: int = 1, rider: bool = False) -> None:
    for runner in who:
        tire(play, runner, by, rider=rider)
        level = runner.exhaustion.own if rider else runner.form.exhaustion
        play.tell(f"{{who}} is at exhaustion {level}.", [runner], kind="bad" if by > 0 else "good")
        check_collapse(play, runner)


def rest(play: Play, who: Sequence[Runner] = ()) -> None:
    for runner in who or play.state.runners.values():
        if runner.exhaustion.gained or runner.exhaustion.mount:
            play.do(ExhaustionSet(runner.id, Exhaustion(runner.exhaustion.came_with)))
    words = "{who} {rests|rest}" if who else "Everyone rests"
    play.tell(f"{words}, and the chase's exhaustion passes.", who, kind="good")
