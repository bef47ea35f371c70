"""Cues and pinned notes, under every rule set."""

from itertools import islice
from random import Random

import pytest

from hotfoot.language.completion import complete
from hotfoot.library import scenes
from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from hotfoot.session import Session
from tests.table import Chase, names
from tests.test_properties import accepts

FAR_APART = {
    "steps": "lead=20 escape=60",
    "bands": "gap=long clocks=0",
    "feet": "lead=300 sight=2000",
    "hurdles": "length=30 lead=12 escape=30",
}
CAST = "add quarry Ash pc athletics=0 ; add hunter Rex"


@pytest.fixture(params=RULE_SETS)
def opening(request):
    return f"new {request.param} scene=none seed=1 {FAR_APART[request.param]} ; {CAST}"


@pytest.fixture
def chase(opening):
    return Chase(opening)


def skip_to(chase, round):
    while chase.data["round"] < round:
        chase.do("skip")
    return chase


def public_log(chase):
    return [line.text for line in chase.snapshot(gm=False).log]


def test_a_cue_runs_as_its_round_begins(chase):
    chase.do("cue round=3 add hunter Guard x2")
    assert chase.data["cues"] == [
        {"number": 1, "when": "round 3", "command": "add hunter Guard x2"}
    ]
    assert names(skip_to(chase, 2)) == ["Ash", "Rex"]
    assert names(skip_to(chase, 3)) == ["Ash", "Rex", "Guard 1", "Guard 2"]
    assert not chase["Guard 1"]["acted"]
    assert chase.data["cues"] == []


def test_one_undo_takes_back_a_cue_with_the_command_that_set_it_off(chase):
    skip_to(chase.do("cue round=2 add hunter Guard"), 2).do("undo")
    assert (chase.data["round"], names(chase), len(chase.data["cues"])) == (1, ["Ash", "Rex"], 1)
    assert names(chase.do("redo")) == ["Ash", "Rex", "Guard"]


def test_a_cue_runs_when_its_clock_fills_and_never_again(chase):
    chase.do("clock Alarm 2 ; cue clock=Alarm note Bells ; start ; tick Alarm")
    assert "Bells" not in public_log(chase)
    chase.do("tick Alarm ; tick Alarm -1 ; tick Alarm")
    assert public_log(chase).count("Bells") == 1


def test_a_clock_that_ends_the_chase_still_has_its_words_read(chase):
    chase.do("clock Gate 2 on=round ends=caught ; cue clock=Gate note Clang")
    while not chase.data["outcome"]:
        chase.do("skip")
    assert public_log(chase)[-1] == "Clang"


def test_cues_of_one_round_run_in_the_order_set(chase):
    chase.do("cue round=1 note One ; cue round=1 note Two ; start")
    assert [each for each in public_log(chase) if each in ("One", "Two")] == ["One", "Two"]


def test_cues_that_set_each_other_off_come_to_an_end(chase):
    chase.do("clock A 2 ; clock B 2 ; cue clock=A tick B +2 ; cue clock=B tick A -2")
    chase.do("cue clock=B cue clock=A tick B -2 ; cue clock=B tick A +2 ; start ; tick A +2")
    assert (chase.ticks("A"), chase.ticks("B"), chase.data["cues"]) == (2, 0, [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("cue add hunter Guard round=3", "Say when it runs"),
        ("cue round=3", "Something is missing"),
        ("cue round=3 clock=Alarm note Hi", "not both"),
        ("cue round=1 note Hi", "Round 1 has begun"),
        ("cue clock=Full note Hi", "Full is already full"),
        ("cue round=3 reveal Nobody", "no participant or clock"),
        ("cue round=3 set scene=moon", "no scene"),
        ("cue round=3 skip", "turn"),
        ("cue round=3 use Rex net", "turn"),
        ("cue round=3 obstacle Cart by=Ash", "turn"),
        ("cue round=3 undo", "can't be cued"),
        ("cue round=3 scene save x", "can't be cued"),
        ("cue round=3 " * 500 + "note Hi", "3 deep at most"),
        ("uncue 1", "No cue 1"),
    ],
    ids=lambda text: text[:36],
)
def test_a_cue_is_checked_when_it_is_set(chase, line, reason):
    chase.do("clock Alarm 4 ; clock Full 2 ; start ; tick Full +2")
    assert reason in chase.refuses(line)


