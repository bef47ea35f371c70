import pytest

from tests.importers.examples import (
    COURIER,
    DASH,
    MARKDOWN_2024,
    TEXT_2014,
    TEXT_2024,
    creature_in,
    doubts_in,
    found_in,
    read,
    refusal_of,
)

ACROSS = "STR DEX CON INT WIS CHA\n8 (−1) 16 (+3) 12 (+1) 10 (+0) 14 (+2) 9 (−1)"


def with_speed(speed):
    return TEXT_2014.replace("35 ft., swim 20 ft.", speed)


def with_bonus_action(feature):
    return TEXT_2024.replace(f"Late Again. {DASH}", feature)


@pytest.mark.parametrize(
    "scores",
    [
        "STR\nDEX\nCON\nINT\nWIS\nCHA\n8 (-1) 16 (+3) 12 (+1) 10 (0) 14 (+2) 9 (–1)",
        "STR\n8 (-1)\nDEX\n16 (+3)\nCON\n12 (+1)\nINT\n10 (+0)\nWIS\n14 (+2)\nCHA\n9 (-1)",
        "STR\tDEX\tCON\tINT\tWIS\tCHA\n8\t16\t12\t10\t14\t9\n-1\t+3\t+1\t+0\t+2\t-1",
        "Strength: 8, Dexterity: 16, Constitution: 12, Intelligence: 10, Wisdom: 14, Charisma: 9",
        "| **Abilities** | STR 8, DEX 16, CON 12, INT 10, WIS 14, CHA 9 |",
        "Str. Dex. Con. Int. Wis. Cha.\nScore 8 16 12 10 14 9\nMod -1 +3 +1 +0 +2 -1",
        "STR DEX CON INT WIS CHA\n-1 (8) +3 (16) +1 (12) 0 (10) +2 (14) -1 (9)",
        "STR DEX CON INT WIS CHA\n8 (-1) 16 (+3) 12 (+1)\nGear Satchel\n10 (+0) 14 (+2) 9 (-1)",
        "Str Dex Con Int Wis Cha\nMod -1 +3 +1 +0 +2 -1\nScore 8 16 12 10 14 9",
        "STR DEX CON\n8 16 12\nINT WIS CHA\n10 14 9",
        "STR DEX CON\n8 (-1) 16 (+3) 12 (+1)\nINT WIS CHA\n10 (+0) 14 (+2) 9 (-1)",
    ],
)
def test_scores_may_run_across_or_down(scores):
    assert creature_in(TEXT_2014.replace(ACROSS, scores)) == COURIER


def test_a_page_copied_one_cell_a_line_is_read():
    head, table = TEXT_2024.split("MOD SAVE MOD SAVE MOD SAVE")
    table, tail = table.split("Skills ")
    text = head.replace("Speed ", "Speed\n") + table.replace(" ", "\n") + "Skills\n" + tail
    assert creature_in(text) == COURIER


def test_wrapped_skills_are_all_read():
    text = TEXT_2014.replace("Stealth +6", "Arcana +3, Sleight of\nHand +6,\nStealth\n+9")
    assert creature_in(text).skills == {"arcana": 3, "sleight_of_hand": 6, "stealth": 9}


@pytest.mark.parametrize(
    ("speed", "speeds"),
    [
        ("0 ft., fly 50 ft. (hover)", {"walk": 0, "fly": 50}),
        ("fly 50 ft.", {"walk": 0, "fly": 50}),
        ("30ft. climb\n20 ft.", {"walk": 30, "climb": 20}),
        ("30 ft., 60 ft. flying", {"walk": 30, "fly": 60}),
        ("7,5 m, swim 12 m", {"walk": 25, "swim": 40}),
        ("30 ft. (40 ft., climb 30 ft. in stoat form)", {"walk": 30}),
        ("30 ft., 40 ft. (stoat form only), Climb 30 ft. (stoat form only)", {"walk": 30}),
        ("25 ft., climb equal to its walking speed", {"walk": 25, "climb": 25}),
    ],
)
def test_speeds_are_in_feet_and_those_of_the_true_form(speed, speeds):
    found = found_in(with_speed(speed))
    assert (found.creature.speeds, found.doubts) == (speeds, ())


