"""Reading the files that a GM may write by hand, and saying plainly what is wrong in them.

Pydantic does the checking. It is imported only when a file is checked, since the first screen
needs only files that Hotfoot itself wrote or ships.
"""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.text.cleaning import one_line
from hotfoot.text.wording import quoted

if TYPE_CHECKING:
    from pydantic import TypeAdapter
    from pydantic_core import ErrorDetails

T = TypeVar("T")

_KINDS = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a fraction",
    "NoneType": "null",
    "str": "text",
    "string": "text in quotes",
    **dict.fromkeys(("list", "tuple"), "a list"),
    **dict.fromkeys(("dict", "model", "dataclass"), "a table"),
}
"""By the name of a Python type, or the first word of an error's type, such as `int_parsing`."""
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_REASONS = {
    **dict.fromkeys(_UNKNOWN_KEY, "There is no such key."),
    "value_error": "{error}",
    "missing": "This is missing.",
    "bool_parsing": "This takes true or false.",
    "greater_than_equal": "This takes a whole number of at least {ge:,}.",
    "less_than_equal": "This takes a whole number of at most {le:,}.",
    "too_long": "This takes a list of {max_length:,} at most.",
}
"""By the type of Pydantic's error."""


def checked(written: object, shape: type[T], place: str = "") -> T:
    """Check data against a type. A refusal reads like "incidents 3 dc: This is missing."."""
    from pydantic import ValidationError

    try:
        return _adapter(shape).validate_python(written)  # type: ignore[arg-type,no-any-return]
    except ValidationError as error:
        # A misspelt key also leaves the right one missing, so it is the fault to name.
        fault = min(error.errors(), key=lambda each: each["type"] not in _UNKNOWN_KEY)
    steps = (str(step + 1) if isinstance(step, int) else step for step in fault["loc"])
    place = " ".join([place, *steps]).strip()
    raise Refusal(one_line(f"{place}: {_reason(fault)}" if place else _reason(fault)))


@cache
def _adapter(shape: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def _reason(fault: "ErrorDetails") -> str:
    if reason := _REASONS.get(fault["type"]):
        return reason.format_map(fault.get("ctx", {}))
    wanted = _KINDS.get(fault["type"].partition("_")[0])
    given = _KINDS.get(type(fault["input"]).__name__)
    if not (wanted and fault["type"].endswith(("_type", "_parsing", "_from_float"))):
        return f"{fault['msg']}."
    return f"This takes {wanted}, not {given}." if given else f"This takes {wanted}."


class Salvage:
    """Checks a file part by part, so that a fault costs only the part that it is in."""

    def __init__(self) -> None:
        self.first_fault = ""

    def part(self, written: object, shape: type[T], place: str = "") -> T | None:
        try:
            return checked(written, shape, place)
        except Refusal as refusal:
            self.first_fault = self.first_fault or str(refusal)
            return None

    def sound_keys(self, written: dict[str, Any], shape: type[T]) -> T:
        """Read a table whose keys all have defaults, leaving out those that are faulty."""
        sound = {key: value for key, value in written.items() if self.part({key: value}, shape)}
        return checked(sound, shape)


def read_toml(path: Path, read: Callable[[dict[str, Any]], T]) -> T:
    """Parse a file, with its keys in lower case, and hand it to `read`. A refusal names it."""
    # Bundled files are known to be UTF-8, which spares a start the import of the decoder.
    text = path.read_text("utf-8") if folders.is_bundled(path) else files.read_text(path)
    try:
        written = _lower_keys(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        fault = f"{path.name} isn't valid TOML: {error}.{_at_fault(text, str(error))}"
        raise Refusal(fault) from error
    try:
        return read(written)
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from refusal


def _at_fault(text: str, error: str) -> str:
    """Quote the line that TOML's error points to, and name what is easily missed in it."""
    if not (place := re.search(r"at line (\d+), column (\d+)", error)):
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    character, words = line[int(place[2]) - 1 :][:1], f" It reads {quoted(one_line(line))}"
    if not character.isascii():
        return f"{words}, with a {unicodedata.name(character, 'stray character').lower()}."
    return f"{words}." + " Text goes in straight quotes." * error.startswith("Invalid value")


def _lower_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower(): _lower_keys(each) for key, each in value.items()}
    return [_lower_keys(each) for each in value] if isinstance(value, list) else value


def json_object(data: bytes) -> dict[str, Any]:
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
    """Refuse a key that comes twice. JSON allows that, but only the last would be kept."""
    if len(found := dict(pairs)) < len(pairs):
        key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise Refusal(f"It has {quoted(key)} twice.")
    return found


def toml_text(table: dict[str, Any], inside: str = "") -> str:
    """Write TOML, with a `[[heading]]` over each entry of a list, so that a GM can add more.

    `inside` is the heading that the table itself is under, with a dot after it.
    """
    import tomli_w

    lists = {
        key: value
        for key, value in table.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
    }
    keys = tomli_w.dumps({key: value for key, value in table.items() if key not in lists})
    return re.sub(r"(?m)^\[", f"[{inside}", keys) + "".join(
        f"\n[[{inside}{key}]]\n{toml_text(entry, f'{inside}{key}.')}"
        for key, entries in lists.items()
        for entry in entries
    )
