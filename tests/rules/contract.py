"""What any game must do for the shared engine and the screen. A subclass names the `rules`."""

from contextlib import closing
from itertools import islice

import pytest

from hotfoot.chase.common_verbs import common_verbs
from hotfoot.chase.events import SHARED_EVENTS
from hotfoot.odds import PLANS
from hotfoot.odds.forecast import playouts
from hotfoot.session import Session
from tests.table import Chase
from tests.tui.seat import sitting

CAST = "add quarry Ash pc ; add quarry Bo pc ; add hunter Rex ; add hunter Sid"


def usual_command(chase, who):
    verb, options = chase.session.rules.guide.usual_turn(chase.session.state, who)
    words = [f"{key}={value}" for key, value in options.items()]
    return " ".join([verb, ",".join(f'"{runner.name}"' for runner in who), *words])


def play_on(chase):
    """One command that any chase in play accepts."""
    due = chase.session.state.waiting()
    return chase.do(f'auto "{due[0].name}"' if due else "face")


def until_the_turn_of(chase, name):
    while name not in chase.data["turn"]:
        chase.do(f'skip "{chase.data["turn"][0]}"' if chase.data["turn"] else "face")
    return chase


def places(chase):
    """Where everyone is, in whatever way the rule set says it."""
    lane = chase.session.rules.guide.lane(chase.session.state)
    return lane, [each.standing for each in chase.snapshot().runners], chase.snapshot().lane.cards


