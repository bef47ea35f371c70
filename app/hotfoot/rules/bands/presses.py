"""The Press: an opponent sets the pace, and the whole party rolls to hold it off."""

from collections.abc import Sequence

from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Contest
from hotfoot.dnd.dice import D20Test, Roll, group_succeeds
from hotfoot.rules.bands import gaps, scores
from hotfoot.text.wording import listed


def party_of(state: State) -> list[Runner]:
    return state.field.running.get(state.party, [])


def rollers(state: State) -> list[Runner]:
    return [member for member in party_of(state) if not member.held_by]


def tests(state: State, skill: str, adv: bool = False, dis: bool = False) -> list[D20Test]:
    return [scores.check_test(member.form, skill).ruled(adv, dis) for member in rollers(state)]


def successes(rolls: Sequence[Roll], dc: int) -> int:
    return sum([scores.meets(roll, dc) for roll in rolls])


def holds(state: State, rolls: Sequence[Roll], dc: int) -> bool:
    """The held make no roll, and so count as failures."""
    return group_succeeds(successes(rolls, dc), len(party_of(state)))


def press(
    play: Play, pressers: Sequence[Runner], pressed: Sequence[Runner], terms: Contest
) -> None:
    """The whole party rolls, but only the gaps to those who are pressed can move."""
    state = play.state
    dcs = scores.dcs_of(pressers, terms)
    rolls = play.roll(tests(state, terms.skill, terms.adv, terms.dis), terms.roll)
    held_off = {dc for dc in set(dcs.values()) if holds(state, rolls, dc)}
    winners = [each for each in pressers if dcs[each.id] not in held_off]
    at_stake = {member.id for member in pressed}
    won = [gap for each in winners for gap in gaps.of(state, each) if gap.opponent.id in at_stake]
    gaps.shift(play, won, +1)
    if not play.telling:
        return
    if losers := [each for each in pressers if dcs[each.id] in held_off]:
        sums = _sums(state, rolls, held_off)
        play.tell("{who} {presses|press}, in vain.", losers, sums=sums, tone="good")
    if winners:
        sums = f"{_sums(state, rolls, set(dcs.values()) - held_off)} → {gaps.span(state, won)}"
        play.tell("{who} {presses|press}, and {gains|gain} a band.", winners, sums=sums, tone="bad")


def _sums(state: State, rolls: Sequence[Roll], dcs: set[int]) -> str:
    members = len(party_of(state))
    counts = [f"{successes(rolls, dc)} of {members} meet DC {dc}" for dc in sorted(dcs)]
    return f"{', '.join(roll.short_sums for roll in rolls)} ({listed(counts)})"
