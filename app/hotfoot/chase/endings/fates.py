"""How runners leave a pursuit, and when a pursuit and the whole chase are over."""

from collections.abc import Sequence

from msgspec.structs import replace

from hotfoot.chase.endings import prizes
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.events import ChaseEnded, FleeingSet, HuntingSet, PursuitsSet
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.records import Exit, Outcome, Pursuit, Status
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.refusal import Refusal

OVER = "The chase is over. Undo, or use rejoin to send someone back in."

_SET_TO = {
    "running": "{who} {is|are} running again.",
    "escaped": "{who} {has|have} escaped.",
    "caught": "{who} {is|are} caught.",
    "engaged": "{who} {is|are} in the fight.",
    "out": "{who} {is|are} out of the chase.",
}


def can_slip_away(quarry: Runner) -> bool:
    """Whether distance alone lets this quarry escape."""
    return not quarry.held_by and not quarry.profile.stays


def why_no_hiding(state: State, quarry: Runner) -> str | None:
    for hunter in state.lineup.behind.get(quarry.id, ()):
        if hunter.has_pace:
            return f"Nobody hides from {hunter.name}."
    return None


def why_unable_to_hide(state: State, runner: Runner) -> str | None:
    """Why a runner can't take an action to hide, wherever it is."""
    if not state.lineup.behind.get(runner.id):
        return f"Only a quarry can hide, and nobody is after {runner.name}."
    if carrier := state.carrier_of(runner):
        return f"{runner.name} is carried by {carrier.name}, and must get off to hide."
    if runner.held_by:
        return f"{runner.name} is held ({runner.held_by}), and can't get to a hiding place."
    return why_no_hiding(state, runner)


def escape(
    play: Play,
    quarry: Sequence[Runner],
    detail: str = "",
    exit: Exit | None = None,
    *,
    terms: str = "",
) -> None:
    for runner in quarry:
        play.do(FleeingSet(runner.id, "escaped", exit or Exit(play.state.round)))
    if quarry and play.is_logging:
        everyone = play.state.with_passengers(quarry)
        if free := [each for each in everyone if each.hunting != "engaged"]:
            play.log("{who} {gets|get} away!", free, detail=detail, terms=terms, kind="fate")
        if fighting := [each for each in everyone if each not in free]:
            play.log("Nobody reaches {who}.", fighting, detail=detail, terms=terms, kind="fate")


def free_the_unfollowed(play: Play, pursuit: OpenPursuit, round: int) -> None:
    """Let each quarry go whom nobody follows. `round` is the one in which the GM will see it."""
    if play.state.follows:
        behind = play.state.lineup.behind
        unfollowed = [each for each in pursuit.quarry if behind.get(each.id) == []]
        free = [each for each in unfollowed if not each.profile.stays]
        escape(play, free, "nobody is after them", Exit(round))


def catch(
    play: Play, quarry: Runner, captors: Sequence[Runner], detail: str = "", *, terms: str = ""
) -> None:
    catch_together(play, [quarry], captors, detail, terms=terms)


def catch_together(
    play: Play,
    quarry: Sequence[Runner],
    captors: Sequence[Runner],
    detail: str = "",
    *,
    terms: str = "",
) -> None:
    """Have some quarry caught. What moves by itself overtakes them, and goes on without a fight."""
    passing = [each for each in captors if each.has_pace]
    captors = play.state.with_passengers([each for each in captors if not each.has_pace])
    exit = Exit(play.state.round, ids_of(captors), overtaken_by=ids_of(passing))
    for runner in quarry:
        _mark_caught(play, runner, exit)
    quarry = play.state.with_passengers(quarry)
    words = "{who} {is|are} overtaken!" if passing else "{who} {is|are} caught!"
    play.log(words, quarry, detail=detail, terms=terms, kind="fate")
    for hunter in captors:
        play.do(HuntingSet(hunter.id, "engaged"))
    if captors:
        play.log(
            "{who} {is|are} in a fight with {whom}.", captors, quarry, kind="fate", routine=True
        )


def slip_or_be_caught(play: Play, quarry: Runner, captors: Sequence[int], *, slips: bool) -> None:
    """Settle what an unseen quarry's Stealth comes to, with hunters at hand."""
    state = play.state
    if not slips:
        at_hand = [state.runners[key] for key in captors if key in state.runners]
        catch(play, quarry, at_hand, "found, though unseen")
    elif can_slip_away(quarry):
        escape(play, [quarry], "unseen", Exit(state.round + 1))


def _mark_caught(play: Play, quarry: Runner, exit: Exit) -> None:
    play.do(FleeingSet(quarry.id, "caught", exit))
    if quarry.hunting == "running":  # Being caught ends its own hunt too.
        play.do(HuntingSet(quarry.id, "caught"))


def drop_out(play: Play, hunters: Sequence[Runner], words: str, why: str = "") -> None:
    for hunter in hunters:
        play.do(HuntingSet(hunter.id, "out"))
    if hunters:
        play.log(words, play.state.with_passengers(hunters), detail=why, kind="fate")


def call_off(play: Play, hunters: Sequence[Runner]) -> None:
    """Put out hunters whose own quarry are gone. Only the GM reads why, as that may be hidden."""
    drop_out(play, hunters, _SET_TO["out"], "nobody left to follow")


