"""The Check: one roll, or a group's, against the Chase DC of each opponent."""

from collections.abc import Mapping, Sequence

from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import clocks
from hotfoot.chase.engine.verbs import Contest
from hotfoot.chase.events import LineKind, SkillUsed
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import complications
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import Roll, group_succeeds
from hotfoot.record import Record
from hotfoot.rules.bands import gaps, racing, scores, terrain
from hotfoot.rules.bands.state import BandsPlay


class _Check(Record):
    """A Check that has been rolled."""

    rolls: Sequence[tuple[Runner, Roll]]
    terms: Contest
    dcs: Mapping[int, int]
    """By the id of each opponent whom it counts against."""
    easiest: int
    is_critical: bool

    def beats(self, dc: int) -> bool:
        successes = 0
        for _, roll in self.rolls:
            successes += scores.meets(roll, dc)
        return group_succeeds(successes, len(self.rolls))


def check(
    play: BandsPlay,
    who: Sequence[Runner],
    opponents: Sequence[Runner],
    terms: Contest,
    option: str = "roll",
) -> None:
    """Roll a Check and move the gaps. Only the party's rolls tick clocks and draw complications."""
    state = play.state
    terms = scores.on_a_way(state, who[0], terms) if state.terrain else terms
    rolls = [(runner, _roll(play, runner, opponents, terms, option)) for runner in who]
    is_critical = len(who) == 1 and rolls[0][1].natural == 20  # In a group it is only one success.
    dcs = scores.dcs_of(state, opponents, terms)
    rolled = _Check(rolls, terms, dcs, scores.easiest(dcs.values()), is_critical)
    _move_gaps(play, rolled)
    is_the_party = who[0].profile.side == state.party
    if is_the_party and state.clocks:
        _tick_clocks(play, rolled)
    for runner, roll in rolls:
        if runner.lasting or runner.complication:
            lasting.use_up(play, runner)
        has_paid = state.terrain and _bring_terrain(play, rolled, runner, roll)
        if not is_the_party:
            continue
        is_terrain_skill = state.terrain and terms.skill in state.terrain.obstacle.tests
        is_as_before = runner.chose_skill and runner.last_skill == (terms.skill, terms.against)
        if not is_terrain_skill and not is_as_before:
            play.do(SkillUsed(runner.id, terms.skill, terms.against))
        if not has_paid and scores.goes_wrong(state, roll):
            trouble = complications.draw(play, runner, major=roll.natural == 1)
            complications.give(play, runner, trouble)


def _bring_terrain(play: BandsPlay, check: _Check, runner: Runner, roll: Roll) -> bool:
    met = scores.meets(roll, check.easiest)
    return terrain.bring_effects(play, runner, check.terms, met=met)


def _roll(
    play: BandsPlay, runner: Runner, opponents: Sequence[Runner], terms: Contest, option: str
) -> Roll:
    make_test = scores.terrain_test if terms.dc is None else scores.check_test
    test = make_test(play.state, runner, terms.skill)
    if not play.is_logging:
        return play.roll(runner, test, "", option)
    needs = scores.dcs_in_words(play.state, opponents, terms, test.harder)
    return play.roll(runner, test, f"tries {title_of(terms.skill)}", option, needs)


def _move_gaps(play: BandsPlay, check: _Check) -> None:
    state, dcs = play.state, check.dcs
    beaten = {dc for dc in set(dcs.values()) if check.beats(dc)}
    if not (beaten or state.settings.fail_cost or play.is_logging):
        return
    won: list[gaps.Gap] = []
    missed: list[gaps.Gap] = []
    for runner, _ in check.rolls:
        for gap in gaps.of(state, runner):
            dc = dcs.get(gap.opponent.id)
            if dc in beaten:
                won.append(gap)
            elif dc is not None:
                missed.append(gap)
    bands = state.settings.crit if check.is_critical else 1
    has_moved = gaps.shift_by_check(play, gaps.but_for_fear(state, won), bands)
    if state.settings.fail_cost:
        gaps.shift_by_check(play, missed, -1)
    if won and play.is_logging:
        gain = "rolls a natural 20 and gains on" if check.is_critical else "{gains|gain} on"
        _log(play, check, won, gain if has_moved else "{keeps|keep} up the pace against", "good")
    if missed and play.is_logging:
        _log(play, check, missed, "{gains|gain} nothing on", "bad")


def _tick_clocks(play: BandsPlay, check: _Check) -> None:
    """Tick the clocks once for each member, by its own roll."""
    ticks = 2 if check.is_critical else 1
    for runner, roll in check.rolls:
        met = scores.meets(roll, check.easiest)
        racing.tick(play, racing.PARTY if met else racing.OPPOSITION, ticks)
        clocks.tick_for_roll(play, runner, succeeded=met)


def _log(
    play: BandsPlay, check: _Check, among: Sequence[gaps.Gap], result: str, kind: LineKind
) -> None:
    opponents = {gap.opponent.id: gap.opponent for gap in among}
    needed = scores.dcs_in_brief(check.dcs[key] for key in opponents)
    arithmetic = "; ".join(roll.arithmetic for _, roll in check.rolls)
    way = check.terms.way
    play.log(
        ("{quote}: " if way else "")
        + f"{{who}} {result} {{whom}} with {title_of(check.terms.skill)}.",
        [runner for runner, _ in check.rolls],
        opponents.values(),
        quote=way.text.rstrip(".!") if way else "",
        detail=f"{arithmetic} ({needed}), {gaps.span(play.state, among)}",
        kind=kind,
        routine=check.terms.skill in scores.RUNNING_SKILLS and not (check.is_critical or way),
    )
