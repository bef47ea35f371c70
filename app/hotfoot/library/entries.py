"""An obstacle as a TOML file states it."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from msgspec import Meta
from msgspec.structs import asdict

from hotfoot import limits
from hotfoot.chase.model.params import TURNS
from hotfoot.chase.model.scene import HITS, Obstacle, says_nothing_happens
from hotfoot.dnd import effects
from hotfoot.dnd.abilities import read_tests
from hotfoot.refusal import Refusal
from hotfoot.storage.documents import Entry
from hotfoot.text.checking import as_text
from hotfoot.text.lookup import choose
from hotfoot.text.units import as_feet

T = TypeVar("T")

_MOST_IN_A_LIST = 30
_YES, _NO = ("true", "t", "yes", "y", "on", "1"), ("false", "f", "no", "n", "off", "0")


def _texts(value: Any) -> list[str]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) for each in texts):
        raise Refusal("This takes text in quotes, or a list of such.")
    if len(texts) > _MOST_IN_A_LIST:
        raise Refusal(f"This takes a list of {_MOST_IN_A_LIST} at most.")
    return texts


def text_of(written: str) -> str:
    if not (text := as_text(written)):
        raise Refusal("This can't be empty.")
    return text


def _flag(written: object) -> bool:
    if (word := str(written).lower()) not in (*_YES, *_NO):
        raise Refusal("This takes true or false.")
    return word in _YES


def one_of(what: str, *choices: str) -> Callable[[object], str]:
    return lambda word: choose(str(word), choices, what)


def in_feet(what: str) -> Callable[[object], int]:
    return lambda value: as_feet(str(value), what, 0, 9999)


Text = Annotated[str, text_of]
Flag = Annotated[Any, _flag]
Tests = Annotated[Any, lambda value: read_tests(_texts(value))]
Effects = Annotated[Any, lambda value: effects.read_effects(_texts(value))]
Dc = Annotated[int, Meta(ge=limits.DC_RANGE[0], le=limits.DC_RANGE[1])]
Turns = Annotated[int, Meta(ge=TURNS.span[0], le=TURNS.span[1])]
Rows = Annotated[tuple[T, ...], Meta(max_length=limits.TABLE_ROWS)]
_Hits = Annotated[str, one_of("target", *HITS)]


class ObstacleEntry(Entry):
    text: Text
    test: Tests = ()
    dc: Dc | None = None
    fail: Effects = ()
    success: Effects = ()
    turns: Turns | None = None
    air: Flag = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.test and self.dc is None:
            raise Refusal("A test needs a dc.")
        if not self.test and (self.dc is not None or self.fail or self.success):
            raise Refusal("A dc, fail or success needs a test.")

    def _fields(self) -> dict[str, Any]:
        """Those that are stated, under the names that an `Obstacle` gives them."""
        fields = {name: value for name, value in asdict(self).items() if value is not None}
        return {"tests": fields.pop("test"), **fields}

    def obstacle(self) -> Obstacle:
        return Obstacle(**self._fields())


class _TableEntry(ObstacleEntry):
    weight: Annotated[int, Meta(ge=1, le=limits.ROW_WEIGHT)] = 1
    quiet: Flag = False

    def _fields(self) -> dict[str, Any]:
        quiet = self.quiet or (not self.test and says_nothing_happens(self.text))
        return super()._fields() | {"quiet": quiet}


class _RolledEntry(_TableEntry):
    effect: Effects = ()
    """What simply happens, where there is no test."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.test and self.effect:
            raise Refusal("With a test, say what failing it does under fail, not effect.")

    def _fields(self) -> dict[str, Any]:
        fields = super()._fields()
        effect = fields.pop("effect")
        return fields | {"fail": effect or self.fail}


class IncidentEntry(_RolledEntry):
    hits: _Hits = "one"


class RouteEntry(_TableEntry):
    hits: _Hits = "everyone"
    points: Annotated[int, Meta(ge=1, le=99)] | None = None
    round: Annotated[int, Meta(ge=1, le=limits.LAST_ROUND)] = 0
    """By default, the one after the entry before."""
    at: Annotated[Any, in_feet("at")] = None
    finale: Flag = False


class ComplicationEntry(_RolledEntry):
    major: Flag = False
