import pytest

from hotfoot.dnd.creature import Creature
from hotfoot.text.units import FEET
from hotfoot.view.builder import take_snapshot
from hotfoot.view.plain import stat_line
from tests.cli.program import WATCH_HOUSE
from tests.table import Chase

CAST = "scene=none ; add hunter Guard x2 ; add quarry Ash pc ; add quarry Bo pc"


def rows(chase):
    return {row.name: row for row in chase.snapshot().runners}


def fates(chase):
    return chase.snapshot().ending_lines


def test_a_participant_has_the_fields_that_scripts_rest_on():
    bo = {"name": "Bo", "side": "quarry", "pc": True, "status": "running", "acted": False}
    bo |= {"position": 4, "exhaustion": 1, "speed": 30, "conditions": [], "complication": None}
    assert Chase(WATCH_HOUSE)["Bo"].items() >= bo.items()


def test_round_phase_and_outcome_from_before_the_start_to_after_the_end():
    chase, seen = Chase(), []
    for script in (f"new steps {CAST}", "start", "skip", "skip", "status Ash,Bo caught"):
        data = chase.do(script).data
        seen.append((data["round"], data["phase"], data["outcome"], chase.snapshot().progress))
    assert seen == [
        (0, None, None, "Not started"),
        (1, "quarry", None, "Round 1 · Quarry to move"),
        (1, "hunter", None, "Round 1 · Hunter to move"),
        (2, "quarry", None, "Round 2 · Quarry to move"),
        (2, None, "caught", "Over in round 2"),
    ]
    assert data["pursuits"] == [{"hunter": "hunter", "quarry": "quarry", "outcome": "caught"}]


def test_speed_is_after_exhaustion_whatever_the_conditions():
    ash = Chase(f"new steps {CAST} ; exhaust Ash +2 ; condition Ash grappled")["Ash"]
    assert (ash["speed"], ash["conditions"]) == (15, ["grappled"])


def test_bands_has_gaps_and_no_positions():
    chase = Chase(f'new bands {CAST} ; gap "Guard 1" Bo short ; complicate Bo Mud effect=dc+5')
    assert len(chase.data["gaps"]) == 4
    assert {"hunter": "Guard 1", "quarry": "Bo", "band": "close"} in chase.data["gaps"]
    assert chase["Bo"]["position"] is None
    assert chase["Bo"]["complication"] == {"text": "Mud", "effect": "dc+5"}


def test_json_is_in_the_order_added_and_the_roster_from_front_to_back():
    chase = Chase(f"new steps {CAST}")
    added = [each["name"] for each in chase.data["participants"]]
    assert added == ["Guard 1", "Guard 2", "Ash", "Bo"]
    assert list(rows(chase)) == ["Ash", "Bo", "Guard 1", "Guard 2"]


def test_the_roster_says_who_is_due_and_what_each_rolls():
    chase = Chase(f"{WATCH_HOUSE}run Ash roll=12")
    assert [(row.acted, row.due, row.roll) for row in chase.snapshot().runners[:3]] == [
        (True, False, "d20−2"),
        (False, True, "d20+1 disadv"),
        (False, False, "d20+1"),
    ]


def test_the_roster_tags_what_weighs_on_a_runner():
    chase = Chase(f"new bands {CAST} ; exhaust Ash ; condition Ash prone turns=2 ; hide Ash")
    tags = rows(chase.do("complicate Ash Mud effect=dc+2"))["Ash"].tags
    assert [tag.text for tag in tags] == ["! DC +2", "prone (2)", "exhausted 1", "hidden"]


def test_a_complication_is_pinned_until_it_is_waived():
    chase = Chase(f"new bands {CAST} ; complicate Ash Mud")
    assert [(each.names, each.text) for each in chase.snapshot().troubles] == [("Ash", "Mud")]
    assert chase.do("waive Ash").snapshot().troubles == ()


@pytest.mark.parametrize("by", [-9, -3, 0, 40])
def test_the_lane_shows_everyone_once_wherever_they_stand(by):
    snapshot = Chase(f"new steps {CAST} ; start ; move Ash {by:+d}").snapshot()
    placed = [spot.runner for track in snapshot.lane.tracks for spot in track.spots]
    assert sorted(snapshot.by_id[key].name for key in placed) == ["Ash", "Bo", "Guard 1", "Guard 2"]


def test_old_lines_of_the_log_follow_a_new_name_and_outlive_a_removal():
    chase = Chase(f"new steps {CAST} ; act Ash hides ; edit Ash name=Cinder ; remove Cinder")
    assert "Cinder acts: hides" in chase.log


def test_the_ending_says_who_got_away_and_who_fights_whom():
    chase = Chase(f"new steps {CAST} ; start ; move Ash +3 ; move Bo -3 ; skip ; skip")
    assert fates(chase) == ["Ash got away.", "Bo is caught, and in a fight with Guard 1–2."]


def test_the_ending_heads_each_of_several_pursuits():
    chase = Chase(f"new steps {CAST} ; side Watch hunts=hunter ; add Watch Cy ; start")
    chase.do('status "Guard 1","Guard 2" caught')
    assert fates(chase) == [
        "Hunter after quarry:",
        "Ash and Bo got away.",
        "Watch after hunter:",
        "Guard 1–2 are caught.",
    ]


def test_a_stat_line_has_what_matters_in_a_chase():
    imp = Creature("Imp", {"walk": 20, "fly": 40}, {"str": 6, "dex": 17}, bonus_dash=True)
    assert stat_line(imp, FEET) == "20 ft  fly 40  Ath −2  Acr +3  Con +0  bonus Dash"


def test_a_snapshot_holds_only_the_end_of_the_log_but_all_of_the_last_command():
    session = Chase(f"new steps {CAST} ; note One ; note Two ; start ; skip ; auto").session
    short = take_snapshot(session.state, session.history, FEET, log_lines=1)
    assert short.log == short.latest
    assert {"Guard 1", "Guard 2"} <= {line.text[:7] for line in short.latest}
    session.execute("note Three")
    session.execute("note Four")
    lines = take_snapshot(session.state, session.history, FEET, log_lines=2).log
    assert [line.text for line in lines] == ["Three", "Four"]


def test_a_snapshot_is_untouched_by_later_commands():
    chase = Chase(f"new bands {CAST} ; start")
    snapshot = chase.snapshot()
    before = snapshot.as_data()
    chase.do("hide Ash ; edit Bo name=Cy ; skip ; undo 2")
    assert snapshot.as_data() == before


@pytest.mark.parametrize(
    "script", ["bands ; complicate Ash Mud", "steps ; set scene=city ; start ; incident roll=1"]
)
def test_the_log_knows_which_of_its_lines_is_a_trouble_that_still_waits(script):
    snapshot = Chase("new " + script.replace(" ;", f" {CAST} ;", 1)).snapshot()
    assert (
        snapshot.troubles[0].text
        in [each for each in snapshot.log if each.is_live_trouble][-1].text
    )


def test_a_complication_is_no_longer_shown_once_the_chase_is_over():
    chase = Chase("new bands scene=none ; add quarry Ash pc ; add hunter Rex ; start")
    chase.do("complicate Ash Mud")
    assert [tag.kind for tag in chase.snapshot().runners[0].tags] == ["trouble"]
    assert not chase.do("status Ash escaped").snapshot().runners[0].tags
