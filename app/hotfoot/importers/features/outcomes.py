"""What a hit or a failed save brings, read from the words that follow it.

Each phrase that is understood is cut out of the text. If anything is then left but joining words,
the text is `Unread`: a word such as "unless" or "swallowed" may change what all the rest means.
"""

import re
from collections.abc import Collection

from msgspec import Struct, field

from hotfoot.dnd.abilities import SIZES, TYPES
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.effect_spelling import read_effects
from hotfoot.dnd.effects import PRONE, Effects
from hotfoot.dnd.moves import Targeting
from hotfoot.dnd.obstacles import Escape

MORE = "There is more in its stat block"

_CONDITION = "|".join(CONDITIONS)
_DAMAGE = r"\b(?:\d+ ?\(([\dd+ -]+)\)|(\d+d[\dd+ -]+|\d+)) ?(?:[a-z]+ (?:or [a-z]+ )?)?damage"
_EACH_TURN = r"at the (?:start|end) of each of [\w' ]+? turns"
_HINDRANCE = rf"{_CONDITION}|speed|push|pull|disadvantage"

# What a move plays without, under the note that says so. These are cut out first.
_LEFT_OUT = {
    "You rule on a bad failure": (
        r"if [^.,]*(?:by 5 or more|result is 5 or lower)[^.]*(?:\. the target wakes [^.]*)?",
        r"failure by 5 or more: .*",
    ),
    "Add its damage on each turn yourself": (
        rf"(?:takes|loses) \d+ \([^()]*\) [a-z ]+ {_EACH_TURN}",
        rf"{_EACH_TURN}, [a-z ]+ takes {_DAMAGE}",
        r"if the target is a creature or a flammable object[^.]*(?:\. until [^.]* douse [^.]*)?",
    ),
    MORE: (
        rf"{_DAMAGE} in melee or | at range",
        rf"(?:,| or| plus) {_DAMAGE} (?:if|while|with|in|when) [^.,]*",
        r"(?:if [^.,]*|a [a-z]+ )reduce[sd] [^.,]*to 0 hit points[^.]*(?:\. while [^.]*)?",
        rf"(?:become diseased|contract a disease|(?:be|is) cursed)(?!.*(?:{_HINDRANCE})).*",
        r"against disease|until the disease is cured",
        r"(?:if the target is prone, )?the [a-z ]+ can make [a-z ]+ attack[a-z ]* against it[^.]*",
        r"can't (?:(?:take|use) reactions|regain hit points|teleport)",
        r"can't cast spells with a verbal component",
        r"subtracts \d+ \(\w+\) from its damage rolls|strength-based attack rolls",
        r"(?:has (?:dis)?advantage on )?the next attack roll [^.]*",
        r"(?:unable to breathe|(?:at risk of )?suffocating)[a-z ]*",
        r", with disadvantage if the [a-z ]+ is within line of sight",
        r"another creature can use an action to shake the target awake",
        r"can automatically hit the target[a-z ]*",
    ),
    # These need no note: Hotfoot has no damage types or objects, and a grip is on one target.
    "": (
        r"(?:failure or success: )?being underwater doesn't [^.]*|of the type chosen for [a-z ]+",
        r"(?:hitom|hit or miss: )the \w+ magically returns [^.]*|\(\w+'s choice\)",
        r"if the target is a flammable object[^.]*",
        r"the webbing (?:can also be attacked|has ac)[^.]*|the effect ends if the webbing[^.]*",
        r"from (?:one of|both|all) [\w' ]+|the [a-z ]+ has \w+ \w+, each of which can grapple[^.]*",
        r"if the [a-z ]+ isn't already \w+ a creature|doesn't have two other creatures grappled",
        r"can't (?:[a-z ]+ (?:another target|other targets)|be targeted by [\w' ]+)",
        r"can bite only the grappled creature[^.]*",
    ),
}
# A clause about one of these can't matter in a chase, unless it also does something that does.
_AFTER_THE_CHASE = re.compile(
    r"hit point maximum|(?:short|long) rest|reduction|disease|restoration spell|holy water|\bwound"
    r"|to the ac it offers|the penalty|strength score|critical hit|regains hit points equal"
    r"|dies if|\brises\b|absorbed into|zombies under its control"
)
_MATTERS = re.compile(rf"{_HINDRANCE}|\) \w+ damage")

