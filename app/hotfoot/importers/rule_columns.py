"""A row's test, DC and outcomes, when each has a column, written out as a book would print them."""

import re
from collections.abc import Sequence

from hotfoot.importers.phrases import ABILITY_NAMES, SKILL_NAMES, squashed

_NAMES = "|".join([*SKILL_NAMES, *ABILITY_NAMES])
# What a column holds, by its heading without spaces. The first that fits is taken.
_ROLES = {
    "dc": r"(?:check|skill|save|savingthrow)?dc|difficulty(?:class)?|targetnumber",
    "named test": rf"(?:{_NAMES})(?:check|save)?(?:dc)?",
    "test": r"(?:suggested|required|dc)?(?:ability|skill|check|test|save|savingthrow|or|s){1,5}"
    r"(?:dc|required|type)?",
    "Success": r".*(?:success|succeed).*|(?:ona?)?pass",
    "Failure": r".*fail.*|(?:consequence|effect|result|outcome)s?|penalty|damage|condition",
}
_TESTS = ("named test", "test")
# The rules' own names for DCs.
_DIFFICULTIES = {
    "veryeasy": 5,
    "easy": 10,
    "medium": 15,
    "moderate": 15,
    "hard": 20,
    "veryhard": 25,
}
_SAVES = re.compile(r"(?:dc)?sav(?:es?|ingthrows?)(?:dc|type)?")


def role_of(heading: str) -> str | None:
    """Which part of the rules a column holds, if any: a key of `_ROLES`."""
    word = squashed(heading)
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, word)), None)


def asks_for_a_test(heading: str) -> bool:
    return role_of(heading) in ("dc", *_TESTS)


def as_sentences(cells: Sequence[tuple[str, str]]) -> str:
    """Write headings and their cells as rules, such as "DC 13 Athletics. Failure: Prone"."""
    dcs = [_with_dc(cell) for heading, cell in cells if role_of(heading) == "dc"]
    # Under "Save DC", an ability is a save unless its own heading says otherwise.
    has_saves = any(_SAVES.fullmatch(squashed(heading)) for heading, _ in cells)
    tests = [_test(*each, has_saves) for each in cells if role_of(each[0]) in _TESTS]
    demand = " ".join([*dcs, " or ".join(tests)]).strip()
    outcomes = [
        f"{role if demand else heading}: {cell}{_noun(heading, cell)}"
        for role in ("Failure", "Success")
        for heading, cell in cells
        if role_of(heading) == role
    ]
    return " ".join(f"{sentence.rstrip('.')}." for sentence in filter(None, [demand, *outcomes]))


def _with_dc(cell: str) -> str:
    """Write the DC in `13`, `Athletics 13`, `Athletics (13)` or `Hard` as "DC 13"."""
    cell = str(_DIFFICULTIES.get(squashed(cell), cell))
    if re.fullmatch(r"\d(?:\.\d+)?[eE]\+\d\d?", cell):  # A spreadsheet's scientific format.
        cell = f"{float(cell):.0f}"
    if "dc" in cell.lower():
        return cell
    return re.sub(r"(?<![\w+.-])(\d{1,2})(?:\.0)?\b", r"DC \1", cell)


def _test(heading: str, cell: str, has_saves: bool) -> str:
    if role_of(heading) == "named test":
        return f"{_with_dc(cell)} {re.sub('(?i)dc', '', heading).strip()}"
    if cell.isdigit() or re.search(r"(?i)sav|check|[.!]$", cell):
        return _with_dc(cell)
    is_save = has_saves and not re.search("check|skill", heading.lower())
    return f"{_with_dc(cell)} {'save' if is_save else 'check'}"


def _noun(heading: str, cell: str) -> str:
    return " damage" if squashed(heading) == "damage" and cell[-1].isdigit() else ""
