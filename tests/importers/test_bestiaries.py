"""What is particular to 5etools, Open5e, Improved Initiative and Fantasy Statblocks."""

import json

import pytest

from tests.importers.examples import (
    COURIER,
    DASH,
    FIVETOOLS,
    IMPROVED_INITIATIVE,
    OPEN5E_V2,
    YAML,
    creature_in,
    read,
    refusal_of,
)


def copy_of(name, changes=None, **own):
    copy = {"name": name, "source": "fens", **(changes or {})}
    return {"name": "Heir", "source": "Fens", "_copy": copy, **own}


def test_a_5etools_copy_takes_what_it_does_not_state():
    heir = read({"monster": [copy_of("Fen Courier", str=18), FIVETOOLS]}).creatures[0].creature
    assert (heir.name, heir.score("str"), heir.skills) == ("Heir", 18, COURIER.skills)


@pytest.mark.parametrize(
    ("copy", "cause"),
    [
        (copy_of("Stranger"), "“Stranger”, which is not in this file"),
        (copy_of("Heir"), "no original"),
        (copy_of("Fen Courier", {"_templates": [{"name": "Ghostly"}]}), "only 5etools can alter"),
    ],
)
def test_a_5etools_copy_that_cannot_be_resolved_is_named(copy, cause):
    (failure,) = read({"monster": [FIVETOOLS, copy]}).failures
    assert failure.name == "Heir"
    assert cause in failure.reason


@pytest.mark.parametrize(
    ("speed", "speeds"),
    [
        (25, {"walk": 25}),
        ({"walk": 25, "climb": True, "canHover": True}, {"walk": 25, "climb": 25}),
    ],
)
def test_a_5etools_speed_may_be_bare_or_equal_to_walking(speed, speeds):
    assert creature_in(FIVETOOLS | {"speed": speed}).speeds == speeds


def test_a_5etools_recharge_tag_makes_a_dash_limited():
    bonus = [{"name": "Hurry {@recharge 5}", "entries": [DASH]}]
    assert not creature_in(FIVETOOLS | {"bonus": bonus}).bonus_dash


def test_a_page_of_open5e_results_is_unwrapped():
    assert creature_in({"count": 1, "next": None, "results": [OPEN5E_V2]}) == COURIER


def test_an_improved_initiative_backup_gives_its_creatures_and_players():
    player = IMPROVED_INITIATIVE | {"Name": "Bo", "Player": "player"}
    backup = {
        "Creatures": ["a1"],
        "ImprovedInitiative.Creatures.a1": json.dumps(IMPROVED_INITIATIVE),
        "PersistentCharacters.b2": {"Name": "Bo", "CurrentHP": 9, "StatBlock": player},
        "Spells.c3": {"Name": "Fog"},
    }
    found = read(backup)
    assert [(c.creature.name, c.pc) for c in found.creatures] == [
        ("Fen Courier", False),
        ("Bo", True),
    ]
    assert not found.failures


def test_each_statblock_fence_stands_alone():
    fences = [YAML, "monster: Bog Hag\n", "name: Torn\nstats: [8, 16\n"]
    text = "".join(f"```statblock\n{each}```\n" for each in fences) + "```statblock\nname: Cut\n"
    found = read(text)
    assert [each.creature for each in found.creatures] == [COURIER]
    assert [failure.name for failure in found.failures] == ["Bog Hag", "Torn", "Cut"]


def test_a_statblock_fence_may_stand_in_a_callout():
    lines = f"```statblock\n{YAML}```".splitlines()
    assert creature_in("\n".join(f"> {line}" for line in lines)) == COURIER


def test_skills_written_by_converters_are_read():
    text = YAML.replace("- stealth: 6", '- name: "[Stealth](skills.md)"\n    desc: "+6"')
    assert creature_in(text) == COURIER


@pytest.mark.parametrize(
    "features",
    [
        f'  - [Late Again, "{DASH}"]\n  - ...\n',
        f"  0: {{name: Late Again, desc: {DASH}}}\n  notes: [none]\n",
    ],
)
def test_features_may_be_pairs_or_numbered(features):
    assert creature_in(YAML.split("  - name")[0] + features) == COURIER


def test_a_fence_may_show_the_creature_of_its_own_front_matter():
    note = f"---\nstatblock: true\n{YAML}---\n```statblock\nmonster: Fen Courier\n```\n"
    found = read(note)
    assert [(each.creature, each.doubts) for each in found.creatures] == [(COURIER, ())]
    assert not found.failures


def test_yaml_cut_off_before_its_scores_is_refused():
    assert "ability scores" in refusal_of(YAML.split("stats")[0])


@pytest.mark.parametrize(
    "extra",
    [
        "deep: " + "[" * 500 + "]" * 500,
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
        "loop: &loop [*loop]",
    ],
    ids=["nesting", "aliases", "a loop"],
)
def test_yaml_that_would_explode_is_refused(extra):
    assert ("aliases" if "&" in extra else "nesting") in refusal_of(YAML + extra)


@pytest.mark.parametrize("merged", ["*base", "[*base]"])
def test_yaml_takes_what_it_merges_and_its_own_keys_win(merged):
    base = "- &base\n  " + YAML.replace("\n", "\n  ")
    copies = "".join(f"\n- <<: {merged}\n  name: Copy {n}\n  ac: 17" for n in range(30))
    _, *others = (each.creature for each in read(base + copies).creatures)
    assert [(each.speed(), each.ac) for each in others] == [(35, 17)] * 30
