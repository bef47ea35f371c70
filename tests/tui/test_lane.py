"""The lane, as it is drawn."""

import re
from itertools import pairwise
from random import Random

import pytest

from hotfoot.rules import RULE_SETS
from hotfoot.text.width import cells
from hotfoot.tui.drawing.spans import Click, Size
from hotfoot.tui.panes.lane import lane
from tests.secrets import secretive_play
from tests.table import Chase
from tests.tui.seat import STEPS, sitting

SIZES = [(80, 24), (140, 40)]


def row_of(gm, words):
    return next(row for row in gm.pane("lane").split("\n")[1:] if words in row)


def posts(gm):
    head = gm.pane("lane").split("\n")[1]
    return {each[0]: (each.start() + each.end()) // 2 for each in re.finditer(r"\d+", head)}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rules", ["steps", "feet"])
async def test_a_crowd_never_stretches_the_scale(rules, size):
    script = f"""new {rules} scene=none ; add quarry Ash pc ; add hunter "Bandit Captain" x9
    add hunter Bartholomew ; add hunter Wolf x20 ; start"""
    async with sitting(script, size) as gm:
        assert len({right - left for left, right in pairwise(posts(gm).values())}) == 1


async def test_in_feet_a_token_stands_between_the_posts_by_its_true_place():
    script = "new feet scene=none lead=65 ; add quarry Ash pc ; add hunter Rex ; start"
    async with sitting(script, (140, 40)) as gm:
        middle = (posts(gm)["60"] + posts(gm)["70"]) / 2
        assert abs(row_of(gm, "Ash").index("Ash") + 1 - middle) <= 0.5
        assert row_of(gm, "Ash").index("░") == posts(gm)["90"] + 1


@pytest.mark.parametrize("size", SIZES)
async def test_a_trail_runs_from_where_a_runner_stood_until_that_is_undone(size):
    async with sitting(STEPS, size) as gm:
        await gm.type(":move Cy +2⏎")
        assert re.search("○─+▸ ?Cy", row_of(gm, "Cy"))
        assert row_of(gm, "Cy").index("○") == posts(gm)["3"]
        await gm.type(":move Bo -2⏎")
        assert re.search("Bo ?◂─+○", row_of(gm, "Bo"))
        await gm.type("uu")
        assert "○" not in gm.pane("lane")


async def test_passengers_are_counted_on_their_carrier_and_stretch_no_further():
    async with sitting(STEPS + "add quarry Cart at=3 ; mount Ash,Bo,Cy Cart") as gm:
        assert "Cart+3" in gm.pane("lane")
        assert "Ash" not in gm.pane("lane")


async def test_it_has_only_names_and_places():
    troubles = 'condition Ash poisoned ; obstacle "A ford." test=athletics dc=12 hits=hunters'
    async with sitting(STEPS + troubles, (140, 40)) as gm:
        assert not re.search("poisoned|[*▲!]", gm.pane("lane"))


@pytest.mark.parametrize("rules", ["steps", "bands", "feet"])
async def test_five_players_and_ten_zombies_keep_their_names_at_80_by_24(rules):
    names = ["Thorin", "Elara", "Pip", "Mira", "Gareth"]
    party = " ; ".join(f"add quarry {each} pc" for each in names)
    script = f"""new {rules} scene=none seed=1 ; {party} ; add hunter Zombie x10 ; start
    move Elara +1 ; move Mira +1 ; move Pip -1 ; condition Thorin,Gareth poisoned"""
    async with sitting(script) as gm:
        assert all(each in gm.pane("lane") for each in (*names, "Zombie 1–10"))


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_one_who_has_escaped_leaves_the_road(rules):
    script = f"""new {rules} scene=none ; add quarry Ash ; add quarry Bo ; add hunter Rex pc
    start ; status Ash escaped"""
    async with sitting(script) as gm:
        assert ("Ash" in gm.pane("lane"), "Bo" in gm.pane("lane")) == (False, True)


async def test_one_who_has_the_lead_to_escape_is_said_to_be_about_to():
    async with sitting(STEPS + "move Ash +2 ; move Bo +3") as gm:
        assert re.findall(r"(\w+) +lead \d[^A-Z]*about to escape", gm.pane("roster")) == ["Bo"]


async def test_only_the_caught_are_crossed_out_and_not_their_captors():
    script = "new steps scene=none lead=1 ; add quarry Spy ; add hunter Ash pc ; start"
    async with sitting(f"{script} ; run Spy roll=12 ; dash Ash roll=25", (140, 40)) as gm:
        assert re.findall(r"×(\w+)", gm.pane("lane")) == ["Spy"]
        assert "Ash" in gm.pane("lane")


async def test_the_row_of_cards_starts_at_the_rearmost_runner():
    script = "new hurdles scene=none length=9 lead=3 escape=6 ; add quarry Ash pc ; add hunter Rex"
    async with sitting(f"{script} ; start") as gm:
        assert all(each in gm.pane("lane") for each in ("Ash", "Rex", "3 more to the right"))


async def test_groups_that_have_split_up_are_set_apart():
    script = """new steps scene=none ; add quarry Ida ; add quarry Jo ; add hunter Ash pc
    add hunter Bo pc ; follow Ash Ida ; follow Bo Jo ; start"""
    async with sitting(script) as gm:
        labelled = re.findall(r"^ (\w \w+|(?= +$))", gm.pane("lane"), re.MULTILINE)
        assert labelled[:5] == ["A Quarry", "A Hunter", "", "B Quarry", "B Hunter"]


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("many", [1, 7])
async def test_what_lasts_on_the_selection_is_uncut_in_a_crowded_roster(rules, many):
    ailments = ["poisoned", "blinded", "deafened", "charmed", "frightened", "cursed", "soaked"]
    given = " ; ".join(f"condition Ash {e} turns={2 + at}" for at, e in enumerate(ailments[:many]))
    script = f"""new {rules} scene=none ; add quarry Ash pc ; add quarry Bo x4 pc
    add hunter Guard x4 ; {given}"""
    async with sitting(script) as gm:
        words = " ".join(gm.pane("roster").split())
        for at, each in enumerate(ailments[:many]):
            assert re.search(rf"{each} \({2 + at}( turns)?\)", words)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_whatever_is_played_it_fits_its_pane(rules):
    random = Random(rules)
    for chase in secretive_play(rules, seed=2, length=60):
        size = Size(random.randint(20, 140), random.randint(1, 20))
        snapshot = chase.snapshot(gm=random.random() < 0.7)
        drawn = lane(snapshot, random.choice([None, *snapshot.by_id]), True, size)
        assert len(drawn.lines) == size.height
        if not snapshot.lane.cards and size.width >= 78:
            assert all(cells("".join(e.text for e in line)) <= size.width for line in drawn.lines)


@pytest.mark.parametrize("height", [3, 5, 12])
@pytest.mark.parametrize("rules", ["steps", "feet"])
def test_among_seventy_the_selection_always_has_a_token(rules, height):
    random = Random(height)
    places = (
        f'move "Rat {e}" +{random.randint(1, 6 if rules == "steps" else 50)}0ft'
        for e in range(1, 40)
    )
    script = f"new {rules} ; add quarry Hero x5 pc ; add hunter Rat x65 ; {' ; '.join(places)}"
    snapshot = Chase(script).snapshot()
    for key in snapshot.by_id:
        lines = lane(snapshot, key, True, Size(78, height)).lines
        lit = [span.click for line in lines for span in line if span.role == "chosen"]
        assert lit == [Click("runner", snapshot.row_of(key))]
