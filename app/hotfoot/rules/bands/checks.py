"""The Check: one roll, or a group's, against the Chase DC of each opponent."""

from collections.abc import Mapping, Sequence

from hotfoot.chase import clocks, complications
from hotfoot.chase.events import SkillUsed
from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import D20Test, Roll, group_succeeds
from hotfoot.rules.bands import gaps, racing, scores
from hotfoot.text import listed


def own_test(runner: Runner, skill: str, adv: bool = False, dis: bool = False) -> D20Test:
    return complications.weigh(runner, scores.check_test(runner.form, skill), adv, dis)


def dcs_of(opponents: Sequence[Runner], against: str | None, dc: int | None) -> dict[int, int]:
    return {each.id: scores.dc_of(each.form, against, dc).value for each in opponents}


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


def contest(
    play: Play, who: Sequence[Runner], rolls: Sequence[Roll], dcs: Mapping[int, int], skill: str
) -> None:
    """Move the gaps to each opponent in `dcs`."""
    state = play.state
    beaten = {dc for dc in set(dcs.values()) if beats(who, rolls, dc)}
    won: list[gaps.Rival] = []
    missed: list[gaps.Rival] = []
    for runner in who:
        for rival in gaps.rivals(state, runner):
            if (key := rival[0].id) in dcs:
                (won if dcs[key] in beaten else missed).append(rival)
    gaps.shift(play, won, bands_won(state, rolls))
    if state.settings["fail_cost"]:
        gaps.shift(play, missed, -1)
    if play.telling:
        gain = "rolls a natural 20, gains on" if is_critical(rolls) else "{gains|gain} on"
        _tell(play, who, rolls, dcs, skill, won, gain, "good")
        _tell(play, who, rolls, dcs, skill, missed, "{misses|miss} against", "bad")


def _tell(
    play: Play,
    who: Sequence[Runner],
    rolls: Sequence[Roll],
    dcs: Mapping[int, int],
    skill: str,
    among: Sequence[gaps.Rival],
    result: str,
    tone: str,
) -> None:
    if not among:
        return
    opponents = {opponent.id: opponent for opponent, _, _ in among}
    needed = listed([str(dc) for dc in sorted({dcs[key] for key in opponents})])
    sums = "; ".join(
        roll.sums + (f" at DC +{extra}" if (extra := complications.dc_penalty(runner)) else "")
        for runner, roll in zip(who, rolls, strict=True)
    )
    play.tell(
        f"{{who}} {result} {{whom}} with {title_of(skill)}.",
        who,
        opponents.values(),
        sums=f"{sums} (DC {needed}) → {gaps.span(play.state, among)}",
        tone=tone,
    )


def party_check(
    play: Play,
    who: Sequence[Runner],
    rolls: Sequence[Roll],
    dcs: Mapping[int, int],
    skill: str,
    against: str | None = None,
) -> None:
    """Besides moving gaps, the party's own rolls tick clocks and draw complications."""
    contest(play, who, rolls, dcs, skill)
    easiest = min(dcs.values())
    for runner, roll in zip(who, rolls, strict=True):
        met = meets(runner, roll, easiest)
        racing.tick(play, racing.PARTY if met else racing.OPPOSITION, 1 + is_critical(rolls))
        clocks.tick_for_roll(play, runner, met)
    for runner, roll in zip(who, rolls, strict=True):
        complications.spend(play, runner)
        if runner.last_skill != (skill, against):
            play.do(SkillUsed(runner.id, skill, against))
        if scores.goes_wrong(roll):
            complications.bear(play, runner, complications.draw(play, major=roll.natural == 1))
