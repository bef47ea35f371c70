"""The JSON fields that belong to one rule set or another."""

from typing import Any

from hotfoot.chase.state import State
from hotfoot.rules import RULE_SETS

Fields = dict[str, Any]


def rule_fields(state: State) -> tuple[Fields, dict[int, Fields]]:
    """Those of the chase, and those of each runner by its id."""
    band_names: dict[int, str] = {}
    for name, band in RULE_SETS[state.rules].places.items():
        band_names.setdefault(band, name)  # A band's other names come after its own.
    cast = state.cast
    gaps = [
        {"hunter": cast[hunter].name, "quarry": cast[quarry].name, "band": band_names[band]}
        for (hunter, quarry), band in sorted(state.gaps.items())
    ]
    return {"gaps": gaps}, {key: {"position": each.position} for key, each in state.runners.items()}
