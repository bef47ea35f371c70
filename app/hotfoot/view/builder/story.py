"""Picking a story out of the log: what people tried, the turning points, and what came of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.engine.history import History
from hotfoot.chase.events import Logged, RoundBegan
from hotfoot.chase.model.records import Profile
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.view.beats import Beat, Weight
from hotfoot.view.blanks import has_plural
from hotfoot.view.builder import secrets
from hotfoot.view.builder.log import is_public, log_lines

_SETS_THE_SCENE = ("scene", "note")
_SPEAKS_TO_A_PLAYER = re.compile(r"\byour?\b", re.IGNORECASE)

_Told = dict[str, int]
"""What the story has said so far, and in which round."""


def every_line(state: State, history: History, unit: Unit) -> Iterator[Beat]:
    """The GM's whole log, with its secrets and arithmetic."""
    whole_log = (logged for played in history.done for logged in played.log)
    for line in log_lines(whole_log, state.cast, unit):
        if line.kind != "round" and (line.round or line.kind in ("hook", *_SETS_THE_SCENE)):
            text = f"{line.text} ({line.arithmetic})" if line.arithmetic else line.text
            yield Beat(line.round, f"{text} (secret)" if line.secret else text, Weight.COLOUR)


def story(state: State, history: History, unit: Unit) -> Iterator[Beat]:
    """The players' recap. What one command brought about is one beat, and nothing is told twice."""
    known = secrets.players_knowledge(state, unit).state
    referee, told = RULE_SETS[state.rules].referee, dict[str, int]()
    then, lead = history.state_after(0), None
    for played in history.done:
        lines: list[Logged] = []
        for event in played.events:
            if type(event) is Logged:
                if _belongs_in_the_story(event) and is_public([event], known):
                    lines.append(event)
                continue
            if type(event) is RoundBegan:
                yield from _beats(lines, known, unit, told)
                lines, now = [], _lead(referee, then, known)
                if now is not None and lead is not None and _is_a_turning_point(lead, now):
                    words = _turning_point(lead, now, unit.at(then.settings.scale))
                    yield Beat(then.round, words, Weight.TURNING_POINT)
                    lead = now
                lead = now if lead is None else lead
            event.apply(then)
        yield from _beats(lines, known, unit, told)


def _belongs_in_the_story(line: Logged) -> bool:
    if line.routine or line.kind in ("round", "hook"):
        return False
    return bool(line.round) or line.kind in _SETS_THE_SCENE


def _beats(lines: Sequence[Logged], known: State, unit: Unit, told: _Told) -> Iterator[Beat]:
    """Join one command's lines into beats. A line about nobody, such as a note, stands alone."""
    together: list[tuple[Logged, str]] = []
    has_deed = any(each.kind in ("deed", "trouble") and each.who for each in lines)
    for logged in _merged(list(_retold(lines, told, has_deed))):
        for line in log_lines([logged], known.cast, unit, gm=False):
            if line.text in told and logged.kind in ("plain", "good", "bad") and not has_deed:
                continue
            told |= {line.text: line.round, logged.quote: line.round}
            if logged.who:
                together.append((logged, _with_full_stop(line.text)))
            else:
                yield from _joined(together, known)
                together = []
                yield Beat(logged.round, line.text, _weight(logged, known))
    yield from _joined(together, known)


def _retold(lines: Sequence[Logged], told: _Told, has_deed: bool) -> Iterator[Logged]:
    """Turn the log's shorthand into prose: an obstacle is told first, and then what it did."""
    for line in lines:
        heading, who, rest = line.words.partition("{who}")
        words = heading + who + rest.replace("}, {", "} and {", 1)
        if line.cause and told.get(line.cause, line.round) < line.round:
            continue  # It would make no sense without the obstacle, which is old news.
        if line.cause and line.cause not in told:
            is_quoted = _SPEAKS_TO_A_PLAYER.search(line.cause)
            cause = f"“{line.cause}”" if is_quoted else _with_full_stop(line.cause)
            line, words = replace(line, quote=cause), "{quote} " + words.removeprefix(heading)
        elif heading.endswith(": ") and (line.cause or has_deed or line.quote.endswith("…")):
            words = words.removeprefix(heading)
        elif words == "{who}: {quote}":
            words = "Trouble for {who}: “{quote}”"
        told[line.cause] = line.round
        yield replace(line, words=words, whom=tuple(sorted(line.whom)))


def _merged(lines: Sequence[Logged]) -> Iterator[Logged]:
    """Make one line of those that differ only in whom they are about."""
    alike: dict[object, Logged] = {}
    for index, line in enumerate(lines):
        key = (line.words, line.quote, line.whom, line.secret) if has_plural(line.words) else index
        first = alike.get(key)
        alike[key] = (
            replace(first, who=tuple(dict.fromkeys(first.who + line.who))) if first else line
        )
    yield from alike.values()


def _with_full_stop(text: str) -> str:
    return text if text.rstrip("”\"')").endswith(tuple(".!?…")) else f"{text}."


def _joined(lines: Sequence[tuple[Logged, str]], known: State) -> Iterator[Beat]:
    if not lines:
        return
    first, text = lines[0]
    for (before, _), (logged, sentence) in pairwise(lines):
        name = f"{known.cast[abs(logged.who[0])].name} "
        if before.kind == "deed" and before.who == logged.who and sentence.startswith(name):
            text = f"{text.rstrip('.')}, and {sentence.removeprefix(name)}"
        else:
            text += f" {sentence}"
    yield Beat(first.round, text, max(_weight(logged, known) for logged, _ in lines))


def _weight(line: Logged, known: State) -> Weight:
    if line.kind == "fate":
        return Weight.FATE
    named = (known.cast[abs(key)] for key in line.who)
    is_a_players = any(isinstance(each, Profile) and each.pc for each in named)
    if line.kind == "note" or (is_a_players and line.kind in ("deed", "good", "plain")):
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


def _is_a_turning_point(before: int, lead: int) -> bool:
    """Whether the lead has doubled or halved since it was last told."""
    return lead != before and not before / 2 < lead < 2 * before


def _turning_point(before: int, lead: int, unit: Unit) -> str:
    if not lead:
        return "The lead is gone."
    return f"The lead {'grows' if lead > before else 'shrinks'} to {unit.length(lead)}."
