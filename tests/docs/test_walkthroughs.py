"""The keys in each page's walk-through are pressed in order, and do what the page says."""

import pytest

from tests.docs.examples import as_typed, keys_in_tables
from tests.docs.reference import DOCS
from tests.tui.seat import sitting

PARTY = ("Ash", "Bo", "Cinder", "Dara")


def places(gm, *names):
    return [gm[name]["position"] for name in names]


def gained(gm, name):
    return gm[name]["position"] - gm.data["settings"]["lead"]


def gap(gm, name):
    return gm.gap(name, "Cutpurse")


def points(gm):
    return gm.data["points"], gm.data["needed"]


def in_round(number):
    return lambda gm: gm.data["round"] == number


# For each page: the keys that open its example, and what must hold after each of its rows.
WALKTHROUGHS = {
    "first-chase.md": (
        "⏎",
        lambda gm: (gm["Ash"]["acted"], gained(gm, "Ash")) == (True, 0),
        lambda gm: gained(gm, "Bo") == 1,
        lambda gm: gained(gm, "Cinder") == -1,
        lambda gm: (gm["Dara"]["acted"], gained(gm, "Dara")) == (True, 0),
        in_round(2),
        lambda gm: (gained(gm, "Ash"), gm["Ash"]["exhaustion"]) == (2, 1),
        lambda gm: gm["Bo"]["acted"] and gm["Guard 3"]["owes"],
        lambda gm: (gained(gm, "Cinder"), gm["Cinder"]["acted"]) == (0, False),
        lambda gm: gained(gm, "Cinder") == -1,
        lambda gm: gm.says("Who runs"),
        lambda gm: gm.says("Quarry · runs away") and gm.says("Mei"),
        lambda gm: gm.says("Wolf 3 40 ft"),
        lambda gm: gm.screen.index("Wolf 3  ") < gm.screen.index("Mei  "),
        lambda gm: (gm["Mei"]["side"], gm["Wolf 3"]["side"]) == ("hunter", "quarry"),
    ),
    "steps.md": (
        "⏎",
        lambda gm: gained(gm, "Ash") == 1,
        lambda gm: (gained(gm, "Bo"), gm["Bo"]["exhaustion"]) == (1, 1),
        lambda gm: gained(gm, "Cinder") == gained(gm, "Dara") == -1,
        in_round(2),
    ),
    "bands.md": (
        "/thief⏎⏎",
        lambda gm: gm.says("DC 18") and (gap(gm, "Ash"), gap(gm, "Bo")) == ("close", "medium"),
        lambda gm: gm.says("Intimidation") and gap(gm, "Bo") == "close",
        lambda gm: (gm["Cinder"]["acted"], gap(gm, "Cinder")) == (True, "medium"),
        lambda gm: gm["Dara"]["complication"] or gm["Dara"]["owes"],
        lambda gm: (gap(gm, "Ash"), gap(gm, "Cinder"), gm.data["round"]) == ("close", "medium", 2),
    ),
    "feet.md": (
        "/ferry⏎⏎",
        lambda gm: gm.data["turn"] == ["Ash"],
        lambda gm: gm.data["settings"]["complications"] == 0,
        lambda gm: places(gm, "Ash", "Informer") == [50, 50],
        lambda gm: places(gm, "Bo") == [30],
        lambda gm: gm["Informer"]["dashes"] and gm.data["turn"] == ["Cinder"],
        lambda gm: places(gm, "Cinder") == [90],
        lambda gm: (places(gm, "Dara"), gm.data["round"]) == ([70], 2),
    ),
    "hurdles.md": (
        "/crown⏎⏎",
        lambda gm: gm.says("Ash wins 2 points with Stealth") and points(gm) == (2, 3),
        lambda gm: gm.says("with Deception") and places(gm, *PARTY) == [3] * 4,
        lambda gm: gm.says("with Arcana") and points(gm) == (1, 2),
        lambda gm: (gm["Dara"]["conditions"], points(gm)) == (["prone"], (0, 2)),
        lambda gm: (places(gm, "Mummy", "Skeleton 2"), gm.data["round"]) == ([1, 1], 2),
    ),
    "preparing.md": (
        "",
        lambda gm: gm.says("Bo 30 ft") and gm.says("Guard 2"),
        lambda gm: gm.says("Route and cues"),
        lambda gm: gm.says("Round 1 The canal Athletics or Acrobatics DC 13"),
        lambda gm: gm.says("Round 3") and gm.says("Mastiff"),
        lambda gm: gm.says("+ New chase") and gm.says("Not started"),
    ),
}


@pytest.mark.parametrize("page", WALKTHROUGHS)
async def test_the_walk_through_goes_as_it_is_told(page):
    opening, *what_follows = WALKTHROUGHS[page]
    async with sitting(size=(140, 40)) as gm:
        await gm.type(opening)
        for keys, holds in zip(keys_in_tables(DOCS / page), what_follows, strict=True):
            await gm.type(as_typed(keys))
            assert holds(gm), f"after {keys}\n{gm.screen}"
