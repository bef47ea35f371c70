"""A chase's settings. A rule set adds its own as the fields of a subclass."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, ClassVar, Self, cast

from msgspec.structs import fields, replace

from hotfoot import limits
from hotfoot.chase.model.params import Kind, Param, choice, number, read_number
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.record import Record
from hotfoot.text.lookup import choose
from hotfoot.text.units import SCALES, feet
from hotfoot.text.wording import counted

Value = int | str
EDGES = (-10, 10)
TACTICS = ("run", "tricks")


class Setting(Record):
    param: Param
    label: str
    help: str
    unit: str = ""
    wording: Mapping[str, str] = {}
    """How to show those of its values that don't speak for themselves."""
    default: Value = 0

    def read(self, text: str) -> Value:
        if self.param.kind is Kind.CHOICE:
            return choose(text, self.param.choices, f"{self.param.name} choice")
        return read_number(self.param, text)

    def value_in(self, settings: "Settings") -> Value:
        return cast(Value, getattr(settings, self.param.name))

    def spelled(self, settings: "Settings") -> str:
        """Write it as it is typed, as in "gain=15" or "lead=60 ft"."""
        value = self.value_in(settings)
        is_a_distance = self.param.in_feet and isinstance(value, int) and value
        return f"{self.param.name}={feet(int(value)) if is_a_distance else value}"

    def sentence(self, settings: "Settings") -> str:
        return f"{self.label}: {self.in_words(settings)}."

    def in_words(self, settings: "Settings") -> str:
        """Its value, such as "6 rounds", "60 ft" or "none". A distance is a blank."""
        value = self.value_in(settings)
        if isinstance(value, str) or not (self.unit or self.param.in_feet):
            return self.wording.get(str(value), str(value))
        if not value:
            return "none"
        unit = settings.period if self.unit == "round" else self.unit
        return feet(value) if self.param.in_feet else counted(value, unit)


def setting(
    param: Param, label: str, help: str, unit: str = "", *, house_rule: bool = False, **wording: str
) -> Setting:
    """Describe a field of `Settings`."""
    return Setting(replace(param, house_rule=house_rule), label, help, unit, wording)


class Settings(Record, cache_hash=True):
    """The settings of every rule set. Each is annotated with its `setting`."""

    lacks: ClassVar[tuple[str, ...]] = ()
    """The shared settings that a rule set has no use for."""

    rounds: Annotated[
        int,
        setting(
            number("rounds", *limits.CLOCK_SIZES, "0"),
            "Time limit",
            "Rounds until every quarry still running gets away. 0 is no limit.",
            "round",
        ),
    ] = 0
    scale: Annotated[
        str,
        setting(
            choice("scale", *SCALES),
            "Time runs in",
            "In a long pursuit, as at sea, a round can stand for minutes, hours or days.",
        ),
    ] = "rounds"
    edition: Annotated[
        str,
        setting(
            choice("edition", *EDITIONS),
            "Edition",
            "Which edition's rules, spells and creatures to use.",
        ),
    ] = "2014"
    rolls: Annotated[
        str,
        setting(
            choice("rolls", "total", "die"),
            "Typed rolls",
            "Whether a number that you type is the player's total or the face of the die.",
            total="are totals",
            die="are the die",
        ),
    ] = "total"
    route: Annotated[
        str,
        setting(
            choice("route", "auto", "on", "off"),
            "Scene's route",
            "Whether to use the scene's route. Auto uses a built-in one if the rules need one.",
        ),
    ] = "auto"
    tactics: Annotated[
        str,
        setting(
            choice("tactics", *TACTICS),
            "Their tactics",
            "Whether the app has non-players only run, or use their own moves too.",
            run="only run",
            tricks="use moves too",
        ),
    ] = "tricks"
    edge: Annotated[
        int,
        setting(
            number("edge", *EDGES),
            "Their bonus",
            "It is added to non-players' chase rolls and DCs.",
            house_rule=True,
        ),
    ] = 0

    @property
    def period(self) -> str:
        """What a round is called, such as "hour"."""
        return self.scale.removesuffix("s")

    @property
    def is_long(self) -> bool:
        """Whether a round stands for more than a few seconds."""
        return self.scale != "rounds"

    def round_name(self, number: int) -> str:
        return f"{self.period} {number}"

    @classmethod
    def declared(cls) -> list[Setting]:
        """Every setting, with the rule set's own first and house rules last."""
        return _declared(cls)

    @staticmethod
    def is_shared(name: str) -> bool:
        """Whether every rule set has it, and means the same by it."""
        return name in Settings.__struct_fields__

    def changed(self) -> list[Setting]:
        """Those that differ from their defaults."""
        return [each for each in self.declared() if getattr(self, each.param.name) != each.default]

    def house_rules(self) -> list[Setting]:
        """Those in force."""
        return [each for each in self.changed() if each.param.house_rule]

    def but(self, changes: Mapping[str, Value]) -> Self:
        return replace(self, **changes)

    def by_name(self) -> dict[str, Value]:
        return {each.param.name: getattr(self, each.param.name) for each in self.declared()}


@cache
def _declared(kind: type[Settings]) -> list[Setting]:
    shared = len(Settings.__struct_fields__)
    everything = [replace(each.type.__metadata__[0], default=each.default) for each in fields(kind)]
    in_order = [
        each
        for each in everything[shared:] + everything[:shared]
        if each.param.name not in kind.lacks
    ]
    return sorted(in_order, key=lambda each: each.param.house_rule)
