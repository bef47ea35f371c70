"""The one door into a chase: take a command, write it down, then publish the new state."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self

from msgspec import field
from msgspec.structs import replace

from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import Ask, QuickDice
from hotfoot.chase.engine.history import Change, History, PastCommand, Revision, Rewind
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Event, Logged
from hotfoot.chase.flow import decide
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import configuring, setups
from hotfoot.language import parser
from hotfoot.language.scope import Scope
from hotfoot.language.words import compose
from hotfoot.library.catalogue import Catalogue
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving.journal import Journal, as_save
from hotfoot.session import amending, playing, refitting
from hotfoot.storage import saves
from hotfoot.text.units import FEET
from hotfoot.text.wording import counted

UNTITLED = "Untitled chase"
PROPOSED = "# chosen by the app"
"""Ends the command that `propose` leaves in the history."""


class Reply(Record):
    news: Sequence[Logged] = ()
    """What has happened. Of commands that were played again, only what came out differently."""
    message: str = ""


class Rehearsal(Record):
    """What a command would do, with the dice that it would have."""

    asks: Sequence[Ask]
    played: PastCommand
    state: State

    @property
    def events(self) -> Sequence[Event[Any]]:
        return self.played.events


Leg = Path | History
"""A leg that isn't open: its save, or else its history."""


class Legs(Record):
    """The legs that undo and redo can go on to."""

    earlier: list[Leg] = field(default_factory=list)
    later: list[Leg] = field(default_factory=list)