def test_a_cue_can_name_someone_whom_an_earlier_cue_brings(chase):
    chase.do("cue round=2 add hunter Shade hidden ; cue round=3 reveal Shade")
    assert "Shade" in chase.refuses("cue round=1 reveal Shade")
    assert skip_to(chase, 2)["Shade"]["hidden"]
    assert not skip_to(chase, 3)["Shade"]["hidden"]


def test_a_cue_that_cant_run_is_logged_for_the_gm_and_leaves_nothing_half_done(chase):
    chase.do("cue round=2 add hunter Gob mode=fly ; cue round=2 note Onward")
    skip_to(chase, 2)
    assert any("Cue 1 can't run: Gob has no fly speed" in line for line in chase.log)
    assert names(chase) == ["Ash", "Rex"]
    assert "Onward" in public_log(chase)
    assert "Gob" not in " ".join(public_log(chase))


def test_a_cue_goes_with_its_clock_and_says_so(chase):
    chase.do("clock Alarm 4 ; cue clock=Alarm note Bells ; unclock Alarm")
    assert "Its clock was taken away" in chase.log[-1]
    assert chase.data["cues"] == []


def test_a_cue_keeps_its_number_when_others_go(chase):
    chase.do("cue round=2 note A ; cue round=3 note B ; cue round=4 note C ; uncue 1 ; uncue 3")
    chase.do("cue round=5 replaces=2 note D")
    assert chase.data["cues"] == [{"number": 2, "when": "round 5", "command": "note D"}]


def test_a_cue_keeps_what_it_took_from_the_library(opening, tmp_path):
    scenes.own_folder().mkdir(parents=True)
    (path := scenes.own_folder() / "moor.toml").write_text('hooks = ["Mist."]')
    Chase(
        f"{opening} ; cue round=2 set scene=moor", Session.open(tmp_path / "a.jsonl")
    ).session.close()
    path.unlink()
    chase = skip_to(Chase("", Session.open(tmp_path / "a.jsonl")), 2)
    chase.session.close()
    assert chase.data["scene"] == "moor"


def test_a_cue_takes_no_roll_that_was_typed_for_the_turn():
    chase = Chase(f"new steps scene=none ; {CAST} ; cue round=1 test Ash athletics dc=0")
    assert chase.do("run Ash roll=16")["Ash"]["position"] == 4


def test_an_arrival_in_feet_starts_beside_its_side_as_the_round_begins():
    chase = Chase(f"new feet scene=none lead=80 ; {CAST} ; cue round=2 add hunter Guard")
    chase.do("initiative Ash roll=20 ; initiative Rex roll=1 ; run Ash ; run Rex")
    assert chase["Guard"]["position"] == chase["Rex"]["position"] == 30


@pytest.mark.parametrize("seed", range(6))
def test_a_cue_fires_once_across_undo_redo_amend_and_restarts(opening, seed, tmp_path):
    path, random = tmp_path / "chase.jsonl", Random(seed)
    chase = Chase(opening, Session.open(path))
    chase.do("clock Bell 3 on=round ; cue round=2 add hunter Rat x1 ; cue clock=Bell note Dong")
    set_up = len(chase.session.history.revisions)
    for _ in range(40):
        line = random.choice(
            ["auto Ash", "auto", "skip", "skip", "test Ash dex dc=9"] * 2
            + ["undo", "redo", "amend Ash", "reroll", "restart"]
        )
        if line == "restart":
            chase.session.close()
            chase = Chase("", Session.open(path))
        elif line != "undo" or len(chase.session.history.revisions) > set_up:
            accepts(chase, line)
        due = [chase.data["round"] >= 2, chase.ticks("Bell") == 3]
        assert [len(names(chase)) - 2, public_log(chase).count("Dong")] == due
        assert len(chase.data["cues"]) == due.count(False)
    chase.session.close()


def test_the_forecast_plays_cues(chase):
    chase.do("cue round=2 status Ash caught")
    results = list(islice(playouts(chase.session.state, "best"), 20))
    assert {(each.outcome, each.rounds) for each in results if each.rounds > 1} == {("caught", 2)}


def test_the_cued_command_is_completed_as_any_other(chase):
    completion = complete("cue round=3 reveal R", chase.session.scope)
    assert (completion.start, completion.typed) == (19, "R")
    assert "Rex" in completion.candidates
    assert "reveal" in complete("cue round=3 rev", chase.session.scope).candidates


