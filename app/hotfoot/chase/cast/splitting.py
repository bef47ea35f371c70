"""Splitting up: setting hunters after only some of the quarry, and the groups that makes."""

from collections.abc import Sequence
from string import ascii_uppercase

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.events import Followed
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.refusal import Refusal


def follow(play: Play, who: Sequence[Runner], quarry: Sequence[Runner]) -> None:
    """Set hunters after some of the quarry, or after all if none is named."""
    state = play.state
    if reason := why_not(play.referee, state, who):
        raise Refusal(reason)
    for hunter in who:
        hunted = quarry_of(state, hunter)
        if strangers := [each for each in quarry if each not in hunted]:
            why = "is away" if strangers[0].profile.away else f"isn't {hunter.side}'s quarry"
            raise Refusal(f"{hunter.name} can't follow {strangers[0].name}, who {why}.")
    if quarry and all(each.fleeing != "running" for each in quarry):
        raise Refusal(f"{quarry[0].name} is no longer running. Follow someone who is.")
    hunters = state.movers_of(who)
    for hunter in hunters:
        play.do(Followed(hunter.id, ids_of(quarry)))
    words = "{who} {goes|go} after " + ("{whom}." if quarry else "them all.")
    play.log(words, state.with_passengers(hunters), quarry)


def why_not(referee: Referee, state: State, who: Sequence[Runner]) -> str | None:
    if referee.two_sides_only:
        return f"In {state.rules.title()} everyone is on one track, so nobody can split up."
    if state.over:
        return fates.OVER
    for runner in who:
        if not quarry_of(state, runner):
            return f"Only a hunter can follow, and {runner.name} is after nobody."
    return None


def quarry_of(state: State, hunter: Runner) -> list[Runner]:
    """List everyone whom a hunter could follow."""
    side = next(each.hunts for each in state.sides if each.name == hunter.side)
    return state.present(side) if side else []


def forget(play: Play, runner: Runner) -> None:
    """Have a runner who is changing sides follow nobody, and nobody follow it."""
    for key, quarry in list(play.state.follows.items()):
        kept = () if key == runner.id else tuple(each for each in quarry if each != runner.id)
        if kept != quarry:
            play.do(Followed(key, kept))


def lose(play: Play, runner: Runner) -> None:
    """Forget a runner who is being removed, and call off those who followed only it."""
    state = play.state
    if state.follows and state.in_play:
        hunters = state.lineup.behind.get(runner.id, [])
        bereft = [each for each in hunters if state.followed_by(each) == [runner]]
        fates.call_off(play, bereft)
    forget(play, runner)


def find_opponents(play: Play, back: Sequence[Runner]) -> None:
    """Give those who rejoin someone to follow or to flee from, so that they stay in the chase."""
    state = play.state
    if not state.follows:
        return
    for runner in back:
        if state.lineup.ahead.get(runner.id) == []:
            play.do(Followed(runner.id))
    if not state.follows:
        return
    for runner in back:
        if state.lineup.behind.get(runner.id) == []:
            for hunter in state.lineup.by_quarry[runner.side].hunters:
                play.do(Followed(hunter.id, (*state.follows.get(hunter.id, ()), runner.id)))


class LaneRow(Record):
    """Those of one side who have the same opponents."""

    side: str
    runners: list[Runner]
    group: str = ""
    """A letter, which quarry who have split off share with the hunters who are after only them."""

    def hunters(self, state: State) -> list[Runner]:
        """The running hunters who are after them."""
        return next(filter(None, (state.lineup.behind.get(each.id) for each in self.runners)), [])


def rows(state: State) -> list[LaneRow]:
    """A side to a row from the front of the chain, or else each group after the last."""
    sides = dict.fromkeys([*state.chain, *(each.side for each in state.runners.values())])
    if not state.follows:
        return [LaneRow(side, runners) for side in sides if (runners := state.present(side))]
    groups = _groups(state)
    by_row: dict[object, LaneRow] = {}
    for side in sides:
        for runner in state.present(side):
            group = groups.get(runner.id, "")
            key = (side, group, _followers(state, runner))
            by_row.setdefault(key, LaneRow(side, [], group)).runners.append(runner)
    return sorted(by_row.values(), key=lambda row: (not row.group, len(row.group), row.group))


def _followers(state: State, quarry: Runner) -> tuple[int, ...]:
    sides = (each.hunter for each in state.pursuits if each.quarry == quarry.side)
    hunters = (hunter for side in sides for hunter in state.present(side))
    return ids_of(each for each in hunters if state.would_follow(each, quarry))


def _groups(state: State) -> dict[int, str]:
    """Each runner's letter, by id. Hunters who are after several groups are in none."""
    groups: dict[int, str] = {}
    letters: dict[tuple[int, ...], str] = {}
    for pursuit in state.pursuits:
        quarry = state.present(pursuit.quarry)
        followers = {each.id: _followers(state, each) for each in quarry}
        if len(set(followers.values())) > 1:
            for key, hunters in followers.items():
                letter = letters.setdefault(hunters, _letter(len(letters)))
                groups.setdefault(key, letter)
        for hunter in state.present(pursuit.hunter):
            after = {groups.get(key, "") for key in followers if hunter.id in followers[key]}
            if len(after) == 1 and (letter := after.pop()):
                groups[hunter.id] = letter
    return groups


def _letter(index: int) -> str:
    laps, at = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[at] * (laps + 1)
