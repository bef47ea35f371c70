"""The Check: one roll, or a group's, against the Chase DC of each opponent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hotfoot.chase import clocks, complications
from hotfoot.chase.events import SkillUsed
from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Contest
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import D20Test, Roll, group_succeeds
from hotfoot.rules.bands import gaps, racing, scores
from hotfoot.text.wording import listed


def own_test(runner: Runner, skill: str, adv: bool = False, dis: bool = False) -> D20Test:
    return complications.weigh(runner, scores.check_test(runner.form, skill), adv, dis)


def tests(who: Sequence[Runner], terms: Contest) -> list[D20Test]:
    return [own_test(runner, terms.skill, terms.adv, terms.dis) for runner in who]


def meets(runner: Runner, roll: Roll, dc: int) -> bool:
    return scores.meets(roll, dc + complications.dc_penalty(runner))


def beats(who: Sequence[Runner], rolls: Sequence[Roll], dc: int) -> bool:
    if len(who) == 1:
        return meets(who[0], rolls[0], dc)
    successes = sum(meets(runner, roll, dc) for runner, roll in zip(who, rolls, strict=True))
    return group_succeeds(successes, len(who))


def is_critical(rolls: Sequence[Roll]) -> bool:
    """In a group, a natural 20 is only one success."""
    return len(rolls) == 1 and rolls[0].natural == 20


def bands_won(state: State, rolls: Sequence[Roll]) -> int:
    return int(state.settings["crit"]) if is_critical(rolls) else 1


@dataclass(slots=True)
class Check:
    """A Check that has been rolled."""

    who: Sequence[Runner]
    rolls: Sequence[Roll]
    terms: Contest
    dcs: Mapping[int, int]
    """By the id of each opponent whom it counts against."""


def resolve(play: Play, check: Check) -> None:
    """Only the party's own rolls tick clocks and draw complications."""
    _move_gaps(play, check)
    if check.who[0].side == play.state.party:
        _tick_clocks(play, check)
        for runner, roll in zip(check.who, check.rolls, strict=True):
            complications.spend(play, runner)
            _remember_skill(play, runner, check.terms)
            if scores.goes_wrong(roll):
                complications.bear(play, runner, complications.draw(play, major=roll.natural == 1))
    else:
        for runner in check.who:
            complications.spend(play, runner)


def _move_gaps(play: Play, check: Check) -> None:
    state, dcs = play.state, check.dcs
    beaten = {dc for dc in set(dcs.values()) if beats(check.who, check.rolls, dc)}
    won: list[gaps.Gap] = []
    missed: list[gaps.Gap] = []
    for runner in check.who:
        for gap in gaps.of(state, runner):
            dc = dcs.get(gap.opponent.id)
            if dc in beaten:
                won.append(gap)
            elif dc is not None:
                missed.append(gap)
    gaps.shift(play, won, bands_won(state, check.rolls))
    if state.settings["fail_cost"]:
        gaps.shift(play, missed, -1)
    if won and play.telling:
        gain = "rolls a natural 20, gains on" if is_critical(check.rolls) else "{gains|gain} on"
        _tell(play, check, won, gain, tone="good")
    if missed and play.telling:
        _tell(play, check, missed, "{misses|miss} against", tone="bad")


def _tick_clocks(play: Play, check: Check) -> None:
    """Each member ticks by its own roll, also in a group."""
    easiest = min(check.dcs.values())
    ticks = 2 if is_critical(check.rolls) else 1
    for runner, roll in zip(check.who, check.rolls, strict=True):
        met = meets(runner, roll, easiest)
        racing.tick(play, racing.PARTY if met else racing.OPPOSITION, ticks)
        clocks.tick_for_roll(play, runner, succeeded=met)


def _remember_skill(play: Play, runner: Runner, terms: Contest) -> None:
    if runner.last_skill != (terms.skill, terms.against):
        play.do(SkillUsed(runner.id, terms.skill, terms.against))


def _tell(play: Play, check: Check, among: Sequence[gaps.Gap], result: str, tone: str) -> None:
    opponents = {gap.opponent.id: gap.opponent for gap in among}
    needed = listed([str(dc) for dc in sorted({check.dcs[key] for key in opponents})])
    sums = "; ".join(map(_sums, check.who, check.rolls))
    play.tell(
        f"{{who}} {result} {{whom}} with {title_of(check.terms.skill)}.",
        check.who,
        opponents.values(),
        sums=f"{sums} (DC {needed}) → {gaps.span(play.state, among)}",
        tone=tone,
    )


def _sums(runner: Runner, roll: Roll) -> str:
    penalty = complications.dc_penalty(runner)
    return f"{roll.sums} at DC +{penalty}" if penalty else roll.sums
