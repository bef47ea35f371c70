"""Reading and writing files, with every failure turned into a reason."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.text import fold

# What editors and spreadsheets write. Left to pick from all, the library misreads short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@contextmanager
def refusing(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"Can't {action} {path}: {error.strerror or error}.") from error


def read_bytes(path: Path) -> bytes:
    with refusing("read", path), path.open("rb") as file:
        data = file.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"{path.name} is over the limit of {limits.FILE_MEGABYTES} MB.")
    return data


def read_text(path: Path) -> str:
    """The text of a file that a person saved, with plain newlines."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(
        read_bytes(path), cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False
    ).best()
    if decoded is None or "\0" in str(decoded):
        raise Refusal(f"{path.name} is not a text file. Save it as UTF-8 text and try again.")
    return re.sub(r"\r+\n?", "\n", str(decoded))


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that a crash leaves either the old one or the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with refusing("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path, busy: str, wait: float = 0) -> Iterator[None]:
    """Be the only writer. The lock dies with its process, and is beside the file so that Windows
    still lets others read it."""
    from filelock import FileLock, Timeout

    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=wait)
    with refusing("write in", real.parent):
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise Refusal(busy) from None
    try:
        yield
    finally:
        lock.release()


def unused(path: Path) -> Path:
    """The path itself, or a numbered one if it is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    with refusing("look in", path.parent):
        return next(each for each in chain([path], numbered) if not each.exists())


def slug(title: str) -> str:
    """A file name for any title, safe on every system."""
    words = "-".join(re.findall(r"\w+", fold(title).replace("'", "")))[:48].strip("-")
    return f"{words}-1" if _WINDOWS_DEVICES.fullmatch(words) else words or "untitled"
