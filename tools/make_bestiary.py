"""Makes the bundled bestiary: `python tools/make_bestiary.py FOLDER`.

For each edition the folder has `creatures-EDITION.csv`, with a row of figures for each creature,
and `actions-EDITION.jsonl`, with a line of its senses, traits and actions. They are transcriptions
of the SRD, which library/data/ATTRIBUTION.md names. Only figures and names are kept.
"""

import csv
import json
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hotfoot.dnd.abilities import ABILITIES, MODES
from hotfoot.dnd.creature import SENSES, Creature
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.importers.features.feature import Feature
from hotfoot.importers.features.reading import with_features
from hotfoot.library import bestiary, moves

STATS = {
    "Hydra": {"attacks": 5},  # One for each head.
    "Violet Fungus": {"attacks": 2},  # In 2014, 1d4.
    "Half-Red Dragon Veteran": {"attacks": 3},  # With its shortsword drawn.
    "Veteran": {"attacks": 3},
    "2024 Xorn": {"traits": ("aggressive",)},  # Its Charge is only toward an enemy.
}
"""Corrections, by a creature's name in one edition or in both."""

WORDS = {
    **{
        f"2014 {kind} Mephit": {"Innate Spellcasting": "Innate Spellcasting (1/Day)"}
        for kind in ("Dust", "Ice")
    },
    "2014 Kraken": {"+7 to hit": "+17 to hit"},
    "2024 Black Pudding": {"Parry": "Split"},
}
"""Slips in the transcriptions, each with what the SRD has."""


def creature_of(row, block, edition):
    creature = Creature(
        row["name"],
        speeds={mode: int(row[mode]) for mode in MODES if mode == "walk" or int(row[mode])},
        scores={ability: int(row[ability]) for ability in ABILITIES},
        skills=modifiers_in(row["skills"]),
        saves=modifiers_in(row["saves"]),
        prof=int(row["prof"]),
        bonus_dash=row["bonus_dash"] == "true",
        hp=int(row["hp"]),
        ac=int(row["ac"]),
        size=row["size"].lower(),
        immune=tuple(row["immune"].split()),
        type=row["type"],
        traits=("hover",) * block["hover"],
        **{sense: block["senses"].get(sense, 0) for sense in SENSES},
    )
    name = creature.name
    creature = with_features(creature, features_of(block, edition))
    return replace(creature, **STATS.get(name, {}), **STATS.get(f"{edition} {name}", {}))


def features_of(block, edition):
    for entry in block["entries"]:
        name, text = entry["name"], entry["text"]
        for wrong, right in WORDS.get(f"{edition} {block['name']}", {}).items():
            name, text = name.replace(wrong, right), text.replace(wrong, right)
        yield Feature(name, text, entry["kind"])


def modifiers_in(text):
    return {name: int(value) for name, value in (pair.split("=") for pair in text.split())}


def creatures_in(folder, edition):
    lines = (folder / f"actions-{edition}.jsonl").read_text("utf-8").splitlines()
    blocks = {block["name"]: block for block in map(json.loads, lines)}
    rows = csv.DictReader((folder / f"creatures-{edition}.csv").read_text("utf-8").splitlines())
    creatures = (creature_of(row, blocks[row["name"]], edition) for row in rows)
    return list(map(moves.MoveNames([edition]).keep_known, creatures))


if __name__ == "__main__":
    for edition in EDITIONS:
        creatures = creatures_in(Path(sys.argv[1]), edition)
        bestiary.path(edition).write_bytes(msgspec.json.Encoder().encode_lines(creatures))
