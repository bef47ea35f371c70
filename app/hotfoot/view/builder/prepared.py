"""The route, cues and pinned notes that the GM has prepared, for the snapshot."""

from hotfoot.chase.engine.history import History
from hotfoot.chase.model.route import Waypoint
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import cues, references
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.text.wording import roll_call
from hotfoot.view.builder import ways
from hotfoot.view.builder.log import log_lines
from hotfoot.view.snapshot import CueView, PreparedView, WaypointView

_WHOM = {"one": "one at random", "quarry": "the quarry", "hunters": "the hunters"}


def prepared_in(state: State, history: History, unit: Unit) -> PreparedView:
    ahead = () if state.over else RULE_SETS[state.rules].referee.route_ahead(state)
    route = (_waypoint(state, each, unit) for each in ahead)
    waiting = (
        CueView(cue.number, cues.when(state, cue), references.text_of(state, cue.command))
        for cue in cues.soonest_first(state)
    )
    cued = (each for each in history.news() if each.is_cued and each.kind != "hook")
    news = tuple(line.text for line in log_lines(cued, state.cast, unit))
    return PreparedView(tuple(route), tuple(waiting), state.pinned, news)


def _waypoint(state: State, waypoint: Waypoint, unit: Unit) -> WaypointView:
    stop = waypoint.stop
    terms = ways.in_full(ways.ways_of(state, stop.obstacle, unit, is_owed=False))
    terms = terms or unit.fill(RULE_SETS[state.rules].route_terms(state, stop))
    names = [state.cast[key].name for key in stop.only]
    whom = roll_call(names, most=4) if names else _WHOM.get(stop.hits)
    terms = f"{terms}, for {whom}" if terms and whom else terms
    return WaypointView(stop.number, unit.fill(waypoint.when), stop.obstacle.text, terms)
