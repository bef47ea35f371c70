"""Reading each kind of word, and knowing what it could be."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from hotfoot.chase.records import Clock
from hotfoot.chase.roster import Newcomer
from hotfoot.chase.ruleset import RuleSet
from hotfoot.chase.scene import EFFECTS, Scene
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Kind, Param
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.entry import Entry, read_entry
from hotfoot.language.words import Word
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.text import as_name, as_number, as_text, choose, fold, listed, look_up, plain_dashes

_FURTHEST_STEP = 9999
_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


class Scope(NamedTuple):
    """What words can refer to."""

    state: State
    rules: RuleSet
    catalogue: Catalogue

    @property
    def edition(self) -> str:
        return str(self.state.settings["edition"])

    @property
    def runners(self) -> dict[str, Runner]:
        return {runner.name: runner for runner in self.state.runners.values()}

    @property
    def clocks(self) -> dict[str, Clock]:
        return {clock.name: clock for clock in self.state.clocks.values()}

    @property
    def sides(self) -> list[str]:
        return [side.name for side in self.state.sides]


def _who(scope: Scope, param: Param, word: Word) -> list[Runner]:
    known = scope.runners
    who = [look_up(part, known, "participant") for part in word.parts]
    seen = set()
    for runner in who:
        if runner.id in seen:
            raise Refusal(f"{runner.name} is named twice.")
        seen.add(runner.id)
    return who


def _runner_or_clock(scope: Scope, param: Param, word: Word) -> Runner | Clock:
    clocks = {fold(name) for name in scope.clocks}
    if fold(word.text) in clocks.intersection(map(fold, scope.runners)):
        raise Refusal("A participant and a clock share that name. Rename the participant first.")
    known: dict[str, Runner | Clock] = {**scope.runners, **scope.clocks}
    return look_up(word.text, known, "participant or clock")


def _number(scope: Scope, param: Param, word: Word) -> int | str:
    if (key := fold(word.text)) in param.choices:
        return int(key) if key.isdigit() else key
    try:
        return as_number(word.text, param.name, *param.span)
    except Refusal as refusal:
        besides = f" It can also be {listed(param.choices, 'or')}." if param.choices else ""
        raise Refusal(f"{refusal}{besides}") from None


def _place(scope: Scope, param: Param, word: Word) -> int:
    if scope.rules.places:
        return look_up(word.text, scope.rules.places, "band")
    return as_number(word.text, param.name, -_FURTHEST_STEP, _FURTHEST_STEP)


def _rolls(scope: Scope, param: Param, word: Word) -> list[Entry | None]:
    return [read_entry(part, scope.state.settings["rolls"] == "die") for part in word.parts]


def _condition(scope: Scope, param: Param, word: Word) -> str:
    """Free text is a label, so only a whole name is one of the rules' conditions."""
    return fold(word.text) if fold(word.text) in CONDITIONS else as_name(word.text)


def _effect(scope: Scope, param: Param, word: Word) -> str:
    text = plain_dashes(word.text)
    if fold(text) in set(EFFECTS) - set(scope.rules.effects):
        raise Refusal(f"{fold(text)} means nothing in {scope.rules.title}.")
    return choose(text, _effects(scope, param), "effect")


def _effects(scope: Scope, param: Param) -> list[str]:
    return [*scope.rules.effects, *CONDITIONS]


def _newcomer(scope: Scope, param: Param, word: Word) -> Newcomer:
    if word.parts[1:]:
        raise Refusal("Add one name at a time. Put quotes around a name that has a comma in it.")
    return Newcomer(as_name(word.text), scope.catalogue.namesake(word.text, scope.edition))


def _mount(scope: Scope, param: Param, word: Word) -> Creature | None:
    return None if fold(word.text) == "off" else scope.catalogue.find(word.text, scope.edition)


def _creatures(scope: Scope, param: Param) -> list[str]:
    return [listing.name for listing in scope.catalogue.listings(scope.edition).values()]


def _scene(scope: Scope, param: Param, word: Word) -> Scene | None:
    from hotfoot.library import scenes

    return scenes.find(word.text)


def _scenes(scope: Scope, param: Param) -> list[str]:
    from hotfoot.library import scenes

    return [*scenes.paths(), scenes.NONE]


class Reader(NamedTuple):
    read: Callable[[Scope, Param, Word], Any]
    known: Callable[[Scope, Param], Iterable[str]] = lambda scope, param: param.choices


READERS = {
    Kind.WHO: Reader(_who, lambda s, p: s.runners),
    Kind.RUNNER: Reader(
        lambda s, p, w: look_up(w.text, s.runners, "participant"), lambda s, p: s.runners
    ),
    Kind.SIDE: Reader(lambda s, p, w: choose(w.text, s.sides, "side"), lambda s, p: s.sides),
    Kind.CLOCK: Reader(lambda s, p, w: look_up(w.text, s.clocks, "clock"), lambda s, p: s.clocks),
    Kind.RUNNER_OR_CLOCK: Reader(_runner_or_clock, lambda s, p: [*s.runners, *s.clocks]),
    Kind.NAME: Reader(lambda s, p, w: as_name(w.text)),
    Kind.TEXT: Reader(lambda s, p, w: as_text(w.text)),
    Kind.NUMBER: Reader(_number),
    Kind.CHANGE: Reader(lambda s, p, w: as_number(w.text, "A change", *p.span)),
    Kind.CHOICE: Reader(lambda s, p, w: choose(w.text, p.choices, f"{p.name} choice")),
    Kind.FLAG: Reader(lambda s, p, w: look_up(w.text, _SWITCH, "switch") if w.key else True),
    Kind.COPIES: Reader(lambda s, p, w: as_number(w.text.lstrip("xX×"), "x", *p.span)),
    Kind.ROLLS: Reader(_rolls),
    Kind.PLACE: Reader(_place, lambda s, p: s.rules.places),
    Kind.CONDITION: Reader(_condition, lambda s, p: CONDITIONS),
    Kind.EFFECT: Reader(_effect, _effects),
    Kind.NEWCOMER: Reader(_newcomer, _creatures),
    Kind.CREATURE: Reader(lambda s, p, w: s.catalogue.find(w.text, s.edition), _creatures),
    Kind.MOUNT: Reader(_mount, lambda s, p: ["off", *_creatures(s, p)]),
    Kind.PARTY: Reader(
        lambda s, p, w: s.catalogue.party(w.text), lambda s, p: s.catalogue.shelf.parties
    ),
    Kind.SCENE: Reader(_scene, _scenes),
}
