"""The chases that the benchmark opens."""

import random
from itertools import cycle, islice

from msgspec.structs import replace

from hotfoot.library import bestiary
from hotfoot.library.catalogue import Catalogue
from hotfoot.saving.journal import as_save
from hotfoot.session import Session

CROWD = ("add quarry Commoner x31 pc", "add hunter Bandit x32")
PARTY = (
    "Ash pc speed=25 dex=16 acrobatics=+5 bonus_dash",
    "Bo pc athletics=+5 con_save=+4",
    "Cinder pc athletics=+1",
    "Dara pc speed=35 athletics=+3",
)
MOTLEY = ("Wolf", "Ogre", "Goblin", "Knight", "Giant Spider", "Zombie")
CASTERS = ("Mage", "Archmage", "Priest", "Druid", "Cult Fanatic", "Lich")


def _played(lines):
    session = Session()
    for line in lines:
        session.execute(line)
    return session


def _cast(rules, settings, hunters=("Guard x3",)):
    yield f"new {rules} Benchmark seed=1 {settings}"
    yield from (f"add quarry {member}" for member in PARTY)
    yield from (f"add hunter {each}" for each in hunters)


def four_against_three(rules, settings=""):
    return _played(_cast(rules, settings))


def small_script(rules):
    return [*_cast(rules, "rounds=6"), "start"]


def small(rules):
    return _played(small_script(rules))


def motley(rules, hunters=MOTLEY):
    """With the non-players to move, and no two of them alike."""
    session = _played([*_cast(rules, "rounds=6", [f'"{each}"' for each in hunters]), "start"])
    while all(runner.profile.pc for runner in session.state.waiting()):
        session.execute(_next_command(session.state, rules, roll=14))
    return session


def crowded(rules):
    return _played([*_cast(rules, "rounds=6"), *CROWD, "start"])


def long(rules, commands=5000, crowd=()):
    """Real turns, with the quarry sent back in whenever the chase ends."""
    session = _played([*_cast(rules, "clocks=0" if rules == "bands" else ""), *crowd, "start"])
    dice = random.Random(1)
    players = 1 if session.rules.referee.one_at_a_time else len(PARTY)
    while len(session.history.done) < commands or _players_due(session.state) < players:
        state = session.state
        if stopped := [e.name for e in state.runners.values() if state.status(e) != "running"]:
            session.execute("rest")
            session.execute("rejoin " + ",".join(f'"{name}"' for name in stopped))
        else:
            session.execute(_next_command(state, rules, dice.randint(6, 22)))
    return session


def _next_command(state, rules, roll):
    if not state.phase:
        return "face"
    if state.phase == "hunter":
        return "auto"
    runner = state.waiting()[0]
    if runner.held_by:
        return f'skip "{runner.name}"'
    if rules == "feet":
        return f'auto "{runner.name}"'
    return f'{"run" if rules == "steps" else "check"} "{runner.name}" roll={roll}'


def _players_due(state):
    """And with nothing to settle first."""
    return sum(runner.profile.pc and not state.owed_by(runner) for runner in state.waiting())


def write(session, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_save(session.history))
    return path


def creatures(count):
    """The bestiary's, with an epithet to tell them apart."""
    names, dice = bestiary.names("2014"), random.Random(count)
    for name in islice(cycle(names), count):
        epithet = "".join(dice.choice("bdgkmnrst") + dice.choice("aeiou") for _ in range(3))
        yield replace(bestiary.creature(name, "2014"), name=f"{name} of {epithet.title()}")


def stock_library(count):
    with Catalogue().revisions.editing("stocking") as edit:
        edit.library.put(None, creatures(count))


def write_creatures(path, count):
    """A file to import."""
    rows = (f'"{each.name}",{each.speed()},{each.score("dex")}' for each in creatures(count))
    path.write_text("\n".join(["Name,Speed,Dex", *rows]), encoding="utf-8")
    return path


def furnish(home, rules, times):
    """A GM's folder, `times` the usual size in every way. Returns its latest save."""
    session = long(rules, 40 * times, CROWD if times > 1 else ())
    for line in ('clock "The gate" 6', 'clock "The alarm" 4'):
        session.execute(line)
    four_against_three(rules).execute("party save Owls")
    stock_library(30 * times)
    earlier = long(rules, 40)
    for number in range(10 * times):
        write(earlier, home / "saves" / f"earlier-{number}.jsonl")
    return write(session, home / "saves" / "tonight.jsonl")
