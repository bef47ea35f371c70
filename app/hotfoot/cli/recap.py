"""`hotfoot recap`."""

from argparse import Namespace

from hotfoot.cli.reading import read_chase
from hotfoot.cli.writing import say_or_write
from hotfoot.storage.preferences import Preferences
from hotfoot.view.builder import take_snapshot
from hotfoot.view.builder.story import every_line, story
from hotfoot.view.recap import chat_message, markdown


def main(arguments: Namespace) -> int:
    chase, unit = read_chase(arguments.file), Preferences.peek().unit
    snapshot = take_snapshot(chase.state, chase.history, unit, gm=arguments.gm, log_lines=0)
    beats = (every_line if arguments.gm else story)(chase.state, chase.history, unit)
    lines = (chat_message if arguments.short else markdown)(snapshot, beats)
    say_or_write(lines, arguments.output, "recap")
    return 0
