"""Is any choice in Steps always best, or worthless?

Run as `python -m tests.benchmarks.choices [RUNS]`. One runner makes one choice in round 1, and then
everyone plays the plan `best`, but for guards, who shoot at a quarry that flies. Each figure is how
often in 100 the chooser's side wins.
"""

import sys
from functools import partial

from hotfoot.chase.engine.dice import QuickDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import rounds
from hotfoot.chase.moves import improvising, using
from hotfoot.chase.tactics import auto
from hotfoot.dnd.notation import read_amount
from hotfoot.library import moves
from hotfoot.refusal import Refusal
from hotfoot.rules.steps import hiding, strides
from tests.table import Chase

RUNS = 2000
MOVES = moves.by_name("2014")
RUNNING = {
    "Run": lambda play, who: strides.run(play, [who]),
    "Dash": lambda play, who: strides.dash(play, [who]),
}


def first(play, side):
    return play.state.members(side)[:1]


FLEEING = RUNNING | {
    "Hide": lambda play, hare: using.use(play, [hare], hiding.MOVES[0]),
    "Obstacle": lambda play, hare: improvising.obstacle(play, "A cart", by=hare),
    "Fly": lambda play, hare: using.use(play, [hare], MOVES["fly"]),
    "Talk down": lambda play, hare: using.use(
        play, [hare], MOVES["talk down"], on=first(play, "hunter"), dc=15
    ),
}
HUNTING = RUNNING | {"Grapple": lambda play, hound: using.use(play, [hound], MOVES["grapple"])}
BUILDS = {
    "average": "athletics=+2 stealth=+2 con_save=+2",
    "athlete": "athletics=+6 con_save=+0",
    "sprinter": "athletics=+8 con_save=-3",
    "sneak": "athletics=+0 stealth=+7 con_save=+1",
    "weakling": "athletics=-1 stealth=+0 con_save=-1",
    "talker": "athletics=+0 persuasion=+7 con_save=+1",
}


def outcome_after(chase, side, choose, seed):
    state = chase.session.state.copy()
    play = Play(state, chase.session.rules.referee, QuickDice(seed), is_logging=False)
    choose(play, *first(play, side))
    rounds.advance(play)
    while not state.over:
        [hare], waiting = first(play, "quarry"), state.waiting()
        if state.phase == "hunter" and state.is_aloft(hare) and not waiting[0].held_by:
            using.use(play, waiting[:1], MOVES["attack"], damage=read_amount("1d8+1"))
        else:
            auto.follow_plan(play, waiting, "best")
        rounds.advance(play)
    return state.outcome


def share_that_wins(chase, side, runs, choose):
    aim = "escaped" if side == "quarry" else "caught"
    try:
        wins = sum(outcome_after(chase, side, choose, seed) == aim for seed in range(runs))
    except Refusal:
        return "–"
    return f"{100 * wins / runs:.0f}"


def table(side, choices, chases, runs):
    print(f"\n| {side.title()} | Against | Lead | {' | '.join(choices)} |")
    print(f"{'|---' * (3 + len(choices))}|")
    for (name, against, lead), script in chases.items():
        chase = Chase(f"new steps scene=none lead={lead} escape=6 rounds=6 ; {script}")
        shares = map(partial(share_that_wins, chase, side, runs), choices.values())
        print(f"| {name} | {against} | {lead} | {' | '.join(shares)} |", flush=True)


def main(runs):
    fleeing = {
        (name, f"{guards} guards", lead): (
            f"add quarry Runner {stats} hp=30 ac=12 ; add hunter Guard x{guards} ; start"
        )
        for name, stats in BUILDS.items()
        for guards, lead in ((1, 1), (1, 2), (1, 4), (3, 2), (3, 5))
    }
    table("quarry", FLEEING, fleeing, runs)
    hunting = {
        (name, other, 1): (
            f"add quarry Runner {BUILDS[other]} ; add hunter Chaser {stats} ; start ; skip"
        )
        for name, stats in BUILDS.items()
        for other in ("weakling", "average", "athlete")
    }
    table("hunter", HUNTING, hunting, runs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS)
