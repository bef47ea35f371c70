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
        stakes = [f"to {_STAKES.get(self.success, self.success)}"] if self.success else []
        stakes += [f"or {_STAKES.get(self.fail, f'be {self.fail}')}"] if self.fail else []
        return " ".join([title_of(self.test), f"DC {self.dc}", *stakes])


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
