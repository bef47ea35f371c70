"""A skill check in Steps, which is an Act with a logged roll."""

from collections.abc import Sequence
from typing import Any

from hotfoot.chase import complications, turns
from hotfoot.chase.events import SkillUsed
from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Contest
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import D20Test, Roll, group_succeeds


def tests(who: Sequence[Runner], terms: Contest) -> list[D20Test]:
    return [
        complications.weigh(runner, runner.form.test(terms.skill), terms.adv, terms.dis)
        for runner in who
    ]


def dc_of(state: State, who: Sequence[Runner], terms: Contest) -> int | None:
    """The GM's own DC, or the best passive score among the opponents if the GM named a contest."""
    if terms.dc is not None or not (terms.against or terms.vs):
        return terms.dc
    opponents = terms.vs or state.field.opponents(who)
    skill = terms.against or "perception"
    return max((each.form.test(skill).passive for each in opponents), default=0)


def verdict(rolls: Sequence[Roll], dc: int) -> str:
    passed = group_succeeds(sum(roll.total >= dc for roll in rolls), len(rolls))
    return "a success" if passed else "a failure"


def check(play: Play, who: Sequence[Runner], **options: Any) -> None:
    """An Act whose roll goes in the log. What it achieves is the GM's to say."""
    terms = Contest(**options)
    turns.require_turn(play.state, who)
    dc = dc_of(play.state, who, terms)
    rolls = play.roll(tests(who, terms), terms.roll)
    words = f"{{who}} {{tries|try}} {title_of(terms.skill)}"
    sums = "; ".join(roll.sums for roll in rolls)
    if dc is not None:
        words += f": {verdict(rolls, dc)}"
        sums += f" (DC {dc})"
    play.tell(f"{words}.", who, sums=sums)
    for runner in who:
        play.do(SkillUsed(runner.id, terms.skill, against=None))
        complications.spend(play, runner)
        turns.forgo(play, runner)
