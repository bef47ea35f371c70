"""The recap, to read in the app or to keep as a file."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hotfoot.session import Session
from hotfoot.storage import files, folders
from hotfoot.tui import ink
from hotfoot.tui.actions import Action
from hotfoot.tui.ink import Line, Span
from hotfoot.tui.pages.reading import ReadingPage
from hotfoot.view.board import Board
from hotfoot.view.recap import recap

if TYPE_CHECKING:
    from hotfoot.tui.desk import Desk


class RecapPage(ReadingPage):
    def __init__(self, desk: "Desk", session: Session) -> None:
        super().__init__(desk, "The story, as the players saw it", self._story)
        self.board = Board(session.state, session.history, gm=False)

    def _story(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for line in recap(self.board, safe=str):
            if line.startswith("#"):
                lines += [[], [Span(line.partition(" ")[2], "accent bold")]]
            elif line:
                lines += ink.wrap([Span("· ", "muted"), Span(line[2:])], width, indent=2)
        return lines[1:]

    def keep(self) -> None:
        path = files.unused(folders.home() / "recaps" / f"{files.slug(self.board.state.title)}.md")
        files.write_whole(path, "".join(f"{line}\n" for line in recap(self.board)).encode())
        self.say(f"Written to {path}")

    def own_actions(self) -> Sequence[Action]:
        return (
            Action(("s",), "Save as Markdown", "Write it to a file", RecapPage.keep, footer=True),
        )