def test_a_speed_that_depends_on_something_is_doubted():
    assert "walk 30 ft. stands in" in doubts_in(with_speed("30 ft. (60 ft. downhill)"))


@pytest.mark.parametrize(
    ("challenge", "prof"), [("0", 2), ("1/8", 2), ("4", 2), ("17", 6), ("30", 9)]
)
def test_proficiency_follows_the_challenge_rating(challenge, prof):
    assert creature_in(TEXT_2014.replace("Challenge 5", f"Challenge {challenge}")).prof == prof


def test_a_printed_proficiency_bonus_beats_the_challenge_rating():
    assert creature_in(TEXT_2024.replace("PB +3", "PB +5")).prof == 5


@pytest.mark.parametrize(
    ("feature", "dashes"),
    [
        ("Hurry. The courier moves up to its Speed toward a letterbox.", True),
        ("Hurry. It takes the Dash action. Alternatively, it spends 1 Focus Point to fly.", True),
        ("Slip Off. The courier takes the Disengage or Hide action.", False),
        (f"Hurry (Recharge 5–6). {DASH}", False),
        (f"Hurry (2/Day). {DASH}", False),
        ("Hurry. The courier spends 1 ki point to take the Dash action.", False),
        ("Hurry. After it delivers a letter, the courier takes the Dash action.", False),
        ("Hurry. The courier moves up to half its Speed.", False),
        ("Urge. One ally takes the Dash action.", False),
        (f"Wave. The courier waves.\nReactions\nBolt. {DASH}", False),
    ],
)
def test_only_a_dash_at_will_counts(feature, dashes):
    assert creature_in(with_bonus_action(feature)).bonus_dash is dashes


def test_each_block_of_a_file_keeps_its_own_stats_and_a_broken_one_is_named():
    plodder = with_speed("10 ft.").replace("Fen Courier", "Huge Giant Snail").split("Late")[0]
    broken = TEXT_2014.replace("Fen Courier", "Stump").split("STR")[0]
    found = read(f"My bestiary\n\n{plodder}\n{broken}\n{MARKDOWN_2024}")
    snail, courier = (each.creature for each in found.creatures)
    assert (snail.name, snail.speed(), snail.bonus_dash) == ("Huge Giant Snail", 10, False)
    assert courier == COURIER
    assert [failure.name for failure in found.failures] == ["Stump"]


def test_wrapped_rules_text_starts_no_new_block():
    rules = "Net. It becomes a\nLarge beast, or throws a net. The net has\nAC 10 and rots.\n"
    assert creature_in(TEXT_2014 + "Wait. It waits.\n" * 4 + rules) == COURIER


@pytest.mark.parametrize(
    ("cut_before", "cause"),
    [("Armor", "no speed"), ("Speed", "no speed"), ("STR", "scores"), ("14 (+2)", "scores")],
)
def test_a_block_cut_off_before_its_speed_or_scores_is_refused(cut_before, cause):
    assert cause in refusal_of(TEXT_2014.split(cut_before)[0])


def test_a_block_cut_off_after_its_scores_is_doubted():
    assert "may be cut short" in doubts_in(TEXT_2014.split("Saving")[0])


@pytest.mark.parametrize("cut_before", ["Small", "Speed", "STR", "Skills"])
def test_a_block_without_its_top_is_refused(cut_before):
    assert "from the name down" in refusal_of(TEXT_2014[TEXT_2014.index(cut_before) :])


def test_a_modifier_that_disagrees_with_its_score_is_doubted():
    assert "Dexterity 16 is printed with +1" in doubts_in(TEXT_2014.replace("(+3)", "(+1)"))


