"""Is a creature the better for its own moves, and never the worse?

Run as `python -m tests.benchmarks.tactics [RUNS] [EDITION]`. Each figure is the chance in 100 that
a party of four average adventurers wins, when the creature only runs and then when it uses tricks.
"""

import sys
from itertools import islice, product

from hotfoot.library import bestiary
from hotfoot.odds.forecast import playouts
from tests.table import Chase

RUNS = 1000
CREATURES = (
    *("Mage", "Archmage", "Priest", "Druid", "Dryad", "Lich", "Blink Dog", "Quasit", "Unicorn"),
    *("Giant Spider x2", "Ettercap x2", "Wolf x3", "Dire Wolf x2", "Ghoul x3", "Crocodile x2"),
    *("Mummy x2", "Basilisk x2", "Gibbering Mouther", "Bandit x3", "Lion x3"),
)
RULES = ("steps", "bands", "feet")
SETTINGS = {"steps": "lead=2", "bands": "gap=medium", "feet": "lead=30"}


def party_chance(creature, rules, side, tactics, runs, edition):
    name, _, count = creature.partition(" x")
    party = "hunter" if side == "quarry" else "quarry"
    # In Feet, speed alone would settle most of these chases.
    speed = f"speed={bestiary.creature(name, edition).speed()}" if rules == "feet" else ""
    chase = Chase(
        f"new {rules} scene=city rounds=6 {SETTINGS[rules]} tactics={tactics} edition={edition}\n"
        f'add {party} Hero x4 pc {speed} ; add {side} "{name}" {"x" + count if count else ""}'
    )
    results = islice(playouts(chase.session.state, "best"), runs)
    return round(100 * sum(each.success for each in results) / runs)


def main(runs=RUNS, edition="2014"):
    columns = list(product(("quarry", "hunter"), RULES))
    print(f"| Creature | {' | '.join(f'{rules.title()}, as {side}' for side, rules in columns)} |")
    print("|---" * (1 + len(columns)) + "|")
    for creature in CREATURES:
        cells = (
            " → ".join(
                str(party_chance(creature, rules, side, tactics, int(runs), edition))
                for tactics in ("run", "tricks")
            )
            for side, rules in columns
        )
        print(f"| {creature} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
