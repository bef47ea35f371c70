"""The chases that the benchmark opens."""

import random

from hotfoot.session import Session
from hotfoot.storage.journal import as_save

PARTY = (
    "Ash pc speed=25 dex=16 acrobatics=+5 bonus_dash",
    "Bo pc athletics=+5 con_save=+4",
    "Cinder pc athletics=+1",
    "Dara pc speed=35 athletics=+3",
)


def four_against_three(rules, settings=""):
    session = Session()
    session.execute(f"new {rules} Benchmark seed=1 {settings}")
    for member in PARTY:
        session.execute(f"add quarry {member}")
    session.execute("add hunter Guard x3")
    return session


def small(rules):
    session = four_against_three(rules, "rounds=6")
    session.execute("start")
    return session


def crowded(rules):
    session = four_against_three(rules, "rounds=6")
    for line in ("add quarry Commoner x31 pc", "add hunter Bandit x32", "start"):
        session.execute(line)
    return session


def long(rules, commands=5000):
    """Real turns, with the quarry sent back in whenever the chase ends."""
    session = four_against_three(rules, "clocks=0" if rules == "bands" else "")
    session.execute("start")
    dice = random.Random(1)
    players = 1 if session.rules.referee.one_at_a_time else len(PARTY)
    while len(session.history.done) < commands or _players_due(session.state) < players:
        state = session.state
        if stopped := [e.name for e in state.runners.values() if state.status(e) != "running"]:
            session.execute("rest")
            session.execute("rejoin " + ",".join(f'"{name}"' for name in stopped))
        elif not state.phase:
            session.execute("face")
        elif state.phase == "hunter":
            session.execute("auto")
        elif state.waiting()[0].held_by:
            session.execute(f"skip {state.waiting()[0].name}")
        elif rules == "feet":
            session.execute(f"auto {state.waiting()[0].name}")
        else:
            verb = "run" if rules == "steps" else "check"
            session.execute(f"{verb} {state.waiting()[0].name} roll={dice.randint(6, 22)}")
    return session


def _players_due(state):
    """And with nothing to settle first."""
    return sum(runner.profile.pc and not state.owed_by(runner) for runner in state.waiting())


def write(session, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_save(session.history))
    return path
