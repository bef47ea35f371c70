"""`hotfoot recap`."""

from argparse import Namespace

from hotfoot.cli.output import say
from hotfoot.cli.reading import read_board
from hotfoot.view.recap import recap


def main(arguments: Namespace) -> int:
    say(recap(read_board(arguments.file, gm=arguments.gm)))
    return 0
