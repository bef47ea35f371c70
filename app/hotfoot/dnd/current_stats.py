"""The form that a runner is in: its stats after its mount, exhaustion and lasting effects."""

from collections.abc import Collection
from functools import cached_property, lru_cache
from math import ceil, prod
from typing import Any
from weakref import WeakValueDictionary

from hotfoot.dnd.abilities import ABILITIES, SAVES, SIZES, SKILLS, title_of
from hotfoot.dnd.conditions import HELPLESS, HINDERING, HOLDING, INCAPACITATING
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import Effects
from hotfoot.dnd.notation import read_amount
from hotfoot.record import Record

EDITIONS = ("2014", "2024")
COLLAPSE = 6
"""The level of exhaustion at which a creature falls unconscious."""

# In 2014, each level of exhaustion brings an effect of its own.
_HINDERS_CHECKS = 1
_HALVES_SPEED = 2
_HINDERS_SAVES = 3
_STOPS = 5

# In 2024, every level costs the same.
_PENALTY_A_LEVEL = 2
_FEET_A_LEVEL = 5

_MADE_BY_A_MOUNT = ("athletics", "con_save")
_STILL_ON_THEIR_FEET = {"2014": {"incapacitated"}, "2024": {"incapacitated", "stunned"}}
"""The conditions that take a creature's actions but not its speed."""


class Body(Record):
    """One creature, a rider or its mount, with what ails it."""

    sheet: Creature
    exhaustion: int = 0
    effects: Effects = ()
    down: bool = False
    """At 0 hit points."""

    @property
    def conditions(self) -> tuple[str, ...]:
        active = [effect.word for effect in self.effects if effect.kind == "condition"]
        if self.down or self.exhaustion >= COLLAPSE:
            active.append("unconscious")
        return tuple(dict.fromkeys(active))


class Stops(Record):
    """What stops a creature, where rule sets differ."""

    incapacity: bool = True
    """Whether one that can take no action can't move either."""
    exhaustion: int = COLLAPSE
    """The level from which it can run no more."""


class Company(Record):
    """The other runners that one is carried by, and carries."""

    carrier: "CurrentStats | None" = None
    passengers: tuple[Body, ...] = ()
    """In the order in which they got on."""


_ALONE = Company()


