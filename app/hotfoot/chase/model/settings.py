"""A chase's settings. A rule set adds its own as the fields of a subclass."""

from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any, Self

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.model.params import Kind, Param, choice, number, read_number
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.record import Record
from hotfoot.text.lookup import choose
from hotfoot.text.units import feet

Value = int | str
EDGES = (-10, 10)


class Setting(Record):
    param: Param
    default: Value
    label: str
    help: str
    unit: str = ""

    def read(self, text: str) -> Value:
        if self.param.kind is Kind.CHOICE:
            return choose(text, self.param.choices, f"{self.param.name} choice")
        return read_number(self.param, text)

    def spelled(self, settings: "Settings") -> str:
        """Such as "gain=15" or "lead=60 ft"."""
        value = getattr(settings, self.param.name)
        is_a_distance = self.param.in_feet and isinstance(value, int) and value
        return f"{self.param.name}={feet(value) if is_a_distance else value}"


def setting(
    param: Param, default: Value, label: str, help: str, unit: str = "", *, house_rule: bool = False
) -> Any:
    """Declares a field of `Settings`."""
    declared = Setting(replace(param, house_rule=house_rule), default, label, help, unit)
    return field(default=default, metadata={"setting": declared})


@dataclass(frozen=True, eq=False)
class Settings:
    """Equal settings are one object, and so make cheap cache keys."""

    rounds: int = setting(
        number("rounds", *limits.CLOCK_SIZES, "0"),
        default=0,
        label="Time limit",
        help="Rounds until every quarry still running gets away. 0 is no limit.",
        unit="round",
    )
    edition: str = setting(
        choice("edition", *EDITIONS),
        default="2014",
        label="Edition",
        help="Whose rules for exhaustion, and whose bestiary.",
    )
    rolls: str = setting(
        choice("rolls", "total", "die"),
        default="total",
        label="You type the",
        help="Whether a number that you type is the player's total or the face of the die.",
    )
    route: str = setting(
        choice("route", "auto", "on", "off"),
        default="auto",
        label="Scene's route",
        help="Whether to use the scene's route. Auto uses yours, and a bundled one if it must.",
    )
    edge: int = setting(
        number("edge", *EDGES),
        default=0,
        label="Their edge",
        help="Added to non-players' chase rolls and DCs.",
        house_rule=True,
    )

    @classmethod
    def declared(cls) -> list[Setting]:
        """The rule set's own first, and house rules last."""
        shared = len(fields(Settings))
        everything = [each.metadata["setting"] for each in fields(cls)]
        return sorted(
            everything[shared:] + everything[:shared], key=lambda each: each.param.house_rule
        )

    @staticmethod
    def is_shared(name: str) -> bool:
        """Whether every rule set has it, and means the same by it."""
        return any(each.name == name for each in fields(Settings))

    def changed(self) -> list[Setting]:
        """Those that differ from their defaults."""
        return [each for each in self.declared() if getattr(self, each.param.name) != each.default]

    def house_rules(self) -> list[Setting]:
        """Those in force."""
        return [each for each in self.changed() if each.param.house_rule]

    @classmethod
    def usual(cls) -> Self:
        return cls().but({})

    def but(self, changes: dict[str, Value]) -> Self:
        return _the_one(type(self), *(vars(self) | changes).values())  # type: ignore[arg-type,return-value]

    def by_name(self) -> dict[str, Value]:
        return {each.param.name: getattr(self, each.param.name) for each in self.declared()}

    def __reduce__(self) -> tuple[object, ...]:
        return _the_one, (type(self), *vars(self).values())


@lru_cache(maxsize=4096)
def _the_one(kind: type[Settings], *values: Any) -> Settings:
    return kind(*values)
