"""A chase that is being set up: an ordinary session, saved afresh at each change."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from hotfoot import notices
from hotfoot.chase.cast import sides
from hotfoot.chase.engine.history import Revision
from hotfoot.chase.model.scene import Scene
from hotfoot.chase.model.settings import Value
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import setups
from hotfoot.language.words import compose
from hotfoot.library import scenes
from hotfoot.library.catalogue import Catalogue
from hotfoot.library.presets import Preset
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving.autosave import Autosave
from hotfoot.saving.journal import Reader, as_save
from hotfoot.session import PROPOSED, Reply, Session, refitting
from hotfoot.text.wording import listed


class Preparation:
    """The changes that the set-up screen makes. The app's own are undone with their cause."""

    def __init__(self, session: Session, autosave: Autosave) -> None:
        self.session, self._autosave = session, autosave
        self._by_rules: dict[str, SetUp] = {}
        """The set-up as it last was under each rule set, in case the GM switches back."""
        self._settled: list[Revision] = []
        """The changes after which the starting distance isn't to be picked again."""
        self._offered = 0
        """How many of the changes are the app's own offer, and not the GM's work."""

    @classmethod
    def new(cls, catalogue: Catalogue, setup: SetUp | None = None) -> Self:
        """Start from a set-up, or by default from an empty chase in the usual scene."""
        setup = setup or SetUp(next(iter(RULE_SETS)), scene=_usual_scene())
        session = Session(catalogue=catalogue)
        preparation = cls(session, Autosave())
        preparation._begin(setup, "a new chase")
        return preparation

    @classmethod
    def resume(cls, catalogue: Catalogue, saved: Reader) -> Self:
        """Go on with a chase that was kept for later."""
        session = Session(catalogue=catalogue)
        session.history, session.state = saved.history, saved.state
        preparation = cls(session, Autosave(saved.path, saved.state.title))
        preparation.keep_start()
        return preparation

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def _changes(self) -> list[Revision]:
        revisions = self.session.history.revisions
        return [each for each in revisions if not each.command.endswith(PROPOSED)]

    # The app's own choices

    @property
    def picked(self) -> set[str]:
        return self.session.rules.guide.left_to_pick(self.state)

    @property
    def needs_a_start(self) -> bool:
        """Whether the starting distance is still to be picked, as it is after each change."""
        last = self.session.history.revisions[-1]
        is_settled = any(last is each for each in self._settled)
        return bool(self.picked) and not is_settled and not sides.why_no_chain(self.state)

    def propose(self, settings: Mapping[str, object]) -> None:
        self.session.propose(settings)
        self.keep_start()

    def keep_start(self) -> None:
        self._settled.append(self.session.history.revisions[-1])

    def _follow_scenes_limit(self) -> None:
        """Give the chase its scene's time limit, in rules that use that, until the GM sets one."""
        state, guide = self.state, self.session.rules.guide
        suggested = state.scene.rounds if state.scene and guide.has_scenes_time_limit else 0
        rounds = guide.time_limit(state, suggested)
        if "rounds" not in state.stated and rounds != state.settings.rounds:
            self.session.propose({"rounds": rounds})

    # Changes

    def do(self, *lines: str) -> None:
        """Carry out all of some commands or none, as one step for undo."""
        first_new_id = self.state.next_id
        reply = self.session.execute_together(lines)
        new = (each for key, each in self.state.runners.items() if key >= first_new_id)
        if self.state.partys_place.side and any(each.profile.pc for each in new):
            from hotfoot.session.chase_files.opening import with_party_placed

            placed = with_party_placed(SetUp.of(self.state), first_new_id)
            reply = self.session.begin(placed, f"placing the party {PROPOSED}")
        _post_warnings(reply)
        self._follow_scenes_limit()

    def swap_sides(self) -> None:
        self._begin(setups.with_sides_swapped(SetUp.of(self.state)), "swapping sides")

    def amend(self, label: str, **changes: Any) -> None:
        """Change parts of the set-up that no command does, and that leave its odds alone."""
        is_settled = not self.needs_a_start
        self._begin(replace(SetUp.of(self.state), **changes), label)
        if is_settled:
            self.keep_start()

    def set_rules(self, rules: str) -> None:
        self._begin_under(rules, {})

    def start_from(self, preset: Preset) -> None:
        """Take a preset's rules and all of its settings. The scene and the cast stay."""
        self._begin_under(preset.rules, preset.settings.by_name())

    def _begin_under(self, rules: str, settings: dict[str, Value]) -> None:
        old = self._by_rules[self.state.rules] = SetUp.of(self.state)
        new, left_out = refitting.convert(rules, old, self._by_rules.get(rules))
        new = replace(new, settings=new.settings | settings, stated=new.stated.union(settings))
        title = RULE_SETS[rules].title
        try:
            self._begin(new, f"switching to {title}")
        except Refusal as refusal:
            raise Refusal(f"The rules stay. {refusal}") from refusal
        if left_out:
            notices.post(f"{title} goes without {listed(left_out, most=5)}.")

    def _begin(self, setup: SetUp, label: str) -> None:
        _post_warnings(self.session.begin(setup, label))
        self._follow_scenes_limit()

    def undo(self) -> None:
        revisions = self.session.history.revisions
        proposals = takewhile(lambda each: each.command.endswith(PROPOSED), reversed(revisions))
        if len(self._changes) == 1:
            raise Refusal("There is nothing to undo.")
        self.session.execute(f"undo {1 + len(list(proposals))}")
        self._offered = min(self._offered, len(self._changes))

    # Saving

    def take_as_offered(self) -> None:
        """Mark the set-up so far as the app's own offer, which needn't be saved."""
        self._offered = len(self._changes)
        self._autosave.encode(self.session.history)  # So that the first change needn't.

    @property
    def has_work(self) -> bool:
        return len(self._changes) > self._offered

    def require_ready(self) -> None:
        """Refuse, with the rules' own reason, if the chase couldn't start as it is."""
        self.session.rehearse("start")

    def autosave(self) -> None:
        if self.has_work:
            self.save()
        else:
            self.discard()

    def save(self) -> Path:
        """Save the chase with its undo history."""
        return self._autosave.write(self.state.title, self._autosave.encode(self.session.history))

    def save_to_play(self) -> Path:
        """Save the chase without its undo history, or anyone absent from a first leg."""
        everyone = self.state.runners.values() if self.state.leg == 1 else ()
        if absent := [runner.name for runner in everyone if runner.profile.away]:
            self.do(compose("remove", absent))
        try:
            self.require_ready()
            return self._autosave.write(self.state.title, as_save(self.session.history))
        except Refusal:
            if absent:
                self.session.execute("undo")
            raise

    def discard(self) -> None:
        self._autosave.discard()


def _usual_scene() -> Scene | None:
    """The default scene, or None if the GM's own file of that name is faulty."""
    with suppress(Refusal):
        return scenes.find(scenes.DEFAULT)
    return None


def _post_warnings(reply: Reply) -> None:
    for line in reply.news:
        if line.kind == "warning":
            notices.post(line.quote)
