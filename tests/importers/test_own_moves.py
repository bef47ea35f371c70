"""Each format brings a creature's type, senses, traits and moves."""

import pytest

from hotfoot.dnd.effects import effects_text
from hotfoot.dnd.known_moves import known_moves_text
from hotfoot.library.importing import with_known_moves
from tests.cli.program import hotfoot
from tests.importers import examples as ex

SPIT = "Ranged Weapon Attack: +6 to hit, range 30 ft., one target. Hit: 6 (1d6 + 3) acid damage."
TWICE = "The courier makes two attacks."
CASTS = "It can cast these (spell save DC 13):\n2/day each: misty step, mending"
SENSES = "blindsight 30 ft., passive Perception 12"
TEXT = (
    ex.TEXT_2014.partition("Actions")[0].replace("passive Perception 12", SENSES)
    + f"Innate Spellcasting. {CASTS}\nWeb Walker. The courier ignores webs.\nActions\n"
    + f"Multiattack. {TWICE}\nSpit (Recharge 5-6). {SPIT.replace(' acid', chr(10) + 'Acid')}\n"
    + f"Legendary Actions\nFlick. {SPIT}\n"
)


def named(name="name", text="desc", **spit):
    traits = [{name: "Web Walker"}, {name: "Innate Spellcasting", text: CASTS}]
    title = "Spit" if spit else "Spit (Recharge 5-6)"
    return traits, [{name: "Multiattack", text: TWICE}, {name: title, text: SPIT, **spit}]


def listed(keys, *arguments, **spit):
    return dict(zip(keys.split(), named(*arguments, **spit), strict=True))


def item(name, type_="feat", text="", **system):
    return {"name": name, "type": type_, "system": {"description": {"value": text}, **system}}


def foundry(*items, type_="npc", **system):
    merged = {key: ex.FOUNDRY["system"].get(key, {}) | value for key, value in system.items()}
    return ex.FOUNDRY | {"type": type_, "items": items, "system": ex.FOUNDRY["system"] | merged}


def imported(source):
    (only,) = with_known_moves(ex.read_whole(source)).creatures
    return only.creature


ACTION = {"activation": {"type": "action"}}
FEY = {"type": "fey", "senses": SENSES}
ROLLED = {"type": "recharge on roll", "min_value": 5}
FORMATS = {
    "text": TEXT,
    "open5e v1": ex.OPEN5E_V1 | FEY | listed("special_abilities actions"),
    "open5e v2": ex.OPEN5E_V2
    | {"type": {"key": "fey"}, "blindsight_range": 30.0, "truesight_range": None}
    | listed("traits actions", usage_limits={"type": "RECHARGE_ON_ROLL", "param": 5}),
    "5e-bits": ex.FIVEBITS
    | {"type": "fey", "senses": {"blindsight": "30 ft."}}
    | listed("special_abilities actions", usage=ROLLED),
    "improved initiative": ex.IMPROVED_INITIATIVE
    | {"Type": "Small fey", "Senses": [SENSES]}
    | listed("Traits Actions", "Name", "Content", Usage="Recharge 5-6"),
    "critterdb": {
        "name": "Fen Courier",
        "stats": ex.CRITTERDB["stats"]
        | {"race": "Fey", "senses": [SENSES]}
        | listed("additionalAbilities actions", "name", "description"),
    },
    "5etools": ex.FIVETOOLS
    | FEY
    | listed("trait action", "name", "entries")
    | {"trait": [{"name": "Web Walker"}]}
    | {
        "spellcasting": [
            {
                "headerEntries": ["It casts these (spell save {@dc 13}):"],
                "daily": {"2e": ["{@spell mending}", "{@spell misty step|XPHB}"]},
            }
        ]
    },
    "yaml": f"""{ex.YAML}type: fey\nsenses: {SENSES}\ntraits: [[Web Walker]]
spells:\n  - It can cast these (spell save DC 13)\n  - 2/day each: misty step, mending
actions: [[Multiattack, "{TWICE}"], [Spit (Recharge 5-6), "{SPIT}"]]""",
    "fight club": ex.FIGHT_CLUB.replace(
        "</monster>",
        f"""<type>fey (boggart)</type><senses>{SENSES}</senses>
        <trait><name>Web Walker</name></trait>
        <trait><name>Innate Spellcasting</name><text>{CASTS}</text></trait>
        <action><name>Multiattack</name><text>{TWICE}</text></action>
        <action><name>Spit</name><recharge>D5</recharge><text>{SPIT}</text></action></monster>""",
    ),
    "old foundry": foundry(
        item("Web Walker"),
        item("Multiattack", text=TWICE, **ACTION),
        item(
            "Spit",
            "weapon",
            f'<section class="secret">{SPIT}</section><p>It spits.</p>',
            recharge={"value": 5},
            **ACTION,
        ),
        item("Misty Step", "spell", level=2, preparation={"mode": "innate"}, uses={"max": 2}),
        details={"type": {"value": "fey"}},
        attributes={"senses": {"blindsight": 30}, "spellcasting": "wis"},
    ),
    "new foundry": foundry(
        item("Web Walker"),
        item("Multiattack", text=TWICE, activities={"a": ACTION}),
        item("Spellcasting", text=CASTS.replace("13", "[[lookup @attributes.spell.dc]]")),
        item(
            "Spit",
            "weapon",
            "<p>[[/attack extended]]. [[/damage average extended]].</p>",
            activities={"a": ACTION | {"type": "attack", "attack": {"ability": "dex"}}},
            damage={"base": {"number": 1, "denomination": 6}},
            range={"value": 9, "units": "m"},
            uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        ),
        details={"type": {"value": "fey"}},
        attributes={"senses": {"ranges": {"blindsight": 30}}, "spellcasting": "wis"},
    ),
}


