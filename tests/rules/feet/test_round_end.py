import pytest

from tests.rules.feet.chases import column, end_round, feet
from tests.table import Chase


def fates(chase):
    return {e["name"]: (e["status"], e["position"]) for e in chase.data["participants"]}


def test_nobody_is_caught_or_stops_before_the_round_ends():
    chase = feet("hunter Rex, quarry Ash pc", "lead=30", "dash Rex")
    assert fates(chase) == {"Rex": ("running", 60), "Ash": ("running", 30)}
    assert chase.do("dash Ash").data["round"] == 2


@pytest.mark.parametrize(("lead", "outcome"), [(30, "caught"), (31, None)])
def test_a_hunter_who_is_level_catches(lead, outcome):
    assert feet(settings=f"lead={lead}", script="run Ash ; dash Rex").data["outcome"] == outcome


def test_the_rearmost_free_hunter_catches_at_the_quarrys_place_and_the_others_run_on():
    cast = "quarry Ash pc at=10, quarry Bo pc at=80, hunter Rex at=40, hunter Sid at=20, hunter Tam"
    assert fates(end_round(feet(cast))) == {
        "Ash": ("caught", 10),
        "Bo": ("running", 80),
        "Rex": ("running", 40),
        "Sid": ("engaged", 10),
        "Tam": ("running", 0),
    }


def test_quarry_are_caught_from_the_rearmost_forward_and_a_hunter_catches_only_one():
    chase = end_round(feet("quarry Ash pc at=20, quarry Bo pc at=10, hunter Rex at=30, hunter Sid"))
    assert column(chase, "status") == {
        "Ash": "running",
        "Bo": "caught",
        "Rex": "engaged",
        "Sid": "running",
    }


def test_a_tie_goes_to_the_hunter_who_was_added_first():
    chase = feet("quarry Ash pc at=0, quarry Bo pc, hunter Rex, hunter Sid")
    end_round(chase.do("initiative Sid roll=30"))
    assert (chase["Rex"]["status"], chase["Sid"]["status"]) == ("engaged", "running")


def test_a_held_hunter_catches_nobody():
    assert not end_round(feet(settings="lead=0", script="condition Rex grappled")).data["outcome"]


def test_once_no_quarry_runs_those_level_or_ahead_join_the_fight_and_rejoin_with_it():
    chase = end_round(feet("quarry Ash pc, hunter Rex at=60, hunter Sid at=90, hunter Tam at=55"))
    assert [fates(chase)[name] for name in ("Rex", "Sid")] == [("engaged", 60)] * 2
    assert chase["Tam"]["status"] != "engaged"
    assert chase["Tam"]["distance"] == 5
    assert set(column(chase.do("rejoin Ash"), "status").values()) == {"running"}
    assert chase["Ash"]["position"] == 70


@pytest.mark.parametrize(
    ("lead", "owes", "outcome"), [(90, 0, None), (91, 1, None), (270, 1, None), (271, 0, "escaped")]
)
def test_stealth_is_owed_beyond_sight_and_needless_beyond_three_times_that(lead, owes, outcome):
    chase = end_round(feet(settings=f"lead={lead}"))
    assert (len(chase["Ash"]["owes"]), chase.data["outcome"]) == (owes, outcome)


def hiding(cast="quarry Ash pc, hunter Rex perception=+3", settings="", script=""):
    return end_round(feet(cast, f"lead=100 {settings}", script))


def test_the_round_waits_for_a_players_stealth():
    assert [hiding().data[key] for key in ("round", "turn", "phase")] == [1, [], None]


@pytest.mark.parametrize(("total", "outcome", "round"), [(13, None, 2), (14, "escaped", 1)])
def test_stealth_must_be_above_passive_perception(total, outcome, round):
    chase = hiding().do(f"face Ash roll={total}")
    assert (chase.data["outcome"], chase.data["round"]) == (outcome, round)


def test_the_best_perception_of_the_running_hunters_counts():
    cast = "quarry Ash pc, hunter Rex, hunter Sid perception=+5 at=-90, hunter Owl perception=+9"
    chase = hiding(cast, script="status Owl out")
    assert not chase.do("face roll=15").data["outcome"]
    assert chase.do("amend Ash +1").data["outcome"] == "escaped"


@pytest.mark.parametrize(
    ("cover", "rolls", "outcome"),
    [
        ("much", "2/19", "escaped"),
        ("some", "2/19", None),
        ("some", "19/2", "escaped"),
        ("little", "19/2", None),
    ],
)
def test_cover_is_advantage_or_disadvantage(cover, rolls, outcome):
    assert hiding(settings=f"cover={cover}").do(f"face roll={rolls}").data["outcome"] == outcome