# Phrases with the effects that they stand for. A pull is ground that a hunter's quarry loses.
_EFFECTS = {
    r"(?:pushed|pushes the target) (?:up to )?(\d+) feet (?:straight )?away": r"push:\1",
    r"(?:pulled|pulls the target) (?:up to )?(\d+) feet (?:straight )?toward": r"feet-\1",
    r"speed is halved": "speed/2",
    r"speed (?:decreases|is reduced) by (\d+) feet": r"speed-\1",
    r"can't make more than one attack on its turn": "slowed",
    r"can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both": "slowed",
    r"disadvantage on[ ,]+strength(?: checks,? and strength saving throws|-based d20 tests?)": (
        "disadvantage:str,disadvantage:str_save"
    ),
    rf"\b({_CONDITION})\b": r"\1",
}
# These only refer to an effect that is stated elsewhere, or to the test that brought it.
_REFERENCES = re.compile(
    rf"while (?:{_CONDITION})(?: in this way)?|until th\w+ (?:grapple|poison) ends"
    rf"|\b(?:an?|the) (?:{_CONDITION}) (?=target|creature)|instead of the restrained condition"
    r"|if it is still restrained|ending the [a-z ]+ (?:on a success|with a successful save)"
    r"|on a success, the effect ends|at which point|begins to turn to stone|by webbing"
    r"|subjected to the following effect|make the following saving throw|until freed by [a-z ]+"
    r"|(?:bursting|escaping from) the webbing on a success|if it is a creature(?=[,.])"
)
_TURNS = {"round": 1, "minute": 10, "hour": 600}
_DURATION = re.compile(
    r"(?:for|after) (\d\d?) (round|minute|hour)s?(?:, it succeeds automatically)?"
    r"|until the (?:end of its|(?:start|end) of [\w' -]+?'s) next turn"
)
_REPEAT = re.compile(
    r"at the end of each of its turns, the target repeats the save"
    r"|(?:can )?repeats? the sav(?:e|ing throw) at the end of [a-z ]+? turns?"
    r"|(?:when it )?repeats the save(?=\.?$)"
)
_WAKES = re.compile(r"this effect ends for [a-z ]+ takes damage or [\w ]+ to wake it")
_CHECK = re.compile(r"as an action, [a-z ]+ can make a dc (\d\d?) strength check")
_WEB = re.compile(r"until the web is destroyed \(ac (\d\d?)[^()]*\)")
_GRIP = re.compile(r"\(escape dc (\d\d?)\)")
_ONLY_IF = re.compile(
    r"if (?:the target|target|it) is (?:an? )?(?:(?:creature )?(?:other than|that isn't) )?"
    rf"(?:(?:an? |or |non-)*(?:{'|'.join(SIZES + TYPES)}|smaller|creature|elf)\b ?)+"
)
_JOINING = re.compile(
    r"\b(?:the [a-z]+'s|(?:from |by )the [a-z]+|in addition|an?|also|and|be|becomes?|conditions?"
    r"|creature|effects?|extra|falls?|from|has|have|is|its?|itself|knocked|lasts?|magically|must"
    r"|on|plus|takes?|target|that|the|these|this)\b|[,.;]"
)


class Unread(Exception):
    """The text says something that the reader can't account for."""


class Outcome(Struct):
    """What has been read so far of a hit or a failed save."""

    text: str
    """What is still to be read."""
    damage: Effects = ()
    effects: Effects = ()
    turns: int | None = None
    escape: Escape | None = None
    targeting: Targeting = Targeting()
    """Whom its effects land on."""
    notes: list[str] = field(default_factory=list)

    @property
    def is_a_grip(self) -> bool:
        return any(each.word == "grappled" for each in self.effects)

    def cut(self, pattern: str | re.Pattern[str]) -> list[re.Match[str]]:
        """Remove every match of a pattern from the unread text, and return the matches."""
        if found := list(re.finditer(pattern, self.text)):
            self.text = re.sub(pattern, " ", self.text)
        return found


