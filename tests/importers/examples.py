"""One invented creature in every format, and the shorthand that the tests read files with.

The Fen Courier has challenge 5, so +3: Stealth is 3 + 3, and the Constitution save is 1 + 3.
"""

import json

import pytest
from msgspec.structs import replace

from hotfoot.dnd.creature import Creature
from hotfoot.importers import read_text
from hotfoot.refusal import Refusal

SCORES = {"str": 8, "dex": 16, "con": 12, "int": 10, "wis": 14, "cha": 9}
LONG_SCORES = {
    "strength": 8,
    "dexterity": 16,
    "constitution": 12,
    "intelligence": 10,
    "wisdom": 14,
    "charisma": 9,
}
COURIER = Creature(
    "Fen Courier",
    {"walk": 35, "swim": 20},
    SCORES,
    {"stealth": 6},
    {"con": 4},
    3,
    True,
    hp=45,
    ac=13,
    size="small",
    immune=("charmed", "prone"),
)
DASH = "The courier takes the Dash action."

TEXT_2014 = """\
Fen Courier
Small fey, chaotic good
Armor Class 13
Hit Points 45 (10d6 + 10)
Speed 35 ft., swim 20 ft.
STR DEX CON INT WIS CHA
8 (−1) 16 (+3) 12 (+1) 10 (+0) 14 (+2) 9 (−1)
Saving Throws Con +4
Skills Stealth +6
Condition Immunities charmed, prone
Senses passive Perception 12
Challenge 5 (1,800 XP)
Late Again. As a bonus action, the courier can take the
Dash action.
Actions
Satchel. Melee Weapon Attack: +6 to hit.
"""

TEXT_2024 = f"""\
Fen Courier
Small Fey, Chaotic Good
AC 13 Initiative +3 (13)
HP 45 (10d6 + 10)
Speed 35 ft., Swim 20 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 8 −1 −1 Dex 16 +3 +3 Con 12 +1 +4
Int 10 +0 +0 Wis 14 +2 +2 Cha 9 −1 −1
Skills Stealth +6
Immunities Poison; Charmed, Prone
CR 5 (XP 1,800; PB +3)
Bonus Actions
Late Again. {DASH}
"""

MARKDOWN_2014 = f"""\
___
> ## Fen Courier
> *Small fey, chaotic good*
> ___
> - **Armor Class** 13
> - **Hit Points** 45
> - **Speed** 35 ft., swim 20 ft.
>
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |8 (-1)|16 (+3)|12 (+1)|10 (+0)|14 (+2)|9 (-1)|
> - **Saving Throws** Con +4
> - **Skills** [[Skills#Stealth|Stealth]] +6
> - **Damage Immunities** poison
> - **Condition Immunities** charmed, prone
> - **Challenge** 5
> ### Bonus Actions
> ***Late Again.*** {DASH}
"""

MARKDOWN_2024 = f"""\
{{{{monster,frame
## Fen Courier
*Small Fey, Chaotic Good*
**AC** :: 13
**HP** :: 10d6 + 10
\\column
**Speed** :: 35 ft., Swim 20 ft.

|   |   | MOD | SAVE |
|:--|:-:|:-:|:-:|
|Str| 8 | --1 | --1 |
|Int| 10| +0 | +0 |

|   |   | MOD | SAVE |
|:--|:-:|:-:|:-:|
|Dex| 16| +3 | +3 |
|Wis| 14| +2 | +2 |
|Con| 12| +1 | +4 |
|Cha| 9 | --1 | --1 |

**Skills** :: Stealth +6
**Immunities** :: Charmed, Prone
**CR** :: 5
### Bonus Actions
_Late Again._ {DASH}
}}}}
"""

YAML = f"""\
name: Fen Courier
speed: 35 ft., swim 20 ft.
stats: [8, 16, 12, 10, 14, 9]
saves:
  - Constitution: +4
skillsaves:
  - stealth: 6
cr: 5
size: Small
ac: 13
hp: 45
condition_immunities: charmed, prone
bonus_actions:
  - name: Late Again
    desc: {DASH}
"""

PARTY = """\
Name,Level,Speed,Swim,Str,Dex,Con,Int,Wis,Cha,Athletics,Stealth,Con save,Bonus Dash,\
HP,AC,Size,Immune
Fen Courier,5,35,20,8,16,12,10,14,9,-1,6,4,yes,30/45,13,S,prone charmed
"""

FIVETOOLS = {
    "name": "Fen Courier",
    "source": "Fens",
    **SCORES,
    "speed": {"walk": 35, "swim": {"number": 20, "condition": "(in fresh water)"}},
    "size": ["S"],
    "ac": [{"ac": 13, "from": ["a thick coat"]}, 16],
    "hp": {"average": 45, "formula": "10d6 + 10"},
    "conditionImmune": ["charmed", {"conditionImmune": ["prone"], "note": "unless stunned"}],
    "save": {"con": "+4"},
    "skill": {"stealth": "+6"},
    "cr": {"cr": "5", "lair": "9"},
    "bonus": [{"name": "Late Again", "entries": ["It takes the {@action Dash|XPHB} action."]}],
}

