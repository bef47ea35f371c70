"""The picker that gives or ends a condition or an effect, and hurts or heals."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from operator import call
from typing import TYPE_CHECKING

from hotfoot.chase.model.records import LastingEffect
from hotfoot.dnd.conditions import CONDITIONS, HINDERING, HOLDING, condition_named
from hotfoot.dnd.effect_spelling import EXAMPLES, read_effects
from hotfoot.dnd.effects import Effects
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.quoting import quote
from hotfoot.text.wording import roll_call
from hotfoot.tui.prompts.obstacles import meaning
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

_Choice = Choice[Callable[[], None]]


def ask(page: ChasePage) -> None:
    choices = [*_endings(page), *_conditions(page), *_hit_points(page), *_other_effects(page)]
    label = f"{roll_call(page.names, most=3)}: "
    page.ask(Picker(label, choices, call, free_text=lambda text: partial(_give, page, text)))


def _endings(page: ChasePage) -> Iterator[_Choice]:
    active = (each for runner in page.who for each in runner.all_lasting)
    for name in dict.fromkeys(map(_name_to_clear, active)):
        yield Choice(f"no longer {name}", partial(_run, page, "clear", name))


def _conditions(page: ChasePage) -> Iterator[_Choice]:
    yield Choice("exhausted", partial(_run, page, "exhaust"), "one more level")
    for name in CONDITIONS:
        yield Choice(name, partial(_give, page, name), _what_it_does(name))
    yield Choice("less exhausted", partial(_run, page, "exhaust", "-1"), "one level fewer")


def _hit_points(page: ChasePage) -> Iterator[_Choice]:
    for verb in ("damage", "heal"):
        yield Choice(verb, partial(_ask_amount, page, verb), "hit points")


def _other_effects(page: ChasePage) -> Iterator[_Choice]:
    for effect in EXAMPLES:
        if effect not in CONDITIONS and "damage" not in effect:
            yield Choice(effect, partial(_give, page, effect), partial(meaning, page, effect))


def _run(page: ChasePage, verb: str, *words: str) -> None:
    page.run(compose(verb, page.names, *words))


def _give(page: ChasePage, text: str) -> None:
    if not (effects := _effects_in(text)):
        _ask_how_long(page, compose("condition", page.names, text))
        return
    command = compose("effect", page.names, list(map(str, effects)))
    if all(effect.is_at_once for effect in effects):
        page.run(command)
    else:
        _ask_how_long(page, command)


def _effects_in(text: str) -> Effects:
    """The effects in some text, or none if it is one condition or just a label."""
    try:
        effects = () if condition_named(text) else read_effects([text])
    except Refusal:
        return ()
    return () if [effect.kind for effect in effects] == ["condition"] else effects


def _name_to_clear(active: LastingEffect) -> str:
    """What `clear` calls an effect: a condition's own name, or else its move's."""
    is_a_state = active.effect.kind in ("condition", "label")
    return str(active.effect) if is_a_state or not active.source else active.source


def _ask_amount(page: ChasePage, verb: str) -> None:
    about = "A number or dice, such as 7 or 2d6+3."
    page.ask(Prompt("How many hit points? ", partial(_run, page, verb), about=about))


def _what_it_does(condition: str) -> str:
    if condition in HOLDING:
        return "held"
    return "disadvantage on checks" if condition in HINDERING else ""


def _ask_how_long(page: ChasePage, command: str) -> None:
    def accept(turns: str) -> None:
        page.run(f"{command} turns={quote(turns)}" if turns else command)

    about = "Enter alone: until cleared, or used on a roll."
    page.ask(Prompt("For how many turns? ", accept, about=about))
