"""The keys of the chase screen."""

from collections.abc import Callable
from functools import cache, partial

from hotfoot.chase.verbs import Verb
from hotfoot.language import grammar
from hotfoot.language.words import compose
from hotfoot.rules import RULE_SETS
from hotfoot.tui.chase import dialogues, turns
from hotfoot.tui.chase.availability import (
    in_play,
    needs_clock,
    needs_hooks,
    needs_play,
    needs_someone,
    needs_trouble,
    when_apt,
    when_held,
    when_over,
)
from hotfoot.tui.chase.tracker import Tracker
from hotfoot.tui.keys.actions import Action, always

Table = tuple[Action[Tracker], ...]

_LOG_PAGE = 3


def _runs(line: str) -> Callable[[Tracker], None]:
    return lambda page: page.run(line)


def _on_selection(verb: str, *words: str) -> Callable[[Tracker], None]:
    return lambda page: page.run(compose(verb, page.names, *words))


def _on_clock(verb: str, *words: str) -> Callable[[Tracker], None]:
    def run(page: Tracker) -> None:
        assert page.clock
        page.run(compose(verb, page.clock.name, *words))

    return run


def _toggle_clock_hidden(page: Tracker) -> None:
    assert page.clock
    page.run(compose("reveal" if page.clock.hidden else "hide", page.clock.name))


def _toggle_hidden(page: Tracker) -> None:
    runner = page.require_runner()
    page.run(compose("reveal" if runner.profile.hidden else "hide", runner.name))


def _toggle_away(page: Tracker) -> None:
    flags = ["off"] if page.who[0].profile.away else []
    page.run(compose("away", page.names, *flags))


def _waive(page: Tracker) -> None:
    assert page.troubled
    page.run(compose("waive", page.troubled.name))


def _start(page: Tracker) -> None:
    if not page.state.round:
        page.run("start")


def _recap(page: Tracker) -> None:
    from hotfoot.tui.chase.recap import RecapPage

    page.controller.push(RecapPage(page.controller, page.session))


def _import(page: Tracker) -> None:
    from hotfoot.tui.library.importing import ImportPrompt

    page.ask(ImportPrompt(page))


def _go_home(page: Tracker) -> None:
    page.before_quitting()
    page.controller.open_home()


_TURNS: Table = (
    Action(("a",), "Act", "Act instead of rolling", _on_selection("act"), needs_someone, in_play),
    Action(
        (" ",), "Team", "Mark several to go together", Tracker.toggle_mark, needs_someone, in_play
    ),
    Action(("g",), "NPCs go", "The app moves the non-players", turns.auto, footer=in_play),
    Action(("A",), "Assist", "Act to give an ally advantage", dialogues.assist, needs_play),
    Action(
        ("s",), "Skip", "End a turn with no effect", _on_selection("skip"), needs_someone, when_held
    ),
    Action(("enter",), "Start", "Begin round 1", _start),
    Action(("S",), "Story", "The recap, round by round", _recap, footer=when_over),
    Action(
        ("J",), "Rejoin", "Send someone back in", _on_selection("rejoin"), needs_someone, when_over
    ),
    Action(("u", "ctrl+z"), "Undo", "Take back a command", _runs("undo"), footer=always),
    Action(("U", "ctrl+y"), "Redo", "Do it again after all", _runs("redo")),
    Action(("R",), "Reroll", "Repeat it with new dice", _runs("reroll")),
)

_MOVING_ABOUT: Table = (
    Action(("down", "j"), "Next", "Select the next", lambda page: page.step(+1)),
    Action(("up", "k"), "Previous", "Select the one before", lambda page: page.step(-1)),
    Action(("escape",), "Unmark", "Clear the marks", Tracker.unmark),
    Action(
        ("tab", "shift+tab"), "Clocks", "Go to the clocks pane", lambda page: page.step_clock(0)
    ),
    Action(("pageup",), "Earlier", "Scroll the log back", lambda page: page.scroll_log(-_LOG_PAGE)),
    Action(("pagedown",), "Later", "Scroll the log on", lambda page: page.scroll_log(_LOG_PAGE)),
)

