"""The conditions that matter to a chase. Any other is only a label."""

HOLDING = frozenset({"grappled", "restrained", "paralyzed", "petrified", "stunned", "unconscious"})
HINDERING = frozenset({"poisoned", "frightened"})
LABELS = frozenset({"blinded", "charmed", "deafened", "incapacitated", "invisible", "prone"})
CONDITIONS = tuple(sorted(HOLDING | HINDERING | LABELS))
