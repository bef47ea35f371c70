"""Every creature of the SRD, in both editions. See data/ATTRIBUTION.md."""

from functools import cache
from pathlib import Path

from hotfoot.dnd.abilities import ABILITIES
from hotfoot.dnd.creature import Creature


@cache
def _rows(edition: str) -> dict[str, list[str]]:
    text = (Path(__file__).parent / "data" / "bestiary.txt").read_text("utf-8")
    rows = (line.split("|") for line in text.splitlines()[1:])
    return {name: stats for editions, name, *stats in rows if edition in editions}


def names(edition: str) -> list[str]:
    return list(_rows(edition))


def creature(name: str, edition: str) -> Creature:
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


def _pairs(text: str) -> dict[str, int]:
    return {key: int(value) for key, value in (pair.split("=") for pair in text.split())}
