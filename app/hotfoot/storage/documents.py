"""Files that a GM may write by hand, checked by Pydantic and reported by file and entry."""

import json
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.text.cleaning import one_line
from hotfoot.text.wording import capital, quoted

T = TypeVar("T")


def read_toml(path: Path, shape: type[T]) -> T:
    # Bundled files are known to be UTF-8, which spares a start the import of the decoder.
    text = path.read_text("utf-8") if folders.is_bundled(path) else files.read_text(path)
    try:
        return TypeAdapter(shape).validate_python(_lower_keys(tomllib.loads(text)))
    except ValidationError as error:
        raise Refusal(f"{path.name}: {first_fault(error)}") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path.name} isn't valid TOML: {error}.") from error


def read_json(path: Path) -> dict[str, Any]:
    """The object that a file holds. A file that isn't there holds an empty one."""
    if not files.stamp(path):
        return {}
    try:
        written = json.loads(files.read_bytes(path), object_pairs_hook=_without_repeats)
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


def first_fault(error: ValidationError) -> str:
    """Such as "incidents 3 dc: Input should be a valid integer"."""
    fault = error.errors()[0]
    place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    unknown = fault["type"] in ("extra_forbidden", "unexpected_keyword_argument")
    reason = "there is no such key" if unknown else fault["msg"].removeprefix("Value error, ")
    sentence = capital(reason) + ("" if reason.endswith((".", "?")) else ".")
    return one_line(f"{place}: {sentence}" if place else sentence)
