"""`hotfoot run`: a script of commands."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from hotfoot import limits, notices
from hotfoot.chase.model.state import State
from hotfoot.cli.output import say, say_json, warn
from hotfoot.language.parser import NO_CHASE
from hotfoot.refusal import Refusal
from hotfoot.saving.journal import TORN
from hotfoot.session import Reply, Session
from hotfoot.storage import faults, files, saves
from hotfoot.storage.preferences import Preferences
from hotfoot.text.cleaning import printable
from hotfoot.view.builder import take_snapshot
from hotfoot.view.builder.log import log_lines
from hotfoot.view.builder.script import script_data
from hotfoot.view.plain import fight_card


def main(arguments: Namespace) -> int:
    lines = _lines_of(arguments.script)
    if arguments.save and not arguments.save.exists():
        saves.forget_current(arguments.save)
    with closing(Session.open(arguments.save) if arguments.save else Session()) as session:
        if not (arguments.json or arguments.trace):  # JSON is always in feet.
            session.unit = Preferences.peek().unit
        if session.journal and session.journal.torn:
            warn(TORN)
        refused = False
        for number, line in enumerate(lines, start=1):
            accepted = _play(session, number, line, arguments)
            for notice in notices.take():
                warn(notice)
            if not accepted:
                refused = True
                if not arguments.keep_going:
                    break
        if arguments.json:
            say_json(_state(session), indent=None if arguments.trace else 2)
        if not refused and not session.history.done:
            raise Refusal(f"{arguments.script}: {NO_CHASE}")
    return 1 if refused else 0


def _lines_of(script: str) -> Iterable[str]:
    if script == "-":
        return _standard_input()
    return files.read_text(Path(script)).split("\n")


def _standard_input() -> Iterator[str]:
    """Read a line at a time, so that a program can answer each trace with its next command."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="strict", newline=None)
    size = 0
    try:
        for line in iter(partial(sys.stdin.readline, limits.FILE_BYTES + 1), ""):
            if (size := size + len(line)) > limits.FILE_BYTES:
                raise Refusal(f"The script is over the limit of {limits.FILE_MEGABYTES} MB.")
            yield line
    except UnicodeDecodeError as error:
        raise Refusal("Standard input must be UTF-8. Name the script's file instead.") from error


def _play(session: Session, number: int, line: str, arguments: Namespace) -> bool:
    """Play one line and report on it. Return whether it was accepted."""
    before = session.state
    trace: dict[str, Any] = {"line": number, "ok": True}
    try:
        with session.undoing_on_fault():
            if (reply := session.execute(line)) is None:
                return True
            log = [] if arguments.trace or arguments.json else list(_log(session, reply, before))
            trace |= {"state": _state(session)} if arguments.trace else {}
    except Exception as error:
        reason, log = faults.explain(error, line), []
        warn(f"{arguments.script}:{number}: {reason}")
        trace |= {"ok": False, "error": printable(reason)}
        trace |= {"state": _state(session)} if arguments.trace else {}
    if arguments.trace:
        say_json(trace, indent=None)
    say(log)
    return bool(trace["ok"])


def _state(session: Session) -> dict[str, Any] | None:
    return script_data(session.state, session.history) if session.history.done else None


def _log(session: Session, reply: Reply, before: State) -> Iterator[str]:
    if reply.message:
        yield reply.message
    for line in log_lines(reply.news, session.state.cast, session.unit):
        yield f"── {line.text} ──" if line.kind == "round" else str(line)
    state = session.state
    if state.over and (not before.over or state.fight_order != before.fight_order):
        snapshot = take_snapshot(state, session.history, session.unit)
        yield from fight_card(snapshot)
        yield from () if before.over else snapshot.ending_lines
