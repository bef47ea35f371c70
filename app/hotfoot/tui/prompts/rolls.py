"""Asking for each roll that a command needs, with a preview of what it would do.

The rules say what to ask: the command is rehearsed with the answers so far, and the next roll that
it makes is the next question.
"""

import re
from collections.abc import Callable, Sequence
from itertools import dropwhile, takewhile

from hotfoot.chase.effects.lasting import complication_on_next_roll
from hotfoot.chase.engine.dice import RollRequest
from hotfoot.chase.events import Logged, Rolled
from hotfoot.dnd.notation import TypedRoll, read_roll
from hotfoot.refusal import Refusal
from hotfoot.session import Rehearsal, Session
from hotfoot.text.units import Unit
from hotfoot.text.wording import signed
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.view.builder.log import log_lines

_ADVANTAGE_KEYS = {"up": "adv", "down": "dis"}
_ADVANTAGE_WORDS = {+1: " adv", 0: "", -1: " dis"}
_ADVANTAGE_ROLES = {+1: "good", 0: "muted", -1: "bad"}

_PAIR = re.compile(r"([nt]?-?\d{1,2})/([nt]?-?\d{1,2})([+-].*|)")
_MOST_UNKNOWN_BONUS = 10
"""How much a player may have added that the app doesn't know of."""

_Answer = tuple[str, str]
"""An option, and one roll as it was typed for it."""


class RollPrompt(Prompt):
    hints = (("enter", "Take"), ("escape", "Back"), ("up", "Adv"), ("down", "Dis"))

    def __init__(
        self,
        command: str,
        session: Session,
        run: Callable[[str], object],
        is_wanted: Callable[[RollRequest], bool],
    ) -> None:
        """Ask for the rolls that are wanted. If there are none, run the command at once."""
        super().__init__("", run)
        self._command, self._session, self._is_wanted = command, session, is_wanted
        self._bare_faces = session.state.settings.rolls == "die"
        self._answers: list[_Answer] = []
        self._requests: Sequence[RollRequest] = ()
        self._advantage = self._doubted = ""
        self._next_roll([])

    @property
    def request(self) -> RollRequest:
        return self._requests[len(self._answers)]

    def press(self, key: str) -> None:
        if key not in _ADVANTAGE_KEYS:
            super().press(key)
        elif pair := self._undecided_pair():
            self.replace(pair[key])
            self.enter()
        else:
            self._advantage = "" if self._advantage else _ADVANTAGE_KEYS[key]
            self._requests = self._rehearse(self._answers).requests
            self._relabel()

    def enter(self) -> None:
        typed, text = read_roll(self.text, self._bare_faces), self.text.strip()
        if pair := self._undecided_pair():
            raise Refusal(f"Which counts? ↑ keeps {pair['up']}, and ↓ keeps {pair['down']}.")
        if typed and _is_beyond_belief(typed, self.request) and text != self._doubted:
            self._doubted = text
            formula = self.request.test.formula
            raise Refusal(f"{text}, on {formula}? Correct it, or press Enter again to keep it.")
        self._doubted = ""
        self._next_roll([*self._answers, (self.request.option, text)])

    def _undecided_pair(self) -> dict[str, str]:
        """If two rolls are typed with no reason to keep either, the one that each arrow keeps."""
        found = _PAIR.fullmatch(self.text.strip())
        if not found or self.request.test.advantage_words:
            return {}
        low, high = sorted(found.group(1, 2), key=lambda each: int(each.lstrip("nt")))
        return {"up": high + found[3], "down": low + found[3]} if low != high else {}

    def _next_roll(self, answers: list[_Answer]) -> None:
        requests = self._rehearse(answers).requests
        passed = takewhile(lambda request: not self._is_wanted(request), requests[len(answers) :])
        answers += [(request.option, "") for request in passed]
        if len(answers) >= len(requests):
            self.accept(self._line(answers))
            self.done = True
        else:
            self._answers, self._requests = answers, requests
            self.replace("")
            self._relabel()

    def _rehearse(self, answers: Sequence[_Answer]) -> Rehearsal:
        return self._session.rehearse(self._line(answers))

    def _line(self, answers: Sequence[_Answer]) -> str:
        options: dict[str, list[str]] = {}
        for option, text in answers:
            options.setdefault(option, []).append(text)
        lists = {name: ",".join(each).rstrip(",") for name, each in options.items()}
        typed = [f"{name}={rolls}" for name, rolls in lists.items() if rolls]
        return " ".join(filter(None, [self._command, *typed, self._advantage]))

    def _relabel(self) -> None:
        request, test = self.request, self.request.test
        wanted = "Die" if self._bare_faces else "Total"
        name = spans.clip_name(request.runner.name, 16)
        formula = test.formula + _ADVANTAGE_WORDS[test.net_advantage]
        self.label = f"{name} {request.doing}: {formula}. {wanted}? "

    def context(self, width: int) -> list[Line]:
        request, test = self.request, self.request.test
        state = self._session.state
        runner = state.runners.get(request.runner.id, request.runner)
        is_own_roll = request.option == "roll" and runner.id in state.turn
        trouble = complication_on_next_roll(runner) if is_own_roll else ""
        parts = [
            Span(trouble and f"! {trouble}", "warning"),
            Span(request.needs, "bold"),
            Span(test.advantage_words, _ADVANTAGE_ROLES[test.net_advantage]),
            Span(" ".join(f"{signed(amount)} {why}" for why, amount in test.modifiers), "muted"),
        ]
        line = spans.joined(([part] for part in parts if part.text), Span(" · ", "muted"))
        return spans.wrap(line, width)

    def footnote(self) -> str:
        wanted = [request for request in self._requests if self._is_wanted(request)]
        count = f"{wanted.index(self.request) + 1} of {len(wanted)}" if len(wanted) > 1 else ""
        needs_no_hint = self._bare_faces or self.request.test.is_save
        hint = "" if needs_no_hint else self._session.rules.guide.roll_hint
        return " · ".join(filter(None, [hint, count]))

    def preview(self) -> Line:
        if not self.text.strip():
            return [Span("⏎ alone: the app rolls", "muted")]
        if pair := self._undecided_pair():
            return [Span(f"↑ keeps {pair['up']}, ↓ keeps {pair['down']}", "accent bold")]
        answers = [*self._answers, (self.request.option, self.text.strip())]
        try:
            typed = read_roll(self.text, self._bare_faces)
            rehearsal = self._rehearse(answers)
        except Refusal:
            return []
        if not typed or not typed.readings or any(term.sides for term in typed.bonuses):
            return [Span("→ once the app has rolled", "muted")]
        words = _result(rehearsal, self.request, self.text.strip(), self._session.unit)
        return [Span(f"→ {words}", "accent bold")] if words else []


