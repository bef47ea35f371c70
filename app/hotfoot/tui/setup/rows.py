"""The rows of the new-chase page: its settings, and who runs on which side."""

from collections.abc import Sequence
from typing import NamedTuple

from hotfoot.chase import sides
from hotfoot.chase.params import Kind
from hotfoot.chase.records import Side
from hotfoot.chase.settings import Setting
from hotfoot.chase.state import Runner, State
from hotfoot.library import scenes
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import counted
from hotfoot.tui.setup.preparation import Preparation


class SettingRow(NamedTuple):
    name: str
    label: str
    value: str
    choices: Sequence[str]
    help: str
    unit: str = ""

    @property
    def identity(self) -> object:
        return self.name

    @property
    def shown(self) -> str:
        if self.unit and self.value.isdecimal():
            return counted(int(self.value), self.unit) if int(self.value) else "none"
        return self.value.title() if self.name == "rules" else self.value


class CastRow(NamedTuple):
    """A runner on a side. The row with no runner is the one that adds to that side."""

    side: Side
    runner: Runner | None = None

    @property
    def identity(self) -> object:
        return self.runner.id if self.runner else ("side", self.side.name)


def setting_rows(preparation: Preparation, scene_names: Sequence[str]) -> list[SettingRow]:
    state, rules = preparation.state, preparation.session.rules
    return [
        SettingRow("title", "Title", preparation.title, (), "What the home page calls it."),
        SettingRow("rules", "Rules", rules.name, list(RULE_SETS), rules.blurb),
        _scene(state, scene_names),
        *(_setting(each, state) for each in rules.settings),
    ]


def _scene(state: State, names: Sequence[str]) -> SettingRow:
    if not state.scene:
        return SettingRow("scene", "Scene", scenes.NONE, names, "No tables.")
    about = f"{state.scene.title}: hooks, incidents and complications."
    return SettingRow("scene", "Scene", state.scene.name, names, about)


def _setting(setting: Setting, state: State) -> SettingRow:
    param = setting.param
    choices = list(param.choices)
    if param.kind is Kind.NUMBER:
        least, most = param.span
        choices += map(str, range(least, most + 1))
    value = str(getattr(state.settings, param.name))
    return SettingRow(param.name, setting.label, value, choices, setting.help, setting.unit)


def cast_rows(state: State) -> list[CastRow]:
    return [
        CastRow(side, runner)
        for side in sides.front_to_back(state)
        for runner in (*state.members(side.name), None)
    ]
