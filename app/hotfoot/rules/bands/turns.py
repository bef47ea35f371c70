"""Whose roll a turn is: the party makes Checks, and its opponents Press.

In a chain, one turn counts against every opponent. So a runner with the party on one side of it
and another side on the other makes both a Press and a Check.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from hotfoot.chase.engine.play import ids_of
from hotfoot.chase.engine.verbs import Contest
from hotfoot.chase.flow import turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.runners import Runner
from hotfoot.refusal import Refusal
from hotfoot.rules.bands import checks, presses, scores, terrain
from hotfoot.rules.bands.state import BandsPlay, BandsState

_UNFOLLOWED = "{who} {runs|run} on, with nobody in pursuit."


class Opponents(NamedTuple):
    pressed: list[Runner]
    """Those in the party, who roll to resist."""
    checked: list[Runner]
    """The rest, who only set DCs."""


def opponents(state: BandsState, who: Sequence[Runner], vs: Sequence[Runner] = ()) -> Opponents:
    everyone = state.lineup.opponents(who)
    vs = state.movers_of(vs) if vs else vs
    for runner in vs:
        if runner not in everyone:
            raise Refusal(f"{runner.name} is not a running opponent of {who[0].name}.")
    facing = vs or everyone
    return Opponents(
        pressed=[each for each in facing if each.profile.side == state.party],
        checked=[each for each in facing if each.profile.side != state.party],
    )


def pressers(state: BandsState, who: Sequence[Runner]) -> list[Runner]:
    """Those of them who have someone in the party to press."""
    outsiders = (runner for runner in who if runner.side != state.party)
    return [runner for runner in outsiders if opponents(state, [runner]).pressed]


def check(play: BandsPlay, who: Sequence[Runner], way: int = 0, **options: Any) -> None:
    state = play.state
    for team in turns.begin_teams(play, who, Needs.MOVEMENT):
        terms = _terms_of_check(state, team[0], way, options)
        pressed, checked = opponents(state, team, terms.vs)
        if pressed and not checked:
            raise Refusal(f"Only the party rolls. {team[0].name} can press, or act.")
        if checked:
            checks.check(play, team, checked, terms)
        else:
            play.log(_UNFOLLOWED, team)
        if pressed:
            _press(play, pressers(state, team), pressed, Contest(), option="")
        for runner in team:
            turns.end(play, runner)


def _terms_of_check(
    state: BandsState, runner: Runner, way: int, options: dict[str, Any]
) -> Contest:
    """Settle a Check's terms. One that names no way and no skill takes the terrain's best way."""
    if way:
        return replace(scores.by_way(state, runner, way, options.get("skill")), **options)
    if (entry := terrain.under(state, runner)) and entry.ways:
        options = {"skill": scores.suited_to_terrain(state, runner, "")} | options
    return Contest(**options)


def press(play: BandsPlay, who: Sequence[Runner], **options: Any) -> None:
    terms = Contest(**options)
    for team in turns.begin_teams(play, who, Needs.MOVEMENT):
        pressed, checked = opponents(play.state, team, terms.vs)
        if checked and not pressed:
            raise Refusal(f"Only the party's opponents press. {team[0].name} can check, or act.")
        oppose(play, team, terms)


def oppose(play: BandsPlay, who: Sequence[Runner], terms: Contest) -> None:
    """The usual turn for those outside the party: one joint Press, and a Check each.

    Typed rolls are the party's if it has any to make.
    """
    state = play.state
    pressed, checked = opponents(state, who, terms.vs)
    if pressed:
        _press(play, pressers(state, who) if checked or state.follows else who, pressed, terms)
    elif not checked:
        play.log(_UNFOLLOWED, who)
    for runner in who:
        facing = checked and [each for each in state.lineup.opponents([runner]) if each in checked]
        if facing:
            usual = scores.best_running_skill(runner.stats)
            own = Contest(scores.suited_to_terrain(state, runner, usual))
            checks.check(play, [runner], facing, own, option="" if pressed else "roll")
        turns.end(play, runner)


def _press(
    play: BandsPlay,
    who: Sequence[Runner],
    pressed: list[Runner],
    terms: Contest,
    option: str = "roll",
) -> None:
    """Roll a Press for each group that has split off, or else one for all."""
    if not play.state.follows:
        presses.press(play, who, pressed, terms, option)
        return
    groups: dict[tuple[int, ...], list[Runner]] = {}
    for runner in who:
        groups.setdefault(ids_of(presses.party_of(play.state, [runner])), []).append(runner)
    for group in groups.values():
        presses.press(play, group, pressed, terms, option)
