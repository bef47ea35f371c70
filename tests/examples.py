"""The bundled chases in `examples/`, played by their own four characters.

Run as `python -m tests.examples [PART OF A NAME]` to see whether each is still even.
"""

import sys
from itertools import islice

from hotfoot.odds.forecast import running_forecast
from hotfoot.saving.journal import as_save
from hotfoot.session import Session
from hotfoot.session.chase_files import opening
from hotfoot.storage import chases, saves

EXAMPLES = chases.examples()


def legs_of(example):
    """Each leg's set-up, as it is if nobody is the worse for the one before."""
    leg = opening.open_file(example, opening.sample_party())
    yield leg
    while leg.legs:
        yield (leg := opening.next_leg(opening.after(leg), leg.legs))


def begun(setup):
    session = Session()
    session.begin(setup, "an example")
    return session


def played(example):
    """A session in the example's first round."""
    session = begun(next(legs_of(example)))
    session.execute("start")
    return session


def save_of(example):
    return saves.add(example.stem, as_save(played(example).history))


def forecast_of(state, runs=1500):
    return next(islice(running_forecast(state), runs - 1, None))


if __name__ == "__main__":
    for each in EXAMPLES:
        for setup in legs_of(each) if "".join(sys.argv[1:]) in each.stem else ():
            odds = forecast_of(begun(setup).state)
            print(f"{setup.own_title}: {odds.party_range} in {odds.rounds:.1f} rounds")
