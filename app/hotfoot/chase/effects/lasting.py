"""Effects that last: how they are borne, how they weigh on rolls, and how they end."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import ComplicationSet, LastingSet, OwedSet
from hotfoot.chase.model.records import LastingEffect, OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.conditions import condition_named
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import ON_A_ROLL, Effect
from hotfoot.dnd.notation import read_amount
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import choose, fold

CONCENTRATION = "concentration"
"""What `clear` calls everything that a runner is concentrating on."""

_ADDING_UP = ("speed", "speed*", "speed/", "bonus", "save_bonus", "dc")


def add(play: Play, runner: Runner, new: LastingEffect) -> None:
    """The same effect from the same source is borne once, but the GM's own numbers add up."""
    adds_up = not new.source and new.effect.kind in _ADDING_UP
    kept = [each for each in runner.lasting if adds_up or not _is_same(each, new)]
    play.do(LastingSet(runner.id, (*kept, new)))
    if play.is_logging:
        play.new_effects.append(new)
    if runner.stats.incapacitated_by:
        lose_concentration(play, runner)


def _is_same(one: LastingEffect, other: LastingEffect) -> bool:
    alike = fold(str(one.effect)) == fold(str(other.effect))
    return alike and (one.source, one.on_mount) == (other.source, other.on_mount)


def end(play: Play, runner: Runner, ends: Callable[[LastingEffect], bool]) -> None:
    _replace(play, runner, [each for each in runner.lasting if not ends(each)])


def count_down(play: Play, runner: Runner) -> None:
    """One of the bearer's turns has ended."""
    kept = [
        replace(each, turns=each.turns - 1) if each.turns else each
        for each in runner.lasting
        if each.turns != 1
    ]
    _replace(play, runner, kept, unlogged=play.new_effects)


def _replace(
    play: Play,
    runner: Runner,
    kept: Sequence[LastingEffect],
    unlogged: Sequence[LastingEffect] = (),
) -> None:
    before = runner.lasting
    if tuple(kept) == before:
        return
    play.do(LastingSet(runner.id, tuple(kept)))
    if ended := {each.repeat for each in before if each.repeat} - {each.repeat for each in kept}:
        _drop_owed(play, lambda owed: owed.obstacle in ended and owed.by == (runner.id,))
    if play.is_logging:
        still = {each.effect for each in kept}
        logged = (each.effect for each in before if all(each is not other for other in unlogged))
        for effect in dict.fromkeys(each for each in logged if each not in still):
            words = f"{{who}} {phrases.wears_off(effect)}."
            quote, names_a_dc = phrases.in_brief(effect), effect.kind == "dc"
            play.log(words, [runner], quote=quote, kind="good", secret=names_a_dc, routine=True)


def names_of(active: LastingEffect) -> list[str]:
    """What `clear` knows it by."""
    return [name for name in (str(active.effect), active.source) if name]


def clear(play: Play, who: Sequence[Runner], name: str) -> None:
    state = play.state
    known = [each for runner in who for active in runner.lasting for each in names_of(active)]
    if any(concentration_of(state, runner) for runner in who):
        known.append(CONCENTRATION)
    if not known:
        raise Refusal(f"{who[0].name} has no condition or effect to clear.")
    condition = condition_named(name)
    if condition and condition in known:
        name = condition
    else:
        name = choose(name, known, "such condition or effect as")
    for runner in who:
        clear_by_name(play, runner, name)


def clear_by_name(play: Play, runner: Runner, name: str) -> None:
    if name == CONCENTRATION:
        lose_concentration(play, runner)
    else:
        end(play, runner, lambda active: fold(name) in map(fold, names_of(active)))


def _is_kept_up_by(caster: Runner, magic: LastingEffect | OwedTest) -> bool:
    return magic.concentration and magic.user == caster.id


def concentration_of(state: State, caster: Runner) -> str | None:
    """The move that the caster is concentrating on, if any."""
    kept_up: list[LastingEffect | OwedTest] = list(state.owed)
    for runner in state.runners.values():
        kept_up += runner.lasting
    return next((each.source for each in kept_up if _is_kept_up_by(caster, each)), None)


def lose_concentration(play: Play, caster: Runner) -> None:
    state = play.state
    if not (source := concentration_of(state, caster)):
        return
    play.log("{who} stops concentrating on {quote}.", [caster], quote=source)
    for runner in state.runners.values():
        end(play, runner, partial(_is_kept_up_by, caster))
    _drop_owed(play, partial(_is_kept_up_by, caster))


def _drop_owed(play: Play, lapses: Callable[[OwedTest], bool]) -> None:
    if (kept := tuple(each for each in play.state.owed if not lapses(each))) != play.state.owed:
        play.do(OwedSet(kept))


def modify_test(runner: Runner, test: D20Test, *, own: bool = True) -> D20Test:
    """A test with the help and hindrance that weigh on it.

    Those that wait for one roll weigh only on the runner's own: the roll that is its turn.
    """
    if not runner.lasting and not runner.complication:
        return test
    modifiers = [
        (each.effect, each.source or "GM")
        for each in runner.lasting
        if each.effect.kind in ON_A_ROLL and (own or each.turns)
    ]
    if own and runner.complication and not runner.complication.tests:
        modifiers += [(effect, "complication") for effect in _on_a_roll(runner.complication.fail)]
    return _modified(test, tuple(modifiers)) if modifiers else test


@lru_cache(maxsize=1024)
def _modified(test: D20Test, modifiers: tuple[tuple[Effect, str], ...]) -> D20Test:
    for effect, source in modifiers:
        reason = phrases.source_in_brief(source)
        if effect.kind == "advantage":
            test = test.helped(reason)
        elif effect.kind == "disadvantage":
            test = test.hindered(reason)
        elif effect.kind == "dc":
            test = test.but(harder=test.harder + effect.amount)
        else:
            test = test.but(dice=test.dice + read_amount(effect.word))
    return test


def _on_a_roll(effects: Iterable[Effect]) -> list[Effect]:
    return [effect for effect in effects if effect.kind in ON_A_ROLL]


def complication_on_next_roll(runner: Runner) -> str:
    """The text of the complication that weighs on it, if one does."""
    complication = runner.complication
    if complication and not complication.tests and _on_a_roll(complication.fail):
        return complication.text
    return ""


def use_up(play: Play, runner: Runner) -> None:
    """A runner has made its own roll."""
    if runner.lasting and any(each.is_for_one_roll for each in runner.lasting):
        kept = tuple([each for each in runner.lasting if not each.is_for_one_roll])
        play.do(LastingSet(runner.id, kept))
    if (complication := runner.complication) and complication_on_next_roll(runner):
        rest = tuple([each for each in complication.fail if each.kind not in ON_A_ROLL])
        play.do(ComplicationSet(runner.id, replace(complication, fail=rest) if rest else None))
