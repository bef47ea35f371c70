"""The Press: an opponent sets the pace, and the whole party rolls to hold it off."""

from collections.abc import Sequence

from hotfoot.chase.engine.verbs import Contest
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import Roll, group_succeeds
from hotfoot.rules.bands import gaps, scores
from hotfoot.rules.bands.state import BandsPlay, BandsState
from hotfoot.text.wording import listed


def party_of(state: BandsState, pressers: Sequence[Runner]) -> Sequence[Runner]:
    """List the party's members who resist: all, but for any who have split off another way."""
    party = state.taking_turns(state.lineup.running.get(state.party, ()))
    if not state.follows:
        return party
    facing = state.with_passengers(state.lineup.opponents(pressers))
    return [member for member in party if member in facing]


def rollers(party: Sequence[Runner]) -> list[Runner]:
    """List the members who roll. The held don't, and so count as failures."""
    return [member for member in party if not member.held_by]


def press(
    play: BandsPlay,
    pressers: Sequence[Runner],
    pressed: Sequence[Runner],
    terms: Contest,
    option: str = "roll",
) -> None:
    """Roll a Press. The whole party rolls, but only the gaps to those who are pressed can move."""
    state, doing, needs = play.state, "", ""
    party, dcs = party_of(state, pressers), scores.dcs_of(state, pressers, terms)
    if play.is_logging:
        doing = f"resists with {title_of(terms.skill)}"
        needs = scores.dcs_in_words(state, pressers, terms)
    rolls = [
        play.roll(
            each, scores.check_test(state, each, terms.skill, own=False), doing, option, needs
        )
        for each in rollers(party)
    ]
    members = len(party)
    held_off = {
        dc for dc in set(dcs.values()) if party and group_succeeds(_successes(rolls, dc), members)
    }
    winners = [
        each for each in pressers if dcs[each.id] not in held_off and not each.stats.is_cowed
    ]
    if not (winners or play.is_logging):
        return
    at_stake = {member.id for member in pressed}
    won = [gap for each in winners for gap in gaps.of(state, each) if gap.opponent.id in at_stake]
    gaps.shift(play, won, +1)
    if not play.is_logging:
        return
    if cowed := [each for each in pressers if each.stats.is_cowed]:
        play.log("{who} {dares|dare} come no closer.", cowed, detail="frightened", routine=True)
    if losers := [each for each in pressers if dcs[each.id] in held_off and each not in cowed]:
        detail = _arithmetic(rolls, held_off, members)
        play.log(
            "{who} {presses|press}, in vain.", losers, detail=detail, kind="good", routine=True
        )
    if winners:
        detail = _arithmetic(rolls, set(dcs.values()) - held_off, members)
        words = "{who} {presses|press}, and {gains|gain} a band."
        play.log(
            words, winners, detail=f"{detail}, {gaps.span(state, won)}", kind="bad", routine=True
        )


def _successes(rolls: Sequence[Roll], dc: int) -> int:
    return sum([scores.meets(roll, dc) for roll in rolls])


def _arithmetic(rolls: Sequence[Roll], dcs: set[int], members: int) -> str:
    counts = [f"{_successes(rolls, dc)} of {members} meet DC {dc}" for dc in sorted(dcs)]
    return f"{', '.join(roll.in_brief for roll in rolls)} ({listed(counts)})"
