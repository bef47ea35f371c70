"""Does the Steps plan `best` do as well for its side as always running, and as always dashing?

Run as `python -m tests.benchmarks.plans [RUNS] [chosen|unseen]`. "!" marks a shortfall beyond the
margin.
"""

import sys
from itertools import islice, product
from math import sqrt
from statistics import mean

from hotfoot.odds.forecast import playouts
from hotfoot.session import Session

RUNS = 1000
PLANS = ("run", "dash", "best")

# Settings, then the stats of the quarry and of the hunters.
CHOSEN_ON = {
    "1v1": ("", "x1 athletics=+2", "x1 athletics=+2"),
    "1v1, 6 rounds": ("rounds=6", "x1 athletics=+2", "x1 athletics=+2"),
    "1v1, 2024": ("edition=2024", "x1 athletics=+2", "x1 athletics=+2"),
    "1v1, high Con": ("", "x1 athletics=+2 con_save=+7", "x1 athletics=+2 con_save=+7"),
    "1v1, low Con": ("", "x1 con_save=-2", "x1 con_save=-2"),
    "1v1, fast quarry": ("lead=2", "x1 speed=40", "x1 con_save=+3"),
    "1v1, slow quarry, 4 rounds": ("rounds=4", "x1 speed=20 con_save=+3", "x1"),
    "1v4": ("lead=4", "x1 athletics=+4 con_save=+2", "x4 athletics=+1"),
    "1v4, fast, 2024, 6 rounds": ("edition=2024 rounds=6", "x1 speed=50", "x4"),
    "2v2, short track": ("lead=2 escape=4", "x2 athletics=+5", "x2 speed=35 con_save=+4"),
    "1v2, long track": ("lead=5 escape=9", "x1 con_save=+5", "x2 athletics=+3"),
    "4v3": ("", "x4 athletics=+3 con_save=+2", "x3 athletics=+1 con_save=+1"),
    "4v3, 6 rounds": ("rounds=6", "x4 athletics=+3 con_save=+2", "x3 athletics=+1"),
    "4v3, 2024, low Con": ("edition=2024", "x4 con_save=-1", "x3 con_save=-1"),
    "3v5, 2024, 8 rounds": ("edition=2024 rounds=8", "x3 athletics=+6", "x5 athletics=+2"),
    "5v1, 3 rounds": ("lead=2 rounds=3", "x5 speed=25", "x1 speed=40 con_save=-1"),
    "2v1, 2024, tired hunter": ("edition=2024", "x2 con_save=+3", "x1 speed=45 exhaustion=1"),
    "1v3, 10 rounds": ("lead=4 escape=7 rounds=10", "x1 athletics=+5", "x3 con_save=+4"),
    "3v3, short lead": ("lead=1 escape=4", "x3 speed=40 con_save=+1", "x3 athletics=+1"),
}
UNSEEN = {
    "5v4, 5 rounds": ("lead=5 escape=8 rounds=5", "x5 athletics=+2 con_save=+1", "x4 str=13"),
    "1v5, 4 rounds": ("lead=4 escape=8 rounds=4", "x1 speed=35", "x5 athletics=+3 con_save=+2"),
    "2v4, 2024, 6 rounds": ("edition=2024 rounds=6", "x2 athletics=+4", "x4 con_save=+1"),
    "3v1, fast hunter": ("lead=4 escape=7", "x3 con_save=+2", "x1 speed=40 con_save=+1"),
    "1v2, 2024": ("edition=2024 lead=2 escape=5", "x1 athletics=+5", "x2 athletics=+1"),
    "4v2, slow, 6 rounds": ("lead=6 escape=9 rounds=6", "x4 speed=25", "x2 speed=40 con=14"),
}
"""These played no part in choosing the thresholds."""
GROUPS = {"chosen": CHOSEN_ON, "unseen": UNSEEN}


def state_of(settings, quarry, hunters):
    session = Session()
    session.execute(f"new steps {settings} scene=none")
    session.execute(f"add quarry Hare {quarry}")
    session.execute(f"add hunter Hound {hunters}")
    return session.state


def share_getting_away(state, quarry_plan, hunter_plan, runs):
    chases = islice(playouts(state, {"quarry": quarry_plan, "hunter": hunter_plan}), runs)
    return mean(0.5 if e.outcome == "undecided" else e.escapes / e.quarry for e in chases)


def matchups(state, runs):
    """For each side and opposing plan, that side's success under run, dash and best."""
    away = {pair: share_getting_away(state, *pair, runs) for pair in product(PLANS, PLANS)}
    for theirs in PLANS:
        yield [away[own, theirs] for own in PLANS]
    for theirs in PLANS:
        yield [1 - away[theirs, own] for own in PLANS]


def shortfall(shares):
    *fixed, best = shares
    return max(fixed) - best


def report(group, runs):
    margin, shortfalls = 1.96 * sqrt(2 * 0.25 / runs), []
    for name, setup in GROUPS[group].items():
        row = list(matchups(state_of(*setup), runs))
        shortfalls += map(shortfall, row)
        cells = (
            "/".join(f"{100 * share:.0f}" for share in shares) + "!" * (shortfall(shares) > margin)
            for shares in row
        )
        print(f"{name:28}" + "".join(f"{cell:>11}" for cell in cells), flush=True)
    within = sum(each <= margin for each in shortfalls)
    print(
        f"{group}: best is within {100 * margin:.1f} points of the better fixed plan, or ahead, in "
        f"{within} of {len(shortfalls)}. Its worst shortfall is {100 * max(shortfalls):.1f}.\n"
    )


if __name__ == "__main__":
    print("Success in % under run/dash/best: of the quarry against each, then of the hunters.\n")
    for each in sys.argv[2:] or GROUPS:
        report(each, int(sys.argv[1]) if sys.argv[1:] else RUNS)
