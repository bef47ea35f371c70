import pytest

from hotfoot.rules import RULE_SETS
from tests.table import Chase


@pytest.fixture(params=[name for name, e in RULE_SETS.items() if not e.referee.one_at_a_time])
def rules(request):
    """The scripts here move a side at a time. The contract suite is for any order of turns."""
    return request.param


@pytest.fixture
def chase(rules):
    """Two players flee from two non-players, in each rule set. It hasn't started."""
    return Chase(f"""
        new {rules} scene=none seed=1
        add quarry Ash pc ; add quarry Bo pc ; add hunter Rex ; add hunter Sid
    """)
