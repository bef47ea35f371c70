"""Playing a command of a set-up under rules other than those that it was given under."""

from contextlib import suppress

from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.model.params import read_number
from hotfoot.language.editing import EditableCommand
from hotfoot.refusal import Refusal
from hotfoot.session import Session


def play_what_fits(session: Session, line: str, given_under: RuleSet) -> list[str]:
    """Returns what had to be left out, in words. No command that adds anyone is left out whole."""
    command, left_out = EditableCommand.of(line), []
    if given_under is not session.rules:
        if place := command.option(session.rules.place.name):  # It is in the other rules' unit.
            command, left_out = command.without(place), [place.written]
        command = _with_pace_converted(command, given_under, session.rules)
    try:
        session.execute(command.line)
        return left_out
    except Refusal as refusal:
        reason = str(refusal)
    if command.verb == "set":
        return [" ".join(option.written for option in command.options)]
    if command.verb == "follow":
        return ["splitting up"]
    for option in command.options:
        with suppress(Refusal):
            session.execute(command.without(option).line)
            return [*left_out, option.written]
    raise Refusal(f"The rules stay, as {session.rules.title} can't take {line}: {reason}")


def _with_pace_converted(command: EditableCommand, old: RuleSet, new: RuleSet) -> EditableCommand:
    if not (option := command.option(new.pace.param.name)):
        return command
    pace = read_number(old.pace.param, option.value)
    if isinstance(pace, str):
        return command
    return command.with_value(option, new.pace.like(pace, old.pace))
