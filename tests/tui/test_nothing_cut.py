"""What a small screen shows whole, and what it leaves out so that it can."""

import re

import pytest

from hotfoot.odds import worker
from hotfoot.odds.job import Job
from hotfoot.saving.journal import as_save
from hotfoot.storage import saves
from hotfoot.text.units import FEET
from hotfoot.tui.drawing.spans import Size, Span, wrap
from hotfoot.tui.panes.log import log
from hotfoot.tui.shell.app import gm_app
from hotfoot.view.builder import take_snapshot
from tests.examples import EXAMPLES, begun, legs_of
from tests.table import Chase
from tests.tui.seat import STEPS, sitting

EGG, SAILS = (next(e for e in EXAMPLES if word in e.stem) for word in ("egg", "sails"))
HORDE = """new steps scene=none seed=1 ; add quarry Ash pc ; add quarry Bo pc ; add quarry Cy pc
add quarry Dee pc ; add quarry Eve pc ; add hunter Zombie x10 ; start"""


def at_the_start(example, leg=0, size=(80, 24)):
    session = begun(list(legs_of(example))[leg])
    session.execute("start")
    return sitting(size=size, app=gm_app(saves.add(example.stem, as_save(session.history))))


async def test_the_top_gives_way_to_the_roster_and_to_what_must_be_read_out():
    async with at_the_start(EGG) as gm:
        assert "Verger 2" in gm.pane("roster")
        assert gm.says("a christening is coming up the only aisle.")
        assert "Pass for godparents: Deception or Religion DC 10" in gm.screen
        assert "Go over the pews: Acrobatics DC 14" in gm.screen


def test_every_way_is_listed_before_all_of_the_news_is():
    session = begun(next(legs_of(EGG)))
    for command in ("start", "skip", "skip", "skip", "auto"):
        session.execute(command)
    snapshot = take_snapshot(session.state, session.history, FEET)
    drawn = log(snapshot, (), None, 0, "", Size(78, 6))
    assert "Go round by the bridge" in "".join(span.text for line in drawn.lines for span in line)


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_each_way_past_a_card_has_its_own_line_with_its_dc(size):
    async with at_the_start(EGG, leg=1, size=size) as gm:
        ways = gm.app.controller.page.snapshot.lane.present_card.ways
        assert len(ways) > 1
        for way in ways:
            assert re.search(rf"  {way.text}: {way.tests} DC \d+", gm.pane("lane"))


async def test_a_side_that_runs_on_into_a_second_column_heads_neither():
    async with at_the_start(SAILS) as gm:
        assert gm.pane("roster").count("Quarry") <= 1


async def test_the_card_for_the_fight_shows_everyone_before_any_lane():
    ending = (
        'status Ash,Bo,Cy,Dee caught ; move "Zombie 2" -1 ; move "Zombie 9" -1 ; status Eve out'
    )
    async with sitting(f"{HORDE} ; {ending}") as gm:
        assert "Zombie 9" in gm.pane("roster")
        assert "more below" not in gm.screen


async def test_the_roster_says_in_words_what_is_out_of_view_and_what_a_diamond_means():
    async with sitting(STEPS + "add quarry Hero x30 pc") as gm:
        await gm.type(" ")
        assert re.search(r"◆ go as a team · \d+ more below", gm.pane("roster"))


def test_however_small_the_log_a_new_round_starts_a_new_line_and_no_old_one_is_cut():
    snapshot = Chase(f'{HORDE} ; cue round=2 note "A bell rings." ; skip ; auto').snapshot()
    for height in range(3, 12):
        drawn = log(snapshot, (), None, 0, "", Size(78, height))
        lines = ["".join(span.text for span in line) for line in drawn.lines]
        assert lines[-1].startswith("A bell rings.")
        assert "…" not in "".join(lines)


def test_a_chase_gets_one_forecast_so_its_figure_never_drifts():
    answers = worker._work(Job(1, Chase(STEPS).session.state))
    assert len([each for each in answers if each is not None]) == 1


def test_an_old_obstacle_is_named_by_a_whole_clause():
    text = "The cargo is heavy, and goes over the side in a long string of casks."
    chase = Chase(f'{STEPS} obstacle "{text}" by=Ash ; skip ; face "Guard 1" roll=1')
    assert "The cargo is heavy…: Guard 1" in " ".join(each.text for each in chase.snapshot().log)


@pytest.mark.parametrize("width", [27, 28, 29])
def test_no_line_breaks_between_a_dc_and_its_number(width):
    rows = wrap([Span("Vault the bar: Athletics DC 15 or fall")], width, indent=2)
    assert any("DC 15" in "".join(span.text for span in row) for row in rows)
