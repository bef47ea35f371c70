"""For each kind of parameter: how to read a word, complete it and write it out in full."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from hotfoot import limits
from hotfoot.chase.cast.riding import Ride
from hotfoot.chase.cast.roster import Newcomer
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.model.params import Kind, Param, read_number
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.runners import Group, Runner
from hotfoot.chase.model.scene import Scene
from hotfoot.chase.obstacles.routes import ONE, Targets
from hotfoot.dnd.abilities import TESTS, read_tests
from hotfoot.dnd.conditions import CONDITIONS, condition_named
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.effect_spelling import EXAMPLES, read_effects
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.known_moves import read_known_moves
from hotfoot.dnd.moves import Move
from hotfoot.dnd.notation import TypedRoll, read_amount, read_roll
from hotfoot.dnd.stats import MOVES, read_stat
from hotfoot.language import moves
from hotfoot.language.scope import Scope
from hotfoot.language.words import Word
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name, as_number, as_text
from hotfoot.text.lookup import choose, fold, look_up
from hotfoot.text.quoting import quote
from hotfoot.text.units import as_feet

T = TypeVar("T")

_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


def _who(scope: Scope, param: Param, word: Word) -> list[Runner]:
    named = [_runner_or_group(scope, part) for part in word.parts]
    if len(named) == 1:
        return named[0]
    who = [runner for each in named for runner in each]
    seen = set()
    for runner in who:
        if runner.id in seen:
            raise Refusal(f"{runner.name} is named twice.")
        seen.add(runner.id)
    return who


def _who_or_all(scope: Scope, param: Param, word: Word) -> list[Runner]:
    """Read runners, or "all" as an empty list. In quotes, "all" is a name."""
    return [] if fold(word.text) == "all" and not word.quoted else _who(scope, param, word)


def _names_or_all(who: list[Runner]) -> str:
    names = _names(who)
    return f'"{names}"' if fold(names) == "all" else names or "all"


def _who_or_one(scope: Scope, param: Param, word: Word) -> Targets:
    """Read runners, or "one" for whomever a die picks, unless a runner has that name."""
    is_one = fold(word.text) == ONE and ONE not in map(fold, scope.runners)
    return ONE if is_one else _who(scope, param, word)


def _runner_or_group(scope: Scope, word: str) -> list[Runner]:
    """Find whom a word names: a runner in full, else a group, else the start of a runner."""
    runners, key = scope.runners, fold(word)
    if word not in runners and all(fold(name) != key for name in runners):
        for name, members in scope.groups.items():
            if key in (fold(name), f"{fold(name)}s"):
                if not members:
                    raise Refusal(f"Nobody is on the side {name}.")
                return Group(name, members)
        for rider in runners.values():
            if rider.mount and fold(rider.mount.name) == key:
                raise Refusal(f"That is {rider.name}'s mount. Name {rider.name}, and add mount.")
    return [look_up(word, runners, "participant")]


def _names(who: list[Runner]) -> str:
    if isinstance(who, Group):
        return quote(who.name)
    return ",".join(quote(runner.name) for runner in who)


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
    return (as_feet if param.in_feet else as_number)(word.text, "A change", *param.span)


def _ground(scope: Scope, param: Param, word: Word) -> Effect:
    """Read so many of the rule set's own units, or a distance such as -60ft."""
    if word.text.rstrip(".")[-1:].isalpha():
        return Effect("feet", as_feet(word.text, "A distance", -limits.FEET, limits.FEET))
    units, unit = _change(scope, param, word), scope.rules.referee.ground
    if unit.is_feet and abs(units) >= unit.feet:
        raise Refusal(
            f"For {abs(units)} feet, write {units:+d}ft. A bare number counts in tens: "
            f"{units:+d} would be {units * unit.feet:+d}ft."
        )
    return Effect("ground", units)


def _copies(scope: Scope, param: Param, word: Word) -> int:
    return as_number(word.text.lstrip("xX×"), "A count", *param.span)


def _custom(scope: Scope, param: Param, word: Word) -> object:
    assert param.read, "a custom parameter brings its reader"
    return param.read(word.text)


def _rolls(scope: Scope, param: Param, word: Word) -> list[TypedRoll | None]:
    return [read_roll(part, scope.state.settings.rolls == "die") for part in word.parts]


def _condition(scope: Scope, param: Param, word: Word) -> Effect:
    """Read a condition by its whole name. Any other text is a label."""
    if name := condition_named(word.text):
        return Effect("condition", word=name)
    return Effect("label", word=as_name(word.text))


def _effects(scope: Scope, param: Param, word: Word) -> Effects:
    if not (effects := read_effects(word.parts, of_a_success=param.name == "success")):
        raise Refusal(f"{param.name} needs an effect, such as ground-, prone or damage:2d6.")
    return effects


def _effects_in_full(effects: Effects) -> str:
    return ",".join(quote(str(effect)) for effect in effects)


def _tests(scope: Scope, param: Param, word: Word) -> tuple[str, ...]:
    if fold(word.text) in param.choices:
        return ()
    if not (tests := read_tests(word.parts)):
        raise Refusal(f"{param.name} needs a skill, an ability or a save, such as dex_save.")
    return tests


def _copied(copies: dict[str, T], key: str, find: Callable[[], T]) -> T:
    if key not in copies:
        copies[key] = find()
    return copies[key]


def _copied_creature(
    scope: Scope, param: Param, find: Callable[[str], Creature | None]
) -> Creature | None:
    """Find a creature, with its moves, unless the command has a copy. `find` takes the edition."""

    def with_its_moves() -> Creature | None:
        return (found := find(scope.edition)) and moves.with_copies(scope, found)

    return _copied(scope.copies.creatures, param.name, with_its_moves)


