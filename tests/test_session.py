import pytest

from hotfoot.refusal import Refusal
from hotfoot.session import Session
from tests.table import Chase

CAST = "add quarry Ash pc ; add quarry Bo pc ; add hunter Guard x2"


@pytest.fixture
def chase():
    return Chase(f"new steps scene=none seed=1 ; {CAST} ; start")


def last_step(chase):
    return chase.session.history.done[-1]


@pytest.mark.parametrize("line", ["", "  ", "# a comment"])
def test_a_line_with_no_command_gets_no_reply_and_keeps_redo(chase, line):
    assert chase.do("undo").session.execute(line) is None
    chase.do("redo")


@pytest.mark.parametrize("line", ["add quarry Ash", "undo", "reroll", "party save Owls"])
def test_nothing_comes_before_new(line):
    assert "no chase yet" in Chase().refuses(line)


def test_a_refused_new_keeps_the_chase_in_hand(chase):
    chase.refuses("new steps scene=nowhere")


def test_a_state_that_was_published_never_changes(chase):
    shown = chase.session.state
    before = shown.copy()
    chase.do("dash Ash,Bo ; auto ; reroll ; undo 2 ; redo ; remove Ash")
    assert shown == before


def test_a_command_refused_halfway_changes_nothing():
    chase = Chase(f"new steps ; {CAST}")
    chase.refuses("dash Ash,Bo roll=12,12 save=1,2,3")
    assert chase.data["round"] == 0


def test_one_undo_takes_back_a_command_with_all_that_followed_from_it(chase):
    before = chase.do("clock Dawn 4 on=round ; skip").data
    assert chase.do("auto").ticks("Dawn") == 1
    assert chase.do("undo").data == before


def test_undo_and_redo_say_what_they_did(chase):
    chase.do("run Ash roll=12 ; run Bo roll=9")
    assert chase.session.execute("undo").message == "Undid run Bo roll=9"
    assert chase.session.execute("undo 2").message == "Undid run Ash roll=12 (and 1 more)"
    assert chase.session.execute("redo").message == "Redid start"


def test_going_further_than_there_is_history_is_refused_whole(chase):
    assert "only 4 commands" in chase.refuses("undo 5")
    assert "only 2 commands" in chase.do("undo 2").refuses("redo 3")
    assert "nothing to undo" in chase.do("undo 2").refuses("undo")


def test_a_refusal_keeps_redo_and_any_other_command_clears_it(chase):
    chase.do("undo").refuses("run Nobody")
    assert "nothing to redo" in chase.do("redo ; undo ; note Instead").refuses("redo")


def test_undoing_and_repeating_a_command_gives_the_same_dice(chase):
    first = last_step(chase.do("dash Ash,Bo"))
    assert last_step(chase.do("undo ; dash Ash,Bo")) == first


def test_the_seed_decides_the_dice():
    def log(seed):
        return Chase(f"new steps {seed} ; {CAST} ; dash Ash,Bo ; auto").log

    assert log("seed=owl") == log("seed=owl") != log("seed=lark")
    assert log("") != log("")


def test_reroll_replaces_the_last_command_with_new_dice_and_keeps_what_was_typed(chase):
    steps = [last_step(chase.do(line)) for line in ("dash Ash,Bo save=3,19", "reroll", "reroll")]
    assert len({step.log[0].detail for step in steps}) == 3
    assert {step.command for step in steps} == {"dash Ash,Bo save=3,19"}
    assert (chase["Ash"]["exhaustion"], chase["Bo"]["exhaustion"]) == (1, 0)
    assert not chase.do("undo 3")["Ash"]["acted"]


@pytest.mark.parametrize("line", ["note Rain", "new steps"])
def test_a_command_that_rolled_nothing_cant_be_rerolled(chase, line):
    assert "nothing to reroll" in chase.do(line).refuses("reroll")


def test_asking_for_a_commands_rolls_changes_neither_the_chase_nor_its_dice(chase):
    expected = last_step(chase.do("dash Ash,Bo"))
    asks = chase.do("undo").session.rehearse("dash Ash,Bo").requests
    assert sorted((ask.option, ask.runner.name) for ask in asks) == [
        ("roll", "Ash"),
        ("roll", "Bo"),
        ("save", "Ash"),
        ("save", "Bo"),
    ]
    assert last_step(chase.do("dash Ash,Bo")) == expected


def test_an_impossible_turn_is_refused_before_any_roll_is_asked_for(chase):
    with pytest.raises(Refusal, match="already moved"):
        chase.do("run Ash").session.rehearse("run Ash")


def test_commands_given_together_are_one_undo_after_a_restart_too(tmp_path):
    session = Session.open(tmp_path / "chase.jsonl")
    Chase("new steps ; add quarry Ash pc ; add hunter Rex", session)
    session.execute_together(["add quarry Cart", "mount Ash Cart"])
    session.close()
    chase = Chase(session=Session.open(tmp_path / "chase.jsonl"))
    assert chase["Ash"]["mount"] == "Cart"
    assert len(chase.do("undo").data["participants"]) == 2
    chase.session.close()
