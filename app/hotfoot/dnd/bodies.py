"""One creature with all that ails it: a runner, or the mount that it rides."""

from functools import cached_property

from msgspec.structs import replace

from hotfoot.dnd.abilities import SKILLS
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import SHAPES, Effect, Effects
from hotfoot.dnd.notation import Amount, read_amount
from hotfoot.record import Record

COLLAPSE = 6
"""The level of exhaustion at which a creature falls unconscious."""
_MIND = ("int", "wis", "cha")
_FREED_FROM = ("grappled", "restrained", "paralyzed")


class Body(Record, dict=True):
    sheet: Creature
    exhaustion: int = 0
    effects: Effects = ()
    down: bool = False
    """At 0 hit points."""

    @property
    def conditions(self) -> tuple[str, ...]:
        given = [effect.word for effect in self.effects if effect.kind == "condition"]
        if "invisible" in self.sheet.traits:
            given.append("invisible")
        if self.down or self.exhaustion >= COLLAPSE:
            given.append("unconscious")
        return tuple(dict.fromkeys(given))

    @cached_property
    def _kinds(self) -> set[str]:
        return {effect.kind for effect in self.effects}

    def has(self, kind: str) -> bool:
        return kind in self._kinds

    def amounts(self, kind: str) -> list[int]:
        return [effect.amount for effect in self.effects if effect.kind == kind]

    def is_immune(self, effect: Effect) -> bool:
        """Whether it shrugs an effect off, by its nature or by freedom of movement."""
        if effect.kind == "condition" and effect.word in self.sheet.immune:
            return True
        if not self.has("unhindered"):
            return False
        slows = effect.kind == "difficult" or (effect.kind.startswith("speed") and effect.helps < 0)
        return slows or effect.word in _FREED_FROM

    def modified(self, test: D20Test, name: str) -> D20Test:
        """A test with every effect that is on rolls of that name, or of its ability."""
        for effect in self.effects:
            if effect.word in (name, SKILLS.get(name)):
                if effect.kind == "advantage:":
                    test = test.with_advantage("an effect")
                elif effect.kind == "disadvantage:":
                    test = test.with_disadvantage("an effect")
                elif effect.kind == "modifier":
                    test = test.plus("effect", effect.amount)
        return test

    def bonus_dice(self, kind: str) -> Amount:
        bonuses = (effect.word for effect in self.effects if effect.kind == kind)
        return tuple(term for bonus in bonuses for term in read_amount(bonus))

    @property
    def armour_class(self) -> int:
        changes = (
            each.amount for each in self.effects if each.kind == "modifier" and each.word == "ac"
        )
        return (self.sheet.ac or 10 + self.sheet.modifier("dex")) + sum(changes)


class Ailments(Record):
    """All that has befallen a creature, for good or ill, and bears on its stats."""

    exhaustion: int = 0
    effects: Effects = ()
    down: bool = False
    """At 0 hit points."""
    is_cowed: bool = False
    """Whether it is frightened of those whom it hunts, and so comes no closer to them."""
    shape: Creature | None = None
    """The beast that the last of its effects to change its shape has made of it."""

    def on(self, sheet: Creature) -> Body:
        if self.shape:
            *_, change = (each.kind for each in self.effects if each.kind in SHAPES)
            sheet = _in_shape(sheet, self.shape, keeps_mind=change == "wild_shape")
        return Body(sheet, self.exhaustion, self.effects, self.down)


def _in_shape(own: Creature, beast: Creature, *, keeps_mind: bool) -> Creature:
    """A creature's stats in a beast's shape. Its hit points stay its own."""
    shaped = replace(beast, hp=own.hp, spell_dc=own.spell_dc)
    if not keeps_mind:
        return shaped
    shaped = replace(shaped, scores=beast.scores | {each: own.score(each) for each in _MIND})
    # It keeps what it was trained in, on top of the beast's own scores.
    trained = {name: own.skill(name) - own.modifier(SKILLS[name]) for name in own.skills}
    skills = {
        name: max(shaped.skill(name), shaped.modifier(SKILLS[name]) + bonus)
        for name, bonus in trained.items()
    }
    saves = {name: own.save(name) for name in _MIND}
    return replace(shaped, skills=beast.skills | skills, saves=beast.saves | saves, prof=own.prof)
