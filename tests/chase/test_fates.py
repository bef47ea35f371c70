import pytest

from tests.rule_sets import except_in, in_phases
from tests.table import statuses


@pytest.mark.parametrize("status", ["escaped", "caught", "engaged", "out"])
@pytest.mark.parametrize("name", ["Ash", "Rex"])
def test_the_gm_can_set_any_status_and_set_it_back(chase, name, status):
    assert chase.do(f"start ; status {name} {status}")[name]["status"] == status
    assert chase.do(f"status {name} running")[name]["status"] == "running"


@pytest.mark.parametrize(
    ("ash", "bo", "outcome"),
    [
        ("caught", "caught", "caught"),
        ("escaped", "escaped", "escaped"),
        ("caught", "escaped", "split"),
        ("caught", "out", "caught"),
        ("escaped", "out", "escaped"),
        ("out", "out", "caught"),
    ],
)
def test_the_outcome_is_what_every_quarry_that_is_not_out_shares(chase, ash, bo, outcome):
    assert chase.do(f"start ; status Ash {ash}").data["outcome"] is None
    data = chase.do(f"status Bo {bo}").data
    assert (data["outcome"], data["phase"], data["round"]) == (outcome, None, 1)
    assert statuses(chase).endswith("running running")


def test_when_no_hunter_is_running_the_quarry_has_escaped(chase):
    chase.do("start ; status Rex engaged ; status Sid out")
    assert (statuses(chase), chase.data["outcome"]) == ("escaped escaped engaged out", "escaped")


def test_someone_away_counts_for_no_ending(chase):
    assert chase.do("away Bo ; start ; status Ash caught").data["outcome"] == "caught"


def test_correcting_a_fate_after_the_end_corrects_the_outcome(chase):
    assert chase.do("start ; status Ash,Bo caught ; status Bo escaped").data["outcome"] == "split"


@pytest.mark.parametrize(
    "command", ["status Ash running", "add quarry Cy", "skip", "auto", "start"]
)
def test_nothing_but_rejoin_reopens_a_finished_chase(chase, command):
    assert "rejoin" in chase.do("start ; status Ash,Bo caught").refuses(command)


@in_phases
def test_rejoin_reopens_a_finished_chase_in_a_new_round(chase):
    data = chase.do("skip ; status Ash,Bo escaped ; rejoin Ash").data
    assert (data["round"], data["phase"], data["outcome"]) == (2, "quarry", None)
    assert (statuses(chase), chase["Ash"]["acted"]) == ("running escaped running running", False)


@in_phases
def test_rejoin_in_a_chase_that_goes_on_starts_no_round(chase):
    chase.do("skip ; status Ash out ; rejoin Ash")
    assert (chase.data["round"], chase.data["phase"]) == (1, "hunter")


@except_in(feet="turns go by initiative", hurdles="the party is caught as one")
def test_a_quarry_rejoins_with_its_captors_and_frees_those_who_ran_unopposed(chase):
    chase.do("start ; move Ash -3 ; skip ; skip")
    assert statuses(chase) == "caught escaped engaged engaged"
    assert statuses(chase.do("rejoin Ash")) == "running running running running"


def test_a_hunter_who_rejoins_brings_back_only_those_who_escaped_for_want_of_hunters(chase):
    chase.do("start ; status Bo escaped ; status Rex,Sid out ; rejoin Rex")
    assert statuses(chase) == "running escaped running out"


def test_reopening_takes_a_tick_off_each_full_clock(chase):
    chase.do("clock Gate 2 ends=caught ; clock Din 3 ; clock Fire 4 ; start")
    chase.do("tick Din +3 ; tick Fire +2 ; tick Gate +2 ; rejoin Ash")
    assert [chase.ticks(name) for name in ("Gate", "Din", "Fire")] == [1, 2, 2]


def test_rejoin_is_refused_when_it_would_change_nothing(chase):
    chase.refuses("rejoin Ash")
    assert "already running" in chase.do("start").refuses("rejoin Ash")
    assert "opponent" in chase.do("status Ash,Bo caught").refuses("rejoin Rex")


def test_a_player_who_was_away_at_the_end_can_rejoin(chase):
    chase.do("away Bo ; start ; status Ash caught ; away Bo off ; rejoin Bo")
    assert (statuses(chase), chase.data["round"]) == ("caught running running running", 2)


def test_only_a_quarry_can_stay(chase):
    chase.refuses("stay Rex")


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_at_exhaustion_6_a_hunter_is_out_at_once_and_a_quarry_is_held(chase, edition):
    chase.do(f"set edition={edition} ; start ; exhaust Ash,Rex +9")
    assert statuses(chase) == "running running out running"
    assert (chase["Ash"]["exhaustion"], chase["Ash"]["conditions"]) == (6, ["unconscious"])


def test_a_collapsed_hunter_must_rest_before_rejoining(chase):
    assert "rest" in chase.do("start ; exhaust Rex +6").refuses("rejoin Rex")
    assert chase.do("rest")["Rex"]["status"] == "out"
    assert chase.do("rejoin Rex")["Rex"]["status"] == "running"
