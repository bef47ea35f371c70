"""A chase in use: it takes a command, saves its events, and then publishes the new state."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self

from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import QuickDice, RollRequest
from hotfoot.chase.engine.history import Change, History, PastCommand, Revision, Rewind
from hotfoot.chase.engine.play import Play
from hotfoot.chase.engine.ways import WayRequest
from hotfoot.chase.events import Event, Logged
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import configuring
from hotfoot.language import parser
from hotfoot.language.scope import Scope
from hotfoot.language.words import compose
from hotfoot.library.catalogue import Catalogue
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving.journal import Journal
from hotfoot.session import amending, legs, playing
from hotfoot.text.units import FEET

PROPOSED = "# chosen by the app"
"""Ends the command that `propose` leaves in the history."""


class Reply(Record):
    """What to tell the GM after a command."""

    news: Sequence[Logged] = ()
    """The new log lines. Of commands that were played again, only those that have changed."""
    message: str = ""


class Rehearsal(Record):
    """What a command would do, with the dice that it would have."""

    requests: Sequence[RollRequest]
    played: PastCommand
    state: State
    way_requests: Sequence[WayRequest] = ()

    @property
    def events(self) -> Sequence[Event[Any]]:
        return self.played.events


class Session:
    """Runs commands on one chase. Without a journal, the chase lives only in memory."""

    def __init__(self, journal: Journal | None = None, catalogue: Catalogue | None = None) -> None:
        self.journal = journal
        self.catalogue = catalogue or Catalogue()
        self.history = journal.history if journal else History()
        self.state = journal.state if journal else State()
        self.unit = FEET
        """The unit of any distance in a refusal or a message."""
        self.write_failed = False
        self._earlier_legs: list[legs.Leg] = []
        self._later_legs: list[legs.Leg] = []
        self._rehearsed: tuple[State, str, Rehearsal] | None = None
        """The latest rehearsal, which a prompt asks for as it opens, previews and accepts."""

    @classmethod
    def open(cls, path: Path, catalogue: Catalogue | None = None) -> Self:
        return cls(Journal(path), catalogue)

    def close(self) -> None:
        if self.journal:
            self.journal.close()

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.state.rules]

    @property
    def scope(self) -> Scope:
        return Scope(self.state, self.rules, self.catalogue, Copies(), self.unit)

    def execute(self, line: str) -> Reply | None:
        """Run a command. A refusal changes nothing, and an empty line or comment gives None."""
        if rehearsal := self._rehearsal_of(line):
            return self._commit(Revision.of(rehearsal.played), rehearsal.state)
        draft, copies = self.state.copy(), Copies()
        if (command := parser.parse(line, draft, self.catalogue, copies)) is None:
            return None
        if not command.verb.run:
            return self._execute_session_verb(command)
        entry = PastCommand(self.history.next_id, "", (), copies)
        played, _ = playing.play_command(command, draft, entry, self.unit)
        return self._commit(Revision.of(played), draft)

    @contextmanager
    def undoing_on_fault(self) -> Iterator[None]:
        """Take back the block's command if the block then fails, as it may in drawing it."""
        history, revisions = self.history, len(self.history.revisions)
        try:
            yield
        except Exception:
            if self.history is history and (gained := len(history.revisions) - revisions):
                self._rewind(Rewind("undo" if gained > 0 else "redo", abs(gained)))
            raise

    def execute_together(self, lines: Sequence[str]) -> Reply:
        """Run all of several commands or none, as one step for undo."""
        draft, done = self.state.copy(), []
        for number, line in enumerate(lines, start=self.history.next_id):
            played, _ = playing.play_line(
                PastCommand(number, line, ()), draft, self.catalogue, self.unit
            )
            done.append(played)
        return self._commit(Revision.of(*done), draft)

    def begin(self, setup: SetUp, label: str) -> Reply:
        """Begin the chase afresh from a set-up, as one step for undo. The label says why."""
        revision, after = playing.begin(setup, label, before=self.state)
        if not self.history.done:
            self.history = History(revision.start)
        self._commit(revision, after)
        return Reply(revision.played[0].log)

    def propose(self, settings: Mapping[str, Any]) -> Reply:
        """Change some settings as the app's choice, and not as the GM's."""
        play = Play(self.state.copy(), self.rules.referee, QuickDice(0))
        configuring.configure(play, by_app=True, **settings)
        line = f"{compose('set', **settings)} {PROPOSED}"
        played = PastCommand(self.history.next_id, line, tuple(play.events))
        return self._commit(Revision.of(played), play.state)

    def parse(self, line: str) -> Command | None:
        return parser.parse(line, self.state, self.catalogue, Copies())

    def rehearse(self, line: str) -> Rehearsal:
        """Try a command on a copy of the state. It refuses as the command would."""
        if rehearsal := self._rehearsal_of(line):
            return rehearsal
        draft, trial = self.state.copy(), PastCommand(self.history.next_id, line, ())
        played, dice = playing.play_line(trial, draft, self.catalogue, self.unit)
        ways = dice.ways.requests if dice.ways else ()
        self._rehearsed = self.state, line, Rehearsal(dice.requests, played, draft, ways)
        return self._rehearsed[2]

    def _rehearsal_of(self, line: str) -> Rehearsal | None:
        if self._rehearsed and self._rehearsed[0] is self.state and self._rehearsed[1] == line:
            return self._rehearsed[2]
        return None

    def _execute_session_verb(self, command: Command) -> Reply:
        """Run a verb that works on the history or the library, and so has no rule."""
        handlers: dict[str, Callable[..., Reply]] = {
            "new": partial(self._new, command.text),
            "undo": self._undo,
            "redo": self._redo,
            "reroll": partial(self._replay, amending.reroll, command.text),
            "amend": partial(self._replay, amending.amend, command.text),
            "leg": self._next_leg,
            "balance": self._balance,
        }
        verb = command.verb.name
        return handlers.get(verb, partial(self._save_in_library, verb))(**command.arguments)

    def _commit(self, revision: Revision, after: State, message: str = "") -> Reply:
        """Save a revision, and only then add it to the history and take on its state."""
        self._write(revision, after)
        self.history.apply(revision)
        self._later_legs.clear()
        self._set_state(after)
        return Reply(self.history.news(), message)

    def _write(self, change: Change, after: State) -> None:
        if self.journal:
            self.write_failed = True  # And stays so if the journal refuses.
            self.journal.append(change, after)
            self.write_failed = False

    def _set_state(self, after: State) -> None:
        self.history.keep_checkpoint(after)
        self.state = after

    def _new(self, line: str, rules: str | Path, **settings: Any) -> Reply:
        if self.journal and self.history.done:
            name = self.journal.path.name
            raise Refusal(f"{name} already holds a chase, and new never replaces one.")
        if isinstance(rules, Path):
            revision, after = playing.new_from_file(line, rules, **settings)
        else:
            revision, after = playing.new(line, rules, **settings)
        if self.journal:
            self.journal.append(revision, after)
        self.history, self.state = History(RULE_SETS[after.rules].blank()), after
        self.history.apply(revision)
        return Reply(self.history.news())

    def _undo(self, times: int = 1) -> Reply:
        if len(self.history.revisions) == times == 1 and self._earlier_legs:
            self._switch_leg(self._earlier_legs, self._later_legs)
            return Reply(message=f"Undid leg. {self.state.title} is open again.")
        revisions = self.history.to_undo(times)
        self._rewind(Rewind("undo", times))
        return Reply(message=f"Undid {_summary(revisions)}")

    def _redo(self, times: int = 1) -> Reply:
        if not self.history.undone and times == 1 and self._later_legs:
            self._switch_leg(self._later_legs, self._earlier_legs)
            return Reply(message=f"Redid leg. {self.state.title} is open again.")
        revisions = self.history.to_redo(times)
        self._rewind(Rewind("redo", times))
        return Reply(self.history.news(times), f"Redid {_summary(revisions)}")

    def _rewind(self, rewind: Rewind) -> None:
        """Undo or redo. The history moves first to find the state, and back if saving fails."""
        self.history.apply(rewind)
        try:
            self._write(rewind, after := self.history.present())
        except Exception:
            self.history.apply(rewind.reversed)
            raise
        self._set_state(after)

    def _replay(self, how: Callable[..., amending.Replay], line: str, **arguments: Any) -> Reply:
        replay = how(self.history, self.state, self.catalogue, self.unit, **arguments)
        revision = Revision(line, replay.played, replay.replaces)
        return self._commit(revision, replay.state, replay.message)

    def _next_leg(self, **options: Any) -> Reply:
        self._later_legs[:] = [legs.make_next(self.state, bool(self.journal), **options)]
        self._switch_leg(self._later_legs, self._earlier_legs)
        saved = f" It is saved in {self.journal.path}" if self.journal else ""
        return Reply(message=f"{self.state.title} is ready to start.{saved}")

    def _switch_leg(self, source: list[legs.Leg], target: list[legs.Leg]) -> None:
        """Open the last leg on one list, and put the present one on the other."""
        journal, history = legs.reopen(source[-1])
        self.close()
        source.pop()
        target.append(self.journal.path if self.journal else self.history)
        self.journal, self.history, self.state = journal, history, history.present()

    def _balance(self, aim: str = "even") -> Reply:
        """Find settings and run their `set`, so that the save never needs the search."""
        from hotfoot.odds import balance

        found = balance.find(self.state, aim)
        message = self.unit.fill(" ".join([found.verdict, *found.changes(self.state.settings)]))
        reply = self.execute(found.command) if found.settings else None
        return Reply(reply.news if reply else (), message)

    def _save_in_library(self, verb: str, action: str, name: str) -> Reply:
        from hotfoot.session.library_verbs import SAVERS

        assert action == "save", "these verbs have no other action"
        return Reply(message=SAVERS[verb](name, self.state, self.catalogue.revisions))


def _summary(revisions: Sequence[Revision]) -> str:
    more = f" (and {len(revisions) - 1} more)" if len(revisions) > 1 else ""
    return f"{revisions[0].command}{more}"
