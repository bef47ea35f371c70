"""From a key to a turn: settle what is owed, pick options, ask for rolls, and run the command."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from hotfoot.chase.engine.dice import RollRequest
from hotfoot.chase.engine.verbs import Pick, Question, Verb
from hotfoot.chase.flow import turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.moves import breaking_free
from hotfoot.chase.obstacles import owing
from hotfoot.chase.tactics.auto import non_players
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.wording import roll_call
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.prompts.rolls import RollPrompt
from hotfoot.tui.prompts.ways import WayPicker

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

Run = Callable[[str], object]


def start(page: ChasePage, typed: str = "") -> None:
    if not ask_for_opening_rolls(page, typed) and not page.state.round:
        page.run("start")


def ask_for_opening_rolls(page: ChasePage, typed: str = "") -> bool:
    """Ask for any rolls that come before round 1, and return whether there are some."""
    if page.state.round or not (opening := page.guide.opening(page.state)):
        return False
    page.session.rehearse("start")  # A chase that can't start is refused before anyone rolls.
    verb, players = opening

    def run_and_start(line: str) -> None:
        page.run(line)
        page.run("start")

    roll_for(page, compose(verb, [runner.name for runner in players]), typed, run=run_and_start)
    return True


def usual_turn(page: ChasePage, typed: str) -> None:
    """Start the roll that a typed digit begins: an owed test, or else the usual turn."""
    page.require_runner()
    if ask_for_opening_rolls(page, typed):
        return
    _select_movers(page)
    if owing_players := players_who_owe(page.state, page.who):
        roll_for(page, compose("face", owing_players[0].name), typed)
        return
    if page.require_runner().is_stuck:
        roll_for(page, compose("use", page.names, breaking_free.MOVE.name), typed, page.who)
        return
    verb, options = page.guide.usual_turn(page.state, page.who)
    roll_for(page, compose(verb, page.names, **options), typed, page.who)


def _select_movers(page: ChasePage) -> None:
    if (movers := page.movers) != page.who:
        page.selection.unmark()
        page.selection.select(movers[0].id)


def auto(page: ChasePage) -> None:
    """Move the non-players, first ending the turns of passengers if only they are left."""
    if ask_for_opening_rolls(page):
        return
    round, has_skipped = page.state.round, False
    while only_passengers_are_due(page) and page.state.round == round:
        page.run("skip")
        has_skipped = True
    if not has_skipped or non_players(page.state):
        roll_for(page, "auto")


def only_passengers_are_due(page: ChasePage) -> bool:
    """Whether all who may move are players who ride along, and owe no test."""
    state = page.state
    due = turns.awaited(state)
    return bool(due) and all(
        each.is_player_controlled and state.rides_along(each) and not state.owed_by(each)
        for each in due
    )


def face(page: ChasePage) -> None:
    """Roll the test that the selection owes, or else the oldest that anyone does."""
    own = [runner for runner in page.who if page.snapshot.by_id[runner.id].owes]
    who = own or owing.next_to_face(page.state)
    has_no_player = not any(runner.is_player_controlled for runner in who)
    command = compose("face", [runner.name for runner in own])
    roll_for(page, command, also_for=who if has_no_player and own else ())


def run_verb_key(page: ChasePage, verb: Verb) -> None:
    if verb.is_turn:
        _select_movers(page)
        after_owed_tests(page, partial(_take_turn, page, verb))
    else:
        roll_for(page, verb.name)


def after_owed_tests(page: ChasePage, take_turn: Callable[[], object]) -> None:
    """Ask players for their owed tests first. The turn follows unless one of them holds."""
    page.require_runner()
    if ask_for_opening_rolls(page):
        return
    if not (owing_players := players_who_owe(page.state, page.who)):
        take_turn()
        return
    selected, marked = page.selection.runner, page.selection.marked

    def run_and_take_turn(line: str) -> None:
        page.run(line)
        page.prompt = None  # The test is taken, even if the turn is now refused.
        if page.selection.runner == selected and page.state.waiting():
            page.selection.marked = marked
            if not any(runner.held_by for runner in page.who):
                after_owed_tests(page, take_turn)

    roll_for(page, compose("face", owing_players[0].name), run=run_and_take_turn)


def players_who_owe(state: State, who: Sequence[Runner]) -> list[Runner]:
    ready = who if state.is_ending_round else [each for each in who if each in state.waiting()]
    return [runner for runner in ready if runner.is_player_controlled and state.owed_by(runner)]


def _take_turn(page: ChasePage, verb: Verb) -> None:
    if verb.questions:  # An impossible turn is refused before anything is picked.
        page.session.rehearse(compose(verb.name, page.names))
    _ask_questions(page, verb, verb.questions, {})


def roll_for(
    page: ChasePage,
    command: str,
    typed: str = "",
    also_for: Sequence[Runner] = (),
    run: Run | None = None,
) -> None:
    """Ask for the rolls that a command needs, and then run it.

    The GM is asked for the rolls of player characters, and of the runners in `also_for`. The app
    makes the rest, unless the GM has begun to type a roll and no player has one to make.
    """
    _ask_for_ways(page, command, typed, {runner.id for runner in also_for}, run or page.run)


def _ask_for_ways(
    page: ChasePage, command: str, typed: str, ids: set[int], run: Run, chosen: Sequence[int] = ()
) -> None:
    """Before any roll, ask which way each player takes. A roll that is typed is for the best."""
    line = compose(command, way=chosen) if chosen else command
    if not (requests := page.session.rehearse(line).way_requests[len(chosen) :]):
        _ask_for_rolls(page, line, typed, ids, run)
        return

    def take(way: int, digits: str) -> None:
        _ask_for_ways(page, command, digits, ids, run, [*chosen, way])

    request = requests[0]
    has_roll_begun = typed and request.chances[request.best - 1] is not None
    if has_roll_begun or not (request.runner.is_player_controlled or request.runner.id in ids):
        take(request.best, typed)
    else:
        page.ask(WayPicker(page.session, request, take, page.controller.preferences.odds))


def _ask_for_rolls(page: ChasePage, command: str, typed: str, ids: set[int], run: Run) -> None:
    def is_wanted(request: RollRequest) -> bool:
        return not request.test.fails and (
            request.runner.is_player_controlled or request.runner.id in ids
        )

    if typed and not any(map(is_wanted, requests := page.session.rehearse(command).requests)):
        if not requests:
            raise Refusal(f"{roll_call(page.names, most=4)}: there is no roll to type just now.")
        ids.update(page.state.runners)
    prompt = RollPrompt(command, page.session, run, is_wanted)
    if not prompt.done:
        page.ask(prompt)
        prompt.insert(typed)


def _ask_questions(
    page: ChasePage, verb: Verb, questions: Sequence[Question], chosen: Mapping[str, str]
) -> None:
    if not questions:
        _roll_verb(page, verb, chosen)
    elif questions[0].picks:
        page.ask(_QuestionPicker(page, verb, questions, chosen))
    else:
        question = questions[0]

        def accept(text: str) -> None:
            _ask_questions(
                page, verb, questions[1:], {**chosen, question.option: text} if text else chosen
            )

        page.ask(Prompt(f"{question.label}? ", accept, about=question.about))


def _roll_verb(page: ChasePage, verb: Verb, options: Mapping[str, str], typed: str = "") -> None:
    roll_for(page, compose(verb.name, page.names, **options), typed, page.who)


class _QuestionPicker(Picker[Pick]):
    """Asks for one of a verb's options. Enter or a digit rolls, and Tab asks the next."""

    def __init__(
        self, page: ChasePage, verb: Verb, questions: Sequence[Question], chosen: Mapping[str, str]
    ) -> None:
        question, *self.later = questions
        assert question.picks
        self.page, self.verb = page, verb
        picks = question.picks(page.state, page.who, chosen)
        choices = [_choice(pick, with_odds=page.controller.preferences.all_odds) for pick in picks]
        about = f"{verb.name.title()}: {roll_call(page.names, most=4)}"
        super().__init__(f"{question.label}? ", choices, self._roll, about)
        more = [("tab", each.label) for each in self.later[:1]]
        self.hints = (("enter", "Roll"), *more, ("escape", "Back"))

    def press(self, key: str) -> None:
        if key == "tab" and self.later:
            _ask_questions(self.page, self.verb, self.later, self.chosen.options)
        elif key.isdecimal():
            self._roll(self.chosen, key)
        else:
            super().press(key)

    def _roll(self, pick: Pick, typed: str = "") -> None:
        _roll_verb(self.page, self.verb, pick.options, typed)
        self.done = True


def _choice(pick: Pick, with_odds: bool) -> Choice[Pick]:
    return Choice(pick.label, pick, f"{pick.detail:<14} {pick.odds if with_odds else ''}")
