"""The rule sets. A new one is a package here, and a name in `RULE_SETS`."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from hotfoot.chase.contract.ruleset import RuleSet


class _Registry(Mapping[str, RuleSet]):
    """Imports a rule set when it is first asked for, since a chase needs only its own."""

    def __init__(self, *names: str) -> None:
        self.packages = {name: f"{__name__}.{name}" for name in names}

    def __getitem__(self, name: str) -> RuleSet:
        return _rules_in(self.packages[name])

    def __contains__(self, name: object) -> bool:
        return name in self.packages

    def __iter__(self) -> Iterator[str]:
        return iter(self.packages)

    def __len__(self) -> int:
        return len(self.packages)


@cache
def _rules_in(package: str) -> RuleSet:
    rules: RuleSet = import_module(package).RULES
    return rules


RULE_SETS = _Registry("steps", "bands", "feet", "hurdles")
