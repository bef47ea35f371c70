"""How even are the chases that `balance` finds, and how long does it take?

Run as `python -m tests.benchmarks.balance [CASTS] [SEED] [RULES…]`.
Each answer is checked on fresh dice.
"""

import sys
import time
from itertools import islice
from random import Random
from statistics import median

from hotfoot.odds import balance
from hotfoot.odds.forecast import Forecast, playouts
from hotfoot.rules import RULE_SETS
from hotfoot.session import Session

CHECKING_RUNS = 1000
OPPONENTS = ("Guard", "Bandit", "Spy", "Wolf", "Goblin", "Ogre", "Scout", "Knight", "Zombie", "Orc")
SCENES = ("city", "forest", "docks", "rooftops", "none")


def five_players_and(opponents, rules, dice):
    party, others = dice.sample(["quarry", "hunter"], 2)
    session = Session()
    session.execute(f"new {rules} scene={dice.choice(SCENES)} seed={dice.randrange(10**6)}")
    for number in range(5):
        scores = " ".join(f"{score}={dice.randint(8, 17)}" for score in ("str", "dex", "con"))
        speed, athletics = dice.choice((25, 30, 30, 30, 35)), dice.randint(-1, 6)
        session.execute(f"add {party} Hero{number} pc {scores} speed={speed} athletics={athletics}")
    session.execute(f"add {others} {dice.choice(OPPONENTS)} x{opponents}")
    return session


def report(rules, casts, seed):
    dice, seconds, even, edges = Random(f"{rules} {seed}"), [], 0, 0
    for number in range(casts):
        session = five_players_and((4, 4, 1, 2)[number % 4], rules, dice)
        began = time.process_time()
        session.execute("balance")
        seconds.append(time.process_time() - began)
        forecast = Forecast()
        for result in islice(playouts(session.state, "best", seed="afresh"), CHECKING_RUNS):
            forecast.add(result)
        even += balance.is_even(forecast)
        edges += bool(session.state.settings.edge)
        if not balance.is_even(forecast):
            cast, settings = (each.command for each in session.history.done[-2:])
            odds = f"{forecast.party_chance:.0%} in {forecast.rounds:.1f} rounds"
            print(f"  Not even: {cast}; {settings}: {odds}")
    print(
        f"{rules}: {even} of {casts} even, {edges} with an edge. "
        f"Median {median(seconds):.2f} s, slowest {max(seconds):.2f} s."
    )


if __name__ == "__main__":
    casts, seed = (sys.argv[1:] + ["20", "1"][len(sys.argv[1:]) :])[:2]
    for rules in sys.argv[3:] or RULE_SETS:
        report(rules, int(casts), seed)
