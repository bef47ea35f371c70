"""A roll table exported from Foundry, of any version or game system."""

from hotfoot.library.importers import rolls
from hotfoot.library.importers.formats.json_file import JsonFile
from hotfoot.library.importers.found import RollTable
from hotfoot.library.importers.markup import plain
from hotfoot.library.importers.shapes import Many, Record, Shape, Whole, either


class Result(Shape):
    name: str = ""
    description: str = either("text", "description", default="")
    range: tuple[Whole, Whole] | None = None
    weight: Whole = 1

    @property
    def text(self) -> str:
        parts = dict.fromkeys(plain(part).strip() for part in (self.name, self.description))
        return ": ".join(filter(None, parts))


class Table(Shape):
    name: str = ""
    formula: str = ""
    results: Many[Result]


def read(record: Record, file: JsonFile) -> RollTable:
    table = Table.of(record)
    title = table.name.strip() or file.title
    ranged = [rolls.Result(*each.range, each.text) for each in table.results if each.range]
    if len(ranged) < len(table.results):
        return rolls.weighted_table(title, [(each.text, each.weight) for each in table.results])
    return rolls.rolled_table(title, ranged, rolls.dice_in(table.formula))