@pytest.mark.parametrize(
    "veil", ["effect Ash unseen", "condition Ash invisible", "effect Ash unseen turns=1"]
)
def test_the_unseen_hide_at_any_lead_with_advantage(veil):
    chase = end_round(feet(settings="lead=5", script=veil))
    assert chase.do("face roll=2/19").data["outcome"] == "escaped"


def test_a_turn_of_being_unseen_counts_for_that_round_alone():
    chase = end_round(feet(script="effect Ash unseen turns=1")).do("face roll=1")
    assert end_round(chase).data["round"] == 3


@pytest.mark.parametrize("reason", ["condition Ash grappled", "stay Ash"])
@pytest.mark.parametrize("lead", [100, 500])
def test_one_who_is_held_or_stays_does_not_hide(reason, lead):
    assert end_round(feet(settings=f"lead={lead}", script=reason)).data["round"] == 2


@pytest.mark.parametrize("ahead", ["40ft", "400ft"])
def test_one_who_got_away_as_the_last_round_ended_can_still_stay(ahead):
    cast = "add quarry Ash stealth=+20 ; add quarry Bo ; add hunter Rex"
    chase = Chase(f"new feet scene=none ; {cast} ; move Ash +{ahead} ; start ; skip ; skip ; skip")
    assert (chase.data["round"], chase["Ash"]["status"]) == (2, "escaped")
    assert chase.do("stay Ash")["Ash"]["status"] == "running"


def test_the_app_rolls_a_non_players_stealth_and_a_players_if_a_turn_is_given_first():
    assert hiding("quarry Ash stealth=+20, hunter Rex pc").data["outcome"] == "escaped"
    chase = hiding("quarry Ash pc stealth=-20, hunter Rex").do("run Ash")
    assert (chase.data["round"], chase["Ash"]["position"]) == (2, 130)


def test_help_that_waits_for_a_roll_goes_to_stealth():
    chase = hiding(script="effect Ash bonus:10").do("face roll=n4")
    assert (chase.data["outcome"], chase["Ash"]["effects"]) == ("escaped", [])


@pytest.mark.parametrize(
    ("settings", "script", "needed"),
    [("edge=2", "", 16), ("", "condition Rex blinded", 9), ("", "effect Rex advantage", 19)],
)
def test_what_changes_a_hunters_passive_perception(settings, script, needed):
    assert (
        not hiding(settings=settings, script=script).do(f"face roll={needed - 1}").data["outcome"]
    )
    assert hiding(settings=settings, script=script).do(f"face roll={needed}").data["outcome"]


def test_a_capture_comes_before_hiding_and_hiding_before_the_clocks():
    assert end_round(feet(settings="lead=0 sight=0")).data["outcome"] == "caught"
    chase = hiding(script="clock Gate 2 on=round ends=caught ; tick Gate")
    assert chase.do("face roll=14").data["outcome"] == "escaped"
    assert chase.do("amend Ash 13").data["outcome"] == "caught"


def test_time_runs_out_last():
    assert end_round(end_round(feet(settings="rounds=2"))).data["outcome"] == "escaped"


@pytest.mark.parametrize(
    ("finish", "turn", "outcome"),
    [(90, "run Ash", "escaped"), (91, "run Ash", None), (90, "use Ash misty", "escaped")],
)
def test_a_quarry_who_reaches_the_finish_gets_away_at_once(finish, turn, outcome):
    chase = feet(settings=f"finish={finish}", script=turn)
    assert (chase.data["outcome"], chase.data["round"]) == (outcome, 1)


def test_the_finish_is_nothing_to_a_hunter():
    chase = feet("hunter Rex speed=60, quarry Ash pc", "finish=100", "dash Rex")
    assert (chase["Rex"]["status"], chase.data["turn"]) == ("running", ["Ash"])


def chain():
    return Chase("""
        new feet scene=none seed=1 ; side watch hunts=hunter
        add quarry Ida ; add hunter Ash pc ; add hunter Bo pc ; add watch Rex
        initiative Ida,Ash,Bo,Rex roll=4,3,2,1 ; start
    """)


def test_each_side_of_a_chain_starts_a_lead_ahead_of_the_next():
    assert column(chain(), "position") == {"Ida": 120, "Ash": 60, "Bo": 60, "Rex": 0}


def test_the_middle_of_a_chain_can_catch_and_be_caught_in_one_round():
    chase = chain().do("skip Ida ; dash Ash ; skip Bo ; dash Rex")
    assert [chase[name]["status"] for name in ("Ida", "Bo", "Rex")] == [
        "caught",
        "caught",
        "engaged",
    ]


def test_the_middle_of_a_chain_hides_from_those_behind_and_goes_on_hunting():
    chase = chain().do("dash Ida ; dash Ash ; skip Bo ; skip Rex ; face Ash roll=20")
    assert (chase.data["round"], chase["Ash"]["status"]) == (2, "running")
    assert chase.do("skip Ida").data["turn"] == ["Ash"]
