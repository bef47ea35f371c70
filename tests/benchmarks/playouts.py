"""Times the forecasts of whichever version of Hotfoot runs it.

For each line of input, which is a chase's commands, it plays a batch of that chase's forecast and
prints the microseconds of processor time that a run took.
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


if __name__ == "__main__":
    for line in sys.stdin:
        runs, began = forecast_of(line), time.process_time()
        list(islice(runs, RUNS_A_BATCH))
        print(1e6 * (time.process_time() - began) / RUNS_A_BATCH, flush=True)
