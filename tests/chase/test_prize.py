"""The prize decides the chase, and can be thrown to an ally."""

import json

import pytest

from hotfoot.odds.forecast import playouts
from hotfoot.tui.shell.app import players_app
from hotfoot.view.builder.story import story
from tests.rule_sets import except_in, in_every_rule_set
from tests.table import Chase, statuses
from tests.tui.seat import saved, sitting

with_passing = except_in(hurdles="The party moves as one, so there is no pass.")


def script(rules="steps", hidden="", settings=""):
    first = "initiative Magpie roll=40 ; " * (rules == "feet")
    return f"""
    new {rules} Heist scene=none seed=1 {settings}
    add quarry Magpie ; add quarry Ox ; add quarry Wren ; add hunter Ash pc ; add hunter Bo pc
    prize "The seal" Magpie {hidden} ; {first}start
    """


def heist(*arguments, **options):
    return Chase(script(*arguments, **options))


def holder(chase):
    return chase.data["prize"]["holder"]


@in_every_rule_set
@pytest.mark.parametrize("fate", ["escaped", "caught"])
def test_the_holders_fate_is_the_outcome_and_the_rest_get_away_unless_held(rules, fate):
    chase = heist(rules).do(f"condition Wren restrained ; status Magpie {fate}")
    assert chase.data["outcome"] == fate
    assert statuses(chase).split()[:3] == [fate, "escaped", "caught"]
    assert chase.do("undo").data["outcome"] is None


@in_every_rule_set
def test_anyone_elses_fate_decides_nothing(rules):
    chase = heist(rules).do("status Ox caught ; status Wren escaped")
    assert (chase.data["outcome"], chase.data["prize"]["name"]) == (None, "The seal")


@pytest.mark.parametrize(
    ("places", "finder", "outcome"),
    [("move Wren -1 ; move Ox +2", "Wren", None), ("move Ox,Wren +3 ; move Bo +2", "Bo", "caught")],
)
@pytest.mark.parametrize("leaving", ["status Magpie out", "away Magpie"])
def test_one_who_drops_out_leaves_it_to_the_nearest_of_either_side(
    places, finder, outcome, leaving
):
    chase = heist(settings="escape=9").do(f"{places} ; {leaving}")
    assert (holder(chase), chase.data["outcome"]) == (finder, outcome)


def test_a_holder_who_changes_sides_has_brought_it_to_the_hunters():
    assert heist().do("edit Magpie side=hunter").data["outcome"] == "caught"


def test_only_a_running_quarry_is_given_it_and_a_chase_has_one():
    chase = heist().do("status Ox caught")
    assert "Only a quarry" in chase.refuses("prize Ring Ash")
    assert "not running" in chase.refuses("prize Ring Ox")
    assert chase.do("prize Ring Wren").data["prize"] == {"name": "Ring", "holder": "Wren"}
    assert chase.do("unprize").data["prize"] is None


@with_passing
def test_a_pass_to_one_who_is_level_needs_no_roll_and_no_turn_but_comes_once_a_round(rules):
    chase = heist(rules).do("skip hunter" if rules == "bands" else "")
    assert holder(chase.do("pass Ox")) == "Ox"
    assert "Magpie" in chase.data["turn"]
    assert chase.refuses("pass Wren")


@pytest.mark.parametrize(
    ("rules", "near", "far"),
    [
        ("steps", "move Ox +1", "move Ox +1"),
        ("feet", "move Ox +30ft", "move Ox +5ft"),
        ("bands", "skip hunter ; gap hunter Ox long", "gap hunter Ox extreme"),
    ],
)
def test_a_throw_goes_30_ft_and_needs_acrobatics_at_dc_10(rules, near, far):
    chase = heist(rules).do(near)
    assert holder(chase.do("pass Ox roll=9")) == "Magpie"
    assert "once a round" in chase.refuses("pass Ox")
    assert holder(chase.do("amend Ox +1")) == "Ox"
    assert "too far" in chase.do(f"undo 2 ; {far}").refuses("pass Ox")


def test_amending_a_dropped_catch_brings_the_prize_across_and_undo_takes_it_back():
    chase = heist().do("move Ox +1 ; pass Ox roll=9")
    assert holder(chase) == "Magpie"
    assert holder(chase.do("amend Ox +1")) == "Ox"
    assert holder(chase.do("undo")) == "Magpie"


