"""The rows of the new-chase page: its settings, and who runs on which side."""

from collections.abc import Sequence

from hotfoot.chase.model.params import Kind, Param
from hotfoot.chase.model.records import Side
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.settings import Setting, Value
from hotfoot.chase.model.state import State
from hotfoot.library import scenes
from hotfoot.library.presets import Preset
from hotfoot.record import Record
from hotfoot.rules import RULE_SETS
from hotfoot.session.preparing import Preparation
from hotfoot.text.units import Unit
from hotfoot.text.wording import counted

SET_PIECE, PRESET, HOUSE_RULES = "route", "preset", "house_rules"
"""The names of the rows that lead to more than one setting."""
_NO_PRESET = "none"
_FEET_A_PRESS = 5


class SettingRow(Record):
    name: str
    label: str
    value: str
    choices: Sequence[str]
    help: str
    unit: str = ""
    is_a_number: bool = False
    in_feet: bool = False

    @property
    def identity(self) -> object:
        return self.name

    def shown(self, unit: Unit) -> str:
        if self.in_feet and self.value.isdecimal():
            return unit.length(int(self.value)) if int(self.value) else "none"
        if self.unit and self.value.isdecimal():
            return counted(int(self.value), self.unit) if int(self.value) else "none"
        return self.value.title() if self.name == "rules" else self.value


class CastRow(Record):
    """A runner on a side. The row with no runner is the one that adds to that side."""

    side: Side
    runner: Runner | None = None

    @property
    def identity(self) -> object:
        return self.runner.id if self.runner else ("side", self.side.name)


def setting_rows(
    preparation: Preparation, scene_names: Sequence[str], presets: Sequence[Preset], unfolded: bool
) -> list[SettingRow]:
    """The house rules are folded away behind one row, which says which of them are in force."""
    state, rules = preparation.state, preparation.session.rules
    return [
        SettingRow("title", "Title", state.title, (), "What the home page calls it."),
        SettingRow("rules", "Rules", rules.name, list(RULE_SETS), rules.blurb),
        _scene(state, scene_names),
        *(
            _setting(each, state)
            for each in rules.settings
            if not each.param.house_rule and each.param.name != SET_PIECE
        ),
        _set_piece(state),
        _preset(state, presets),
        _house_rules(state, preparation.session.unit),
        *(_setting(each, state) for each in rules.settings if each.param.house_rule and unfolded),
    ]


def preset_in_use(state: State, presets: Sequence[Preset]) -> str | None:
    now = (state.rules, state.settings.by_name())
    alike = (each.name for each in presets if (each.rules, each.settings.by_name()) == now)
    return next(alike, None)


def _set_piece(state: State) -> SettingRow:
    counts = {"obstacle": len(state.route), "cue": len(state.cues)}
    parts = [counted(count, noun) for noun, count in counts.items() if count]
    about = " and ".join(parts) or "Obstacles in order, arrivals and words to read aloud"
    value = " and ".join(map(str, counts.values())) if len(parts) > 1 else "".join(parts)
    return SettingRow(SET_PIECE, "Route, cues", value or "none", (), f"{about}.")


def _preset(state: State, presets: Sequence[Preset]) -> SettingRow:
    about = "Rules and settings that you have kept under a name."
    return SettingRow(PRESET, "Preset", preset_in_use(state, presets) or _NO_PRESET, (), about)


def _house_rules(state: State, unit: Unit) -> SettingRow:
    in_force = [unit.fill(each.spelled(state.settings)) for each in state.settings.house_rules()]
    about = "  ".join(in_force) or "The numbers in the rule book, which few tables change."
    value = f"{len(in_force)} changed" if in_force else "none"
    return SettingRow(HOUSE_RULES, "House rules", value, (), about)


def _scene(state: State, names: Sequence[str]) -> SettingRow:
    if not state.scene:
        return SettingRow("scene", "Scene", scenes.NONE, names, "No tables.")
    about = f"{state.scene.title}: hooks, incidents and complications."
    return SettingRow("scene", "Scene", state.scene.name, names, about)


def _setting(setting: Setting, state: State) -> SettingRow:
    param = setting.param
    value, is_a_number = getattr(state.settings, param.name), param.kind is Kind.NUMBER
    choices = list(param.choices)
    if is_a_number:
        choices += map(str, _numbers(param, value))
    return SettingRow(
        param.name,
        setting.label,
        str(value),
        choices,
        setting.help,
        setting.unit,
        is_a_number,
        param.in_feet,
    )


def _numbers(param: Param, value: Value) -> list[int]:
    """What the arrows go through: every number, or distances by fives from wherever one stands."""
    least, most = param.span
    stride = _FEET_A_PRESS if param.in_feet else 1
    return [each for each in range(least, most + 1) if each % stride == 0 or each == value]


def cast_rows(state: State) -> list[CastRow]:
    return [
        CastRow(side, runner)
        for side in state.sides_in_order
        for runner in (*state.members(side.name), None)
    ]
