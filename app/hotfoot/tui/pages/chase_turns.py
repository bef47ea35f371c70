"""From a key to a turn: pick its options, ask for its rolls, and run the command."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from hotfoot.chase.ruleset import Pick
from hotfoot.chase.verbs import Verb
from hotfoot.language.words import compose
from hotfoot.text import as_number, roll_call
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.prompts.rolls import RollPrompt

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase import ChasePage

_QUESTIONS = {"skill": "Rolled skill", "against": "Opposing skill", "dc": "DC"}


def usual_turn(page: "ChasePage", typed: str) -> None:
    page.require_someone()
    verb, options = page.session.rules.guide.usual_turn(page.state, page.who)
    roll_for(page, compose(verb, page.names, **options), typed)


def keyed_verb(page: "ChasePage", verb: Verb) -> None:
    if not verb.is_turn:
        roll_for(page, verb.name)
        return
    page.require_someone()
    command = compose(verb.name, page.names)
    if not verb.picks:
        roll_for(page, command)
        return
    page.session.asks(command)  # An impossible turn is refused before anything is picked.
    page.ask(OptionPicker(page, verb, verb.picks, {}))


def roll_for(page: "ChasePage", command: str, typed: str = "") -> None:
    asks = page.session.asks(command)
    if all(ask.optional for ask in asks) and not (typed and asks):
        page.run(command)
        return
    page.ask(prompt := RollPrompt(command, asks, page.run, page.state.settings["rolls"] == "die"))
    prompt.insert(typed)


class OptionPicker(Picker[Pick]):
    """Enter or a digit goes on to the roll, and Tab to the next option."""

    def __init__(
        self, page: "ChasePage", verb: Verb, options: Sequence[str], chosen: Mapping[str, str]
    ) -> None:
        self.page, self.verb, self.later = page, verb, options[1:]
        picks = page.session.rules.guide.picks(page.state, page.who, options[0], chosen)
        odds = page.desk.preferences.odds
        choices = [
            Choice(each.label, each, f"{each.detail:<14} {each.odds * odds}") for each in picks
        ]
        about = f"{verb.name.title()}: {roll_call(page.names, most=4)}"
        super().__init__(f"{_QUESTIONS[options[0]]}? ", choices, self._roll, about)
        self.hints = (("enter", "Roll"), ("tab", _QUESTIONS[self.later[0]]), ("escape", "Back"))

    def press(self, key: str) -> None:
        if key == "tab":
            chosen = self.chosen.options
            if self.later[0] == "dc":
                self.page.ask(self._dc_prompt(chosen))
            else:
                self.page.ask(OptionPicker(self.page, self.verb, self.later, chosen))
        elif key.isdecimal():
            self._roll(self.chosen, key)
        else:
            super().press(key)

    def _roll(self, pick: Pick, typed: str = "") -> None:
        self._go(pick.options, typed)

    def _go(self, options: Mapping[str, object], typed: str = "") -> None:
        roll_for(self.page, compose(self.verb.name, self.page.names, **options), typed)
        self.done = True

    def _dc_prompt(self, chosen: Mapping[str, str]) -> Prompt:
        def accept(text: str) -> None:
            self._go({**chosen, "dc": as_number(text, "A DC", 0, 99)} if text else chosen)

        return Prompt("DC? ", accept, about="Your own DC. Enter alone leaves it to the rules.")
