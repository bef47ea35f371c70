"""An effect changes a runner. All that there is to say of each kind is its entry in `NATURES`."""

from collections.abc import Iterable
from string import Template
from typing import Literal

from msgspec.structs import replace

from hotfoot.dnd.abilities import ABILITIES, SAVES, TESTS, title_of
from hotfoot.dnd.conditions import CONDITIONS, HOLDING
from hotfoot.record import Record
from hotfoot.text.units import Unit, feet
from hotfoot.text.wording import signed

Timing = Literal["at once", "lasting", "on a roll"]


class Nature(Record):
    """What one kind of effect is like."""

    outcome: str
    """What it does, to follow a name. A verb is written {one|many}, and `$blanks` are filled in."""
    brief: str = "$spelling"
    """The same for a roster, where room is short."""
    timing: Timing = "lasting"
    """One that is on a roll changes the runner's own rolls, and by default only the next."""
    signs: str = ""
    """What may come between its name and its value, if it has one: "+-", "*", "/" or ":"."""
    value: Literal["number", "feet", "dice", "bonus", "name", "rolls"] = "number"
    span: tuple[int, int] = (1, 99)
    examples: tuple[str, ...] = ()
    """For pickers. One with no value is its own example, unless it is only for moves."""
    helps: int = 0
    """+1 if a runner wants it, and −1 if not. A negative value turns that round."""
    adds_up: bool = False
    """Whether two that the GM gives by hand both count. Two from one move never do."""
    secrecy: Literal["none", "tag", "figure"] = "none"
    """What the players don't get: its tag in the roster, or its figure in the log as well."""
    logs_itself: bool = False
    """Whether its handler writes its line in the log, once it knows how things have turned out."""
    only_for_moves: bool = False


