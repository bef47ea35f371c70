"""Making a set-up of a chase file, and the set-up of each of its legs.

Each entry is read and carried out by the command that a GM would type for it, so a file can say
whatever they could and is refused in the same words.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from hotfoot import limits, notices
from hotfoot.chase.cast import roster
from hotfoot.chase.endings import clocks
from hotfoot.chase.engine.dice import QuickDice
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.events import PrizeSet, RouteChanged
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.params import NAME, WHO, Kind, Param, flag, number
from hotfoot.chase.model.records import PartysPlace, Prize
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.prepared import configuring, cues, setups
from hotfoot.dnd.creature import Creature
from hotfoot.language import grammar, moves, parser
from hotfoot.language.cueing import read_cue
from hotfoot.language.scope import Scope
from hotfoot.language.values import read_value
from hotfoot.language.words import Word, compose
from hotfoot.library import chase_files, importing, presets, scenes
from hotfoot.library.catalogue import Catalogue
from hotfoot.library.chase_files import (
    ChaseEntry,
    CueEntry,
    FileCatalogue,
    Keys,
    Options,
    StopEntry,
)
from hotfoot.library.revisions import Revisions
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.session import refitting
from hotfoot.session.chase_files import players
from hotfoot.storage import chases, files, folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.lookup import did_you_mean, fold, look_up
from hotfoot.text.wording import capital

T = TypeVar("T")
_PLACES_A_PLAYER = re.compile(r"(?i)(?:mount|follow|gap|edit|stay) .*\bplayer")
"""The commands that can be given again when the party changes."""
_KEYS = [field.alias or name for name, field in ChaseEntry.model_fields.items()]
_FILLED = number("filled", 0, clocks.MOST_SEGMENTS)


def open_file(path: Path, party: Sequence[Creature] = (), edition: str = "") -> SetUp:
    """The set-up that a file holds, with a party in place. A fault in any leg refuses it."""
    keys = chase_files.read(path)
    try:
        return from_keys(keys, party, edition)
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from refusal


def sample_party() -> list[Creature]:
    """The four who play the examples, until the GM has a party."""
    written = read_toml(folders.bundled("examples") / "party.toml", lambda keys: keys)
    return [each.creature() for each in checked(written, ChaseEntry).creatures]


def keep(path: Path, revisions: Revisions) -> str:
    """Check a file and copy it to the GM's own, comments and all. Returns what to tell them."""
    open_file(path)
    name = path.stem.partition("-")[2] if path in chases.examples() else path.stem
    return importing.keep_chase(name, files.read_text(path).encode(), revisions)


def from_keys(keys: Keys, party: Sequence[Creature] = (), edition: str = "") -> SetUp:
    """Make a set-up of a file's keys, with stand-ins for any players that the party lacks.

    An `edition` replaces the file's, so that the cast comes from that one's bestiary.
    """
    entry = checked(keys, ChaseEntry)
    if edition:
        entry = entry.model_copy(update={"settings": entry.settings | {"edition": edition}})
    extra = players.stand_ins(keys)[len(party) :]
    blank = SetUp(entry.rules, scene=FileCatalogue(entry).scene(scenes.DEFAULT), legs=entry.legs)
    first = leg = _Reading(entry, blank).setup([*party, *extra])
    for nth, planned in enumerate(entry.legs, start=1):
        leg = _Reading(
            checked(planned, ChaseEntry, f"legs {nth}"), after(leg), f"legs {nth} "
        ).setup()
    play, names = begun(first), [each.name for each in extra]
    roster.remove(play, [each for each in play.state.runners.values() if each.name in names])
    return SetUp.of(play.state)


def with_stand_ins(setup: SetUp, least: int = 1) -> SetUp:
    """Give a set-up that has no players some, so that all it says of them can be written out."""
    if any(each.profile.pc for each in setup.runners.values()):
        return setup
    play = begun(setup)
    state, first = play.state, play.state.next_id
    party = players.stand_ins(setup.legs, max(least, len(_vacant_places(setup))))
    empty = (side.name for side in state.sides_in_order if not state.members(side.name))
    roster.add(play, setup.partys_place.side or next(empty, state.party), party=party)
    return with_party_placed(SetUp.of(state), first)


def with_party_placed(setup: SetUp, first_new_id: int) -> SetUp:
    """Put players who have just been added where the chase's file has the party.

    They take the ids of any who have left, so that the cues and obstacles for those are theirs.
    """
    runners, cast = dict(setup.runners), dict(setup.cast)
    new = [key for key, each in runners.items() if key >= first_new_id and each.profile.pc]
    for key, vacant in zip(new, _vacant_places(setup), strict=False):
        runners[vacant] = replace(runners.pop(key), id=vacant)
        del cast[vacant]
    setup = replace(setup, runners=dict(sorted(runners.items())), cast=cast)
    entry = checked({"before": list(setup.partys_place.commands)}, ChaseEntry)
    return replace(_Reading(entry, setup, faults=[]).setup(), partys_place=setup.partys_place)


