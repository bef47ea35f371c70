"""An obstacle as a TOML file states it."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator, model_validator

from hotfoot import limits
from hotfoot.chase.params import TURNS
from hotfoot.chase.scene import HITS, Obstacle, says_nothing_happens
from hotfoot.dnd import effects
from hotfoot.dnd.abilities import read_tests
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_text
from hotfoot.text.lookup import choose
from hotfoot.text.units import as_feet

_MOST_IN_A_LIST = 30


def _texts(value: Any) -> list[str]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) for each in texts):
        raise Refusal("This takes text in quotes, or a list of such.")
    if len(texts) > _MOST_IN_A_LIST:
        raise Refusal(f"This takes a list of {_MOST_IN_A_LIST} at most.")
    return texts


Text = Annotated[str, AfterValidator(as_text), Field(min_length=1)]
Tests = Annotated[tuple[str, ...], PlainValidator(lambda value: read_tests(_texts(value)))]
Effects = Annotated[Any, PlainValidator(lambda value: effects.read_effects(_texts(value)))]
Dc = Annotated[int, Field(ge=limits.DC_RANGE[0], le=limits.DC_RANGE[1])]
Turns = Annotated[int, Field(ge=TURNS.span[0], le=TURNS.span[1])]
_Hits = Annotated[str, AfterValidator(lambda word: choose(word, HITS, "target"))]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class ObstacleEntry(Strict):
    text: Text
    test: Tests = ()
    dc: Dc = 10
    fail: Effects = ()
    success: Effects = ()
    turns: Turns | None = None
    air: bool = False

    @model_validator(mode="after")
    def _test_and_dc_go_together(self) -> Self:
        if self.test and "dc" not in self.model_fields_set:
            raise Refusal("A test needs a dc.")
        if not self.test and self.model_fields_set & {"dc", "fail", "success"}:
            raise Refusal("A dc, fail or success needs a test.")
        return self

    def _fields(self) -> dict[str, Any]:
        """Under the names that an `Obstacle` gives them."""
        fields = dict(self)
        return {"tests": fields.pop("test"), **fields}

    def obstacle(self) -> Obstacle:
        return Obstacle(**self._fields())


class _Row(ObstacleEntry):
    weight: Annotated[int, Field(ge=1, le=limits.ROW_WEIGHT)] = 1
    quiet: bool = False

    def _fields(self) -> dict[str, Any]:
        quiet = self.quiet or (not self.test and says_nothing_happens(self.text))
        return super()._fields() | {"quiet": quiet}


class IncidentEntry(_Row):
    hits: _Hits = "one"


class RouteEntry(_Row):
    hits: _Hits = "everyone"
    points: Annotated[int, Field(ge=1, le=99)] | None = None
    round: Annotated[int, Field(ge=1, le=limits.LAST_ROUND)] = 0
    """By default, the one after the entry before."""
    at: Annotated[int, PlainValidator(lambda value: as_feet(str(value), "at", 0, 9999))] | None = (
        None
    )


class ComplicationEntry(_Row):
    effect: Effects = ()
    """What simply happens, where there is no test."""
    major: bool = False

    @model_validator(mode="after")
    def _has_a_test_or_an_effect(self) -> Self:
        if self.test and self.effect:
            raise Refusal("With a test, say what failing it does under fail, not effect.")
        return self

    def _fields(self) -> dict[str, Any]:
        fields = super()._fields()
        effect = fields.pop("effect")
        return fields | {"fail": effect or self.fail}
