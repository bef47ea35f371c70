"""The recap, to read in the app or to keep as a file."""

from collections.abc import Sequence
from typing import Self

from hotfoot.session import Session
from hotfoot.storage import files, folders
from hotfoot.tui.actions import Action, always
from hotfoot.tui.ink import Line, Span
from hotfoot.tui.pages.page import Host
from hotfoot.tui.pages.reading import ReadingPage, bullet
from hotfoot.view.board import Board
from hotfoot.view.recap import recap


class RecapPage(ReadingPage):
    def __init__(self, desk: Host, session: Session) -> None:
        super().__init__(desk, "The story, as the players saw it", self._story)
        self.board = Board(session.state, session.history, gm=False)

    def _story(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for line in recap(self.board, safe=str):
            if line.startswith("#"):
                lines += [[], [Span(line.partition(" ")[2], "accent bold")]]
            elif line:
                lines += bullet(line[2:], width)
        return lines[1:]

    def keep(self) -> None:
        path = files.unused(folders.home() / "recaps" / f"{files.slug(self.board.state.title)}.md")
        files.write_whole(path, "".join(f"{line}\n" for line in recap(self.board)).encode())
        self.say(f"Written to {path}")

    def own_actions(self) -> Sequence[Action[Self]]:
        return (
            Action(("s",), "Save as Markdown", "Write it to a file", RecapPage.keep, footer=always),
        )
