"""The chase as a story, in sections or as Markdown. It needs a snapshot with the whole log."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hotfoot.text.wording import capital, roll_call
from hotfoot.view.snapshot import ExhaustionView, LogLine, Snapshot

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=]|(?<=:)(?=//)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


class Chapter(NamedTuple):
    heading: str
    lines: list[str]


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(lambda found: f"\\{found[0]}", text))


def markdown(snapshot: Snapshot) -> Iterator[str]:
    """Line by line."""
    opening, *rest = chapters(snapshot)
    yield f"# {escape(opening.heading)}"
    if opening.lines:
        yield from ("", *_bullets(opening))
    for chapter in rest:
        yield from ("", f"## {chapter.heading}", "", *_bullets(chapter))


def _bullets(chapter: Chapter) -> list[str]:
    return [f"- {escape(line)}" for line in chapter.lines]


def chapters(snapshot: Snapshot) -> list[Chapter]:
    """The first has the chase's title and its cast. None of the others is empty."""
    if snapshot.over:
        close = Chapter("How it ended", snapshot.ending_lines)
    else:
        close = Chapter("Where things stand", [*snapshot.ending_lines, snapshot.progress])
    story = [*_rounds(snapshot), close, Chapter("Exhaustion carried away", _exhaustion(snapshot))]
    return [
        Chapter(snapshot.title, list(_sides(snapshot))),
        *(each for each in story if each.lines),
    ]


def _rounds(snapshot: Snapshot) -> list[Chapter]:
    """Of what came before round 1, only what sets the scene is part of the story."""
    rounds = [Chapter("The scene", [])]
    for line in snapshot.log:
        if line.kind == "round":
            rounds.append(Chapter(line.text, []))
        elif line.round or line.kind in ("hook", "scene", "note"):
            rounds[-1].lines.append(_told(line))
    return rounds


def _sides(snapshot: Snapshot) -> Iterator[str]:
    for side in snapshot.sides:
        names = roll_call([runner.name for runner in snapshot.members(side.name)])
        goal = f". Goal: {side.goal}" if side.goal else ""
        yield f"{capital(side.name)}: {names}{goal}"


def _told(line: LogLine) -> str:
    text = f"{line.text} ({line.arithmetic})" if line.arithmetic else line.text
    return f"{text} (secret)" if line.secret else text


def _exhaustion(snapshot: Snapshot) -> list[str]:
    """Players read only of their own characters, if the chase has any."""
    characters = [runner for runner in snapshot.runners if snapshot.gm or runner.pc]
    return [f"{each.name}: {_in_words(each.exhaustion)}" for each in characters or snapshot.runners]


def _in_words(tired: ExhaustionView) -> str:
    words = f"exhaustion {tired.own}" if tired.own else "none"
    if tired.own != tired.from_chase:
        words += f" ({tired.from_chase} from the chase)"
    if tired.mount:
        words += f"; the mount has {tired.mount}"
    return words
