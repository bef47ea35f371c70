"""A record is a dataclass that never changes.

The type checker holds it to that. A dataclass that is frozen at run time takes three times as long
to make, and a forecast makes millions.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Only `__init__` is generated, as compiling the rest for each class would slow the start."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(slots=True, eq=False, repr=False)(cls)
    values = attrgetter("__class__", *(each.name for each in fields(made)))
    made.__eq__ = lambda self, other: type(other) is made and values(self) == values(other)
    made.__hash__ = lambda self: hash(values(self))
    made.__repr__ = _as_text
    return made  # type: ignore[no-any-return]


def _as_text(self: Any) -> str:
    stated = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__name__}({', '.join(stated)})"
