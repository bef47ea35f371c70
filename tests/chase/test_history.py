from tests.rule_sets import except_in, in_phases
from tests.table import Chase


def seen(chase):
    return chase.session.state, chase.log


@in_phases
def test_undo_takes_back_one_command_with_all_that_followed(chase):
    before = seen(chase)
    after = seen(chase.do("auto Ash,Bo"))
    assert seen(chase.do("undo")) == before
    assert seen(chase.do("redo")) == after


@except_in(feet="turns go by initiative", hurdles="a hunter catches as soon as it is level")
def test_undo_across_a_rounds_end_restores_everything_that_it_changed(chase):
    chase.do("""
        add hunter Tam ; clock Bell 4 on=round ; skip ; skip Rex,Tam
        condition Sid poisoned turns=1 ; complicate Bo effect=stunned ; move Rex +3 ; move Bo +2
    """)
    before = seen(chase)
    chase.do("skip Sid")
    assert (chase["Sid"]["conditions"], chase["Bo"]["complication"]) == ([], None)
    assert (chase.ticks("Bell"), chase["Ash"]["status"]) == (1, "caught")
    assert seen(chase.do("undo")) == before


@in_phases
def test_undo_reopens_a_chase_that_ended(chase):
    assert chase.do("start ; status Ash,Bo caught ; undo").data["phase"] == "quarry"


def test_going_back_further_than_new_is_refused_whole(chase):
    chase.refuses("undo 5")
    assert chase.do("undo 4").data["participants"] == []
    chase.refuses("undo")


def test_redoing_more_than_was_undone_is_refused_whole(chase):
    chase.refuses("redo")
    chase.do("undo 2").refuses("redo 3")


def test_another_command_clears_redo_but_a_refused_one_does_not(chase):
    chase.do("start ; undo").refuses("act Nobody")
    chase.do('redo ; undo ; note "Rain."').refuses("redo")


def test_a_long_history_can_be_walked_back_and_rewritten(chase):
    states = [chase.do("skip").session.state for _ in range(70)]
    assert chase.do("undo 45").session.state == states[24]
    assert chase.do("redo 40").session.state == states[64]
    chase.do("undo 40 ; exhaust Ash")
    states = [chase.do("skip").session.state for _ in range(50)]
    assert [chase.do("undo").session.state for _ in range(49)] == states[-2::-1]


def played(rules, seed):
    """Ending with the quarry's rolls, since in some rules the hunters make none."""
    cast = "add quarry Ash x4 ; add hunter Rex x3"
    return Chase(f"new {rules} seed={seed} ; {cast} ; skip ; skip ; auto")


def test_the_seed_decides_the_dice(rules):
    assert seen(played(rules, "a")) == seen(played(rules, "a"))
    assert played(rules, "a").log != played(rules, "b").log


def test_undoing_and_repeating_a_command_gives_the_same_dice(rules):
    assert seen(played(rules, 1).do("undo 2 ; skip ; auto")) == seen(played(rules, 1))


def test_previews_and_refusals_use_none_of_the_dice(rules):
    chase = played(rules, 1).do("undo")
    chase.session.rehearse("auto")
    chase.refuses("auto roll=1,1,1,1,1")
    assert seen(chase.do("auto")) == seen(played(rules, 1))


def test_reroll_replaces_the_last_command_with_new_dice_each_time(rules):
    chase = played(rules, 1)
    logs = [chase.log] + [chase.do("reroll").log for _ in range(3)]
    assert len({tuple(log) for log in logs}) == 4
    assert [chase.do("undo").log for _ in range(3)] == logs[-2::-1]


def test_an_undone_reroll_comes_again_the_same(rules):
    chase = played(rules, 1).do("reroll")
    assert seen(chase) == seen(chase.do("undo ; redo")) == seen(chase.do("undo ; reroll"))


def test_reroll_keeps_what_was_typed():
    chase = Chase(
        "new steps scene=none seed=1 ; add quarry Ash ; add hunter Rex ; dash Ash roll=16"
    )
    results = {
        (chase.do("reroll")["Ash"]["position"], chase["Ash"]["exhaustion"]) for _ in range(12)
    }
    assert results == {(5, 0), (5, 1)}


@in_phases
def test_reroll_of_a_command_without_a_roll_is_refused(chase):
    chase.do("skip").refuses("reroll")
    chase.do("undo 5").refuses("reroll")
