"""`hotfoot recap`."""

from argparse import Namespace

from hotfoot.cli.output import say
from hotfoot.cli.reading import read_chase
from hotfoot.view.builder import take_snapshot
from hotfoot.view.recap import markdown


def main(arguments: Namespace) -> int:
    chase = read_chase(arguments.file)
    say(markdown(take_snapshot(chase.state, chase.history, gm=arguments.gm, log_lines=None)))
    return 0
