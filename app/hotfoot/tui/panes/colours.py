"""Which of the theme's roles each kind of line, each side and each outcome is drawn in."""

from functools import lru_cache

from hotfoot.storage.themes import SIDE_COLOURS
from hotfoot.view.snapshot import Snapshot

LOG_ROLES = {
    "good": "good",
    "bad": "bad",
    "deed": "bold",
    "trouble": "warning",
    "fate": "accent bold",
    "round": "accent",
    "quiet": "muted",
    "scene": "italic",
    "clock": "warning",
    "note": "italic",
    "warning": "warning",
}
"""A kind of log line that isn't here is plain text."""

TAG_ROLES = {
    "trouble": "warning",
    "affliction": "bad",
    "wound": "bad",
    "effect": "accent",
    "remark": "muted",
}


@lru_cache(maxsize=2)
def side_roles(snapshot: Snapshot) -> dict[str, str]:
    """Give each side a colour. The party has the first, whether it hunts or flees."""
    sides = sorted(snapshot.sides, key=lambda side: not side.is_party)
    return {side.name: f"side{rank % SIDE_COLOURS}" for rank, side in enumerate(sides)}


def outcome_roles(snapshot: Snapshot) -> dict[str, str]:
    """Each outcome's colour: good or bad, as the party sees it."""
    if snapshot.party_flees:
        return {"escaped": "good", "caught": "bad"}
    return {"escaped": "bad", "caught": "good"}