NATURES: dict[str, Nature] = {
    "ground": Nature(
        "$ground", "$signed $unit", "at once", "+-", examples=("ground+", "ground-"), helps=+1
    ),
    "feet": Nature(
        "$gains $feet",
        "$signed_feet",
        "at once",
        "+-",
        "feet",
        (1, 9999),
        ("feet+30", "feet-10"),
        +1,
    ),
    "speed": Nature(
        "$gains $feet of speed",
        "speed $signed_bare_feet",
        signs="+-",
        value="feet",
        span=(1, 999),
        examples=("speed+10", "speed-10"),
        helps=+1,
        adds_up=True,
    ),
    "speed*": Nature(
        "{has|have} $brief",
        "speed ×$number",
        signs="*×",
        span=(0, 9),
        examples=("speed*2",),
        helps=+1,
        adds_up=True,
    ),
    "speed/": Nature(
        "{has|have} $brief",
        "speed /$number",
        signs="/",
        span=(2, 9),
        examples=("speed/2",),
        helps=-1,
        adds_up=True,
    ),
    "fly": Nature(
        "{flies|fly} at $feet",
        "fly $bare_feet",
        signs=":",
        value="feet",
        span=(1, 999),
        examples=("fly:60",),
        helps=+1,
    ),
    "bonus_dash": Nature("{gains|gain} a bonus Dash", "bonus Dash", helps=+1),
    "unseen": Nature("{is|are} unseen", helps=+1),
    "advantage": Nature("{has|have} advantage", timing="on a roll", helps=+1, secrecy="tag"),
    "disadvantage": Nature("{has|have} disadvantage", timing="on a roll", helps=-1, secrecy="tag"),
    "bonus": Nature(
        "$adds",
        "$signed_word",
        "on a roll",
        ":",
        "bonus",
        examples=("bonus:d4",),
        helps=+1,
        adds_up=True,
        secrecy="tag",
    ),
    "dc": Nature(
        "{faces|face} DC +$number",
        "DC +$number",
        "on a roll",
        "+",
        span=(1, 30),
        examples=("dc+2", "dc+5"),
        helps=-1,
        adds_up=True,
        secrecy="figure",
    ),
    "save_bonus": Nature(
        "$adds $to saves",
        "saves $signed_word",
        signs=":",
        value="bonus",
        examples=("save_bonus:d4",),
        adds_up=True,
    ),
    "damage": Nature(
        "{takes|take} $word damage",
        "$word damage",
        "at once",
        ":",
        "dice",
        examples=("damage:2d6",),
        logs_itself=True,
    ),
    "heal": Nature(
        "{regains|regain} $word hp",
        "heal $word",
        "at once",
        ":",
        "dice",
        examples=("heal:2d4",),
        logs_itself=True,
    ),
    "clear": Nature(
        "{shakes|shake} it off", timing="at once", signs=":", value="name", logs_itself=True
    ),
    "none": Nature("{comes|come} to no harm", "mishap", "at once", logs_itself=True),
    "teleport": Nature(
        "{teleports|teleport} $feet",
        "teleport $bare_feet",
        "at once",
        ":",
        "feet",
        (1, 9999),
        ("teleport:30",),
        +1,
    ),
    "push": Nature(
        "{is|are} pushed $feet away", "push $bare_feet", "at once", ":", "feet", (1, 999)
    ),
    "rout": Nature(
        "{flees|flee} $feet",
        "flee $bare_feet",
        "at once",
        ":",
        "feet",
        (1, 999),
        helps=-1,
        only_for_moves=True,
    ),
    "unseat": Nature(
        "{is|are} lifted from any saddle", timing="at once", logs_itself=True, only_for_moves=True
    ),
    "difficult": Nature(
        "{loses|lose} $feet",
        "difficult ground",
        "at once",
        ":",
        "feet",
        (1, 999),
    ),
    "leap": Nature(
        "{leaps|leap} an extra $feet each turn",
        "leaps $bare_feet",
        signs=":",
        value="feet",
        span=(1, 999),
        helps=+1,
    ),
    "temp_hp": Nature(
        "{gains|gain} $word temporary hp",
        "$word temporary hp",
        "at once",
        ":",
        "dice",
        examples=("temp_hp:5",),
        logs_itself=True,
    ),
    "advantage:": Nature(
        "{has|have} advantage on $rolls",
        "advantage on $rolls",
        signs=":",
        value="rolls",
        secrecy="tag",
    ),
    "disadvantage:": Nature(
        "{has|have} disadvantage on $rolls",
        "disadvantage on $rolls",
        signs=":",
        value="rolls",
        secrecy="tag",
    ),
    "attack_bonus": Nature(
        "$adds $to attacks",
        "attacks $signed_word",
        signs=":",
        value="bonus",
        adds_up=True,
    ),
    "climb": Nature("{is|are} able to climb anything", "able to climb"),
    "dodging": Nature("{is|are} dodging"),
    "outlined": Nature("{is|are} outlined in light", "outlined", only_for_moves=True),
    "see_invisible": Nature(
        "{is|are} able to see the invisible", "able to see the invisible", only_for_moves=True
    ),
    "unhindered": Nature("{is|are} free of all hindrance", "unhindered", only_for_moves=True),
    "slowed": Nature("{is|are} down to one deed a turn", "slowed", only_for_moves=True),
    "halted": Nature("{is|are} unable to move or act", "halted", only_for_moves=True),
    "extra_action": Nature("{has|have} an extra action", "an extra action", only_for_moves=True),
    "no_spells": Nature("{is|are} unable to cast", "unable to cast", only_for_moves=True),
    "wild_shape": Nature(
        "{is|are} in the shape of a beast", "in the shape of a beast", only_for_moves=True
    ),
    "polymorph": Nature("{is|are} turned into a beast", "polymorphed", only_for_moves=True),
    "dispel": Nature(
        "{loses|lose} its spells", timing="at once", logs_itself=True, only_for_moves=True
    ),
    "gives_up": Nature(
        "{gives|give} up the chase", timing="at once", logs_itself=True, only_for_moves=True
    ),
    # This one is spelled by what it changes, as in stealth+10 or ac-2.
    "modifier": Nature(
        "{has|have} $signed to $rolls",
        "$rolls $signed",
        signs="+-",
        span=(1, 30),
        adds_up=True,
        secrecy="tag",
    ),
    # These two are spelled by their word alone.
    "condition": Nature("{is|are} $word", examples=CONDITIONS),
    "label": Nature("{is|are} marked"),
}
SHAPES = ("wild_shape", "polymorph")
UNTIL = {
    "hurt": "hurt",
    "healed": "healed",
    "cleared": "cleared",
    "attacking": "attacking or casting",
    "spent": "its temporary hp are gone",
}
"""What can end an effect early, as it is spelled after "until" and as it is said."""
ROLLS = (*TESTS, "attacks", "ac")
"""What an effect can be narrowed to. An ability takes in its skills."""


