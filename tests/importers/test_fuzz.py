"""Whatever the input, the answer is a find or a one-line refusal."""

import json
import re
import tomllib

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hotfoot.importers.scene_file import scene_text
from hotfoot.library.entries import IncidentEntry
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line
from tests.importers.examples import (
    CREATURE_FILES,
    FIVETOOLS_TABLE,
    FOUNDRY_TABLE,
    RECORDS,
    TABLE_FILES,
    read,
)

quickly = settings(derandomize=True, deadline=None, database=None, max_examples=300)

FILES = st.sampled_from([*CREATURE_FILES.values(), *TABLE_FILES.values()])
SCRAPS = st.text(max_size=5) | st.sampled_from(
    [
        *'\n\t|,;"#*-0[{:(²٣',
        "9" * 5_000,
        "\ud800",
        "\x1b[2J",
        "```",
        "---\n",
        "d0",
        "1/0",
        "&#0;",
        "<a>",
        "{@",
        "[[/",
        "d66",
        "\n# Bo\n",
        "\nAC 12\n",
        "\n- DC 12 Will, DC 9 Arcana\n",
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.just(10**400) | SCRAPS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(SCRAPS, inner, max_size=2),
    max_leaves=3,
)


def survives(text):
    try:
        found = read(text)
    except Refusal as refusal:
        messages = [str(refusal)]
    else:
        assert found.creatures or found.tables
        messages = [f"{failure.name}: {failure.reason}" for failure in found.failures]
        messages += [doubt for each in found.creatures + found.tables for doubt in each.doubts]
    assert all(message == one_line(message) for message in messages)


def places(value):
    """Every container in a record, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@quickly
@given(st.lists(SCRAPS).map("".join))
def test_random_text_raises_nothing_but_a_refusal(text):
    survives(text)


@quickly
@given(FILES, st.data())
def test_a_mangled_file_raises_nothing_but_a_refusal(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(SCRAPS) + text[start + data.draw(st.integers(0, 30)) :]
    survives(text)


@quickly
@given(st.sampled_from([*RECORDS.values(), FOUNDRY_TABLE, FIVETOOLS_TABLE]), VALUES, st.data())
def test_a_value_of_the_wrong_kind_raises_nothing_but_a_refusal(record, value, data):
    record = json.loads(json.dumps(record))
    container, key = data.draw(st.sampled_from(list(places(record))))
    container[key] = value
    survives(json.dumps(record))


RULES = st.sampled_from(
    [
        *(
            "DC 12",
            "DC",
            "dc:5",
            "Dex",
            "save",
            "check",
            "Athletics",
            "{@dc 9}",
            "[[/save con 15]]",
        ),
        *("On a failure", "success", "unless", "or", "a", "nothing happens", "İ", "ſtr", *"().,"),
        *("prone", "lose", "fall", "0 feet", "999 m", "0d0 damage", "99d999 cold", "for 0 rounds"),
    ]
)


@quickly
@given(st.lists(RULES, min_size=1, max_size=12).map(" ".join))
@example("DC DC 12 0 feet")
def test_any_rules_text_gives_a_row_that_plays_and_hides_its_dc(text):
    (table,) = read({"name": "Fens", "results": [{"text": f"Mud {text}"}]}).tables
    (row,) = table.rows
    assert not re.search(r"(?i)\bdc:? ?\d\d?\b", row.text)
    (written,) = tomllib.loads(scene_text(table))["incidents"]
    incident = IncidentEntry(**written).obstacle()
    assert (incident.text, incident.tests) == (row.text, row.test)
