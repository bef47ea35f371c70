"""A chase at the table: send it commands, and ask what a script would see."""

import pytest

from hotfoot.refusal import Refusal
from hotfoot.session import Session
from hotfoot.view.board import Board
from hotfoot.view.data import chase_data


class Chase:
    def __init__(self, script="", session=None):
        self.session = session or Session()
        self.do(script)

    def do(self, script):
        """Commands go one to a line, or with " ; " between them."""
        for line in script.replace(" ; ", "\n").split("\n"):
            self.session.execute(line)
        return self

    def refuses(self, line):
        """The reason, after checking that nothing changed."""
        before = (self.session.state.copy(), list(self.session.history.done))
        with pytest.raises(Refusal) as refusal:
            self.session.execute(line)
        assert (self.session.state, self.session.history.done) == before
        return str(refusal.value)

    def board(self, gm=True):
        return Board(self.session.state, self.session.history, gm=gm)

    @property
    def data(self):
        return chase_data(self.board())

    @property
    def log(self):
        return [str(entry) for entry in self.board().log_backwards()][::-1]

    def __getitem__(self, name):
        return next(each for each in self.data["participants"] if each["name"] == name)

    def gap(self, hunter, quarry):
        bands = {(gap["hunter"], gap["quarry"]): gap["band"] for gap in self.data["gaps"]}
        return bands[hunter, quarry]

    def ticks(self, name):
        return next(clock["filled"] for clock in self.data["clocks"] if clock["name"] == name)
