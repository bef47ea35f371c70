"""The library page's list, and all that is known of the selected item."""

from collections.abc import Sequence
from pathlib import Path

from hotfoot.chase.model.scene import Scene
from hotfoot.dnd.abilities import ABILITIES, title_of
from hotfoot.dnd.creature import SENSES, Creature
from hotfoot.dnd.known_moves import moves_in_words
from hotfoot.dnd.stats import stat_text, stat_title
from hotfoot.library import presets, scenes
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line
from hotfoot.text.units import Unit
from hotfoot.text.wording import counted, signed
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.lists import listing
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.pages.library.rows import LibraryRow
from hotfoot.view.plain import stat_line

_BODY = ("hp", "ac", "size", "type", "immune", "traits", *SENSES, "legendary_resistance")


def items(rows: Sequence[LibraryRow], selected: int, size: Size) -> Drawing:
    def draw(index: int, width: int) -> Line:
        item = rows[index]
        if item.creature or item.file:
            return [Span(f"  {one_line(item.name)}")]
        return [Span(item.name, "accent bold"), Span("  party" if item.party else "", "muted")]

    firsts = {
        item.file.parent.name: at for at, item in reversed(list(enumerate(rows))) if item.file
    }
    headings = {at: [[Span(f"  {folder.title()}", "accent bold")]] for folder, at in firsts.items()}
    return listing("Yours", range(len(rows)), selected, size, draw, headings)


def details(item: LibraryRow, unit: Unit, size: Size) -> Drawing:
    if item.file:
        lines = _file(item.file, unit)
    elif item.creature:
        lines = stats_in_full(item.creature, unit)
    elif item.party:
        lines = [
            [Span("A party is offered for each new chase. Saved chases keep their own copies.")]
        ]
    else:
        lines = [[Span("Your own creatures come before the bestiary's wherever you search.")]]
    return Drawing(spans.wrap_each(lines, size.width), one_line(item.name))


def stats_in_full(creature: Creature, unit: Unit) -> list[Line]:
    scores = [Span(f"{ability.title()} {creature.score(ability):<4}") for ability in ABILITIES]
    stated = {**creature.skills, **{f"{key}_save": value for key, value in creature.saves.items()}}
    body = (each for each in _BODY if getattr(creature, each))
    return [
        [Span(stat_line(creature, unit), "bold")],
        [
            Span(
                " · ".join(f"{stat_title(each)} {stat_text(creature, each, unit)}" for each in body)
            )
        ],
        [],
        scores[:3],
        scores[3:],
        [Span(f"Proficiency {signed(creature.prof)}")],
        [],
        [Span(", ".join(f"{title_of(key)} {signed(value)}" for key, value in stated.items()))],
        *([Span(line)] for line in moves_in_words(creature)),
    ]


def _file(path: Path, unit: Unit) -> list[Line]:
    try:
        if path.parent == presets.own_folder():
            return [[Span(unit.fill(presets.read(path).summary))]]
        return _scene(scenes.read(path))
    except Refusal as refusal:
        return [[Span(str(refusal), "bad")]]


def _scene(scene: Scene) -> list[Line]:
    sizes = {"incident": scene.incidents, "complication": scene.complications}
    tables = ", ".join(counted(len(table), noun) for noun, table in sizes.items())
    return [
        [Span(scene.title, "bold")],
        [Span(tables, "muted")],
        [],
        *([Span(hook)] for hook in scene.hooks),
    ]
