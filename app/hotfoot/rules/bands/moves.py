"""Whose roll a turn is: the party makes Checks, and its opponents Press.

In a chain, one turn counts against every opponent. So a runner with the party on one side of it
and another side on the other makes both a Press and a Check.
"""

from collections.abc import Sequence

from hotfoot.chase import complications, turns
from hotfoot.chase.play import Entries, Play
from hotfoot.chase.state import Runner, State
from hotfoot.refusal import Refusal
from hotfoot.rules.bands import checks, presses, scores


def opponents(state: State, who: Sequence[Runner], vs: Sequence[Runner] = ()) -> list[Runner]:
    everyone = state.field.opponents(who)
    for runner in vs:
        if all(runner is not each for each in everyone):
            raise Refusal(f"{runner.name} is not a running opponent of {who[0].name}.")
    return list(vs) or everyone


def split(state: State, others: Sequence[Runner]) -> tuple[list[Runner], list[Runner]]:
    """Those in the party, and the rest."""
    party = state.party
    return [e for e in others if e.side == party], [e for e in others if e.side != party]


def pressers(state: State, who: Sequence[Runner]) -> list[Runner]:
    return [each for each in who if split(state, state.field.opponents([each]))[0]]


def check(
    play: Play,
    who: Sequence[Runner],
    skill: str = "athletics",
    against: str | None = None,
    vs: Sequence[Runner] = (),
    dc: int | None = None,
    roll: Entries = (),
    adv: bool = False,
    dis: bool = False,
) -> None:
    state = play.state
    turns.require_turn(state, who, rolling=True)
    pressed, checked = split(state, opponents(state, who, vs))
    if not checked:
        raise Refusal(f"Only the party rolls. {who[0].name} can press, or act.")
    rolls = play.roll([checks.own_test(runner, skill, adv, dis) for runner in who], roll)
    dcs = checks.dcs_of(checked, against, dc)
    if who[0].side == state.party:
        checks.party_check(play, who, rolls, dcs, skill, against)
    else:
        checks.contest(play, who, rolls, dcs, skill)
        for runner in who:
            complications.spend(play, runner)
    if pressed:
        own_dcs = checks.dcs_of(who, None, None)
        presses.press(
            play, pressers(state, who), pressed, own_dcs, presses.tests(state, "athletics"), ()
        )
    for runner in who:
        turns.end_turn(play, runner)


def press(
    play: Play,
    who: Sequence[Runner],
    skill: str = "athletics",
    against: str | None = None,
    vs: Sequence[Runner] = (),
    dc: int | None = None,
    roll: Entries = (),
    adv: bool = False,
    dis: bool = False,
) -> None:
    state = play.state
    turns.require_turn(state, who, rolling=True)
    pressed, checked = split(state, opponents(state, who, vs))
    if not pressed:
        raise Refusal(f"Only the party's opponents press. {who[0].name} can check, or act.")
    dcs, tests = checks.dcs_of(who, against, dc), presses.tests(state, skill, adv, dis)
    presses.press(play, pressers(state, who), pressed, dcs, tests, roll)
    _finish(play, who, checked)


def take_turns(
    play: Play, who: Sequence[Runner], roll: Entries, adv: bool = False, dis: bool = False
) -> None:
    """The usual turn for those outside the party: one joint Press, and a Check each."""
    state = play.state
    pressed, checked = split(state, state.field.opponents(who))
    if pressed:
        dcs, tests = checks.dcs_of(who, None, None), presses.tests(state, "athletics", adv, dis)
        presses.press(play, pressers(state, who) if checked else who, pressed, dcs, tests, roll)
    _finish(play, who, checked)


def _finish(play: Play, who: Sequence[Runner], checked: Sequence[Runner]) -> None:
    for runner in who:
        if checked:
            skill = scores.best_running_skill(runner.form)
            rolls = play.roll([checks.own_test(runner, skill)])
            checks.contest(play, [runner], rolls, checks.dcs_of(checked, None, None), skill)
            complications.spend(play, runner)
        turns.end_turn(play, runner)
