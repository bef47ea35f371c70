"""Exhaustion and conditions, as they come and go."""

from collections.abc import Sequence

from hotfoot.chase import fates
from hotfoot.chase.events import ConditionsSet, ExhaustionSet
from hotfoot.chase.play import Play
from hotfoot.chase.records import Condition, Exhaustion
from hotfoot.chase.state import Runner
from hotfoot.dnd.form import COLLAPSE
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import choose, fold
from hotfoot.text.wording import counted


def tire(play: Play, runner: Runner, by: int) -> None:
    """Change the level of exhaustion: the mount's if there is one, and the chase's part first."""
    old = runner.exhaustion
    level = max(0, min(COLLAPSE, runner.form.exhaustion + by))
    if runner.profile.mount:
        new = Exhaustion(old.came_with, old.gained, mount=level)
    else:
        came_with = min(old.came_with, level)
        new = Exhaustion(came_with, gained=level - came_with, mount=old.mount)
    play.do(ExhaustionSet(runner.id, new))


def check_collapse(play: Play, runner: Runner) -> None:
    if runner.form.exhaustion < COLLAPSE:
        return
    if runner.hunting == "running" and play.state.hunts(runner):
        fates.drop_out(play, [runner], "{who} collapses, unconscious, and is out of the chase.")
    else:
        play.tell("{who} collapses, unconscious.", [runner], tone="bad")


def exhaust(play: Play, who: Sequence[Runner], by: int = 1) -> None:
    for runner in who:
        tire(play, runner, by)
        level = runner.form.exhaustion
        play.tell(f"{{who}} is at exhaustion {level}.", [runner], tone="bad" if by > 0 else "good")
        check_collapse(play, runner)


def rest(play: Play, who: Sequence[Runner] = ()) -> None:
    for runner in who or play.state.runners.values():
        if runner.exhaustion.gained or runner.exhaustion.mount:
            play.do(ExhaustionSet(runner.id, Exhaustion(runner.exhaustion.came_with)))
    words = "{who} {rests|rest}" if who else "Everyone rests"
    play.tell(f"{words}, and the chase's exhaustion passes.", who, tone="good")


def afflict(play: Play, runner: Runner, name: str, turns: int | None) -> None:
    play.do(ConditionsSet(runner.id, (*_without(runner, name), Condition(name, turns))))


def _without(runner: Runner, name: str) -> tuple[Condition, ...]:
    return tuple(each for each in runner.conditions if fold(each.name) != fold(name))


def afflict_for_a_turn(play: Play, runner: Runner, name: str) -> None:
    """A passing mishap never cuts short the same condition from another cause."""
    if all(fold(each.name) != fold(name) for each in runner.conditions):
        afflict(play, runner, name, turns=1)


def add_condition(play: Play, who: Sequence[Runner], name: str, turns: int | None = None) -> None:
    for runner in who:
        afflict(play, runner, name, turns)
    lasting = f" for {counted(turns, 'turn')}" if turns else ""
    play.tell(f"{{who}} {{is|are}} {{quote}}{lasting}.", who, quote=name, tone="bad")


def clear_condition(play: Play, who: Sequence[Runner], name: str) -> None:
    borne = [condition.name for runner in who for condition in runner.conditions]
    if not borne:
        raise Refusal(f"{who[0].name} has no condition to clear.")
    name = choose(name, borne, "such condition as")
    for runner in who:
        play.do(ConditionsSet(runner.id, _without(runner, name)))
    play.tell("{who} {is|are} no longer {quote}.", who, quote=name, tone="good")


def count_down(play: Play, runner: Runner) -> None:
    """One of the bearer's turns has ended."""
    kept = []
    for condition in runner.conditions:
        if condition.turns is None:
            kept.append(condition)
        elif condition.turns > 1:
            kept.append(Condition(condition.name, condition.turns - 1))
        else:
            play.tell("{who} is no longer {quote}.", [runner], quote=condition.name, tone="good")
    if tuple(kept) != runner.conditions:
        play.do(ConditionsSet(runner.id, tuple(kept)))
