"""Changing a chase's title, settings and scene."""

from typing import Any

from hotfoot.chase.endings import clocks
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Configured, HooksSet, SceneSet
from hotfoot.chase.prepared import notes
from hotfoot.refusal import Refusal


def configure(play: Play, title: str = "", *, by_app: bool = False, **values: Any) -> None:
    """Change the title, the scene, the seed or any settings, which are the GM's unless `by_app`."""
    state = play.state
    is_only_a_title = not values
    if is_only_a_title and not title:
        raise Refusal("Say what to change, as in: set rounds=6")
    scene, seed = values.pop("scene", state.scene), values.pop("seed", "")
    stated = state.stated.difference(values) if by_app else state.stated.union(values)
    # All of them are saved, so that a later change to a default leaves this chase as it was.
    play.do(Configured(state.settings.by_name() | values, title, seed, stated))
    declared = {each.param.name: each for each in state.settings.declared()}
    if shown := " ".join(declared[name].sentence(state.settings) for name in values):
        play.log(shown, secret=True, kind="quiet")
    if scene != state.scene:
        play.do(SceneSet(scene))
        _log_new_scene(play)
    if "rounds" in values:
        clocks.set_time_limit(play)
    if state.round:
        play.referee.fit_to_changes(play, values)
    elif not is_only_a_title:
        play.referee.place(play, list(state.runners.values()))


def _log_new_scene(play: Play) -> None:
    if play.state.round:
        play.do(HooksSet(()))
        where = play.state.scene.title if play.state.scene else "open ground"
        play.log("The scene changes: {quote}.", quote=where, kind="scene")
        notes.log_hooks(play)