@pytest.mark.parametrize("rules", ["steps", "bands", "feet"])
def test_a_prize_with_no_holder_goes_to_the_best_runner(rules, tmp_path):
    cast = """[{name = "Slow", side = "quarry"}, {name = "Ash", side = "hunter"},
    {name = "Quick", side = "quarry", speed = 40, athletics = 6}]"""
    (path := tmp_path / "egg.toml").write_text(f'rules = "{rules}"\nprize = "Egg"\ncast = {cast}')
    assert holder(Chase(f'new "{path.as_posix()}" ; start')) == "Quick"


def test_it_is_passed_only_on_the_holders_turn_to_an_ally_and_never_in_hurdles():
    assert "to an ally" in heist().refuses("pass Ash")
    assert "already moved" in heist().do("skip Magpie").refuses("pass Ox")
    assert "belongs to Steps, Bands and Feet" in heist("hurdles").refuses("pass Ox")


def test_a_non_player_passes_it_only_to_a_better_lead():
    sure = "edit Ox acrobatics=+9"
    assert holder(heist().do(f"{sure} ; move Ox +1 ; auto")) == "Ox"
    assert holder(heist().do(f"{sure} ; move Ox -1 ; auto")) == "Magpie"


def test_the_partys_chance_is_that_it_ends_up_with_the_prize():
    def chance(changes):
        runs = playouts(heist(settings="rounds=2").do(changes).session.state, "best")
        return sum(next(runs).success for _ in range(40)) / 40

    assert chance("move Ox,Wren +9 ; move Magpie -3 ; condition Magpie restrained") == 1
    assert chance("status Ox,Wren caught ; move Magpie +9") == 0


def test_after_a_swap_its_captor_runs_with_it():
    chase = heist().do("move Ox,Wren +2 ; move Bo +3 ; skip ; skip ; leg swap ; start")
    assert (holder(chase), chase["Bo"]["side"]) == ("Bo", "quarry")
    assert chase.do("status Bo escaped").data["outcome"] == "escaped"


def test_the_others_can_be_chased_on_once_it_is_won():
    chase = heist().do("status Magpie caught ; rejoin Ox")
    assert (chase.data["outcome"], chase["Ox"]["status"]) == (None, "running")


def seen_by_the_players(chase):
    session = chase.session
    beats = [beat.text for beat in story(session.state, session.history, session.unit)]
    return json.dumps([chase.snapshot(gm=False).as_data(), beats])


@in_every_rule_set
def test_the_players_get_the_same_bytes_whoever_has_a_hidden_prize(rules):
    one = heist(rules, "hidden")
    other = Chase(script(rules, "hidden").replace('" Magpie', '" Ox'))
    assert seen_by_the_players(one) == seen_by_the_players(other)
    assert "The seal" in seen_by_the_players(one)


def test_a_hidden_pass_changes_nothing_for_the_players_and_the_ending_tells_all():
    chase = heist(hidden="hidden").do("move Ox +1")
    before = seen_by_the_players(chase)
    assert seen_by_the_players(chase.do("pass Ox roll=20")) == before
    ended = chase.do("status Ox caught").snapshot(gm=False)
    assert (ended.headline.text, ended.ending_lines[0]) == ("Got the seal!", "Ox lost the seal.")
    assert "Ox loses the seal." in seen_by_the_players(chase)


async def test_it_is_named_and_passed_by_keys():
    async with sitting(script() + "unprize ; move Ox +1") as gm:
        await gm.type("$The ring⏎")
        assert gm.says("Prize: The ring, with Magpie") and "has the ring" in gm.selected
        await gm.type("$ox⏎")
        assert gm.says("Magpie passes the ring to Ox") or gm.says("can't get the ring to Ox")


@pytest.mark.parametrize(("hidden", "words"), [("", "Magpie"), ("hidden", "one of the quarry")])
async def test_the_players_view_marks_only_a_known_holder(hidden, words):
    async with sitting(app=players_app(saved(script(hidden=hidden)))) as players:
        assert players.says(f"Prize: The seal, with {words}")
        assert players.says("has the seal") != bool(hidden)


async def test_the_ending_agrees_throughout_that_the_captor_has_taken_it():
    async with sitting(script() + "move Ash +3 ; move Ox +1 ; move Wren +1 ; skip ; skip") as gm:
        assert gm.says("Prize: The seal, taken from Magpie by Ash")
        assert gm.says("Magpie lost the seal to Ash.")
        assert "has the seal" not in gm.pane("roster")
