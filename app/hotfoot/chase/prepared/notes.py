"""What the GM writes in the log: notes, hooks and secret rolls."""

from hotfoot import limits
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import HooksSet, NotesPinned
from hotfoot.chase.events.prepared import Noted
from hotfoot.chase.model.records import Note
from hotfoot.dnd.notation import Amount, amount_text
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted


def note(play: Play, text: str, hidden: bool = False, pinned: bool = False) -> None:
    notes = play.state.pinned
    if pinned and text not in notes:
        if len(notes) >= limits.PINNED_NOTES:
            raise Refusal(f"A chase can have {limits.PINNED_NOTES} pinned notes at most.")
        play.do(NotesPinned((*notes, text)))
    if not play.state.round:
        play.do(Noted(Note(text, hidden)))
    play.log("{quote}", quote=text, secret=hidden, kind="note")


def unpin(play: Play, number: int | None = None) -> None:
    """Take down a pinned note, by default the latest."""
    notes = list(play.state.pinned)
    if not notes or (number or 0) > len(notes):
        raise Refusal(f"This chase has {counted(len(notes), 'pinned note')}.")
    text = notes.pop((number or len(notes)) - 1)
    play.do(NotesPinned(tuple(notes)))
    play.log("Unpinned: {quote}", quote=text, secret=True, kind="quiet")


def roll_in_secret(play: Play, dice: Amount) -> None:
    words = f"You roll {amount_text(dice)}: {play.total_of(dice, 'amount')}."
    play.log(words, secret=True, kind="note")


def hook(play: Play, text: str) -> None:
    """Add a hook. Before the start it is kept back, to be read aloud with the scene's."""
    play.do(HooksSet((*play.state.hooks, text)))
    if play.state.round:
        play.log("{quote}", quote=text, kind="scene")
    else:
        play.log("Hook: {quote}", quote=text, secret=True, kind="quiet")


def unhook(play: Play, number: int | None = None) -> None:
    """Take away one of the GM's hooks, by default the latest."""
    hooks = list(play.state.hooks)
    if not hooks or (number or 0) > len(hooks):
        raise Refusal(f"This chase has {counted(len(hooks), 'hook')} of its own.")
    text = hooks.pop((number or len(hooks)) - 1)
    play.do(HooksSet(tuple(hooks)))
    play.log("Unhooked: {quote}", quote=text, secret=True, kind="quiet")


def log_hooks(play: Play) -> None:
    """Read out the scene's hooks, and then the GM's own."""
    state = play.state
    for hook in (*(state.scene.hooks if state.scene else ()), *state.hooks):
        play.log("{quote}", quote=hook, kind="hook")
