from random import Random

import pytest

from tests.table import BLANK
from tests.tui.seat import BANDS, STEPS, on_disk, saved, sitting

CHAIN = """
new {} seed=2 ; side watch hunts=hunter
add quarry Spy ; add hunter Ash pc ; add hunter Bo pc ; add watch Guard x5
"""
NAMED = "up down left right tab escape escape escape backspace delete pageup pagedown ctrl+p ctrl+u"
DIALOGUES = """
GFlee⏎ V<down>⏎ x<down>⏎2⏎ mhorse⏎ N⏎wolf⏎ CGate⏎4⏎<down>⏎<down>⏎ c<down><tab><tab>12⏎9⏎ p⏎⏎⏎⏎⏎
e2 EMud⏎ aZed⏎⏎⏎⏎⏎ pZed,Ulf⏎ espeed⏎20⏎ rYan⏎ KOurs⏎ P⏎
"""
KEYS = [
    *DIALOGUES.split(),
    *"abcdefghijklmnoprstuvwxyzACEGHIJKLNPRSTUVX 0123456789+-/:.?\"'=,é李",
    *(f"<{name}>" for name in NAMED.split()),
    "<ctrl+t>",
    *["⏎"] * 14,
    *["12⏎", "n1⏎", "g"] * 3,
]
SIZES = [(80, 24), (140, 40), (60, 18), (20, 6), (3, 2), (200, 24)]


async def mash(gm, dice, bursts):
    gm.app.controller.quit = lambda: None  # Random keys find Quit in the palette sooner or later.
    for _ in range(bursts):
        # Backspace shows that a key is meant, so that a refusal doesn't swallow the rest.
        await gm.type("<backspace>".join("".join(dice.choices(KEYS, k=4)) for _ in range(4)))
        assert not BLANK.search(gm.screen)
        if dice.random() < 0.15:
            await gm.pilot.resize_terminal(*dice.choice(SIZES))
        if dice.random() < 0.2:
            width, height = gm.app.size
            await gm.pilot.click(offset=(dice.randrange(width), dice.randrange(height)))


@pytest.mark.parametrize(
    ("script", "opening"),
    [
        (STEPS, "⏎"),
        (BANDS, "⏎"),
        (CHAIN.format("steps"), "⏎"),
        (CHAIN.format("bands"), "⏎"),
        (STEPS.replace("new steps", "new feet"), "⏎"),
        (STEPS.replace("new steps", "new hurdles"), "⏎"),
        ("new steps", "⏎"),
        (STEPS + "party save Ours", "n"),
        (STEPS + "party save Ours", "l"),
    ],
    ids=[
        "steps",
        "bands",
        "steps chain",
        "bands chain",
        "feet",
        "hurdles",
        "nobody",
        "new chase",
        "library",
    ],
)
async def test_random_keys_clicks_and_sizes_never_crash_or_spoil_a_save(script, opening, home):
    saved(script)
    async with sitting() as gm:
        await gm.type(opening)
        await mash(gm, Random(script + opening), bursts=50)
        assert gm.app.is_running
    assert all(on_disk(path)["rules"] for path in home.glob("*/*.jsonl"))
