"""The keys of the chase page."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from hotfoot.chase.engine.verbs import Verb
from hotfoot.language import grammar
from hotfoot.language.words import compose
from hotfoot.rules import RULE_SETS
from hotfoot.session import legs
from hotfoot.tui.keys.actions import Action
from hotfoot.tui.pages.chase import acting, amending, conditions, dialogues, ending, turn_keys
from hotfoot.tui.pages.chase.availability import (
    in_play,
    needs_complication,
    needs_hooks,
    needs_play,
    needs_someone,
    needs_something_to_waive,
    needs_the_end,
    when_fight_has_no_order,
    when_held,
    when_just_rolled,
    when_likely,
    when_npcs_are_due,
    when_over,
    when_owed,
    when_teams_can_form,
    when_under_way,
)

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

Actions = tuple[Action["ChasePage"], ...]

_LOG_PAGE = 3


def _on_selection(verb: str, *words: str) -> Callable[[ChasePage], None]:
    return lambda page: page.run(compose(verb, page.names, *words))


def _toggle_hidden(page: ChasePage) -> None:
    runner = page.require_runner()
    page.run(compose("reveal" if runner.profile.hidden else "hide", runner.name))


def _toggle_away(page: ChasePage) -> None:
    flags = ["off"] if page.who[0].profile.away else []
    page.run(compose("away", page.names, *flags))


def _waive(page: ChasePage) -> None:
    assert page.to_waive
    page.run(compose("waive", page.to_waive.name))


def _show_hooks(page: ChasePage) -> None:
    page.hooks_shown = page.snapshot.hooks


def _set_piece(page: ChasePage) -> None:
    from hotfoot.tui.pages.chase.set_piece import PlayingPage

    page.controller.push(PlayingPage(page))


def _recap(page: ChasePage) -> None:
    from hotfoot.tui.pages.chase.recap import RecapPage

    page.controller.push(RecapPage(page.controller, page.session))


def _next_leg(page: ChasePage) -> None:
    from hotfoot.tui.pages.setup.page import SetupPage

    page.before_quitting()
    setup = SetupPage(page.controller, legs.following(page.state))
    setup.introduce_leg(after=page.state)
    page.controller.push(setup)


def _import(page: ChasePage) -> None:
    from hotfoot.tui.pages.library.importing import ImportPrompt

    page.ask(ImportPrompt(page))


def _go_home(page: ChasePage) -> None:
    page.before_quitting()
    page.controller.open_home()


_TURNS: Actions = (
    Action(
        "chase.face",
        "Take test",
        "Roll the test for what is in the way",
        turn_keys.face,
        needs_play,
        when_owed,
    ),
    Action(
        "chase.act",
        "Act",
        "A spell, an item, an obstacle or any other deed",
        acting.act,
        needs_someone,
        in_play,
    ),
    Action(
        "chase.mark",
        "Team",
        "Mark several to go together",
        lambda page: page.selection.toggle_mark(),
        needs_someone,
        when_teams_can_form,
    ),
    Action(
        "chase.auto",
        "NPCs go",
        "The app moves the non-players",
        turn_keys.auto,
        footer=when_npcs_are_due,
    ),
    Action("chase.assist", "Assist", "Act to give an ally advantage", dialogues.assist, needs_play),
    Action(
        "chase.skip",
        "Skip",
        "End a turn with no effect",
        _on_selection("skip"),
        needs_someone,
        when_held,
    ),
    Action("chase.start", "Start", "Begin round 1", turn_keys.start),
    Action(
        "chase.fight",
        "Initiative",
        "Roll initiative for the fight",
        ending.roll_initiative,
        needs_the_end,
        when_fight_has_no_order,
    ),
    Action(
        "chase.copy_fight",
        "Copy fight",
        "Copy the fight's card, for a combat tracker",
        ending.copy_fight,
        needs_the_end,
    ),
    Action(
        "chase.copy_story",
        "Copy story",
        "Copy the short recap, for a chat",
        lambda page: ending.copy_story(page, page.session),
        is_lengthy=True,
    ),
    Action(
        "chase.next_leg",
        "Next leg",
        "Carry everyone into a new chase",
        _next_leg,
        footer=when_over,
        is_lengthy=True,
    ),
    Action(
        "chase.recap",
        "Story",
        "The recap, round by round",
        _recap,
        footer=when_over,
        is_lengthy=True,
    ),
    Action(
        "chase.rejoin",
        "Rejoin",
        "Send someone back in",
        _on_selection("rejoin"),
        needs_someone,
        when_over,
    ),
    Action(
        "chase.undo", "Undo", "Take back a command", lambda page: page.undo(), footer=when_under_way
    ),
    Action("chase.redo", "Redo", "Do it again after all", lambda page: page.redo()),
    Action(
        "chase.amend",
        "Fix roll",
        "Change a recent roll, or roll it again",
        amending.amend,
        footer=when_just_rolled,
    ),
)

_MOVING_ABOUT: Actions = (
    Action("chase.next", "Next", "Select the next", lambda page: page.selection.move(+1)),
    Action(
        "chase.previous", "Previous", "Select the one before", lambda page: page.selection.move(-1)
    ),
    Action("chase.unmark", "Unmark", "Clear the marks", lambda page: page.unmark()),
    Action(
        "chase.clocks",
        "Clocks",
        "Go to the clocks pane",
        lambda page: page.selection.move_among_clocks(0),
    ),
    Action(
        "chase.log_back",
        "Earlier",
        "Scroll the log back",
        lambda page: page.scroll("log", -_LOG_PAGE),
    ),
    Action(
        "chase.log_on", "Later", "Scroll the log on", lambda page: page.scroll("log", _LOG_PAGE)
    ),
)

_CHANGES: Actions = (
    Action(
        "chase.gain_ground",
        "Gain ground",
        "Move someone on by hand",
        _on_selection("move", "+1"),
        needs_someone,
    ),
    Action(
        "chase.lose_ground",
        "Lose ground",
        "Move someone back by hand",
        _on_selection("move", "-1"),
        needs_someone,
    ),
    Action(
        "chase.condition",
        "Condition",
        "Give or end a condition or an effect, hurt or heal",
        conditions.ask,
        needs_someone,
    ),
    Action(
        "chase.mount",
        "Mount",
        "Ride a creature, a vehicle or an ally, or get off",
        dialogues.mount,
        needs_someone,
    ),
    Action(
        "chase.pace",
        "Pace",
        "Make it move by itself, as a boulder does",
        dialogues.pace,
        needs_someone,
    ),
    Action(
        "chase.follow",
        "Follow",
        "Split up: say whom these hunters are after",
        dialogues.follow,
        needs_someone,
    ),
    Action("chase.newcomer", "Newcomer", "Add a late arrival", dialogues.late_arrival, needs_play),
    Action("chase.absent", "Absent", "A player is away, or back", _toggle_away, needs_someone),
    Action(
        "chase.secret",
        "Secret",
        "Keep someone from the players, or reveal them",
        _toggle_hidden,
        needs_someone,
    ),
    Action("chase.goal", "Goal", "Set this side's goal", dialogues.goal, needs_someone),
    Action("chase.prize", "Prize", "Name the prize, or pass it on", dialogues.prize, needs_play),
    Action("chase.scene", "Scene", "Change the scene", dialogues.scene),
    Action(
        "chase.waive",
        "Waive",
        "Drop an owed test or a complication",
        _waive,
        needs_something_to_waive,
    ),
    Action(
        "chase.effect",
        "Effect",
        "Swap a complication's effect",
        dialogues.swap_effect,
        needs_complication,
    ),
    Action("chase.reword", "Reword", "Reword a complication", dialogues.reword, needs_complication),
    Action("chase.new_clock", "New clock", "Start a progress clock", dialogues.add_clock),
    Action("chase.note", "Note", "Write a line in the log", dialogues.note),
    Action("chase.set_piece", "Route and cues", "See and change what is to come", _set_piece),
    Action("chase.hooks", "Props", "Show the scene's props", _show_hooks, needs_hooks),
    Action(
        "chase.odds",
        "Odds",
        "Show one chance, all the odds, or none",
        lambda page: page.controller.step_odds(),
    ),
    Action("chase.import", "Import", "Add to the library", _import),
    Action(
        "chase.home", "Home", "Go to the saved chases", _go_home, footer=when_over, is_lengthy=True
    ),
    Action(
        "chase.command",
        "Command",
        "Type any command",
        lambda page: page.open_command_line(),
    ),
)


@cache
def for_rules(rules: str) -> Actions:
    own = (_keyed(rules, verb) for verb in RULE_SETS[rules].verbs if verb.key)
    return (*own, *_TURNS, *_MOVING_ABOUT, *_CHANGES)


def _keyed(rules: str, verb: Verb) -> Action[ChasePage]:
    run, footer = partial(turn_keys.run_verb_key, verb=verb), partial(when_likely, verb)
    return Action(f"{rules}.{verb.name}", verb.name.title(), verb.help, run, needs_play, footer)


@cache
def commands(rules: str) -> list[Action[ChasePage]]:
    """The actions that have no key and show only in the palette, among them one for each verb."""
    about = "Leave the chase, to make a stand or to go back for a friend"
    return [
        Action("", "Stop and fight", about, dialogues.stop_and_fight, needs_play),
        *(
            Action("", f":{verb.name}", verb.help, partial(dialogues.begin_command, verb=verb))
            for verb in verbs_in_play(rules)
        ),
    ]


def verbs_in_play(rules: str) -> list[Verb]:
    return [verb for verb in grammar.verbs(rules).values() if verb.name != "new"]
