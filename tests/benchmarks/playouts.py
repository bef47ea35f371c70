"""Times the forecasts of whichever version of Hotfoot runs it.

Each line of input is a chase's commands. It adds a batch of runs to that chase's forecast, and
prints the microseconds of processor time for each chase that this played, counting those in which
the party does its best.
"""

import sys
import time
from functools import cache
from itertools import islice

from hotfoot.odds.forecast import running_forecast
from hotfoot.session import Session

RUNS_A_BATCH = 60


@cache
def forecast_of(script):
    session = Session()
    for command in script.split(";"):
        session.execute(command.strip())
    return running_forecast(session.state)


def chases_in(forecast):
    return forecast.runs + (forecast.with_best_skills.runs if forecast.with_best_skills else 0)


def time_a_batch(script):
    growing = forecast_of(script)
    before, began = chases_in(next(growing)), time.process_time()
    *_, forecast = islice(growing, RUNS_A_BATCH)
    return 1e6 * (time.process_time() - began) / (chases_in(forecast) - before)


if __name__ == "__main__":
    for line in sys.stdin:
        print(time_a_batch(line), flush=True)
