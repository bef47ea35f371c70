"""A creature's own moves: having them, counting their uses, and the app choosing among them."""

import json
from itertools import islice

import pytest

from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.library import bestiary
from hotfoot.odds.forecast import playouts, running_forecast
from hotfoot.refusal import Refusal
from tests.rule_sets import except_in, in_every_rule_set
from tests.rules.contract import until_the_turn_of
from tests.rulings.tables import at, feet, steps
from tests.table import Chase


def left(chase, name):
    return {each["name"]: each["left"] for each in chase[name]["moves"]}


def used(chase, name):
    return chase.session.scope.runners[name].times_used


@in_every_rule_set
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_move_in_the_bestiary_plays(rules, edition):
    seen = set()
    for name in bestiary.names(edition):
        new = [each for each in bestiary.creature(name, edition).moves if each.move not in seen]
        seen.update(each.move for each in new if each.move)
        if not (new := [each for each in new if each.move]):
            continue
        cast = f'hunter It from="{name}" speed=30 npc, hunter Pal npc, quarry Ash hp=999, quarry Bo'
        chase = until_the_turn_of(at(rules, cast, "", f"edition={edition}"), "It")
        for known in new:
            target = {"self": "", "ally": "on=Pal"}.get(known.move.aim, "on=Ash")
            if known.move.only != "quarry":
                played = chase.session.rehearse(f'use It "{known.name}" {target} anyway')
                assert played.state.runners[1].times_used == {known.move.name: 1}, name


def test_a_stat_blocks_attack_has_its_bonus_its_damage_and_what_follows_a_hit():
    chase = steps("quarry Ash hp=30 ac=14, hunter Wolf npc, hunter Rex", "skip", "lead=1")
    assert chase.do("use Wolf bite roll=n9")["Ash"]["hp"] == 30  # +4 to hit.
    ash = chase.do("undo ; use Wolf bite roll=n10 save=10")["Ash"]  # 2d4 + 2, and DC 11.
    assert 20 <= ash["hp"] <= 26 and ash["conditions"] == ["prone"]


def test_one_who_is_too_big_for_what_follows_a_hit_still_takes_the_damage():
    cast = "quarry Ox hp=30 size=large, hunter Wolf npc, hunter Rex"
    ox = steps(cast, "skip ; use Wolf bite roll=20", "lead=1 edition=2024")["Ox"]
    assert ox["hp"] < 30 and ox["conditions"] == []


def test_an_action_that_couldnt_be_read_spends_the_turn_for_the_gm_to_rule_on():
    chase = steps("quarry Aboleth npc, quarry Ash, hunter Bo", "", "edition=2024")
    chase.do("use Aboleth dominate on=Bo")
    assert chase["Aboleth"]["acted"] and left(chase, "Aboleth")["dominate mind"] == 1


def test_uses_are_counted_through_undo_and_the_next_leg_and_then_refused():
    chase = steps('quarry Wiz moves="misty step:2,web", hunter Bo', "use Wiz misty", "escape=20")
    assert left(chase, "Wiz") == {"misty step": 1, "web": None}
    assert left(chase.do("undo"), "Wiz")["misty step"] == 2
    chase.do("redo ; leg ; use Wiz misty ; skip ; skip")
    assert "no misty step left" in chase.refuses("use Wiz misty")
    assert left(chase.do("use Wiz misty anyway"), "Wiz")["misty step"] == 0
    assert left(chase.do("edit Wiz moves=misty:3"), "Wiz") == {"misty step": 3}


def test_a_typed_move_must_exist_but_may_be_the_stat_blocks_own():
    chase = steps("quarry Ash, hunter Wolf npc")
    assert "no move “mystic stop”" in chase.refuses('edit Ash moves="mystic stop"')
    assert left(chase.do("edit Wolf moves=bite:2,web"), "Wolf") == {"bite": 2, "web": None}


def test_a_spell_takes_the_lowest_slot_that_will_do():
    chase = steps("quarry Mage npc, quarry Ash, hunter Bo")  # Its slots are 4, 3, 3, 3 and 1.
    assert (left(chase, "Mage")["misty step"], left(chase, "Mage")["fly"]) == (10, 7)
    chase.do("use Mage misty")
    assert (left(chase, "Mage")["misty step"], left(chase, "Mage")["fly"]) == (9, 7)


