"""Notes written by hand: a fact is the same wherever it stands, and what is left is reported."""

import pytest

from hotfoot.importers import read_text
from hotfoot.importers.formats.notes.blocks import blocks_in
from hotfoot.importers.formats.notes.facts import mark_facts
from hotfoot.importers.formats.notes.lines import lines_of
from tests.importers.examples import creature_in, doubts_in, found_in, read, refusal_of

SCORES = {"str": 12, "dex": 17, "con": 13, "int": 8, "wis": 14, "cha": 10}
NAMES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
ACROSS = "| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n| 12 | 17 | 13 | 8 | 14 | 10 |"
VITALS = "**Armor Class** 15\n**Hit Points** 25\n**Speed** 35 ft."


def note(top="# Pell", vitals=VITALS, scores=ACROSS, below=""):
    return f"{top}\n\n{vitals}\n\n{scores}\n\nLevel: 5\n\n{below}"


def down(header, row):
    """A table with an ability to a row. Only Dexterity's save is trained, by 3."""
    rows = (
        row.format(
            name=name, short=short.upper(), score=score, mod=mod, save=mod + 3 * (score > 16)
        )
        for name, (short, score) in zip(NAMES, SCORES.items(), strict=True)
        for mod in [(score - 10) // 2]
    )
    return "\n".join([header, *rows])


def pell_in(text):
    found = found_in(text)
    pell = found.creature
    assert (pell.name, pell.ac, pell.hp, pell.speed(), pell.prof) == ("Pell", 15, 25, 35, 3)
    assert (pell.scores, found.doubts) == (SCORES, ())
    return pell


@pytest.mark.parametrize(
    "vitals",
    [
        *(
            f"Armor Class{mark}15\nHit Points{mark}25 (4d8 + 7)\nSpeed{mark}35 ft."
            for mark in (" - ", " – ", "—", " = ", ":: ", "\t", " ..... ", " → ", "\n", ":\n\n")
        ),
        *(f"AC{mark}15\nHP{mark}25\nSpeed{mark}35" for mark in (" -> ", " => ", " ~ ", "-")),
        "A.C. 15\nH.P. 25\nMove 35",
        "| HP (max) | 25 |\n| HP (current) | 5 |\n| Amor Class (AC) | 15 |\n| Speed | 7 sq |",
        "| AC | HP | Speed |\n|-|-|-|\n| 15 | 25 | 35 |\n> [!note|wide]",
        "- AC: 15\n- HP: 20/25\n- Speed: 35",
        "| AC | HP | Initiative | Speed | Hair |\n|-|-|-|-|-|\n| 15 | 25 | +3 | 35 ft. | Red |",
        "| AC | 15 | HP | 25 |\n|-|-|-|-|\n| Speed | 35 ft | Initiative | +3 |",
        "| Stat | Value | Notes |\n|-|-|-|\n|AC|15|Hide|\n|HP|25|d8|\n|Speed|35|Elf|",
        "AC\tHP\tSpeed\n15\t25\t35",
        "AC HP Speed\n15 25 35",
        "| Hair | AC | HP | Speed |\n|-|-|-|-|\n| Red | 15 | 25 | 35 ft. |",
        "15 AC, 25 HP, 35 ft. speed",
        "Race: Elf   AC: 15   HP: 25   Speed: 35   Gold: 12",
        "🛡️ AC 15 • ❤️ HP 25 • 👟 Speed 35 ft.",
        "Current HP: 9\nMax HP: 25\nTemp HP: 0\nArmour: 15\nMovement: 35 feet",
        "HP: 9 (max 25)\nArmor Class (AC): 15\nWalking Speed: 35'",
        "### Armor Class\n15\n### Hit Points\n25\n### Speed\n35 ft.",
        "[ac:: 15] [hp:: 25] [speed:: 35]",
        '<p><b class="x">Armor Class</b> 15</p><p>Hit Points 25</p>\n<my-stat>Speed 35</my-stat>',
        "AC 15 ![[shield.png]]\nHP 25[^1] <!-- was 19 -->\nSpeed 35 ft. {.wide} #fast ^speed",
        "AC 15\nHP 25\nSpeed 35 ft. <img src='a.png' style='top:40px'/>{position:absolute,top:9px}",
    ],
)
def test_a_label_and_its_value_are_one_fact_whatever_stands_between_them(vitals):
    pell_in(note(vitals=vitals))


@pytest.mark.parametrize(
    "speed", ["35 ft., climb - 20 ft.", "35 ft. | Climb: 20 ft.", "35\nClimb speed: 20 ft."]
)
def test_each_speed_may_have_a_label_of_its_own(speed):
    assert pell_in(note(vitals=VITALS.replace("35 ft.", speed))).speed("climb") == 20


@pytest.mark.parametrize(
    "scores",
    [
        down("| Ability | Score |\n|-|-|", "| {name} | {score} |"),
        down("| Stat | Mod | Score |\n|-|-|-|", "| **{short}** | {mod:+} | {score} |"),
        down("| | |\n|-|-|", "| {name} ({short}) | {score} ({mod:+}) |"),
        down("| Score | Ability |\n|-|-|", "| {score} | {name} |"),
        down("| | Base | Racial | Total |\n|-|-|-|-|", "| {short} | {score} | +0 | {score} |"),
        down("Attributes", "- {name} - {score} [{mod:+}]"),
        down("", "{short}={score}"),
        down("", "{name}\n{mod:+}\n{score}"),
        '{{< scores str="12" dex="17" con="13" int="8" wis="14" cha="10" >}}',
        "<Scores str={12} dex={17} con={13} int={8} wis={14} cha={10} />",
        '{% include stats.html str="12" dex="17"\n  con="13" int="8" wis="14" cha="10" %}',
        "{{Scores|str=12|dex=17|con=13|int=8|wis=14|cha=10}}",
        down("", "{short}: {score} (was 9, until level 4) {mod:+}"),
        "Stats: 12/17/13/8/14/10",
        "Str 12 / Dex 17 / Con 13 / Int 8 / Wis 14 / Cha 10",
        "12 STR, 17 DEX, 13 CON, 8 INT, 14 WIS, 10 CHA",
        "|STR|DEX|CON|\n|-|-|-|\n|12|17|13|\n|**INT**|**WIS**|**CHA**|\n|8|14|10|",
        "<table><tr><th>STR</th><th>DEX</th><th>CON</th><th>INT</th><th>WIS</th><th>CHA</th></tr>"
        "<tr><td>12</td><td>17</td><td>13</td><td>8</td><td>14</td><td>10</td></tr></table>",
    ],
)
def test_scores_are_found_in_any_layout(scores):
    assert pell_in(note(scores=scores)).saves == {}


@pytest.mark.parametrize(
    "scores",
    [
        down("| Ability | Score | Mod | Save |\n|-|-|-|-|", "|{name}|{score}|{mod:+}|{save:+} ✓|"),
        down("| Ability | Score | Saving Throw |\n|-|-|-|", "| {short} | {score} | {save:+} |"),
        down("| | Score | Save | Mod |\n|-|-|-|-|", "| {short} | {score} | {save:+} | {mod:+} |"),
        down("", "- {name}: {score} ({mod:+}), save {save:+}"),
        f"{ACROSS}\n\n" + down("## Saving Throws", "- {name}: {save:+}"),
        f"{ACROSS}\n\n" + down("| Save | Bonus |\n|-|-|", "| {short} | {save:+} |"),
        f"{ACROSS}\n\n## Saves\n" + ACROSS.split("| 12")[0] + "| +1 | +6 | +1 | -1 | +2 | +0 |",
        f"{ACROSS}\n\nDex save: +6",
        f"{ACROSS}\n\n**Saves:** +6 Dex, +1 Con",
    ],
)
def test_a_save_is_told_from_a_modifier_by_the_words_over_it(scores):
    assert pell_in(note(scores=scores)).saves == {"dex": 6}


@pytest.mark.parametrize(
    "below",
    [
        "Athletics +4\nSleight of Hand +6",
        "Athletics: +4; Sleight of hand: +6.",
        "## What he is good at\n- [x] Athletics (Str) +4\n- [x] Sleight of Hand (Dex): +6",
        "| Skill | Ability | Prof | Bonus |\n|-|-|-|-|\n| Athletics | STR | ✓ | +4 |\n"
        "| Sleight of Hand | DEX | ✓ | +6 |\n| History | INT | | -1 |",
        "| Athletics | Sleight of Hand |\n|-|-|\n| +4 | +6 |",
        "**Skills** +4 Athletics, +6 Sleight of Hand",
        "**Proficiencies:** Athletics (+4), Sleight of Hand (+6)",
        "Strength (Athletics) +4\nDexterity (Sleight of Hand) +6",
        "- +4 Athletics\n- +6 Sleight of Hand",
        "● +4 Athletics (Str)\n● +6 Sleight of Hand (Dex)",
        "| Prof | Skill | Mod |\n|-|-|-|\n| ● | Athletics | +4 |\n| ● | Sleight of Hand | +6 |",
        "| Skill | Stat | Total |\n|-|-|-|\n| Athletics | +1 | +4 |\n| Sleight of Hand | +3 | +6 |",
    ],
)
def test_a_skill_needs_no_heading(below):
    assert pell_in(note(below=below)).skills == {"athletics": 4, "sleight_of_hand": 6}


@pytest.mark.parametrize(
    "matter",
    [
        "name: Pell\nlevel: 5\nac: 15\nspeed: 35\nhealth:\n  max: 25\n  current: 9\n{flat}",
        "{flat}\nhp:\n  current: 9\n  temp: 0\n  max: 25\narmorClass: 15\nspeed:\n  walk: 35\n"
        "gear:\n  - name: Rope\n  - name: Lamp\nLevel: 5\nName: Pell",
        'title: "Pell"\nlevel: 5\nac: "15"\nhp_max: 25\nspeed_walk: 35\nstats:\n{nested}',
        "name: 'Pell'\nlevel: 5 # soon 6\nac: '15'\nhp: 25\nspeed: 35 # with boots\n{flat}",
        "# Who\nname: Pell\nclass: Rogue 5\nac: 15\nmaxHp: 25\nspeed: 35\nabilities: {inline}",
    ],
)
def test_front_matter_may_hold_a_whole_character(matter):
    flat = "\n".join(f"{short}: {score}" for short, score in SCORES.items())
    nested = down("", "  {name}:\n    score: {score}\n    mod: {mod}").strip("\n")
    pell_in(f"---\n{matter.format(flat=flat, nested=nested, inline=SCORES)}\n---\nOwes money.")


def test_a_note_with_scores_down_the_page_and_no_speed_is_read_and_says_what_it_lacks():
    table = down("| Ability | Score | Modifier |\n|-|-|-|", "| {name} | {score} | {mod:+} |")
    found = found_in(f"# Pell\n*Elf Ranger, level 5*\n\n## Ability Scores\n\n{table}\n\nXP: 50")
    assert (found.creature.name, found.creature.scores, found.creature.prof) == ("Pell", SCORES, 3)
    assert found.doubts == ("No walking speed is given; 30 ft. stands in.",)


@pytest.mark.parametrize(
    "top",
    [
        "## Pell\n### Habits\nHe naps.\n### Rumours\nHe sank a barge.\n---\nMedium humanoid",
        "## Pell\n### Old Debts\nPell owes much.\n### Two Boats\nBoth leak.\n\nMedium humanoid",
        "# Chapter 2\n## Ambush\nReeds rustle.\n## Pell\nPell waits here.\n\nMedium humanoid",
        "# Pell\n## Ability Scores",
        "# Pell\n### XP: 50",
        "Pell\nXP: 50",
        "# Pell\n#npc #rogue\n[[Home]] > [[People]]",
        "# Pell\n*The Rat King*",
        "# 🗡️ Pell's Stat Block",
        "# NPC: Pell",
        "# Pell\n**Source:** Tales of the Fen\n\n**Combat Statistics**",
        "# Reed Folk\n## Pell\n### Tactics\nHe runs.\n### Stat Block",
        "---\ntitle: Pell\n---\n## Old Debts\nPell owes much.",
        "Pell\n====\nRogue",
        "# Pell, by Sam\n| | |\n|-|-|\n| Name | Pell |\n| Class | Rogue |",
    ],
)
def test_a_name_stands_for_the_whole_block(top):
    pell_in(note(top=top))


@pytest.mark.parametrize(
    ("top", "other"),
    [
        ("## Pell\n### Old Debts\nMany.\n### Two Boats\n- Both leak", "Two Boats"),
        ("## Pell\n**Two Boats**\nBoth leak.", "Two Boats"),
        ("# Wet Places\n## Pell\nHe naps.", "Wet Places"),
    ],
)
def test_a_name_that_nothing_bears_out_is_doubted(top, other):
    found = found_in(note(top=top))
    assert (found.creature.name, f"“{other}”" in found.doubts[0]) == ("Pell", True)


def test_sections_of_one_note_make_one_creature_and_a_second_name_another():
    sheet = f"# Pell\n## Raw Talent\n{ACROSS}\n## When Cornered\n{VITALS}\nLevel 5\n"
    found = read(sheet + sheet.replace("Pell", "Quill").replace("35", "20"))
    speeds = [(each.creature.name, each.creature.speed()) for each in found.creatures]
    assert speeds == [("Pell", 35), ("Quill", 20)]


@pytest.mark.parametrize(
    "below",
    [
        "**Low Blow (1/turn):** +1d6 damage\n**Slippery:** Bonus action Hide or Dash",
        "Smoke (2/Day): fills a room\nSlippery: bonus action to Dash",
        "- **Smoke (Recharge 6)** fills a room\n- **Slippery** can Dash as a bonus action",
        "1. **Smoke** (1/day): fills a room\n2. **Slippery**: Dash as a bonus action",
        "Traits:\n  smoke (1/day): fills a room\n  slippery: can dash as a bonus action",
        "Smoke (1/day) - fills a whole room with smoke\nSlippery - Dash as a bonus action",
        "- Smoke - once per day\n- Slippery - Dash as a bonus action",
        "| Feature | Effect |\n|-|-|\n| Smoke | 1/day |\n| Slippery | Dash as a bonus action |",
        "## Features\n- Second Wind (1/rest)\n- Cunning Action",
        "**Features:** Sneak Attack, Cunning Action, Evasion",
        "## Bonus Actions\n#### Smoke (1/Day)\nIt hides.\n#### Bolt\nIt takes the Dash action.",
    ],
)
def test_one_features_limit_is_not_the_nexts(below):
    assert pell_in(note(below=below)).bonus_dash


@pytest.mark.parametrize(
    "below",
    [
        "***Web.*** The web has AC 10 and 5 HP. Escaping takes a DC 12 Athletics check.",
        "### Actions\n#### Net\nIt has AC 10.\n\n1. Gaze. DC 12 Wis save.\n2. Ray. DC 12 Dex save.",
        "Net. The target is held until it cuts the net (which has\nAC 10, hp 5) or slips out.",
        "Speed Burst. Its speed is 60 feet until it stops.\nStrength Drain. It hits for 1d4.",
        "## Spells\nLevel 1 (4 slots): shield\n| Name | Level |\n|-|-|\n| Fly | 3 |\n| Haste | 3 |",
        "## Equipment\n- Medium armor\n- Boots of Speed\n- 50 ft. of rope\n\nPP: 12",
        "## History\nHe was born in 1402.\n\nNature: gloomy\nPassive Insight 12",
    ],
)
def test_traits_actions_and_gear_raise_no_doubt(below):
    assert pell_in(note(below=below)).skills == {}


@pytest.mark.parametrize(
    ("below", "quote"),
    [
        ("AC 19", "Line 13, “AC 19”"),
        ("Skills: Stealth +6, Juggling +4", "Juggling +4"),
        ("Skills: Athletics, Stealth", "Athletics, Stealth"),
        ("He hides well, at Stealth +6, when sober.", "He hides well"),
        ("| | |\n|-|-|\n| Stealth | ✓ |", "Stealth | ✓"),
        ("Speed grows by 10 ft. at night", "Speed grows"),
        ("| Form | AC | HP |\n|-|-|-|\n| Wolf | 13 | 11 |\n| Bear | 11 | 34 |", "Form | AC"),
        ("Perception 15", "Perception 15"),
        ("### Familiar\nStealth +4", "Stealth +4"),
        ("# Ferry\nSpeed 10 ft.", "Speed 10 ft."),
        ("# Ambush\nSpotting it takes a DC 14 Perception check.", "Spotting it"),
        ("## Moods\n| d2 | Mood |\n|-|-|\n| 1 | Glum |\n| 2 | Gay |", "under “Moods”"),
    ],
)
def test_what_looks_like_a_stat_a_test_or_a_table_and_is_not_used_is_quoted(below, quote):
    found = found_in(note(below=below))
    assert (found.creature.ac, found.creature.speed(), found.creature.skills) == (15, 35, {})
    assert quote.lower() in " ".join(found.doubts).lower()


def test_a_creature_knows_the_lines_that_it_was_read_from_and_those_in_doubt():
    place = found_in(note(below="Just a tale.\nAC 19")).place
    assert (place.read, place.unused) == ((1, 3, 4, 5, 7, 9, 11), (14,))


def test_many_leftovers_are_listed_by_their_lines():
    assert "line 18, 19 and 20" in doubts_in(note(below="\n".join(f"AC {n}" for n in range(1, 9))))


def test_creatures_may_have_a_line_each():
    line = "{}, XP: 50, HP: {}, AC: 12, [12, 17, 13, 8, 14, 10], Bite +3\n"
    found = read("## Strays\n" + line.format("Cur", 9) + line.format("Tom", 3))
    assert [(each.creature.name, each.creature.hp) for each in found.creatures] == [
        ("Cur", 9),
        ("Tom", 3),
    ]


def test_a_refusal_says_what_was_found_and_what_was_lacking():
    assert "an armour class, hit points and a speed, but not its six" in refusal_of(note(scores=""))


def test_a_blocks_traits_and_actions_are_at_hand():
    below = "**Keen.** It sniffs.\n### Actions\nBite (1/Day). It\nbites.\n#### Web\nIt spins."
    lines = lines_of(note(below=below))
    mark_facts(lines)
    (block,) = blocks_in(lines, "")
    assert [(each.section, each.name, each.text) for each in block.features if each.text] == [
        ("", "Keen", "It sniffs."),
        ("action", "Bite (1/Day)", "It bites."),
        ("action", "Web", "It spins."),
    ]


@pytest.mark.parametrize("heading", ["Hero Name", "PC name", "Adventurer", "Party member"])
def test_a_sheet_with_one_stat_is_a_party(heading):
    found = read(f"{heading},Con Score\nIvo,12\nMarl,16\nSefa,10")
    assert [each.creature.score("con") for each in found.creatures] == [12, 16, 10]


@pytest.mark.parametrize("separator", [*",;\t|", ", "])
@pytest.mark.parametrize("stat", ["Con Score", "Wisdom", "Stealth bonus"])
def test_a_sheet_without_a_name_column_is_no_roll_table(separator, stat):
    sheet = f"Who,{stat}\nIvo,12\nMarl,16\nSefa,10".replace(",", separator)
    assert "Name column" in refusal_of(sheet)


def test_a_note_may_hold_the_party_its_quarry_and_its_table():
    party = "| Name | Dex | Speed |\n|-|-|-|\n| Ivo | 12 | 30 |\n| Marl | 9 | 25 |"
    table = "| d2 | Event |\n|-|-|\n| 1 | DC 9 Athletics or fall prone |\n| 2 | All clear |"
    found = read_text(f"# Party\n\n{party}\n\n{note()}\n# Chase\n\n{table}", "Tonight")
    players = [(each.creature.name, each.pc) for each in found.creatures]
    assert players == [("Ivo", True), ("Marl", True), ("Pell", False)]
    assert [table.title for table in found.tables] == ["Chase"]


@pytest.mark.parametrize(
    "top", ["*Medium humanoid*", "# `=this.file.name`", "# {{title}}", "# <% tp.file.title %>"]
)
def test_a_note_with_markup_but_no_name_goes_by_its_file(top):
    assert creature_in(note(top=top)).name == "Fens"
