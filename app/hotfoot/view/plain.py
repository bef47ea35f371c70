"""A chase and a creature as plain lines of text."""

from collections.abc import Iterator
from itertools import islice

from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.creature import Creature
from hotfoot.text import capital, cells, padded, signed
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
    clocks = [
        f"{each.name} {pips(filled, each.size)} {filled}/{each.size}" + " hidden" * each.hidden
        for each, filled in board.clocks
    ]
    pins = [f"! {pin.names}: {pin.text} ({pin.terms})" for pin in board.pins]
    latest = [str(entry) for entry in islice(board.log_backwards(), _LAST_EVENTS)][::-1]
    for block in (clocks, pins, latest, [line.text for line in ending(board)]):
        yield from ["", *block] if block else []


def _row(row: Row, width: int) -> str:
    mark = "▸" if row.due else "✓" if row.running and row.acted else " "
    tags = ", ".join(tag.text for tag in row.tags)
    return f" {mark} {padded(row.name, width)}  {row.roll:<8} {row.standing:<9} {tags}".rstrip()


def pips(filled: int, size: int) -> str:
    return "●" * filled + "○" * (size - filled)


def stat_line(creature: Creature) -> str:
    """The speeds and modifiers that matter in a chase."""
    others = [f"{mode} {creature.speed(mode)}" for mode in MODES[1:] if creature.speed(mode)]
    modifiers = {
        "Ath": creature.skill("athletics"),
        "Acr": creature.skill("acrobatics"),
        "Con": creature.save("con"),
    }
    words = [f"{creature.speed()} ft", *(f"{k} {signed(v)}" for k, v in modifiers.items()), *others]
    return "  ".join(words + ["bonus Dash"] * creature.bonus_dash)
