"""Asking for each roll that a command needs, with a preview of what it would do."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from hotfoot.chase.verbs import Ask
from hotfoot.dnd.dice import D20Test, roll
from hotfoot.dnd.entry import read_entry
from hotfoot.refusal import Refusal
from hotfoot.text.wording import signed
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.view.blanks import fill

_EDGE_KEYS = {"up": "adv", "down": "dis"}
_EDGE_WORDS = {+1: " adv", 0: "", -1: " dis"}
_EDGE_ROLES = {+1: "good", 0: "muted", -1: "bad"}


class RollPrompt(Prompt):
    hints = (("enter", "Take"), ("escape", "Back"), ("up", "Adv"), ("down", "Dis"))

    def __init__(
        self, command: str, asks: Sequence[Ask], run: Callable[[str], object], bare_faces: bool
    ) -> None:
        super().__init__("", run)
        self.command = command
        self.asks = asks
        self.bare_faces = bare_faces
        self.entries: list[str] = []
        self.edge = ""
        self._move_on([])

    @property
    def ask(self) -> Ask:
        return self.asks[len(self.entries)]

    def _test(self, ask: Ask) -> D20Test:
        is_check = ask.option == "roll"
        return ask.test.ruled(is_check and self.edge == "adv", is_check and self.edge == "dis")

    def press(self, key: str) -> None:
        if edge := _EDGE_KEYS.get(key):
            self.edge = "" if self.edge else edge
            self._relabel()
        else:
            super().press(key)

    def enter(self) -> None:
        read_entry(self.text, self.bare_faces)
        self._move_on([*self.entries, self.text.strip()])

    def _move_on(self, entries: list[str]) -> None:
        # The app's own rolls are passed over, unless there are no others to type.
        if not all(ask.optional for ask in self.asks):
            passed = takewhile(lambda ask: ask.optional, self.asks[len(entries) :])
            entries += ["" for _ in passed]
        if len(entries) == len(self.asks):
            self.accept(self._line(entries))
            self.done = True
        else:
            self.entries = entries
            self.replace("")
            self._relabel()

    def _line(self, entries: Sequence[str]) -> str:
        options: dict[str, list[str]] = {}
        for ask, entry in zip(self.asks, entries, strict=True):
            options.setdefault(ask.option, []).append(entry)
        typed = [f"{name}={','.join(values)}" for name, values in options.items() if any(values)]
        return " ".join(filter(None, [self.command, *typed, self.edge]))

    def _relabel(self) -> None:
        ask, test = self.ask, self._test(self.ask)
        edge = _EDGE_WORDS[test.edge]
        wanted = "Die" if self.bare_faces else "Total"
        name = spans.clip_name(ask.runner.name, 16)
        self.label = f"{name} {ask.doing}: {test.formula}{edge}. {wanted}? "

    def context(self, width: int) -> list[Line]:
        ask, test = self.ask, self._test(self.ask)
        parts = [
            Span(ask.trouble, "warning"),
            Span(ask.against, "bold"),
            Span(test.edge_words, _EDGE_ROLES[test.edge]),
            Span(" ".join(f"{signed(amount)} {why}" for why, amount in test.modifiers), "muted"),
        ]
        line = spans.joined(([part] for part in parts if part.text), Span(" · ", "muted"))
        return spans.wrap(line, width)

    def aside(self) -> str:
        count = f"{len(self.entries) + 1} of {len(self.asks)}" if len(self.asks) > 1 else ""
        return " · ".join(filter(None, [self.ask.hint, count]))

    def preview(self) -> Line:
        if not self.text.strip():
            return [Span("⏎ alone: the app rolls", "muted")]
        so_far = zip(self.asks, [*self.entries, self.text], strict=False)
        alike = [(ask, text) for ask, text in so_far if ask.option == self.ask.option]
        try:
            entries = [(ask, read_entry(text, self.bare_faces)) for ask, text in alike]
        except Refusal:
            return []
        if not all(entry and entry.settled for _, entry in entries):
            return [Span("→ once the app has rolled", "muted")]
        rolls = [roll(self._test(ask), _no_dice, entry) for ask, entry in entries]
        total = "" if self.text.strip() == str(rolls[-1].total) else f"{rolls[-1].total}, "
        return [Span(f"→ {total}{fill(self.ask.judge(rolls))}", "accent bold")]


def _no_dice() -> float:
    raise AssertionError("a preview rolls nothing")
