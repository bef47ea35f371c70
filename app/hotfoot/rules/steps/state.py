"""What a Steps chase keeps: its settings, and where everyone is on the track."""

from typing import Annotated, ClassVar

from msgspec import field

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Event
from hotfoot.chase.model.params import choice, distance, number
from hotfoot.chase.model.settings import Settings, setting
from hotfoot.rules.positions import TrackState


class StepsSettings(Settings):
    lead: Annotated[
        int,
        setting(number("lead", 0, 99), "Head start", "How far ahead the quarry starts.", "step"),
    ] = 3
    escape: Annotated[
        int, setting(number("escape", 1, 99), "Escape at", "The lead that gets away.", "step")
    ] = 6
    act_cost: Annotated[
        int,
        setting(
            number("act_cost", 0, 1),
            "An Act loses",
            "The steps that an Act loses.",
            "step",
            house_rule=True,
        ),
    ] = 0
    gain: Annotated[
        int,
        setting(
            number("gain", 1, 99),
            "Gain from",
            "The total from which a Run gains a step, and a Dash two.",
            house_rule=True,
        ),
    ] = 16
    dash_gain: Annotated[
        int,
        setting(
            number("dash_gain", 1, 99),
            "Dash gain from",
            "The total from which a Dash gains a step.",
            house_rule=True,
        ),
    ] = 11
    slip: Annotated[
        int,
        setting(
            number("slip", -99, 99),
            "Slip up to",
            "The highest total that loses a step.",
            house_rule=True,
        ),
    ] = 5
    save_dc: Annotated[
        int,
        setting(
            number("save_dc", 0, 99),
            "Dash save DC",
            "What the save after a Dash must meet.",
            house_rule=True,
        ),
    ] = 11
    skill: Annotated[
        str,
        setting(
            choice("skill", "athletics", "acrobatics", "best"),
            "Chase skill",
            "What a Run or a Dash rolls. Best is each runner's better of the two.",
            house_rule=True,
        ),
    ] = "athletics"
    par: Annotated[
        int,
        setting(
            distance("par", 5, 1000),
            "Par speed",
            "The speed with no modifier. Raise it for ships and dragons.",
            house_rule=True,
        ),
    ] = 30
    cunning: Annotated[
        str,
        setting(
            choice("cunning", "off", "on"),
            "Cunning Dash",
            "Whether the stat bonus_dash gives advantage on every Dash.",
            house_rule=True,
        ),
    ] = "off"


class StepsState(TrackState):
    has_squads: ClassVar[bool] = True

    settings: StepsSettings = field(default_factory=StepsSettings)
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
