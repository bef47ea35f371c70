"""What a character's classes give it, for the formats that hold no totals."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping

from hotfoot import limits
from hotfoot.dnd.moves import KnownMove
from hotfoot.importers.features.feature import Feature

PACT = 0
"""In the place of how many of a class's levels make one level of a caster."""

# Each slot's level, with the levels at which a full caster gains one.
_SLOTS = (
    (1, 1, 2, 3),
    (3, 3, 4),
    (5, 5, 6),
    (7, 8, 9),
    (9, 10, 18),
    (11, 19),
    (13, 20),
    (15,),
    (17,),
)
_PACT_SLOTS = (1, 2, 11, 17)
_HIGHEST_PACT_SLOT = 5
_EVERYONES = ("attack", "grapple", "shove", "dodge")
_KI = ("ki", "ki points", "focus points", "monk's focus")


def slots_of(casters: Iterable[tuple[int, int, bool]]) -> tuple[int, ...]:
    """The spell slots of each level for a character's classes, with any pact slots among them.

    Each class is its level, how many of its levels make one of a caster, and whether that rounds
    up. A lone class always rounds up, once it can cast at all.
    """
    classes = list(casters)
    shares = [(level / each, up) for level, each, up in classes if each != PACT]
    is_alone = len(shares) == 1 and shares[0][0] >= 1
    caster = sum(math.ceil(share) if up or is_alone else int(share) for share, up in shares)
    slots = [sum(at <= caster for at in gains) for gains in _SLOTS]
    if warlock := sum(max(0, level) for level, each, _ in classes if each == PACT):
        pact_level = min(_HIGHEST_PACT_SLOT, math.ceil(warlock / 2))
        slots[pact_level - 1] += sum(at <= warlock for at in _PACT_SLOTS)
    while slots and not slots[-1]:
        slots.pop()
    return tuple(slots)


def class_moves(features: Mapping[str, int]) -> Iterator[KnownMove]:
    """The moves of class features, each given with its uses or 0.

    A title such as "Ki: Step of the Wind" stands for both of its parts.
    """
    uses: dict[str, int | None] = {}
    for title, count in features.items():
        for part in title.split(":"):
            name = Feature(part).tidied().as_known_move().name
            uses[name] = uses.get(name) or min(max(0, count), limits.USES) or None
    if any(name in uses for name in _KI):
        ki = next(filter(None, map(uses.get, _KI)), None)
        if "ki" in uses or "ki points" in uses:  # With the focus of 2024, its Dash is free.
            yield KnownMove("step of the wind", ki, pool="ki")
        if "stunning strike" in uses:
            yield KnownMove("stunning strike", ki, pool="ki")
        uses["step of the wind"] = None
    if "cutting words" in uses:
        for name in ("bardic inspiration", "cutting words"):
            yield KnownMove(name, uses.get("bardic inspiration"), pool="bardic inspiration")
    yield from (KnownMove(name, count) for name, count in uses.items() if name not in _EVERYONES)


def attack_line(to_hit: int, reach: int, long: int = 0) -> str:
    """An attack that a file gives as figures, in a stat block's words, to be read as one."""
    return f"Attack: {to_hit:+d}, range {reach}{f'/{long}' * (long > reach)} feet"


def weapon(name: str, attack: str, damage: str) -> Feature:
    """A weapon as an action. A list's "Crossbow, Light, +1" is the light crossbow."""
    parts = re.sub(r",? ?\+\d", "", name).split(", ")
    return Feature(" ".join(reversed(parts)), f"{attack}. Hit: {damage}", "action")
