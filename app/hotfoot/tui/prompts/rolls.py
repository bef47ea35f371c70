"""Asking for each roll that a command needs, with a preview of what it would do."""

from collections.abc import Callable, Sequence

from hotfoot.chase.verbs import Ask
from hotfoot.dnd.dice import D20Test, roll
from hotfoot.dnd.entry import read_entry
from hotfoot.refusal import Refusal
from hotfoot.text import signed
from hotfoot.tui import ink
from hotfoot.tui.ink import Line, Span
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.view.story import fill

_EDGE_KEYS = {"up": "adv", "down": "dis"}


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
        only_the_apps = all(ask.optional for ask in self.asks)
        while (
            len(entries) < len(self.asks) and self.asks[len(entries)].optional and not only_the_apps
        ):
            entries.append("")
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
        edge = ("", " adv", " dis")[test.edge]
        wanted = "Die" if self.bare_faces else "Total"
        name = ink.clip_name(ask.runner.name, 16)
        self.label = f"{name} {ask.doing}: {test.formula}{edge}. {wanted}? "

    def context(self, width: int) -> list[Line]:
        ask, test = self.ask, self._test(self.ask)
        parts = [
            Span(ask.trouble, "warning"),
            Span(ask.against, "bold"),
            Span(test.edge_words, ("muted", "good", "bad")[test.edge]),
            Span(" ".join(f"{signed(amount)} {why}" for why, amount in test.modifiers), "muted"),
        ]
        line = [each for part in parts if part.text for each in (Span(" · ", "muted"), part)]
        return ink.wrap(line[1:], width)

    def aside(self) -> str:
        count = f"{len(self.entries) + 1} of {len(self.asks)}" if self.asks[1:] else ""
        return " · ".join(filter(None, [self.ask.hint, count]))

    def preview(self) -> Line:
        if not self.text.strip():
            return [Span("⏎ alone: the app rolls", "muted")]
        typed = zip(self.asks, [*self.entries, self.text], strict=False)
        try:
            entries = [
                (a, read_entry(t, self.bare_faces)) for a, t in typed if a.option == self.ask.option
            ]
        except Refusal:
            return []
        if not all(entry and entry.settled for _, entry in entries):
            return [Span("→ once the app has rolled", "muted")]
        rolls = [roll(self._test(ask), _no_dice, entry) for ask, entry in entries]
        total = "" if self.text.strip() == str(rolls[-1].total) else f"{rolls[-1].total}, "
        return [Span(f"→ {total}{fill(self.ask.judge(rolls))}", "accent bold")]


def _no_dice() -> float:
    raise AssertionError("a preview rolls nothing")