def test_forced_line_breaks_and_comments_are_not_words():
    text = TEXT_2024.replace("\n", "\\\n").replace("Small", "<!-- page 12 -->\nSmall")
    assert creature_in(text) == COURIER


@pytest.mark.parametrize("between", [" | ", " · ", " — ", "; ", " "])
def test_fields_may_share_a_line(between):
    text = TEXT_2014
    for label in ("Hit Points", "Speed", "Skills", "Senses", "Challenge"):
        text = text.replace(f"\n{label}", f"{between}**{label}:**")
    found = found_in(text)
    assert (found.creature, found.doubts) == (COURIER, ())


def test_the_name_may_share_a_line_with_the_kind_and_the_challenge():
    text = TEXT_2014.replace("Challenge 5 (1,800 XP)\n", "").replace(
        "Fen Courier\nSmall fey, chaotic good", "**Fen Courier** · *Small fey, chaotic good* · CR 5"
    )
    assert creature_in(text) == COURIER


@pytest.mark.parametrize(
    "top",
    [
        "# Fen Courier\n## Lore\nIt is always late\n## Stat Block\nSmall fey, chaotic good",
        "## Fen Courier\n| Stat | Value |\n|--|--|\n| Size | Small |",
        "# Fen Courier\n## Game Statistics\n| Stat | Value |\n|--|--|\n| Size | Small |",
    ],
)
def test_a_heading_such_as_stat_block_is_no_name(top):
    assert creature_in(TEXT_2014.replace("Fen Courier\nSmall fey, chaotic good", top)) == COURIER


def test_a_block_headed_only_stat_block_is_named_after_its_file():
    assert creature_in(TEXT_2014.replace("Fen Courier", "## Stat Block")).name == "Fens"


@pytest.mark.parametrize("name", ["Fen Courier — CR 5", "Fen Courier — Small and Late"])
def test_a_name_may_have_a_dash_in_it(name):
    assert creature_in(TEXT_2014.replace("Fen Courier", name)).name == name


@pytest.mark.parametrize("numbers", ["-1 +3 +1 +0 +2 -1", "1 3 1 2 2 1", "8 (-1) 16 (+3) 12 (+1)"])
def test_modifiers_never_pass_for_scores(numbers):
    assert "scores" in refusal_of(TEXT_2014.replace(ACROSS, f"STR DEX CON INT WIS CHA\n{numbers}"))


def test_the_scores_may_come_first():
    down = "STR\n8 (-1)\nDEX\n16 (+3)\nCON\n12 (+1)\nINT\n10 (+0)\nWIS\n14 (+2)\nCHA\n9 (-1)\n"
    assert creature_in(TEXT_2014.replace(ACROSS, "").replace("Armor", f"{down}Armor")) == COURIER


@pytest.mark.parametrize(
    "top",
    [
        "Fen Courier\nSmall Halfling",
        "Fen Courier\nSmall",
        "Fen Courier\nIt has never been on time.\nNor is it ever sorry.\nSmall fey",
        "Name: Fen Courier\nRace: Halfling\nSize: Small\nInitiative +3",
        "---\ntitle: Fen Courier\n---\n## Statistics\nProficiency: +3\nSize: Small",
    ],
)
def test_the_name_is_found_above_lore_and_other_details(top):
    assert creature_in(TEXT_2014.replace("Fen Courier\nSmall fey, chaotic good", top)) == COURIER


def test_a_name_may_begin_with_a_size():
    creature = creature_in(TEXT_2014.replace("Fen Courier\nSmall fey, chaotic good", "Huge Snail"))
    assert (creature.name, creature.size) == ("Huge Snail", "medium")


PLODDER = "## " + TEXT_2014.split("Late Again")[0]
CUNNING = "Cunning Action. It can Dash as a bonus action.\n"


