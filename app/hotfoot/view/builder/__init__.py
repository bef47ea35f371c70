"""Taking a snapshot. No other part of `view` reads the engine's state or events."""

from collections.abc import Iterator

from msgspec.structs import replace

from hotfoot.chase.endings import clocks
from hotfoot.chase.engine.history import History
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.text.wording import capital, dotted
from hotfoot.view.builder import secrets
from hotfoot.view.builder.ending import endings, headline, in_fight_order, whereabouts
from hotfoot.view.builder.lane import lane_of
from hotfoot.view.builder.log import end_of_log, gist
from hotfoot.view.builder.prepared import prepared_in
from hotfoot.view.builder.prize import prize_view
from hotfoot.view.builder.runners import in_squads, runner_view
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.builder.troubles import troubles_of
from hotfoot.view.snapshot import (
    ClockView,
    PreparedView,
    PursuitView,
    SideView,
    Snapshot,
)

SCREENFUL = 60
"""Lines of the log. A snapshot holds only its end, so that a long chase costs no more."""


def take_snapshot(
    state: State,
    history: History,
    unit: Unit,
    *,
    gm: bool = True,
    log_lines: int | None = SCREENFUL,
) -> Snapshot:
    """Describe a chase for the GM or the players. With `log_lines=None`, the log is whole."""
    known = secrets.gms_knowledge(state, unit) if gm else secrets.players_knowledge(state, unit)
    state = known.state
    rules, sides, main = RULE_SETS[state.rules], _sides(state), state.main_pursuit
    by_side = [runner for side in sides for runner in state.members(side.name)]
    runners = in_fight_order(state, rules.guide.turn_order(state) or by_side)
    phase = state.phase if state.phase in known.sides else None
    troubles = tuple(troubles_of(known))
    log, latest = end_of_log(known, history, troubles, log_lines)
    lane = lane_of(known, history)
    at_the_finish = lane.at_the_finish
    views = [runner_view(known, rules.guide, each, at_the_finish) for each in runners]
    if state.over:
        places = whereabouts(state, unit)
        views = [
            replace(view, whereabouts=places[each.id])
            for each, view in zip(runners, views, strict=True)
        ]
    return Snapshot(
        gm=gm,
        title=state.title,
        rules=rules.name,
        rules_title=rules.title,
        round=state.round,
        last_round=_last_round(state),
        period=state.settings.period.title(),
        phase=phase,
        progress=_progress(state, _whose_move(known, phase)),
        over=state.over,
        outcome=state.outcome if main and main.quarry in known.sides else None,
        headline=headline(state),
        party_flees=state.party_flees,
        main_quarry=main.quarry if main and main.quarry in known.sides else None,
        sides=sides,
        pursuits=tuple(_pursuits(known)),
        prize=prize_view(known),
        runners=tuple(in_squads(known, lane, runners, views)),
        lane=lane,
        clocks=tuple(_clocks(state)),
        troubles=troubles,
        endings=tuple(endings(state, {side.name for side in sides})),
        hooks=(*(state.scene.hooks if state.scene else ()), *state.hooks) if gm else (),
        prepared=prepared_in(state, history, unit) if gm else PreparedView(),
        log=log,
        latest=latest,
        gist=gist(known, history, troubles),
    )


def _sides(state: State) -> tuple[SideView, ...]:
    occupied = dict.fromkeys(runner.side for runner in state.runners.values())
    goals = {side.name: side.goal for side in state.sides}
    names = [name for name in dict.fromkeys([*state.chain, *occupied]) if name in occupied]
    return tuple(SideView(name, goals[name], is_party=name == state.party) for name in names)


def _whose_move(known: Knowledge, phase: str | None) -> str | None:
    if RULE_SETS[known.state.rules].referee.one_at_a_time:
        return next((runner.name for runner in known.state.waiting()), None)
    return phase and capital(phase)


def _last_round(state: State) -> int | None:
    left = clocks.rounds_left(state)
    return state.round + left - 1 if left and state.in_play else None


def _progress(state: State, mover: str | None) -> str:
    if state.over:
        return f"Over in {state.settings.round_name(state.round)}"
    if not state.round:
        return "Not started"
    limit = f" of {last}" if (last := _last_round(state)) else ""
    return dotted(
        capital(state.settings.round_name(state.round)) + limit, f"{mover} to move" if mover else ""
    )


def _pursuits(known: Knowledge) -> Iterator[PursuitView]:
    for pursuit in known.state.pursuits:
        if {pursuit.hunter, pursuit.quarry} <= known.sides:
            yield PursuitView(pursuit.hunter, pursuit.quarry, pursuit.outcome)


def _clocks(state: State) -> Iterator[ClockView]:
    for clock in state.clocks.values():
        filled, is_time = state.ticks[clock.id], clock.on == clocks.TIME
        yield ClockView(clock.name, clock.size, filled, clock.hidden, clock.ends, is_time)
