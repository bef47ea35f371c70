"""The frame of a save file: its header, and a checksum on each line after it."""

import json
import zlib

from hotfoot.refusal import Refusal

VERSION = 1
HEADER = b'{"format":"hotfoot","version":%d}\n' % VERSION

_SEAL = b',"crc":"%08x"}'
_SEAL_LENGTH = len(_SEAL % 0)


def check_header(line: bytes, name: str) -> None:
    try:
        header = json.loads(line[:1000])
    except (ValueError, RecursionError):
        header = None
    version = header.get("version") if isinstance(header, dict) else None
    if not isinstance(version, int) or header.get("format") != "hotfoot" or version < 1:
        raise Refusal(f"{name} is not a Hotfoot save: line 1 doesn't name the format.")
    if version > VERSION:
        raise Refusal(
            f"{name} is in save format version {version}, newer than this Hotfoot's "
            f"{VERSION}. Upgrade Hotfoot to open it."
        )


def seal(record: bytes, previous: int) -> tuple[bytes, int]:
    """Each checksum runs on from the last, so a lost or repeated line shows too."""
    crc = zlib.crc32(record[:-1], previous)
    return record[:-1] + _SEAL % crc + b"\n", crc


def unseal(line: bytes, previous: int) -> int | None:
    """The line's checksum, if it is sound."""
    crc = zlib.crc32(line[:-_SEAL_LENGTH], previous)
    return crc if line[-_SEAL_LENGTH:] == _SEAL % crc else None
