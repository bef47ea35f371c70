"""The rows of the new-chase page: its settings, and who runs on which side."""

from collections.abc import Mapping, Sequence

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
from hotfoot.text.wording import counted, listed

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
    is_a_number: bool = False
    in_feet: bool = False
    in_words: str = ""
    """Its value as it is shown, if that differs. A distance is a blank."""
    is_picked: bool = False
    """Whether the app chose the value."""
    wording: Mapping[str, str] = {}

    def shown(self, unit: Unit) -> str:
        return unit.fill(self.in_words) or self.value

    @property
    def identity(self) -> object:
        return self.name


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
    """List the settings. House rules are folded behind one row, which counts those in force."""
    state, rules = preparation.state, preparation.session.rules
    folded = [each for each in rules.settings if each.param.house_rule]
    if not state.settings.is_long:
        folded += [each for each in rules.settings if each.param.name == "scale"]
    return [
        SettingRow("title", "Title", state.title, (), "What the home screen calls it."),
        SettingRow(
            "rules", "Rules", rules.name, list(RULE_SETS), rules.blurb, in_words=rules.title
        ),
        _scene(state, scene_names),
        *(
            _setting(each, preparation)
            for each in rules.settings
            if each not in folded and each.param.name != SET_PIECE
        ),
        _set_piece(state),
        _preset(state, presets),
        _house_rules(state, preparation.session.unit),
        *(_setting(each, preparation) for each in folded if unfolded),
    ]


def preset_in_use(state: State, presets: Sequence[Preset]) -> str | None:
    now = (state.rules, state.settings.by_name())
    alike = (each.name for each in presets if (each.rules, each.settings.by_name()) == now)
    return next(alike, None)


def _set_piece(state: State) -> SettingRow:
    counts = {"obstacle": len(state.route), "cue": len(state.cues), "leg": len(state.legs)}
    parts = [counted(count, noun) for noun, count in counts.items() if count]
    about = listed(parts) or "Obstacles in order, arrivals and words to read aloud"
    value = counted(sum(counts.values()), "event") if len(parts) > 1 else "".join(parts)
    return SettingRow(SET_PIECE, "Planned", value or "nothing", (), f"{about}.")


def _preset(state: State, presets: Sequence[Preset]) -> SettingRow:
    about = "Rules and settings that you have kept under a name."
    return SettingRow(PRESET, "Preset", preset_in_use(state, presets) or _NO_PRESET, (), about)


def _house_rules(state: State, unit: Unit) -> SettingRow:
    settings = state.settings
    in_force = [each.sentence(settings) for each in settings.house_rules()]
    about = unit.fill(" ".join(in_force)) or "The rule book's numbers, and how long a round lasts."
    value = f"{len(in_force)} changed" if in_force else "none"
    return SettingRow(HOUSE_RULES, "House rules", value, (), about)


def _scene(state: State, names: Sequence[str]) -> SettingRow:
    if not state.scene:
        return SettingRow("scene", "Scene", scenes.NONE, names, "No tables.")
    about = f"{state.scene.title}: props, incidents and complications."
    return SettingRow("scene", "Scene", state.scene.name, names, about)


def _setting(setting: Setting, preparation: Preparation) -> SettingRow:
    param, state = setting.param, preparation.state
    value, is_a_number = setting.value_in(state.settings), param.kind is Kind.NUMBER
    choices = list(param.choices)
    if is_a_number:
        choices += map(str, _numbers(param, value))
    return SettingRow(
        param.name,
        setting.label,
        str(value),
        choices,
        setting.help,
        is_a_number,
        param.in_feet,
        setting.in_words(state.settings),
        param.name in preparation.picked,
        setting.wording,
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
