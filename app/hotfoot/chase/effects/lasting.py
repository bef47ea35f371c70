"""Effects that last: how they are borne, how they weigh on rolls, and how they end."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import ComplicationSet, DamageSet, LastingSet, OwedSet
from hotfoot.chase.model.records import LastingEffect, OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.conditions import INCAPACITATING, condition_named
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import Effect
from hotfoot.dnd.notation import read_amount
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import choose, fold
from hotfoot.text.wording import capital, listed

CONCENTRATION = "concentration"
"""What `clear` calls everything that a runner is concentrating on."""
_MOST_LISTED = 2

Modifiers = tuple[tuple[Effect, str], ...]
"""Effects on a roll, each with its source."""


def add(play: Play, runner: Runner, new: LastingEffect) -> None:
    """Give a lasting effect. The same from one source counts once, but the GM's numbers add up."""
    adds_up = not new.source and new.effect.nature.adds_up
    kept = [each for each in runner.lasting if adds_up or not _is_same(each, new)]
    play.do(LastingSet(runner.id, (*kept, new)))
    if play.is_logging:
        play.new_effects.append(new)
    if runner.stats.incapacitated_by in INCAPACITATING:
        lose_concentration(play, runner)


def _is_same(one: LastingEffect, other: LastingEffect) -> bool:
    return one.source == other.source and fold(str(one.effect)) == fold(str(other.effect))


def end(play: Play, runner: Runner, ends: Callable[[LastingEffect], bool]) -> None:
    _replace(play, runner, [each for each in runner.lasting if not ends(each)])


def end_on(play: Play, runner: Runner, event: str) -> None:
    """End what lasts only until that happens, and all that came with it."""
    if ending := {each.source for each in runner.lasting if each.until == event}:
        end(play, runner, lambda each: each.source in ending - {""} or each.until == event)


def renew(play: Play, runner: Runner, source: str) -> None:
    """Drop what is about to be given afresh, without the aftermath of its ending."""
    if (kept := tuple(each for each in runner.lasting if each.source != source)) != runner.lasting:
        play.do(LastingSet(runner.id, kept))


def count_down(play: Play, runner: Runner) -> None:
    """Take a turn off each of a runner's lasting effects, and end those that run out."""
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
    if play.state.owed and (ended := _ways_out(before) - _ways_out(kept)):
        _drop_owed(play, lambda owed: owed.obstacle in ended and owed.by == (runner.id,))
    if play.is_logging:
        still = {each.effect for each in kept}
        logged = (each for each in before if all(each is not other for other in unlogged))
        _log_endings(play, runner, [each for each in logged if each.effect not in still])
    sequels = {each.source: each for each in before if each.after or each.until == "spent"}
    for source, last in sequels.items():
        if all(each.source != source for each in kept):
            _follow_ending(play, runner, last)


def _ways_out(lasting: Sequence[LastingEffect]) -> set[Obstacle]:
    return {each.repeat for each in lasting if each.repeat}


def _follow_ending(play: Play, runner: Runner, ended: LastingEffect) -> None:
    if ended.until == "spent" and runner.temp_hp:
        play.do(DamageSet(runner.id, runner.damage))
    if ended.after:
        outcomes = listed([phrases.outcome(play.referee, each) for each in ended.after])
        play.log(f"{{who}} {outcomes} for a turn.", [runner], detail=ended.source, kind="bad")
    for effect in ended.after:
        add(play, runner, LastingEffect(effect, 1, f"the end of {ended.source}"))


def _log_endings(play: Play, runner: Runner, ended: Sequence[LastingEffect]) -> None:
    """Log each effect's end. A move with many of them gets one line."""
    first = ended[0] if ended else None
    if first and first.user and sum(each.source == first.source for each in ended) > _MOST_LISTED:
        words, quote = "{quote}: it ends for {who}.", capital(first.source)
        play.log(words, [runner], quote=quote, routine=True, user=first.user)
        ended = [each for each in ended if each.source != first.source]
    for effect in dict.fromkeys(each.effect for each in ended):
        _log_ending(play, runner, effect)


def _log_ending(play: Play, runner: Runner, effect: Effect) -> None:
    words = "{who} {is|are} no longer " if effect.is_a_state else "{who} no longer {has|have} "
    # A label is the GM's own word, and anything else may hold a distance.
    words += "{quote}." if effect.kind == "label" else f"{effect.in_brief}."
    secret = effect.nature.secrecy == "figure"
    play.log(words, [runner], quote=effect.word, kind="good", secret=secret, routine=True)