@pytest.mark.parametrize("format_", FORMATS)
def test_every_format_brings_the_same_nature_and_moves(format_):
    its = imported(FORMATS[format_])
    assert (its.type, its.blindsight, its.truesight, its.traits) == ("fey", 30, 0, ("web_walker",))
    assert (its.attacks, its.spell_dc) == (2, 13)
    spell, spit = sorted(its.moves, key=lambda each: each.name)
    assert known_moves_text([spell, spit]) == "misty step:2, spit:recharge 5"
    assert (spell.move, spit.move.to_hit, spit.move.reach) == (None, 6, 30)
    assert effects_text(spit.move.hit) == "damage:d6+3"


@pytest.mark.parametrize(
    "source",
    [
        ex.TEXT_2014.replace("swim 20 ft.", "fly 20 ft. (hover)"),
        ex.OPEN5E_V1 | {"speed": {"walk": 0, "fly": 20, "hover": True}},
        ex.FIVETOOLS | {"speed": {"fly": {"number": 20, "condition": "(hover)"}}},
        foundry(attributes={"movement": {"fly": 20, "hover": True}}),
    ],
)
def test_hovering_is_a_trait(source):
    assert imported(source).traits == ("hover",)


@pytest.mark.parametrize(("path", "plays"), [("range.value", True), ("labels.lost", False)])
def test_foundrys_tags_are_filled_in_from_the_activity_or_else_leave_only_a_name(path, plays):
    text = "Dexterity Saving Throw: DC [[lookup @save.dc.value activity=b]], one creature the "
    text += f"[[lookup @name lowercase]]{{monster}} can see within [[lookup @{path} activity=b]] "
    text += "feet. <p>Failure: [[/damage average]] damage. Success: Half damage.</p>"
    save = {"type": "save", "range": {"value": "60"}, "save": {"dc": {"calculation": "con"}}}
    save["damage"] = {"parts": [{"number": 3, "denomination": 8}]}
    (known,) = imported(foundry(item("Bolt", text=text, activities={"b": ACTION | save}))).moves
    assert known.move.is_unread is not plays
    if plays:
        assert (known.move.dc, known.move.reach) == (8 + 3 + 1, 60)
        assert effects_text(known.move.effects) == "damage:3d8"


