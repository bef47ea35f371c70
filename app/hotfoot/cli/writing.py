"""Printing a document, or writing it to the file that `--output` names."""

from collections.abc import Iterable
from pathlib import Path

from hotfoot.cli.output import as_text, say, warn
from hotfoot.refusal import Refusal
from hotfoot.storage import chases, files, folders, saves

CHASE_FILE = "chase file"


def say_or_write(lines: Iterable[str], path: Path | None, what: str) -> None:
    """Print lines, or write them. An earlier file may hold edits, so it is copied to the trash."""
    if not path:
        say(lines)
        return
    content = as_text(lines).encode()
    with files.refusing("write", path):
        exists = path.exists()
    if exists and not path.is_file():
        raise Refusal(f"{path} is not a file, so the {what} can't be written to it.")
    if exists and not saves.summary_of(path).fault:
        raise Refusal(f"{path} is a saved chase. Give the {what} a file of its own.")
    if exists and chases.is_one(path) and what != CHASE_FILE:
        raise Refusal(f"{path} is a chase file. Give the {what} a file of its own.")
    if exists and files.read_bytes(path) not in (content, b""):
        copy = files.copy_into(folders.trash(), path)
        warn(f"The earlier {path.name} is kept as {copy}")
    files.write_whole(path, content)
