"""A chase and a creature as plain lines of text."""

from collections.abc import Iterator
from itertools import islice

from hotfoot.chase.records import Clock
from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.creature import Creature
from hotfoot.text.width import cells, padded
from hotfoot.text.wording import capital, signed
from hotfoot.view.board import Board, Row
from hotfoot.view.ending import ending

_LAST_EVENTS = 5


def standing(board: Board) -> Iterator[str]:
    yield f"{board.state.title} · {board.rules.title} · {board.stage}"
    width = max((cells(row.name) for row in board.rows), default=0)
    for side in board.sides:
        yield ""
        yield capital(side.name) + (f": {side.goal}" if side.goal else "")
        yield from (_row(row, width) for row in board.rows if row.side == side.name)
    clocks = [_clock(clock, filled) for clock, filled in board.clocks]
    pins = [f"! {pin.names}: {pin.text} ({pin.terms})" for pin in board.pins]
    latest = [str(entry) for entry in islice(board.log_backwards(), _LAST_EVENTS)][::-1]
    for block in (clocks, pins, latest, [line.text for line in ending(board)]):
        if block:
            yield ""
            yield from block


def _row(row: Row, width: int) -> str:
    tags = ", ".join(tag.text for tag in row.tags)
    name = padded(row.name, width)
    return f" {_mark(row)} {name}  {row.roll:<8} {row.standing:<9} {tags}".rstrip()


def _mark(row: Row) -> str:
    if row.due:
        return "▸"
    return "✓" if row.running and row.acted else " "


def _clock(clock: Clock, filled: int) -> str:
    line = f"{clock.name} {pips(filled, clock.size)} {filled}/{clock.size}"
    return f"{line} hidden" if clock.hidden else line


def pips(filled: int, size: int) -> str:
    return "●" * filled + "○" * (size - filled)


def stat_line(creature: Creature) -> str:
    """The speeds and modifiers that matter in a chase."""
    words = [
        f"{creature.speed()} ft",
        f"Ath {signed(creature.skill('athletics'))}",
        f"Acr {signed(creature.skill('acrobatics'))}",
        f"Con {signed(creature.save('con'))}",
    ]
    for mode in MODES:
        if mode != "walk" and creature.speed(mode):
            words.append(f"{mode} {creature.speed(mode)}")
    if creature.bonus_dash:
        words.append("bonus Dash")
    return "  ".join(words)
