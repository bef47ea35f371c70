"""Making room in a full save, by compressing the lines that it has so far into one."""

import zlib
from base64 import b64decode, b64encode

_OPEN, _CLOSE = b'{"packed":"', b'"}'


def is_packed(line: bytes) -> bool:
    return line.startswith(_OPEN)


def pack(save: bytes) -> bytes:
    """Compress a save's lines into one, except the header and any that are already packed."""
    start = save.index(b"\n") + 1
    while save.startswith(_OPEN, start):
        start = save.index(b"\n", start) + 1
    return save[:start] + _OPEN + b64encode(zlib.compress(save[start:])) + _CLOSE + b"\n"


def unpack(line: bytes, most: int) -> bytes:
    """Decompress a line. Raises ValueError if it is damaged or gives over `most` bytes."""
    inflater = zlib.decompressobj()
    try:
        packed = b64decode(line.removeprefix(_OPEN).removesuffix(_CLOSE), validate=True)
        unpacked = inflater.decompress(packed, max(1, most))
    except zlib.error as error:
        raise ValueError("not zlib data") from error
    if not inflater.eof:
        raise ValueError("cut short, or too long")
    return unpacked