class Contract:
    @pytest.fixture
    def opening(self, rules):
        return f"new {rules.name} scene=none seed=1 ; {CAST} ; start"

    @pytest.fixture
    def chase(self, opening):
        return Chase(opening)

    def test_its_verbs_settings_keys_and_events_clash_with_nothing(self, rules):
        verbs = [verb.name for verb in (*rules.verbs, *common_verbs(rules))]
        settings = [setting.param.name for setting in rules.settings]
        keys = [verb.key for verb in rules.verbs if verb.key]
        tags = [event.tag for event in (*SHARED_EVENTS, *rules.events)]
        assert all(len(set(names)) == len(names) for names in (verbs, settings, keys, tags))

    def test_its_defaults_and_ladders_can_be_typed(self, rules):
        chase = Chase(f"new {rules.name} ; {CAST}")
        defaults = {setting.param.name: setting.default for setting in rules.settings}
        state = chase.session.state
        ladders = [*rules.guide.ladders(state), *filter(None, [rules.guide.starts(state)])]
        for settings in (defaults, *(each[end] for each in ladders for end in (0, -1))):
            chase.do("set " + " ".join(f"{key}={value}" for key, value in settings.items()))
            assert settings.items() <= chase.data["settings"].items()

    def test_each_of_its_complications_can_be_given(self, rules, chase):
        for effect in rules.referee.complication_effects:
            chase.do(f"complicate Rex effect={effect}")
            assert chase["Rex"]["complication"]["effect"] == effect

    def test_those_who_may_move_are_of_one_side_which_is_the_phase(self, chase):
        while not chase.data["outcome"] and chase.data["round"] < 3:
            sides = {chase[name]["side"] for name in chase.data["turn"]}
            assert sides == {chase.data["phase"]} - {None}
            play_on(chase)

    def test_that_holds_when_one_who_may_move_changes_sides(self, chase):
        until_the_turn_of(chase.do("move Ash,Bo +1"), "Ash").do("edit Ash side=hunter")
        assert {chase[name]["side"] for name in chase.data["turn"]} == {chase.data["phase"]}

    def test_everyone_has_a_usual_turn_which_ends_their_turn(self, chase):
        moved = []
        chase.do("move Ash,Bo +1")  # So that no capture cuts the round short.
        while chase.data["round"] == 1 and (due := chase.session.state.waiting()):
            moved.append(due[0].name)
            chase.do(usual_command(chase, due[:1]))
        assert sorted(moved) == ["Ash", "Bo", "Rex", "Sid"]

    def test_nobody_moves_out_of_turn(self, chase):
        for name in {"Ash", "Bo", "Rex", "Sid"}.difference(chase.data["turn"]):
            assert "turn" in chase.refuses(f"act {name}")

    @pytest.mark.parametrize("name", ["Ash", "Rex"])
    def test_a_typed_roll_is_used_or_refused(self, chase, name):
        until_the_turn_of(chase, name)
        command = usual_command(chase, [chase.session.scope.runners[name]])
        asked = sum(ask.option == "roll" for ask in chase.session.rehearse(command).requests)
        chase.refuses(f"{command} roll={','.join(['12'] * (asked + 1))}")
        chase.do(f"{command} roll={','.join(['12'] * asked)}" if asked else command)
        typed = [roll.total for roll in chase.session.history.done[-1].rolls if roll.typed]
        assert typed == [12] * asked

    def test_a_rehearsal_changes_nothing_and_comes_true(self, chase):
        before, command = chase.session.state.copy(), f'auto "{chase.data["turn"][0]}"'
        rehearsal = chase.session.rehearse(command)
        assert chase.session.state == before
        assert chase.do(f"{command}  # played afresh").session.state == rehearsal.state

    def test_moving_by_hand_and_back_changes_nothing(self, chase):
        before = places(chase.do("move Ash,Bo +1"))
        assert places(chase.do("move Rex +1")) != before
        assert places(chase.do("move Rex -1")) == before

    @pytest.mark.parametrize(("by", "outcome"), [("+990ft", "escaped"), ("-990ft", "caught")])
    def test_enough_ground_decides_the_chase_within_the_round(self, chase, by, outcome):
        chase.do(f"move Ash,Bo {by}")
        while not chase.data["outcome"]:
            assert chase.data["round"] == 1
            chase.do("skip" if chase.data["turn"] else "face")
        assert chase.data["outcome"] == outcome

    def test_everyone_has_a_distance_in_feet(self, chase):
        assert all(each["distance"] > 0 for each in chase.data["participants"])

    def test_the_guide_describes_everyone(self, rules, chase):
        state, guide = chase.session.state, rules.guide
        assert all(guide.standing(state, runner) for runner in state.runners.values())
        assert len(guide.odds(state, state.waiting())) <= 2
        assert guide.summary(state)

    def test_the_lane_has_a_place_for_everyone(self, chase):
        snapshot = chase.snapshot()
        tracks = snapshot.lane.tracks
        assert {spot.runner for track in tracks for spot in track.spots} == set(snapshot.by_id)

    @pytest.mark.parametrize("plan", PLANS)
    def test_every_plan_plays_a_chase_to_its_time_limit_at_most(self, chase, plan):
        results = list(islice(playouts(chase.do("set rounds=3").session.state, plan), 30))
        assert all(each.outcome != "undecided" and 1 <= each.rounds <= 3 for each in results)

    def test_a_whole_chase_is_saved(self, opening, tmp_path):
        with closing(Session.open(tmp_path / "chase.jsonl")) as session:
            chase = Chase(f"{opening} ; set rounds=4", session)
            while not chase.data["outcome"]:
                play_on(chase)
        with closing(Session.open(tmp_path / "chase.jsonl")) as again:
            assert (again.state, again.history.done) == (session.state, session.history.done)

    def test_a_roll_can_be_amended_after_play_has_gone_on(self, opening):
        def after(total):
            chase = Chase(f"{opening} ; test Ash wis_save dc=10 success=ground+ roll={total}")
            return play_on(play_on(chase))

        assert after(3).session.state != after(15).session.state
        assert after(3).do("amend Ash 15 save").session.state == after(15).session.state

    async def test_it_is_drawn_and_played_by_keys(self, opening):
        async with sitting(opening) as gm:
            assert all(name in gm.pane("roster") for name in ("Ash", "Bo", "Rex", "Sid"))
            assert "Rex" in gm.pane("lane")
            before = gm.data
            await gm.type("s")
            assert gm.data != before
