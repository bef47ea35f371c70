"""The conditions that matter to a chase. Any other word is only a label."""

from hotfoot.text.lookup import fold

HELPLESS = frozenset({"paralyzed", "petrified", "stunned", "unconscious"})
"""These fail Strength and Dexterity saves."""
INCAPACITATING = HELPLESS | {"incapacitated"}
HOLDING = INCAPACITATING | {"grappled", "restrained"}
HINDERING = frozenset({"poisoned", "frightened"})
CONDITIONS = tuple(
    sorted(HOLDING | HINDERING | {"blinded", "charmed", "deafened", "invisible", "prone"})
)

_OTHER_FORMS = {
    "blinded": "blind",
    "charmed": "charm",
    "deafened": "deaf deafen",
    "frightened": "frighten",
    "grappled": "grapple",
    "incapacitated": "incapacitate",
    "invisible": "invisibility",
    "paralyzed": "paralysed paralyze paralyse paralysis",
    "petrified": "petrify",
    "poisoned": "poison",
    "restrained": "restrain",
    "stunned": "stun",
}
SPELLINGS = {
    word: name for name in CONDITIONS for word in (name, *_OTHER_FORMS.get(name, "").split())
}


def condition_named(word: str) -> str | None:
    return SPELLINGS.get(fold(word))
