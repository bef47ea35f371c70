"""Files that a GM may write by hand, checked by msgspec and reported by file and entry."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.text.cleaning import one_line
from hotfoot.text.wording import capital, quoted

T = TypeVar("T")

_FAULT = re.compile(
    r"(?:Object (?P<problem>contains unknown|missing required) field `(?P<key>.*?)`"
    r"|(?P<reason>.*?))(?: - at `\$(?P<place>[^`]*)`)?",
    re.DOTALL,
)
_PLAIN_WORDS = {
    "contains unknown": "There is no such key",
    "missing required": "This is missing",
    "Expected": "This takes",
    ", got": ", not",
    " | null": "",
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "of length <=": "no longer than",
    ">=": "of at least",
    "<=": "of at most",
}
"""For msgspec's own, in the order in which they are replaced."""


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    """A table in a file. A field that is `Annotated` with a function is read by that function."""

    def __post_init__(self) -> None:
        for field, read in _readers(type(self)):
            if (written := getattr(self, field.name)) is not field.default:
                try:
                    setattr(self, field.name, read(written))
                except Refusal as refusal:
                    raise _InField(field.encode_name, refusal) from refusal


class _InField(Refusal):
    """msgspec knows only which entry was being read, so this says which key."""

    def __init__(self, key: str, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.key = key


@cache
def _readers(shape: type[Entry]) -> list[tuple[msgspec.structs.FieldInfo, Callable[[Any], Any]]]:
    return [
        (field, note)
        for field in msgspec.structs.fields(shape)
        for note in getattr(field.type, "__metadata__", ())
        if callable(note)
    ]


def read_toml(path: Path, shape: type[T], prepare: Callable[[Any], Any] = dict) -> T:
    # Bundled files are known to be UTF-8, which spares a start the import of the decoder.
    text = path.read_text("utf-8") if folders.is_bundled(path) else files.read_text(path)
    try:
        return checked(prepare(_lower_keys(tomllib.loads(text))), shape)
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from refusal
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path.name} isn't valid TOML: {error}.") from error


def checked(written: object, shape: type[T], place: str = "") -> T:
    """Refuses with the first fault, such as "incidents 3 dc: This takes a whole number"."""
    try:
        return msgspec.convert(written, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(_in_words(error, place)) from error


def _in_words(error: msgspec.ValidationError, within: str) -> str:
    fault, cause = _FAULT.fullmatch(str(error)), error.__cause__
    assert fault, "the pattern takes any text"
    reason = fault["problem"] or fault["reason"]
    if not isinstance(cause, Refusal):
        for theirs, ours in _PLAIN_WORDS.items():
            reason = reason.replace(theirs, ours)
    parts = re.findall(r"\w+", fault["place"] or "")
    key = cause.key if isinstance(cause, _InField) else fault["key"]
    numbered = (str(int(part) + 1) if part.isdecimal() else part for part in parts)
    place = " ".join(filter(None, [within, *numbered, key]))
    sentence = capital(reason) + ("" if reason.endswith((".", "?")) else ".")
    return one_line(f"{place}: {sentence}" if place else sentence)


def read_json(path: Path) -> dict[str, Any]:
    """The object that a file holds. A file that isn't there holds an empty one."""
    return object_in(files.read_bytes(path)) if files.stamp(path) else {}


def object_in(data: bytes) -> dict[str, Any]:
    try:
        written = json.loads(data, object_pairs_hook=_without_repeats)
    except Refusal:
        raise
    except (ValueError, RecursionError) as error:
        raise Refusal(f"It isn't valid JSON: {error}.") from error
    if not isinstance(written, dict):
        raise Refusal("It should hold one object, in { and }.")
    return written


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON allows a key twice, but only the last would be kept."""
    if len(found := dict(pairs)) < len(pairs):
        key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise Refusal(f"It has {quoted(key)} twice.")
    return found


def _lower_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower(): _lower_keys(each) for key, each in value.items()}
    return [_lower_keys(each) for each in value] if isinstance(value, list) else value