def test_a_foundry_character_brings_its_prepared_spells_slots_features_and_weapons():
    bow = {"type": {"value": "martialR", "baseItem": "longbow"}, "mastery": "slow"}
    bow |= {"damage": {"parts": [["1d8 + @mod", "piercing"]]}, "range": {"value": 150}}
    its = imported(
        foundry(
            item("Wizard", "class", levels=3, spellcasting={"progression": "full"}),
            item("Warlock", "class", levels=3, spellcasting="pact"),
            item("Fighter", "class", levels=11),
            item("Web", "spell", level=2, method="spell", prepared=1),
            item("Sleep", "spell", level=1, method="spell", prepared=0),
            item("Tasha’s Hideous Laughter", "spell", level=1, preparation={"mode": "pact"}),
            item("Fire Bolt", "spell", level=0),
            item("Action Surge", uses={"max": "floor(@classes.fighter.levels / 10)"}, **ACTION),
            item("Grapple", **ACTION),
            item("Second Wind", **ACTION),
            item("Longbow +1", "weapon", equipped=True, attackBonus="1", **bow),
            item("Club", "weapon", equipped=False),
            type_="character",
            attributes={"spellcasting": "wis"},
            traits={"weaponProf": {"mastery": {"value": ["longbow"]}}},
        )
    )
    assert known_moves_text(its.moves) == (
        "longbow, web:slot, hideous laughter:slot, fire bolt, action surge:1, slow mastery"
    )
    assert (its.slots, its.attacks, its.spell_dc) == ((4, 2 + 2), 3, 8 + 6 + 2)
    assert (its.moves[0].move.to_hit, its.moves[0].move.reach) == (6 + 3 + 1, 150)


def test_a_dnd_beyond_character_brings_its_prepared_spells_slots_features_and_weapons():
    def spell(name, level, **rest):
        return {"definition": {"name": name, "level": level}, "usesSpellSlot": bool(level), **rest}

    def class_(id_, name, level, **rest):
        rules = {"name": name, "canCastSpells": True, "spellCastingAbilityId": 5, **rest}
        return {"id": id_, "level": level, "definition": rules}

    rapier = {"name": "Rapier, +1", "attackType": 1, "range": 5, "damage": {"diceString": "1d8"}}
    rapier["properties"] = [{"name": "Finesse"}]
    rapier["grantedModifiers"] = [{"type": "bonus", "subType": "magic", "value": 1}]
    granted = [
        {"type": "set", "subType": "extra-attacks", "value": 1},
        {"type": "set-base", "subType": "blindsight", "value": 10},
        {"type": "weapon-mastery", "subType": "topple-maul"},
    ]
    actions = [
        {"name": "Wild Shape", "limitedUse": {"maxUses": 2}},
        {"name": "Bardic Inspiration", "limitedUse": {"statModifierUsesId": 2}},
        {"name": "Cutting Words"},
    ]
    once = {"usesSpellSlot": False, "limitedUse": {"maxUses": 1}}
    druids = [spell("Entangle", 1, prepared=True), spell("Jump", 1), spell("Guidance", 0)]
    its = imported(
        ex.DNDBEYOND
        | {
            "classes": [class_(1, "Druid", 3, spellPrepareType=1), class_(2, "Warlock", 2)],
            "classSpells": [
                {"characterClassId": 1, "spells": druids},
                {"characterClassId": 2, "spells": [spell("Command", 1), spell("Hex", 1)]},
            ],
            "spells": {"race": [spell("Misty Step", 2, **once)], "item": [spell("Web", 2)]},
            "actions": {"class": actions},
            "modifiers": {"feat": granted},
            "inventory": [{"equipped": True, "definition": rapier}],
        }
    )
    assert known_moves_text(its.moves) == (
        "rapier, entangle:slot, command:slot, guidance, misty step:1, bardic inspiration:3, "
        "cutting words:3, wild shape:2, topple mastery"
    )
    assert (its.slots, its.attacks, its.spell_dc, its.blindsight) == ((4 + 2, 2), 2, 13, 10)
    assert (its.moves[0].move.to_hit, effects_text(its.moves[0].move.hit)) == (7, "damage:d8+4")


SHEET = 'Name,Speed,Dex,Spell DC,{}\nWren,30,14,14,"{}"\n'


@pytest.mark.parametrize(
    ("heading", "cell"), [("Moves", "misty step:2, web"), ("SPELLS", "Misty Step (2/day); Web")]
)
def test_a_party_sheet_may_list_moves(heading, cell):
    wren = imported(SHEET.format(heading, cell))
    assert (known_moves_text(wren.moves), wren.spell_dc) == ("misty step:2, web", 14)


def test_the_preview_lists_the_moves_and_what_a_sheet_names_in_vain(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT.replace("Legendary Actions", "Howl. It howls.\nReactions"))
    (tmp_path / "b.csv").write_text(SHEET.format("Spells", "web, mistystep"))
    shown = hotfoot("import", tmp_path / "a.txt", tmp_path / "b.csv", "--dry-run")
    assert "Moves: misty step (2), spit (recharge 5), flick" in shown.out
    assert "For you to rule on: howl" in shown.out
    assert "no move called mistystep" in shown.err