def names_of(active: LastingEffect) -> list[str]:
    """What `clear` knows it by."""
    return [name for name in (str(active.effect), active.source) if name]


def clear(play: Play, who: Sequence[Runner], name: str) -> None:
    state = play.state
    known = [each for runner in who for active in runner.all_lasting for each in names_of(active)]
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
        for each in filter(None, (runner, runner.mount)):
            end(play, each, lambda active: fold(name) in map(fold, names_of(active)))


def _is_kept_up_by(caster: Runner, magic: LastingEffect | OwedTest) -> bool:
    return magic.concentration and magic.user == caster.id


def concentration_of(state: State, caster: Runner) -> str | None:
    """The move that the caster is concentrating on, if any."""
    kept_up: list[LastingEffect | OwedTest] = list(state.owed)
    for runner in state.runners.values():
        if runner.lasting or runner.mount:
            kept_up += runner.all_lasting
    for each in kept_up:
        if _is_kept_up_by(caster, each):
            return each.source
    return None


def lose_concentration(play: Play, caster: Runner) -> None:
    state = play.state
    if not (source := concentration_of(state, caster)):
        return
    play.log("{who} stops concentrating on {quote}.", [caster], quote=source)
    for runner in state.with_mounts():
        end(play, runner, partial(_is_kept_up_by, caster))
    _drop_owed(play, partial(_is_kept_up_by, caster))


def _drop_owed(play: Play, lapses: Callable[[OwedTest], bool]) -> None:
    if (kept := tuple(each for each in play.state.owed if not lapses(each))) != play.state.owed:
        play.do(OwedSet(kept))


def modify_test(runner: Runner, test: D20Test, *, own: bool = True) -> D20Test:
    """A test with the help and hindrance that weigh on it."""
    modifiers = modifiers_on(runner, own=own)
    return modified(test, modifiers) if modifiers else test


def modifiers_on(runner: Runner, *, own: bool) -> Modifiers:
    """The effects that weigh on a runner's roll.

    Those that wait for one roll weigh only on the runner's own: the roll that is its turn.
    """
    if not runner.lasting and not runner.complication:
        return ()
    modifiers = [
        (each.effect, each.source or "GM")
        for each in runner.lasting
        if each.effect.is_on_a_roll and (own or each.turns)
    ]
    if own and runner.complication:
        modifiers += [(effect, "complication") for effect in _complication_on_a_roll(runner)]
    return tuple(modifiers)


@lru_cache(maxsize=1024)
def modified(test: D20Test, modifiers: Modifiers) -> D20Test:
    for effect, source in modifiers:
        reason = phrases.source_in_brief(source)
        if effect.kind == "advantage":
            test = test.with_advantage(reason)
        elif effect.kind == "disadvantage":
            test = test.with_disadvantage(reason)
        elif effect.kind == "dc":
            test = test.but(harder=test.harder + effect.amount)
        else:
            test = test.but(dice=test.dice + read_amount(effect.word))
    return test


def _complication_on_a_roll(runner: Runner) -> list[Effect]:
    """The effects of a runner's complication that wait for its next roll."""
    if not runner.complication or runner.complication.obstacle.is_faced:
        return []
    return [effect for effect in runner.complication.obstacle.fail if effect.is_on_a_roll]


def complication_on_next_roll(runner: Runner) -> str:
    """The text of the complication that hinders a runner's next roll, if one does."""
    row = runner.complication
    return row.obstacle.text if row and _complication_on_a_roll(runner) else ""


def keep_of_complication(play: Play, runner: Runner, keeps: Callable[[Effect], bool]) -> None:
    """Drop some effects of a runner's complication, and the complication with its last."""
    row = runner.complication
    assert row
    rest = replace(row.obstacle, fail=tuple(filter(keeps, row.obstacle.fail)))
    play.do(ComplicationSet(runner.id, replace(row, obstacle=rest) if rest.fail else None))


def use_up(play: Play, runner: Runner) -> None:
    """Drop whatever waited for a runner's own roll, now that it is made."""
    if runner.lasting and any(each.is_for_one_roll for each in runner.lasting):
        kept = tuple([each for each in runner.lasting if not each.is_for_one_roll])
        play.do(LastingSet(runner.id, kept))
    if runner.complication and _complication_on_a_roll(runner):
        keep_of_complication(play, runner, lambda effect: not effect.is_on_a_roll)
