"""The base of the models that JSON and YAML records are checked against."""

from collections.abc import Iterator
from typing import Annotated, Any, Self, TypeVar, get_args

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

from hotfoot.importers.features.feature import Feature, Section
from hotfoot.importers.phrases import whole_number
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

T = TypeVar("T")

JsonObject = dict[str, Any]
Many = Annotated[tuple[T, ...], Field(fail_fast=True)]
Whole = Annotated[int, BeforeValidator(lambda value: whole_number(value, "it"))]

_SECTIONS: dict[str, Section] = {"BONUS_ACTION": "bonus", "REACTION": "reaction"}
_EXPECTED = {"tuple": "a list", "dict": "an object", "model": "an object", "string": "text"}


def either(*keys: str, **field: Any) -> Any:
    """Declare a field that goes by any of several keys, as in other versions of its format."""
    return Field(validation_alias=AliasChoices(*keys), **field)


def inside(*path: str, **field: Any) -> Any:
    """Declare a field that is taken from deeper in the record."""
    return Field(validation_alias=AliasPath(*path), **field)


class Schema(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, record: object) -> object:
        """Drop each null and "", which formats write for things that they could leave out."""
        if not isinstance(record, dict):
            return record
        return {key: value for key, value in record.items() if value not in (None, "")}

    @classmethod
    def of(cls, record: object) -> Self:
        """Check a record against this model, or refuse it with its first fault."""
        try:
            return cls.model_validate(record)
        except ValidationError as error:
            raise Refusal(_first_fault(error)) from None


class CamelCase(Schema):
    model_config = ConfigDict(alias_generator=to_camel)


class Trait(Schema):
    """A trait or an action, under the keys that the JSON formats give it."""

    name: str = either("name", "Name", default="")
    text: str = either("desc", "description", "Content", default="")
    usage: Any = either("usage", "usage_limits", "Usage", default=None)
    action_type: str = ""
    spells: Many["Trait"] | None = inside("spellcasting", "spells", default=None)
    """Where the text stops short of them."""

    @property
    def is_legendary(self) -> bool:
        return "LEGEND" in self.action_type

    def as_feature(self, section: Section) -> Feature:
        name = f"{self.name} ({self._limit()})" if self.usage else self.name
        listed = (each for each in self.spells or () if self.text.rstrip().endswith(":"))
        text = self.text + "".join(f"\n{each._limit()}: {each.name}" for each in listed)
        return Feature(name, text, _SECTIONS.get(self.action_type, section), bool(self.usage))

    def _limit(self) -> str:
        """Its limit on uses, as a stat block prints it: "3/day" or "recharge 5"."""
        if not isinstance(self.usage, dict):
            return str(self.usage).strip("()")
        kind = str(self.usage.get("type")).lower()
        if kind == "at will":
            return kind
        number = next(filter(None, map(self.usage.get, ("min_value", "times", "param"))), 1)
        return (
            f"recharge {number}" if "recharge" in kind and "rest" not in kind else f"{number}/day"
        )


class WithFeatures(Schema):
    """A creature's lists of traits and actions, which most JSON formats name alike."""

    traits: Many[Trait] = either(
        "traits", "Traits", "special_abilities", "additionalAbilities", default=()
    )
    actions: Many[Trait] = ()
    bonus_actions: Many[Trait] = ()
    reactions: Many[Trait] = ()

    def features(self) -> Iterator[Feature]:
        """Each trait and action, except the legendary actions."""
        lists = self.traits, self.actions, self.bonus_actions, self.reactions
        for section, traits in zip(get_args(Section), lists, strict=True):
            yield from (each.as_feature(section) for each in traits if not each.is_legendary)


def _first_fault(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    where = quoted(".".join(map(str, fault["loc"])) or "entry", most=60)
    if fault["type"] == "missing":
        return f"Its {where} is missing."
    if expected := _EXPECTED.get(fault["type"].removesuffix("_type")):
        return f"Its {where} should be {expected}."
    reason = fault["msg"].removeprefix("Value error, ").replace("Input", "it", 1).rstrip(".")
    return f"Its {where} can't be read: {reason}."
