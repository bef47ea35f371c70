"""The real program, with a key that puts it back as it opened, and with no forecasts.

A forecast is painted whenever it arrives, and would pass for the answer to a key.
"""

import sys
from pathlib import Path

from hotfoot import cli, web
from hotfoot.cli.full_screen import configure_textual
from hotfoot.odds.forecaster import Forecaster
from hotfoot.storage.preferences import Preferences

RESET = "f12"


def _put_back(controller, path, files):
    controller.serving.stop()
    controller.close()
    controller.pages, controller.preferences = [], Preferences()
    for extra in set(path.parent.glob("*.jsonl")) - set(files):
        extra.unlink()
    for each, data in files.items():
        if not each.exists() or each.stat().st_size != len(data):
            each.write_bytes(data)
    controller.open_chase(path)


def main():
    configure_textual()
    from hotfoot.tui.shell.controller import AppController

    path, usual_key = Path(sys.argv[1]), AppController.on_key
    files = {each: each.read_bytes() for each in path.parent.glob("*.jsonl")}

    def key(controller, name, character, at):
        if name == RESET:
            _put_back(controller, path, files)
        else:
            usual_key(controller, name, character, at)

    AppController.on_key, Forecaster.submit, web.DEFAULT_PORT = key, lambda *_: None, 0
    cli.launch()


if __name__ == "__main__":
    main()
