"""The one door into a chase: take a command, write it down, then publish the new state."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, Self

from hotfoot.chase import setup
from hotfoot.chase.decide import Command, decide, open_for
from hotfoot.chase.events import evolve
from hotfoot.chase.history import Change, History, Step
from hotfoot.chase.play import Play
from hotfoot.chase.ruleset import RuleSet
from hotfoot.chase.state import State
from hotfoot.chase.verbs import Ask
from hotfoot.language.parser import parse
from hotfoot.language.values import Scope
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.storage.journal import Journal
from hotfoot.text.cleaning import one_line
from hotfoot.text.wording import counted

_NOTHING_ROLLED = "The last command rolled nothing, so there is nothing to reroll."


class Reply(NamedTuple):
    steps: Sequence[Step] = ()
    """What was done, or done again."""
    message: str = ""


class Session:
    """Without a journal, the chase lives only in memory."""

    def __init__(self, journal: Journal | None = None, catalogue: Catalogue | None = None) -> None:
        self.journal = journal
        self.catalogue = catalogue or Catalogue()
        self.history = journal.history if journal else History()
        self.state = journal.state if journal else State()
        self.write_failed = False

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
        return Scope(self.state, self.rules, self.catalogue)

    def execute(self, line: str) -> Reply | None:
        """A refusal changes nothing. An empty line or a comment gets no reply."""
        draft = self.state.copy()
        if (command := parse(line, draft, self.catalogue)) is None:
            return None
        if not command.verb.run:
            return self._execute_own(command, line)
        play = self._play(draft, position=len(self.history.done))
        decide(play, command)
        return Reply([self._commit("do", line, play)])

    def _execute_own(self, command: Command, line: str) -> Reply:
        """The verbs that work on the history or the library, rather than by the rules."""
        handlers: dict[str, Callable[..., Reply]] = {
            "new": partial(self._new, line),
            "undo": self._undo,
            "redo": self._redo,
            "reroll": self._reroll,
            "party": self._save_party,
        }
        return handlers[command.verb.name](**command.arguments)

    def asks(self, line: str) -> list[Ask]:
        """The rolls that a command needs. It is tried out first, on dice of no account."""
        decide(*self._rehearsal(line))
        play, command = self._rehearsal(line)
        open_for(play, command.verb)
        return command.verb.asks(play.state, **command.arguments) if command.verb.asks else []

    def _rehearsal(self, line: str) -> tuple[Play, Command]:
        draft = self.state.copy()
        return Play(draft, self.rules, Random(0).random, telling=False), self._command(line, draft)

    def _command(self, line: str, draft: State) -> Command:
        command = parse(line, draft, self.catalogue)
        assert command, "keys and the history give whole commands"
        return command

    def _play(self, draft: State, position: int, *, rerolling: bool = False) -> Play:
        dice = self.history.dice(draft.settings["seed"], position, rerolling=rerolling)
        return Play(draft, self.rules, dice.random)

    def _commit(self, op: Literal["do", "reroll"], line: str, play: Play) -> Step:
        step = Step(one_line(line), tuple(play.events))
        self._publish(Change(op, step), play.state)
        return step

    def _publish(self, change: Change, after: State) -> None:
        if self.journal:
            self.write_failed = True  # And stays so if the journal refuses.
            self.journal.append(change, after)
            self.write_failed = False
        self.history.apply(change)
        self.history.keep_checkpoint(after)
        self.state = after

    def _new(self, line: str, rules: str, **settings: Any) -> Reply:
        from hotfoot.library import scenes

        if self.journal and self.history.done:
            name = self.journal.path.name
            raise Refusal(f"{name} already holds a chase, and new never replaces one.")
        if "scene" not in settings:
            settings["scene"] = scenes.find(scenes.DEFAULT)
        play = Play(State(), RULE_SETS[rules], Random(0).random)
        setup.configure(play, **{"seed": fresh_seed(), **settings})
        if not self.journal:
            self.history = History()
        return Reply([self._commit("do", line, play)])

    def _undo(self, times: int = 1) -> Reply:
        steps = self.history.to_undo(times)
        before = self.history.state_after(len(self.history.done) - times)
        self._publish(Change("undo", times=times), before)
        return Reply(message=f"Undid {_summary(steps)}")

    def _redo(self, times: int = 1) -> Reply:
        steps = self.history.to_redo(times)
        after = self.state.copy()
        for step in steps:
            evolve(after, step.events)
        self._publish(Change("redo", times=times), after)
        return Reply(steps, f"Redid {_summary(steps)}")

    def _reroll(self) -> Reply:
        position = len(self.history.done) - 1
        if position == 0:
            raise Refusal(_NOTHING_ROLLED)
        line = self.history.done[position].command
        draft = self.history.state_after(position)
        play = self._play(draft, position, rerolling=True)
        decide(play, self._command(line, draft))
        if not play.rolled:
            raise Refusal(_NOTHING_ROLLED)
        return Reply([self._commit("reroll", line, play)], f"Rerolled: {line}")

    def _save_party(self, action: str, name: str) -> Reply:
        assert action == "save", "a party has no other action"
        members = [runner.character for runner in self.state.runners.values() if runner.profile.pc]
        if not members:
            raise Refusal("This chase has no player characters. Mark them with: edit NAME pc")
        with self.catalogue.revisions.editing(f"saving {name}") as edit:
            # Whoever is absent tonight stays in the party.
            edit.library.put(name, members)
        return Reply(message=f"Kept {counted(len(members), 'character')} in the party {name}.")


def fresh_seed() -> str:
    return os.urandom(6).hex()


def _summary(steps: Sequence[Step]) -> str:
    more = f" (and {len(steps) - 1} more)" if len(steps) > 1 else ""
    return f"{steps[0].command}{more}"
