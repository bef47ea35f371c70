"""A record is a value with named fields that never changes."""

from typing import dataclass_transform

from msgspec import Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True):
    """Quicker to define and to make than a dataclass, or a named tuple, which is for unpacking."""
