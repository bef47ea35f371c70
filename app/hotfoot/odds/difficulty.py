"""How hard a chase is for the party, in a word."""

AIMS = {"easy": 0.75, "even": 0.5, "hard": 0.25}
"""The party's chance that `balance` aims at, for each difficulty that can be asked for."""

_FLOORS = {"sure": 0.95, "easy": 0.65, "even": 0.35, "hard": 0.05, "hopeless": 0}


def difficulty(party_chance: float) -> str:
    return next(word for word, floor in _FLOORS.items() if party_chance >= floor)
