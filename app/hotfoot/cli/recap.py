"""`hotfoot recap`."""

from argparse import Namespace
from pathlib import Path

from hotfoot.cli.output import as_text, say, warn
from hotfoot.cli.reading import read_chase
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders, saves
from hotfoot.storage.preferences import Preferences
from hotfoot.view.builder import take_snapshot
from hotfoot.view.builder.story import every_line, story
from hotfoot.view.recap import chat_message, markdown


def main(arguments: Namespace) -> int:
    chase, unit = read_chase(arguments.file), Preferences.peek().unit
    snapshot = take_snapshot(chase.state, chase.history, unit, gm=arguments.gm, log_lines=0)
    beats = (every_line if arguments.gm else story)(chase.state, chase.history, unit)
    lines = (chat_message if arguments.short else markdown)(snapshot, beats)
    if arguments.output:
        _write(arguments.output, as_text(lines).encode())
    else:
        say(lines)
    return 0


def _write(path: Path, story: bytes) -> None:
    """Write the recap. An earlier file may hold the GM's edits, so it is copied to the trash."""
    with files.refusing("write", path):
        exists = path.exists()
    if exists and not path.is_file():
        raise Refusal(f"{path} is not a file, so the recap can't be written to it.")
    if exists and not saves.summary_of(path).fault:
        raise Refusal(f"{path} is a saved chase. Give the recap a file of its own.")
    if exists and files.read_bytes(path) not in (story, b""):
        copy = files.copy_into(folders.trash(), path)
        warn(f"The earlier {path.name} is kept as {copy}")
    files.write_whole(path, story)
