"""A chase at the table: send it commands, and ask what a script would see."""

import re

import pytest

from hotfoot.refusal import Refusal
from hotfoot.session import Session
from hotfoot.text.units import FEET
from hotfoot.view.builder import take_snapshot
from hotfoot.view.builder.script import script_data

BLANK = re.compile(r"\{[+−]?\d")
"""The start of a distance that was never filled in."""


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

    def snapshot(self, gm=True, unit=FEET):
        return take_snapshot(self.session.state, self.session.history, unit, gm=gm, log_lines=None)

    @property
    def data(self):
        return script_data(self.session.state, self.session.history)

    @property
    def log(self):
        return [str(line) for line in self.snapshot().log]

    def __getitem__(self, name):
        return next(each for each in self.data["participants"] if each["name"] == name)

    def gap(self, hunter, quarry):
        bands = {(gap["hunter"], gap["quarry"]): gap["band"] for gap in self.data["gaps"]}
        return bands[hunter, quarry]

    def ticks(self, name):
        return next(clock["filled"] for clock in self.data["clocks"] if clock["name"] == name)

    def sheet(self, name):
        return self.session.scope.runners[name].profile.sheet

    def stand_still(self):
        """Everyone is skipped, until the round or the chase is over."""
        round = max(1, self.data["round"])
        while self.data["round"] <= round and not self.data["outcome"]:
            self.do("skip")


# These read a `Chase`, or anything else whose `data` is a chase's JSON.


def column(chase, field):
    return [each[field] for each in chase.data["participants"]]


def names(chase):
    return column(chase, "name")


def positions(chase):
    return column(chase, "position")


def statuses(chase):
    return " ".join(column(chase, "status"))


def gaps(chase):
    return " ".join(gap["band"] for gap in chase.data["gaps"])
