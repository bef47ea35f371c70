"""A chase's title, settings and scene, and the GM's own words in its log."""

from typing import Any

from hotfoot import limits
from hotfoot.chase import clocks, rounds
from hotfoot.chase.events import Configured, HooksSet, SceneSet
from hotfoot.chase.play import Play
from hotfoot.chase.prepared import NotesPinned
from hotfoot.dnd.notation import Amount, amount_text
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted


def configure(play: Play, title: str = "", **values: Any) -> None:
    state = play.state
    if not title and not values:
        raise Refusal("Say what to change, as in: set rounds=6")
    scene, seed = values.pop("scene", state.scene), values.pop("seed", state.seed)
    title = title or state.title or "Untitled chase"
    # All of them are saved, so that a later change to a default leaves this chase as it was.
    play.do(Configured(title, seed, state.settings.by_name() | values))
    declared = {each.param.name: each for each in state.settings.declared()}
    if shown := " ".join(declared[name].spelled(state.settings) for name in values):
        play.tell("Settings: {quote}", quote=shown, secret=True, kind="quiet")
    if scene != state.scene:
        play.do(SceneSet(scene))
        _tell_new_scene(play)
    if "rounds" in values:
        clocks.set_time_limit(play)
    if not state.round:
        play.referee.place(play, list(state.runners.values()))
    else:
        play.referee.follow_settings(play, values)


def _tell_new_scene(play: Play) -> None:
    if play.state.round:
        play.do(HooksSet(()))
        where = play.state.scene.title if play.state.scene else "open ground"
        play.tell("The scene changes: {quote}.", quote=where, kind="scene")
        rounds.tell_hooks(play)


def note(play: Play, text: str, hidden: bool = False, pinned: bool = False) -> None:
    notes = play.state.pinned
    if pinned and text not in notes:
        if len(notes) >= limits.PINNED_NOTES:
            raise Refusal(f"A chase can have {limits.PINNED_NOTES} pinned notes at most.")
        play.do(NotesPinned((*notes, text)))
    play.tell("{quote}", quote=text, secret=hidden, kind="note")


def unpin(play: Play, number: int | None = None) -> None:
    """By default, the latest."""
    notes = list(play.state.pinned)
    if not notes or (number or 0) > len(notes):
        raise Refusal(f"This chase has {counted(len(notes), 'pinned note')}.")
    text = notes.pop((number or len(notes)) - 1)
    play.do(NotesPinned(tuple(notes)))
    play.tell("Unpinned: {quote}", quote=text, secret=True, kind="quiet")


def roll_in_secret(play: Play, dice: Amount) -> None:
    words = f"You roll {amount_text(dice)}: {play.total_of(dice, 'amount')}."
    play.tell(words, secret=True, kind="note")


def hook(play: Play, text: str) -> None:
    play.do(HooksSet((*play.state.hooks, text)))
    play.tell("{quote}", quote=text, kind="scene")
