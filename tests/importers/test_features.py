"""Actions' texts as moves. The creatures and their sentences are invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hotfoot.dnd.creature import Creature
from hotfoot.dnd.effects import effects_text
from hotfoot.dnd.moves import KnownMove, Targeting
from hotfoot.dnd.obstacles import Escape
from hotfoot.importers.features.classes import PACT, class_moves, slots_of
from hotfoot.importers.features.feature import Feature
from hotfoot.importers.features.reading import with_features

OLD = "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) cold damage"
NEW = "Melee Attack Roll: +5, reach 10 ft. Hit: 7 (1d8 + 3) Cold damage"
REPEATS = "The target can repeat the saving throw at the end of each of its turns."


def eel(*features):
    return with_features(Creature("Fen Eel", scores={"cha": 16}), features)


def move_of(text, section="action"):
    (only,) = eel(Feature("Lash", text, section)).moves
    return only.move


@pytest.mark.parametrize(
    "text",
    [
        OLD,
        f"{NEW}.",
        "{@atk mw} {@hit 5} to hit, reach 10 ft., one target. {@h}7 ({@damage 1d8 + 3}) damage.",
        "<p><em>Melee Weapon Attack:</em><b>+5 to hit,</b>, 10 ft., one eel. Hit: 1d8+3 damage</p>",
        "*Melee Attack Roll:* +5,\nreach 10 feet. 7 (1d8 + 3) Cold damage.",
    ],
)
def test_an_attack_reads_the_same_in_any_wording(text):
    move = move_of(text)
    assert (move.to_hit, move.reach, effects_text(move.hit)) == (5, 10, "damage:d8+3")
    assert (move.attack, move.is_one_attack, move.effects, move.about) == (True, True, (), "")


def test_a_ranged_attack_reaches_its_normal_range_and_has_its_long_one():
    move = move_of("Ranged Weapon Attack: −1 to hit, range 30/120 ft., one target. Hit: 1 damage.")
    assert (move.to_hit, move.reach) == (-1, 30)
    assert move.long_range == 120


@pytest.mark.parametrize(
    ("rider", "effects", "fields"),
    [
        (
            ", and the target must succeed on a DC 12 Strength saving throw or be knocked prone.",
            "prone",
            {"save": ("str_save",), "dc": 12, "turns": None},
        ),
        (
            ". If the target is a Large or smaller creature, it has the Prone condition.",
            "prone",
            {"save": (), "targeting": Targeting(largest="large", damages_anyone=True)},
        ),
        (
            ", and the target is grappled (escape DC 14) and restrained until the grapple ends.",
            "grappled,restrained",
            {"holds_on": True, "escape": Escape(("athletics", "acrobatics"), 14)},
        ),
        (
            ". If the target is a creature other than an undead, it must succeed on a DC 9 "
            f"Wisdom saving throw or be stunned for 2 minutes. {REPEATS}",
            "stunned",
            {
                "turns": 20,
                "escape": Escape(("wis_save",)),
                "targeting": Targeting(not_types=("undead",), damages_anyone=True),
            },
        ),
        (
            ", and the target's Speed decreases by 15 feet until the end of its next turn.",
            "speed-15",
            {"turns": 1},
        ),
        (", and the eel pulls the target 20 feet toward itself.", "feet-20", {"only": "hunter"}),
    ],
)
def test_what_follows_a_hit_lands_after_its_damage(rider, effects, fields):
    move = move_of(OLD + rider)
    assert (effects_text(move.hit), effects_text(move.effects)) == ("damage:d8+3", effects)
    assert {name: getattr(move, name) for name in fields} == fields


@pytest.mark.parametrize(
    "rider",
    [
        ". The target must succeed on a DC 12 Constitution saving throw or be cursed with fen rot.",
        ", and the target's hit point maximum is reduced by 3.",
        ", or 9 (1d12 + 3) cold damage if used with two hands.",
    ],
)
def test_a_rider_that_cant_matter_in_a_chase_is_left_out_with_a_note(rider):
    move = move_of(OLD + rider)
    assert (effects_text(move.harm), move.save) == ("damage:d8+3", ())
    assert "more in its stat block" in move.about


@pytest.mark.parametrize(
    "text",
    [
        f"{OLD}, and the target is swallowed.",
        f"{OLD}, and the target is knocked prone unless it is wet.",
        f"{OLD}, and the target isn't restrained.",
        f"{NEW}, and the target has the Dazed condition.",
        f"{OLD}, and the target is cursed and its speed is 0.",
        f"{OLD}, and the target is prone and poisoned for 1 minute.",
        f"{OLD}, and the target is poisoned. If the target is Small or smaller, it is restrained.",
        "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 900 (200d8) cold damage.",
        "One creature grappled by the eel must succeed on a DC 9 Wisdom saving throw or be stunned",
        "The eel moves 30 feet. Each creature within 5 feet must succeed on a DC 9 Strength "
        "saving throw or be knocked prone.",
        "If it is in water, the eel teleports up to 30 feet to an unoccupied space it can see.",
        "The eel calls for help.",
        "",
    ],
)
def test_what_cant_be_accounted_for_is_only_a_name(text):
    move = move_of(text, "bonus")
    assert (move.name, move.is_unread, move.takes, move.harm) == ("lash", True, "bonus", ())


@pytest.mark.parametrize(
    "text",
    [
        "The eel spits in a 30-foot cone. Each creature in it must make a DC 13 Dexterity saving "
        "throw, taking 14 (4d6) acid damage on a failed save, or half as much on a successful one.",
        "Dexterity Saving Throw: DC 13, each creature in a 30-foot-long, 5-foot-wide Line. "
        "Failure: 14 (4d6) Acid damage. Success: Half damage.",
    ],
)
def test_a_breath_covers_its_length_and_a_success_takes_half(text):
    move = move_of(text)
    assert (move.reach, move.area, move.save, move.dc) == (30, 30, ("dex_save",), 13)
    assert effects_text(move.effects + move.success) == "damage:4d6,damage:half"


def test_a_second_failure_is_worse():
    move = move_of(
        "Wisdom Saving Throw: DC 11, one creature the eel can see within 40 feet. First Failure: "
        "The target has the Blinded condition and repeats the save at the end of its next turn. "
        "Second Failure: The target has the Stunned condition."
    )
    assert (move.reach, move.targets, move.targeting.sight) == (40, 1, True)
    assert effects_text(move.effects + move.escape.fail) == "blinded,stunned until cleared"


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("The eel teleports up to 45 feet to an unoccupied space it can see.", "teleport:45"),
        ("It turns invisible until it attacks or casts a spell.", "invisible until attacking"),
    ],
)
def test_a_trait_that_takes_a_bonus_action_is_a_move(text, effect):
    move = move_of(f"As a bonus action, {text}", "trait")
    assert (move.takes, move.aim, effects_text(move.effects)) == ("bonus", "self", effect)


@pytest.mark.parametrize(
    ("name", "uses", "recharge"),
    [
        ("Lash (Recharge 4–6)", None, 4),
        ("Lash (Eel Form Only) (3/Day)", 3, None),
        ("Lash (Recharges after a Short or Long Rest)", 1, None),
        ("Lash {@recharge}", None, 6),
        ("Lash (1/Turn)", None, None),
    ],
)
def test_a_limit_is_read_from_the_name(name, uses, recharge):
    (known,) = eel(Feature(name, OLD, "action")).moves
    assert (known.name, known.uses, known.recharge) == ("lash", uses, recharge)


def test_two_breaths_share_one_recharge_even_if_they_are_listed_apart():
    gust = "The eel exhales a 15-foot cone. Each creature in it must succeed on a DC 9 Strength "
    gust += "saving throw or be knocked prone."
    opening = "The eel uses one of the following breaths."
    whole = f"{opening}\nWet Breath. {gust}\nDry Breath. {gust}"
    apart = [("Breaths (Recharge 5-6)", opening), ("Wet Breath", gust), ("Dry Breath", gust)]
    moves = eel(Feature("Breaths (Recharge 5-6)", whole, "action")).moves
    assert [(each.name, each.recharge, each.pool) for each in moves] == [
        ("wet breath", 5, "breaths"),
        ("dry breath", 5, "breaths"),
    ]
    assert eel(*(Feature(name, text, "action") for name, text in apart)).moves == moves


def test_a_charge_is_a_second_move_and_only_for_a_hunter():
    trait = "If the eel moves at least 20 ft. straight toward a target and then hits it with a "
    trait += "lash attack on the same turn, that target is knocked prone."
    rider = ". If the target is a creature and the eel moved 20+ feet straight toward it "
    rider += "immediately before the hit, the target has the Prone condition."
    old = eel(Feature("Lash", f"{OLD}.", "action"), Feature("Surge", trait)).moves
    new = eel(Feature("Lash", NEW + rider, "action")).moves
    assert [each.name for each in old + new] == ["lash", "surge", "lash", "charging lash"]
    for plain, charge in (old, new):
        assert (plain.move.effects, plain.move.only) == ((), "")
        assert (effects_text(charge.move.harm), charge.move.only) == ("damage:d8+3,prone", "hunter")


def test_spells_come_with_their_dc_and_their_slots_or_uses():
    text = "It has these (spell save DC 15):\nCantrips (at will): light\n1st level (4 slots): sleep"
    text += "\n3rd level (2 slots): fly*, slow (self only)\n2/day each: web, grease"
    creature = eel(Feature("Spellcasting", text))
    assert (creature.spell_dc, creature.slots) == (15, (4, 0, 2))
    assert creature.moves == (
        KnownMove("light"),
        *(KnownMove(name, by_slot=True) for name in ("sleep", "fly", "slow")),
        *(KnownMove(name, uses=2) for name in ("web", "grease")),
    )


def test_an_action_that_only_mentions_casting_is_no_spell():
    assert move_of("The eel turns invisible until it attacks or casts a spell.").effects


def test_spells_that_an_action_casts_share_its_uses_and_take_what_it_takes():
    text = "The eel casts Bless or Web, using Charisma as the spellcasting ability."
    creature = eel(Feature("Fen Gift (2/Day)", text, "bonus"))
    gift = {"uses": 2, "pool": "fen gift", "takes": "bonus"}
    assert creature.moves == (KnownMove("bless", **gift), KnownMove("web", **gift))
    assert creature.spell_dc == 8 + 2 + 3


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("The eel makes three attacks: one with its bite and two with its tail.", 3),
        ("The eel makes one Bite attack and three Tail attacks, or it makes two Spit attacks.", 4),
        ("The eel makes two melee attacks or three ranged attacks.", 2),
        ("The eel attacks as often as it likes.", 1),
    ],
)
def test_multiattack_is_a_count_and_no_move(text, attacks):
    creature = eel(Feature("Multiattack", text, "action"))
    assert (creature.attacks, creature.moves) == (attacks, ())


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        ([(5, 1, False)], (4, 3, 2)),
        ([(20, 1, False)], (4, 3, 3, 3, 3, 2, 2, 1, 1)),
        ([(1, 2, False)], ()),
        ([(5, 2, False)], (4, 2)),
        ([(7, 3, False)], (4, 2)),
        ([(5, 2, False), (1, 1, False)], (4, 2)),
        ([(5, 2, True), (1, 1, False)], (4, 3)),
        ([(5, PACT, False)], (0, 0, 2)),
        ([(11, PACT, False), (1, 1, False)], (2, 0, 0, 0, 3)),
    ],
)
def test_slots_follow_the_tables_of_the_classes(classes, slots):
    assert slots_of(classes) == slots


@pytest.mark.parametrize(("points", "uses"), [("Ki Points", 5), ("Monk's Focus", None)])
def test_a_monk_spends_points_to_stun_and_in_2014_to_dash(points, uses):
    moves = [*class_moves({points: 5, "Ki: Stunning Strike" if uses else "Stunning Strike": 0})]
    first = {each.name: each for each in reversed(moves)}
    assert first["stunning strike"] == KnownMove("stunning strike", 5, pool="ki")
    assert first["step of the wind"].uses == uses


WORDS = f"{OLD} {REPEATS} must make a DC 9 Wisdom saving throw or prone, (escape DC 9) Failure:"


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from(["", OLD, NEW]), st.lists(st.sampled_from(WORDS.split()), max_size=20))
def test_any_words_give_a_move_that_does_something_or_only_a_name(opening, words):
    move = move_of(" ".join([opening, *words]))
    assert move.is_unread != bool(move.harm)
