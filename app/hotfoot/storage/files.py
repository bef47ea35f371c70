"""Reading and writing files, with every failure turned into a reason."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold

T = TypeVar("T")

_LONGEST_SLUG = 48
_IN_USE = (5, 32)
"""Windows' error numbers for a file that another program has open."""
_TRIES, _SECONDS_BETWEEN_TRIES = 50, 0.02
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@contextmanager
def refusing(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"Can't {action} {path}: {error.strerror or error}.") from error


def stamp(path: Path) -> tuple[int, ...]:
    """A value that changes whenever the file does, and is empty if there is no such file."""
    with refusing("read", path):
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return ()
    return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size


def until_changed(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Cache what a function makes of a file, for as long as the file has the same bytes."""
    kept = lru_cache(maxsize=256)(lambda path, version: read(path))
    return lambda path: kept(path, hash(read_bytes(path)))


def read_bytes(path: Path) -> bytes:
    with refusing("read", path), path.open("rb") as file:
        data = file.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"{path.name} is over the limit of {limits.FILE_MEGABYTES} MB.")
    return data


def read_text(path: Path) -> str:
    """The text of a file that a person saved, with plain newlines."""
    from ftfy import guess_bytes

    data = read_bytes(path)
    try:
        text, _ = guess_bytes(data)
    except UnicodeError as error:
        raise Refusal(f"{path.name} is cut short in the middle of a character.") from error
    if "\0" in text:
        raise Refusal(f"{path.name} is not a text file. Save it as UTF-8 text and try again.")
    return re.sub(r"\r\r?\n|\r", "\n", text.removeprefix("\ufeff"))


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that a crash leaves either the old one or the new."""
    real = path.resolve()
    draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
    with refusing("write", path):
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(draft, real)
        finally:
            delete(draft)
    _sync_folder(real.parent)


def move(path: Path, to: Path) -> None:
    _once_free(lambda: path.replace(to))


def delete(path: Path) -> None:
    with refusing("delete", path):
        _once_free(lambda: path.unlink(missing_ok=True))


def _once_free(change: Callable[[], object]) -> None:
    """Move or delete a file, waiting up to a second for it to be closed.

    Windows allows neither while a virus scanner, or Hotfoot's own `watch`, is reading the file.
    """
    for tries_left in reversed(range(_TRIES)):
        try:
            change()
            return
        except PermissionError as error:
            if not tries_left or getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _sync_folder(folder: Path) -> None:
    """Flush a folder, which puts a new name in it on disk. Windows has no call for that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def locked(path: Path, busy: str, wait: float = 0) -> Iterator[None]:
    """Hold a file's lock, so as to be its only writer, or refuse with `busy`.

    The lock dies with its process, and is beside the file so that Windows still lets others read.
    """
    import filelock

    real = path.resolve()
    beside = real.with_name(f".{real.name}.lock")
    lock = filelock.FileLock(beside, timeout=wait)
    with refusing("write in", real.parent):
        if beside.is_symlink():
            raise Refusal(f"{beside} is a link, where a lock belongs. Delete it and try again.")
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            held = lock.acquire()
        except filelock.Timeout:
            raise Refusal(busy) from None
    with held:
        yield


def unused(path: Path) -> Path:
    """The path itself, or a numbered one if it is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    with refusing("look in", path.parent):
        return next(each for each in chain([path], numbered) if not each.exists())


def copy_into(folder: Path, path: Path) -> Path:
    """Copy a file, never in place of another, and return the copy's path."""
    copy = unused(folder / path.name)
    write_whole(copy, read_bytes(path))
    return copy


def slug(title: str) -> str:
    """A file name for any title, safe on every system."""
    letters = normalize("NFC", fold(title)).replace("'", "")
    words = "-".join(re.findall(r"\w+", letters))[:_LONGEST_SLUG].strip("-")
    if _WINDOWS_DEVICES.fullmatch(words):
        return f"{words}-1"
    return words or "untitled"
