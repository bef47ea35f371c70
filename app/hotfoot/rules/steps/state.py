"""What a Steps chase keeps: its settings, and where everyone is on the track."""

from dataclasses import dataclass, field

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Event
from hotfoot.chase.model.params import choice, distance, number
from hotfoot.chase.model.settings import Settings, setting
from hotfoot.rules.positions import TrackState


@dataclass(frozen=True, eq=False)
class StepsSettings(Settings):
    lead: int = setting(
        number("lead", 0, 99), 3, "Head start", "How far ahead the quarry starts.", "step"
    )
    escape: int = setting(
        number("escape", 1, 99), 6, "Escape at", "The lead that gets away.", "step"
    )
    act_cost: int = setting(
        number("act_cost", 0, 1),
        0,
        "An Act loses",
        "The steps that an Act loses.",
        "step",
        house_rule=True,
    )
    gain: int = setting(
        number("gain", 1, 99),
        default=16,
        label="Gain from",
        help="The total from which a Run gains a step, and a Dash two.",
        house_rule=True,
    )
    dash_gain: int = setting(
        number("dash_gain", 1, 99),
        default=11,
        label="Dash gain from",
        help="The total from which a Dash gains a step.",
        house_rule=True,
    )
    slip: int = setting(
        number("slip", -99, 99),
        default=5,
        label="Slip up to",
        help="The highest total that loses a step.",
        house_rule=True,
    )
    save_dc: int = setting(
        number("save_dc", 0, 99),
        11,
        "Dash save DC",
        "What the save after a Dash must meet.",
        house_rule=True,
    )
    skill: str = setting(
        choice("skill", "athletics", "acrobatics", "best"),
        default="athletics",
        label="Chase skill",
        help="What a Run or a Dash rolls. Best is each runner's better of the two.",
        house_rule=True,
    )
    par: int = setting(
        distance("par", 5, 1000),
        default=30,
        label="Par speed",
        help="The speed with no modifier. Raise it for ships and dragons.",
        house_rule=True,
    )
    cunning: str = setting(
        choice("cunning", "off", "on"),
        default="off",
        label="Cunning Dash",
        help="Whether the stat bonus_dash is advantage on a Dash.",
        house_rule=True,
    )


@dataclass
class StepsState(TrackState):
    settings: StepsSettings = field(default_factory=StepsSettings.usual)
    hiding: dict[int, int] = field(default_factory=dict)
    """The Stealth total of each quarry who has gone to ground."""
    have_hidden: frozenset[int] = frozenset()


StepsPlay = Play[StepsState]


class Hid(Event[StepsState]):
    tag = "hid"
    id: int
    stealth: int | None
    """None for one who is in the open."""

    def apply(self, state: StepsState) -> None:
        state.have_hidden |= {self.id}
        if self.stealth is None:
            state.hiding.pop(self.id, None)
        else:
            state.hiding[self.id] = self.stealth
