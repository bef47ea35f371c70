"""Why a file can't be imported: it is in a format that isn't read, or is only part of one."""

import re
from collections.abc import Iterable

from hotfoot.dnd.abilities import SKILLS
from hotfoot.importers.phrases import ABILITY_NAMES

_OPENING = 4_000
_CELL = r"[,;\t|] ?"
_STAT = rf"(?:speed|movement|hp|ac|{'|'.join([*ABILITY_NAMES, *SKILLS])})"

_PASTE = "Copy the stat block or table out of it, and paste that."
_SAVE_AS_CSV = "Save the sheet as CSV, and import that."
_USE_A_SHEET = "Paste its stat block, or put its stats in a party sheet."
_EXPORT = "Use Export Data on an actor or a table."
_ANOTHER_GAME = "It is for another game."

_BY_SUFFIX = {
    ".pdf": ("a PDF", _PASTE),
    ".doc .docx .odt .pages": ("a word processor's document", _PASTE),
    ".xls .xlsx .xlsm": ("an Excel workbook", _SAVE_AS_CSV),
    ".ods .numbers": ("a spreadsheet program's own file", _SAVE_AS_CSV),
    ".png .jpg .jpeg .webp .gif": ("a picture", "Paste the text instead."),
    ".zip .gz .7z": ("an archive", "Unpack it, and import what is inside."),
    ".mod": ("a Fantasy Grounds module", _USE_A_SHEET),
    ".por": ("a Hero Lab portfolio", _USE_A_SHEET),
    ".ldb": ("a Foundry database", _EXPORT),
}
# Each is a pattern near the start of a text, what that makes it, and what to do.
_BY_OPENING = (
    (r"\A%PDF", "a PDF", _PASTE),
    (r"\A\{\\rtf", "an RTF document", _PASTE),
    (r"(?i)\A<(?:!doctype html|html|table)\b", "a web page (HTML)", _PASTE),
    (r"\\begin\{(?:document|DndMonster|DndTable|monsterbox)\}", "a LaTeX document", _PASTE),
    (r"\bFort \+\d+[,;] Ref \+\d", "a Pathfinder or third-edition stat block", _ANOTHER_GAME),
    (r"(?ms)^type: (?:character|npc)$.*^system:$", "Foundry's YAML source", _EXPORT),
    (r"(?s)\A\{.*:orcpub", "an OrcPub (Dungeon Master's Vault) file", _USE_A_SHEET),
    (r"(?s)\A<.*<root [^<>]*(?:CoreRPG|release=)", "a Fantasy Grounds export", _USE_A_SHEET),
    (r'(?s)\A<.*signature="Hero Lab', "a Hero Lab portfolio", _USE_A_SHEET),
    (r"(?s)\A<.*<(?:elements|display-properties)>", "an Aurora Builder file", _USE_A_SHEET),
)
# The same for JSON, by a pattern anywhere in a file that holds nothing known.
_BY_KEY = (
    (r'"(?:strPoints|isLegendary)":', "a Tetra-cube stat block", "Paste its Markdown instead."),
    (r'"(?:attribs|schema_version)":', "a Roll20 export", _USE_A_SHEET),
    (r'"keyability":', "a Pathbuilder character", _ANOTHER_GAME),
    (r'"(?:creatureProperties|denormalizedStats)":', "a DiceCloud character", _USE_A_SHEET),
    (r'"walls":', "a Foundry scene", "Export its actors instead."),
    (r'"pages": ?\[', "a Foundry journal", _PASTE),
    (r'"_meta":', "a 5etools file without monsters or roll tables", ""),
)

# Each is a pattern, how many lines must hold it, and the reason to give.
_SIGNS = (
    (
        rf'(?:^|{_CELL})"?{_STAT}"?{_CELL}"?{_STAT}\b|(?:{_CELL}[+-]?\d{{1,2}}\b){{3}}'
        rf'|\A"?(?:name|character|player)"?(?:{_CELL}|$)'
        rf"|\A.*{_CELL}{_STAT}(?: \w+)?(?:{_CELL}|$)",
        1,
        "This looks like a party sheet, but no header row has both a Name column and a stat, "
        "such as Speed or Dex.",
    ),
    (
        r"^\W{0,8}(?:(?:armou?r class|ac|hit points|hp|speed|challenge|cr|str|dex)\W{1,8}\d"
        r"|(?:skills|senses|languages|saving throws|actions)\b|str\W{1,8}dex\b)"
        r"|passive perception \d|attack(?: roll)?:\W{1,4}\d",
        2,
        "This looks like part of a stat block, without its opening. Copy it from the name down.",
    ),
)


def why_incomplete(text: str) -> str | None:
    """Say what a text lacks, if it looks like part of a party sheet or a stat block."""
    opening = text.lstrip()[:_OPENING]
    for pattern, needed, reason in _SIGNS:
        if len(re.findall(pattern, opening, re.IGNORECASE | re.MULTILINE)) >= needed:
            return reason
    return None


def other_format_of_file(suffix: str) -> str | None:
    known = (named for suffixes, named in _BY_SUFFIX.items() if suffix.lower() in suffixes.split())
    return next((_not_read(*named) for named in known), None)


def other_format_of_text(text: str) -> str | None:
    return _refusal_by_sign(_BY_OPENING, text.lstrip()[:_OPENING])


def why_json_is_unreadable(text: str) -> str:
    unknown = "This JSON holds no creature or roll table in a format that Hotfoot reads."
    return _refusal_by_sign(_BY_KEY, text) or unknown


def _refusal_by_sign(formats: Iterable[tuple[str, str, str]], text: str) -> str | None:
    return next((_not_read(*named) for sign, *named in formats if re.search(sign, text)), None)


def _not_read(what: str, advice: str) -> str:
    return f"This is {what}, which Hotfoot doesn't read. {advice}".rstrip()
