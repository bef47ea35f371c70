"""The frame of a save file: its header, and a checksum on each line after it."""

import json
import zlib
from contextlib import suppress

from hotfoot.refusal import Refusal

VERSION = 1
HEADER = b'{"format":"hotfoot","version":%d}\n' % VERSION

_LONGEST_HEADER = 1000
_SEAL = b',"crc":"%08x"}'
_SEAL_LENGTH = len(_SEAL % 0)


def check_header(line: bytes, name: str) -> None:
    version = _version_in(line)
    if version is None or version < 1:
        raise Refusal(f"{name} is not a Hotfoot save: line 1 doesn't name the format.")
    if version > VERSION:
        raise Refusal(
            f"{name} is in save format version {version}, newer than this Hotfoot's "
            f"{VERSION}. Upgrade Hotfoot to open it."
        )


def _version_in(header: bytes) -> int | None:
    with suppress(ValueError, RecursionError):
        match json.loads(header[:_LONGEST_HEADER]):
            case {"format": "hotfoot", "version": int(version)}:
                return version
    return None


def seal(record: bytes, previous: int) -> tuple[bytes, int]:
    """Each checksum runs on from the last, so a lost or repeated line shows too."""
    left_open = record.removesuffix(b"}")
    crc = zlib.crc32(left_open, previous)
    return left_open + _SEAL % crc + b"\n", crc


def unseal(line: bytes, previous: int) -> int | None:
    """The line's checksum, if it is sound."""
    crc = zlib.crc32(line[:-_SEAL_LENGTH], previous)
    return crc if line[-_SEAL_LENGTH:] == _SEAL % crc else None
