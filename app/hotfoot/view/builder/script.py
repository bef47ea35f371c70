"""The JSON that scripts read: the GM's snapshot, with the set-up and the rule set's fields."""

from collections.abc import Iterable, Mapping
from typing import Any

from hotfoot.chase.endings.distances import nearest_opponent
from hotfoot.chase.engine.history import History
from hotfoot.chase.model.records import Status
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import FEET
from hotfoot.view.builder import take_snapshot
from hotfoot.view.data import chase_data


def script_data(state: State, history: History) -> dict[str, Any]:
    """The chase as JSON. It has every rule set's fields, so a script finds them in any chase."""
    statuses = state.statuses()
    by_runner = {key: _runner_fields(state, each, statuses) for key, each in state.runners.items()}
    return {
        **chase_data(take_snapshot(state, history, FEET, log_lines=0), by_runner),
        **_merged(each.default_chase_fields for each in RULE_SETS.values()),
        **RULE_SETS[state.rules].guide.chase_fields(state),
        "goals": {side.name: side.goal for side in state.sides if side.goal},
        "legs": [leg.get("title", "") for leg in state.legs],
        "scene": state.scene and state.scene.name,
        "settings": state.settings.by_name(),
    }


def _runner_fields(
    state: State, runner: Runner, statuses: Mapping[int, Status]
) -> dict[str, object]:
    rules = RULE_SETS[state.rules]
    return {
        "distance": nearest_opponent(rules.referee, state, runner, statuses).feet,
        **_merged(each.default_runner_fields for each in RULE_SETS.values()),
        **rules.guide.runner_fields(state, runner),
    }


def _merged(fields: Iterable[Mapping[str, object]]) -> dict[str, object]:
    return {name: value for each in fields for name, value in each.items()}
