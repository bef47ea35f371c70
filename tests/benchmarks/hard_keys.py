"""The keys that have the most to do, each as the first press in a fresh program."""

import shutil

from hotfoot.rules import RULE_SETS
from tests.benchmarks import chases
from tests.benchmarks.actions import timed_afresh
from tests.benchmarks.programs import use_home

COMMANDS_BACK = 20


def _time(what, session, folder, before, key):
    kept, played = chases.write(session, folder / "hard" / "kept"), folder / "hard" / "played.jsonl"
    timed_afresh(lambda: shutil.copy(kept, played), before, key).report(what)


def _amending(session):
    """The command that changes a roll so many commands back."""
    done = session.history.done
    place = max(at for at in range(len(done) - COMMANDS_BACK) if done[at].rolls)
    roll = done[place].rolls[-1]
    since = (each for played in done[place + 1 :] for each in played.rolls)
    back = 1 + sum((each.who, each.is_save) == (roll.who, roll.is_save) for each in since)
    name = session.state.runners[roll.who].name
    return f':amend "{name}" +1 back={back}{" save" * roll.is_save}'


def hard_keys(folder):
    use_home(folder / "plain")
    for rules in RULE_SETS:
        _time(f"the first `g`, six different, {rules}", chases.motley(rules), folder, [], "g")
        _time(f"the first `a`, {rules}", chases.small(rules), folder, [], "a")
        usual = chases.long(rules, 60)
        _time(f"`amend` {COMMANDS_BACK} back, {rules}", usual, folder, [_amending(usual)], "\r")
    _time("the recap of 5,000 commands", chases.long("steps"), folder, [], "S")
    small = chases.small("steps")
    use_home(folder / "5,000 creatures")
    chases.stock_library(5000)
    for what, before, key in (("a letter", "N\r", "e"), ("a slip", "N\rgobiln", "z")):
        _time(f"{what} in the picker, 5,000 creatures", small, folder, [before], key)


def casters_turn(folder):
    use_home(folder / "plain")
    for rules in RULE_SETS:
        chase = chases.motley(rules, chases.CASTERS)
        _time(f"the first `g`, six different casters, {rules}", chase, folder, [], "g")