def test_a_breath_comes_back_on_a_5_or_6():
    def is_back_next_round(seed):
        chase = Chase(f'new steps scene=none seed={seed} ; add quarry It from="Hell Hound"')
        chase.do('add hunter Bo pc ; use It "fire breath" anyway')
        assert left(chase, "It")["fire breath"] == 0
        return left(chase.do("skip"), "It")["fire breath"]

    assert 20 <= sum(map(is_back_next_round, range(90))) <= 40


def test_legendary_resistance_undoes_three_failed_saves_but_none_against_damage():
    cast = "hunter Wiz spell_dc=30, quarry Wyrm legendary_resistance=3"
    chase = feet(cast, "use Wiz fireball still ; skip", "sight=999")
    for _ in range(3):
        assert not chase.do('use Wiz "hold monster" still')["Wyrm"]["held"]
        chase.do("skip")
    assert chase.do('use Wiz "hold monster" still')["Wyrm"]["held"]


def test_magic_resistance_is_advantage_against_spells_alone():
    chase = steps("quarry Wiz spell_dc=13, hunter Imp npc", "", "lead=0 scene=dungeon edition=2024")
    edges = [
        chase.session.rehearse(f"use Wiz {move}").requests[-1].test.net_advantage
        for move in ("slow", "net")
    ]
    assert edges == [1, 0]


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_a_rakshasa_is_immune_to_a_spell_with_a_save(edition):
    cast = "add hunter Ash pc spell_dc=30 ; add quarry Rakshasa"
    chase = Chase(f"new steps lead=1 scene=none edition={edition} ; {cast} ; start ; skip")
    with pytest.raises(Refusal, match="Rakshasa is immune to magic such as hold monster"):
        chase.do('use Ash "hold monster"')


def test_a_rakshasa_walks_through_a_web_that_holds_the_rest():
    cast = "add quarry Ash pc spell_dc=30 ; add hunter Guard ; add hunter Rakshasa"
    order = "initiative Ash roll=20 ; initiative Guard roll=10 ; initiative Rakshasa roll=5"
    chase = Chase(f"new feet lead=30 scene=none ; {cast} ; {order} ; start ; use Ash web")
    chase.do("dash Guard ; dash Rakshasa")
    assert (chase["Guard"]["conditions"], chase["Rakshasa"]["conditions"]) == (["restrained"], [])


def test_nimble_escape_hides_and_dashes_in_one_turn():
    assert feet("quarry Goblin npc, hunter Bo", "use Goblin hide")["Goblin"]["position"] == 120


def test_a_character_keeps_a_move_that_it_has_used_and_so_does_its_saved_party():
    chase = steps("quarry Ash, hunter Bo npc", "use Ash misty ; use Ash dodge ; party save Us")
    assert left(chase, "Ash") == {"misty step": None}
    assert left(Chase("new feet ; add quarry party=Us"), "Ash") == {"misty step": None}


HOPPER = 'quarry Fey moves="misty step:3" npc, hunter Bo athletics=+5'


@except_in(hurdles="A short teleport there only takes a point off a party that has any.")
def test_a_non_player_uses_its_tricks_unless_told_only_to_run(rules):
    def after_auto(script, settings=""):
        near = {"steps": "lead=1", "bands": "gap=close", "feet": "lead=5"}[rules]
        chase = until_the_turn_of(at(rules, HOPPER, script, f"{near} {settings}"), "Fey")
        return used(chase.do("auto"), "Fey")

    assert (
        after_auto("") == after_auto("edit Fey tactics=tricks", "tactics=run") == {"misty step": 1}
    )
    assert after_auto("", "tactics=run") == after_auto("edit Fey tactics=run") == {}


def test_it_spends_nothing_when_it_is_safe_or_sure():
    assert used(feet(HOPPER, "auto", "lead=300 sight=999 rounds=2"), "Fey") == {}
    cast = 'hunter Fey speed=60 moves="misty step:3" npc, quarry Bo'
    assert used(feet(cast, "auto", "lead=20"), "Fey") == {}


def test_it_never_picks_a_move_that_only_does_damage_or_that_isnt_its_own():
    cast = 'quarry Ash, hunter It from="Hell Hound" athletics=-9 npc'
    assert used(steps(cast, "skip ; auto", "lead=1"), "It") == {}


