"""`hotfoot sheet`."""

from argparse import Namespace

from hotfoot.cli.reading import read_chase
from hotfoot.cli.writing import say_or_write
from hotfoot.session.chase_files import opening, sheet, writing
from hotfoot.storage import chases
from hotfoot.storage.preferences import Preferences


def main(arguments: Namespace) -> int:
    if path := chases.find(arguments.file):
        setup = opening.open_file(path)
    else:
        setup = writing.as_prepared(read_chase(arguments.file).history)
    say_or_write(sheet.markdown(setup, Preferences.peek().unit), arguments.output, "sheet")
    return 0
