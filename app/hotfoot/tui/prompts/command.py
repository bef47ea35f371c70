"""The `:` line, with completion and history."""

from collections.abc import Callable
from functools import partial

from hotfoot.chase.verbs import Kind
from hotfoot.language import grammar
from hotfoot.language.completion import Completion, complete
from hotfoot.language.values import Scope
from hotfoot.refusal import Refusal
from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Line, Span
from hotfoot.tui.prompts.picker import Choice, draw_choices
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.search import search
from hotfoot.view.plain import stat_line

_CREATURES = (Kind.NEWCOMER, Kind.CREATURE, Kind.MOUNT)


class CommandLine(Prompt):
    hints = (("enter", "Run"), ("tab", "Complete"), ("up", "History"), ("escape", "Back"))

    def __init__(
        self, scope: Scope, run: Callable[[str], object], history: list[str], text: str = ""
    ) -> None:
        super().__init__(":", run)
        self.scope = scope
        self.history = history
        self.recalled = len(history)
        self.replace(text)

    def replace(self, before: str, after: str = "") -> None:
        super().replace(before, after)
        try:
            self.completion = complete(before, self.scope)
        except Refusal:
            self.completion = Completion(len(before), "", {})
        self.matches = search(self.completion.typed, list(self.completion.candidates))
        self.index = -1

    def press(self, key: str) -> None:
        if key in ("tab", "shift+tab"):
            step = 1 if key == "tab" else -1 if self.index >= 0 else 0
            self.pick((self.index + step) % max(1, len(self.matches)))
        elif key in ("up", "down"):
            self.recalled = max(0, min(len(self.history), self.recalled + (key == "down") * 2 - 1))
            self.replace([*self.history, ""][self.recalled])
        else:
            super().press(key)

    def pick(self, index: int) -> None:
        if index >= len(self.matches):
            return
        before = (
            self.text[: self.completion.start] + self.completion.candidates[self.matches[index]]
        )
        # With other matches left, the next Tab moves on to them rather than to the next word.
        if self.matches[1:]:
            super().replace(before, self.text[self.cursor :])
            self.index = index
        else:
            self.replace(before, self.text[self.cursor :])

    def enter(self) -> None:
        super().enter()
        if self.text.strip() and self.history[-1:] != [self.text]:
            self.history.append(self.text)

    @property
    def _wants_creature(self) -> bool:
        return bool(self.completion.param and self.completion.param.kind in _CREATURES)

    def menu(self, width: int, most: int) -> list[Line]:
        if not self._wants_creature:
            return []
        choices = [Choice(name, name, partial(self._stats, name)) for name in self.matches]
        return draw_choices(choices, self.index, width, most)

    def _stats(self, name: str) -> str:
        creature = self.scope.catalogue.namesake(name, self.scope.edition)
        return stat_line(creature) if creature else ""

    def context(self, width: int) -> list[Line]:
        verb = self.completion.verb
        usage = [[Span(grammar.usage(verb), "muted")]] if verb else []
        first = max(0, self.index - 3)
        words = [
            span
            for index, word in enumerate(self.matches[first : first + 30], start=first)
            for span in (
                Span(word, "chosen" * (index == self.index), Click("choice", index)),
                Span("  "),
            )
        ]
        return usage + ([] if self._wants_creature else [ink.fit(words, width)])
