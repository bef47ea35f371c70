"""The effects that a clause of rules text describes, spelt as scene files spell them."""

import re
from collections.abc import Callable, Iterator

from hotfoot.chase.model.params import TURNS
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.effect_spelling import read_effect
from hotfoot.importers.body import number_in
from hotfoot.importers.speeds import in_feet
from hotfoot.refusal import Refusal

_DICE = r"\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2}(?![\dd]))?"
_DAMAGE_TYPE = (
    r"(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    r"|slashing|thunder|falling|fall)"
)
_DAMAGE = rf"(?:(?:points? of )?(?:{_DAMAGE_TYPE} )?(?:damage|dmg)|{_DAMAGE_TYPE}|hit points|hp)\b"
_DISTANCE = r"(?P<far>\d{1,3}(?:\.5)?)[ -]?(?P<unit>feet|foot|ft|'|met(?:er|re)s?|m\b|squares?)"
_CONDITION = "|".join(CONDITIONS)
_MORE = r"(?:(?:an? )?(?:extra|additional|another|further) )?"
_NEGATED = re.compile(
    r"(?:\bnot|n't|\bno longer|\bwithout|\bnever|\balready|\bimmune|\bignores?)(?: \w+){0,2} $"
)
_TURNS = re.compile(rf"\bfor (?:the next )?(?:({_DICE}|\d{{1,2}}) (?:round|turn)|(?:a|1) minute)")
_ROUNDS_IN_A_MINUTE = 10
_NUMBERS = {"one": 1, "two": 2, "three": 3, "five": 5, "ten": 10, "fifteen": 15, "twenty": 20}
_NUMBER_WORD = re.compile(rf"(?<!-)\b(?:{'|'.join(_NUMBERS)})\b")
_ROLLED_DISTANCE = re.compile(rf"\b({_DICE}) ?[x×*] ?(\d{{1,2}})(?= ?(?:feet|ft))")


def _feet(match: re.Match[str]) -> int:
    return max(1, in_feet(float(match["far"]), match["unit"]))


def _damage(match: re.Match[str]) -> str:
    amount = match["amount"].replace(" ", "")
    return f"damage:{'1' if amount.startswith('d') else ''}{amount}"


def _lost_feet(match: re.Match[str]) -> str:
    return f"feet-{_feet(match)}"


