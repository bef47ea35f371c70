"""One runner, as the roster shows it."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.guide import Guide
from hotfoot.chase.effects import uses
from hotfoot.chase.endings import aftermath
from hotfoot.chase.endings.fates import can_slip_away
from hotfoot.chase.flow import turns
from hotfoot.chase.model.records import LastingEffect
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.dice import ADVANTAGE, DISADVANTAGE
from hotfoot.dnd.effects import effects_text
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.text.wording import counted, roll_call
from hotfoot.view.builder.prize import takers
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.lane import LaneView
from hotfoot.view.runner import (
    ComplicationView,
    EffectView,
    ExhaustionView,
    MoveView,
    RunnerView,
    Tag,
)

_EDGE_WORDS = {ADVANTAGE: " adv", DISADVANTAGE: " disadv"}
_MODES = {"fly": "flying", "swim": "swimming", "climb": "climbing", "burrow": "burrowing"}


def runner_view(
    known: Knowledge, guide: Guide, runner: Runner, at_the_finish: Container[int]
) -> RunnerView:
    state, gm, unit = known.state, known.gm, known.unit
    profile, stats, tired = runner.profile, runner.stats, runner.exhaustion
    running, status = state.lineup.runs(runner), state.status(runner)
    complication = runner.complication.obstacle if runner.complication else None
    labels = [each.effect.word for each in runner.all_lasting if each.effect.kind == "label"]
    active = [each for each in runner.all_lasting if gm or _players_can_see(each, runner)]
    owes = tuple([each.obstacle.text for each in state.owed_by(runner)]) if running else ()
    carrier = state.carrier_of(runner)
    ride = carrier or runner.mount
    shows_numbers = gm or profile.pc
    notes = guide.notes(state, runner) if running and profile.pc and not gm else []
    is_leaving = running and known.ids[runner.id] in at_the_finish and can_slip_away(runner)
    standing = guide.standing(state, runner) if running else _why_not_running(runner, status)
    return RunnerView(
        id=known.ids[runner.id],
        name=profile.name,
        side=profile.side,
        pc=profile.pc,
        status=status,
        running=running,
        acted=runner.acted,
        due=running and _is_due(state, runner),
        held=bool(runner.held_by),
        away=profile.away,
        hidden=profile.hidden,
        mount=ride.name if ride else None,
        conditions=tuple(dict.fromkeys([*stats.conditions, *labels])),
        effects=tuple(_effect_view(runner, each, unit) for each in active),
        owes=(*owes, *(each.obstacle.text for each in state.in_the_way_of(runner) if running)),
        hp=runner.hp if shows_numbers else None,
        most_hp=profile.sheet.hp if shows_numbers else None,
        exhaustion=ExhaustionView(
            stats.exhaustion,
            tired.own,
            tired.gained,
            runner.mount.exhaustion.own if runner.mount else 0,
        ),
        standing=unit.at(state.settings.scale).fill(standing),
        tags=(
            *(_troubles(runner, owes, gm, unit) if running and not state.over else ()),
            *([Tag("about to escape", "effect")] if is_leaving else ()),
            *_afflictions(runner, active, running, unit),
            *_wounds(runner, shows_numbers),
            *(Tag(words, "remark") for words in company(state, runner)),
            *_remarks(runner, running, gm),
            *(Tag(note, "remark") for note in notes),
        ),
        roll=_usual_roll(state, guide, runner, unit) if gm else "",
        speed=stats.speed if gm else None,
        initiative=_initiative(state, runner, gm),
        pace=profile.pace,
        carrier=known.ids[carrier.id] if carrier else None,
        driver=known.ids[driver.id] if (driver := state.driver_of(runner)) else None,
        moves=tuple(_moves(runner)) if gm else (),
        aloft=state.is_aloft(runner),
        temp_hp=runner.temp_hp if shows_numbers else 0,
        follows=tuple([known.ids[each.id] for each in state.followed_by(runner)]),
        complication=_complication_view(complication) if complication and gm else None,
    )


def _moves(runner: Runner) -> Iterator[MoveView]:
    return (MoveView(each.name, uses.left(runner, each.name)) for each in runner.sheet.moves)


def _initiative(state: State, runner: Runner, gm: bool) -> int | None:
    if state.over and (state.fight_order or not aftermath.can_fight(runner)):
        return dict(state.fight_order).get(runner.id)
    return state.initiative_of(runner) if gm else None


def _is_due(state: State, runner: Runner) -> bool:
    if runner.id not in state.turn or runner.acted:
        return False
    return not turns.needs_no_turn(state, runner) or runner in turns.awaited(state)


def company(state: State, runner: Runner) -> Iterator[str]:
    """A few words each on whom it rides and follows, and whether it has the prize or a pace."""
    if state.prize and state.holder is runner and takers(state) is None:
        yield f"has {state.prize.in_a_sentence}" + (" (secret)" if state.prize.hidden else "")
    if carrier := state.carrier_of(runner):
        yield f"{'drives' if state.driver_of(carrier) is runner else 'on'} {carrier.name}"
    elif quarry := state.followed_by(runner):
        yield f"after {roll_call([each.name for each in quarry], most=2)}"
    if runner.stats.is_burdened and not runner.has_pace:
        yield "half speed"
    if runner.has_pace:
        yield "moves by itself"


def _players_can_see(active: LastingEffect, runner: Runner) -> bool:
    """Whether the players see an effect. What changes a roll shows only as a player's boon."""
    effect = active.effect
    return effect.nature.secrecy == "none" or (runner.profile.pc and effect.helps > 0)


