"""A roll table exported from Foundry, of any version or game system."""

import re

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.importers import rolls
from hotfoot.importers.columns import plain_cells
from hotfoot.importers.formats.json_file import JsonFile
from hotfoot.importers.found import RollTable
from hotfoot.importers.schemas import JsonObject, Many, Schema, Whole, either
from hotfoot.importers.tags import NAMELESS_LINK

_SECRET = re.compile(r'<section [^<>]*class="secret(?:[^<]|<(?!/?section))*+(?:</section>)?')


class Result(Schema):
    name: str = ""
    description: str = either("text", "description", default="")
    range: tuple[Whole, Whole] | None = None
    weight: Whole = 1

    @property
    def text(self) -> str:
        parts = plain_cells([self.name, _SECRET.sub("", self.description)])
        return ": ".join(filter(None, dict.fromkeys(parts)))


class FoundryTable(Schema):
    name: str = ""
    formula: str = ""
    results: Many[Result]


def read(record: JsonObject, file: JsonFile) -> RollTable:
    table = FoundryTable.of(record)
    found = _with_odds(table, table.name.strip() or file.title)
    doubts = list(found.doubts)
    if any(NAMELESS_LINK in row.text for row in found.rows):
        doubts.append(f"Only Foundry knows the names of some links; “{NAMELESS_LINK}” stands in.")
    if any(_SECRET.search(result.description) for result in table.results):
        doubts.append("Players see a row's text, so its secret sections are left out.")
    return replace(found, doubts=tuple(doubts))


def _with_odds(table: FoundryTable, title: str) -> RollTable:
    results = table.results[: limits.TABLE_ROWS + 1]
    ranged = [
        rolls.RolledRow((range(each.range[0], each.range[1] + 1),), each.text)
        for each in results
        if each.range
    ]
    if len(ranged) < len(results):
        return rolls.weighted_table(
            title, [rolls.WeightedRow(each.text, each.weight) for each in results]
        )
    return rolls.rolled_table(title, ranged, rolls.dice_in(table.formula))
