"""A round of Bands: where the gaps start, and what they mean at the round's end."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import product

from hotfoot.chase.cast import grips
from hotfoot.chase.contract.referee import Stakes, TurnUse
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.verbs import Contest
from hotfoot.chase.flow import captures, passing
from hotfoot.chase.flow import turns as any_turn
from hotfoot.chase.flow.phases import PhasedReferee
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.records import Clock, Exit
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.effects import Effect
from hotfoot.rules.bands import checks, gaps, racing, scores, turns
from hotfoot.rules.bands.state import (
    BY_NAME,
    CLOSE,
    ENGAGED,
    EXTREME,
    LOST,
    BandsPlay,
    BandsState,
    GapsSet,
    Steered,
)
from hotfoot.rules.bands.terrain import open_round

_contest = cache(Contest)
_BANDS_FOR_FEET = ((300, 4), (120, 2), (0, 1))


class BandsReferee(PhasedReferee[BandsState]):
    ground = scores.GROUND
    complication_effects = ("dc+2", "dc+5", "disadvantage", "band-", "band+", "none")
    party_hinders_at_once = True

    # Where everyone is

    def place(self, play: BandsPlay, arrivals: Sequence[Runner]) -> None:
        state, new = play.state, {runner.id for runner in arrivals}
        laid = {
            (hunter.id, quarry.id): _starting_gap(state, hunter, quarry, new)
            for each in state.pursuits
            for hunter, quarry in product(state.members(each.hunter), state.members(each.quarry))
            if _needs_placing(state, hunter, quarry, new)
        }
        if changed := [(pair, band) for pair, band in laid.items() if state.gaps.get(pair) != band]:
            play.do(GapsSet(tuple(changed)))

    def place_returning(
        self, play: BandsPlay, pursuit: OpenPursuit, back: Sequence[Runner], at: int | None
    ) -> None:
        """Put those who rejoin where they were, but at gaps of close to extreme."""
        returning = {runner.id for runner in back}
        moved = []
        for hunter, quarry in product(pursuit.hunters, pursuit.quarry):
            if hunter.id in returning or quarry.id in returning:
                pair = (hunter.id, quarry.id)
                band = max(CLOSE, min(EXTREME, play.state.gaps[pair])) if at is None else at
                moved.append((pair, band))
        play.do(GapsSet(tuple(moved)))

    def shift(self, play: BandsPlay, runner: Runner, ground: int) -> None:
        gaps.shift(play, gaps.of(play.state, runner), ground)

    def distance(self, state: BandsState, one: Runner, other: Runner) -> int | None:
        return gaps.feet_between(state, one, other)

    def stakes(self, state: BandsState, runner: Runner) -> Stakes:
        return scores.stakes(state, runner)

    def distance_of_allies(self, state: BandsState, one: Runner, other: Runner) -> int:
        """Measure two allies by their gaps to the nearest hunter, taking a band to be a throw."""
        hunters = state.lineup.by_quarry[one.side].hunters
        first, second = (
            min([state.gaps[hunter.id, each.id] for hunter in hunters], default=LOST)
            for each in (one, other)
        )
        return passing.FARTHEST * abs(first - second)

    def lead(self, state: BandsState, hunter: Runner, quarry: Runner) -> float:
        return state.gaps[hunter.id, quarry.id]

    def interpret(self, effect: Effect, *, of_obstacle: bool, on_opponent: bool) -> Effect:
        if effect.kind != "feet":
            return effect
        bands = next(bands for least, bands in _BANDS_FOR_FEET if abs(effect.amount) >= least)
        return Effect("ground", bands if effect.amount > 0 else -bands)

    def close_in(self, play: BandsPlay, quarry: Runner, clock: Clock) -> list[Runner] | None:
        return racing.close_in(play, quarry, clock)

    def take_hold(self, play: BandsPlay, runner: Runner, held: Runner) -> None:
        pairs = (gap.pair for gap in gaps.of(play.state, runner) if gap.opponent is held)
        play.do(GapsSet(tuple((pair, ENGAGED) for pair in pairs)))

    # Turns

    def order(self, state: BandsState) -> list[str]:
        return [state.party, *[side for side in state.chain if side != state.party]]

    def settle_turn_use(self, play: BandsPlay, runner: Runner, use: TurnUse) -> None:
        """Count the turn as a failed Check, which loses a band and may tick a racing clock."""
        if use == "skipped":
            return
        keeps_up = not runner.held_by and (runner.spent.extra_dash or use == "advanced")
        if not (runner.stats.is_passenger or keeps_up) and play.state.lineup.opponents([runner]):
            _fall_back(play, runner)
        if runner.side == play.state.party and use not in ("useful", "costly"):
            racing.tick(
                play, racing.PARTY if use in ("hindered", "advanced") else racing.OPPOSITION
            )

    def auto(self, play: BandsPlay, who: Sequence[Runner], plan: str) -> None:
        """Have the party's members each Check alone, or its opponents Press together."""
        state = play.state
        if who[0].side != state.party:
            turns.oppose(play, who, _contest("athletics"))
            return
        for runner in who:
            terms = _planned_check(runner, plan)
            if state.terrain and plan not in ("run", "dash"):
                skill = scores.suited_to_terrain(state, runner, terms.skill)
                terms = terms if skill == terms.skill else _contest(skill)
            if opponents := state.lineup.opponents((runner,)):
                checks.check(play, (runner,), opponents, terms)
            any_turn.end(play, runner)

    # Rounds

    def begin_chase(self, play: BandsPlay) -> None:
        racing.set_clocks(play)

    def begin_round(self, play: BandsPlay) -> None:
        open_round(play)
        if play.state.steered:
            play.do(Steered(()))

    def fit_to_changes(self, play: BandsPlay, settings: Collection[str]) -> None:
        if "clocks" in settings:
            racing.set_clocks(play)

    def end_round(self, play: BandsPlay) -> None:
        """Judge captures and escapes. They wait until now, so that the opposition can answer."""
        bands = play.state.gaps.values()
        if ENGAGED in bands:
            for pursuit in play.state.lineup.pursuits:
                _judge_captures(play, pursuit)
        if play.state.follows and fates.goes_on(play):
            for pursuit in play.state.lineup.pursuits:
                fates.free_the_unfollowed(play, pursuit, play.state.round + 1)
        if LOST in bands:
            for pursuit in play.state.lineup.pursuits:
                if pursuit.hunters and pursuit.quarry:
                    _judge_the_lost(play, pursuit)