def _effect_view(runner: Runner, active: LastingEffect, unit: Unit) -> EffectView:
    words = active.effect.brief_in(unit)
    words = words if any(each is active for each in runner.lasting) else f"mount {words}"
    is_long = (active.turns or 0) >= phrases.LONG
    return EffectView(str(active.effect), words, active.source, active.turns, is_long)


def _complication_view(complication: Obstacle) -> ComplicationView:
    return ComplicationView(complication.text, effects_text(complication.fail) or None)


def _why_not_running(runner: Runner, status: str) -> str:
    if runner.profile.away:
        return "away"
    return "" if status == "running" else status


def _usual_roll(state: State, guide: Guide, runner: Runner, unit: Unit) -> str:
    if (pace := runner.profile.pace) is not None:
        in_feet = RULE_SETS[state.rules].pace.param.in_feet
        return unit.length(pace, plus=True) if in_feet else f"pace {pace}"
    if state.rides_along(runner):
        return "rides"
    if state.only_carries(runner):
        return "carries"
    test = guide.usual_test(state, runner)
    if isinstance(test, str):
        return test
    if isinstance(test, int):
        return f"DC {test}"
    return test.formula + _EDGE_WORDS.get(test.net_advantage, "")


def _troubles(runner: Runner, owes: tuple[str, ...], gm: bool, unit: Unit) -> Iterator[Tag]:
    if owes:
        yield Tag(f"! owes {'a test' if len(owes) == 1 else counted(len(owes), 'test')}", "trouble")
    if runner.complication:
        complication = runner.complication.obstacle
        effects = ("fails forward" if e.is_a_gain else e.brief_in(unit) for e in complication.fail)
        words = "test" if complication.is_faced else " ".join(effects)
        yield Tag(f"! {words if gm else 'complication'}", "trouble")


def _afflictions(
    runner: Runner, active: list[LastingEffect], running: bool, unit: Unit
) -> Iterator[Tag]:
    """Make tags of a runner's effects. Those from one move share a tag with its name."""
    held_by = runner.held_by
    if held_by and running and all(each.effect.word != held_by for each in active):
        yield Tag(held_by, "affliction")
    groups: dict[object, list[LastingEffect]] = {}
    for each in active:
        key = (each.source, each.turns) if each.source else len(groups)
        groups.setdefault(key, []).append(each)
    for first, *others in groups.values():
        view = _effect_view(runner, first, unit)
        words = phrases.source_in_brief(first.source) if others else view.words
        words = f"as {first.shape.name}" if first.shape else words
        is_ailment = any(each.effect.kind in ("condition", "label") for each in (first, *others))
        turns = f" ({view.turns_shown})" if view.turns_shown else ""
        yield Tag(words + turns, "affliction" if is_ailment else "effect", is_lasting=True)
    if runner.stats.exhaustion:
        yield Tag(f"exhausted {runner.stats.exhaustion}", "affliction")


def _wounds(runner: Runner, shows_numbers: bool) -> Iterator[Tag]:
    if runner.damage and runner.hp is not None:
        in_words = "hurt" if runner.hp else "down"
        in_numbers = f"{runner.hp}/{runner.profile.sheet.hp} hp"
        yield Tag(in_numbers if shows_numbers else in_words, "wound")
    if runner.temp_hp and shows_numbers:
        yield Tag(f"+{runner.temp_hp} hp", "effect")


def _remarks(runner: Runner, running: bool, gm: bool) -> Iterator[Tag]:
    profile = runner.profile
    if profile.hidden:
        yield Tag("hidden", "remark")
    if profile.stays and gm:
        yield Tag("stays", "remark")
    if runner.mount:
        yield Tag(f"on {runner.mount.name}", "remark")
    if (mode := runner.stats.mode) != "walk" and not runner.stats.is_passenger:
        yield Tag(_MODES[mode], "remark")
    if runner.spent.action and not runner.acted and (gm or profile.pc):
        yield Tag(
            f"{counted(runner.stats.attacks - runner.spent.attacks, 'attack')} left", "remark"
        )
    if runner.fleeing == "escaped" and running:
        yield Tag("clear of pursuit", "remark")


def in_squads(
    known: Knowledge, lane: LaneView, runners: Sequence[Runner], views: Sequence[RunnerView]
) -> list[RunnerView]:
    """Mark those of each squad whom nothing has parted: they are alike, and in one place."""
    rules = RULE_SETS[known.state.rules]
    if not (squad_of := rules.guide.squads(known.state)):
        return list(views)
    referee, alike = rules.referee, []
    firsts: dict[object, int] = {}
    spots: dict[int, list[tuple[int, float]]] = {view.id: [] for view in views}
    for index, track in enumerate(lane.tracks):
        for spot in track.spots:
            spots[spot.runner].append((index, spot.at))
    for runner, view in zip(runners, views, strict=True):
        place = referee.distance(known.state, runner, runners[0]), *spots[view.id]
        key = squad_of.get(runner.id, runner.id), place, replace(view, id=0, name="")
        alike.append(firsts.setdefault(key, view.id))
    sizes = Counter(alike)
    return [
        replace(view, squad=first) if sizes[first] > 1 else view
        for view, first in zip(views, alike, strict=True)
    ]
