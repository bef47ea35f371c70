from itertools import islice

import pytest

from hotfoot.chase.contract.guide import odds_text
from hotfoot.odds.forecast import playouts
from hotfoot.text.units import FEET
from tests.rules.feet.chases import end_round, feet


def odds(chase):
    state = chase.session.state
    return [odds_text(e) for e in chase.session.rules.guide.odds(state, state.waiting())]


def test_the_odds_give_each_turns_distance_and_the_chance_to_hide():
    # Above 13 with +4 is a die of 10 or more.
    assert odds(feet("quarry Ash pc stealth=+4, hunter Rex perception=+3")) == [
        "Run 30 ft │ Dash 60 ft, free",
        "Once out of sight, hides 55%",
    ]


def test_the_chance_to_tire_counts_each_test():
    chase = feet("quarry Ash pc bonus_dash, hunter Rex", "free_dashes=0 sight=200", "dash Ash")
    # One test fails 9 times in 20, and one of two 1 − 0.55² of the time.
    assert (
        odds(end_round(chase))[0] == "Run 30 ft │ Dash 60 ft, tire 45% │ with Bonus 90 ft, tire 70%"
    )


def test_a_hunters_odds_give_the_next_obstacle_and_its_quarrys_chance():
    chase = feet(settings="cover=much", script='obstacle "A cart" by=Ash dc=16')
    assert odds(chase)[1] == "Obstacle in 60 ft: pass 25% │ Out of sight, Ash hides 75%"


def test_the_forecast_agrees_with_the_exact_chance_to_hide():
    cast = "quarry Ash stealth=+4, hunter Rex perception=+3"
    chase = feet(cast, "lead=100", "clock Gate 2 on=round ends=caught ; tick Gate")
    results = list(islice(playouts(chase.session.state, "run"), 1000))
    assert sum(each.outcome == "escaped" for each in results) == pytest.approx(550, abs=48)


@pytest.mark.parametrize(
    ("stats", "lead", "dashes"),
    [("", 100, 1), ("", 10, 0), ("bonus_dash", 70, 2), ("bonus_dash", 100, 1)],
)
def test_a_hunter_pays_for_as_many_dashes_as_would_catch_or_else_one(stats, lead, dashes):
    chase = feet(
        f"hunter Rex {stats}, quarry Ash pc", "lead=200 sight=999 free_dashes=0", "dash Rex"
    )
    end_round(chase).do(f"initiative Ash roll=30 ; edit Ash at={60 + lead} ; skip Ash ; auto Rex")
    assert chase["Rex"]["dashes"] == 1 + dashes


def test_the_apps_chases_come_to_an_end():
    chase = feet("quarry Ash, quarry Bo, hunter Rex, hunter Sid")
    assert all(e.outcome != "undecided" for e in islice(playouts(chase.session.state, "best"), 50))


@pytest.mark.parametrize("lead", [0, 60, 95, 700, 9999])
def test_the_lane_is_to_scale_and_marks_the_edge_of_sight(lead):
    lane = feet(settings=f"lead={lead}").snapshot().lane
    labels = [int(column.label) for column in lane.columns]
    unit = labels[1]
    assert labels == [unit * column for column in range(len(labels))]
    assert len(labels) <= 13
    [mark] = lane.tracks[0].marks
    assert (mark.at, lane.tracks[0].spots[0].at) == (90 / unit, lead / unit)


def test_the_finish_is_on_the_lane_once_it_is_in_sight():
    lane = feet(settings="finish=150").snapshot().lane
    assert int(lane.columns[1].label) * lane.tracks[0].finish == 150
    assert feet(settings="finish=900").snapshot().lane.tracks[0].finish is None


def test_the_players_edge_of_sight_is_that_of_the_hunters_whom_they_see():
    lane = feet("quarry Ash pc, hunter Rex, hunter Lurker hidden at=30").snapshot(gm=False).lane
    assert [each.text for each in lane.tracks[0].marks] == ["Out of sight beyond 90 ft"]


def test_the_players_see_their_own_dashes_and_not_a_hidden_runners_turn():
    seen = feet("hunter Lurker hidden, quarry Ash pc, hunter Rex").snapshot(gm=False)
    assert seen.progress == "Round 1 · Ash to move"
    assert [[tag.text for tag in each.tags] for each in seen.runners] == [["3 Dashes"], []]


def test_the_help_follows_the_settings():
    chase = feet(settings="edition=2024 save_dc=13 free_dashes=2 sight=50 finish=300")
    words = FEET.fill(" ".join(chase.session.rules.guide.summary(chase.session.state)))
    assert all(
        each in words for each in ("save (DC 13)", "2 + Con", "over 50 ft", "150 ft", "300 ft")
    )
