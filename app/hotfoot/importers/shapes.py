"""The base of the models that JSON and YAML records are checked against."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic.alias_generators import to_camel

from hotfoot.importers.dash import Feature
from hotfoot.importers.phrases import whole
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

T = TypeVar("T")

JsonObject = dict[str, Any]
Many = Annotated[tuple[T, ...], Field(fail_fast=True)]
Whole = Annotated[int, BeforeValidator(lambda value: whole(value, "it"))]

_EXPECTED = {"tuple": "a list", "dict": "an object", "model": "an object", "string": "text"}


def either(*keys: str, **field: Any) -> Any:
    """A field that goes by other keys, as in other versions of its format."""
    return Field(validation_alias=AliasChoices(*keys), **field)


def inside(*path: str, **field: Any) -> Any:
    """A field taken from deeper in the record."""
    return Field(validation_alias=AliasPath(*path), **field)


class Shape(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, record: object) -> object:
        """Every format writes null or "" for some things that it could have left out."""
        if not isinstance(record, dict):
            return record
        return {key: value for key, value in record.items() if value not in (None, "")}

    @classmethod
    def of(cls, record: object) -> Self:
        try:
            return cls.model_validate(record)
        except ValidationError as error:
            raise Refusal(_first_fault(error)) from None


class CamelCase(Shape):
    model_config = ConfigDict(alias_generator=to_camel)


class Trait(Shape):
    name: str = either("name", "Name", default="")
    text: str = either("desc", "description", "Content", default="")
    usage: Any = either("usage", "usage_limits", "Usage", default=None)
    action_type: str = ""

    def as_feature(self, *, bonus_action: bool) -> Feature:
        return Feature(self.name, self.text, bonus_action, limited=bool(self.usage))


def features_of(traits: Iterable[Trait], bonus_actions: Iterable[Trait] = ()) -> Iterator[Feature]:
    for trait in traits:
        yield trait.as_feature(bonus_action=trait.action_type == "BONUS_ACTION")
    for trait in bonus_actions:
        yield trait.as_feature(bonus_action=True)


def _first_fault(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    where = quoted(".".join(map(str, fault["loc"])) or "entry", most=60)
    if fault["type"] == "missing":
        return f"Its {where} is missing."
    if expected := _EXPECTED.get(fault["type"].removesuffix("_type")):
        return f"Its {where} should be {expected}."
    reason = fault["msg"].removeprefix("Value error, ").replace("Input", "it", 1).rstrip(".")
    return f"Its {where} can't be read: {reason}."
