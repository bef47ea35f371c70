"""Reading effects as they are typed. One spelling serves commands, scenes, moves and imports."""

import re
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from hotfoot.dnd.conditions import SPELLINGS
from hotfoot.dnd.effects import HALF, NATURES, ROLLS, UNTIL, Effect, Effects
from hotfoot.dnd.notation import MOST_DICE, amount_text, read_amount
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name, as_number
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.lookup import choose, fold, look_up, similar
from hotfoot.text.units import as_feet
from hotfoot.text.wording import quoted

_BARE = [
    kind for kind, each in NATURES.items() if not each.signs and kind not in ("condition", "label")
]
EXAMPLES = tuple(
    example
    for kind, each in NATURES.items()
    if not each.only_for_moves
    for example in ([kind] if kind in _BARE else each.examples)
)
_WORDS = {
    **{kind: Effect(kind) for kind in _BARE if not NATURES[kind].only_for_moves},
    **{word: Effect("condition", word=name) for word, name in SPELLINGS.items()},
}
_FOR_MOVES = {fold(kind): Effect(kind) for kind in _BARE if NATURES[kind].only_for_moves}
"""These are typed in full, so that they never stand in the way of a short form."""

_KINDS = {kind.rstrip("*/:") + sign: kind for kind, each in NATURES.items() for sign in each.signs}
"""By how an effect with a value begins, such as "speed-" or "fly:"."""
_UNTIL = re.compile(r"(?P<effect>.+?) until (?P<end>\w+)", re.IGNORECASE)

_GROUND = re.compile(r"(?P<word>ground|step|band)s?(?P<sign>[+-])(?P<number>\d*)")
_WITH_A_VALUE = re.compile(r"(?P<name>[a-z_]+) ?(?P<sign>[-+*/:×]) ?(?P<value>.*)", re.IGNORECASE)


def read_effects(texts: Iterable[str], *, of_a_success: bool = False) -> Effects:
    """Read texts that each hold one effect, or several joined by commas."""
    effects = tuple(read_effect(part) for text in texts for part in text.split(",") if part.strip())
    if HALF in effects and not of_a_success:
        raise Refusal("damage:half is for a success, where it halves the damage of a failure.")
    return effects


def read_effect(text: str) -> Effect:
    typed = " ".join(plain_dashes(text).split())
    if until := _UNTIL.fullmatch(typed):
        return replace(read_effect(until["effect"]), until=choose(until["end"], UNTIL, "ending"))
    if ground := _GROUND.fullmatch(fold(typed).replace(" ", "")):
        units = as_number(ground["number"] or "1", "ground", *NATURES["ground"].span)
        return Effect("ground", -units if ground["sign"] == "-" else units, ground["word"])
    if parts := _WITH_A_VALUE.fullmatch(typed):
        if (head := parts["name"].lower() + parts["sign"]) in _KINDS:
            return _with_a_value(head, parts["value"])
        if head[:-1] in ROLLS and head[-1] in "+-":
            return replace(_with_a_value(f"modifier{head[-1]}", parts["value"]), word=head[:-1])
    elif fold(typed) in _FOR_MOVES:
        return _FOR_MOVES[fold(typed)]
    elif any(fold(word).startswith(fold(typed)) for word in _WORDS):
        return look_up(typed, _WORDS, "effect")
    near = [EXAMPLES[at] for at in similar(typed, EXAMPLES)]
    hint = f"Did you mean {near[0]}?" if near else "Try ground-, speed/2, prone or damage:2d6."
    raise Refusal(f"There is no effect {quoted(typed)}. {hint}")


def _with_a_value(head: str, value: str) -> Effect:
    kind = _KINDS[head]
    if (kind, fold(value)) == (HALF.kind, HALF.word):
        return HALF
    nature = NATURES[kind]
    if nature.value in ("number", "feet"):
        number = (as_feet if nature.value == "feet" else as_number)(value, head, *nature.span)
        return Effect(kind, -number if head.endswith("-") else number)
    return Effect(kind, word=_READERS[nature.value](value))


def _dice(value: str) -> str:
    return amount_text(read_amount(value))


def _bonus(value: str) -> str:
    if sum(term.times for term in read_amount(value) if term.sides) > MOST_DICE:
        raise Refusal(f"A bonus is {MOST_DICE} dice at most.")
    return _dice(value)


_READERS: dict[str, Callable[[str], str]] = {
    "dice": _dice,
    "bonus": _bonus,
    "name": as_name,
    "rolls": lambda value: choose(value, ROLLS, "skill or save"),
}
