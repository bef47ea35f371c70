"""A chase being set up: a list of ordinary commands, played in memory and saved at each change."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from hotfoot import notices
from hotfoot.chase.cast import sides
from hotfoot.chase.model.settings import Settings
from hotfoot.chase.model.state import State
from hotfoot.chase.model.titles import automatic_title
from hotfoot.language.words import compose
from hotfoot.library import scenes
from hotfoot.library.catalogue import Catalogue
from hotfoot.library.presets import Preset
from hotfoot.odds import balance
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving.autosave import Autosave
from hotfoot.session import Session, fresh_seed
from hotfoot.session.next_leg import Cast
from hotfoot.session.refitting import play_what_fits
from hotfoot.text.wording import listed

_PROPOSED_ROUNDS = 6
"""Without a time limit, an even chase can go on for very long."""


class _Command(Record):
    line: str
    catalogue: Catalogue
    """The library as it was then, so that the line means the same if the rules are switched."""
    rules: str
    """The rule set that it was given under."""
    setting: str = ""
    """The name of the setting, if the line changes one."""
    is_proposal: bool = False
    """It is balancing's choice and not the GM's, and stands only until the next."""

    @property
    def is_shared(self) -> bool:
        """Whether it means the same under any rules."""
        return self.setting in ("", "title", "scene") or Settings.is_shared(self.setting)

    def applies_to(self, rules: str) -> bool:
        """A rule set's own settings stay with it, as a lead of 3 steps is no lead of 3 ft."""
        return self.rules == rules or (self.is_shared and not self.is_proposal)


class _Version(Record):
    """The preparation after one change."""

    commands: tuple[_Command, ...]
    session: Session
    """Shared with the versions around it that have the same rules."""
    length: int
    """How much of the session's history is this version's."""
    party: str = ""
    members: frozenset[str] = frozenset()
    is_balanced: bool = False


