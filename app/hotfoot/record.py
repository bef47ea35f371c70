"""A record is a dataclass that never changes.

The type checker holds it to that. A dataclass that is frozen at run time takes three times as long
to make, and a forecast makes millions.
"""

from dataclasses import dataclass, field
from typing import TypeVar

from typing_extensions import dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    return dataclass(slots=True, unsafe_hash=True)(cls)