def _vacant_places(setup: SetUp) -> list[int]:
    return sorted(key for key, each in setup.cast.items() if each.pc)


def next_leg(carried: SetUp, planned: Sequence[Keys]) -> SetUp:
    """Make the changes that are planned for a next leg. Any that no longer fits is left out."""
    if not planned:
        return carried
    faults: list[str] = []
    setup = _Reading(checked(planned[0], ChaseEntry), carried, faults=faults).setup()
    for fault in faults:
        notices.post(f"Part of this leg is left out. {capital(fault)}")
    return replace(setup, legs=tuple(planned[1:]))


def after(setup: SetUp) -> SetUp:
    """What a chase is expected to carry into its next leg, with all whom its cues bring."""
    play = begun(setup)
    for key in [cue.number for cue in setup.cues if cue.arrivals]:
        with suppress(Refusal):
            cues.run(play, cues.numbered(play.state, key))
    return setups.next_leg(play.state)


def begun(setup: SetUp) -> Play:
    rules = RULE_SETS[setup.rules]
    play = Play(rules.blank(), rules.referee, QuickDice(0), is_logging=False, read_cue=read_cue)
    setups.begin(play, setup)
    return play


class _Reading:
    """Lays one entry over a set-up. A fault refuses it, unless there is a list for `faults`."""

    def __init__(
        self, entry: ChaseEntry, base: SetUp, leg: str = "", faults: list[str] | None = None
    ) -> None:
        self._entry, self._leg, self._faults = entry, leg, faults
        self._catalogue = FileCatalogue(entry)
        base, _ = refitting.convert(entry.rules or base.rules, base)
        base = setups.with_sides_swapped(base) if entry.swap else base
        self._play = begun(replace(base, own_title=entry.title or base.own_title))
        self._state, self._carried = self._play.state, set(base.runners)

    def setup(self, party: Sequence[Creature] = ()) -> SetUp:
        entry = self._entry
        if entry.legs and self._leg:
            raise Refusal(f"{self._leg}legs: Put every leg under the file's own [[legs]].")
        self._settings()
        self._each("sides", entry.sides, lambda keys: self._do("side", keys))
        for name, goal in entry.goals.items():
            with self._at(f"goals {name}"):
                self._do("side", {"name": [self._side(name)], "goal": goal})
        side = ""
        with self._at("players"):
            side = self._players(party)
        places = tuple(filter(_PLACES_A_PLAYER.match, entry.before))
        self._state.partys_place = PartysPlace(side, places)
        with players.known_by_number(self._play):
            self._lists()
        setup = SetUp.of(self._state)
        about, hooks = entry.about or setup.about, setup.hooks + entry.hooks
        return replace(setup, about=about, hooks=hooks)

    # The entries

    def _lists(self) -> None:
        entry = self._entry
        self._each("without", entry.without, self._leave_behind)
        self._each("cast", entry.cast, self._runner)
        self._each("clocks", entry.clocks, self._clock)
        self._each("before", entry.before, self._command)
        with self._at("prize"):
            self._prize()
        self._each("route", entry.route, self._stop)
        self._each("cues", entry.cues, self._cue)
        self._each("notes", entry.notes, lambda keys: self._do("note", {"hidden": ["yes"]} | keys))

    def _settings(self) -> None:
        entry, values = self._entry, Keys()
        for name, value in entry.stated_settings().items():
            with self._at(name):
                values[name] = presets.setting_value(self._state.rules, name, value, _KEYS)
        scene = self._state.scene
        with self._at("scene"):
            scene = self._catalogue.scene(entry.scene_name) if entry.scene_name else scene
        with self._at("settings"):
            configuring.configure(self._play, scene=entry.in_scene(scene), **values)

    def _players(self, party: Sequence[Creature]) -> str:
        """Put the party on its side, which by default is the first that has none of the cast."""
        entry, state = self._entry, self._state
        taken = {fold(each.get("side", [""])[0]).removesuffix("s") for each in entry.cast}
        free = (side.name for side in state.sides_in_order if fold(side.name) not in taken)
        side = self._side(entry.players) if entry.players else next(free, state.party)
        for each in list(state.runners.values()) if entry.players else ():
            if each.profile.pc and each.side != side:
                roster.edit(self._play, each, side=side)
        if party:
            # The party is the GM's and not the file's, so its moves are the library's.
            own = replace(self._scope, catalogue=Catalogue())
            roster.add(self._play, side, party=[moves.with_copies(own, each) for each in party])
        return side

    def _leave_behind(self, name: str) -> None:
        """Remove someone from a leg. In play, one who never came or has gone is no fault."""
        with nullcontext() if self._faults is None else suppress(Refusal):
            self._do("remove", {"who": [name]})

    def _runner(self, keys: Options) -> None:
        """Add someone, or change one who is carried over from the leg before."""
        name = fold(keys.get("name", [""])[0])
        carried = [
            fold(each) for each, its in self._scope.runners.items() if its.id in self._carried
        ]
        if name in carried and "count" not in keys:
            self._do("edit", keys, runner="name")
        else:
            self._do("add", keys, copies="count")

    def _clock(self, keys: Options) -> None:
        self._do("clock", {key: value for key, value in keys.items() if key != "filled"})
        given = self._arguments({"filled": _FILLED}, {"filled": keys.get("filled", ["0"])})
        if filled := given["filled"]:
            clocks.tick_by_hand(self._play, list(self._state.clocks.values())[-1], filled)

    def _command(self, line: str) -> None:
        command = parser.parse_in(line, self._scope)
        if not command.can_prepare:
            raise Refusal(f"{command.verb.name} can't be part of a chase's set-up.")
        self._play.run(command)
        if len(self._play.events) > limits.SET_UP_CHANGES:
            raise Refusal(f"A set-up can make {limits.SET_UP_CHANGES:,} changes at most.")

    def _prize(self) -> None:
        if "holder" in (keys := self._entry.prize):
            self._do("prize", keys)
        elif keys:
            given = self._arguments({"name": NAME, "hidden": flag("hidden")}, keys, needs=["name"])
            self._play.do(PrizeSet(Prize(**given)))

    def _stop(self, entry: StopEntry) -> None:
        only = self._arguments({"only": WHO}, {"only": entry.only})["who"] if entry.only else ()
        stop = self._play.referee.fit_to_route(self._play, replace(entry.stop(), only=ids_of(only)))
        self._play.do(RouteChanged(added=(stop,)))

    def _cue(self, entry: CueEntry) -> None:
        when = {key: value for key, value in entry if value and key != "do"}
        for line in entry.do:
            self._command(f"{compose('cue', **when)} {line}")

    # Reading keys as a command's arguments

    @property
    def _scope(self) -> Scope:
        """What a file can name. One who was renamed after it was planned keeps the old name."""
        cast = (each for each in self._state.runners.values() if not each.profile.pc)
        aliases = {name: each.id for each in cast for name in each.profile.former_names}
        rules = RULE_SETS[self._state.rules]
        return Scope(self._state, rules, self._catalogue, Copies(), aliases=aliases)

    def _side(self, word: str) -> str:
        sides = {side.name: side.name for side in self._state.sides}
        is_plural = fold(word) in (f"{fold(each)}s" for each in sides if f"{each}s" not in sides)
        return look_up(word[:-1] if is_plural else word, sides, "side")

    def _do(self, name: str, keys: Options, **called: str) -> None:
        """Run a verb on an entry's keys. `called` gives the key for a parameter of another name."""
        verb = grammar.verbs(self._state.rules)[name]
        params = {each.name: each for each in (*verb.words, *verb.options) if each.name != "party"}
        params |= {key: params.pop(param) for param, key in called.items()}
        needs = [called.get(each.name, each.name) for each in verb.words]
        assert verb.run
        verb.run(self._play, **self._arguments(params, keys, needs))

    def _arguments(
        self, params: dict[str, Param], keys: Options, needs: Sequence[str] = ()
    ) -> Keys:
        arguments, scope = {}, self._scope
        for key, parts in keys.items():
            try:
                if not (param := params.get(fold(key).replace(" ", "_"))):
                    raise Refusal(f"There is no such key.{did_you_mean(key, list(params))}")
                text = self._side(parts[0]) if param.kind is Kind.SIDE else ",".join(parts)
                arguments[param.name] = read_value(scope, param, Word(0, 0, key, text, [*parts]))
            except Refusal as refusal:
                raise _KeyFault(f"{key}: {refusal}") from refusal
        if missing := [key for key in needs if key not in keys]:
            raise _KeyFault(f"{missing[0]}: This is missing.")
        return arguments

    def _each(self, name: str, entries: Sequence[T], read: Callable[[T], None]) -> None:
        for nth, entry in enumerate(entries, start=1):
            with self._at(f"{name} {nth}"):
                read(entry)

    @contextmanager
    def _at(self, place: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            fault = f"{self._leg}{place}{' ' if isinstance(refusal, _KeyFault) else ': '}{refusal}"
            if self._faults is None:
                raise Refusal(fault) from refusal
            self._faults.append(fault)


class _KeyFault(Refusal):
    """A refusal whose words begin with the key that is at fault."""
