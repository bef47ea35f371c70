"""The keys of the chase screen."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from hotfoot.chase import turns
from hotfoot.chase.verbs import Verb
from hotfoot.language import grammar
from hotfoot.language.words import compose
from hotfoot.rules import RULE_SETS
from hotfoot.tui.actions import Action
from hotfoot.tui.pages import chase_dialogues as dialogues
from hotfoot.tui.pages import chase_turns

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase import ChasePage

ROLLS = (
    "Type a digit to start the usual roll. 14 is a total. n14 is the die, and the app adds the "
    "modifiers. 6/12 is two rolls. 14+d4 has a bonus. Enter alone lets the app roll."
)
NOBODY = "Nobody is in this chase yet. Press N to add someone."
_PAGE = 3


def _runs(line: str) -> Callable[["ChasePage"], None]:
    return lambda page: page.run(line)


def _on_selection(verb: str, *words: str) -> Callable[["ChasePage"], None]:
    return lambda page: page.run(compose(verb, page.names, *words))


def _on_clock(verb: str, *words: str) -> Callable[["ChasePage"], None]:
    return lambda page: page.run(compose(verb, page.clock.name if page.clock else "", *words))


def _sets(name: str, value: object) -> Callable[["ChasePage"], None]:
    return lambda page: setattr(page, name, value)


def _nobody(page: "ChasePage") -> str | None:
    return None if page.who else NOBODY


def _no_clock(page: "ChasePage") -> str | None:
    return None if page.clock else "There is no clock yet. Press a to add one."


def _no_trouble(page: "ChasePage") -> str | None:
    return None if page.troubled else "Nobody has a complication."


def _no_hooks(page: "ChasePage") -> str | None:
    return None if page.board.hooks else "This chase has no scene. Press V to choose one."


def _over(page: "ChasePage") -> str | None:
    return turns.OVER if page.state.over else None


def _in_play(page: "ChasePage") -> bool:
    return not page.state.over and page.clock_index is None


def _held(page: "ChasePage") -> bool:
    return _in_play(page) and any(runner.held_by for runner in page.who)


def _ended(page: "ChasePage") -> bool:
    return page.state.over


def _hide_clock(page: "ChasePage") -> None:
    _on_clock("reveal" if page.clock and page.clock.hidden else "hide")(page)


def _toggle_hidden(page: "ChasePage") -> None:
    runner = page.require_someone()
    page.run(compose("reveal" if runner.profile.hidden else "hide", runner.name))


def _toggle_away(page: "ChasePage") -> None:
    page.run(compose("away", page.names) + " off" * page.who[0].profile.away)


def _waive(page: "ChasePage") -> None:
    page.run(compose("waive", page.troubled.name if page.troubled else ""))


def _begin(page: "ChasePage") -> None:
    if not page.state.round:
        page.run("start")


def _rejoin(page: "ChasePage") -> None:
    page.run(compose("rejoin", page.names))


def _mount(page: "ChasePage") -> None:
    page.ask(dialogues.mount_picker(page.session, page.names, page.run))


def _recap(page: "ChasePage") -> None:
    from hotfoot.tui.pages.recap import RecapPage

    page.desk.push(RecapPage(page.desk, page.session))


def _import(page: "ChasePage") -> None:
    from hotfoot.tui.pages.importing import ImportPrompt

    page.ask(ImportPrompt(page))


_TURNS = (
    Action(("a",), "Act", "Act instead of rolling", _on_selection("act"), _nobody, _in_play),
    Action(
        (" ",), "Team", "Mark several to go together", lambda p: p.toggle_mark(), _nobody, _in_play
    ),
    Action(
        ("g",),
        "NPCs go",
        "The app moves the non-players",
        lambda page: chase_turns.roll_for(page, "auto"),
        footer=_in_play,
    ),
    Action(("A",), "Assist", "Act to give an ally advantage", dialogues.assist, _over),
    Action(("s",), "Skip", "End a turn with no effect", _on_selection("skip"), _nobody, _held),
    Action(("enter",), "Start", "Begin round 1", _begin),
    Action(("S",), "Story", "The recap, round by round", _recap, footer=_ended),
    Action(("J",), "Rejoin", "Send someone back in", _rejoin, _nobody, _ended),
    Action(("u", "ctrl+z"), "Undo", "Take back a command", _runs("undo"), footer=True),
    Action(("U", "ctrl+y"), "Redo", "Do it again after all", _runs("redo")),
    Action(("R",), "Reroll", "Repeat it with new dice", _runs("reroll")),
)

_MOVING_ABOUT = (
    Action(("down", "j"), "Next", "Select the next", lambda page: page.select(+1)),
    Action(("up", "k"), "Previous", "Select the one before", lambda page: page.select(-1)),
    Action(("escape",), "Unmark", "Clear the marks", _sets("marked", ())),
    Action(
        ("tab", "shift+tab"), "Clocks", "Go to the clocks pane", lambda page: page.select_clock(0)
    ),
    Action(("pageup",), "Earlier", "Scroll the log back", lambda page: page.scroll("log", -_PAGE)),
    Action(("pagedown",), "Later", "Scroll the log on", lambda page: page.scroll("log", _PAGE)),
)

_THE_GMS_HAND = (
    Action(
        ("+", "="), "Gain ground", "Move someone on by hand", _on_selection("move", "+1"), _nobody
    ),
    Action(
        ("-",), "Lose ground", "Move someone back by hand", _on_selection("move", "-1"), _nobody
    ),
    Action(("x",), "Condition", "Give or end a condition", dialogues.condition, _nobody),
    Action(("m",), "Mount", "Ride a creature, or get off", _mount, _nobody),
    Action(("N",), "Newcomer", "Add a late arrival", dialogues.late_arrival, _over),
    Action(("X",), "Absent", "A player is away, or back", _toggle_away, _nobody),
    Action(("v",), "Hide", "Hide someone, or reveal them", _toggle_hidden, _nobody),
    Action(("G",), "Goal", "Set this side's goal", dialogues.goal, _nobody),
    Action(("V",), "Scene", "Change the scene", dialogues.scene),
    Action(("w",), "Waive", "Drop a complication", _waive, _no_trouble),
    Action(("e",), "Effect", "Swap a complication's effect", dialogues.swap_effect, _no_trouble),
    Action(("E",), "Reword", "Reword a complication", dialogues.reword, _no_trouble),
    Action(("C",), "New clock", "Start a progress clock", dialogues.add_clock),
    Action(("L",), "Note", "Write a line in the log", dialogues.note),
    Action(("h",), "Hooks", "Show the scene's hooks", _sets("showing_hooks", True), _no_hooks),
    Action(("o",), "Odds", "Hide or show all odds", lambda page: page.desk.toggle_odds()),
    Action(("I",), "Import", "Add to the library", _import),
    Action(("H",), "Home", "Go to the saved chases", lambda p: p.desk.open_home(), footer=_ended),
    Action((":",), "Command", "Type any command", lambda p: p.open_command_line(), footer=True),
)

CLOCKS = (
    Action(
        ("+", "=", " ", "enter", "right"),
        "Tick",
        "Fill a segment",
        _on_clock("tick"),
        _no_clock,
        True,
    ),
    Action(("-", "left"), "Untick", "Empty a segment", _on_clock("tick", "-1"), _no_clock, True),
    Action(("a",), "Add", "Start a progress clock", dialogues.add_clock, footer=True),
    Action(("x", "delete"), "Remove", "Take the clock away", _on_clock("unclock"), _no_clock, True),
    Action(("v",), "Hide", "Hide it from the players, or show it", _hide_clock, _no_clock, True),
    Action(("down", "j"), "Next clock", "Select the next", lambda page: page.select_clock(+1)),
    Action(("up", "k"), "Previous clock", "Select the one before", lambda p: p.select_clock(-1)),
    Action(
        ("tab", "shift+tab", "escape"), "Roster", "Go back", _sets("clock_index", None), footer=True
    ),
)


def _keyed(verb: Verb) -> Action:
    def offered(page: "ChasePage") -> bool:
        if verb.is_turn:
            return _in_play(page) and not _held(page) and (not verb.picks or _is_usual(page, verb))
        return bool(verb.asks and page.state.yet_to_face())

    run = partial(chase_turns.keyed_verb, verb=verb)
    return Action((verb.key,), verb.name.title(), verb.help, run, _over, offered)


def _is_usual(page: "ChasePage", verb: Verb) -> bool:
    return (
        bool(page.who) and page.session.rules.guide.usual_turn(page.state, page.who)[0] == verb.name
    )


@cache
def for_rules(rules: str) -> tuple[Action, ...]:
    own = (_keyed(verb) for verb in RULE_SETS[rules].verbs if verb.key)
    return (*own, *_TURNS, *_MOVING_ABOUT, *_THE_GMS_HAND)


def typed(rules: str) -> list[Action]:
    """Every command, for the palette."""
    return [
        Action((), f":{verb.name}", verb.help, partial(dialogues.begin_command, verb=verb))
        for verb in grammar.verbs(rules).values()
        if verb.name != "new"
    ]