class Session:
    """Without a journal, the chase lives only in memory."""

    def __init__(self, journal: Journal | None = None, catalogue: Catalogue | None = None) -> None:
        self.journal = journal
        self.catalogue = catalogue or Catalogue()
        self.history = journal.history if journal else History()
        self.state = journal.state if journal else State()
        self.unit = FEET
        """For distances in refusals and messages."""
        self.write_failed = False
        self._legs = Legs()
        self._rehearsed: tuple[State, str, Rehearsal] | None = None
        """The latest, since a prompt asks for the same one as it opens, previews and accepts."""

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
        """A refusal changes nothing. An empty line or a comment gets no reply."""
        if rehearsal := self._rehearsal_of(line):
            return self._commit(rehearsal.played, rehearsal.state)
        draft, copies = self.state.copy(), Copies()
        if (command := parser.parse(line, draft, self.catalogue, copies)) is None:
            return None
        if not command.verb.run:
            return self._execute_own(command)
        like = PastCommand(self.history.next_id, "", (), copies)
        return self._commit(playing.play_command(command, draft, like, self.unit)[0], draft)

    @contextmanager
    def undoing_on_fault(self) -> Iterator[None]:
        """Put the chase back as it was if the block fails after a command, as in showing it."""
        history, revisions = self.history, len(self.history.revisions)
        try:
            yield
        except Exception:
            if self.history is history and (gained := len(history.revisions) - revisions):
                self._rewind(Rewind("undo" if gained > 0 else "redo", abs(gained)))
            raise

    def _commit(self, played: PastCommand, after: State) -> Reply:
        self._publish(Revision.of(played), after)
        return Reply(played.log)

    def execute_together(self, lines: Sequence[str]) -> Reply:
        """Commands of the rules, of which all or none are done. One undo takes them all back."""
        draft, done = self.state.copy(), []
        for number, line in enumerate(lines, start=self.history.next_id):
            played, _ = playing.play_line(
                PastCommand(number, line, ()), draft, self.catalogue, self.unit
            )
            done.append(played)
        self._publish(Revision.of(*done), draft)
        return Reply(self.history.news())

    def begin(self, setup: SetUp, label: str) -> Reply:
        """Begin the chase afresh from a set-up, as one step for undo. The label says why."""
        rules = RULE_SETS[setup.rules]
        play = Play(rules.blank(), rules.referee, QuickDice(0))
        setups.begin(play, replace(setup, seed=setup.seed or fresh_seed()))
        decide.log_warnings(play, known=decide.warnings(self.state))
        played = PastCommand(0, label, tuple(play.events))
        if not self.history.done:
            self.history = History(rules.blank())
        self._publish(Revision(label, (played,), start=rules.blank()), play.state)
        return Reply(played.log)

    def propose(self, settings: Mapping[str, Any]) -> Reply:
        """Change some settings as the app's choice, and not as the GM's."""
        play = Play(self.state.copy(), self.rules.referee, QuickDice(0))
        configuring.configure(play, by_app=True, **settings)
        line = f"{compose('set', **settings)} {PROPOSED}"
        return self._commit(PastCommand(self.history.next_id, line, tuple(play.events)), play.state)

    def verb_of(self, line: str) -> str | None:
        command = parser.parse(line, self.state, self.catalogue, Copies())
        return command.verb.name if command else None

    def rehearse(self, line: str) -> Rehearsal:
        """Try a command of the rules out. It refuses as the command would, and changes nothing."""
        if rehearsal := self._rehearsal_of(line):
            return rehearsal
        draft, trial = self.state.copy(), PastCommand(self.history.next_id, line, ())
        played, dice = playing.play_line(trial, draft, self.catalogue, self.unit)
        self._rehearsed = self.state, line, Rehearsal(dice.asks, played, draft)
        return self._rehearsed[2]

    def _rehearsal_of(self, line: str) -> Rehearsal | None:
        if self._rehearsed and self._rehearsed[0] is self.state and self._rehearsed[1] == line:
            return self._rehearsed[2]
        return None

    def _execute_own(self, command: Command) -> Reply:
        """The verbs that work on the history or the library, rather than by the rules."""
        handlers: dict[str, Callable[..., Reply]] = {
            "new": partial(self._new, command.text),
            "undo": self._undo,
            "redo": self._redo,
            "reroll": partial(self._revise, amending.reroll, command.text),
            "amend": partial(self._revise, amending.amend, command.text),
            "leg": self._next_leg,
            "balance": self._balance,
            "party": self._save_party,
            "scene": self._save_scene,
            "preset": self._save_preset,
        }
        return handlers[command.verb.name](**command.arguments)

    def _publish(self, revision: Revision, after: State) -> None:
        self._write(revision, after)
        self.history.apply(revision)
        self._legs.later.clear()
        self._show(after)

    def _write(self, change: Change, after: State) -> None:
        if self.journal:
            self.write_failed = True  # And stays so if the journal refuses.
            self.journal.append(change, after)
            self.write_failed = False

    def _show(self, after: State) -> None:
        self.history.keep_checkpoint(after)
        self.state = after

    def _new(self, line: str, rules: str, **settings: Any) -> Reply:
        from hotfoot.library import scenes

        if self.journal and self.history.done:
            name = self.journal.path.name
            raise Refusal(f"{name} already holds a chase, and new never replaces one.")
        if "scene" not in settings:
            settings["scene"] = scenes.find(scenes.DEFAULT)
        rule_set, seed = RULE_SETS[rules], settings.pop("seed", None) or fresh_seed()
        play = Play(rule_set.blank(), rule_set.referee, QuickDice(seed))
        configuring.configure(play, seed=seed, **{"title": UNTITLED, **settings})
        played = PastCommand(0, line, tuple(play.events))
        if self.journal:
            self.journal.append(Revision.of(played), play.state)
        self.history, self.state = History(rule_set.blank()), play.state
        self.history.apply(Revision.of(played))
        return Reply(played.log)

    def _undo(self, times: int = 1) -> Reply:
        if len(self.history.revisions) == times == 1 and self._legs.earlier:
            self._switch_leg(self._legs.earlier, self._legs.later)
            return Reply(message=f"Undid leg. {self.state.title} is open again.")
        revisions = self.history.to_undo(times)
        self._rewind(Rewind("undo", times))
        return Reply(message=f"Undid {_summary(revisions)}")

    def _redo(self, times: int = 1) -> Reply:
        if not self.history.undone and times == 1 and self._legs.later:
            self._switch_leg(self._legs.later, self._legs.earlier)
            return Reply(message=f"Redid leg. {self.state.title} is open again.")
        revisions = self.history.to_redo(times)
        self._rewind(Rewind("redo", times))
        return Reply(self.history.news(times), f"Redid {_summary(revisions)}")

    def _rewind(self, rewind: Rewind) -> None:
        """The state is known only once the history has moved, so a failed write moves it back."""
        self.history.apply(rewind)
        try:
            self._write(rewind, after := self.history.present())
        except Exception:
            self.history.apply(rewind.reversed)
            raise
        self._show(after)

    def _revise(self, how: Callable[..., amending.Replay], line: str, **arguments: Any) -> Reply:
        replay = how(self.history, self.state, self.catalogue, self.unit, **arguments)
        self._publish(Revision(line, replay.played, replay.replaces), replay.state)
        return Reply(self.history.news(), replay.message)

    def _next_leg(
        self, rules: str = "", swap: bool = False, title: str = "", **place: Any
    ) -> Reply:
        """Begin a chase of its own, in a save of its own. The last one stays as it is."""
        setup = setups.next_leg(self.state)
        setup, _ = refitting.under(rules or setup.rules, setup)
        setup = replace(setup, own_title=title or setup.own_title, **place)
        leg = Session(catalogue=self.catalogue)
        leg.begin(setups.with_sides_swapped(setup) if swap else setup, "leg")
        path = saves.add(leg.state.title, as_save(leg.history)) if self.journal else None
        self._legs.later[:] = [path or leg.history]
        self._switch_leg(self._legs.later, self._legs.earlier)
        saved = f" It is saved in {path}" if path else ""
        return Reply(message=f"{self.state.title} is ready to start.{saved}")

    def _switch_leg(self, source: list[Leg], target: list[Leg]) -> None:
        """Open the last leg on one list, and put the present one on the other."""
        leg = source[-1]
        journal = Journal(leg) if isinstance(leg, Path) else None
        if journal and not journal.history.done:
            journal.close()
            raise Refusal(f"{journal.path.name} is gone, so that leg can't be opened.")
        self.close()
        target.append(self.journal.path if self.journal else self.history)
        history = journal.history if journal else source[-1]
        assert isinstance(history, History)
        source.pop()
        self.journal, self.history, self.state = journal, history, history.present()

    def _balance(self) -> Reply:
        """Only the `set` that it comes to is saved, so nothing ever has to search again."""
        from hotfoot.odds import balance

        found = balance.find(self.state)
        reply = self.execute(found.command)
        return Reply(reply.news if reply else (), found.summary)

    def _save_party(self, action: str, name: str) -> Reply:
        assert action == "save", "a party has no other action"
        members = [runner.character for runner in self.state.runners.values() if runner.profile.pc]
        if not members:
            raise Refusal("This chase has no player characters. Mark them with: edit NAME pc")
        with self.catalogue.revisions.editing(f"saving {name}") as edit:
            # Whoever is absent tonight stays in the party.
            edit.library.put(name, members)
        return Reply(message=f"Kept {counted(len(members), 'character')} in the party {name}.")

    def _save_scene(self, action: str, name: str) -> Reply:
        from hotfoot.library import scene_writing

        assert action == "save", "a scene has no other action"
        return Reply(message=scene_writing.save(name, self.state, self.catalogue.revisions))

    def _save_preset(self, action: str, name: str) -> Reply:
        from hotfoot.library import presets

        assert action == "save", "a preset has no other action"
        return Reply(message=presets.save(name, self.state, self.catalogue.revisions))


def fresh_seed() -> str:
    return random.randbytes(6).hex()


def _summary(revisions: Sequence[Revision]) -> str:
    more = f" (and {len(revisions) - 1} more)" if len(revisions) > 1 else ""
    return f"{revisions[0].command}{more}"