def _fall_back(play: BandsPlay, runner: Runner) -> None:
    """Have a runner lose a band, except against one whom it has hold of."""
    held = grips.held_by(play.referee, play.state, runner)
    lost = [gap for gap in gaps.of(play.state, runner) if gap.opponent is not held]
    gaps.shift(play, lost, -1)
    if lost and play.is_logging:
        now = gaps.span(play.state, lost)
        words = "{who} is held, and loses a band." if runner.held_by else "{who} loses a band."
        detail = f"{runner.held_by or 'no Dash'} → {now}"
        play.log(words, [runner], detail=detail, kind="bad", routine=True)


def _planned_check(runner: Runner, plan: str) -> Contest:
    if plan == "skills":
        return _contest(runner.stats.best_skill)
    if plan != "best":
        return _contest("athletics")
    if runner.chose_skill:
        return _contest(*runner.last_skill)
    return _contest(scores.best_running_skill(runner.stats))


def _needs_placing(state: BandsState, hunter: Runner, quarry: Runner, new: set[int]) -> bool:
    pair = (hunter.id, quarry.id)
    if pair not in state.gaps:
        return True
    if state.round or not new.issuperset(pair):
        return not new.isdisjoint(pair)
    # A change of settings places everyone afresh, but a gap that the GM chose outlasts it.
    has_mark = hunter.profile.at is not None or quarry.profile.at is not None
    return pair not in state.gaps_by_hand and not has_mark


def _starting_gap(state: BandsState, hunter: Runner, quarry: Runner, new: set[int]) -> int:
    """The `at=` of whichever came last, or else `gap=`. Mid-chase, only a newcomer's counts."""
    for runner in sorted(
        (hunter, quarry), key=lambda each: (each.id in new, each.id), reverse=True
    ):
        if runner.profile.at is not None and (runner.id in new or not state.round):
            return runner.profile.at
    return BY_NAME[state.settings.gap]


def _judge_captures(play: BandsPlay, pursuit: OpenPursuit) -> None:
    state = play.state
    # Everyone is judged before any capture changes who is running.
    engaged = {
        quarry.id: [
            each
            for each in state.lineup.behind.get(quarry.id, ())
            if state.gaps[each.id, quarry.id] == ENGAGED and state.can_seize(each, quarry)
        ]
        for quarry in pursuit.quarry
    }
    for quarry in pursuit.quarry:
        if captors := engaged[quarry.id]:
            captures.attempt(play, quarry, captors, captors, "engaged at the round's end")


def _judge_the_lost(play: BandsPlay, pursuit: OpenPursuit) -> None:
    """Judge escapes and lost trails, both on the same state."""

    def all_lost(hunters: Sequence[Runner], quarry: Sequence[Runner]) -> bool:
        pairs = product(hunters, quarry)
        return all(play.state.gaps[one.id, other.id] == LOST for one, other in pairs)

    ahead, behind = play.state.lineup.ahead, play.state.lineup.behind
    free = [quarry for quarry in pursuit.quarry if fates.can_slip_away(quarry)]
    gone = [quarry for quarry in free if all_lost(behind[quarry.id], [quarry])]
    astray = [hunter for hunter in pursuit.hunters if all_lost([hunter], ahead[hunter.id])]
    # The GM first sees this escape in the next round, and can still have the quarry stay.
    fates.escape(play, gone, "lost to every hunter", Exit(play.state.round + 1))
    astray = [each for each in astray if all(map(fates.can_slip_away, ahead[each.id]))]
    fates.drop_out(play, astray, "{who} {loses|lose} the trail.")
