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
from hotfoot.dnd.stats import read_stat
from hotfoot.language.words import Word
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name, as_number, as_text
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.lookup import choose, fold, look_up
from hotfoot.text.wording import listed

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


def _runner(scope: Scope, param: Param, word: Word) -> Runner:
    return look_up(word.text, scope.runners, "participant")


def _side(scope: Scope, param: Param, word: Word) -> str:
    return choose(word.text, scope.sides, "side")


def _clock(scope: Scope, param: Param, word: Word) -> Clock:
    return look_up(word.text, scope.clocks, "clock")


def _runner_or_clock(scope: Scope, param: Param, word: Word) -> Runner | Clock:
    clocks = {fold(name) for name in scope.clocks}
    if fold(word.text) in clocks.intersection(map(fold, scope.runners)):
        raise Refusal("A participant and a clock share that name. Rename the participant first.")
    known: dict[str, Runner | Clock] = {**scope.runners, **scope.clocks}
    return look_up(word.text, known, "participant or clock")


def _name(scope: Scope, param: Param, word: Word) -> str:
    return as_name(word.text)


def _text(scope: Scope, param: Param, word: Word) -> str:
    return as_text(word.text)


def _choice(scope: Scope, param: Param, word: Word) -> str:
    return choose(word.text, param.choices, f"{param.name} choice")


def _flag(scope: Scope, param: Param, word: Word) -> bool:
    return look_up(word.text, _SWITCH, "switch") if word.key else True


def _change(scope: Scope, param: Param, word: Word) -> int:
    return as_number(word.text, "A change", *param.span)


def _copies(scope: Scope, param: Param, word: Word) -> int:
    return as_number(word.text.lstrip("xX×"), "x", *param.span)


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
    bare_faces = scope.state.settings["rolls"] == "die"
    return [read_entry(part, bare_faces) for part in word.parts]


def _condition(scope: Scope, param: Param, word: Word) -> str:
    """Free text is a label, so only a whole name is one of the rules' conditions."""
    return fold(word.text) if fold(word.text) in CONDITIONS else as_name(word.text)


def _effect(scope: Scope, param: Param, word: Word) -> str:
    text = plain_dashes(word.text)
    if fold(text) in set(EFFECTS) - set(scope.rules.effects):
        raise Refusal(f"{fold(text)} means nothing in {scope.rules.title}.")
    return choose(text, _effects(scope), "effect")


def _effects(scope: Scope) -> list[str]:
    return [*scope.rules.effects, *CONDITIONS]


def _newcomer(scope: Scope, param: Param, word: Word) -> Newcomer:
    if word.is_list:
        raise Refusal("Add one name at a time. Put quotes around a name that has a comma in it.")
    return Newcomer(as_name(word.text), scope.catalogue.namesake(word.text, scope.edition))


def _creature(scope: Scope, param: Param, word: Word) -> Creature:
    return scope.catalogue.find(word.text, scope.edition)


def _mount(scope: Scope, param: Param, word: Word) -> Creature | None:
    return None if fold(word.text) == "off" else _creature(scope, param, word)


def _party(scope: Scope, param: Param, word: Word) -> list[Creature]:
    return scope.catalogue.party(word.text)


def _creatures(scope: Scope) -> list[str]:
    return [listing.name for listing in scope.catalogue.listings(scope.edition).values()]


def _scene(scope: Scope, param: Param, word: Word) -> Scene | None:
    from hotfoot.library import scenes

    return scenes.find(word.text)


def _scenes(scope: Scope) -> list[str]:
    from hotfoot.library import scenes

    return [*scenes.paths(), scenes.NONE]


class _Reader(NamedTuple):
    read: Callable[[Scope, Param, Word], Any]
    known: Callable[[Scope], Iterable[str]] | None = None
    """What such a word could be, if the parameter's own choices don't say."""


_READERS = {
    Kind.WHO: _Reader(_who, lambda scope: scope.runners),
    Kind.RUNNER: _Reader(_runner, lambda scope: scope.runners),
    Kind.SIDE: _Reader(_side, lambda scope: scope.sides),
    Kind.CLOCK: _Reader(_clock, lambda scope: scope.clocks),
    Kind.RUNNER_OR_CLOCK: _Reader(_runner_or_clock, lambda scope: [*scope.runners, *scope.clocks]),
    Kind.NAME: _Reader(_name),
    Kind.TEXT: _Reader(_text),
    Kind.NUMBER: _Reader(_number),
    Kind.CHANGE: _Reader(_change),
    Kind.CHOICE: _Reader(_choice),
    Kind.FLAG: _Reader(_flag),
    Kind.STAT: _Reader(lambda scope, param, word: read_stat(param.name, word.text)),
    Kind.COPIES: _Reader(_copies),
    Kind.ROLLS: _Reader(_rolls),
    Kind.PLACE: _Reader(_place, lambda scope: scope.rules.places),
    Kind.CONDITION: _Reader(_condition, lambda scope: CONDITIONS),
    Kind.EFFECT: _Reader(_effect, _effects),
    Kind.NEWCOMER: _Reader(_newcomer, _creatures),
    Kind.CREATURE: _Reader(_creature, _creatures),
    Kind.MOUNT: _Reader(_mount, lambda scope: ["off", *_creatures(scope)]),
    Kind.PARTY: _Reader(_party, lambda scope: scope.catalogue.library.parties),
    Kind.SCENE: _Reader(_scene, _scenes),
}


def read_value(scope: Scope, param: Param, word: Word) -> Any:
    return _READERS[param.kind].read(scope, param, word)


def known_values(scope: Scope, param: Param) -> Iterable[str]:
    known = _READERS[param.kind].known
    return known(scope) if known else param.choices
