"""Loads YAML with every value kept as text, so that a creature called No stays one."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

import yaml

from hotfoot.refusal import Refusal

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader

_DEEPEST = 20
_MOST_VALUES = 500_000


class _TextLoader(SafeLoader):
    """A loader that leaves every value as text, but honours the merge key, as in `<<: *base`."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        "<": [("tag:yaml.org,2002:merge", re.compile("<<$"))]
    }
    yaml_constructors: ClassVar[dict[Any, Any]] = {}


def documents_in(source: str) -> list[object]:
    try:
        _check_size(yaml.parse(source, _TextLoader))
        return [document for document in yaml.load_all(source, _TextLoader) if document]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" on its line {mark.line + 1}" if mark else ""
        raise Refusal(f"The YAML is damaged or cut short{where}.") from None


def _check_size(events: Iterable[yaml.Event]) -> None:
    """Refuse YAML that is nested too deeply, or is too large once its aliases are expanded."""
    values = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in events:
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            sizes[event.anchor] = _MOST_VALUES  # An alias to it from inside would never end.
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        if len(opened) > _DEEPEST:
            raise Refusal("The YAML has too much nesting for a stat block.")
        if values > _MOST_VALUES:
            raise Refusal(
                f"The YAML, with its aliases, is over the limit of {_MOST_VALUES:,} values."
            )
