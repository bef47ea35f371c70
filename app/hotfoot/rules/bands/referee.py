"""A round of Bands: where the gaps start, and what they mean at the round's end."""

from collections.abc import Sequence
from itertools import product

from hotfoot.chase import fates, turns
from hotfoot.chase.events import GapsSet
from hotfoot.chase.play import Entries, Play
from hotfoot.chase.records import Exit
from hotfoot.chase.state import Hunt, Runner, State
from hotfoot.chase.verbs import Contest
from hotfoot.rules.bands import checks, gaps, moves, racing, scores
from hotfoot.rules.bands.gaps import CLOSE, ENGAGED, EXTREME, LOST, MEDIUM

_CHECKS = {skill: Contest(skill) for skill in scores.RUNNING_SKILLS}


def order(state: State) -> list[str]:
    return [state.party, *[side for side in state.chain if side != state.party]]


def place(play: Play, arrivals: Sequence[Runner]) -> None:
    state = play.state
    new = {runner.id for runner in arrivals}
    laid = {
        (hunter.id, quarry.id): _starting_gap(state, hunter, quarry, new)
        for pursuit in state.pursuits
        for hunter, quarry in product(state.members(pursuit.hunter), state.members(pursuit.quarry))
        if _needs_placing(state, hunter, quarry, new)
    }
    if changed := tuple(
        (pair, band) for pair, band in laid.items() if state.gaps.get(pair) != band
    ):
        play.do(GapsSet(changed))


def _needs_placing(state: State, hunter: Runner, quarry: Runner, new: set[int]) -> bool:
    pair = (hunter.id, quarry.id)
    if pair not in state.gaps:
        return True
    if state.round or not new.issuperset(pair):
        return not new.isdisjoint(pair)
    # A change of settings places everyone afresh, but a gap that the GM chose outlasts it.
    has_mark = hunter.profile.at is not None or quarry.profile.at is not None
    return pair not in state.gaps_by_hand and not has_mark


def _starting_gap(state: State, hunter: Runner, quarry: Runner, new: set[int]) -> int:
    """The `at=` of whichever came last, or else `gap=`. Mid-chase, only a newcomer's counts."""
    for runner in sorted(
        (hunter, quarry), key=lambda each: (each.id in new, each.id), reverse=True
    ):
        if runner.profile.at is not None and (runner.id in new or not state.round):
            return runner.profile.at
    return gaps.BY_NAME[state.settings["gap"]]


def recall(play: Play, hunt: Hunt, back: Sequence[Runner], at: int | None) -> None:
    """They return to where they were, but at gaps of close to extreme."""
    returning = {runner.id for runner in back}
    moved = []
    for hunter, quarry in product(hunt.hunters, hunt.quarry):
        if hunter.id in returning or quarry.id in returning:
            pair = (hunter.id, quarry.id)
            band = max(CLOSE, min(EXTREME, play.state.gaps[pair])) if at is None else at
            moved.append((pair, band))
    play.do(GapsSet(tuple(moved)))


def shift(play: Play, runner: Runner, by: int) -> None:
    gaps.shift(play, gaps.of(play.state, runner), by)


def forgo(play: Play, runner: Runner) -> None:
    """The check fails by itself."""
    shift(play, runner, -1)
    if play.telling:
        now = gaps.span(play.state, gaps.of(play.state, runner))
        words = "{who} is held, and loses a band." if runner.held_by else "{who} loses a band."
        play.tell(words, [runner], sums=f"{runner.held_by or 'no Dash'} → {now}", tone="bad")
    if runner.side == play.state.party:
        racing.tick(play, racing.OPPOSITION)


def auto(play: Play, who: Sequence[Runner], plan: str, roll: Entries, adv: bool, dis: bool) -> None:
    """The party's members each Check alone, and its opponents Press together."""
    state = play.state
    if who[0].side != state.party:
        moves.oppose(play, who, Contest(roll=roll, adv=adv, dis=dis))
        return
    chosen = [_CHECKS[_skill_for(runner, plan)] for runner in who]
    tests = [
        checks.own_test(runner, terms.skill, adv, dis)
        for runner, terms in zip(who, chosen, strict=True)
    ]
    for runner, terms, result in zip(who, chosen, play.roll(tests, roll), strict=True):
        dcs = scores.dcs_of(state.field.opponents((runner,)), terms)
        checks.resolve(play, checks.Check((runner,), (result,), terms, dcs))
        turns.end_turn(play, runner)


def _skill_for(runner: Runner, plan: str) -> str:
    return scores.best_running_skill(runner.form) if plan == "best" else "athletics"


def set_clocks(play: Play) -> None:
    racing.set_clocks(play)


def begin_round(play: Play) -> None:
    """Bands opens a round with the party's phase."""


def end_phase(play: Play, side: str) -> None:
    """Bands judges nothing before the round's end, so that the opposition can always answer."""


def end_round(play: Play) -> None:
    bands = play.state.gaps.values()
    if ENGAGED in bands:
        for hunt in play.state.field.hunts:
            _judge_captures(play, hunt)
    if LOST in bands:
        for hunt in play.state.field.hunts:
            if hunt.hunters and hunt.quarry:
                _judge_the_lost(play, hunt)


def _judge_captures(play: Play, hunt: Hunt) -> None:
    band = play.state.gaps
    able = [hunter for hunter in hunt.hunters if not hunter.held_by]
    for quarry in hunt.quarry:
        if captors := [hunter for hunter in able if band[hunter.id, quarry.id] == ENGAGED]:
            fates.catch(play, quarry, captors, "engaged at the round's end")


def _judge_the_lost(play: Play, hunt: Hunt) -> None:
    """Escapes and lost trails are both judged on the same state."""

    def all_lost(hunters: Sequence[Runner], quarry: Sequence[Runner]) -> bool:
        pairs = product(hunters, quarry)
        return all(play.state.gaps[one.id, other.id] == LOST for one, other in pairs)

    free = [quarry for quarry in hunt.quarry if fates.can_slip_away(quarry)]
    gone = [quarry for quarry in free if all_lost(hunt.hunters, [quarry])]
    astray = [hunter for hunter in hunt.hunters if all_lost([hunter], hunt.quarry)]
    # The GM first sees this escape in the next round, and can still have the quarry stay.
    fates.escape(play, gone, "lost to every hunter", Exit(play.state.round + 1))
    if len(free) == len(hunt.quarry):
        fates.drop_out(play, astray, "{who} {loses|lose} the trail.")


def wins_on_points(state: State, hunt: Hunt, quarry: Runner) -> bool:
    """The fuller racing clock wins, and a tie escapes. Without them, distance decides."""
    race = [clock for clock in racing.racing_clocks(state) if clock.side == quarry.side]
    if ticks := {clock.ends: state.ticks[clock.id] for clock in race}:
        return ticks.get("escaped", 0) >= ticks.get("caught", 0)
    return all(state.gaps[hunter.id, quarry.id] > MEDIUM for hunter in hunt.hunters)