def set_status(play: Play, who: Sequence[Runner], status: Status) -> None:
    """Set some runners' fate by hand, along with that of all who share their carriers."""
    state = play.state
    who = state.movers_of(who)
    for runner in who:
        if status == "running" and state.round and not in_open_pursuit(state, runner.side):
            raise Refusal(f"That chase is over. Use rejoin to send {runner.name} back in.")
        _set_status(play, runner, status)
    play.log(_SET_TO[status], state.with_passengers(who), kind="fate")
    for pursuit in state.pursuits:
        if pursuit.outcome and any(runner.side == pursuit.quarry for runner in who):
            set_outcome(play, pursuit, outcome_of(state, pursuit))


def _set_status(play: Play, runner: Runner, status: Status) -> None:
    if _is_fate_as_quarry(play.state, runner, status):
        if status == "caught":
            _mark_caught(play, runner, Exit(play.state.round))
        else:
            play.do(FleeingSet(runner.id, status, Exit(play.state.round)))
    if _is_fate_as_hunter(play.state, runner, status):
        play.do(HuntingSet(runner.id, status))


# The middle of a chain has two fates, and one word must say which is meant. `running` and `out`
# are both, though a fate in a pursuit that has finished stands.


def _is_fate_as_quarry(state: State, runner: Runner, status: Status) -> bool:
    if status == "running":
        return not any(each.outcome and each.quarry == runner.side for each in state.pursuits)
    return state.flees(runner) and (status != "engaged" or not state.hunts(runner))


def _is_fate_as_hunter(state: State, runner: Runner, status: Status) -> bool:
    if status == "running":
        return not any(each.outcome and each.hunter == runner.side for each in state.pursuits)
    return state.hunts(runner) and (status in ("engaged", "out") or not state.flees(runner))


def in_open_pursuit(state: State, side: str) -> bool:
    return side in state.lineup.by_hunter or side in state.lineup.by_quarry


def miss_finished_pursuits(play: Play, latecomer: Runner) -> None:
    """Put someone who comes late out of each pursuit that has ended without them."""
    state, side = play.state, latecomer.side
    finished = [each for each in state.pursuits if each.outcome]
    missed_flight = latecomer.fleeing == "running" and any(each.quarry == side for each in finished)
    missed_hunt = latecomer.hunting == "running" and any(each.hunter == side for each in finished)
    if missed_flight or missed_hunt:
        fleeing = "out" if missed_flight else latecomer.fleeing
        play.do(FleeingSet(latecomer.id, fleeing, Exit(was_absent=True)))
    if missed_hunt:
        play.do(HuntingSet(latecomer.id, "out"))


def goes_on(play: Play) -> bool:
    """Close each pursuit that has run out of runners, and end the chase after the last."""
    state = play.state
    if state.prize and (for_the_prize := state.lineup.by_quarry.get(state.prize.side)):
        _follow_the_prize(play, for_the_prize)
    if state.lineup.all_go_on:
        return True
    if state.follows:
        _call_off_hunters(play)
    for pursuit, hunters, quarry in state.lineup.pursuits:
        if not (hunters and quarry):
            escape(play, quarry, "no hunter is left", Exit(state.round, unopposed=True))
            set_outcome(play, pursuit, outcome_of(state, pursuit))
    if not all(each.outcome for each in state.pursuits):
        return True
    if state.in_play:
        play.do(ChaseEnded())
        play.log("The chase is over.", kind="fate", routine=True)
    return False


def _follow_the_prize(play: Play, pursuit: OpenPursuit) -> None:
    """End a pursuit once its prize is won or lost. Other quarry get away, unless they are held."""
    state, side = play.state, pursuit.pursuit.quarry
    if not (holder := state.holder) or holder.profile.away or holder.fleeing == "out":
        prizes.leave_to_the_nearest(play, pursuit)
    if not (holder := state.holder):
        return
    if holder.side == side and holder.fleeing == "running":
        if pursuit.hunters:
            return
        escape(play, pursuit.quarry, "no hunter is left", Exit(state.round, unopposed=True))
    prizes.change(play, hidden=False)
    is_away = outcome_of(state, pursuit.pursuit) == "escaped"
    words = "{who} is away with {quote}." if is_away else "{who} ends up with {quote}."
    is_taken = holder.side == side and not is_away
    prizes.log(play, "{who} loses {quote}." if is_taken else words, holder)
    others = state.lineup.by_quarry[side].quarry
    free = [each for each in others if not each.stats.held_by]
    escape(play, free, "the prize is decided", Exit(state.round, unopposed=True))
    for quarry in (each for each in others if each not in free):
        catch(play, quarry, captors=[], detail=quarry.stats.held_by or "")


def _call_off_hunters(play: Play) -> None:
    """Put out the hunters whose own quarry are all gone, while other quarry still run."""
    lineup = play.state.lineup
    for _, hunters, quarry in lineup.pursuits:
        if quarry:
            call_off(play, [each for each in hunters if not lineup.ahead[each.id]])


def set_outcome(play: Play, pursuit: Pursuit, outcome: Outcome | None) -> None:
    pursuits = [
        replace(each, outcome=outcome) if each.hunter == pursuit.hunter else each
        for each in play.state.pursuits
    ]
    play.do(PursuitsSet(tuple(pursuits), play.state.party))


def outcome_of(state: State, pursuit: Pursuit) -> Outcome:
    """Work out how a pursuit has ended. If all of its quarry dropped out, nobody has escaped."""
    if state.is_for_the_prize(pursuit) and (holder := state.holder):
        is_away = holder.side == pursuit.quarry and holder.fleeing == "escaped"
        return "escaped" if is_away else "caught"
    fates = {runner.fleeing for runner in state.present(pursuit.quarry)}
    if "escaped" not in fates:
        return "caught"
    return "split" if fates & {"caught", "engaged"} else "escaped"
