"""Is any of a Steps quarry's choices always best, or worthless?

Run as `python -m tests.benchmarks.choices [RUNS]`. The quarry makes one choice in round 1, and then
everyone plays the plan `best`.
"""

import sys
from functools import partial

from hotfoot.chase.engine.dice import QuickDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import rounds
from hotfoot.chase.moves import improvising, using
from hotfoot.odds.forecast import playouts
from hotfoot.refusal import Refusal
from hotfoot.rules.steps import hiding, strides
from tests.table import Chase

RUNS = 2000
CHOICES = {
    "Run": lambda play, hare: strides.run(play, [hare]),
    "Dash": lambda play, hare: strides.dash(play, [hare]),
    "Hide": lambda play, hare: using.use(play, hare, hiding.MOVES[0]),
    "Obstacle": lambda play, hare: improvising.obstacle(play, "A cart", by=hare),
}
QUARRY = {
    "average": "athletics=+2 stealth=+2 con_save=+2",
    "athlete": "athletics=+6 con_save=+0",
    "sprinter": "athletics=+8 con_save=-3",
    "sneak": "athletics=+0 stealth=+7 con_save=+1",
    "weakling": "athletics=-1 stealth=+0 con_save=-1",
}


def share_that_escapes(chase, choose, runs):
    def escapes(seed):
        state = chase.session.state.copy()
        play = Play(
            state, chase.session.rules.referee, QuickDice(f"first {seed}"), is_logging=False
        )
        choose(play, state.members("quarry")[0])
        rounds.carry_on(play)
        return next(playouts(state, "best", seed)).outcome == "escaped"

    try:
        return f"{100 * sum(map(escapes, range(runs))) / runs:.0f}"
    except Refusal:
        return "–"


def main(runs):
    print(f"| Quarry | Guards | Lead | {' | '.join(CHOICES)} |\n{'|---' * (3 + len(CHOICES))}|")
    for name, stats in QUARRY.items():
        for guards, lead in ((1, 1), (1, 2), (1, 4), (3, 2), (3, 5)):
            chase = Chase(
                f"new steps scene=none lead={lead} escape=6 rounds=6 ; add quarry Hare {stats}\n"
                f"add hunter Guard x{guards} ; start"
            )
            shares = map(partial(share_that_escapes, chase, runs=runs), CHOICES.values())
            print(f"| {name} | {guards} | {lead} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS)
