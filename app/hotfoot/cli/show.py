"""`hotfoot show`."""

from argparse import Namespace

from hotfoot.cli.output import say, say_json
from hotfoot.cli.reading import read_chase
from hotfoot.storage.preferences import Preferences
from hotfoot.view import plain
from hotfoot.view.builder import take_snapshot
from hotfoot.view.builder.script import script_data


def main(arguments: Namespace) -> int:
    chase = read_chase(arguments.file)
    if arguments.json:
        say_json(script_data(chase.state, chase.history))
    else:
        say(plain.standing(take_snapshot(chase.state, chase.history, Preferences.peek().unit)))
    return 0