class Preparation:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._autosave = Autosave()
        self._seed = fresh_seed()
        rules = next(iter(RULE_SETS))
        scene = _Command(compose("set", scene=scenes.DEFAULT), catalogue, rules, "scene")
        session, _ = self._played(rules, [scene])
        self._versions = [_Version((scene,), session, len(session.history.done))]
        self._offered = 1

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

    @property
    def members(self) -> frozenset[str]:
        """The names of those who are in that party."""
        return self._now.members

    def set_party(self, name: str) -> None:
        saved = self._catalogue.library.parties.get(name, [])
        members = frozenset(each.name for each in saved)
        self._versions[-1] = replace(self._now, party=name, members=members)

    @property
    def title(self) -> str:
        return self.state.title if self._was_set("title") else automatic_title(self.state)

    def _was_set(self, setting: str) -> bool:
        return setting in self.own_settings

    @property
    def own_settings(self) -> frozenset[str]:
        """The names of those that the GM has set."""
        own = (each for each in self._now.commands if each.setting and not each.is_proposal)
        return frozenset(each.setting for each in own if each.applies_to(self.state.rules))

    # Balancing

    @property
    def needs_balancing(self) -> bool:
        """It does after every change, until the GM sets a distance."""
        if self._now.is_balanced or sides.why_no_chain(self.state):
            return False
        return self.own_settings.isdisjoint(self.session.rules.guide.distances)

    def ask_for_balance(self) -> None:
        """What the GM has set of distances and limits gives way, as one step for undo."""
        balance.require_possible(self.state)
        given_up = {*balance.chosen_settings(self.state), *self.session.rules.guide.distances}
        commands = tuple(
            replace(each, is_proposal=True) if each.setting in given_up else each
            for each in self._now.commands
        )
        self._add_version(commands, self.session)

    def propose(self, settings: Mapping[str, object]) -> None:
        """In place of the last proposal. It is part of the change that called for it."""
        rules = self.state.rules
        proposal = _Command(compose("set", **settings), self._catalogue, rules, "balance", True)
        commands = (*(each for each in self._now.commands if not each.is_proposal), proposal)
        session, _ = self._played(rules, commands)
        length = len(session.history.done)
        self._versions[-1] = replace(self._now, commands=commands, session=session, length=length)
        self.stop_balancing()

    def stop_balancing(self) -> None:
        self._versions[-1] = replace(self._now, is_balanced=True)

    # Changes

    def do(self, *lines: str) -> None:
        """All of them or none, and one step for undo."""
        catalogue = self._catalogue.frozen()
        self._do([_Command(line, catalogue, self.state.rules) for line in lines])

    def bring(self, cast: Cast) -> None:
        self._do([_Command(line, catalogue, self.state.rules) for line, catalogue in cast])

    def set(self, **values: object) -> None:
        self._do(self._settings(self.state.rules, values))

    def _settings(self, rules: str, values: Mapping[str, object]) -> list[_Command]:
        lines = {name: compose("set", **{name: value}) for name, value in values.items()}
        return [_Command(line, self._catalogue, rules, name) for name, line in lines.items()]

    def set_scene(self, name: str) -> None:
        """The time limit follows the scene's suggestion, until the GM sets one."""
        scene = scenes.find(name)
        suggests = scene and scene.rounds and not self._was_set("rounds")
        rounds = {"rounds": scene.rounds} if scene and suggests else {}
        line = compose("set", scene=name, **rounds)
        self._do([_Command(line, self._catalogue, self.state.rules, "scene")])

    def set_rules(self, rules: str) -> None:
        """Commands that these rules can't use are kept, in case the GM switches back."""
        self._play_afresh(rules, self._now.commands)

    def start_from(self, preset: Preset) -> None:
        """Its rules and all of its settings, as one step for undo. The scene and the cast stay."""
        rules, values = preset.rules, preset.settings.by_name()
        shared = {name: values.pop(name) for name in list(values) if Settings.is_shared(name)}
        kept = [each for each in self._now.commands if each.rules != rules or each.is_shared]
        # Its own come first and start from the defaults, since one can limit another, or a place.
        commands = (*self._settings(rules, values), *kept, *self._settings(rules, shared))
        self._play_afresh(rules, commands)

    def save_preset(self, name: str) -> str:
        reply = self.session.execute(compose("preset", "save", name))
        return reply.message if reply else ""

    def _play_afresh(self, rules: str, commands: tuple[_Command, ...]) -> None:
        session, left_out = self._played(rules, commands)
        self._add_version(commands, session)
        if left_out:
            unused = listed(list(dict.fromkeys(left_out)), most=5)
            notices.post(f"{session.rules.title} goes without {unused}.")

    def undo(self) -> None:
        if len(self._versions) == 1:
            raise Refusal("There is nothing to undo.")
        self._versions.pop()
        self._offered = min(self._offered, len(self._versions))
        self._rewind()

    def _do(self, commands: Sequence[_Command]) -> None:
        try:
            for each in commands:
                self.session.catalogue = each.catalogue
                self.session.execute(each.line)
        except Refusal:
            self._rewind()
            raise
        finally:
            self.session.catalogue = self._catalogue
        self._add_version((*self._now.commands, *commands), self.session)

    def _add_version(self, commands: tuple[_Command, ...], session: Session) -> None:
        length = len(session.history.done)
        self._versions.append(_Version(commands, session, length, self.party, self.members))

    def _rewind(self) -> None:
        if extra := len(self.session.history.done) - self._now.length:
            self.session.execute(f"undo {extra}")

    def _played(self, rules: str, commands: Sequence[_Command]) -> tuple[Session, list[str]]:
        """The commands under those rules, and the words of them that had to be left out."""
        session, left_out = Session(catalogue=self._catalogue), []
        opening = {"scene": scenes.NONE, "rounds": _PROPOSED_ROUNDS, "seed": self._seed}
        session.execute(compose("new", rules, **opening))
        for each in commands:
            if each.applies_to(rules):
                session.catalogue = each.catalogue
                left_out += play_what_fits(session, each.line, RULE_SETS[each.rules])
        session.catalogue = self._catalogue
        return session, left_out

    # Saving

    def take_as_offered(self) -> None:
        """Mark the set-up so far as the app's proposal, which needn't be saved."""
        self._offered = len(self._versions)
        self._autosave.encode(self.session.history)  # So that the first change needn't.

    @property
    def has_work(self) -> bool:
        return len(self._versions) > self._offered

    def require_ready(self) -> None:
        """Refuses, with the rules' own reason, if the chase couldn't start as it is."""
        self.session.rehearse("start")

    def autosave(self) -> None:
        if self.has_work:
            self._write(leaving=[])
        else:
            self.discard()

    def save(self, ready: bool = False) -> Path:
        """Write it down as prepared, without those who are absent."""
        absent = [runner.name for runner in self.state.runners.values() if runner.profile.away]
        return self._write(absent, ready)

    def discard(self) -> None:
        self._autosave.discard()

    def _write(self, leaving: list[str], ready: bool = False) -> Path:
        title = self.title
        try:
            self.session.execute(compose("set", title=title))
            if leaving:
                self.session.execute(compose("remove", leaving))
            if ready:
                self.require_ready()
            return self._autosave.write(title, self.session.history)
        finally:
            self._rewind()
