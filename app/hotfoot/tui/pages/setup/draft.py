"""A chase being set up. It is a list of ordinary commands, played in memory."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hotfoot.chase.state import State
from hotfoot.language.words import compose
from hotfoot.library import scenes
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.session import Session
from hotfoot.storage import saves
from hotfoot.storage.journal import as_save

_PROPOSED_ROUNDS = 6
"""An even chase without a limit drags."""


class _Plan(NamedTuple):
    rules: str
    lines: tuple[str, ...] = ()


class Draft:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._plans = [_Plan(next(iter(RULE_SETS)), (compose("set", scene=scenes.DEFAULT),))]
        self._replay()

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def title(self) -> str:
        if self._was_set("title"):
            return self.state.title
        place = self.state.scene.title[:45] if self.state.scene else "Chase"
        return f"{place}, {time.strftime('%d %b').lstrip('0')}"

    def _was_set(self, setting: str) -> bool:
        return any(line.startswith(f"set {setting}=") for line in self._plans[-1].lines)

    def do(self, *lines: str) -> None:
        """All of them or none, and one step for undo."""
        try:
            for line in lines:
                self.session.execute(line)
        except Refusal:
            self._replay()
            raise
        self._plans.append(_Plan(self._plans[-1].rules, self._plans[-1].lines + lines))

    def set_scene(self, name: str) -> None:
        """The time limit follows the scene's suggestion, until the GM sets one."""
        scene = scenes.find(name)
        if scene and scene.rounds and not self._was_set("rounds"):
            self.do(compose("set", scene=name, rounds=scene.rounds))
        else:
            self.do(compose("set", scene=name))

    def set_rules(self, rules: str) -> None:
        self._plans.append(self._plans[-1]._replace(rules=rules))
        self._replay()

    def undo(self) -> None:
        if len(self._plans) == 1:
            raise Refusal("There is nothing to undo.")
        self._plans.pop()
        self._replay()

    def _replay(self) -> None:
        rules, lines = self._plans[-1]
        self.session = Session(catalogue=self._catalogue)
        self.session.execute(compose("new", rules, scene=scenes.NONE, rounds=_PROPOSED_ROUNDS))
        for line in lines:
            # Another rule set's settings wait, in case the GM switches back.
            with suppress(Refusal):
                self.session.execute(line)

    def require_ready(self) -> None:
        """Refuses, with the rules' own reason, if the chase couldn't start as it is."""
        self.session.asks("start")

    def save(self, ready: bool = False) -> Path:
        """Write it down as prepared, without those who are absent."""
        absent = [runner.name for runner in self.state.runners.values() if runner.profile.away]
        title = self.title
        try:
            self.session.execute(compose("set", title=title))
            if absent:
                self.session.execute(compose("remove", absent))
            if ready:
                self.require_ready()
            return saves.add(title, as_save(self.session.history.done))
        except Refusal:
            self._replay()
            raise
