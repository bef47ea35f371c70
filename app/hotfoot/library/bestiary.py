"""Every creature and vehicle of the SRD, in both editions. See data/ATTRIBUTION.md."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from hotfoot.dnd.abilities import ABILITIES
from hotfoot.dnd.creature import Creature

_OF_AN_OBJECT = ("charmed", "frightened", "paralyzed", "petrified", "poisoned", "stunned")
"""The conditions to which a vehicle is immune."""


@cache
def _rows(edition: str) -> dict[str, list[str]]:
    return {name: stats for editions, name, *stats in _table("bestiary") if edition in editions}


@cache
def _vehicles() -> dict[str, list[str]]:
    return {name: stats for name, *stats in _table("vehicles")}


def _table(name: str) -> list[list[str]]:
    text = (Path(__file__).parent / "data" / f"{name}.txt").read_text("utf-8")
    return [line.split("|") for line in text.splitlines()[1:]]


def names(edition: str) -> list[str]:
    return [*_rows(edition), *_vehicles()]


def creature(name: str, edition: str) -> Creature:
    if name in _vehicles():
        return _vehicle(name, edition)
    speeds, scores, prof, saves, skills, bonus_dash, hp, ac, size, immune = _rows(edition)[name]
    return Creature(
        name,
        speeds=_pairs(speeds),
        scores=dict(zip(ABILITIES, map(int, scores.split()), strict=True)),
        skills=_pairs(skills),
        saves=_pairs(saves),
        prof=int(prof),
        bonus_dash=bool(bonus_dash),
        hp=int(hp),
        ac=int(ac),
        size=size,
        immune=tuple(immune.split()),
    )


def _vehicle(name: str, edition: str) -> Creature:
    animal, speeds, hp, ac, size = _vehicles()[name]
    if animal:
        body = replace(creature(animal, edition), name=name, skills={}, immune=_OF_AN_OBJECT)
    else:
        body = Creature(name, _pairs(speeds), immune=tuple(sorted([*_OF_AN_OBJECT, "exhaustion"])))
    return replace(body, hp=int(hp), ac=int(ac), size=size, vehicle=True)


def _pairs(text: str) -> dict[str, int]:
    return {key: int(value) for key, value in (pair.split("=") for pair in text.split())}
