"""What only the GM knows never reaches the players' snapshot."""

import json
import re

import pytest

from hotfoot.rules import RULE_SETS
from tests.rule_sets import except_in
from tests.secrets import assert_no_secret, secretive_play
from tests.table import Chase


@pytest.fixture(params=list(RULE_SETS))
def rules(request):
    return request.param


@pytest.fixture
def chase(rules):
    return Chase(f"new {rules} seed=3 ; add quarry Ash pc ; add hunter Gil")


def everything(snapshot):
    return json.dumps(snapshot.as_data(), ensure_ascii=False)


def players_see(script):
    return Chase(script).snapshot(gm=False)


def never_shows(chase, secret, script):
    for line in script.split(" ; "):
        assert secret not in everything(chase.do(line).snapshot(gm=False)), line
    assert secret in everything(chase.snapshot())


@except_in(feet="turns go by initiative", hurdles="a hunter catches as soon as it is level")
def test_a_hidden_hunter_is_never_named_whatever_it_does(chase):
    script = (
        "add hunter Lurker hidden ; start ; move Lurker +1 ; skip ; "
        "act Lurker Lurker-magic ; undo ; auto Lurker,Gil ; exhaust Lurker,Gil ; "
        "complicate Lurker Lurker-trouble ; condition Lurker Lurker-curse ; mount Lurker Pony ; "
        "away Lurker ; away Lurker off ; status Lurker out ; remove Lurker"
    )
    never_shows(chase, "Lurker", script)


def test_a_hidden_quarry_is_never_named_when_it_gets_away(chase):
    script = "add quarry Lurker hidden ; start ; status Lurker escaped ; status Ash caught"
    never_shows(chase, "Lurker", script)


@except_in(feet="turns go by initiative", hurdles="a hunter catches as soon as it is level")
def test_a_hidden_captor_is_never_named(chase):
    script = "add hunter Lurker hidden ; start ; skip ; move Lurker +9 ; skip"
    never_shows(chase, "Lurker", script)
    assert chase.snapshot(gm=False).ending_lines == ["Ash is caught."]


@except_in(feet="it has no check")
def test_players_can_watch_a_chase_whose_every_hunter_is_hidden(chase):
    never_shows(chase, "Gil", "hide Gil ; start ; check Ash roll=15 ; skip ; status Ash escaped")


@except_in(hurdles="it takes no third side")
def test_a_side_of_hidden_runners_is_hidden_with_its_goal(chase):
    chase.do('side Cult hunts=hunter goal="Cult business" ; add Cult Lurker hidden ; start')
    for line in ("skip", "skip", "skip", "status Ash escaped"):
        assert "Cult" not in everything(chase.do(line).snapshot(gm=False)), line


def test_a_line_about_several_keeps_those_who_are_seen(chase):
    chase.do("add hunter Lurker hidden ; move Gil,Lurker +1")
    assert chase.snapshot(gm=False).log[-1].text == "Gil gains ground."


@except_in(feet="nobody rolls to move")
def test_a_hidden_clock_is_never_named_as_it_ticks_fills_or_is_undone(chase):
    script = (
        "clock Doom 4 hidden ends=caught on=success ; tick Doom ; undo ; redo ; start ; "
        "auto Ash roll=n20 ; tick Doom +9 ; undo ; redo ; unclock Doom"
    )
    never_shows(chase, "Doom", script)


@except_in(hurdles="a party of one has two turns")
def test_a_hidden_round_clock_ends_the_chase_unnamed(chase):
    never_shows(chase, "Doom", "clock Doom 2 hidden ends=escaped on=round" + " ; skip" * 4)
    assert chase.data["outcome"] == "escaped"


def test_a_hidden_note_is_never_shown(chase):
    never_shows(chase, "Ambush", "note Ambush hidden ; start ; note Ambush hidden")


@except_in(hurdles="a party of one has two turns")
def test_the_creature_behind_from_is_never_named(chase):
    chase.do("add hunter Stranger from=Assassin ; skip ; auto ; edit Gil from=Assassin")
    shown = everything(chase.snapshot(gm=False))
    assert "Stranger" in shown
    assert "Assassin" not in shown


def test_a_name_that_was_changed_before_the_reveal_is_never_shown(chase):
    chase.do("add hunter Assassin hidden ; move Assassin +1 ; edit Ass name=Monk ; reveal Monk")
    shown = everything(chase.snapshot(gm=False))
    assert "Monk" in shown
    assert "Assassin" not in shown


def test_hiding_and_revealing_can_be_undone(chase):
    for line, seen in [("hide Gil", False), ("reveal Gil", True), ("undo", False), ("undo", True)]:
        assert ("Gil" in everything(chase.do(line).snapshot(gm=False))) is seen


@except_in(feet="it has no check", hurdles="a party of one has two turns")
def test_modifiers_and_dcs_are_never_shown(chase):
    chase.do("edit Gil athletics=+17 ; start ; move Ash +2 ; stay Ash")
    for line in ("check Ash roll=12 dc=27", "auto", "skip", "skip", "auto Ash roll=12"):
        chase.do(line)
        assert not re.search(r"DC|d20|\b[12]7\b", everything(chase.snapshot(gm=False))), line
    assert "DC" in everything(chase.snapshot())


def test_projecting_leaves_the_gms_state_alone(chase):
    before = chase.do("hide Gil ; clock Doom 4 hidden").session.state.copy()
    everything(chase.snapshot(gm=False))
    assert chase.session.state == before


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_byte_of_the_players_snapshot_is_a_secret_whatever_is_played(rules, seed):
    for chase in secretive_play(rules, seed):
        assert_no_secret(everything(chase.snapshot(gm=False)).encode(), chase)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_search_for_secrets_finds_them_in_the_gms_snapshot(rules):
    chase = next(secretive_play(rules, seed=0))
    with pytest.raises(AssertionError):
        assert_no_secret(everything(chase.snapshot()).encode(), chase)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_secret_that_changes_nothing_leaves_no_trace_at_all(rules):
    script = f"new {rules} scene=none seed=1 ; {{}} add quarry Ash pc ; add hunter Gil ; start"
    if RULE_SETS[rules].referee.one_at_a_time:  # Typed, as each command has dice of its own.
        script = script.replace("start", "initiative Ash,Gil roll=30,25 ; start")
    with_secrets = players_see(script.format("add hunter Lurker hidden ; clock Doom 4 hidden ; "))
    assert with_secrets.as_data() == players_see(script.format("")).as_data()


def test_the_players_escape_flag_is_measured_from_the_hunters_whom_they_see():
    chase = Chase(
        "new steps ; add quarry Ash pc ; add hunter Gil ; add hunter Lurker hidden ; start"
    )

    def flag(gm):
        lane = chase.snapshot(gm).lane
        finish = lane.tracks[0].finish
        return finish and lane.columns[int(finish)].label, "escape" in lane.caption

    assert flag(gm=False) == flag(gm=True) == ("6", True)
    chase.do("move Lurker +2")
    assert (flag(gm=True), flag(gm=False)) == (("8", True), ("6", True))
    chase.do("reveal Lurker")
    assert flag(gm=False) == ("8", True)


def test_a_split_never_tells_of_a_quarry_who_was_not_seen(chase):
    chase.do("add quarry Lurker hidden ; start ; status Lurker escaped ; status Ash caught")
    assert chase.snapshot().outcome == "split"
    assert "split" not in everything(chase.snapshot(gm=False))
