"""Opening a save, which may turn out to be gone or damaged."""

from pathlib import Path

from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Damaged
from hotfoot.session import Session
from hotfoot.storage import saves
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.prompts.picker import Choice, Picker


def open_saved(path: Path, catalogue: Catalogue) -> Session:
    """Open a save, refusing a file with no chase in it, which a session would start afresh."""
    session = Session.open(path, catalogue)
    if not session.history.done:
        session.close()
        raise Refusal(f"{path.name} is gone or empty, so there is no chase to open.")
    return session


def offer_copy(controller: Controller, path: Path, damage: Damaged) -> Picker[bytes | None]:
    def choose(copy: bytes | None) -> None:
        if copy:
            controller.open_chase(saves.add(f"{path.stem} recovered", copy))

    choices: list[Choice[bytes | None]] = [
        Choice(f"Open a copy up to line {damage.line - 1}", damage.sound),
        Choice("Leave it", None),
    ]
    about = f"{path.name} is damaged at line {damage.line}. It will be left untouched."
    return Picker("What now? ", choices, choose, about)
