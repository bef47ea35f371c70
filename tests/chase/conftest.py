import pytest

from hotfoot.rules import RULE_SETS
from tests.table import Chase


@pytest.fixture(params=list(RULE_SETS))
def rules(request):
    return request.param


@pytest.fixture
def chase(rules):
    """Two players flee from two non-players, in each rule set. It hasn't started."""
    return Chase(f"""
        new {rules} scene=none seed=1
        add quarry Ash pc ; add quarry Bo pc ; add hunter Rex ; add hunter Sid
    """)
