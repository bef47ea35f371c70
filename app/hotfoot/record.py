"""A record is a value with named fields that never changes."""

from typing import Any, dataclass_transform

from msgspec import Struct, field, structs


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, omit_defaults=True):
    """A frozen msgspec `Struct`, which is quicker to define and to make than a dataclass."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        """Let Pydantic check a record that a person has written out, such as a creature."""
        from pydantic_core import core_schema as schema

        keys = {
            each.name: schema.typed_dict_field(
                handler.generate_schema(each.type), required=each.required
            )
            for each in structs.fields(cls)
        }
        table = schema.typed_dict_schema(keys, extra_behavior="forbid")
        return schema.no_info_after_validator_function(lambda values: cls(**values), table)
