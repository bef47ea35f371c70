"""The rule sets. A new one is a package here and a line in this table."""

from hotfoot.rules import bands, feet, hurdles, steps

RULE_SETS = {rules.name: rules for rules in (steps.RULES, bands.RULES, feet.RULES, hurdles.RULES)}
