"""`hotfoot watch`."""

from argparse import Namespace

from hotfoot.cli import full_screen
from hotfoot.storage import saves


def main(arguments: Namespace) -> int:
    path = saves.find(arguments.file) if arguments.file else None
    full_screen.prepare()
    from hotfoot.tui.shell.app import players_app

    app = players_app(path)
    app.run()
    return app.return_code or 0
