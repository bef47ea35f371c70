"""`hotfoot list`."""

import time
from argparse import Namespace

from hotfoot.cli.output import say, say_json
from hotfoot.storage import saves
from hotfoot.text.width import cells, padded


def main(arguments: Namespace) -> int:
    found = saves.saved()
    if arguments.json:
        say_json([_data(each) for each in found])
    elif found:
        width = max(cells(each.title) for each in found)
        say(_line(each, width) for each in found)
    else:
        say([f"No chases are saved in {saves.folder()} yet."])
    return 0


def _data(save: saves.Saved) -> dict[str, object]:
    return {
        "title": save.title,
        "file": str(save.path),
        "rules": save.rules or None,
        "round": save.round,
        "outcome": save.outcome,
        "modified": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(save.modified)),
        "error": save.fault,
    }


def _line(save: saves.Saved, width: int) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.modified))
    about = save.fault or f"{save.rules.title():<7} {save.standing:<20} {save.path.name}"
    return f"{when}  {padded(save.title, width)}  {about}"
