"""Typing in a creature's stats."""

from collections.abc import Callable, Sequence
from functools import partial

from hotfoot.dnd.creature import Creature
from hotfoot.dnd.stats import STAT_RANGES, stat_of, stat_title
from hotfoot.text.checking import as_number
from hotfoot.text.wording import signed
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

Open = Callable[[Prompt], object]
Change = Callable[[str, int], object]
"""Takes a stat and its new value."""

_FIRST_STATS = ("speed", "athletics", "acrobatics", "con_save")


def edit_a_stat(ask: Open, creature: Creature, change: Change) -> None:
    def choose(stat: str) -> None:
        if stat == "bonus_dash":
            change(stat, not creature.bonus_dash)
        else:
            ask(_stat_prompt(creature, stat, change))

    stats = dict.fromkeys([*_FIRST_STATS, "bonus_dash", *STAT_RANGES])
    choices = [Choice(stat_title(stat), stat, _shown(creature, stat)) for stat in stats]
    ask(Picker(f"Which of {creature.name}'s stats? ", choices, choose))


def ask_for_stats(
    ask: Open, creature: Creature, change: Change, stats: Sequence[str] = _FIRST_STATS
) -> None:
    """The few that a chase uses most, one after another."""
    if stats:
        then = partial(ask_for_stats, ask, creature, change, stats[1:])
        ask(_stat_prompt(creature, stats[0], change, then))


def _stat_prompt(
    creature: Creature, stat: str, change: Change, then: Callable[[], None] = lambda: None
) -> Prompt:
    def accept(text: str) -> None:
        if text:
            change(stat, as_number(text, stat_title(stat), *STAT_RANGES[stat]))
        then()

    about = f"Enter alone keeps {_shown(creature, stat)}."
    return Prompt(f"{creature.name}'s {stat_title(stat)}? ", accept, about=about)


def _shown(creature: Creature, stat: str) -> str:
    if stat == "bonus_dash":
        return "yes" if creature.bonus_dash else "no"
    value = stat_of(creature, stat)
    return signed(value) if STAT_RANGES[stat][0] < 0 else str(value)
