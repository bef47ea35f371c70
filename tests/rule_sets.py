"""Marks that run a test under each rule set that its script suits, as its argument `rules`."""

import pytest

from hotfoot.rules import RULE_SETS


def _where(suits):
    return pytest.mark.parametrize("rules", [name for name in RULE_SETS if suits(RULE_SETS[name])])


in_every_rule_set = _where(lambda rules: True)

in_phases = _where(lambda rules: not rules.referee.one_at_a_time)
"""For a script that moves a side at a time. The contract suite is for any order of turns."""

where_passengers_ride = _where(lambda rules: not rules.state.only_party_rolls)
where_passengers_roll = _where(lambda rules: rules.state.only_party_rolls)


def except_in(**reasons):
    """Each rule set that is left out comes with its reason."""
    return _where(lambda rules: rules.name not in reasons)
