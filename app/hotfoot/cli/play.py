"""`hotfoot` and `hotfoot FILE`: the app itself."""

from argparse import Namespace

from hotfoot.cli.output import require_terminal
from hotfoot.refusal import Refusal
from hotfoot.storage import saves


def main(arguments: Namespace) -> int:
    path = saves.find(arguments.file) if arguments.file else None
    require_terminal()
    from hotfoot.tui.app import gm_app

    app = gm_app(path)
    app.run()
    if app.controller.unsaved:
        raise Refusal(app.controller.unsaved)
    return app.return_code or 0
