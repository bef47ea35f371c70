"""`hotfoot export`."""

from argparse import Namespace

from hotfoot.cli.reading import read_chase
from hotfoot.cli.writing import CHASE_FILE, say_or_write
from hotfoot.session.chase_files import writing


def main(arguments: Namespace) -> int:
    text = writing.file_text(writing.as_prepared(read_chase(arguments.file).history))
    say_or_write(text.removesuffix("\n").split("\n"), arguments.output, CHASE_FILE)
    return 0