OPEN5E_V1 = {
    "name": "Fen Courier",
    **LONG_SCORES,
    "speed": {"walk": 35, "swim": 20, "hover": False},
    "size": "Small",
    "armor_class": 13,
    "hit_points": 45,
    "condition_immunities": "charmed, prone",
    "strength_save": None,
    "constitution_save": 4,
    "skills": {"stealth": 6},
    "challenge_rating": "5",
    "special_abilities": "",
    "bonus_actions": [{"name": "Late Again", "desc": DASH}],
}

OPEN5E_V2 = {
    "name": "Fen Courier",
    "ability_scores": LONG_SCORES,
    "speed": {"walk": 35.0, "swim": 20.0, "unit": "feet"},
    "size": {"key": "small", "name": "Small"},
    "armor_class": 13,
    "hit_points": 45,
    "resistances_and_immunities": {"condition_immunities": [{"name": "Charmed"}, {"key": "prone"}]},
    "speed_all": {"walk": 35, "swim": 20, "climb": 17},
    "saving_throws": {"constitution": 4},
    "skill_bonuses": {"stealth": 6, "athletics": -1},
    "proficiency_bonus": None,
    "challenge_rating": 5.0,
    "actions": [{"name": "Late Again", "desc": DASH, "action_type": "BONUS_ACTION"}],
}

FIVEBITS = {
    "index": "fen-courier",
    "name": "Fen Courier",
    **LONG_SCORES,
    "speed": {"walk": "35 ft.", "swim": "20 ft."},
    "size": "Small",
    "armor_class": [{"type": "dex", "value": 13}],
    "hit_points": 45,
    "condition_immunities": [{"index": "charmed"}, {"index": "prone", "name": "Prone"}],
    "proficiencies": [
        {"value": 4, "proficiency": {"index": "saving-throw-con"}},
        {"value": 6, "proficiency": {"index": "skill-stealth"}},
    ],
    "challenge_rating": 5,
    "bonus_actions": [{"name": "Late Again", "desc": DASH}],
}

IMPROVED_INITIATIVE = {
    "Name": "Fen Courier",
    "Abilities": {ability.title(): score for ability, score in SCORES.items()},
    "Speed": ["walk 35 ft.", "swim 20 ft."],
    "Type": "Small fey, chaotic good",
    "HP": {"Value": 45},
    "AC": {"Value": 13},
    "ConditionImmunities": ["Charmed", "Prone"],
    "Saves": [{"Name": "Con", "Modifier": 4}],
    "Skills": [{"Name": "Stealth", "Modifier": 6}],
    "Challenge": "5",
    "BonusActions": [{"Name": "Late Again", "Content": DASH, "Usage": ""}],
}

FOUNDRY = {
    "name": "Fen Courier",
    "type": "npc",
    "system": {
        "abilities": {a: {"value": s, "proficient": int(a == "con")} for a, s in SCORES.items()},
        "skills": {"ste": {"value": 1, "ability": "dex", "mod": 99}},
        "attributes": {
            "movement": {"walk": 35, "swim": "20", "fly": 0, "units": "ft"},
            "ac": {"calc": "default"},
            "hp": {"value": 3, "max": 45},
        },
        "traits": {"size": "sm", "ci": {"value": ["charmed", "prone", "diseased"]}},
        "details": {"cr": 5},
    },
    "effects": [{"name": "Nothing", "changes": [{"key": "system.skills.ste.value", "value": "0"}]}],
    "items": [
        {
            "name": "Late Again",
            "type": "feat",
            "system": {
                "description": {"value": f"<p>{DASH}</p>"},
                "activities": {"a": {"activation": {"type": "bonus"}}},
            },
        }
    ],
}

DNDBEYOND = {
    "name": "Fen Courier",
    "stats": [{"id": number, "value": s} for number, s in enumerate(SCORES.values(), 1)],
    "baseHitPoints": 40,
    "race": {"sizeId": 3, "weightSpeeds": {"normal": {"walk": 35, "swim": 20, "fly": 0}}},
    "classes": [{"level": 5}],
    "modifiers": {
        "background": [
            {"type": "proficiency", "subType": "stealth", "isGranted": False},
            {"type": "proficiency", "subType": "constitution-saving-throws"},
            *({"type": "immunity", "subType": name} for name in ("charmed", "prone", "poison")),
        ]
    },
    "actions": {"class": [{"name": "Cunning Action"}], "item": None},
}

