"""The frame of a save file: its header, and a checksum on each line after it."""

import json
import zlib
from contextlib import suppress
from typing import NamedTuple

from hotfoot.refusal import Refusal

VERSION = 3

_LONGEST_HEADER = 1000
_SEAL = b',"crc":"%08x"}'
_SEAL_LENGTH = len(_SEAL % 0)


class Header(NamedTuple):
    version: int
    rules: str


def header(rules: str) -> bytes:
    return b'{"format":"hotfoot","version":%d,"rules":"%s"}\n' % (VERSION, rules.encode())


def read_header(line: bytes, name: str) -> Header:
    found = _header_in(line)
    if found is None or found.version < 1:
        raise Refusal(f"{name} is not a Hotfoot save: line 1 doesn't name the format.")
    if found.version > VERSION:
        raise Refusal(
            f"{name} is in save format version {found.version}, newer than this Hotfoot's "
            f"{VERSION}. Upgrade Hotfoot to open it."
        )
    return found


def _header_in(line: bytes) -> Header | None:
    with suppress(ValueError, RecursionError):
        match json.loads(line[:_LONGEST_HEADER]):
            case {"format": "hotfoot", "version": int(version), **rest}:
                return Header(version, str(rest.get("rules", "")))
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
