"""`hotfoot show`."""

from argparse import Namespace

from hotfoot.cli.output import say, say_json
from hotfoot.cli.reading import read_board
from hotfoot.view import data, plain


def main(arguments: Namespace) -> int:
    board = read_board(arguments.file)
    if arguments.json:
        say_json(data.chase_data(board))
    else:
        say(plain.standing(board))
    return 0
