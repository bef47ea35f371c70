"""How the app chooses between Run and Dash."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.chase import clocks
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.form import Form
from hotfoot.rules.steps import odds, strides

HORIZON = 4
"""The most turns that the plan looks ahead."""


def dashes(state: State, who: Sequence[Runner], plan: str) -> list[bool]:
    if plan != "best":
        return [plan == "dash"] * len(who)
    turns = min(HORIZON, clocks.rounds_left(state) or HORIZON)
    return [_dash_pays(runner.form, turns) for runner in who]


@lru_cache(maxsize=4096)
def _dash_pays(form: Form, turns: int) -> bool:
    return _ground(form, turns, dashing=True) > _ground(form, turns, dashing=False)


def _ground(form: Form, turns: int, dashing: bool) -> float:
    """The steps to expect from this choice now, and the best choices after it."""
    chances = odds.step_chances([strides.chase_test(form)], dashing)
    now = sum(steps * chance for steps, chance in chances.items())
    risk = odds.chance_to_tire(form) if dashing else 0.0
    fresh, tired = _best_ground(form, turns - 1), _best_ground(form.more_tired(), turns - 1)
    return now + (1 - risk) * fresh + risk * tired


@lru_cache(maxsize=4096)
def _best_ground(form: Form, turns: int) -> float:
    if form.held_by or not turns:
        return -turns
    return _ground(form, turns, _dash_pays(form, turns))