HOOKS = Action(("h",), "Hooks", "Show the scene's hooks", Tracker.show_hooks, needs_hooks)

_THE_GMS_HAND: Table = (
    Action(
        ("+", "="),
        "Gain ground",
        "Move someone on by hand",
        _on_selection("move", "+1"),
        needs_someone,
    ),
    Action(
        ("-",),
        "Lose ground",
        "Move someone back by hand",
        _on_selection("move", "-1"),
        needs_someone,
    ),
    Action(("x",), "Condition", "Give or end a condition", dialogues.condition, needs_someone),
    Action(("m",), "Mount", "Ride a creature, or get off", dialogues.mount, needs_someone),
    Action(("N",), "Newcomer", "Add a late arrival", dialogues.late_arrival, needs_play),
    Action(("X",), "Absent", "A player is away, or back", _toggle_away, needs_someone),
    Action(
        ("v",),
        "Secret",
        "Keep someone from the players, or reveal them",
        _toggle_hidden,
        needs_someone,
    ),
    Action(("G",), "Goal", "Set this side's goal", dialogues.goal, needs_someone),
    Action(("V",), "Scene", "Change the scene", dialogues.scene),
    Action(("w",), "Waive", "Drop a complication", _waive, needs_trouble),
    Action(("e",), "Effect", "Swap a complication's effect", dialogues.swap_effect, needs_trouble),
    Action(("E",), "Reword", "Reword a complication", dialogues.reword, needs_trouble),
    Action(("C",), "New clock", "Start a progress clock", dialogues.add_clock),
    Action(("L",), "Note", "Write a line in the log", dialogues.note),
    HOOKS,
    Action(("o",), "Odds", "Hide or show all odds", lambda page: page.controller.toggle_odds()),
    Action(("I",), "Import", "Add to the library", _import),
    Action(("H",), "Home", "Go to the saved chases", _go_home, footer=when_over),
    Action((":",), "Command", "Type any command", Tracker.open_command_line, footer=always),
)

CLOCKS: Table = (
    Action(
        ("+", "=", " ", "enter", "right"),
        "Tick",
        "Fill a segment",
        _on_clock("tick"),
        needs_clock,
        footer=always,
    ),
    Action(
        ("-", "left"),
        "Untick",
        "Empty a segment",
        _on_clock("tick", "-1"),
        needs_clock,
        footer=always,
    ),
    Action(("a",), "Add", "Start a progress clock", dialogues.add_clock, footer=always),
    Action(
        ("x", "delete"),
        "Remove",
        "Take the clock away",
        _on_clock("unclock"),
        needs_clock,
        footer=always,
    ),
    Action(
        ("v",),
        "Secret",
        "Keep it from the players, or reveal it",
        _toggle_clock_hidden,
        needs_clock,
        footer=always,
    ),
    Action(("down", "j"), "Next clock", "Select the next", lambda page: page.step_clock(+1)),
    Action(
        ("up", "k"), "Previous clock", "Select the one before", lambda page: page.step_clock(-1)
    ),
    Action(
        ("tab", "shift+tab", "escape"), "Roster", "Go back", Tracker.leave_clocks, footer=always
    ),
)


@cache
def for_rules(rules: str) -> Table:
    own = (_keyed(verb) for verb in RULE_SETS[rules].verbs if verb.key)
    return (*own, *_TURNS, *_MOVING_ABOUT, *_THE_GMS_HAND)


def _keyed(verb: Verb) -> Action[Tracker]:
    run, footer = partial(turns.keyed_verb, verb=verb), partial(when_apt, verb)
    return Action((verb.key,), verb.name.title(), verb.help, run, needs_play, footer)


def commands(rules: str) -> list[Action[Tracker]]:
    """One for each verb, with no key, for the palette."""
    return [
        Action((), f":{verb.name}", verb.help, partial(dialogues.begin_command, verb=verb))
        for verb in verbs_in_play(rules)
    ]


def verbs_in_play(rules: str) -> list[Verb]:
    return [verb for verb in grammar.verbs(rules).values() if verb.name != "new"]
