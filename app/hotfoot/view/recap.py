"""The chase as a Markdown story."""

import re
from collections.abc import Callable, Iterator

from hotfoot.text import capital, roll_call
from hotfoot.view.board import Board
from hotfoot.view.ending import ending
from hotfoot.view.story import Entry

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=]|(?<=:)(?=//)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(lambda found: f"\\{found[0]}", text))


def recap(board: Board, safe: Callable[[str], str] = escape) -> Iterator[str]:
    """Line by line. A pane that shows no markup needs none escaped."""
    yield f"# {safe(board.state.title)}"
    for heading, lines in _sections(board):
        if lines:
            yield from ("", f"## {heading}", "") if heading else [""]
            yield from (f"- {safe(line)}" for line in lines)


def _sections(board: Board) -> list[tuple[str, list[str]]]:
    sections = [("", list(_sides(board))), ("The scene", [])]
    for entry in reversed(list(board.log_backwards())):
        if entry.tone == "round":
            sections.append((entry.text, []))
        elif entry.round or entry.tone in ("hook", "scene", "note"):
            sections[-1][1].append(_told(entry))
    fates = [line.text for line in ending(board)]
    if board.state.over:
        sections.append(("How it ended", fates))
    else:
        sections.append(("Where things stand", [*fates, board.stage]))
    return [*sections, ("Exhaustion carried away", list(_exhaustion(board)))]


def _sides(board: Board) -> Iterator[str]:
    for side in board.sides:
        names = roll_call([row.name for row in board.rows if row.side == side.name])
        goal = f". Goal: {side.goal}" if side.goal else ""
        yield f"{capital(side.name)}: {names}{goal}"


def _told(entry: Entry) -> str:
    return entry.text + (f" ({entry.sums})" if entry.sums else "") + " (secret)" * entry.secret


def _exhaustion(board: Board) -> Iterator[str]:
    everyone = list(board.state.runners.values())
    characters = [runner for runner in everyone if board.gm or runner.profile.pc]
    for runner in characters or everyone:
        tired = runner.exhaustion
        level = tired.came_with + tired.gained
        part = f" ({tired.gained} from the chase)" if tired.came_with else ""
        mount = f"; the mount has {tired.mount}" if tired.mount else ""
        yield f"{runner.name}: {f'exhaustion {level}' if level else 'none'}{part}{mount}"
