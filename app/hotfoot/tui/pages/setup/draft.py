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
_LONGEST_PLACE = 45


class _Version(NamedTuple):
    """The draft after one change."""

    lines: tuple[str, ...]
    session: Session
    """Shared with the versions around it that have the same rules."""
    steps: int
    """How much of the session's history is this version's."""
    party: str = ""


class Draft:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        lines = (compose("set", scene=scenes.DEFAULT),)
        session = self._played(next(iter(RULE_SETS)), lines)
        self._versions = [_Version(lines, session, len(session.history.done))]

    @property
    def _now(self) -> _Version:
        return self._versions[-1]

    @property
    def session(self) -> Session:
        return self._now.session

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def party(self) -> str:
        """The saved party that is in it, if any."""
        return self._now.party

    @party.setter
    def party(self, name: str) -> None:
        self._versions[-1] = self._now._replace(party=name)

    @property
    def title(self) -> str:
        if self._was_set("title"):
            return self.state.title
        place = self.state.scene.title[:_LONGEST_PLACE] if self.state.scene else "Chase"
        return f"{place}, {time.strftime('%d %b').lstrip('0')}"

    def _was_set(self, setting: str) -> bool:
        return any(line.startswith(f"set {setting}=") for line in self._now.lines)

    def do(self, *lines: str) -> None:
        """All of them or none, and one step for undo."""
        try:
            for line in lines:
                self.session.execute(line)
        except Refusal:
            self._rewind()
            raise
        self._add_version(self._now.lines + lines, self.session)

    def set_scene(self, name: str) -> None:
        """The time limit follows the scene's suggestion, until the GM sets one."""
        scene = scenes.find(name)
        if scene and scene.rounds and not self._was_set("rounds"):
            self.do(compose("set", scene=name, rounds=scene.rounds))
        else:
            self.do(compose("set", scene=name))

    def set_rules(self, rules: str) -> None:
        self._add_version(self._now.lines, self._played(rules, self._now.lines))

    def undo(self) -> None:
        if len(self._versions) == 1:
            raise Refusal("There is nothing to undo.")
        self._versions.pop()
        self._rewind()

    def require_ready(self) -> None:
        """Refuses, with the rules' own reason, if the chase couldn't start as it is."""
        self.session.asks("start")

    def save(self, ready: bool = False) -> Path:
        """Write it down as prepared, without those who are absent. The draft stays as it is."""
        absent = [runner.name for runner in self.state.runners.values() if runner.profile.away]
        title = self.title
        try:
            self.session.execute(compose("set", title=title))
            if absent:
                self.session.execute(compose("remove", absent))
            if ready:
                self.require_ready()
            return saves.add(title, as_save(self.session.history.done))
        finally:
            self._rewind()

    def _add_version(self, lines: tuple[str, ...], session: Session) -> None:
        self._versions.append(_Version(lines, session, len(session.history.done), self.party))

    def _rewind(self) -> None:
        """Undoing, unlike playing the lines again, doesn't depend on the library as it is now."""
        if extra := len(self.session.history.done) - self._now.steps:
            self.session.execute(f"undo {extra}")

    def _played(self, rules: str, lines: tuple[str, ...]) -> Session:
        session = Session(catalogue=self._catalogue)
        session.execute(compose("new", rules, scene=scenes.NONE, rounds=_PROPOSED_ROUNDS))
        for line in lines:
            # Another rule set's settings wait, in case the GM switches back.
            with suppress(Refusal):
                session.execute(line)
        return session
