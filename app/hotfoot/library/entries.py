"""The parts that the GM's TOML files are built of: kinds of value, and obstacles."""

from typing import Annotated, Any, Self, TypeVar

from msgspec.structs import replace
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    model_validator,
)

from hotfoot import limits
from hotfoot.chase.model.params import TURNS
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.scene import HITS, Row, says_nothing_happens
from hotfoot.dnd.abilities import read_tests
from hotfoot.dnd.effect_spelling import read_effects
from hotfoot.dnd.obstacles import WAYS_PAST, Escape, Obstacle, Way
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name, as_text
from hotfoot.text.lookup import choose
from hotfoot.text.units import as_feet

T = TypeVar("T")

_MOST_IN_A_LIST = 50
_EFFECT_OR_TEST = "With a test, say what failing it does under fail, not effect."


class Entry(BaseModel):
    """A table in a file. `documents.checked` reads one, and words its faults."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


def _texts(value: Any) -> list[str]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) for each in texts):
        raise Refusal("This takes text in quotes, or a list of such.")
    if len(texts) > _MOST_IN_A_LIST:
        raise Refusal(f"This takes a list of {_MOST_IN_A_LIST} at most.")
    return texts


def _text(written: str) -> str:
    if not (text := as_text(written)):
        raise Refusal("This can't be empty.")
    return text


def _not_a_flag(value: object) -> object:
    """Refuse `true` for a number, which Pydantic would read as 1."""
    if isinstance(value, bool):
        raise Refusal("This takes a whole number, not true or false.")
    return value


def between(low: int, high: int) -> Any:
    return Field(ge=low, le=high)


def one_of(what: str, *choices: str) -> PlainValidator:
    return PlainValidator(lambda word: choose(str(word), choices, what))


def in_feet(what: str) -> PlainValidator:
    return PlainValidator(lambda value: as_feet(str(value), what, 0, 9999))


def some_of(what: str, *choices: str) -> PlainValidator:
    return PlainValidator(
        lambda words: tuple(choose(each, choices, what) for each in _texts(words))
    )


Name = Annotated[str, AfterValidator(as_name)]
Text = Annotated[str, AfterValidator(_text)]
Number = Annotated[int, BeforeValidator(_not_a_flag)]
Dc = Annotated[Number, between(*limits.DC_RANGE)]
Turns = Annotated[Number, between(*TURNS.span)]
Words = Annotated[tuple[str, ...], PlainValidator(lambda value: tuple(map(as_name, _texts(value))))]
Tests = Annotated[tuple[str, ...], PlainValidator(lambda value: read_tests(_texts(value)))]
Effects = Annotated[Any, PlainValidator(lambda value: read_effects(_texts(value)))]
Success = Annotated[
    Any, PlainValidator(lambda value: read_effects(_texts(value), of_a_success=True))
]
Rows = Annotated[tuple[T, ...], Field(max_length=limits.TABLE_ROWS)]
_Hits = Annotated[str, one_of("target", *HITS)]


class EscapeEntry(Entry):
    test: Tests
    dc: Dc | None = None
    fail: Effects = ()

    def escape(self) -> Escape:
        return Escape(self.test, self.dc, self.fail)


class HazardEntry(Entry):
    """An obstacle without a DC, as a move leaves one: it takes the move's."""

    text: Text
    test: Tests = ()
    fail: Effects = ()
    success: Success = ()
    turns: Turns | None = None
    air: bool = False
    escape: EscapeEntry | None = None
    terrain: Annotated[str, one_of("terrain", "sky", *WAYS_PAST)] = ""

    def obstacle(self) -> Obstacle:
        escape = self.escape.escape() if self.escape else None
        stakes = self.fail, self.success, self.turns
        return Obstacle(
            self.text, self.test, Obstacle("").dc, *stakes, self.air, escape, self.terrain
        )


def _require_whole_test(entry: "WayEntry | _TableEntry") -> None:
    if entry.test and entry.dc is None:
        raise Refusal("A test needs a dc.")
    if not entry.test and (entry.dc is not None or entry.fail or entry.success):
        raise Refusal("A dc, fail or success needs a test.")


class WayEntry(Entry):
    text: Text
    test: Tests = ()
    dc: Dc | None = None
    fail: Effects = ()
    success: Success = ()
    effect: Effects = ()
    turns: Turns | None = None

    @model_validator(mode="after")
    def _check_test(self) -> Self:
        _require_whole_test(self)
        if self.test and self.effect:
            raise Refusal(_EFFECT_OR_TEST)
        return self

    def way(self) -> Way:
        way = Way(self.text, self.test, fail=self.effect or self.fail, success=self.success)
        return replace(way, dc=way.dc if self.dc is None else self.dc, turns=self.turns)


class _TableEntry(HazardEntry):
    """A row of a table or of a route."""

    dc: Dc | None = None
    weight: Annotated[Number, between(1, limits.ROW_WEIGHT)] = 1
    quiet: bool = False
    ways: Annotated[tuple[WayEntry, ...], Field(max_length=limits.WAYS)] = ()

    @model_validator(mode="after")
    def _check_test(self) -> Self:
        if self.ways and self.model_fields_set & {"test", "dc", "fail", "success", "effect"}:
            raise Refusal("With ways, the test and the effects go in each way.")
        _require_whole_test(self)
        return self

    def obstacle(self) -> Obstacle:
        if self.ways:
            return super().obstacle().offering([each.way() for each in self.ways])
        return super().obstacle() if self.dc is None else replace(super().obstacle(), dc=self.dc)


class _RolledEntry(_TableEntry):
    """A row of a table that is rolled on."""

    effect: Effects = ()
    """What simply happens, where there is no test."""

    @model_validator(mode="after")
    def _check_effect(self) -> Self:
        if self.test and self.effect:
            raise Refusal(_EFFECT_OR_TEST)
        return self

    def row(self) -> Row:
        quiet = self.quiet or (not (self.test or self.ways) and says_nothing_happens(self.text))
        obstacle = replace(self.obstacle(), fail=self.effect or self.fail)
        return Row(obstacle, quiet=quiet, weight=self.weight)


class IncidentEntry(_RolledEntry):
    hits: _Hits = "one"

    def row(self) -> Row:
        return replace(super().row(), hits=self.hits)


class ComplicationEntry(_RolledEntry):
    major: bool = False

    def row(self) -> Row:
        return replace(super().row(), major=self.major)


class RouteEntry(_TableEntry):
    hits: _Hits = "everyone"
    points: Annotated[Number, between(1, 99)] | None = None
    round: Annotated[Number, between(1, limits.LAST_ROUND)] = 0
    """By default, the one after the entry before."""
    at: Annotated[int | None, in_feet("at")] = None
    finale: bool = False

    def stop(self) -> Stop:
        return Stop(self.round, self.obstacle(), self.hits, (), self.at, self.points, self.finale)