class CurrentStats:
    """Made by `current_stats`, so that equal forms are one object and make cheap cache keys."""

    def __init__(
        self, own: Body, mount: Body | None, mode: str, edition: str, stops: Stops, company: Company
    ) -> None:
        self._made_from = (own, mount, mode, edition, stops, company)
        self._tests: dict[tuple[str, bool], D20Test] = {}
        self.own = own
        self.mover = mount or own
        """Whichever does the running."""
        self.edition = edition
        self.exhaustion = self.mover.exhaustion
        self._effects = self.mover.effects
        self.conditions = tuple(dict.fromkeys(own.conditions + self.mover.conditions))

        self.natural_speed = self._slowed(self.mover.sheet.speed(mode))
        """Without any effect."""
        self.speed = self._slowed(self._with_effects(self.mover.sheet.speed(mode)))
        self.flies = mode == "fly" or self.has("fly")
        self.unseen = "invisible" in own.conditions or any(
            each.kind == "unseen" for each in own.effects
        )
        self.bonus_dash = self.mover.sheet.bonus_dash or self.has("bonus_dash")
        self.incapacitated_by = _first_of(own.conditions, INCAPACITATING)
        holding = HOLDING if stops.incapacity else HOLDING - _STILL_ON_THEIR_FEET[edition]
        self.spent = self.exhaustion >= stops.exhaustion
        # A mount runs on under a helpless rider, but not under one whom something has hold of.
        holding_rider = _first_of(own.conditions, HOLDING - INCAPACITATING)
        held_by_condition = _first_of(self.mover.conditions, holding) or holding_rider
        self.held_by = held_by_condition or self._why_no_running()

        self._take_on(company.passengers, mount)
        self.is_passenger = company.carrier is not None
        if carrier := company.carrier:
            self.natural_speed, self.speed = carrier.natural_speed, carrier.speed
            self.flies = carrier.flies
            self.held_by = held_by_condition or (carrier.held_by and "stopped")

    def _why_no_running(self) -> str | None:
        if self.spent:
            return "spent"
        return None if self.speed else "speed 0"

    def _take_on(self, passengers: tuple[Body, ...], mount: Body | None) -> None:
        """Who drives it, and whether its load slows it."""
        own = self.own
        able = [
            seat for seat, each in enumerate(passengers) if not _first_of(each.conditions, HOLDING)
        ]
        self.has_able_passenger = bool(able)
        self.drivers_seat = able[0] if able and own.sheet.vehicle else None
        """Which of its passengers drives it."""
        self._driver = own if mount and mount.sheet.vehicle and not own.sheet.vehicle else None
        if self.drivers_seat is not None:
            self._driver = passengers[self.drivers_seat]
        self.is_burdened = any(_size(each) >= _size(self.mover) for each in passengers)
        if self.is_burdened:
            self.speed = ceil(self.speed / 2)

    def in_company(self, company: Company) -> "CurrentStats":
        return current_stats(*self._made_from[:-1], company)

    def __reduce__(self) -> tuple[object, ...]:
        # Sent to another process, equal forms must still be one object.
        return current_stats, self._made_from

    def has(self, kind: str) -> bool:
        """Whether whichever does the running has an effect of that kind."""
        return any(effect.kind == kind for effect in self._effects)

    def maker_of(self, test: str) -> Body:
        """A driver has the skill, and is hindered by a tired animal or a troubled vehicle too."""
        if (driver := self._driver) and test != "con_save":
            effects = driver.effects + (() if driver is self.own else self.own.effects)
            return Body(driver.sheet, max(driver.exhaustion, self.exhaustion), effects)
        return self.mover if test in _MADE_BY_A_MOUNT else self.own

    def falls_on_mount(self, test: str) -> bool:
        """Whether what follows from that test is the mount's to bear."""
        return self.mover is not self.own and test in _MADE_BY_A_MOUNT

    def test(self, name: str, *, in_person: bool = False) -> D20Test:
        """A skill, an ability or a save. `in_person` keeps a mount from making it."""
        if not (made := self._tests.get((name, in_person))):
            maker = self.own if in_person else self.maker_of(name)
            made = self._save(maker, name) if name in SAVES else self._check(maker, name)
            self._tests[name, in_person] = made
        return made

    @cached_property
    def best_skill(self) -> str:
        return max(SKILLS, key=lambda skill: self.test(skill).passive)

    def stamina(self, name: str) -> D20Test:
        """A Constitution check or save, made by whichever does the running."""
        return self.test(name) if name in SAVES else self._endurance

    @cached_property
    def _endurance(self) -> D20Test:
        return self._check(self.mover, "con")

    def _check(self, maker: Body, name: str) -> D20Test:
        sheet = maker.sheet
        modifier = sheet.modifier(name) if name in ABILITIES else sheet.skill(name)
        hindrances = tuple(each for each in maker.conditions if each in HINDERING)
        test = D20Test(((title_of(name), modifier),), disadvantages=hindrances)
        return self._tired(test, maker, _HINDERS_CHECKS)

    def _save(self, maker: Body, name: str) -> D20Test:
        ability = SAVES[name]
        bonuses = (effect.word for effect in maker.effects if effect.kind == "save_bonus")
        dice = tuple(term for bonus in bonuses for term in read_amount(bonus))
        test = D20Test(((title_of(name), maker.sheet.save(ability)),), dice=dice, is_save=True)
        if ability in ("str", "dex") and (helpless := _first_of(maker.conditions, HELPLESS)):
            return test.but(fails=helpless)
        if ability == "dex" and "restrained" in maker.conditions:
            test = test.hindered("restrained")
        return self._tired(test, maker, _HINDERS_SAVES)

    def _tired(self, test: D20Test, maker: Body, hindered_from: int) -> D20Test:
        if self.edition == "2024":
            return test.plus("exhausted", -_PENALTY_A_LEVEL * maker.exhaustion)
        return test.hindered("exhausted") if maker.exhaustion >= hindered_from else test

    def _with_effects(self, speed: int) -> int:
        """Speed adds, and then multiplies."""

        def amounts(kind: str) -> list[int]:
            return [effect.amount for effect in self._effects if effect.kind == kind]

        speed = max([speed, *amounts("fly")])
        added = max(0, speed + sum(amounts("speed"))) if speed else 0
        return added * prod(amounts("speed*")) // prod(amounts("speed/"))

    def _slowed(self, speed: int) -> int:
        if self.edition == "2024":
            return max(0, speed - _FEET_A_LEVEL * self.exhaustion)
        if self.exhaustion >= _STOPS:
            return 0
        return speed // 2 if self.exhaustion >= _HALVES_SPEED else speed


def _size(body: Body) -> int:
    return SIZES.index(body.sheet.size)


def _first_of(conditions: tuple[str, ...], kinds: Collection[str]) -> str | None:
    """Unconscious comes before the rest, since it explains them."""
    found = [name for name in conditions if name in kinds]
    return "unconscious" if "unconscious" in found else next(iter(found), None)


def current_stats(
    own: Body, mount: Body | None, mode: str, edition: str, stops: Stops, company: Company = _ALONE
) -> CurrentStats:
    return _cached_stats(own, mount, mode, edition, stops, company)


_in_use: WeakValueDictionary[tuple[object, ...], CurrentStats] = WeakValueDictionary()


@lru_cache(maxsize=4096)
def _cached_stats(*parts: Any) -> CurrentStats:
    """Stats that have left the cache are still found, for as long as any runner has them."""
    return _in_use.get(parts) or _in_use.setdefault(parts, CurrentStats(*parts))


UNKNOWN_STATS = current_stats(Body(Creature("Someone")), None, "walk", EDITIONS[0], Stops())
"""What a runner has until the state that it joins works out its own."""