def test_a_pinned_note_stays_until_it_is_taken_down(chase):
    skip_to(chase.do("note Key pinned hidden ; note Rain pinned"), 2)
    assert chase.data["pinned"] == ["Key", "Rain"]
    assert chase.snapshot(gm=False).prepared.notes == ()
    assert chase.do("unpin 1").data["pinned"] == ["Rain"]
    assert "1 pinned note" in chase.refuses("unpin 2")


def test_a_player_owes_a_cued_test_and_the_app_rolls_anyone_elses(chase):
    chase.do("cue round=1 test Ash,Rex wis_save dc=40 fail=deafened turns=9 ; start")
    assert (chase["Ash"]["owes"], chase["Ash"]["conditions"]) == (["Wis save"], [])
    assert (chase["Rex"]["owes"], chase["Rex"]["conditions"]) == ([], ["deafened"])
    [trouble] = chase.snapshot(gm=False).troubles
    assert (trouble.tests, trouble.text) == ("Wis save", "A test is called for.")
    assert chase.do("face Ash roll=39")["Ash"]["conditions"] == ["deafened"]


def test_a_cued_test_with_its_roll_is_taken_at_once(chase):
    chase.do("cue round=1 test Ash wis_save dc=10 fail=deafened roll=9 ; start")
    assert (chase["Ash"]["owes"], chase["Ash"]["conditions"]) == ([], ["deafened"])


GUARDS = (
    "new steps scene=none ; add quarry Ash pc hp=9 ; add quarry Ashley hp=9 ; add hunter Guard x10"
)


def test_a_cue_follows_a_runner_who_is_renamed():
    chase = Chase(f'{GUARDS} ; cue round=1 status "Guard 1" out ; edit "Guard 1" name=Sarge')
    assert chase.data["cues"][0]["command"] == "status Sarge out"
    chase.do("start")
    assert (chase["Sarge"]["status"], chase["Guard 10"]["status"]) == ("out", "running")


def test_a_cue_that_is_left_without_its_runner_says_so_and_hits_nobody_else():
    chase = Chase(f"{GUARDS} ; cue round=1 damage Ash 5 ; remove Ash")
    assert chase.log[-1] == "Cue 1 is left without Ash."
    assert chase.do("add quarry Ash hp=9 ; start")["Ashley"]["hp"] == chase["Ash"]["hp"] == 9


def test_a_cue_runs_on_those_of_its_runners_who_are_left():
    chase = Chase(f"{GUARDS} ; cue round=1 damage Ash,Ashley 5 ; remove Ash ; start")
    assert chase["Ashley"]["hp"] == 4


def test_a_cue_on_a_group_takes_in_its_renamed_members_and_its_new_ones():
    chase = Chase(f'{GUARDS} ; cue round=1 damage Guard 5 ; edit "Guard 1" name=Sarge')
    chase.do("add hunter Guard x1 ; start")
    assert chase["Sarge"]["hp"] == chase["Guard 11"]["hp"] == 6


def test_a_cue_holds_one_who_is_yet_to_come_whatever_number_they_get():
    chase = Chase(f'{GUARDS} ; cue round=1 add hunter Guard x1 ; cue round=2 damage "Guard 11" 5')
    chase.do("add hunter Guard x1 ; skip ; skip")
    assert (chase["Guard 11"]["hp"], chase["Guard 12"]["hp"]) == (11, 6)


def test_one_who_is_yet_to_come_is_not_taken_for_someone_whose_name_starts_the_same():
    chase = Chase(
        f"{GUARDS} ; cue round=1 add quarry Ashl hp=9 ; cue round=1 damage Ashl 5 ; start"
    )
    assert (chase["Ashl"]["hp"], chase["Ashley"]["hp"]) == (4, 9)


@pytest.mark.parametrize(
    "turn",
    ['use Ash web on="Guard 2" dc=12', 'obstacle Cart by=Ash hits="Guard 2"', 'run "Guard 2"'],
)
def test_a_turn_is_refused_if_the_round_that_it_begins_removes_someone_whom_it_names(turn):
    chase = Chase(f'{GUARDS} ; cue round=1 remove "Guard 2"')
    assert chase.refuses(turn) == "Guard 2 leaves the chase as round 1 begins."
    assert chase.do("use Ash web on=Guard dc=12")["Guard 1"]["owes"]


def test_a_cue_that_brings_a_new_side_is_forecast_and_balanced():
    chase = Chase("new steps ; add quarry Ash pc ; add hunter Guard ; side watch hunts=hunter")
    reply = chase.do("cue round=2 add watch Knight").session.execute("balance")
    assert "party escapes" in reply.message
