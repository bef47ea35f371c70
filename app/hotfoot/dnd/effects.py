"""An effect changes a runner. One spelling serves commands, scenes, moves and imports."""

import re
from collections.abc import Iterable
from typing import Literal

from hotfoot.dnd.conditions import CONDITIONS, SPELLINGS
from hotfoot.dnd.notation import MOST_DICE, amount_text, read_amount
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name, as_number
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.lookup import fold, look_up, similar
from hotfoot.text.units import as_feet
from hotfoot.text.wording import quoted

Kind = Literal[
    "ground",
    "feet",
    "speed",
    "speed*",
    "speed/",
    "fly",
    "bonus_dash",
    "unseen",
    "condition",
    "label",
    "advantage",
    "disadvantage",
    "bonus",
    "save_bonus",
    "dc",
    "damage",
    "clear",
    "none",
]

ON_A_ROLL: frozenset[Kind] = frozenset({"advantage", "disadvantage", "bonus", "dc"})
"""These weigh on the bearer's own rolls, and by default are spent by the next."""
AT_ONCE: frozenset[Kind] = frozenset({"ground", "feet", "damage", "clear", "none"})
"""All the others last."""

EXAMPLES = (
    *("ground+", "ground-", "feet+30", "feet-10", "speed+10", "speed-10", "speed*2", "speed/2"),
    *("fly:60", "bonus_dash", "unseen", "advantage", "disadvantage", "bonus:d4", "dc+2", "dc+5"),
    *("save_bonus:d4", "damage:2d6", "none", *CONDITIONS),
)


class Effect(Record):
    kind: Kind
    amount: int = 0
    word: str = ""
    """A condition, a label, dice, what to clear, or the spelling of ground that was used."""

    def __str__(self) -> str:
        match self.kind:
            case "ground":
                amount = f"{self.amount:+d}"
                return (self.word or "ground") + (amount[0] if abs(self.amount) == 1 else amount)
            case "feet" | "speed" | "dc":
                return f"{self.kind}{self.amount:+d}"
            case "speed*" | "speed/":
                return f"{self.kind}{self.amount}"
            case "fly" | "bonus" | "save_bonus" | "damage" | "clear":
                return f"{self.kind}:{self.word or self.amount}"
            case _:
                return self.word or self.kind


Effects = tuple[Effect, ...]
STOPPED = Effect("speed*", 0)
PRONE = Effect("condition", word="prone")

_PLAIN: tuple[Kind, ...] = ("bonus_dash", "unseen", "advantage", "disadvantage", "none")
_WORDS: dict[str, Effect] = {
    **{str(kind): Effect(kind) for kind in _PLAIN},
    **{word: Effect("condition", word=name) for word, name in SPELLINGS.items()},
}
_GROUND = re.compile(r"(?P<word>ground|step|band)s?(?P<sign>[+-])(?P<number>\d*)")
_WITH_A_VALUE = re.compile(r"(?P<name>[a-z_]+) ?(?P<sign>[-+*/:×]) ?(?P<value>.*)", re.IGNORECASE)
_DISTANCES: tuple[Kind, ...] = ("feet", "speed", "fly")
_NUMBERS: dict[str, tuple[Kind, int, int]] = {
    "feet+": ("feet", 1, 9999),
    "feet-": ("feet", 1, 9999),
    "speed+": ("speed", 1, 999),
    "speed-": ("speed", 1, 999),
    "speed*": ("speed*", 0, 9),
    "speed×": ("speed*", 0, 9),
    "speed/": ("speed/", 2, 9),
    "fly:": ("fly", 1, 999),
    "dc+": ("dc", 1, 30),
}


def read_effects(texts: Iterable[str]) -> Effects:
    """Each text is one effect, or several joined by commas."""
    return tuple(read_effect(part) for text in texts for part in text.split(",") if part.strip())


def read_effect(text: str) -> Effect:
    typed = " ".join(plain_dashes(text).split())
    if ground := _GROUND.fullmatch(fold(typed).replace(" ", "")):
        steps = as_number(ground["number"] or "1", "ground", 1, 99)
        return Effect("ground", -steps if ground["sign"] == "-" else steps, ground["word"])
    if parts := _WITH_A_VALUE.fullmatch(typed):
        return _with_a_value(parts["name"].lower() + parts["sign"], parts["value"], typed)
    if any(fold(word).startswith(fold(typed)) for word in _WORDS):
        return look_up(typed, _WORDS, "effect")
    raise _unknown(typed)


def _with_a_value(head: str, value: str, typed: str) -> Effect:
    if head in _NUMBERS:
        kind, least, most = _NUMBERS[head]
        number = (as_feet if kind in _DISTANCES else as_number)(value, head, least, most)
        return Effect(kind, -number if head.endswith("-") else number)
    if head == "damage:":
        return Effect("damage", word=amount_text(read_amount(value)))
    if head == "bonus:":
        return Effect("bonus", word=_bonus(value))
    if head == "save_bonus:":
        return Effect("save_bonus", word=_bonus(value))
    if head == "clear:":
        return Effect("clear", word=as_name(value))
    raise _unknown(typed)


def _bonus(value: str) -> str:
    amount = read_amount(value)
    if sum(term.times for term in amount if term.sides) > MOST_DICE:
        raise Refusal(f"A bonus is {MOST_DICE} dice at most.")
    return amount_text(amount)


def _unknown(typed: str) -> Refusal:
    near = [EXAMPLES[at] for at in similar(typed, EXAMPLES)]
    hint = f"Did you mean {near[0]}?" if near else "Try ground-, speed/2, prone or damage:2d6."
    return Refusal(f"There is no effect {quoted(typed)}. {hint}")


def effects_text(effects: Iterable[Effect]) -> str:
    return ",".join(map(str, effects))
