"""A draft as a list of rows, which follow each change to it."""

from hotfoot.chase import sides
from hotfoot.chase.state import Runner, State
from hotfoot.language.words import compose
from hotfoot.library import scenes
from hotfoot.tui.pages.listing import ListPage
from hotfoot.tui.pages.page import Host
from hotfoot.tui.pages.setup.draft import Draft
from hotfoot.tui.pages.setup.rows import Option, Place, options, places


class Form(ListPage[Option | Place]):
    def __init__(self, desk: Host) -> None:
        super().__init__(desk)
        self.draft = Draft(desk.catalogue)
        self.look_for_scenes()

    @property
    def state(self) -> State:
        return self.draft.state

    @property
    def chain(self) -> list[str]:
        return [side.name for side in sides.front_to_back(self.state)]

    @property
    def empty_sides(self) -> list[str]:
        return [side for side in self.chain if not self.state.members(side)]

    @property
    def side(self) -> str:
        """The side under the cursor, or else the first that is empty, or else the last."""
        if isinstance(self.row, Place):
            return self.row.side.name
        return next(iter(self.empty_sides), self.chain[-1])

    @property
    def runner(self) -> Runner | None:
        return self.row.runner if isinstance(self.row, Place) else None

    def do(self, *lines: str) -> None:
        self.draft.do(*lines)
        self.refresh()

    def undo(self) -> None:
        self.draft.undo()
        self.refresh()

    def set(self, name: str, value: str) -> None:
        if name == "rules":
            self.draft.set_rules(value)
        elif name == "scene":
            self.draft.set_scene(value)
        else:
            self.draft.do(compose("set", **{name: value}))
        self.refresh()

    def look_for_scenes(self) -> None:
        self._scenes = [*scenes.paths(), scenes.NONE]
        self.refresh()

    def refresh(self) -> None:
        selected = self.row.identity if self.rows else None
        self.show([*options(self.draft, self._scenes), *places(self.state)])
        self.select(lambda row: row.identity == selected)

    def select_empty_side(self) -> None:
        empty = self.empty_sides
        self.select(lambda row: isinstance(row, Place) and row.side.name in empty)

    def switch_pane(self) -> None:
        other = Place if isinstance(self.row, Option) else Option
        self.select(lambda row: isinstance(row, other))
