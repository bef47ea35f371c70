"""The rows of the page: the route, cues, pinned notes and hooks, each over a row that adds one."""

from typing import Literal

from hotfoot.chase.endings import clocks
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.text.wording import counted
from hotfoot.view.snapshot import PreparedView

Kind = Literal["switch", "obstacle", "cue", "note", "hook", "clock"]


class PieceRow(Record):
    kind: Kind
    number: int = 0
    """Its number in its list. The row that adds to a list has none."""
    when: str = ""
    text: str = ""
    terms: str = ""

    @property
    def identity(self) -> tuple[Kind, int]:
        return self.kind, self.number


def rows_of(state: State, prepared: PreparedView) -> list[PieceRow]:
    return [
        *_switch(state),
        *(PieceRow("obstacle", *each) for each in prepared.route),
        PieceRow("obstacle"),
        *(PieceRow("cue", *each) for each in prepared.cues),
        PieceRow("cue"),
        *(PieceRow("note", n, text=text) for n, text in enumerate(prepared.notes, start=1)),
        PieceRow("note"),
        *(PieceRow("hook", n, text=text) for n, text in enumerate(state.hooks, start=1)),
        PieceRow("hook"),
        *(
            PieceRow("clock", each.id, text=each.name, terms=counted(each.size, "segment"))
            for each in state.clocks.values()
            if each.on != clocks.TIME
        ),
        PieceRow("clock"),
    ]


def _switch(state: State) -> list[PieceRow]:
    if not state.scene or not state.scene.route:
        return []
    text = f"The route of {state.scene.title}: {counted(len(state.scene.route), 'obstacle')}"
    return [PieceRow("switch", when="used" if state.uses_scenes_route else "not used", text=text)]
