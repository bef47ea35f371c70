"""The form that a creature is in: its stats after its mount, exhaustion and conditions."""

from functools import lru_cache

from hotfoot.dnd.abilities import SAVES, title_of
from hotfoot.dnd.conditions import HINDERING, HOLDING
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.dice import D20Test

EDITIONS = ("2014", "2024")
COLLAPSE = 6
"""The level of exhaustion at which a creature falls unconscious."""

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
        source, is_save = self.source_of(skill_or_save), skill_or_save in SAVES
        modifier = source.save(SAVES[skill_or_save]) if is_save else source.skill(skill_or_save)
        hindrances = () if is_save else tuple(c for c in self.conditions if c in HINDERING)
        test = D20Test(((title_of(skill_or_save), modifier),), disadvantages=hindrances)
        if self.edition == "2024":
            return test.plus("exhausted", -2 * self.exhaustion)
        return test.hindered("exhausted") if self.exhaustion >= (3 if is_save else 1) else test

    def more_tired(self) -> "Form":
        level = min(self.exhaustion + 1, COLLAPSE)
        return form_of(self.sheet, self.mount, self.mode, self.conditions, self.edition, level)

    def _slowed(self, speed: int) -> int:
        if self.edition == "2024":
            return max(0, speed - 5 * self.exhaustion)
        if self.exhaustion >= 5:
            return 0
        return speed // 2 if self.exhaustion >= 2 else speed

    def _held_by(self) -> str | None:
        if self.exhaustion >= COLLAPSE:
            return "unconscious"
        stopped = None if self.speed else "speed 0"
        return next((name for name in self.conditions if name in HOLDING), stopped)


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
