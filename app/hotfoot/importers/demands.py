"""Where rules text asks for a check or a save, as in "DC 10 Strength (Athletics) check"."""

import re
from itertools import pairwise
from typing import NamedTuple

from hotfoot import limits
from hotfoot.dnd.abilities import SKILLS
from hotfoot.importers.phrases import ABILITY_NAMES

DC = (
    r"\b(?:dc|difficulty(?: class)?)(?: of| is)?[ :=(]{0,3}(?P<dc>\d{1,3})\b"
    r"(?P<varies>(?:[-/]\d{1,2}\b| ?\+ ?(?:\d?d)?\d+\b)*)"
    r"|\b(?P<dc_first>\d{1,2}) ?dc\b(?![ :=]{0,3}\d)"
)

NEAREST_SKILLS = {"society": "history", "occultism": "arcana", "crafting": "int", "lore": "int"}
"""For those of Pathfinder's that fifth edition has no match for."""

_PATHFINDER = NEAREST_SKILLS | {
    "thievery": "sleight_of_hand",
    "diplomacy": "persuasion",
    "fortitude": "con_save",
    "fort": "con_save",
    "reflex": "dex_save",
    "ref": "dex_save",
    "will": "wis_save",
}
_SKILL_NAMES = {skill.replace("_", " "): skill for skill in SKILLS} | _PATHFINDER
# These are everyday words too, so they count only beside a DC or "save".
_EVERYDAY = "will|fort|ref|lore"
_NAMES = "|".join(
    [
        *(name for name in [*_SKILL_NAMES, *ABILITY_NAMES] if name not in _EVERYDAY.split("|")),
        rf"(?:(?<=\d )|(?<=basic )|(?<=reflex or )|(?<=fortitude or ))(?:{_EVERYDAY})",
        rf"(?:{_EVERYDAY})(?=:? \(?(?:\d\d\b|dc|check|saving|save(?! (?!or|to|dc)\w)))",
        r"(?<=\w )lore(?= to | or |[,.;]|$)",
    ]
)
_TERM = re.compile(
    rf"{DC}|\b(?P<name>{_NAMES})\b(?:(?<=\b\w{{3}})\.(?= sav| check| \(| or ))?"
    r"|\b(?:(?P<save>saving throws?|saves?)|(?P<check>(?:ability |skill )?checks?|test|roll))\b"
)
_BETWEEN_TERMS = re.compile(
    r"(?:[ ,/():;=\[\]-]|\b(?:or|and|an?|either|vs\.?|versus|against|at|with|using|successful"
    r"|your choice|basic|\w+(?= lore))(?!\w))*"
)
_LONGEST_GAP = 30
_USUAL_DCS = r"([5-9]|[12]\d|30)"
_DC_SPELLINGS = re.compile(r"\b(?:D\.C\.|DC ?[-–—]|TN:?|target number:?) ?(?=\d)", re.IGNORECASE)
# Each is a way to give a DC without the word, and the same with it.
_UNNAMED_DCS = (
    (
        rf"\b({_NAMES}|check|save|saving throw)(\)?:? \(?)(?:(?:vs\.?|against|of) )?{_USUAL_DCS}"
        r"(?:\+| or (?:higher|more|better))?(?=[),.;:]| or | to |$)",
        r"\1\2DC \3",
    ),
    (
        rf"\b(?:roll|beat|get|score) (?:an? )?{_USUAL_DCS}(?:\+| or (?:higher|more|better))? on "
        rf"(?:an?|your) (?={_NAMES})",
        r"Make a DC \1 ",
    ),
)


def with_dc_named(text: str) -> str:
    """Spell every DC as "DC 13", including the bare number of "Athletics 13"."""
    text = _DC_SPELLINGS.sub("DC ", text)
    if re.search(DC, text, re.IGNORECASE):
        return text
    for pattern, named in _UNNAMED_DCS:
        text = re.sub(rf"(?<!passive ){pattern}", named, text, flags=re.IGNORECASE)
    return text


