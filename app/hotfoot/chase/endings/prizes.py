"""The prize: giving it to a quarry, and who has it when its holder drops out."""

from math import inf

from msgspec.structs import replace

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import PrizeSet
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.records import Prize
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.refusal import Refusal


def give(play: Play, name: str, holder: Runner, hidden: bool = False) -> None:
    """Name the prize and its holder, in place of any that the chase had."""
    state, old = play.state, play.state.prize
    if not state.flees(holder) or holder.profile.away:
        raise Refusal(f"Only a quarry can have the prize, and nobody is after {holder.name}.")
    if state.round and holder.id not in state.lineup.behind:
        raise Refusal(f"{holder.name} is not running.")
    side, passed_in = holder.side if state.round else "", old.passed_in if old else 0
    play.do(PrizeSet(Prize(name, holder.id, hidden, side, passed_in)))
    if state.round and not (old and old.name == name):
        log(play, "The chase is for {quote}.", secret=False)
    log(play, "{who} has {quote}.", holder)


def remove(play: Play) -> None:
    if not play.state.prize:
        raise Refusal("This chase has no prize.")
    log(play, "The chase is no longer for {quote}.", secret=not play.state.round)
    play.do(PrizeSet(None))


def change(play: Play, **changes: object) -> None:
    assert play.state.prize
    play.do(PrizeSet(replace(play.state.prize, **changes)))


def log(
    play: Play, words: str, *named: Runner, secret: bool | None = None, detail: str = ""
) -> None:
    """Log a line about the prize. Unless told, it is a secret whenever the holder is one."""
    state, prize = play.state, play.state.prize
    assert prize
    if secret is None:
        secret = prize.hidden or not state.round
    quote = prize.in_a_sentence
    play.log(words, named[:1], named[1:], quote=quote, detail=detail, kind="deed", secret=secret)


def put_at_stake(play: Play) -> None:
    """Have the prize decide its holder's pursuit as the chase begins, if that is a quarry."""
    state, lineup = play.state, play.state.lineup
    if not (holder := state.holder) or holder.profile.away:
        front = state.party if state.party in lineup.by_quarry else state.chain[0]
        able = (each for each in lineup.running.get(front, ()) if not _is_a_thing(each))
        fastest = max(able, key=lambda each: play.referee.stakes(state, each).run, default=None)
        holder = fastest or next(iter(lineup.running.get(front, ())), None)
    if holder and holder.side in lineup.by_quarry:
        change(play, holder=holder.id, side=holder.side)
        log(play, "The chase is for {quote}.", secret=False)
        log(play, "{who} has {quote}.", holder)


def leave_to_the_nearest(play: Play, pursuit: OpenPursuit) -> None:
    """Give a dropped prize to the nearest runner. Of two who are as near, an ally gets it."""
    state, dropper = play.state, play.state.holder

    def feet_to(runner: Runner) -> float:
        if not dropper:
            return 0
        is_an_ally = runner.side == dropper.side
        measure = play.referee.distance_of_allies if is_an_ally else play.referee.distance
        return inf if (feet := measure(state, dropper, runner)) is None else feet

    everyone = state.with_passengers([*pursuit.quarry, *pursuit.hunters])
    if finder := min(everyone, key=lambda each: (_is_a_thing(each), feet_to(each)), default=None):
        change(play, holder=finder.id)
        log(play, "{who} picks up {quote}.", finder)


def _is_a_thing(runner: Runner) -> bool:
    return runner.has_pace or runner.sheet.vehicle


def decides_for_the_party(state: State) -> bool:
    """Whether the party's own pursuit is for the prize, or will be once the chase begins."""
    main, holder = state.main_pursuit, state.holder
    if state.round or not (main and state.prize):
        return state.is_for_the_prize(main)
    return holder.side == main.quarry if holder else len(state.pursuits) == 1


def warnings(state: State) -> list[str]:
    if state.round or not (state.prize and state.holder) or state.flees(state.holder):
        return []
    prize = state.prize.in_a_sentence
    return [f"{state.holder.name} has {prize} but is no quarry, so it decides nothing."]
