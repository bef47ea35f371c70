"""The form that a creature is in: its stats after its mount, exhaustion and conditions."""

from functools import lru_cache

from hotfoot.dnd.abilities import SAVES, title_of
from hotfoot.dnd.conditions import HINDERING, HOLDING
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.dice import D20Test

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

_FROM_THE_MOUNT = ("athletics", "con_save")


class Form:
    """Made by `form_of`, so that equal forms are one object and make cheap cache keys."""

    def __init__(
        self,
        sheet: Creature,
        mount: Creature | None,
        mode: str,
        conditions: tuple[str, ...],
        edition: str,
        exhaustion: int,
    ) -> None:
        self.sheet = sheet
        self.mount = mount
        self.mode = mode
        self.conditions = conditions
        self.edition = edition
        self.exhaustion = exhaustion
        self.speed = self._slowed((mount or sheet).speed(mode))
        self.held_by = self._held_by()

    def __reduce__(self) -> tuple[object, ...]:
        # Sent to another process, equal forms must still be one object.
        own = (self.sheet, self.mount, self.mode, self.conditions, self.edition, self.exhaustion)
        return form_of, own

    def source_of(self, skill_or_save: str) -> Creature:
        return self.mount if self.mount and skill_or_save in _FROM_THE_MOUNT else self.sheet

    def test(self, skill_or_save: str) -> D20Test:
        if skill_or_save in SAVES:
            return self._save(skill_or_save)
        return self._check(skill_or_save)

    def _check(self, skill: str) -> D20Test:
        modifier = (title_of(skill), self.source_of(skill).skill(skill))
        hindrances = tuple(name for name in self.conditions if name in HINDERING)
        return self._tired(D20Test((modifier,), disadvantages=hindrances), _HINDERS_CHECKS)

    def _save(self, save: str) -> D20Test:
        modifier = (title_of(save), self.source_of(save).save(SAVES[save]))
        return self._tired(D20Test((modifier,)), _HINDERS_SAVES)

    def _tired(self, test: D20Test, hindered_from: int) -> D20Test:
        if self.edition == "2024":
            return test.plus("exhausted", -_PENALTY_A_LEVEL * self.exhaustion)
        return test.hindered("exhausted") if self.exhaustion >= hindered_from else test

    def more_tired(self) -> "Form":
        level = min(self.exhaustion + 1, COLLAPSE)
        return form_of(self.sheet, self.mount, self.mode, self.conditions, self.edition, level)

    def _slowed(self, speed: int) -> int:
        if self.edition == "2024":
            return max(0, speed - _FEET_A_LEVEL * self.exhaustion)
        if self.exhaustion >= _STOPS:
            return 0
        return speed // 2 if self.exhaustion >= _HALVES_SPEED else speed

    def _held_by(self) -> str | None:
        if self.exhaustion >= COLLAPSE:
            return "unconscious"
        for name in self.conditions:
            if name in HOLDING:
                return name
        return None if self.speed else "speed 0"


@lru_cache(maxsize=4096)
def form_of(
    sheet: Creature,
    mount: Creature | None,
    mode: str,
    conditions: tuple[str, ...],
    edition: str,
    exhaustion: int,
) -> Form:
    return Form(sheet, mount, mode, conditions, edition, exhaustion)
