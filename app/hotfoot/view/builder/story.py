"""Picking a story out of the log: what people tried, the turning points, and what came of them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.engine.history import History
from hotfoot.chase.events import Logged, RoundBegan
from hotfoot.chase.model.records import Profile
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.view.beats import Beat, Weight
from hotfoot.view.builder import secrets
from hotfoot.view.builder.log import log_lines

_SETS_THE_SCENE = ("hook", "scene", "note")


def every_line(state: State, history: History, unit: Unit) -> Iterator[Beat]:
    """The GM's whole log, with its secrets and arithmetic."""
    whole_log = (logged for played in history.done for logged in played.log)
    for line in log_lines(whole_log, state.cast, unit):
        if line.kind != "round" and (line.round or line.kind in _SETS_THE_SCENE):
            text = f"{line.text} ({line.arithmetic})" if line.arithmetic else line.text
            yield Beat(line.round, f"{text} (secret)" if line.secret else text, Weight.COLOUR)


def story(state: State, history: History, unit: Unit) -> Iterator[Beat]:
    """The players' recap. What one command brought about in one round is one beat."""
    known = secrets.players_knowledge(state, unit).state
    referee = RULE_SETS[state.rules].referee
    then, lead = history.state_after(0), None
    for played in history.done:
        lines: list[Logged] = []
        for event in played.events:
            if type(event) is Logged:
                if _belongs_in_the_story(event):
                    lines.append(event)
                continue
            if type(event) is RoundBegan:
                yield from _beats(lines, known, unit)
                lines = []
                before, lead = lead, _lead(referee, then, known)
                if before is not None and lead is not None and lead != before:
                    words = _turning_point(before, lead, unit.at(then.settings.scale))
                    yield Beat(then.round, words, Weight.TURNING_POINT)
            event.apply(then)
        yield from _beats(lines, known, unit)


def _belongs_in_the_story(line: Logged) -> bool:
    if line.routine or line.kind == "round":
        return False
    return bool(line.round) or line.kind in _SETS_THE_SCENE


def _beats(lines: Sequence[Logged], known: State, unit: Unit) -> Iterator[Beat]:
    """Join one command's lines into beats. A line about nobody, such as a hook, stands alone."""
    together: list[tuple[Logged, str]] = []
    for logged in lines:
        for line in log_lines([logged], known.cast, unit, gm=False):
            if logged.who:
                together.append((logged, line.text))
            else:
                yield from _joined(together, known)
                together = []
                yield Beat(logged.round, line.text, _weight(logged, known))
    yield from _joined(together, known)


def _joined(lines: Sequence[tuple[Logged, str]], known: State) -> Iterator[Beat]:
    if not lines:
        return
    first, text = lines[0]
    for (before, _), (logged, sentence) in pairwise(lines):
        name = f"{known.cast[abs(logged.who[0])].name} "
        if before.kind == "deed" and before.who == logged.who and sentence.startswith(name):
            text = f"{text.rstrip('.')}, and {sentence.removeprefix(name)}"
        else:
            text += ("" if text[-1] in ".!?…”" else ".") + f" {sentence}"
    yield Beat(first.round, text, max(_weight(logged, known) for logged, _ in lines))


def _weight(line: Logged, known: State) -> Weight:
    if line.kind == "fate":
        return Weight.FATE
    named = (known.cast[abs(key)] for key in line.who)
    is_a_players = any(isinstance(each, Profile) and each.pc for each in named)
    if line.kind == "note" or (is_a_players and line.kind in ("deed", "good")):
        return Weight.PLAYERS_DEED
    if line.kind == "deed":
        return Weight.TURNING_POINT
    return Weight.MISHAP if line.who else Weight.COLOUR


def _lead(referee: Referee, then: State, known: State) -> int | None:
    """The distance between the nearest hunter and quarry whom the players can see."""
    main = then.lineup.by_hunter.get(then.main_pursuit.hunter) if then.main_pursuit else None
    if not main:
        return None
    distances = (
        referee.distance(then, hunter, quarry)
        for hunter in main.hunters
        if not known.cast[hunter.id].hidden
        for quarry in then.lineup.ahead[hunter.id]
        if not known.cast[quarry.id].hidden
    )
    return min((each for each in distances if each is not None), default=None)


def _turning_point(before: int, lead: int, unit: Unit) -> str:
    if not lead:
        return "The lead is gone."
    return f"The lead {'grows' if lead > before else 'shrinks'} to {unit.length(lead)}."
