"""A scene is a place: hooks to describe it, and a table for each kind of trouble."""

from dataclasses import dataclass

from hotfoot.dnd.abilities import title_of

HITS = ("one", "quarry", "hunters", "everyone")
SETBACKS = ("step-", "disadvantage")
BOONS = ("step+", "advantage")
EFFECTS = ("dc+2", "dc+5", "disadvantage", "band-", "band+", "none")

_STAKES = {
    "step-": "lose a step",
    "step+": "gain a step",
    "disadvantage": "take disadvantage",
    "advantage": "gain advantage",
}


@dataclass(frozen=True, slots=True)
class Incident:
    """Something that happens as a round opens. Without a test it is a quiet round."""

    text: str
    test: str | None = None
    dc: int = 10
    hits: str = "one"
    fail: str | None = None
    success: str | None = None
    weight: int = 1

    @property
    def terms(self) -> str:
        """Such as "Acrobatics DC 12 or lose a step"."""
        if not self.test:
            return ""
        terms = f"{title_of(self.test)} DC {self.dc}"
        if self.success:
            terms += f" to {_stake(self.success)}"
        if self.fail:
            terms += f" or {_stake(self.fail)}"
        return terms


def _stake(effect: str) -> str:
    """Any other effect is a condition."""
    return _STAKES.get(effect, f"be {effect}")


@dataclass(frozen=True, slots=True)
class Complication:
    """What a poor roll brings on. Without an effect it takes the usual one for its size."""

    text: str
    effect: str | None = None
    major: bool = False
    weight: int = 1


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    title: str
    rounds: int = 0
    hooks: tuple[str, ...] = ()
    incidents: tuple[Incident, ...] = ()
    complications: tuple[Complication, ...] = ()
