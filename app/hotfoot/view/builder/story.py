"""Picking a story out of the log: what people tried, the turning points, and what came of them."""

import re
from collections.abc import Iterator, Sequence

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.engine.history import History
from hotfoot.chase.events import Logged, RoundBegan
from hotfoot.chase.model.records import Profile
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS
from hotfoot.text.cleaning import printable
from hotfoot.text.units import Unit
from hotfoot.view.beats import Beat, Weight
from hotfoot.view.builder import secrets
from hotfoot.view.builder.log import is_public, log_lines
from hotfoot.view.builder.prose import in_prose

_SETS_THE_SCENE = ("scene", "note")
_SPEAKS_TO_A_PLAYER = re.compile(r"\byour?\b", re.IGNORECASE)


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
    referee, telling = RULE_SETS[state.rules].referee, _Telling(known, unit)
    then = history.state_after(0)
    for played in history.done:
        lines: list[Logged] = []
        for event in played.events:
            if type(event) is Logged:
                if _belongs_in_the_story(event, known):
                    lines.append(event)
                continue
            if type(event) is RoundBegan:
                telling.tell(lines)
                telling.tell_lead(_lead(referee, then, known), then)
                lines = []
            event.apply(then)
        telling.tell(lines)
    return (beat for beat in telling.beats if beat not in telling.unmet)


def _belongs_in_the_story(line: Logged, known: State) -> bool:
    if line.routine or line.kind in ("round", "hook") or not is_public([line], known):
        return False
    return bool(line.round) or line.kind in _SETS_THE_SCENE


class _Telling:
    """The story so far."""

    def __init__(self, known: State, unit: Unit) -> None:
        self.beats: list[Beat] = []
        self.unmet: set[Beat] = set()
        """Incidents as first told. A beat that is still among them came to nothing."""
        self._known, self._unit = known, unit
        self._said: set[str] = set()
        self._beat_that_quotes: dict[str, int] = {}
        self._told_lead: int | None = None
        self._lead: int | None = None
        """As it was last told, or as it was when someone's fate was last settled."""
        self._has_new_fate = False

    def tell(self, lines: Sequence[Logged]) -> None:
        """Tell one command's lines. A line about nobody, such as a note, stands alone."""
        has_deed = any(each.kind in ("deed", "trouble") and each.who for each in lines)
        before: Logged | None = None
        for line in in_prose(lines, self._known):
            text, weight = self._in_words(line), _weight(line, self._known)
            if text in self._said and line.kind in ("plain", "good", "bad") and not has_deed:
                continue
            self._said.add(text)
            self._has_new_fate |= line.kind == "fate"
            if line.cause:
                self._tell_with_its_cause(line, text, weight)
                before = None
                continue
            if before and before.who and line.who:
                self._add_to(-1, text, weight, self._shared_subject(before, line))
            else:
                self.beats.append(
                    Beat(line.round, _with_full_stop(text) if line.who else text, weight)
                )
                if line.kind == "trouble" and not line.who:
                    self.unmet.add(self.beats[-1])
            self._beat_that_quotes[line.quote], before = len(self.beats) - 1, line

    def _tell_with_its_cause(self, line: Logged, text: str, weight: Weight) -> None:
        """Keep what an obstacle did beside its words, so that no cut can part them."""
        if line.cause not in self._beat_that_quotes:
            cause = printable(line.cause)
            cause = f"“{cause}”" if _SPEAKS_TO_A_PLAYER.search(cause) else cause
            self._beat_that_quotes[line.cause] = len(self.beats)
            self.beats.append(Beat(line.round, cause, weight))
        if self.beats[at := self._beat_that_quotes[line.cause]].round == line.round:
            self._add_to(at, text, weight)

    def _add_to(self, at: int, text: str, weight: Weight, subject: str = "") -> None:
        """Add a sentence to a beat, or a clause if it shares the last one's `subject`."""
        beat = self.beats[at]
        if subject and text.startswith(subject):
            text = f"{beat.text.rstrip('.')}, and {text.removeprefix(subject)}"
        else:
            text = f"{_with_full_stop(beat.text)} {text}"
        self.beats[at] = Beat(beat.round, _with_full_stop(text), max(beat.weight, weight))

    def _shared_subject(self, before: Logged, line: Logged) -> str:
        goes_on = before.kind == "deed" and before.who == line.who
        return f"{self._known.cast[abs(line.who[0])].name} " if goes_on else ""

    def _in_words(self, line: Logged) -> str:
        return "".join(
            each.text for each in log_lines([line], self._known.cast, self._unit, gm=False)
        )

    def tell_lead(self, lead: int | None, then: State) -> None:
        """Tell a lead that has doubled or halved, unless that is only because someone has gone."""
        if self._lead is None or lead is None or self._has_new_fate:
            self._lead, self._has_new_fate = lead, False
            return
        before = self._lead if self._told_lead is None else self._told_lead
        if lead not in (before, self._lead) and not self._lead / 2 < lead < 2 * self._lead:
            words = _turning_point(before, lead, self._unit.at(then.settings.scale))
            self.beats.append(Beat(then.round, words, Weight.TURNING_POINT))
            self._lead = self._told_lead = lead


def _with_full_stop(text: str) -> str:
    return text if text.rstrip("”\"')").endswith(tuple(".!?…")) else f"{text}."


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


def _turning_point(before: int, lead: int, unit: Unit) -> str:
    if not lead:
        return "The lead is gone."
    return f"The lead {'grows' if lead > before else 'shrinks'} to {unit.length(lead)}."