def read_outcome(text: str, save: tuple[str, ...], own_name: Collection[str]) -> Outcome:
    """Read an outcome's text, or raise `Unread`.

    `save` is the save that it follows from, if any, and `own_name` the words of its user's name.
    """
    outcome = Outcome(text)
    if not re.fullmatch(rf"(?:{_DAMAGE}(?: plus )?)+\.?", text):
        _read_riders(outcome, save)
    dice = "+".join(each[1] or each[2] for each in outcome.cut(_DAMAGE))
    outcome.damage = read_effects([f"damage:{dice}"] if dice else [])
    if set(_JOINING.sub(" ", outcome.text).split()).difference(own_name):
        raise Unread(outcome.text)
    return outcome


def _read_riders(outcome: Outcome, save: tuple[str, ...]) -> None:
    """Read all but the damage: effects, how long they last, and whom they land on."""
    for note, phrases in _LEFT_OUT.items():
        outcome.notes += [note for phrase in phrases if outcome.cut(phrase)]
    for clause in re.split(r"\. |,? and (?=the |its? |if )", outcome.text):
        if _AFTER_THE_CHASE.search(clause) and not _MATTERS.search(clause):
            outcome.text = outcome.text.replace(clause, " ")
            outcome.notes.append(MORE)
    _read_ways_out(outcome, save)
    outcome.cut(_REFERENCES)
    for only_if in _ONLY_IF.finditer(outcome.text):
        if re.search(rf"(?:{_HINDRANCE}).*\. ", outcome.text[: only_if.start()]):
            raise Unread(only_if[0])  # It limits only some of the effects.
        outcome.targeting = targeting_in(only_if[0])
        outcome.notes += ["You rule on elves"] * ("elf" in only_if[0])
    outcome.cut(_ONLY_IF)
    ending = " until hurt" if outcome.cut(_WAKES) else ""
    spelled = [
        found.expand(effect) + ending
        for phrase, effect in _EFFECTS.items()
        for found in outcome.cut(phrase)
    ]
    outcome.effects = tuple(dict.fromkeys(read_effects(spelled)))
    turns = {int(each[1]) * _TURNS[each[2]] if each[1] else 1 for each in outcome.cut(_DURATION)}
    # All of a move's effects last alike, but nobody stays prone or in a grip for a set time.
    if len(turns | {1} if PRONE in outcome.effects else turns) > 1 or (turns and outcome.is_a_grip):
        raise Unread("durations")
    outcome.turns = min(turns, default=None)


def _read_ways_out(outcome: Outcome, save: tuple[str, ...]) -> None:
    ways = [Escape(save) for _ in outcome.cut(_REPEAT)]
    ways += [Escape(("athletics", "acrobatics"), int(each[1])) for each in outcome.cut(_GRIP)]
    ways += [Escape(("str",), int(each[1])) for each in outcome.cut(_CHECK)]
    for web in outcome.cut(_WEB):
        ways.append(Escape(("str", "dex"), int(web[1])))
        outcome.notes.append("A check against the web's AC stands for cutting it")
    if ways[1:] or not all(each.tests for each in ways):
        raise Unread("ways out")
    outcome.escape = next(iter(ways), None)


def targeting_in(words: str) -> Targeting:
    """Whom a phrase such as "one Large or smaller creature that it can see" takes in."""
    largest = re.search(rf"({'|'.join(SIZES)}) or smaller", words)
    # A type after "the" is the user's own, as in "that the dragon can see".
    types = tuple(re.findall(rf"(?<!the )\b({'|'.join(TYPES)})\b(?!')", words))
    are_spared = re.search("other than|isn't an? |non-", words)
    return Targeting(
        types=() if are_spared else types,
        not_types=types if are_spared else (),
        largest=largest[1] if largest else "",
    )
