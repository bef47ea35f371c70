"""A runner's stats as they are now: after its mount, its exhaustion and its lasting effects."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from math import ceil, prod
from weakref import WeakValueDictionary

from hotfoot.dnd.abilities import (
    ABILITIES,
    ANIMAL_INTELLIGENCE,
    SAVES,
    SIZES,
    SKILLS,
    TALK_AND_LORE,
    title_of,
)
from hotfoot.dnd.bodies import COLLAPSE, Ailments, Body
from hotfoot.dnd.conditions import HELPLESS, HINDERING, HOLDING, INCAPACITATING
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import SHAPES
from hotfoot.dnd.moves import KnownMove
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record

EDITIONS = ("2014", "2024")

# In 2014, each level of exhaustion brings an effect of its own.
_HINDERS_CHECKS = 1
_HALVES_SPEED = 2
_HINDERS_SAVES = 3
_STOPS = 5
# In 2024, every level costs the same.
_PENALTY_A_LEVEL = 2
_FEET_A_LEVEL = 5

_HIGHEST_SPELL_IGNORED = 6
_MADE_BY_A_MOUNT = ("athletics", "con_save")
_STILL_ON_THEIR_FEET = {"2014": {"incapacitated"}, "2024": {"incapacitated", "stunned"}}
"""The conditions that take a creature's actions but not its speed."""
_GROUNDING = HOLDING | {"prone"}
"""The conditions that bring down a flyer who can't hover."""


class Stops(Record):
    """What stops a creature, where rule sets differ."""

    incapacity: bool = True
    """Whether one that can take no action can't move either."""
    exhaustion: int = COLLAPSE
    """The level from which it can run no more."""


class Basis(Record, cache_hash=True):
    """What a runner's stats start from, before anything has befallen it."""

    sheet: Creature
    edition: str = EDITIONS[0]
    stops: Stops = Stops()
    mode: str = ""
    """How it gets along, if the GM has said."""
    in_water: bool = False
    hunts: bool = False


class Company(Record, cache_hash=True):
    """Whom a runner rides, and who rides it."""

    mount: Body | None = None
    carrier: "CurrentStats | None" = None
    passengers: tuple[Body, ...] = ()
    """In the order in which they got on."""


ALONE = Company()


