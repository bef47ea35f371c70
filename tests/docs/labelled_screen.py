"""The screen that "Reading the screen" explains, drawn by the app, with a number at each part."""

import asyncio
import os
import re
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.tui.seat import sitting

CHASE = """
new steps "Out of the watch house" scene=none rounds=5 seed=1
add quarry Ash pc athletics=+1 ; add quarry Bo pc athletics=+5 ; add quarry Cinder pc
add hunter Guard x3 ; side quarry goal="Reach the river gate"
clock "Gate closes" 6 ends=caught ; tick Gate +2 ; start
run Ash roll=17 ; obstacle "A handcart rolls across the street." hits=Cinder
"""
PARTS = (" Out of the watch", "─ Roster", "─ Clocks", "─ Lane", "─ Complications", " Bo: ")
"""How the first line of each part begins."""
_CHANCE = re.compile(r"\d+% [█░]+")
_ANY_CHANCE = "60% " + "█" * 18 + "░" * 12
"""The forecast has its own dice, so its figure differs from run to run."""


async def _lines():
    async with sitting(CHASE) as gm:
        await gm.until("Party escapes")
        return [_CHANCE.sub(_ANY_CHANCE, line) for line in gm.lines if line.strip()]


def labelled_screen():
    with TemporaryDirectory() as home, patch.dict(os.environ, HOTFOOT_HOME=home):
        lines = asyncio.run(_lines())
    starts = [[line.startswith(part) for line in lines].index(True) for part in PARTS]
    labels = {start: f"[{nth}]" for nth, start in enumerate(starts, start=1)}
    labelled = (f"{labels.get(nth, ''):4}{line}".rstrip() for nth, line in enumerate(lines))
    return "\n".join(["```text", *labelled, "```", ""])