CRITTERDB = {
    "name": "Fen Courier",
    "stats": {
        "abilityScores": LONG_SCORES,
        "size": "Small",
        "armorClass": 13,
        "numHitDie": 10,
        "speed": "35 ft., swim 20 ft.",
        "proficiencyBonus": 3,
        "skills": [{"name": "Stealth", "proficient": True}],
        "savingThrows": [{"ability": "constitution", "proficient": False, "value": 4}],
        "conditionImmunities": ["Charmed", "Prone"],
        "additionalAbilities": [
            {"name": "Late Again", "description": f"As a bonus action, {DASH}"}
        ],
    },
}

FIGHT_CLUB = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<compendium version="5">
<item><name>Satchel</name><ac>2</ac></item>
<monster>
<name>Fen Courier</name><size>S</size><ac>13 (a thick coat)</ac><hp>45 (10d6+10)</hp>
<speed>walk 35 ft., swim 20 ft.</speed>
<str>8</str><dex>16</dex><con>12</con><int>10</int><wis>14</wis><cha>9</cha>
<save>Constitution 4</save><skill>Stealth +6</skill><skill/>
<immune>poison</immune><conditionImmune>charmed, prone</conditionImmune><cr>5</cr>
<action><name>Late Again (Bonus Action)</name><text>{DASH}</text></action>
</monster>
</compendium>
"""

RECORDS = {
    "critterdb": CRITTERDB,
    "5etools": FIVETOOLS,
    "open5e v1": OPEN5E_V1,
    "open5e v2": OPEN5E_V2,
    "5e-bits": FIVEBITS,
    "improved initiative": IMPROVED_INITIATIVE,
    "foundry": FOUNDRY,
    "d&d beyond": DNDBEYOND,
}

CREATURE_FILES = {name: json.dumps(record, indent=1) for name, record in RECORDS.items()} | {
    "2014 text": TEXT_2014,
    "2024 text": TEXT_2024,
    "2014 markdown": MARKDOWN_2014,
    "2024 markdown": MARKDOWN_2024,
    "yaml": YAML,
    "front matter": f"---\n{YAML}---\nShe is never on time.\n",
    "fence": f"# Notes\n\n```statblock\n{YAML}```\n",
    "party": PARTY,
    "fight club": FIGHT_CLUB,
}

FOUNDRY_TABLE = {
    "name": "Fens",
    "formula": "1d6",
    "results": [
        {"range": [4, 6], "name": "Fog", "description": ""},
        {"range": [1, 2], "text": "<p>Mud, <b>knee</b> deep</p>"},
        {"range": [3, 3], "text": "@UUID[Actor.x]{Eels}"},
    ],
}

FIVETOOLS_TABLE = {
    "name": "Fens",
    "colLabels": ["{@dice d6}", "Event"],
    "rows": [
        [{"type": "cell", "roll": {"min": 1, "max": 2}}, "Mud, {@i knee} deep"],
        {"type": "row", "row": [3, {"type": "entries", "entries": ["{@creature Eel|MM|Eels}"]}]},
        ["4-6", "Fog"],
    ],
}

TABLE_FILES = {
    "5etools": json.dumps({"table": [FIVETOOLS_TABLE]}),
    "5etools adventure": json.dumps({"data": [{"entries": ["Lore.", FIVETOOLS_TABLE]}]}),
    "a cell a line": "d6\nEvent\n1-2\nMud, knee deep\n3\n\nEels\n4-6\nFog\n",
    "foundry": json.dumps(FOUNDRY_TABLE),
    "markdown": "| d6 | Event |\n|--|--|\n| 1–2 | Mud, *knee* deep |\n| 3 | Eels |\n| 4+ | Fog |\n",
    "csv": 'Roll,Event\n1-2,"Mud, knee deep"\n3,Eels\n4-6,Fog\n',
    "csv without a header": "1-2,Mud, knee deep\n3,Eels\n4-6,Fog\n",
    "csv with a title": "Fens;\n\nEvent;d6\nMud, knee deep;1 to 2\nEels;3.0\nFog;4-6\n",
    "csv of bounds": "Min\tMax\tText\n1\t2\tMud, knee deep\n3\t3\tEels\n4\t6\tFog\n",
    "csv of weights": 'Text,Weight\n"Mud, knee deep",2\nEels,\nFog,3\n',
    "numbered": "Roll a d6:\n1-2. Mud, knee\n   deep\n3) Eels\n4–6 Fog\n",
}


def read_whole(source):
    return read_text(source if isinstance(source, str) else json.dumps(source), "Fens")


def read(source):
    """Without creatures' types and moves, which only some of the examples state."""
    found = read_whole(source)
    found.creatures = [
        replace(each, creature=replace(each.creature, type=COURIER.type, moves=()))
        for each in found.creatures
    ]
    return found


def found_in(source):
    found = read(source)
    assert not found.failures
    (only,) = found.creatures
    return only


def creature_in(source):
    return found_in(source).creature


def doubts_in(source):
    return " ".join(found_in(source).doubts)


def refusal_of(source):
    with pytest.raises(Refusal) as refusal:
        read(source)
    return str(refusal.value)
