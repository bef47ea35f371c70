"""An action's text as a move: an attack, an effect with a save, or something for its user."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.dnd.effect_spelling import read_effects
from hotfoot.dnd.effects import HALF
from hotfoot.dnd.moves import ARMS_LENGTH, Move
from hotfoot.importers.features.feature import ABILITY
from hotfoot.importers.features.outcomes import MORE, Outcome, Unread, read_outcome, targeting_in
from hotfoot.text.wording import listed

_FEET = r"(\d{1,4})[ -]f(?:ee|oo)t"
ATTACK = re.compile(
    r"[a-z ]*attack(?: roll)?: ?(?P<bonus>[+-] ?\d\d?)(?: to hit)?(?P<aside> \([^()]*\))?,* "
    r"(?=reach|range|\d)(?:(?:reach )?(?P<reach>\d{1,3}) feet)?(?: or | and )?"
    r"(?:(?:ranged? )?(?P<range>\d{1,4})(?: feet)?(?:/(?P<long>\d{1,4}))? feet)?"
    r"(?:,? (?P<whom>[^.:]*?)[.,]? hit:|[.,]? hit:|\.) ?"
)
# As 2024 words it, and as 2014 does.
_SAVE = re.compile(
    rf"(?P<ability>{ABILITY}) saving throw: dc (?P<dc>\d\d?)(?P<whom>.*?)\. (?:first )?failure:?"
    rf"|must (?:succeed on|make|make on) an? dc (?P<old_dc>\d\d?) (?P<old_ability>{ABILITY})"
    r" saving throw(?: against [a-z ]+?)?(?: or|, taking|\. on a fail(?:ed save|ure),)"
)
_HALF = re.compile(
    r" on a fail(?:ed save|ure),? (?:or|and) half as much(?: damage)? on a success(?:ful \w+)?"
    r"| success: half damage(?: only)?\."
    r"| on a success(?:ful save)?, [a-z ]+ takes half [a-z ]*damage(?: and isn't [a-z ]+)?\."
)
_IMMUNE = re.compile(r"(?<=\.) [^.]* is immune to [^.]* 24 hours")
_SECOND_FAILURE = re.compile(r" second failure:?|(?<=the effect ends)[a-z ]*\. on a failure,")
_NEEDS = re.compile(r"(?<!not )(?<!no creature )(?:grappled|prone|charmed|frightened|restrained)")
# Before a save, these mean that the action does more than pick its targets.
_DOES_MORE = re.compile(
    r"\b(?:moves?|jumps?|enters?|turn|when|whenever|trigger|throws?|thrown|engulfs|lasts|damage|hit"
    r"|attack|teleports|bolts|objects?(?! that isn't)"
    r"|if(?! the target can see| the \w+ sees its))\b"
)
_FOR_ITS_USER = {
    r"teleports(?:, along with any equipment [a-z ]+,| itself or [\w ]+?)?"
    rf" up to {_FEET} to an unoccupied space [a-z ]+": r"teleport:\1",
    r"(?:turns|becomes?|have the) invisible(?: condition)? until [^.]*attack[^.]*": (
        "invisible until attacking"
    ),
    r"takes the dash (?:and disengage actions|action)": "bonus_dash",
    r"jumps up to 30 feet by spending 10 feet of movement": "leap:20",
}
_OF_ITS_USER = r"(?!if |when |while )[a-z' -]+? {}(?:\.(?P<more> (?!any equipment))?.*)?"
_HEALS = re.compile(r"touches another creature[^.]*\. [a-z ]+ regains \d+ \(([\dd+ ]+)\) hit")


def read_action(name: str, text: str, own_name: Collection[str]) -> Move:
    """Raises `Unread` unless every part of the text is accounted for."""
    if len(text) > limits.TEXT_LENGTH:
        raise Unread(name)
    if attack := ATTACK.match(text):
        return _attack(name, attack, text[attack.end() :], own_name)
    if save := _SAVE.search(text):
        whom = text[: save.start()] + (save["whom"] or "")
        return _checked(_with_save(_aimed(name, whom), save, own_name), whom)
    for phrase, effect in _FOR_ITS_USER.items():
        if found := re.fullmatch(_OF_ITS_USER.format(phrase), text):
            return _for_its_user(name, found, effect)
    if heals := _HEALS.search(text):
        healing = read_effects([f"heal:{heals[1]}"])
        return Move(name, MORE, aim="ally", reach=ARMS_LENGTH, not_user=True, effects=healing)
    raise Unread(text)


def _for_its_user(name: str, found: re.Match[str], effect: str) -> Move:
    effects = read_effects([found.expand(effect)])
    if found["more"] and re.search(r"\bdc\b|damage|(?<!as )\bif\b|\bmust\b", found.string):
        raise Unread(name)
    return Move(
        name,
        MORE if found["more"] else "",
        effects=effects,
        turns=None if effects[0].until or effects[0].is_at_once else 1,
        concentration="concentrat" in found.string,
    )


def _attack(name: str, attack: re.Match[str], rest: str, own_name: Collection[str]) -> Move:
    whom, save = attack["whom"] or "", _SAVE.search(rest)
    hit = read_outcome(rest[: save.start()] if save else rest, (), own_name)
    move = Move(
        name,
        is_one_attack=True,
        aim="opponent",
        reach=max(ARMS_LENGTH, int(attack["range"] or attack["reach"] or 0)),
        long_range=int(attack["long"]) if attack["long"] else None,
        targeting=targeting_in(whom),
        attack=True,
        to_hit=int(attack["bonus"].replace(" ", "")),
        hit=hit.damage,
    )
    if attack["aside"] or not re.match(r"one|1|an? |$", whom):
        move = _noting(move, MORE)
    if save and hit.effects:
        raise Unread(rest)  # One move can't give lasting effects both before a save and after it.
    move = _with_outcome(move, replace(hit, damage=()))
    move = _with_save(move, save, own_name) if save else move
    if not move.effects:  # Any limit or duration was that of something that is left out.
        move = replace(move, targeting=targeting_in(whom), turns=None)
    return _checked(move, whom)


def _aimed(name: str, whom: str) -> Move:
    """A move with the reach and the targets of the words before a save."""
    if _DOES_MORE.search(whom):
        raise Unread(whom)
    within = [int(each) for each in re.findall(rf"within {_FEET}", whom)]
    size = [int(each) for each in re.findall(rf"(?<!within )\b{_FEET}(?![ -]?wide)", whom)]
    is_for_many = re.search(r"\b(?:each|every|any|all|one or more)\b", whom)
    if not (within or size or re.search("'s space|grappled by", whom)):
        raise Unread(whom)
    area = None
    if re.search(r"\b(?:cone|line|cube)\b", whom) and size:
        area = size[0]
    elif "point" in whom and (radii := size + within[1:]):
        area = 2 * radii[0]
    sight = bool(re.search(r"can see within|(?<!that) \w+ can see$", whom)) and "point" not in whom
    return Move(
        name,
        MORE if re.search(r"isn't a demon|provided|automatically", whom) else "",
        aim="opponent",
        reach=[*within, *size, ARMS_LENGTH][0],
        targets=limits.PARTICIPANTS if is_for_many else 1,
        area=area,
        targeting=replace(targeting_in(whom), sight=sight),
    )


def _with_save(move: Move, save: re.Match[str], own_name: Collection[str]) -> Move:
    """A save against nothing that matters in a chase is left out."""
    tests = (f"{(save['ability'] or save['old_ability'])[:3]}_save",)
    text, halves = _HALF.subn("", save.string[save.end() :].strip())
    text, immunities = _IMMUNE.subn("", text)
    first, *second = _SECOND_FAILURE.split(text, maxsplit=1)
    failure = read_outcome(first, tests, own_name)
    if second:
        failure = _worsening(failure, read_outcome(second[0], (), own_name))
    if not failure.damage + failure.effects:
        return _noting(move, MORE)
    if immunities and not re.search(r"effect ends for it, [^.]* immune", save.string):
        move = _noting(move, "One who failed isn't immune: use it again with anyway")
    move = _with_outcome(move, failure)
    return replace(
        move,
        save=tests,
        dc=int(save["dc"] or save["old_dc"]),
        success=(HALF,) * halves,
        targeting=replace(move.targeting, once=bool(immunities)),
    )


def _worsening(first: Outcome, second: Outcome) -> Outcome:
    """What a second failure brings is taken to outlast the chase."""
    if not first.escape:
        raise Unread(second.text)
    worse = tuple(replace(each, until=each.until or "cleared") for each in second.effects)
    return replace(first, escape=replace(first.escape, fail=second.damage + worse), turns=None)


def _with_outcome(move: Move, outcome: Outcome) -> Move:
    limit, own = outcome.targeting, move.targeting
    if limit.largest or limit.types or limit.not_types:
        if own.largest or own.types or own.not_types:
            raise Unread(outcome.text)
        own = replace(limit, sight=own.sight, damages_anyone=True)
    return replace(
        _noting(move, *outcome.notes),
        only="hunter" if any(each.kind == "feet" for each in outcome.effects) else "",
        targeting=own,
        effects=outcome.damage + outcome.effects,
        turns=outcome.turns,
        holds_on=outcome.is_a_grip,
        escape=outcome.escape,
    )


def _checked(move: Move, whom: str) -> Move:
    """Only the GM picks a move that just does damage, and a note can say whom it is for."""
    needs = _NEEDS.findall(whom)
    if not move.harm or (needs and any(each.kind != "damage" for each in move.harm)):
        raise Unread(whom)
    return _noting(move, f"Only on one who is {listed(needs, 'or')}") if needs else move


def _noting(move: Move, *notes: str) -> Move:
    about = dict.fromkeys(filter(None, [*move.about.split(". "), *notes]))
    return replace(move, about=". ".join(about))
