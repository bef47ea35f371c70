"""How a chase ended: who got away, and who is in a fight with whom."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from hotfoot.chase.endings import aftermath
from hotfoot.chase.model.records import Pursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.text.wording import capital, counted, roll_call
from hotfoot.view.builder.prize import takers
from hotfoot.view.snapshot import EndingView, Headline

_Names = tuple[str, ...]
_HEADLINES = (
    # The quarry's fates; what to say if the party is that quarry; and if it hunts them.
    ("escaped", Headline("A clean getaway!", "good"), Headline("They got away", "bad")),
    ("caught", Headline("Caught!", "bad"), Headline("Got them!", "good")),
    ("out", Headline("Nobody got away", "bad"), Headline("They run no further", "good")),
    ("caught out", Headline("Nobody got away", "bad"), Headline("None of them got away", "good")),
    ("escaped out", Headline("Not everyone got away", "mixed"), Headline("Some got away", "mixed")),
    (
        "escaped caught",
        Headline("Not everyone got away", "mixed"),
        Headline("Some caught, some gone", "mixed"),
    ),
    (
        "escaped caught out",
        Headline("Not everyone got away", "mixed"),
        Headline("Some caught, some gone", "mixed"),
    ),
)
_FLEEING = {frozenset(fates.split()): words for fates, words, _ in _HEADLINES}
_HUNTING = {frozenset(fates.split()): words for fates, _, words in _HEADLINES}
_FOR_A_PRIZE = {
    # By whether the party flees, and whether the prize got away.
    (True, True): Headline("Away with {}!", "good"),
    (True, False): Headline("They have {}", "bad"),
    (False, True): Headline("They got away with {}", "bad"),
    (False, False): Headline("Got {}!", "good"),
}
_OVER = Headline("The chase is over", "mixed")
_A_STAND = Headline("They stand and fight", "mixed")
# For a party whose quarry has caught a quarry of its own.
_TOO_LATE, _STOPPED_LATE = Headline("Too late!", "bad"), Headline("Got them, but too late", "mixed")


def headline(state: State) -> Headline | None:
    """Sum up a finished chase for the party. Those who weren't there don't count."""
    if not state.over or not (main := state.main_pursuit):
        return None
    if state.prize and state.is_for_the_prize(main):
        words = _FOR_A_PRIZE[state.party_flees, main.outcome == "escaped"]
        return replace(words, text=words.text.format(state.prize.in_a_sentence))
    if {each.fleeing for each in state.present(main.quarry)} == {"engaged"}:
        return _A_STAND
    if state.party_flees:
        return _FLEEING.get(_fates_of(state, state.party), _OVER)
    if _fates_of(state, state.party) == {"caught"}:  # By a third side, from behind.
        return _FLEEING[frozenset({"caught"})]
    fates = _fates_of(state, main.quarry)
    if fates and any(each.hunting == "engaged" for each in state.present(main.quarry)):
        return _TOO_LATE if "escaped" in fates else _STOPPED_LATE
    return _HUNTING.get(fates, _OVER)


def _fates_of(state: State, side: str) -> frozenset[str]:
    took_part = (each for each in state.present(side) if not each.exit.was_absent)
    return frozenset("caught" if each.fleeing == "engaged" else each.fleeing for each in took_part)


def endings(state: State, seen: set[str]) -> Iterator[EndingView]:
    """Describe each pursuit that is over, naming its sides when more than two are seen."""
    for pursuit in state.pursuits:
        if pursuit.outcome and pursuit.quarry in seen:
            headed = len(seen) > 2 and pursuit.hunter in seen
            heading = f"{capital(pursuit.hunter)} after {pursuit.quarry}:" if headed else ""
            yield EndingView(heading, tuple(_fates(state, pursuit)))


def in_fight_order(state: State, runners: Sequence[Runner]) -> list[Runner]:
    """Sort runners by their initiative in the fight, once that is settled."""
    rank = {key: place for place, (key, _) in enumerate(state.fight_order if state.over else ())}
    return sorted(runners, key=lambda each: rank.get(each.id, len(rank)))


def whereabouts(state: State, unit: Unit) -> dict[int, str]:
    """Say whom each runner is fighting at the end, or how far it is from whom, by runner id."""
    places = aftermath.whereabouts(RULE_SETS[state.rules].referee, state)
    unit = unit.at(state.settings.scale)
    return {key: _in_words(state, state.runners[key], where, unit) for key, where in places.items()}


def _in_words(state: State, runner: Runner, where: aftermath.Whereabouts, unit: Unit) -> str:
    if runner.profile.away:
        return "away"
    if where.fighting:
        names = _first_few(tuple([each.profile.name for each in where.captors or where.fighting]))
        apart = f", {unit.length(where.feet)} from the next fight" if where.feet else ""
        return f"caught by {names}{apart}" if where.captors else f"fighting {names}"
    if overtaken := _overtaken_by(state, runner):
        return f"overtaken by {_first_few(overtaken)}"
    status = state.status(runner)
    if runner.has_pace and status == "running":
        return "goes on its way"
    parts = [] if status == "running" else [{"engaged": "in the fight"}.get(status, status)]
    if where.nearest and where.feet is not None:
        parts.append(f"{unit.length(where.feet)} from {where.nearest.name}")
    else:
        parts.append("out of sight")
    if where.rounds:
        parts.append(f"{counted(where.rounds, state.settings.period)} at a Dash")
    return ", ".join(parts)


@lru_cache(maxsize=16)  # A crowd in one fight all have the same names to list.
def _first_few(names: _Names) -> str:
    return roll_call(names, most=3)


def _overtaken_by(state: State, quarry: Runner) -> _Names:
    passing = (state.runners.get(key) for key in quarry.exit.overtaken_by)
    return tuple(each.name for each in passing if each)


def _fates(state: State, pursuit: Pursuit) -> Iterator[str]:
    quarry, hunters = state.present(pursuit.quarry), state.present(pursuit.hunter)
    if state.prize and state.holder and state.is_for_the_prize(pursuit):
        taken_by = takers(state)
        verb, to = "has" if taken_by is None else "lost", f" to {taken_by}" if taken_by else ""
        yield f"{state.holder.name} {verb} {state.prize.in_a_sentence}{to}."
    escaped = [each for each in quarry if each.fleeing == "escaped"]
    if gone := [each for each in escaped if each.hunting != "engaged"]:
        yield f"{_names(gone)} got away."
    if fighting := [each for each in escaped if each not in gone]:
        yield f"Nobody reached {_names(fighting)}."
    if standing := [each for each in quarry if each.fleeing == "engaged"]:
        yield f"{_names(standing)} stopped to fight."
    for (captors, passing), caught in _fights(state, quarry, hunters).items():
        verb = "are" if len(caught) > 1 else "is"
        fight = f", and in a fight with {roll_call(captors)}" if captors else ""
        how = f"overtaken by {roll_call(passing)}" if passing else "caught"
        yield f"{_names(caught)} {verb} {how}{fight}."
    out = [each for each in quarry if each.fleeing == "out" and not each.exit.was_absent]
    out += [each for each in hunters if each.hunting == "out" and not each.exit.was_absent]
    if out:
        yield f"{_names(out)} dropped out."


def _fights(
    state: State, quarry: Sequence[Runner], hunters: Sequence[Runner]
) -> dict[tuple[_Names, _Names], list[Runner]]:
    """Group those who were caught, by the names of their captors and of what overtook them."""
    caught = [each for each in quarry if each.fleeing == "caught"]
    names_of = {
        ids: tuple([each.name for each in hunters if each.id in ids])
        for ids in {each.exit.captors for each in caught}
    }
    fights: dict[tuple[_Names, _Names], list[Runner]] = {}
    for runner in caught:
        captors = names_of[runner.exit.captors]
        fights.setdefault((captors, _overtaken_by(state, runner)), []).append(runner)
    return fights


def _names(runners: Sequence[Runner]) -> str:
    return roll_call([runner.name for runner in runners])