def _fall(match: re.Match[str]) -> str:
    """The effects of a fall: 1d6 for each 10 feet, and prone."""
    dice = min(20, _feet(match) // 10)
    return f"damage:{dice}d6 prone" if dice and not re.search(_DICE, match.string) else ""


# Each phrase with its effects. Of two that overlap, the one listed first is taken.
_PHRASES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(?:feet[+-]\d{1,3}|speed[+-]\d{1,2}|speed/2|ground[+-](?!\w))", lambda match: match[0]),
    (rf"\b(?P<amount>{_DICE})\)? {_DAMAGE}", _damage),
    (rf"\b(?P<amount>[1-9]\d?) {_DAMAGE}", _damage),
    (rf"\b(?:tak(?:es?|ing)|suffers?|damage:?) ?(?P<amount>{_DICE})\b(?! ?[x×*])", _damage),
    (
        rf"\bspeed (?:is |drops |falls )?(?:reduced |decreased )?by {_DISTANCE}",
        lambda match: f"speed-{_feet(match)}",
    ),
    (
        r"\b(?:speed|movement) (?:is )?(?:halved|(?:reduced|cut) (?:by|to|in) half)"
        r"|\b(?:half|halves?) (?:of )?(?:your |their |its )?(?:speed|movement)",
        "speed/2",
    ),
    (
        r"\b(?:speed|movement) (?:is |becomes |drops |falls )?(?:reduced )?(?:to )?(?:0|zero)\b"
        r"|\b(?:los(?:es?|ing)|miss(?:es)?) (?:your|their|its|a|1) (?:next )?(?:turn|move(?:ment)?)"
        r"\b|\b(?:can't|cannot) move\b|\b(?:be|are|is|get|gets|becomes?) stuck\b",
        "speed*0",
    ),
    (rf"{_DISTANCE}\.? (?:[a-z]+ ){{0,4}}(?:difficult|rough) (?:terrain|ground|going)", _lost_feet),
    (rf"\bdifficult terrain (?:for |of |\()(?:the next )?{_DISTANCE}", _lost_feet),
    (rf"\b(?:los(?:es?|ing)|costs?|costing|spends?) (?:you |them )?{_MORE}{_DISTANCE}", _lost_feet),
    (rf"\b(?:back|behind|slowed|movement is reduced) (?:by )?{_DISTANCE}", _lost_feet),
    (rf"{_DISTANCE}\.? (?:back|behind|lost|of (?:lost )?movement)", _lost_feet),
    (rf"(?:(?<!\w)-|\bfail(?:ure)?: ){_DISTANCE}", _lost_feet),
    (rf"(?:\bgain(?:s|ing)? {_MORE}|(?<!\w)\+){_DISTANCE}", lambda match: f"feet+{_feet(match)}"),
    (rf"\bfall(?:s|ing)? {_DISTANCE}", _fall),
    (r"\bdifficult terrain", "feet-10"),
    (
        r"\blos(?:es?|ing) (?:ground|distance|(?:a|1) (?:step|band|zone))"
        r"|\bfall(?:s|ing)? (?:behind|back)",
        "ground-",
    ),
    (r"\bgain(?:s|ing)? (?:ground|(?:a|1) (?:step|band|zone))", "ground+"),
    (r"\bknocked (?:down|over|flat|to the ground|off \w+ feet)", "prone"),
    (r"\b(?:trip|stumble|slip)s? and falls?\b(?! \d| prone)|\bfalls? (?:over|flat)\b", "prone"),
    (r"\bparalysed\b", "paralyzed"),
    # "A frightened horse" is no effect, nor is advantage on the test itself.
    (rf"\b(?:an?|the|some|of|[2-9]) (?:{_CONDITION}) (?!condition|and |for )", ""),
    (r"\b(?:dis)?advantage (?:of|if|on (?:the|this|that) (?!next))", ""),
    (rf"\b(?:{_CONDITION}|(?:dis)?advantage)\b", lambda match: match[0]),
)


def effects_in(clause: str) -> list[str]:
    """The effects that a clause in lower case describes, in the order written."""
    effects: list[str] = []
    for _, effect in sorted(_mentions(_in_figures(clause)), key=lambda mention: mention[0]):
        if _is_playable(effect) and (effect not in effects or effect.startswith("damage")):
            effects.append(effect)
    return effects


def _is_playable(effect: str) -> bool:
    """Whether a scene may hold an effect. It can't hold 0d6 damage, for one."""
    try:
        read_effect(effect)
    except Refusal:
        return False
    return True


def turns_in(clause: str) -> int | None:
    """How many turns a clause says that its effects last. Dice count as their average."""
    if not (turns := _TURNS.search(_in_figures(clause))):
        return None
    return min(TURNS.span[1], _average(turns[1]) if turns[1] else _ROUNDS_IN_A_MINUTE) or None


def _in_figures(clause: str) -> str:
    """Rewrite "ten feet" as "10 feet", and "1d4 × 5 feet" as its average."""
    figures = _NUMBER_WORD.sub(lambda word: str(_NUMBERS[word[0]]), clause)
    return _ROLLED_DISTANCE.sub(lambda roll: str(_average(roll[1]) * int(roll[2])), figures)


def _average(amount: str) -> int:
    return max(0, number_in(f"1{amount}" if amount.startswith("d") else amount) or 0)


def _mentions(clause: str) -> Iterator[tuple[int, str]]:
    """Each effect that a clause states and doesn't negate, with where it starts."""
    taken: set[int] = set()
    for pattern, effects in _PHRASES:
        for match in re.finditer(pattern, clause):
            start, end = match.span()
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                if not _NEGATED.search(clause, max(0, start - 40), start):
                    spelt = effects if isinstance(effects, str) else effects(match)
                    yield from ((start, effect) for effect in spelt.split())
