"""A chase's title, settings and scene, and the GM's own words in its log."""

from typing import Any

from hotfoot.chase import clocks, turns
from hotfoot.chase.events import Configured, HooksSet, SceneSet
from hotfoot.chase.play import Play
from hotfoot.chase.verbs import Setting, choice, number
from hotfoot.dnd.form import EDITIONS
from hotfoot.refusal import Refusal

SETTINGS = (
    Setting(
        number("rounds", *clocks.SIZES, "0"),
        default=0,
        label="Time limit",
        help="Rounds until the chase is judged on points. 0 is no limit.",
        unit="round",
    ),
    Setting(
        choice("edition", *EDITIONS),
        default="2014",
        label="Edition",
        help="Whose rules for exhaustion, and whose bestiary.",
    ),
    Setting(
        choice("rolls", "total", "die"),
        default="total",
        label="You type the",
        help="Whether a number that you type is the player's total or the face of the die.",
    ),
)


def configure(play: Play, title: str = "", **values: Any) -> None:
    state = play.state
    if not title and not values:
        raise Refusal("Say what to change, as in: set rounds=6")
    defaults = {each.param.name: each.default for each in (*play.rules.settings, *SETTINGS)}
    scene = values.pop("scene", state.scene)
    title = title or state.title or "Untitled chase"
    play.do(Configured(title, play.rules.name, defaults | state.settings | values))
    if shown := " ".join(f"{key}={value}" for key, value in values.items() if key != "seed"):
        play.tell("Settings: {quote}", quote=shown, secret=True, tone="quiet")
    if scene != state.scene:
        play.do(SceneSet(scene))
        _tell_new_scene(play)
    if "rounds" in values:
        clocks.set_time_limit(play)
    if not state.round:
        play.referee.place(play, list(state.runners.values()))
    elif values.keys() & play.rules.clock_settings:
        play.referee.set_clocks(play)


def _tell_new_scene(play: Play) -> None:
    if play.state.round:
        play.do(HooksSet(()))
        where = play.state.scene.title if play.state.scene else "open ground"
        play.tell("The scene changes: {quote}.", quote=where, tone="scene")
        turns.tell_hooks(play)


def note(play: Play, text: str, hidden: bool = False) -> None:
    play.tell("{quote}", quote=text, secret=hidden, tone="note")


def hook(play: Play, text: str) -> None:
    play.do(HooksSet((*play.state.hooks, text)))
    play.tell("{quote}", quote=text, tone="scene")
