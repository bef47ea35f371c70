"""Makes a creature of its facts, whether they came from a stat block, a note or a party sheet."""

import re
from collections.abc import Iterable, Iterator

from hotfoot.dnd.abilities import ABILITIES, title_of
from hotfoot.importers.body import number_in
from hotfoot.importers.builder import HIGHEST_MODIFIER, CreatureBuilder
from hotfoot.importers.formats.notes.lines import Fact
from hotfoot.importers.formats.notes.pairs import NUMBERS
from hotfoot.importers.phrases import phrase, total_level, whole_number
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import quoted

_ASIDE = re.compile(r"\((?![+-]? ?\d+\)|mod|save)[^()]*\)")
_ENDS_IN_TOTAL = re.compile(r"\| total (?!\|)")
_YES = ("yes", "y", "true", "t", "1", "1.0", "x", "✓", "✔", "wahr", "vrai", "cunning action")
_NO = ("no", "n", "false", "f", "0", "0.0", "falsch", "faux")


def read_facts(builder: CreatureBuilder, facts: Iterable[Fact]) -> Iterator[tuple[Fact, Refusal]]:
    """Fill the builder in, and yield each fact that it can't use, with the reason."""
    stated: dict[str, str] = {}
    # A modifier or a save is checked against its score, so scores go first.
    for fact in sorted(facts, key=_needs_a_score):
        try:
            _read(builder, fact, stated)
        except Refusal as refusal:
            yield fact, refusal
    level = re.sub(r"^(\d+) .*", r"\1", stated.get("level") or stated.get("class", ""))
    builder.read_proficiency(stated.get("challenge") or total_level(level), builder.prof)
    hp, size = stated.get("max_hp") or stated.get("hp"), stated.get("size") or stated.get("type")
    ac = stated.get("ac") or number_in(stated.get("armour", ""))
    builder.read_body(hp, ac, size, stated.get("immune"))
    builder.spell_dc = number_in(stated.get("spell_dc", "")) or None
    # A stat block lists every skill that it has, but a character's note may give only this.
    passive = number_in(stated.get("passive", ""))
    if passive and not stated.keys() & {"challenge", "type"}:
        builder.skills.setdefault("perception", passive - 10)
    if builder.speeds and not builder.pc:
        builder.speeds.setdefault("walk", 0)


def has_modifiers_for_scores(builder: CreatureBuilder) -> bool:
    return 0 < max(builder.scores.values(), default=0) <= HIGHEST_MODIFIER


def _needs_a_score(fact: Fact) -> bool:
    is_lone = len(NUMBERS.findall(fact.value)) == 1
    return fact.label.kind == "modifier" or (is_lone and "sav" in fact.context)


def _read(builder: CreatureBuilder, fact: Fact, stated: dict[str, str]) -> None:
    (kind, subject), value = fact.label, fact.value
    match kind:
        case "score":
            _read_score(builder, fact)
        case "modifier":
            _read_modifier(builder, subject, _modifier(value, f"The {title_of(subject)} modifier"))
        case "skill" | "save":
            value = NUMBERS.findall(value)[-1] if _ENDS_IN_TOTAL.search(fact.context) else value
            modifiers = builder.skills if kind == "skill" else builder.saves
            _set(modifiers, subject, _modifier(value, title_of(subject)))
        case "speed" | "mode":
            _read_speed(builder, subject or "walk", value.partition(" | ")[0])
        case "prof":
            builder.prof = _modifier(re.split("[),;|]", value)[0], "Proficiency")
        case "unclear":
            raise Refusal("It can't be read.")
        case "dash":
            builder.bonus_dash = _is_yes(value)
        case "skills" | "saves" if builder.pc or re.search(r"\d", value):
            (builder.read_skills if kind == "skills" else builder.read_saves)(value)
        case "hp" | "max_hp" | "ac":
            value = re.sub(r"(?i).*\bmax\w*\W+(?=\d)", "", value)
            _require_agreement(number_in(stated.setdefault(kind, value)) == number_in(value))
        case _:
            stated.setdefault(kind, value[:200])


def _read_speed(builder: CreatureBuilder, mode: str, value: str) -> None:
    known = dict(builder.speeds)
    builder.read_speed(mode, value)
    is_same = known.items() <= builder.speeds.items()
    builder.speeds |= known
    _require_agreement(is_same)


def _set(values: dict[str, int], key: str, value: int) -> None:
    _require_agreement(values.setdefault(key, value) == value)


def _require_agreement(is_same: bool) -> None:
    """Refuse a second value for a stat, unless it is the same as the first."""
    if not is_same:
        raise Refusal("Two columns disagree about one of its stats.")


def _modifier(value: str, what: str) -> int:
    """The one number in `+5`, `5 (expertise)` or `Dex | yes | +5`."""
    numbers = NUMBERS.findall(phrase(value, what))
    signed = [number for number in numbers if number[0] in "+-"] or numbers[:1]
    return whole_number(signed[0] if len(signed) == 1 else value, what)


def _read_score(builder: CreatureBuilder, fact: Fact) -> None:
    """Read an ability's score, which its modifier and then its save may follow."""
    ability, name = fact.label.subject, ABILITIES[fact.label.subject]
    written = NUMBERS.findall(_ASIDE.sub("", plain_dashes(fact.value).lower())) or [fact.value]
    numbers = [whole_number(number, name) for number in written]
    of_saves = "sav" in fact.context
    is_lone_save = of_saves and len(numbers) == 1 and ability in builder.scores
    score = max(
        n if each.isdigit() or n > 9 else 0 for n, each in zip(numbers, written, strict=True)
    )
    if score and not is_lone_save:
        _set(builder.scores, ability, score)
        at = max(at for at, number in enumerate(numbers) if number == score)
        del numbers[0 if "total" in fact.context else at : at + 1]  # A total follows its parts.
    if ability not in builder.scores or len(numbers) > 2:
        cause = f"should be a score, such as 14, not the modifier {quoted(fact.value)}"
        raise Refusal(f"{name} {cause}.")
    if re.match(r"(?:(?!mod).)*\| sav.*\| mod", fact.context):
        numbers.reverse()
    if is_lone_save or (of_saves and len(numbers) == 1 and "mod" not in fact.context):
        numbers.insert(0, builder.modifier(ability))
    if numbers:
        builder.check_modifier(ability, numbers[0])
    if numbers[1:] and numbers[1] != builder.modifier(ability):
        _set(builder.saves, ability, numbers[1])


def _read_modifier(builder: CreatureBuilder, ability: str, modifier: int) -> None:
    if ability not in builder.scores:
        score = builder.scores[ability] = max(1, 10 + 2 * modifier)
        builder.doubts.append(
            f"Only the {ABILITIES[ability]} modifier is given; {score} stands in."
        )
    builder.check_modifier(ability, modifier)


def _is_yes(value: str) -> bool:
    if (word := phrase(value, "Bonus Dash")) not in _YES + _NO:
        raise Refusal(f"Bonus Dash should be yes or no, not {quoted(value)}.")
    return word in _YES
