"""The recap, to read in the app or to keep as a file."""

from collections.abc import Iterator, Sequence
from typing import Self

from hotfoot.session import Session
from hotfoot.storage import files, folders
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.pages.chase.ending import copy_story
from hotfoot.tui.pages.reading.page import ReadingPage, bullet
from hotfoot.view.beats import Beat
from hotfoot.view.builder import take_snapshot
from hotfoot.view.builder.story import story
from hotfoot.view.recap import chapters, markdown


class RecapPage(ReadingPage):
    def __init__(self, controller: Controller, session: Session) -> None:
        super().__init__(controller, "The story, as the players saw it", self._story)
        self.session = session
        self.catch_up()

    def catch_up(self) -> None:
        session = self.session
        self.snapshot = take_snapshot(
            session.state, session.history, self.unit, gm=False, log_lines=0
        )

    def _beats(self) -> Iterator[Beat]:
        return story(self.session.state, self.session.history, self.unit)

    def _story(self, width: int) -> Iterator[Line]:
        for number, chapter in enumerate(chapters(self.snapshot, self._beats())):
            yield from spans.blank(1 if number else 0)
            yield [Span(chapter.heading, "accent bold")]
            yield from (row for line in chapter.lines for row in bullet(line, width))

    def keep(self) -> None:
        path = files.unused(folders.home() / "recaps" / f"{files.slug(self.snapshot.title)}.md")
        lines = markdown(self.snapshot, self._beats())
        files.write_whole(path, "".join(f"{line}\n" for line in lines).encode())
        self.say(f"Written to {path}")

    def actions(self) -> Sequence[Action[Self]]:
        return (COPY, SAVE, *super().actions())


SAVE = Action(
    "recap.save",
    "Save as Markdown",
    "Write it to a file",
    RecapPage.keep,
    footer=always,
    is_lengthy=True,
)


COPY: Action[RecapPage] = Action(
    "recap.copy",
    "Copy for a chat",
    "Copy a short version",
    lambda page: copy_story(page, page.session),
    footer=always,
    is_lengthy=True,
)