def _newcomer(scope: Scope, param: Param, word: Word) -> Newcomer:
    if word.is_list:
        raise Refusal("Add one name at a time. Put quotes around a name that has a comma in it.")
    find = partial(scope.catalogue.namesake, word.text)
    return Newcomer(as_name(word.text), _copied_creature(scope, param, find))


def _creature(scope: Scope, param: Param, word: Word) -> Creature | None:
    if param.name == "from" and fold(word.text) == "none":
        return None
    find = partial(scope.catalogue.find, word.text)
    return _copied_creature(scope, param, find)


def _mount(scope: Scope, param: Param, word: Word) -> Ride:
    """Read what to ride: "off", a runner by its whole name, or else a creature."""
    key = fold(word.text)
    if key == "off":
        return Ride()
    if runner := next((each for name, each in scope.runners.items() if fold(name) == key), None):
        find = partial(scope.catalogue.namesake, word.text)
        return Ride(runner, _copied_creature(scope, param, find))
    return Ride(creature=_creature(scope, param, word))


def _party(scope: Scope, param: Param, word: Word) -> list[Creature]:
    def members() -> list[Creature]:
        return [moves.with_copies(scope, each) for each in scope.catalogue.party(word.text)]

    return _copied(scope.copies.parties, param.name, members)


def _move(scope: Scope, param: Param, word: Word) -> Move | RuleMove:
    move = scope.copies.moves.get(param.name) or moves.find(scope, word.text)
    if isinstance(move, Move):
        scope.copies.moves[param.name] = move
    return move


def _stat(scope: Scope, param: Param, word: Word) -> object:
    if param.name == MOVES:
        return moves.typed_with_copies(scope, read_known_moves(",".join(word.parts)))
    return read_stat(param.name, word.text)


def _creatures(scope: Scope) -> list[str]:
    return [listing.name for listing in scope.catalogue.listings(scope.edition).values()]


def _scene(scope: Scope, param: Param, word: Word) -> Scene | None:
    return _copied(scope.copies.scenes, param.name, partial(scope.catalogue.scene, word.text))


def _scenes(scope: Scope) -> list[str]:
    from hotfoot.library import scenes

    return [*scenes.paths(), scenes.NONE]


class _Reader(Record):
    read: Callable[[Scope, Param, Word], Any]
    known: Callable[[Scope], Iterable[str]] | None = None
    """What such a word could be, if the parameter's own choices don't say."""
    write: Callable[[Any], str] | None = None
    """The value in full, if it can be typed cut short."""


def _by_name(named: Runner | Clock) -> str:
    return quote(named.name)


_READERS = {
    Kind.WHO: _Reader(_who, lambda scope: [*scope.runners, *scope.groups], _names),
    Kind.WHO_OR_ALL: _Reader(_who_or_all, lambda scope: ["all", *scope.runners], _names_or_all),
    Kind.WHO_OR_ONE: _Reader(
        _who_or_one,
        lambda scope: [*scope.runners, *scope.groups, ONE],
        lambda who: ONE if who == ONE else _names(who),
    ),
    Kind.RUNNER: _Reader(_runner, lambda scope: scope.runners, _by_name),
    Kind.SIDE: _Reader(_side, lambda scope: scope.sides, quote),
    Kind.CLOCK: _Reader(_clock, lambda scope: scope.clocks, _by_name),
    Kind.RUNNER_OR_CLOCK: _Reader(
        _runner_or_clock, lambda scope: [*scope.runners, *scope.clocks], _by_name
    ),
    Kind.NAME: _Reader(_name),
    Kind.TEXT: _Reader(_text),
    Kind.NUMBER: _Reader(lambda scope, param, word: read_number(param, word.text)),
    Kind.CHANGE: _Reader(_change),
    Kind.GROUND: _Reader(_ground),
    Kind.CHOICE: _Reader(_choice, write=quote),
    Kind.FLAG: _Reader(_flag),
    Kind.STAT: _Reader(_stat),
    Kind.COPIES: _Reader(_copies),
    Kind.ROLLS: _Reader(_rolls),
    Kind.AMOUNT: _Reader(lambda scope, param, word: read_amount(word.text)),
    Kind.TESTS: _Reader(_tests, lambda scope: TESTS, ",".join),
    Kind.CONDITION: _Reader(_condition, lambda scope: CONDITIONS),
    Kind.EFFECTS: _Reader(_effects, lambda scope: EXAMPLES, _effects_in_full),
    Kind.MOVE: _Reader(_move, moves.moves_of, lambda move: quote(move.name)),
    Kind.CUSTOM: _Reader(_custom),
    Kind.NEWCOMER: _Reader(_newcomer, _creatures),
    Kind.CREATURE: _Reader(_creature, _creatures),
    Kind.MOUNT: _Reader(_mount, lambda scope: ["off", *scope.runners, *_creatures(scope)]),
    Kind.PARTY: _Reader(_party, lambda scope: scope.catalogue.library.parties),
    Kind.SCENE: _Reader(_scene, _scenes),
}


def read_value(scope: Scope, param: Param, word: Word) -> Any:
    return _READERS[param.kind].read(scope, param, word)


def in_full(param: Param, value: object) -> str | None:
    write = _READERS[param.kind].write
    return write(value) if write else None


def known_values(scope: Scope, param: Param) -> Iterable[str]:
    known = _READERS[param.kind].known
    return known(scope) if known else param.choices
