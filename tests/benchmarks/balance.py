"""How near to its aim does `balance` land, and how long do it and the new-chase screen take?

Run as `python -m tests.benchmarks.balance [CASTS] [SEED] [RULES…]`.
Each answer is checked on fresh dice.
"""

import sys
import time
from itertools import islice
from random import Random
from statistics import mean, median

from hotfoot.library.catalogue import Catalogue
from hotfoot.odds import balance
from hotfoot.odds.difficulty import AIMS, difficulty
from hotfoot.odds.forecast import playouts
from hotfoot.odds.search import with_settings
from hotfoot.rules import RULE_SETS
from hotfoot.session.preparing import Preparation

CHECKING_RUNS = 600
OPPONENTS = ("Guard", "Bandit", "Spy", "Wolf", "Goblin", "Ogre", "Scout", "Knight", "Zombie", "Orc")
SCENES = ("city", "forest", "docks", "rooftops", "none")


def five_players_and(opponents, rules, dice):
    party, others = dice.sample(["quarry", "hunter"], 2)
    preparation = Preparation.new(Catalogue())
    preparation.set_rules(rules)
    preparation.do(f"set scene={dice.choice(SCENES)} seed={dice.randrange(10**6)}")
    for number in range(5):
        scores = " ".join(f"{score}={dice.randint(8, 17)}" for score in ("str", "dex", "con"))
        speed, athletics = dice.choice((25, 30, 30, 30, 35)), dice.randint(-1, 6)
        preparation.do(f"add {party} Hero{number} pc {scores} speed={speed} athletics={athletics}")
    preparation.do(f"add {others} {dice.choice(OPPONENTS)} x{opponents}")
    return preparation.session


def checked(session, search):
    """What a search found, its seconds, and the party's chance with that on fresh dice."""
    began = time.process_time()
    found = next(filter(None, search))
    seconds = time.process_time() - began
    state = with_settings(session.state, found.settings)
    results = islice(playouts(state, "best", seed="afresh"), CHECKING_RUNS)
    return found, seconds, mean(each.success for each in results)


def timing(trials):
    seconds = [each for _, each, _ in trials]
    return f"Median {median(seconds):.2f} s, slowest {max(seconds):.2f} s."


def report(rules, count, seed):
    dice = Random(f"{rules} {seed}")
    casts = [five_players_and((4, 4, 1, 2)[number % 4], rules, dice) for number in range(count)]
    trials = [checked(each, balance.pick_start(each.state)) for each in casts]
    right = sum(difficulty(found.forecast.party_chance) == difficulty(c) for found, _, c in trials)
    print(f"{rules}, a start: the first word holds for {right} of {count}. {timing(trials)}")
    for aim, wanted in AIMS.items():
        trials = [checked(each, balance.search(each.state, aim)) for each in casts]
        misses = [found for found, _, chance in trials if abs(chance - wanted) > 0.1]
        silent = sum(found.is_on_target for found in misses)
        print(
            f"{rules}, {aim}: {count - len(misses)} land, {len(misses) - silent} say that they "
            f"can't, {silent} miss. {timing(trials)}"
        )


if __name__ == "__main__":
    count, seed = (sys.argv[1:] + ["20", "1"][len(sys.argv[1:]) :])[:2]
    for rules in sys.argv[3:] or RULE_SETS:
        report(rules, int(count), seed)
