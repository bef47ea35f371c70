"""`hotfoot` and `hotfoot FILE`: the app itself."""

from argparse import Namespace

from hotfoot.cli import full_screen
from hotfoot.refusal import Refusal
from hotfoot.storage import saves


def main(arguments: Namespace) -> int:
    path = saves.find(arguments.file) if arguments.file else None
    full_screen.prepare()
    from hotfoot.tui.shell.app import gm_app

    app = gm_app(path)
    app.run()
    if app.controller.unsaved:
        raise Refusal(app.controller.unsaved)
    return app.return_code or 0
