"""What is offered when a save turns out to be damaged."""

from pathlib import Path

from hotfoot.storage import saves
from hotfoot.storage.journal import Damaged
from hotfoot.tui.pages.page import Host
from hotfoot.tui.prompts.picker import Choice, Picker


def offer_copy(desk: Host, path: Path, damage: Damaged) -> Picker[bytes | None]:
    def choose(copy: bytes | None) -> None:
        if copy:
            desk.open_chase(saves.add(f"{path.stem} recovered", copy))

    choices: list[Choice[bytes | None]] = [
        Choice(f"Open a copy up to line {damage.line - 1}", damage.sound),
        Choice("Leave it", None),
    ]
    about = f"{path.name} is damaged at line {damage.line}. It will be left untouched."
    return Picker("What now? ", choices, choose, about)
