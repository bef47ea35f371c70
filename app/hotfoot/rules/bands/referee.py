"""A round of Bands: where the gaps start, and what they mean at the round's end."""

from collections.abc import Sequence

from hotfoot.chase import fates, turns
from hotfoot.chase.events import GapsSet
from hotfoot.chase.play import Entries, Play
from hotfoot.chase.records import Exit
from hotfoot.chase.state import Hunt, Runner, State
from hotfoot.chase.verbs import Contest
from hotfoot.rules.bands import checks, gaps, moves, racing, scores
from hotfoot.rules.bands.gaps import CLOSE, ENGAGED, EXTREME, LOST, MEDIUM


def order(state: State) -> list[str]:
    return [state.party, *[side for side in state.chain if side != state.party]]


def place(play: Play, arrivals: Sequence[Runner]) -> None:
    state = play.state
    new, laid = {runner.id for runner in arrivals}, []
    for pursuit in state.pursuits:
        quarry = state.members(pursuit.quarry)
        for hunter in state.members(pursuit.hunter):
            for each in quarry:
                if _needs_placing(state, hunter, each, new):
                    laid.append(((hunter.id, each.id), _starting_gap(state, hunter, each, new)))
    if changed := tuple((pair, band) for pair, band in laid if state.gaps.get(pair) != band):
        play.do(GapsSet(changed))


def _needs_placing(state: State, hunter: Runner, quarry: Runner, new: set[int]) -> bool:
    pair = (hunter.id, quarry.id)
    if pair not in state.gaps:
        return True
    if state.round or not new.issuperset(pair):
        return not new.isdisjoint(pair)
    # A change of settings places everyone afresh, but a gap that the GM chose outlasts it.
    return pair not in state.gaps_by_hand and hunter.profile.at is quarry.profile.at is None


def _starting_gap(state: State, hunter: Runner, quarry: Runner, new: set[int]) -> int:
    for runner in sorted((hunter, quarry), key=lambda each: (each.id not in new, -each.id)):
        if runner.profile.at is not None and (runner.id in new or not state.round):
            return runner.profile.at
    return gaps.BY_NAME[state.settings["gap"]]


def recall(play: Play, hunt: Hunt, back: Sequence[Runner], at: int | None) -> None:
    returning, now = {runner.id for runner in back}, play.state.gaps
    pairs = [(h.id, q.id) for h in hunt.hunters for q in hunt.quarry if {h.id, q.id} & returning]
    bands = [max(CLOSE, min(EXTREME, now[pair])) if at is None else at for pair in pairs]
    play.do(GapsSet(tuple(zip(pairs, bands, strict=True))))


def shift(play: Play, runner: Runner, by: int) -> None:
    gaps.shift(play, gaps.rivals(play.state, runner), by)


def forgo(play: Play, runner: Runner) -> None:
    """The check fails by itself."""
    shift(play, runner, -1)
    if play.telling:
        now = gaps.span(play.state, gaps.rivals(play.state, runner))
        words = "{who} is held, and loses a band." if runner.held_by else "{who} loses a band."
        play.tell(words, [runner], sums=f"{runner.held_by or 'no Dash'} → {now}", tone="bad")
    if runner.side == play.state.party:
        racing.tick(play, racing.OPPOSITION)


def auto(play: Play, who: Sequence[Runner], plan: str, roll: Entries, adv: bool, dis: bool) -> None:
    state = play.state
    if who[0].side != state.party:
        moves.oppose(play, who, Contest(roll=roll, adv=adv, dis=dis))
        return
    skills = [scores.best_running_skill(e.form) if plan == "best" else "athletics" for e in who]
    tests = [checks.own_test(e, skill, adv, dis) for e, skill in zip(who, skills, strict=True)]
    for runner, skill, result in zip(who, skills, play.roll(tests, roll), strict=True):
        dcs = checks.dcs_of(state.field.opponents((runner,)), None, None)
        checks.party_check(play, (runner,), (result,), dcs, skill)
        turns.end_turn(play, runner)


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
    now, able = play.state.gaps, [hunter for hunter in hunt.hunters if not hunter.held_by]
    for quarry in hunt.quarry:
        if captors := [hunter for hunter in able if now[hunter.id, quarry.id] == ENGAGED]:
            fates.catch(play, quarry, captors, "engaged at the round's end")


def _judge_the_lost(play: Play, hunt: Hunt) -> None:
    now = play.state.gaps
    free = [quarry for quarry in hunt.quarry if fates.can_slip_away(quarry)]
    gone = [q for q in free if all(now[h.id, q.id] == LOST for h in hunt.hunters)]
    astray = [h for h in hunt.hunters if all(now[h.id, q.id] == LOST for q in hunt.quarry)]
    # The GM first sees this escape in the next round, and can still have the quarry stay.
    fates.escape(play, gone, "lost to every hunter", Exit(play.state.round + 1))
    if len(free) == len(hunt.quarry):
        fates.drop_out(play, astray, "{who} {loses|lose} the trail.")


def wins_on_points(state: State, hunt: Hunt, quarry: Runner) -> bool:
    race = {c.ends: state.ticks[c.id] for c in racing.racing_clocks(state) if c.side == quarry.side}
    if race:
        return race.get("escaped", 0) >= race.get("caught", 0)
    return all(state.gaps[hunter.id, quarry.id] > MEDIUM for hunter in hunt.hunters)
