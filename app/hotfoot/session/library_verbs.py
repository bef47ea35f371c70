"""The commands that save part of a chase in the library: its party, scene or settings."""

from hotfoot.chase.model.state import State
from hotfoot.library import presets, scene_writing
from hotfoot.library.revisions import Revisions
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted


def _save_party(name: str, state: State, revisions: Revisions) -> str:
    members = [runner.character for runner in state.runners.values() if runner.profile.pc]
    if not members:
        raise Refusal("This chase has no player characters. Mark them with: edit NAME pc")
    with revisions.editing(f"saving {name}") as edit:
        edit.library.put(name, members)  # Whoever is absent tonight stays in the party.
    return f"Kept {counted(len(members), 'character')} in the party {name}."


SAVERS = {"party": _save_party, "scene": scene_writing.save, "preset": presets.save}
"""By verb. Each returns a message for the GM."""