def test_a_held_non_player_who_can_teleport_does():
    chase = steps(HOPPER, "condition Fey restrained ; auto")
    assert (chase["Fey"]["conditions"], used(chase, "Fey")) == ([], {"misty step": 1})


def test_a_hunter_flies_up_after_a_flyer():
    chase = steps("quarry Bird fly=35, hunter Wiz moves=fly:1 npc", "skip ; auto", "lead=1")
    assert chase["Wiz"]["aloft"]


def test_players_roll_their_own_saves_on_auto():
    cast = 'quarry Ash athletics=+9, hunter Wiz spell_dc=20 moves="hold person" npc'
    chase = steps(cast, "skip", "lead=2")
    assert not chase.do("auto save=20")["Ash"]["held"]
    assert chase.do("undo ; auto save=19")["Ash"]["held"]


@pytest.mark.parametrize(("lead", "casts"), [(1, 1), (2, 0)])
def test_a_prone_caster_measures_its_range_from_where_it_gets_up(lead, casts):
    # Getting up loses a step, and hold person reaches two.
    cast = 'quarry Ash athletics=+9, hunter Wiz spell_dc=20 moves="hold person" npc'
    chase = steps(cast, "condition Wiz prone ; skip ; auto", f"lead={lead}")
    assert used(chase, "Wiz").get("hold person", 0) == casts


def test_a_prone_caster_who_only_runs_gets_up_once():
    cast = 'quarry Ash, hunter Wiz spell_dc=20 moves="hold person" npc'
    chase = steps(
        cast, "condition Wiz prone ; skip", "lead=4 escape=9 gain=99 dash_gain=99 slip=-99"
    )
    assert chase.do("auto")["Wiz"]["position"] == -1


@in_every_rule_set
@pytest.mark.parametrize("side", ["quarry", "hunter"])
def test_casters_who_are_forever_falling_over_play_to_the_end(rules, side):
    other = "hunter" if side == "quarry" else "quarry"
    own = 'spell_dc=15 moves="web,hold person,plant growth,fog cloud,misty step"'
    cast = f"add {side} Ash pc {own} ; add {side} Bo pc ; add {other} Wiz {own}"
    chase = Chase(f"new {rules} rounds=6 ; {cast} ; condition Ash,Wiz prone turns=9")
    results = islice(playouts(chase.session.state, "skills"), 40)
    assert "undecided" not in {each.outcome for each in results}


@pytest.mark.parametrize(
    ("rules", "cast"),
    [
        ("steps", "quarry Dryad npc, hunter Ash, hunter Bo"),
        ("bands", "quarry Ash, quarry Bo, hunter Druid npc"),
        ("feet", "hunter Wolf x3 npc, quarry Ash speed=40"),
    ],
)
def test_the_forecast_plays_tricks_which_leave_the_party_worse_off(rules, cast):
    def party_chance(tactics):
        near = "lead=30 scene=city" if rules == "feet" else "lead=2" * (rules == "steps")
        state = at(rules, cast, "", f"rounds=6 edition=2024 tactics={tactics} {near}").session.state
        return sum(each.success for each in islice(playouts(state, "best"), 200)) / 200

    assert party_chance("tricks") < party_chance("run") - 0.08


def test_the_far_end_of_the_forecast_has_the_party_use_its_moves_twice():
    chase = steps('quarry Wiz moves="misty step", hunter Guard x3 npc', "", "lead=2 rounds=6")
    forecast = next(islice(running_forecast(chase.session.state), 399, None))
    assert forecast.party_chance + 0.2 < forecast.skilled_chance < 0.99


def test_no_move_slot_or_trait_reaches_the_players_before_it_is_used():
    def sent(chase):
        return json.dumps(chase.snapshot(gm=False).as_data())

    chase = steps("quarry Archmage npc, hunter Bo")
    assert not any(word in sent(chase) for word in ("misty", "fly", "slot", "resistance"))
    assert "misty step" in sent(chase.do("use Archmage misty"))


def test_a_hunters_teleport_cuts_off_a_quarry_who_is_yet_to_move():
    chase = feet('hunter Wiz moves="dimension door" npc, quarry Bo', "auto ; dash Bo")
    assert chase.data["outcome"] == "caught"


def test_one_who_is_worn_out_casts_nothing_just_to_dodge_its_roll():
    assert used(steps("quarry Priest exhaustion=3 npc, hunter Bo", "auto"), "Priest") == {}
