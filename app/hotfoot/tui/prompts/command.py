"""The `:` line, with completion and history."""

from collections.abc import Callable
from functools import partial

from hotfoot.chase.model.params import Kind
from hotfoot.language import grammar
from hotfoot.language.completion import complete
from hotfoot.language.scope import Scope
from hotfoot.refusal import Refusal
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Span
from hotfoot.tui.prompts.picker import Choice, draw_choices
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.prompts.search import search
from hotfoot.view.plain import stat_line

_CREATURES = (Kind.NEWCOMER, Kind.CREATURE, Kind.MOUNT)
_WORDS_BEHIND, _MOST_WORDS = 3, 30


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
        self.completion = complete(before, self.scope)
        candidates = list(self.completion.candidates)
        self.matches = search(self.completion.typed, candidates, candidates)
        self.index = -1

    def press(self, key: str) -> None:
        match key:
            case "tab":
                self._cycle_to(self.index + 1)
            case "shift+tab":
                self._cycle_to(max(self.index, 0) - 1)
            case "up":
                self._recall(self.recalled - 1)
            case "down":
                self._recall(self.recalled + 1)
            case _:
                super().press(key)

    def _cycle_to(self, index: int) -> None:
        if self.matches:
            self.pick(index % len(self.matches))

    def _recall(self, index: int) -> None:
        self.recalled = max(0, min(len(self.history), index))
        self.replace([*self.history, ""][self.recalled])

    def pick(self, index: int) -> None:
        if index >= len(self.matches):
            return
        word = self.completion.candidates[self.matches[index]]
        before, after = self.text[: self.completion.start] + word, self.text[self.cursor :]
        if len(self.matches) == 1:
            self.replace(before, after)
        else:
            # The matches are kept, so that the next Tab moves on to another of them.
            super().replace(before, after)
            self.index = index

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
        """A creature's stats for the menu, or nothing if the library can't be read."""
        try:
            creature = self.scope.catalogue.namesake(name, self.scope.edition)
        except Refusal:
            return ""
        return stat_line(creature, self.scope.unit) if creature else ""

    def context(self, width: int) -> list[Line]:
        verb = self.completion.verb
        lines = [[Span(grammar.usage(verb), "muted")]] if verb else []
        if not self._wants_creature:
            lines.append(spans.fit(self._suggestions(), width))
        return lines

    def _suggestions(self) -> Line:
        first = max(0, self.index - _WORDS_BEHIND)
        line: Line = []
        for index, word in enumerate(self.matches[first : first + _MOST_WORDS], start=first):
            role = "chosen" if index == self.index else ""
            line += [Span(word, role, Click("choice", index)), Span("  ")]
        return line
