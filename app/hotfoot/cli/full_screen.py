"""`hotfoot`, `hotfoot FILE` and `hotfoot watch`: the full-screen app."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from hotfoot.refusal import Refusal
from hotfoot.storage import chases, saves


def main(arguments: Namespace) -> int:
    find = saves.find if arguments.for_players else _find
    path = find(arguments.file) if arguments.file else None
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The full screen needs a terminal. In a script, use hotfoot run or show.")
    configure_textual()
    from hotfoot.tui.shell.app import gm_app, players_app

    app = players_app(path) if arguments.for_players else gm_app(path)
    app.run()
    if app.controller.unsaved:
        raise Refusal(app.controller.unsaved)
    return app.return_code or 0


def _find(name: str) -> Path:
    """Find a save or else a chase file. A save of that name is that chase being played."""
    try:
        return saves.find(name)
    except Refusal:
        if path := chases.find(name):
            return path
        raise


def configure_textual() -> None:
    """Set the options that Textual reads as it is imported."""
    # How many milliseconds it waits to tell Esc from the start of an escape sequence.
    os.environ.setdefault("ESCDELAY", "25")
    # It holds a paint back until the next frame. An idle app paints nothing, so frames are free.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    # Under the kitty keyboard protocol, accents and input methods are lost or garbled.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    # Outside Windows it draws on this stream, which `2>log` would take away from the terminal.
    vars(sys)["__stderr__"] = sys.__stdout__
