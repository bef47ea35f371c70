"""The chase as a Markdown story."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hotfoot.chase.records import Exhaustion
from hotfoot.text.wording import capital, roll_call
from hotfoot.view.board import Board
from hotfoot.view.ending import ending
from hotfoot.view.story import Entry

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=]|(?<=:)(?=//)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


class _Section(NamedTuple):
    heading: str
    lines: list[str]


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(lambda found: f"\\{found[0]}", text))


def recap(board: Board, safe: Callable[[str], str] = escape) -> Iterator[str]:
    """Line by line. A pane that shows no markup needs none escaped."""
    yield f"# {safe(board.state.title)}"
    for heading, lines in _sections(board):
        if not lines:
            continue
        yield ""
        if heading:
            yield from (f"## {heading}", "")
        yield from (f"- {safe(line)}" for line in lines)


def _sections(board: Board) -> Iterator[_Section]:
    yield _Section("", list(_sides(board)))
    yield from _rounds(board)
    fates = [line.text for line in ending(board)]
    if board.state.over:
        yield _Section("How it ended", fates)
    else:
        yield _Section("Where things stand", [*fates, board.stage])
    yield _Section("Exhaustion carried away", _exhaustion(board))


def _rounds(board: Board) -> list[_Section]:
    """Of what came before round 1, only what sets the scene is part of the story."""
    sections = [_Section("The scene", [])]
    for entry in reversed(list(board.log_backwards())):
        if entry.tone == "round":
            sections.append(_Section(entry.text, []))
        elif entry.round or entry.tone in ("hook", "scene", "note"):
            sections[-1].lines.append(_told(entry))
    return sections


def _sides(board: Board) -> Iterator[str]:
    for side in board.sides:
        names = roll_call([row.name for row in board.rows if row.side == side.name])
        goal = f". Goal: {side.goal}" if side.goal else ""
        yield f"{capital(side.name)}: {names}{goal}"


def _told(entry: Entry) -> str:
    line = f"{entry.text} ({entry.sums})" if entry.sums else entry.text
    return f"{line} (secret)" if entry.secret else line


def _exhaustion(board: Board) -> list[str]:
    """Players read only of their own characters, if the chase has any."""
    everyone = list(board.state.runners.values())
    characters = [runner for runner in everyone if board.gm or runner.profile.pc]
    return [f"{runner.name}: {_in_words(runner.exhaustion)}" for runner in characters or everyone]


def _in_words(tired: Exhaustion) -> str:
    words = f"exhaustion {tired.own}" if tired.own else "none"
    if tired.came_with:
        words += f" ({tired.gained} from the chase)"
    if tired.mount:
        words += f"; the mount has {tired.mount}"
    return words
