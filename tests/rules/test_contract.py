import pytest

from hotfoot.rules import RULE_SETS
from tests.rules.contract import Contract


class TestEachRuleSet(Contract):
    @pytest.fixture(params=RULE_SETS)
    def rules(self, request):
        return RULE_SETS[request.param]
