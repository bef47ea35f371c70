"""Builds the bundled chases in `saves/` from their scripts in `examples/`.

Run as `python -m tests.examples [PART OF A NAME]`, after changing a script or a rule.
"""

import os
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from hotfoot.odds.forecast import running_forecast
from hotfoot.saving.journal import as_save
from hotfoot.session import Session

ROOT = Path(__file__).parent.parent
SCRIPTS = sorted((ROOT / "examples").glob("*.txt"))


def save_of(script):
    return ROOT / "saves" / f"{script.stem}.jsonl"


def played(script):
    session = Session()
    for line in script.read_text(encoding="utf-8").splitlines():
        session.execute(line)
    return session


def forecast_of(state, runs=1500):
    return next(islice(running_forecast(state), runs - 1, None))


def build(script):
    session = played(script)
    save_of(script).write_bytes(as_save(session.history))
    forecast = forecast_of(session.state)
    odds = f"{forecast.party_aim} {forecast.party_range} in {forecast.rounds:.1f} rounds"
    print(f"{script.stem}: {odds}{'' if abs(forecast.party_chance - 0.5) <= 0.1 else '. NOT EVEN'}")


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        os.environ["HOTFOOT_HOME"] = empty  # So that nobody's own creatures or scenes get in.
        for each in SCRIPTS:
            if "".join(sys.argv[1:]) in each.stem:
                build(each)
