"""From a key to a turn: pick its options, ask for its rolls, and run the command."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from hotfoot import limits
from hotfoot.chase.ruleset import Pick
from hotfoot.chase.verbs import Verb
from hotfoot.language.words import compose
from hotfoot.text.checking import as_number
from hotfoot.text.wording import roll_call
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.prompts.rolls import RollPrompt

if TYPE_CHECKING:
    from hotfoot.tui.chase.page import ChasePage

_QUESTIONS = {"skill": "Rolled skill", "against": "Opposing skill", "dc": "DC"}


def usual_turn(page: ChasePage, typed: str) -> None:
    page.require_runner()
    verb, options = page.guide.usual_turn(page.state, page.who)
    _roll_for(page, compose(verb, page.names, **options), typed)


def auto(page: ChasePage) -> None:
    _roll_for(page, "auto")


def keyed_verb(page: ChasePage, verb: Verb) -> None:
    if not verb.is_turn:
        _roll_for(page, verb.name)
        return
    page.require_runner()
    command = compose(verb.name, page.names)
    if not verb.picks:
        _roll_for(page, command)
        return
    page.session.asks(command)  # An impossible turn is refused before anything is picked.
    page.ask(_OptionPicker(page, verb, verb.picks, {}))


def _roll_for(page: ChasePage, command: str, typed: str = "") -> None:
    """The app makes its own rolls without asking, unless the GM has begun to type one."""
    asks = page.session.asks(command)
    if not any(typed or not ask.optional for ask in asks):
        page.run(command)
        return
    prompt = RollPrompt(command, asks, page.run, bare_faces=page.state.settings["rolls"] == "die")
    page.ask(prompt)
    prompt.insert(typed)


class _OptionPicker(Picker[Pick]):
    """Enter or a digit goes on to the roll, and Tab to the next option."""

    def __init__(
        self, page: ChasePage, verb: Verb, options: Sequence[str], chosen: Mapping[str, str]
    ) -> None:
        self.page, self.verb, self.later = page, verb, options[1:]
        picks = page.guide.picks(page.state, page.who, options[0], chosen)
        choices = [_choice(pick, with_odds=page.controller.preferences.odds) for pick in picks]
        about = f"{verb.name.title()}: {roll_call(page.names, most=4)}"
        super().__init__(f"{_QUESTIONS[options[0]]}? ", choices, self._roll, about)
        self.hints = (("enter", "Roll"), ("tab", _QUESTIONS[self.later[0]]), ("escape", "Back"))

    def press(self, key: str) -> None:
        if key == "tab":
            self.page.ask(self._next_question(self.chosen.options))
        elif key.isdecimal():
            self._roll(self.chosen, key)
        else:
            super().press(key)

    def _roll(self, pick: Pick, typed: str = "") -> None:
        self._go(pick.options, typed)

    def _go(self, options: Mapping[str, object], typed: str = "") -> None:
        _roll_for(self.page, compose(self.verb.name, self.page.names, **options), typed)
        self.done = True

    def _next_question(self, chosen: Mapping[str, str]) -> Prompt:
        if self.later[0] == "dc":
            return self._dc_prompt(chosen)
        return _OptionPicker(self.page, self.verb, self.later, chosen)

    def _dc_prompt(self, chosen: Mapping[str, str]) -> Prompt:
        def accept(text: str) -> None:
            self._go(
                {**chosen, "dc": as_number(text, "A DC", *limits.DC_RANGE)} if text else chosen
            )

        return Prompt("DC? ", accept, about="Your own DC. Enter alone leaves it to the rules.")


def _choice(pick: Pick, with_odds: bool) -> Choice[Pick]:
    return Choice(pick.label, pick, f"{pick.detail:<14} {pick.odds if with_odds else ''}")
