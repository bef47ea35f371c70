"""What only the GM knows never reaches the players' projection."""

import re

import pytest

from hotfoot.chase.state import Runner
from hotfoot.view.data import chase_data
from hotfoot.view.ending import ending
from hotfoot.view.plain import standing
from hotfoot.view.recap import recap
from tests.table import Chase


@pytest.fixture(params=["steps", "bands"])
def chase(request):
    return Chase(f"new {request.param} seed=3 ; add quarry Ash pc ; add hunter Gil")


def everything(board):
    """All that a pane, the JSON or a recap could draw."""
    tracks = board.lane.tracks
    placed = [each.name for track in tracks for place in track.places.values() for each in place]
    owners = [each.owner.name if isinstance(each.owner, Runner) else each.owner for each in tracks]
    panes = [board.stage, board.sides, board.rows, board.clocks, board.pins, board.hooks]
    texts = [*board.log_backwards(), *ending(board), *standing(board), *recap(board)]
    return repr([placed, owners, board.lane.columns, panes, texts, chase_data(board)])


def never_shows(chase, secret, script):
    for line in script.split(" ; "):
        assert secret not in everything(chase.do(line).board(gm=False)), line
    assert secret in everything(chase.board())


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


def test_a_hidden_captor_is_never_named(chase):
    script = "add hunter Lurker hidden ; start ; skip ; move Lurker +9 ; skip"
    never_shows(chase, "Lurker", script)
    assert [line.text for line in ending(chase.board(gm=False))] == ["Ash is caught."]


def test_players_can_watch_a_chase_whose_every_hunter_is_hidden(chase):
    never_shows(chase, "Gil", "hide Gil ; start ; check Ash roll=15 ; skip ; status Ash escaped")


def test_a_side_of_hidden_runners_is_hidden_with_its_goal(chase):
    chase.do('side Cult hunts=hunter goal="Cult business" ; add Cult Lurker hidden ; start')
    for line in ("skip", "skip", "skip", "status Ash escaped"):
        assert "Cult" not in everything(chase.do(line).board(gm=False)), line


def test_a_line_about_several_keeps_those_who_are_seen(chase):
    chase.do("add hunter Lurker hidden ; move Gil,Lurker +1")
    assert next(chase.board(gm=False).log_backwards()).text == "Gil gains ground."


def test_a_hidden_clock_is_never_named_as_it_ticks_fills_or_is_undone(chase):
    script = (
        "clock Doom 4 hidden ends=caught on=success ; tick Doom ; undo ; redo ; start ; "
        "auto Ash roll=n20 ; tick Doom +9 ; undo ; redo ; unclock Doom"
    )
    never_shows(chase, "Doom", script)


def test_a_hidden_round_clock_ends_the_chase_unnamed(chase):
    never_shows(chase, "Doom", "clock Doom 2 hidden ends=escaped on=round" + " ; skip" * 4)
    assert chase.data["outcome"] == "escaped"


def test_a_hidden_note_is_never_shown(chase):
    never_shows(chase, "Ambush", "note Ambush hidden ; start ; note Ambush hidden")


def test_the_creature_behind_from_is_never_named(chase):
    chase.do("add hunter Stranger from=Assassin ; skip ; auto ; edit Gil from=Assassin")
    shown = everything(chase.board(gm=False))
    assert "Stranger" in shown
    assert "Assassin" not in shown


def test_a_name_that_was_changed_before_the_reveal_is_never_shown(chase):
    chase.do("add hunter Assassin hidden ; move Assassin +1 ; edit Ass name=Monk ; reveal Monk")
    shown = everything(chase.board(gm=False))
    assert "Monk" in shown
    assert "Assassin" not in shown


def test_hiding_and_revealing_can_be_undone(chase):
    for line, seen in [("hide Gil", False), ("reveal Gil", True), ("undo", False), ("undo", True)]:
        assert ("Gil" in everything(chase.do(line).board(gm=False))) is seen


def test_modifiers_and_dcs_are_never_shown(chase):
    chase.do("edit Gil athletics=+17 ; start ; move Ash +2 ; stay Ash")
    for line in ("check Ash roll=12 dc=27", "auto", "skip", "skip", "auto Ash roll=12"):
        chase.do(line)
        assert not re.search(r"DC|d20|\b[12]7\b", everything(chase.board(gm=False))), line
    assert "DC" in everything(chase.board())


def test_projecting_leaves_the_gms_state_alone(chase):
    before = chase.do("hide Gil ; clock Doom 4 hidden").session.state.copy()
    everything(chase.board(gm=False))
    assert chase.session.state == before
