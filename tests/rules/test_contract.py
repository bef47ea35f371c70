"""What every rule set owes the shared engine and the screen."""

from itertools import islice
from random import Random

import pytest

from hotfoot.chase import setup
from hotfoot.chase.common_verbs import common_verbs
from hotfoot.dnd.dice import roll
from hotfoot.odds import PLANS
from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from tests.table import Chase


@pytest.fixture(params=RULE_SETS)
def rules(request):
    return RULE_SETS[request.param]


@pytest.fixture
def chase(rules):
    return Chase(f"""
        new {rules.name} scene=none seed=1
        add quarry Ash pc ; add quarry Bo pc ; add hunter Rex ; add hunter Sid ; start
    """)


def usual_command(chase, who):
    verb, options = chase.session.rules.guide.usual_turn(chase.session.state, who)
    words = [f"{key}={value}" for key, value in options.items()]
    return " ".join([verb, ",".join(runner.name for runner in who), *words])


def places(chase):
    return [each["position"] for each in chase.data["participants"]], chase.data["gaps"]


def test_its_verbs_settings_and_keys_clash_with_nothing(rules):
    verbs = [verb.name for verb in (*rules.verbs, *common_verbs(rules))]
    settings = [setting.param.name for setting in (*rules.settings, *setup.SETTINGS)]
    keys = [verb.key for verb in rules.verbs if verb.key]
    assert all(len(set(names)) == len(names) for names in (verbs, settings, keys))
    assert rules.clock_settings <= set(settings)


def test_its_defaults_and_setups_can_be_typed(rules, chase):
    defaults = {setting.param.name: setting.default for setting in rules.settings}
    for settings in (defaults, *islice(rules.guide.setups(), 0, None, 7)):
        chase.do("set " + " ".join(f"{key}={value}" for key, value in settings.items()))
        assert settings.items() <= chase.data["settings"].items()


def test_each_of_its_effects_can_be_given(rules, chase):
    for effect in rules.effects:
        assert (
            chase.do(f"complicate Ash effect={effect}")["Ash"]["complication"]["effect"] == effect
        )


def test_each_side_has_one_phase(rules, chase):
    assert sorted(rules.referee.order(chase.session.state)) == ["hunter", "quarry"]


def test_everyone_has_a_usual_turn_which_ends_their_turn(chase):
    for _ in range(4):
        assert chase.data["round"] == 1
        chase.do(usual_command(chase, chase.session.state.waiting()[:1]))
    assert chase.data["round"] == 2


@pytest.mark.parametrize("phase", ["", "skip"])
@pytest.mark.parametrize("size", [1, 2])
def test_a_turn_takes_exactly_the_rolls_that_it_asks_for(chase, phase, size):
    command = usual_command(chase, chase.do(phase).session.state.waiting()[:size])
    asks = chase.session.asks(command)
    rolls = [roll(ask.test, Random(1).random) for ask in asks]
    assert all(ask.judge(rolls[: index + 1]) for index, ask in enumerate(asks))
    chase.refuses(f"{command} roll={','.join(['12'] * (len(asks) + 1))}")
    chase.do(f"{command} roll={','.join(['12'] * len(asks))}")


@pytest.mark.parametrize("phase", ["", "skip"])
@pytest.mark.parametrize(("flag", "edge"), [("", 0), ("adv", 1), ("dis", -1)])
def test_the_rolls_asked_for_have_the_gms_advantage(chase, phase, flag, edge):
    command = usual_command(chase, chase.do(phase).session.state.waiting()[:1])
    assert {ask.test.edge for ask in chase.session.asks(f"{command} {flag}")} == {edge}


def test_the_prompt_for_a_check_names_the_dc_that_will_judge_it(chase):
    (ask,) = chase.do("edit Rex perception=+7").session.asks("check Ash against=perception vs=Rex")
    assert "DC 17" in ask.against


def test_asking_changes_nothing(chase):
    before = chase.session.state.copy()
    chase.session.asks("auto Ash")
    assert chase.session.state == before


def test_moving_by_hand_and_back_changes_nothing(chase):
    before = places(chase)
    assert places(chase.do("move Ash +1")) != before
    assert places(chase.do("move Ash -1")) == before


def test_being_held_costs_what_a_move_back_does(chase):
    moved_back = places(chase.do("move Ash -1"))
    assert places(chase.do("undo ; condition Ash grappled ; skip Ash")) == moved_back


@pytest.mark.parametrize(("by", "outcome"), [("+20", "escaped"), ("-20", "caught")])
def test_enough_ground_decides_the_chase_within_the_round(chase, by, outcome):
    chase.do(f"move Ash,Bo {by}")
    while chase.data["phase"]:
        chase.do("skip")
    assert (chase.data["outcome"], chase.data["round"]) == (outcome, 1)


def test_the_guide_describes_everyone(rules, chase):
    state, guide = chase.session.state, rules.guide
    assert all(guide.standing(state, runner) for runner in state.runners.values())
    assert 1 <= len(guide.odds(state, state.waiting())) <= 2
    assert guide.summary(state)


def test_the_lane_has_a_column_for_everyone(rules, chase):
    lane = rules.guide.lane(chase.session.state)
    placed = {each.name for t in lane.tracks for there in t.places.values() for each in there}
    owners = {track.owner.name for track in lane.tracks if not isinstance(track.owner, str)}
    assert placed | owners == {"Ash", "Bo", "Rex", "Sid"}
    assert all(0 <= column < len(lane.columns) for track in lane.tracks for column in track.places)


@pytest.mark.parametrize("plan", PLANS)
def test_every_plan_plays_a_chase_to_its_time_limit_at_most(chase, plan):
    results = list(islice(playouts(chase.do("set rounds=3").session.state, plan), 30))
    assert all(each.outcome != "undecided" and 1 <= each.rounds <= 3 for each in results)