def _is_beyond_belief(typed: TypedRoll, request: RollRequest) -> bool:
    most = 20 + max(0, request.test.bonus) + _MOST_UNKNOWN_BONUS
    return any(reading.number > most for reading in typed.readings)


def _result(rehearsal: Rehearsal, request: RollRequest, typed: str, unit: Unit) -> str:
    """The total, and what the log would say between this roll and the next."""

    def is_this_roll(event: object) -> bool:
        return isinstance(event, Rolled) and event.key == request.key

    def follows_from_it(event: object) -> bool:
        return not isinstance(event, Rolled) and getattr(event, "kind", "") != "round"

    roll, *later = dropwhile(lambda event: not is_this_roll(event), rehearsal.events)
    assert isinstance(roll, Rolled)
    logged = [each for each in takewhile(follows_from_it, later) if isinstance(each, Logged)]
    lines = log_lines(logged, rehearsal.state.cast, unit)
    words = [
        "complication" if each.kind == "trouble" else _in_brief(each.text, request)
        for each in lines
    ]
    total = [] if typed == str(roll.total) else [str(roll.total)]
    return ", ".join(total + words)


def _in_brief(sentence: str, request: RollRequest) -> str:
    """A log's sentence without who is doing what, which the prompt has just said."""
    said = sentence.removeprefix(f"{request.runner.name} ").removeprefix(f"{request.doing}, ")
    skill = request.test.modifiers[0][0]
    return said.rstrip(".").removesuffix(f" with {skill}")
