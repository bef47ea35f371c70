import pytest

from tests.rule_sets import in_phases
from tests.table import Chase


def stage(chase):
    return chase.data["round"], chase.data["phase"]


def test_before_the_start_there_is_no_round_or_phase(chase):
    assert (stage(chase), chase.data["outcome"]) == ((0, None), None)


@pytest.mark.parametrize("opening", ["start", "act Ash"])
@in_phases
def test_start_or_the_first_turn_begins_round_1(chase, opening):
    assert stage(chase.do(opening)) == (1, "quarry")
    chase.refuses("start")


@in_phases
def test_a_refused_first_turn_does_not_start_the_chase(chase):
    chase.refuses("act Rex")
    assert stage(chase) == (0, None)


def test_a_chase_needs_both_sides(rules):
    Chase(f"new {rules} ; add quarry Ash").refuses("start")


@in_phases
def test_turns_in_a_phase_come_in_any_order_and_the_last_ends_it(chase):
    assert stage(chase.do("skip Bo")) == (1, "quarry")
    assert stage(chase.do("skip Ash")) == (1, "hunter")
    assert chase["Ash"]["acted"]
    assert stage(chase.do("skip Sid,Rex")) == (2, "quarry")
    assert not chase["Ash"]["acted"]


@in_phases
def test_an_impossible_turn_is_refused_with_its_reason(chase):
    chase.do("skip Ash")
    assert "already moved" in chase.refuses("act Ash")
    assert "Still to move: Bo" in chase.refuses("act Rex")
    assert "is out" in chase.do("status Rex out").refuses("act Rex")
    assert "over" in chase.do("status Sid out").refuses("act Bo")


@in_phases
def test_skip_alone_ends_the_rest_of_the_phase(chase):
    assert stage(chase.do("skip Ash ; skip")) == (1, "hunter")


@in_phases
def test_auto_moves_each_non_player_who_is_due_and_no_player(chase):
    chase.refuses("auto")
    chase.do("add quarry Cy ; auto")
    assert [chase[name]["acted"] for name in ("Ash", "Cy", "Rex")] == [False, True, False]


@in_phases
def test_a_held_player_is_waited_for(chase):
    assert stage(chase.do("condition Ash grappled ; skip Bo")) == (1, "quarry")


@in_phases
def test_a_held_non_players_turn_resolves_by_itself_at_the_phases_end(chase):
    chase.do("condition Rex grappled turns=2 ; skip")
    assert not chase["Rex"]["acted"]
    assert stage(chase.do("skip Sid")) == (2, "quarry")
    assert sum("Rex is held" in line for line in chase.log) == 1


@in_phases
def test_a_phase_of_held_non_players_passes_by_itself(chase):
    assert stage(chase.do("condition Rex,Sid stunned ; skip")) == (2, "quarry")


@in_phases
def test_when_only_held_non_players_are_left_skip_ends_one_phase(chase):
    chase.do("edit Ash pc=no ; edit Bo pc=no ; condition Ash,Bo,Rex,Sid stunned ; start")
    assert stage(chase) == (1, "quarry")
    assert stage(chase.do("skip")) == (1, "hunter")
    assert stage(chase.do("skip")) == (2, "quarry")


@pytest.mark.parametrize("turn", ["auto Ash", "act Ash", "skip Ash", "skip"])
@pytest.mark.parametrize("name", ["poisoned", "grappled"])
@in_phases
def test_a_one_turn_condition_ends_with_its_bearers_turn_however_it_ends(chase, name, turn):
    chase.do(f"condition Ash {name} turns=1 ; skip Bo")
    assert chase["Ash"]["conditions"] == [name]
    assert chase.do(turn)["Ash"]["conditions"] == []


@in_phases
def test_a_one_turn_condition_ends_with_a_turn_that_resolves_by_itself(chase):
    chase.do("condition Rex stunned turns=1 ; skip")
    assert chase["Rex"]["conditions"] == ["stunned"]
    assert chase.do("skip Sid")["Rex"]["conditions"] == []


@in_phases
def test_a_condition_given_after_the_bearers_turn_waits_for_the_next(chase):
    chase.do("skip Ash ; condition Ash prone turns=2 ; skip ; skip ; skip ; skip")
    assert chase["Ash"]["conditions"] == ["prone"]
    assert chase.do("skip")["Ash"]["conditions"] == []


def test_a_condition_without_turns_lasts_until_it_is_cleared(chase):
    chase.do('condition Ash "On fire" ; skip ; skip ; skip')
    assert chase["Ash"]["conditions"] == ["On fire"]
    assert chase.do('clear Ash "on f"')["Ash"]["conditions"] == []


@pytest.mark.parametrize("exit", ["remove Sid", "away Sid", "status Sid out", "exhaust Sid +6"])
@in_phases
def test_losing_the_last_one_to_move_ends_the_phase_once(chase, exit):
    chase.do(f"clock Bell 4 on=round ; skip ; skip Rex ; {exit}")
    assert (stage(chase), chase.ticks("Bell")) == ((2, "quarry"), 1)


@pytest.mark.parametrize("before", ["", "skip Ash", "skip", "skip ; skip Rex"])
@in_phases
def test_a_hunter_arriving_in_round_3_has_a_place_and_one_turn(chase, before):
    chase.do(f"skip ; skip ; skip ; skip ; {before} ; add hunter Tam")
    assert chase["Tam"]["position"] == 0 or chase.gap("Tam", "Ash") == "medium"
    turns = 0
    while chase.data["round"] == 3:
        due = chase.session.state.waiting()[0].name
        turns += due == "Tam"
        chase.do(f"skip {due}")
    assert turns == 1


def test_someone_arriving_after_their_phase_waits_for_the_next_round(chase):
    chase.do("skip ; add quarry Cy").refuses("act Cy")
    assert chase.do("skip ; act Cy")["Cy"]["acted"]


@in_phases
def test_someone_away_takes_no_turns_and_joins_no_group(chase):
    assert "away" in chase.do("away Bo").refuses("check Ash,Bo")
    assert stage(chase.do("add quarry Cy ; skip Ash,Cy")) == (1, "hunter")


@in_phases
def test_going_away_and_coming_back_gives_no_second_turn(chase):
    chase.do("skip Ash ; away Ash ; away Ash off").refuses("act Ash")