@pytest.mark.parametrize(
    ("below", "dashes", "doubted"),
    [
        (f"### Traits\n{CUNNING}", True, False),
        ("### Hurry\nIt can Dash as a bonus action.", True, False),
        (f"## Eel\n{CUNNING}", False, False),
        (f"### Variant: Express\n{CUNNING}", False, True),
    ],
)
def test_a_trait_belongs_to_the_heading_that_it_is_under(below, dashes, doubted):
    found = found_in(PLODDER + below)
    assert (found.creature.bonus_dash, bool(found.doubts)) == (dashes, doubted)


def test_a_creature_on_one_line_is_its_own_and_keeps_its_traits():
    found = read(f"{PLODDER}Eel, HP: 9, AC: 12, [9, 17, 10, 2, 10, 3], Bite +5\n{CUNNING}")
    courier, eel = (each.creature for each in found.creatures)
    assert (courier.bonus_dash, eel.bonus_dash) == (False, True)
    assert (eel.name, eel.hp, eel.ac, eel.score("dex")) == ("Eel", 9, 12, 17)


def test_hit_points_that_are_a_sum_are_doubted():
    found = found_in(TEXT_2014.replace("45 (10d6 + 10)", "40 + 10 for each spell level"))
    assert (found.creature.hp, "hit points" in found.doubts[0]) == (None, True)


@pytest.mark.parametrize("line", ["CR 1/2", "A lanky youth, always running late"])
def test_a_line_under_the_name_is_not_the_name(line):
    name, rest = TEXT_2014.strip().split("\n", 1)
    assert creature_in(f"{name}\n{line}\n{rest}").name == COURIER.name


SCORES = {"str": 9, "dex": 17, "con": 14, "int": 12, "wis": 13, "cha": 15}
LISTED = "\n".join(f"{ability}: {score}" for ability, score in SCORES.items())


@pytest.mark.parametrize(
    "note",
    [
        f"---  \nname: Odile\nlevel: 5\nac: 15\nhp: 33\nspeed: 35\n{LISTED}\n---  \nOwes money.",
        f"# Odile\n**Class:** Rogue 3 / Monk 2\n**Speed:** 35\n**AC:** 15\n**HP:** 33\n{LISTED}",
        f"# Odile\n\n| Level | AC | HP | Speed |\n|-|-|-|-|\n| 5 | 15 | 33 | 35 ft. |\n\n{LISTED}",
    ],
)
def test_a_note_on_a_character_gives_their_stats_and_level(note):
    odile = creature_in(note)
    assert (odile.name, odile.speed(), odile.ac, odile.hp, odile.prof) == ("Odile", 35, 15, 33, 3)
    assert odile.scores == SCORES


def test_a_row_of_saves_is_not_taken_for_modifiers():
    scores = "Str Dex Con Int Wis Cha\nScore 8 16 12 10 14 9\nSave -1 +3 +1 +7 +2 -1"
    assert creature_in(TEXT_2014.replace(ACROSS, scores)).save("int") == 7


def test_a_dash_that_names_someone_else_is_doubted():
    text = f"Ox\nLarge beast, unaligned\nSpeed 30 ft.\n{ACROSS}\nChallenge 1\n\nSnatcher\n"
    found = found_in(f"{text}Cunning Action. The snatcher can Dash as a bonus action.")
    assert not found.creature.bonus_dash
    assert "Snatcher" in found.doubts[0]


@pytest.mark.parametrize("line", ['"Grr!"', "A stray", "Has one torn ear", "Halfling, Small"])
def test_a_tagline_or_a_people_is_not_the_name(line):
    assert creature_in(f"Pip\n{line}\nHP: 9\nAC: 12\nSpeed: 40ft\n{ACROSS}").name == "Pip"


def test_a_creature_in_one_line_keeps_its_traits_to_itself():
    ox = f"Ox\nLarge beast, unaligned\nAC 11\nHP 20\nSpeed 30 ft.\n{ACROSS}\n"
    found = read(f"{ox}**Snatcher** (AC 13, HP 9)\n- Cunning Action: can Dash as a bonus action")
    assert not found.creatures[0].creature.bonus_dash
    assert [each.name for each in found.failures] == ["Snatcher"]
