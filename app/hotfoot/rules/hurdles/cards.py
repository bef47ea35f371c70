"""The track as a row of cards."""

from collections.abc import Callable, Sequence
from typing import Any

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.guide import Approach, Card
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.rules.hurdles import checks, odds, party, scores, track
from hotfoot.rules.hurdles.referee import HurdlesReferee
from hotfoot.rules.hurdles.state import HurdlesState

_REFEREE: Referee[Any] = HurdlesReferee()


def of_track(state: HurdlesState) -> list[Card]:
    return [_card(state, position) for position in range(len(state.track))]


def _card(state: HurdlesState, position: int) -> Card:
    obstacle, needed = state.track[position].obstacle, track.needed(state, position)
    has_set_out = state.round and state.members(state.party)
    if position == state.party_at:
        return Card(
            obstacle,
            "present" if has_set_out else "ahead",
            _with_chances(state),
            stakes(obstacle),
            progress=(min(state.points, needed), needed),
        )
    if position < state.party_at and has_set_out:
        return Card(obstacle, "behind")
    any_skill = Approach("Any skill", track.dc_of(state, obstacle), {})
    return Card(
        obstacle,
        "ahead",
        _named(state, obstacle) or [any_skill],
        stakes(obstacle),
        (0, needed),
    )


def _named(
    state: HurdlesState, obstacle: Obstacle, members: Sequence[Runner] = ()
) -> list[Approach]:
    """The tests that an obstacle or its ways name."""

    def approach(skill: str, number: int) -> Approach:
        way = obstacle.ways[number - 1] if number else obstacle
        chances = {each.id: odds.to_score(skill, state, each, number) for each in members}
        return Approach(title_of(skill), track.dc_of(state, way), chances)

    return [approach(*each) for each in odds.named_skills(obstacle)]


def _with_chances(state: HurdlesState) -> list[Approach]:
    """The present obstacle's tests, and each member's best of the rest."""
    obstacle = state.obstacle
    members = () if state.over else state.taking_turns(state.runners_in_party)
    dc = track.dc_of(state, obstacle)

    def approach(name: str, dc: int, skill_of: Callable[[Runner], str], plain: bool) -> Approach:
        chances = {each.id: odds.to_score(skill_of(each), state, each) for each in members}
        return Approach(name, dc, chances, plain)

    def in_skill(skill: str) -> Approach:
        return approach(title_of(skill), dc, lambda _: skill, False)

    if not obstacle.tests:
        bests = dict.fromkeys(scores.best_skill(state, each) for each in members)
        any_skill = approach("Any skill", dc, lambda each: scores.best_skill(state, each), True)
        return [any_skill, *map(in_skill, bests if len(bests) > 1 else ())]
    rest = tuple(skill for skill in SKILLS if skill not in obstacle.tests)
    harder = dc + scores.OTHER_SKILL
    other = approach(
        "Other skill", harder, lambda each: scores.best_of(each.stats, rest, harder), False
    )
    return [*_named(state, obstacle, members), other]


def way_terms(state: HurdlesState, way: Way) -> str:
    """Say what a way asks, as in "Athletics DC 15, for a point more. Fumble, and fall prone"."""
    more = f", for {party.points_in_words(gain)} more" if (gain := scores.gain_of(way)) else ""
    return f"{track.asks(state, way)}{more}. {stakes(way)}".rstrip(". ")


def stakes(obstacle: Way) -> str:
    return " ".join(
        f"{result}, and {phrases.stakes(_REFEREE, brought, obstacle.turns)}."
        for result, effects in (("Fumble", obstacle.fail), ("Win 2", obstacle.success))
        if (brought := checks.but_for_ground(effects))
    )
