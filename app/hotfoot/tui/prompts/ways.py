"""Asking which way a runner takes past an obstacle."""

from collections.abc import Callable

from hotfoot.chase.engine.ways import WayRequest
from hotfoot.refusal import Refusal
from hotfoot.session import Session
from hotfoot.text.wording import percent
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.view.builder.ways import ways_of


class WayPicker(Picker[int]):
    """Starts on the runner's best way. Enter takes a way, and a digit begins its roll too."""

    hints = (("enter", "Take"), ("down", "Next"), ("escape", "Back"))

    def __init__(
        self, session: Session, request: WayRequest, take: Callable[[int, str], object], odds: bool
    ) -> None:
        self._request, self._take = request, take
        self._ways = list(ways_of(session.state, request.obstacle, session.unit, is_owed=True))
        choices = [
            Choice(way.text, way.number, f"{_chance(chance):>4}  " * odds + way.terms)
            for way, chance in zip(self._ways, request.chances, strict=True)
        ]
        label = f"{request.runner.name} goes which way? "
        super().__init__(label, choices, lambda way: take(way, ""), request.obstacle.text)
        self.starting_at(request.best)

    def context(self, width: int) -> list[Line]:
        """The obstacle, and the chosen way's terms in full, since its row may cut them short."""
        terms = [[Span(self._ways[self.chosen - 1].terms)]] if self.matches else []
        return spans.wrap_each([[Span(self.about, "muted")], *terms], width)

    def press(self, key: str) -> None:
        if not key.isdecimal():
            super().press(key)
        elif self._request.chances[self.chosen - 1] is None:
            raise Refusal("That way has no roll to type. Take it, or choose another.")
        else:
            self._take(self.chosen, key)
            self.done = True


def _chance(chance: float | None) -> str:
    return "sure" if chance is None else percent(chance)