class CurrentStats:
    """A runner's stats as they are now. Equal ones are one object, and so cheap cache keys."""

    natural_speed: int
    """Without any effect."""
    speed: int
    flies: bool
    can_fly: bool
    held_by: str | None

    def __init__(self, basis: Basis, ailments: Ailments, company: Company) -> None:
        self.basis, self._ailments, self._company = basis, ailments, company
        self.own = own = ailments.on(basis.sheet)
        self._tests: dict[tuple[str, bool], D20Test] = {}
        self.mover = mover = company.mount or own
        """Whichever does the running."""
        self.edition = basis.edition
        self.exhaustion = mover.exhaustion
        self.conditions = tuple(dict.fromkeys(own.conditions + mover.conditions))
        self.is_invisible = "invisible" in own.conditions and not own.has("outlined")
        is_given_away = "invisible" not in mover.conditions  # By its mount.
        self.unseen = (self.is_invisible and not is_given_away) or own.has("unseen")
        self.is_blind = "blinded" in own.conditions
        self.can_cast = not any(map(own.has, ("no_spells", *SHAPES)))
        self.is_cowed = ailments.is_cowed
        self.incapacitated_by = _incapacity_of(own)
        self.can_dash = not _incapacity_of(mover)
        self.is_simple = own.sheet.score("int") <= ANIMAL_INTELLIGENCE and not own.sheet.vehicle
        """Whether talk and lore are beyond it."""
        self.attacks = 1 if own.has("slowed") else own.sheet.attacks
        self.con_modifier = mover.sheet.modifier("con")
        self.is_aggressive = "aggressive" in mover.sheet.traits
        is_roused = basis.hunts or not self.is_aggressive
        self.bonus_dash = (mover.sheet.bonus_dash and is_roused) or self.has("bonus_dash")
        self._settle_movement()
        self._take_on(company.passengers)
        self.is_passenger = company.carrier is not None
        if carrier := company.carrier:
            self.natural_speed, self.speed = carrier.natural_speed, carrier.speed
            self.flies, self.can_fly = carrier.flies, carrier.can_fly
            self.held_by = self._holding_condition() or (carrier.held_by and "stopped")
        self.move_feet, self.dash_feet = self._feet_in_a_turn()
        """How far its movement takes it, and how much further each Dash does."""

    def _settle_movement(self) -> None:
        """Work out how it gets along, how fast, and whether anything holds it."""
        mover, stops = self.mover, self.basis.stops
        by_magic = self.has("fly")
        own_mode = self.basis.mode or self._usual_mode()
        self.mode = "fly" if by_magic else own_mode
        hovers = by_magic or "hover" in mover.sheet.traits
        self.natural_speed = self._slowed(self._speed_in(own_mode))
        self.speed = self._slowed(self._with_effects(self._speed_in(own_mode)))
        is_grounded = not hovers and (not self.speed or not _GROUNDING.isdisjoint(mover.conditions))
        self.can_fly = (by_magic or bool(mover.sheet.speed("fly"))) and not is_grounded
        self._speed_once_up = 0
        """The speed at which a flyer who has been brought down takes off again."""
        if self.mode == "fly" and not self.can_fly:
            self._speed_once_up = self.speed
            self.mode, self.speed = "walk", self._slowed(self._with_effects(mover.sheet.speed()))
        self.flies = self.mode == "fly"
        self.is_exhausted = self.exhaustion >= stops.exhaustion
        self.held_by = self._holding_condition()
        if not self.held_by and (self.is_exhausted or not self.speed):
            self.held_by = "spent" if self.is_exhausted else "speed 0"

    def _feet_in_a_turn(self) -> tuple[int, int]:
        """Work out its movement and its Dash. Getting up costs half of its speed."""
        if self.is_cowed:
            return 0, 0
        leap = max(self.mover.amounts("leap"), default=0)
        if "prone" not in self.conditions:
            return self.speed + leap, self.speed
        speed = self._speed_once_up or self.speed
        return speed - speed // 2 + leap, speed

    def _usual_mode(self) -> str:
        sheet = self.mover.sheet
        modes = ("fly", "swim") if self.basis.in_water else ("fly",)
        return next((mode for mode in modes if sheet.speed(mode) > sheet.speed()), "walk")

    def _speed_in(self, mode: str) -> int:
        """Its speed in one mode. Anyone swims or climbs at half of their walking speed."""
        sheet = self.mover.sheet
        if mode not in ("swim", "climb"):
            return sheet.speed(mode)
        return sheet.speed(mode) or sheet.speed() // (1 if self.passes(mode) else 2)

    def _holding_condition(self) -> str | None:
        """What holds it. A mount runs on under a helpless rider, but not under a grappled one."""
        holding = HOLDING
        if not self.basis.stops.incapacity:
            holding -= _STILL_ON_THEIR_FEET[self.edition]
        of_mover = _first_of(self.mover.conditions, holding)
        of_rider = _first_of(self.own.conditions, HOLDING - INCAPACITATING)
        return of_mover or of_rider or ("halted" if self.has("halted") else None)

    def _take_on(self, passengers: tuple[Body, ...]) -> None:
        """Work out who drives it, and whether its load slows it."""
        own, mount = self.own, self._company.mount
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

    def in_company(
        self, carrier: "CurrentStats | None", passengers: tuple[Body, ...]
    ) -> "CurrentStats":
        company = Company(self._company.mount, carrier, passengers)
        return current_stats(self.basis, self._ailments, company)

    def __reduce__(self) -> tuple[object, ...]:
        # Sent to another process, equal stats must still be one object.
        return current_stats, (self.basis, self._ailments, self._company)

    def has(self, kind: str) -> bool:
        """Whether whichever does the running has an effect of that kind."""
        return self.mover.has(kind)

    def passes(self, terrain: str) -> bool:
        """Whether it gets past that kind of obstacle without a test."""
        sheet, traits = self.mover.sheet, self.mover.sheet.traits
        if terrain == "climb" and (self.has("climb") or "spider_climb" in traits):
            return True
        if terrain == "swim" and self.has("unhindered"):
            return True
        if terrain == "web" and "web_walker" in traits:
            return True
        if terrain in ("climb", "swim") and sheet.speed(terrain):
            return True
        return terrain in ("climb", "web", "solid") and "incorporeal" in traits

    def meets(self, obstacle: Obstacle) -> bool:
        """Whether an obstacle troubles it. One who flies or rides meets only what is in the air."""
        if not obstacle.is_at_height(flies=self.flies):
            return False
        if self.is_passenger and not (obstacle.air or self.flies):
            return False
        if self.is_simple and obstacle.tests and TALK_AND_LORE.issuperset(obstacle.tests):
            return False
        return not (obstacle.terrain and self.passes(obstacle.terrain))

    def open_tests(self, tests: Sequence[str]) -> Sequence[str]:
        """Those that aren't beyond it, or all of them if they all are."""
        if not self.is_simple:
            return tests
        return [each for each in tests if each not in TALK_AND_LORE] or tests

    def ignores_spell(self, level: int | None, *, has_a_roll: bool) -> bool:
        """Whether a hostile spell of that level fails against it, as against a rakshasa."""
        if level is None or "magic_immunity" not in self.own.sheet.traits:
            return False
        return has_a_roll if self.edition == "2024" else level <= _HIGHEST_SPELL_IGNORED

    def against_magic(self, test: D20Test) -> D20Test:
        resists = test.is_save and "magic_resistance" in self.own.sheet.traits
        return test.with_advantage("magic resistance") if resists else test

    def maker_of(self, test: str) -> Body:
        """Who makes a test. A driver does, hindered by a tired animal or a troubled vehicle."""
        if (driver := self._driver) and test != "con_save":
            effects = driver.effects + (() if driver is self.own else self.own.effects)
            return Body(driver.sheet, max(driver.exhaustion, self.exhaustion), effects)
        return self.mover if test in _MADE_BY_A_MOUNT else self.own

    def falls_on_mount(self, test: str) -> bool:
        """Whether it is the mount that suffers what follows from that test."""
        return self.mover is not self.own and test in _MADE_BY_A_MOUNT

    def test(self, name: str, *, in_person: bool = False) -> D20Test:
        """A skill, an ability or a save. `in_person` keeps a mount from making it."""
        if not (made := self._tests.get((name, in_person))):
            maker = self.own if in_person else self.maker_of(name)
            made = self._save(maker, name) if name in SAVES else self._check(maker, name)
            self._tests[name, in_person] = made
        return made

    @cached_property
    def tricks(self) -> list[KnownMove]:
        """Those of its own moves that the app may choose for it."""
        return [each for each in self.own.sheet.moves if each.move and each.move.is_a_trick]

    @cached_property
    def could_take_off(self) -> bool:
        """Whether it can't fly, but has a move that gives flight."""
        effects = (each.move.effects + each.move.user_effects for each in self.tricks if each.move)
        return not self.can_fly and any(each.kind == "fly" for its in effects for each in its)

    @cached_property
    def limits(self) -> dict[str, dict[str, int]]:
        """What can pay for each of its own moves, by name. See `KnownMove.sources`."""
        sheet = self.own.sheet
        return {each.name: each.sources(sheet.slots) for each in sheet.moves}

    @cached_property
    def best_skill(self) -> str:
        return max(self.open_tests(list(SKILLS)), key=lambda skill: self.test(skill).passive)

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
        if name == "perception" and "keen_senses" in sheet.traits:
            test = test.with_advantage("keen senses")
        return self.tired(maker.modified(test, name), maker, _HINDERS_CHECKS)

    def _save(self, maker: Body, name: str) -> D20Test:
        ability, dice = SAVES[name], maker.bonus_dice("save_bonus")
        test = D20Test(((title_of(name), maker.sheet.save(ability)),), dice=dice, is_save=True)
        if ability in ("str", "dex") and (helpless := _first_of(maker.conditions, HELPLESS)):
            return test.but(fails=helpless)
        if ability == "dex" and "restrained" in maker.conditions:
            test = test.with_disadvantage("restrained")
        if ability == "dex" and maker.has("dodging") and not self.held_by:
            test = test.with_advantage("dodging")
        return self.tired(maker.modified(test, name), maker, _HINDERS_SAVES)

    def tired(self, test: D20Test, maker: Body, hindered_from: int = _HINDERS_SAVES) -> D20Test:
        """A test with its maker's exhaustion, which in 2014 hinders it only from some level."""
        if self.edition == "2024":
            return test.plus("exhausted", -_PENALTY_A_LEVEL * maker.exhaustion)
        return test.with_disadvantage("exhausted") if maker.exhaustion >= hindered_from else test

    def _with_effects(self, speed: int) -> int:
        """Apply effects to a speed: first those that add, and then those that multiply."""
        amounts = self.mover.amounts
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


def _incapacity_of(body: Body) -> str | None:
    return _first_of(body.conditions, INCAPACITATING) or ("halted" if body.has("halted") else None)


def _first_of(conditions: tuple[str, ...], kinds: Collection[str]) -> str | None:
    """The first of some conditions that is of those kinds. Unconscious explains all the rest."""
    found = [name for name in conditions if name in kinds]
    return "unconscious" if "unconscious" in found else next(iter(found), None)


_in_use: WeakValueDictionary[tuple[object, ...], CurrentStats] = WeakValueDictionary()


@lru_cache(maxsize=4096)
def current_stats(basis: Basis, ailments: Ailments, company: Company) -> CurrentStats:
    """Work out some stats, unless they are in the cache or any runner still has them."""
    key = basis, ailments, company
    return _in_use.get(key) or _in_use.setdefault(key, CurrentStats(*key))


UNKNOWN_STATS = current_stats(Basis(Creature("Someone")), Ailments(), ALONE)
"""What a runner has until the state that it joins works out its own."""
