"""The new-chase page, for planning the leg that follows another."""

from hotfoot import limits
from hotfoot.chase.model.setup import SetUp
from hotfoot.refusal import Refusal
from hotfoot.session.chase_files import opening, writing
from hotfoot.tui.drawing.spans import Line
from hotfoot.tui.pages.setup.page import SetupPage


class LegPage(SetupPage):
    """Sets up the leg that follows another page's chase. Each change is saved as part of that."""

    def __init__(self, earlier: SetupPage) -> None:
        if earlier.state.leg - earlier.first_leg.state.leg >= limits.LEGS:
            raise Refusal(f"A chase can have {limits.LEGS} legs planned at most.")
        self.earlier, setup = earlier, SetUp.of(earlier.state)
        self._carried = opening.after(opening.with_stand_ins(setup))
        super().__init__(earlier.controller, opening.next_leg(self._carried, setup.legs))
        self.title = f"Leg {self.state.leg}, after {earlier.state.title}"
        self.say(f"Say what changes. {self.keymap.name('setup.back')} goes back to the leg before.")
        if setup.legs:
            self.preparation.keep_start()
        else:
            self.changed()

    @property
    def first_leg(self) -> SetupPage:
        return self.earlier.first_leg

    def heading(self) -> tuple[Line, Line]:
        return super().heading()[0], self.earlier.heading()[1]

    def _write(self) -> None:
        setup = SetUp.of(self.state)
        legs = (writing.leg_keys(setup, self._carried), *setup.legs)
        self.earlier.amend("planning a leg", legs=legs)

    def start(self) -> None:
        raise Refusal(f"Start from the first leg. {self.keymap.name('setup.back')} goes back.")

    def keep_for_later(self) -> None:
        self.first_leg.keep_for_later()

    def back(self) -> None:
        if self.waiting:
            self.stop_balancing()
        else:
            self.controller.pop()

    def before_quitting(self) -> None:
        """Do nothing, since the first leg's page saves every leg."""
