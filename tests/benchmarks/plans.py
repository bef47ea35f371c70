"""Does the plan `best` do as well for its side as always running, and as always dashing?

Run as `python -m tests.benchmarks.plans [RUNS]`. "!" marks a shortfall beyond the margin.
"""

import sys
import time
from itertools import islice, product
from math import sqrt

from hotfoot.odds import PLANS
from hotfoot.odds.forecast import playouts
from hotfoot.session import Session

RUNS = 2000
SIDES = ("quarry", "hunter")
WORTH_TO_THE_QUARRY = {"escaped": 1.0, "split": 0.5, "undecided": 0.5, "caught": 0.0}

# Settings, then the stats of the quarry and of the hunters.
SETUPS = {
    "1v1": ("steps", "x1 athletics=+2", "x1 athletics=+2"),
    "1v1, 6 rounds": ("steps rounds=6", "x1 athletics=+2", "x1 athletics=+2"),
    "1v1, 2024": ("steps edition=2024", "x1 athletics=+2", "x1 athletics=+2"),
    "1v1, high Con": ("steps", "x1 athletics=+2 con_save=+7", "x1 athletics=+2 con_save=+7"),
    "1v1, low Con": ("steps", "x1 con_save=-2", "x1 con_save=-2"),
    "1v1, fast quarry": ("steps lead=2", "x1 speed=40", "x1 con_save=+3"),
    "1v1, slow quarry, 4 rounds": ("steps rounds=4", "x1 speed=20 con_save=+3", "x1"),
    "4v3": ("steps", "x4 athletics=+3 con_save=+2", "x3 athletics=+1 con_save=+1"),
    "4v3, 6 rounds": ("steps rounds=6", "x4 athletics=+3 con_save=+2", "x3 athletics=+1"),
    "4v3, 2024, low Con": ("steps edition=2024", "x4 con_save=-1", "x3 con_save=-1"),
    "1v4": ("steps lead=4", "x1 athletics=+4 con_save=+2", "x4 athletics=+1"),
    "1v4, fast, 2024, 6 rounds": ("steps edition=2024 rounds=6", "x1 speed=50", "x4"),
    "2v2, short track": ("steps lead=2 escape=4", "x2 athletics=+5", "x2 speed=35 con_save=+4"),
    "3v5, 2024, 8 rounds": ("steps edition=2024 rounds=8", "x3 athletics=+6", "x5 athletics=+2"),
    "1v2, long track": ("steps lead=5 escape=9", "x1 con_save=+5", "x2 athletics=+3"),
    "5v1, 3 rounds": ("steps lead=2 rounds=3", "x5 speed=25", "x1 speed=40 con_save=-1"),
    # Those marked * played no part in choosing the plan.
    "2v1, 2024, tired hunter *": (
        "steps edition=2024",
        "x2 con_save=+3",
        "x1 speed=45 exhaustion=1",
    ),
    "1v3, 10 rounds *": ("steps lead=4 escape=7 rounds=10", "x1 athletics=+5", "x3 con_save=+4"),
    "3v3, short lead *": ("steps lead=1 escape=4", "x3 speed=40 con_save=+1", "x3 athletics=+1"),
    "Bands 4v3": ("bands", "x4 pc athletics=+0 acrobatics=+4", "x3 athletics=+2"),
    "Bands 1v4": ("bands", "x1 athletics=+3", "x4 pc athletics=-1 acrobatics=+2"),
}


def state_of(setup):
    settings, quarry, hunters = SETUPS[setup]
    session = Session()
    session.execute(f"new {settings} scene=none")
    session.execute(f"add quarry Hare {quarry}")
    session.execute(f"add hunter Hound {hunters}")
    return session.state


def quarry_success(state, quarry_plan, hunter_plan, runs):
    chases = playouts(state, {"quarry": quarry_plan, "hunter": hunter_plan})
    return sum(WORTH_TO_THE_QUARRY[each.outcome] for each in islice(chases, runs)) / runs


def successes(setup, runs):
    """For each side and opposing plan, that side's success under run, dash and best."""
    state = state_of(setup)
    quarry = {pair: quarry_success(state, *pair, runs) for pair in product(PLANS, PLANS)}
    return {
        "quarry": {theirs: [quarry[own, theirs] for own in PLANS] for theirs in PLANS},
        "hunter": {theirs: [1 - quarry[theirs, own] for own in PLANS] for theirs in PLANS},
    }


def margin(runs):
    """At 95%, for the difference between two shares near a half."""
    return 1.96 * sqrt(2 * 0.25 / runs)


def shortfall(shares):
    *fixed, best = shares
    return max(fixed) - best


def cell(shares, runs):
    flag = " !" if shortfall(shares) > margin(runs) else ""
    return " / ".join(f"{100 * share:.0f}" for share in shares) + flag


def chases_a_second(setup, runs=2000):
    chases, began = playouts(state_of(setup), "best"), time.process_time()
    return len(list(islice(chases, runs))) / (time.process_time() - began)


def main(runs):
    print("Success in % under run / dash / best. A split or undecided chase counts as half.\n")
    heads = [f"{side} vs {plan}" for side, plan in product(SIDES, PLANS)]
    print(f"| quarry v hunters | {' | '.join(heads)} |\n{'|---' * (len(heads) + 1)}|")
    worst = 0.0
    for setup in SETUPS:
        table = successes(setup, runs)
        row = [table[side][plan] for side, plan in product(SIDES, PLANS)]
        worst = max(worst, *map(shortfall, row))
        print(f"| {setup} | {' | '.join(cell(shares, runs) for shares in row)} |", flush=True)
    print(f"\n{runs} chases a figure; margin of a difference ±{100 * margin(runs):.1f} (95%).")
    print(f"The worst shortfall of best is {100 * worst:.1f}.")
    for setup in ("4v3", "4v3, 6 rounds", "Bands 4v3"):
        print(f"{setup}: {chases_a_second(setup):.0f} chases a second.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS)
