"""The chase as a story: in chapters, as Markdown, or short enough for a chat message."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.record import Record
from hotfoot.text.wording import capital, roll_call, stem_and_number
from hotfoot.view.beats import Beat
from hotfoot.view.runner import ExhaustionView
from hotfoot.view.snapshot import Snapshot

CHAT_MESSAGE = 2000
_MOST_IN_A_SHORT_CAST = 6
_LONGEST_SHORT_LINE = 500

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=]|(?<=:)(?=//)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


class Chapter(Record):
    heading: str
    lines: list[str]


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(lambda found: f"\\{found[0]}", text))


def markdown(snapshot: Snapshot, beats: Iterable[Beat]) -> Iterator[str]:
    """The recap as lines of Markdown."""
    opening, *rest = chapters(snapshot, beats)
    yield f"# {escape(opening.heading)}"
    if opening.lines:
        yield from ("", *_bullets(opening))
    for chapter in rest:
        yield from ("", f"## {chapter.heading}", "", *_bullets(chapter))


def _bullets(chapter: Chapter) -> list[str]:
    return [f"- {escape(line)}" for line in chapter.lines]


def chapters(snapshot: Snapshot, beats: Iterable[Beat]) -> Iterator[Chapter]:
    """Split the recap into chapters. The first has the title and the cast."""
    yield Chapter(snapshot.title, list(_sides(snapshot)))
    for round, logged in groupby(beats, attrgetter("round")):
        heading = f"{snapshot.period} {round}" if round else "The scene"
        yield Chapter(heading, [beat.text for beat in logged])
    last = (_closing_chapter(snapshot), Chapter("Exhaustion carried away", _exhaustion(snapshot)))
    yield from (each for each in last if each.lines)


def chat_message(snapshot: Snapshot, beats: Iterable[Beat]) -> list[str]:
    """The recap cut to fit a chat message: cast, ending, and the most important beats."""
    cast = " · ".join(_sides(snapshot, most=_MOST_IN_A_SHORT_CAST))
    head = [f"**{escape(snapshot.title)}**", _short(cast)]
    close = _closing_chapter(snapshot)
    tail = [f"**{close.heading}:** {_short(' '.join(close.lines), CHAT_MESSAGE // 3)}"]
    room = CHAT_MESSAGE - sum(_length(line) + 1 for line in head + tail)
    kept = _most_important([beat for beat in beats if beat.round], room, snapshot.period)
    rounds = groupby(kept, attrgetter("round"))
    middle = [
        " ".join([_label(snapshot.period, round), *(each.text for each in logged)])
        for round, logged in rounds
    ]
    return head + middle + tail


def _most_important(beats: Sequence[Beat], room: int, period: str) -> list[Beat]:
    """Pick the beats that fit in so many characters. Of equal weights, the later win."""
    kept: dict[int, Beat] = {}
    labelled: set[int] = set()
    for place in sorted(range(len(beats)), key=lambda at: (beats[at].weight, at), reverse=True):
        beat = replace(beats[place], text=_short(beats[place].text))
        label = 0 if beat.round in labelled else len(_label(period, beat.round)) + 1
        if (needed := label + _length(beat.text) + 1) <= room:
            kept[place], room = beat, room - needed
            labelled.add(beat.round)
    return [kept[place] for place in sorted(kept)]


def _label(period: str, round: int) -> str:
    return f"**{period} {round}.**"


def _short(text: str, most: int = _LONGEST_SHORT_LINE) -> str:
    """Escape text for a chat. If it is too long, whole sentences go first."""
    text = text[: 2 * most]
    while _length(escape(text)) > most:
        sentences = re.fullmatch(r"(.*[.!?”]) .+", text, re.DOTALL)
        text = sentences[1] if sentences else f"{text[:-10]}…"
    return escape(text)


def _length(text: str) -> int:
    """Count characters as some chat programs do, with an emoji as two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _closing_chapter(snapshot: Snapshot) -> Chapter:
    if snapshot.over:
        return Chapter("How it ended", snapshot.ending_lines)
    return Chapter("Where things stand", [*snapshot.ending_lines, snapshot.progress])


def _sides(snapshot: Snapshot, most: int = limits.PARTICIPANTS) -> Iterator[str]:
    for side in snapshot.sides:
        members = sorted((each.name for each in snapshot.members(side.name)), key=_series_together)
        goal = f". Goal: {side.goal}" if side.goal else ""
        yield f"{capital(side.name)}: {roll_call(members, most)}{goal}"
    if snapshot.prize:
        yield f"Prize: {snapshot.prize.name}"


def _series_together(name: str) -> tuple[str, int]:
    """A sort key that keeps "Guard 1–3" together, whatever their initiative."""
    stem, number = stem_and_number(name)
    return stem, int(number or 0)


def _exhaustion(snapshot: Snapshot) -> list[str]:
    """List exhaustion. The players get only their own characters', if the chase has any."""
    characters = [runner for runner in snapshot.runners if snapshot.gm or runner.pc]
    tired = (
        each
        for each in characters or snapshot.runners
        if each.exhaustion.own or each.exhaustion.mount
    )
    return [f"{each.name}: {_in_words(each.exhaustion)}" for each in tired]


def _in_words(tired: ExhaustionView) -> str:
    words = f"exhaustion {tired.own}" if tired.own else "none"
    if tired.own != tired.from_chase:
        words += f" ({tired.from_chase} from the chase)"
    if tired.mount:
        words += f"; the mount has {tired.mount}"
    return words
