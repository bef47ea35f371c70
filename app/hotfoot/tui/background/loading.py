"""Loading ahead, while the GM is thinking, whatever the first screen did without.

The start imports only what its screen needs. Anything else is imported by the function that needs
it, and is listed here so that the key which calls that function doesn't have to wait.
"""

from contextlib import suppress
from importlib import import_module

from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold
from hotfoot.tui.background.chores import Chore

_PYDANTIC = (
    *("pydantic_core", "pydantic", "annotated_types", "pydantic.functional_validators"),
    *("pydantic.json_schema", "pydantic.fields", "pydantic.main", "importlib.metadata"),
)
"""In parts, since all of it at once would hold a key up for several frames."""
_PAGES = (
    "hotfoot.tui.pages.reading.help",
    "hotfoot.tui.pages.chase.help",
    "hotfoot.tui.pages.chase.recap",
    "hotfoot.tui.pages.chase.set_piece",
    "hotfoot.tui.pages.library.importing",
    "hotfoot.tui.pages.home.page",
    "hotfoot.tui.pages.setup.page",
    "hotfoot.tui.pages.setup.set_piece",
)
_ONLY_FROM_HOME = ("hotfoot.tui.pages.setup.from_file", "hotfoot.tui.pages.library.page")


def loading_ahead() -> Chore:
    """Import modules and read files. A fault in a file is told when a key needs that file."""
    yield import_module("hotfoot.session")
    yield import_module("hotfoot.tui.pages.chase.page")
    yield from map(import_module, _PYDANTIC)
    from hotfoot.library import moves, scenes, store

    yield None
    for path in moves.paths():
        with suppress(Refusal):
            yield moves.read(path)
    yield from map(import_module, _PAGES)
    yield import_module("hotfoot.session.library_verbs")
    for path in scenes.paths().values():
        with suppress(Refusal):
            yield scenes.read(path)
    yield (library := store.read())
    yield [fold(each.name) for each in library.creatures]  # `fold` keeps them for the picker.


def loading_for_home() -> Chore:
    """Load the same, and then what only the home screen leads to."""
    yield from loading_ahead()
    yield from map(import_module, _ONLY_FROM_HOME)
