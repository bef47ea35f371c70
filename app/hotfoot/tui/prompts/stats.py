"""Typing in a creature's stats."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from hotfoot.dnd.creature import Creature
from hotfoot.dnd.stats import SPEEDS, STATS, SWITCHES, read_stat, stat_text, stat_title
from hotfoot.text.units import Unit
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

OpenPrompt = Callable[[Prompt], object]
SetStat = Callable[[str, Any], object]
"""Takes a stat and its new value."""

_FIRST_STATS = ("speed", "athletics", "acrobatics", "con_save")


def edit_a_stat(ask: OpenPrompt, creature: Creature, unit: Unit, change: SetStat) -> None:
    def choose(stat: str) -> None:
        if stat in SWITCHES:
            change(stat, not getattr(creature, stat))
        else:
            ask(_stat_prompt(creature, unit, stat, change))

    stats = dict.fromkeys([*_FIRST_STATS, "bonus_dash", *STATS, *SWITCHES])
    choices = [Choice(stat_title(stat), stat, stat_text(creature, stat, unit)) for stat in stats]
    ask(Picker(f"Which of {creature.name}'s stats? ", choices, choose))


def ask_for_stats(
    ask: OpenPrompt,
    creature: Creature,
    unit: Unit,
    change: SetStat,
    stats: Sequence[str] = _FIRST_STATS,
) -> None:
    """Ask in turn for the few stats that a chase uses most."""
    if stats:
        then = partial(ask_for_stats, ask, creature, unit, change, stats[1:])
        ask(_stat_prompt(creature, unit, stats[0], change, then))


def _stat_prompt(
    creature: Creature,
    unit: Unit,
    stat: str,
    change: SetStat,
    then: Callable[[], None] = lambda: None,
) -> Prompt:
    def accept(text: str) -> None:
        if text:
            change(stat, read_stat(stat, unit.as_prompted(text) if stat in SPEEDS else text))
        then()

    about = f"Enter alone keeps {stat_text(creature, stat, unit)}."
    return Prompt(f"{creature.name}'s {stat_title(stat)}? ", accept, about=about)
