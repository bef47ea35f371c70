"""Every format, in the order tried. A format's module is imported only once its sign is seen."""

import re
from collections.abc import Iterator, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

from hotfoot.record import Record


class Format(Record):
    """A format's module, with the sign by which its files are recognised."""

    module: str
    sign: str
    any_length: bool = False
    in_notes: bool = False
    """Whether it is only a part of a note, which may hold more."""

    def load(self) -> ModuleType:
        return import_module(f"{__package__}.formats.{self.module}")

    def read(self, *source: object) -> Any:
        return self.load().read(*source)


_XML_ROOTS = "compendium|characters|campaign|data|pc|npc|monster"
NOTES = Format("notes", r"\w")

# The sign is a pattern in the text. The module's `read(text, title)` yields its entries, or
# none to let the next format try.
TEXT_FORMATS = (
    Format("json_file", r'\A\s*(//.*\n\s*){0,9}(\{(?!\{)|\[[\s\[]*([{"\]]|\Z))', any_length=True),
    Format(
        "fight_club",
        rf"\A\s*(<!--[^<>]*-->\s*)?<(\?xml|!DOCTYPE|{_XML_ROOTS})[\s>]",
        any_length=True,
    ),
    Format("fantasy_statblocks", r'statblock|(stats|monster|extends)"?:', in_notes=True),
    NOTES,
)

# The sign is the keys of a JSON object, with commas between alternatives and a dot before a key
# inside another. The module's `read(record, file)` returns one creature or table.
RECORD_FORMATS = (
    Format("dndbeyond", "stats modifiers, stats classes"),
    Format("foundry_actor", "type system, name type data"),
    Format("foundry_table", "name results, formula results"),
    Format("improved_initiative", "Abilities, Name HP"),
    Format("fivetools", "str source, str dex, _copy"),
    Format("fivebits", "index strength, strength proficiencies"),
    Format("open5e_v2", "ability_scores"),
    Format("open5e_v1", "strength, slug dexterity"),
    Format("fivetools_table", "colLabels rows, caption rows, diceExpression table"),
    Format("critterdb", "stats.abilityScores"),
    Format("fantasy_record", "name stats"),
)


def formats_of_text(text: str) -> Iterator[Format]:
    return (format_ for format_ in TEXT_FORMATS if re.search(format_.sign, text))


def format_of_record(record: Mapping[str, object]) -> Format | None:
    for format_ in RECORD_FORMATS:
        if any(all(_has(record, key) for key in keys.split()) for keys in format_.sign.split(",")):
            return format_
    return None


def _has(record: Mapping[str, object], key: str) -> bool:
    outer, _, inner = key.partition(".")
    value = record.get(outer)
    return isinstance(value, dict) and inner in value if inner else outer in record
