"""Every creature and vehicle of the SRD, in both editions. See data/ATTRIBUTION.md."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hotfoot.dnd.creature import Creature

_DATA = Path(__file__).parent / "data"
_OF_AN_OBJECT = ("charmed", "frightened", "paralyzed", "petrified", "poisoned", "stunned")
"""The conditions to which a vehicle is immune."""


def path(edition: str) -> Path:
    """A creature on each line, as the library stores one. tools/make_bestiary.py writes it."""
    return _DATA / "bestiary" / f"{edition}.jsonl"


@cache
def _rows(edition: str) -> dict[str, str]:
    """Each line under its creature's name, which comes first. It is decoded when it is wanted."""
    return {line.split('"', 4)[3]: line for line in path(edition).read_text("utf-8").splitlines()}


@cache
def _vehicles() -> dict[str, list[str]]:
    lines = (_DATA / "vehicles.txt").read_text("utf-8").splitlines()[1:]
    return {name: stats for name, *stats in (line.split("|") for line in lines)}


def names(edition: str) -> list[str]:
    return [*_rows(edition), *_vehicles()]


def creature(name: str, edition: str) -> Creature:
    if name in _vehicles():
        return _vehicle(name, edition)
    return msgspec.json.decode(_rows(edition)[name], type=Creature)


def _vehicle(name: str, edition: str) -> Creature:
    animal, speeds, hp, ac, size = _vehicles()[name]
    if animal:
        its = creature(animal, edition)
        body = Creature(name, its.speeds, its.scores, {}, its.saves, immune=_OF_AN_OBJECT)
    else:
        body = Creature(name, _pairs(speeds), immune=tuple(sorted([*_OF_AN_OBJECT, "exhaustion"])))
    return replace(body, hp=int(hp), ac=int(ac), size=size, type="construct", vehicle=True)


def _pairs(text: str) -> dict[str, int]:
    return {key: int(value) for key, value in (pair.split("=") for pair in text.split())}