def asks_for_dc(text: str) -> bool:
    """Whether a text sets a test with a DC."""
    if not re.search(r"\d", text):
        return False
    demands = demands_in(with_dc_named(text[: limits.TEXT_LENGTH]).lower())
    return any(each.dcs for each in demands) and any(each.tests for each in demands)


class Demand(NamedTuple):
    """A place where a text asks for a test: its span, its skills or saves, and its DCs."""

    start: int
    end: int
    tests: tuple[str, ...]
    dcs: tuple[int, ...]
    is_sure: bool
    """Whether it says "check" or "save". Without that or a DC, "nature" may be only a word."""
    varies: bool
    """Whether its DC is a range or a sum."""


def demands_in(text: str) -> list[Demand]:
    """Find each run of DCs, skills, abilities and words for a test, in lower-case text."""
    runs: list[list[re.Match[str]]] = []
    for term in _TERM.finditer(text):
        gap = text[runs[-1][-1].end() : term.start()] if runs else "."
        if len(gap) <= _LONGEST_GAP and _BETWEEN_TERMS.fullmatch(gap):
            runs[-1].append(term)
        else:
            runs.append([term])
    demands = (_demand(part) for run in runs for part in _by_dc(run))
    return [demand for demand in demands if demand.tests or demand.dcs]


def _by_dc(run: list[re.Match[str]]) -> list[list[re.Match[str]]]:
    """Cut "DC 15 Athletics or DC 13 Stealth" before each DC, and "Athletics DC 15, …" after."""
    is_dc = [bool(term["dc"] or term["dc_first"]) for term in run]
    cuts = [at + (not is_dc[0]) for at in range(len(run)) if is_dc[at]]
    parts = [run[a:b] for a, b in pairwise([0, *(cuts[1:] if is_dc[0] else cuts[:-1]), None])]
    return parts if all(any(term["name"] for term in part) for part in parts) else [run]


def _demand(terms: list[re.Match[str]]) -> Demand:
    return Demand(
        terms[0].start(),
        terms[-1].end(),
        tuple(dict.fromkeys(_tests(terms))),
        tuple(int(dc) for term in terms if (dc := term["dc"] or term["dc_first"])),
        is_sure=any(term["save"] or term["check"] for term in terms) or _is_an_aside(terms),
        varies=any(term["varies"] for term in terms),
    )


def _is_an_aside(terms: list[re.Match[str]]) -> bool:
    """Whether a test stands in brackets before its price: "Vault it (Athletics) or fall"."""
    text, start, end = terms[0].string, terms[0].start(), terms[-1].end()
    return text[start - 1 : start] == "(" and bool(re.match(r"\),? or ", text[end:]))


def _tests(terms: list[re.Match[str]]) -> list[str]:
    """The tests that terms name. The nearest "save" or "check" says which an ability is."""
    kinds = [term for term in terms if term["save"] or term["check"]]
    names = [term for term in terms if term["name"]]
    tests = []
    for at, term in enumerate(names):
        if term["name"] in _SKILL_NAMES:
            tests.append(_SKILL_NAMES[term["name"]])
        elif not _goes_with_a_skill(names[max(0, at - 1) : at], term, names[at + 1 : at + 2]):
            kind = next((each for each in kinds if each.start() > term.start()), None)
            kind = kind or (kinds[-1] if kinds else None)
            is_save = kind["save"] if kind else re.search("fail(?:ed|s the) sav", term.string)
            tests.append(ABILITY_NAMES[term["name"]] + ("_save" if is_save else ""))
    return tests


def _goes_with_a_skill(
    before: list[re.Match[str]], ability: re.Match[str], after: list[re.Match[str]]
) -> bool:
    """Whether an ability only labels a skill, as in "Strength (Athletics)"."""
    text = ability.string
    leads = (text[ability.end() : each.start()] for each in after if each["name"] in _SKILL_NAMES)
    trails = (text[each.end() : ability.start()] for each in before if each["name"] in _SKILL_NAMES)
    return any(re.fullmatch(r" ?(?:check )?[(\[:-]? ?", gap) for gap in leads) or any(
        gap.strip() == "(" and text.startswith(")", ability.end()) for gap in trails
    )