class Effect(Record, cache_hash=True):
    kind: str
    """Its key in `NATURES`."""
    amount: int = 0
    word: str = ""
    """A condition, a label, dice, which rolls, what to clear, or the spelling of ground."""
    until: str = ""
    """One of `UNTIL`."""

    @property
    def nature(self) -> Nature:
        return NATURES[self.kind]

    @property
    def is_at_once(self) -> bool:
        return NATURES[self.kind].timing == "at once"

    @property
    def is_on_a_roll(self) -> bool:
        return NATURES[self.kind].timing == "on a roll"

    @property
    def is_a_state(self) -> bool:
        """Whether a runner is it, as one is prone, rather than has it."""
        return self == STOPPED or self.nature.outcome.startswith("{is|are}")

    @property
    def holds(self) -> bool:
        """Whether it keeps a runner where it is."""
        is_holding = self.kind == "condition" and self.word in HOLDING
        return is_holding or self == STOPPED or self.kind == "halted"

    @property
    def hinders(self) -> bool:
        """Whether it makes a runner's chase harder, as damage or being lit up doesn't."""
        is_ailment = self.kind == "condition" and self.word not in ("invisible", "deafened")
        return is_ailment or self.helps < 0 or self.kind in _HINDERING

    @property
    def helps(self) -> int:
        """+1 if it helps a runner to win a chase, −1 if it hinders, or else 0."""
        is_reversed = self.amount < 0 or self.word.startswith("-") or self == STOPPED
        return -self.nature.helps if is_reversed else self.nature.helps

    @property
    def in_brief(self) -> str:
        return _BRIEFS.get(self) or self.in_words(self.nature.brief)

    def brief_in(self, unit: Unit) -> str:
        """`in_brief`, with any distance filled in. A label is the GM's own word, and stays."""
        return unit.fill(self.in_brief) if self.nature.value == "feet" else self.in_brief

    def in_words(self, template: str, **blanks: str) -> str:
        """Fill in one of its nature's templates."""
        amount, is_penalty = self.amount, self.word.startswith("-")
        return Template(template).substitute(
            blanks,
            spelling=self,
            word=self.word,
            signed_word=self.word.replace("-", "−") if is_penalty else f"+{self.word}",
            adds=("{subtracts|subtract} " if is_penalty else "{adds|add} ") + self.word.lstrip("-"),
            to="from" if is_penalty else "to",
            unit=self.word or "ground",
            rolls=_rolls_in_words(self.word),
            number=abs(amount),
            signed=signed(amount),
            gains="{gains|gain}" if amount > 0 else "{loses|lose}",
            feet=feet(abs(amount)),
            bare_feet=feet(amount, bare=True),
            signed_feet=feet(amount, plus=True),
            signed_bare_feet=feet(amount, plus=True, bare=True),
        )

    @property
    def is_a_gain(self) -> bool:
        """Whether it gains ground. A complication that does is failing forward."""
        return self.kind == "ground" and self.amount > 0

    def __str__(self) -> str:
        """Spell it as a command does."""
        if self.until:
            return f"{replace(self, until='')} until {self.until}"
        signs = self.nature.signs
        if self.kind == "modifier":
            return f"{self.word}{self.amount:+d}"
        if self.kind == "ground":
            amount = f"{self.amount:+d}"
            return (self.word or "ground") + (amount[0] if abs(self.amount) == 1 else amount)
        if not signs:
            return self.word or self.kind
        if signs[0] == "+":
            return f"{self.kind}{self.amount:+d}"
        return f"{self.kind.rstrip(signs)}{signs[0]}{self.word or self.amount}"


Effects = tuple[Effect, ...]

NOTHING = Effect("none")
STOPPED = Effect("speed*", 0)
PRONE = Effect("condition", word="prone")
HALF = Effect("damage", word="half")
_HINDERING = ("push", "difficult", "halted", "slowed", "gives_up", *SHAPES)

_BRIEFS = {
    STOPPED: "stopped",
    Effect("speed*", 2): "double speed",
    Effect("speed/", 2): "half speed",
}


def _rolls_in_words(rolls: str) -> str:
    if rolls in ABILITIES:
        return f"{ABILITIES[rolls]} checks"
    return {"attacks": "attacks", "ac": "AC"}.get(rolls) or title_of(rolls) + "s" * (rolls in SAVES)


def with_half(success: Effects, fail: Effects) -> Effects:
    """Spell out `damage:half` in what a success brings, as half of the dice that a failure does.

    Damage that is to be halved has the amount 2.
    """
    halves = [replace(each, amount=2) for each in fail if each.kind == "damage"]
    return tuple([part for each in success for part in (halves if each == HALF else [each])])


def effects_text(effects: Iterable[Effect]) -> str:
    return ",".join(map(str, effects))
