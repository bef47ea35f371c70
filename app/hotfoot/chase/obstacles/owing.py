"""Tests that runners owe: coming to owe one, taking it, and the app rolling it for them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import applying, lasting, uses
from hotfoot.chase.effects.applying import EffectSource, LogWording
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.engine.ways import WayRequest
from hotfoot.chase.events import OwedSet
from hotfoot.chase.model.records import LastingEffect, OwedTest
from hotfoot.chase.model.runners import Runner, narrow_group
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import ways
from hotfoot.dnd.abilities import SAVES
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import Effect
from hotfoot.dnd.obstacles import Escape, Obstacle, Way
from hotfoot.refusal import Refusal
from hotfoot.text.wording import capital, quoted

_UNTESTED = LogWording(kind="bad")


def owe(play: Play, owed: OwedTest) -> None:
    if owed.by or (owed.due == "place" and owed.stays):
        play.do(OwedSet((*play.state.owed, owed)))


def affected_by(obstacle: Obstacle, runners: Sequence[Runner]) -> list[Runner]:
    return [each for each in runners if affects(obstacle, each)]


def affects(obstacle: Obstacle, runner: Runner) -> bool:
    """Whether an obstacle troubles a runner. Nothing troubles one with a pace."""
    return runner.profile.pace is None and runner.stats.meets(obstacle)


def put_in_the_way(play: Play, owed: OwedTest, met_by: Sequence[Runner], by: Runner | None) -> bool:
    """Have an obstacle tested at once, or else owed. Returns whether it has hindered anyone yet."""
    state, referee, obstacle = play.state, play.referee, owed.obstacle
    affected = affected_by(obstacle, met_by)
    if play.is_logging:
        words = "{who} makes an obstacle: {quote}" if by and not owed.source else "{quote}"
        all_fly = all(each.stats.flies for each in met_by)
        spared = "they fly over it" if all_fly else "it hinders nobody"
        terms = phrases.terms(referee, obstacle) if affected else spared
        play.log(
            words, [by] if by else (), met_by, quote=obstacle.text, terms=terms, kind="trouble"
        )
    # Those behind whoever left it have still to come to it. It lands right at any other target.
    there = [each for each in affected if by and not state.is_behind(each, by)]
    is_partys = by and by.side == state.party and referee.party_hinders_at_once
    if is_partys or play.dice.has_typed_in("save"):
        at_once = affected
    elif obstacle.tests:
        at_once = []
    else:
        at_once = there if by and referee.ground.is_feet else affected
    passed = [take(play, runner, owed, "save") for runner in at_once]
    owe(play, replace(owed, by=ids_of(each for each in there if each not in at_once)))
    met = ids_of([*at_once, *there])
    coming = tuple(each.id for each in affected if each.id not in met)
    where = there[0] if there else by
    referee.lay_obstacle(play, replace(owed, by=coming, faced=met), where)
    outcomes = (obstacle.success if each else obstacle.fail for each in passed)
    return any(referee.ground.plain(effect).hinders for each in outcomes for effect in each)


def best_test(
    runner: Runner, obstacle: Obstacle, *, in_person: bool = False, own: bool = False
) -> tuple[str, D20Test]:
    """Pick the one of an obstacle's tests that a runner is likeliest to pass."""
    modifiers = lasting.modifiers_on(runner, own=own)
    return _best_test(runner.stats, obstacle.tests, obstacle.dc, modifiers, in_person)


@lru_cache(maxsize=4096)
def _best_test(
    stats: CurrentStats,
    names: tuple[str, ...],
    dc: int,
    modifiers: lasting.Modifiers,
    in_person: bool,
) -> tuple[str, D20Test]:
    tests = {
        name: lasting.modified(stats.test(name, in_person=in_person), modifiers)
        for name in stats.open_tests(names)
    }
    best = max(tests, key=lambda name: chance_to_meet(tests[name], dc))
    return best, tests[best]


def test_for(
    referee: Referee[Any], state: State, runner: Runner, owed: OwedTest
) -> tuple[str, D20Test]:
    if runner.mount and owed.is_underfoot and owed.obstacle.tests[0] in SAVES:
        runner = runner.mount
    name, test = best_test(runner, owed.obstacle, in_person=owed.in_person, own=owed.is_own_roll)
    if owed.level is not None:
        test = runner.stats.against_magic(test)
    return name, referee.adjust_test(state, runner, owed, test) if owed.purpose else test


def choice_of_ways(
    referee: Referee[Any], state: State, runner: Runner, owed: OwedTest
) -> WayRequest:
    """A runner's chance by each of an obstacle's ways, and which way promises the most."""
    obstacle, chances, promise = owed.obstacle, list[float | None](), []
    for way in obstacle.ways:
        chance = 0.0
        if way.tests:
            _, test = test_for(referee, state, runner, by_way(owed, way))
            chance = chance_to_meet(test, way.dc)
        chances.append(chance if way.tests else None)
        is_open = not way.tests or runner.stats.meets(obstacle.taken_by(way))
        promise.append((is_open, ways.expected_ground(way, chance, referee.ground), chance))
    return WayRequest(runner, obstacle, tuple(chances), promise.index(max(promise)) + 1)


def by_way(owed: OwedTest, way: Way) -> OwedTest:
    return replace(owed, obstacle=owed.obstacle.taken_by(way))


def _chosen_way(play: Play, runner: Runner, owed: OwedTest, option: str) -> Way:
    """Settle a runner's way: the GM's pick, if they could type its roll, or else the app's."""
    request, typed = choice_of_ways(play.referee, play.state, runner, owed), play.dice.ways
    number = typed.choose(request) if typed and option == "roll" else request.best
    return ways.numbered(owed.obstacle, number)


def take(
    play: Play, runner: Runner, owed: OwedTest, option: str = "roll", *, is_old: bool = False
) -> bool:
    """Roll the test, and land what follows from it. Returns whether it was passed."""
    if owed.level is not None and _is_ignored(play, runner, owed):
        return True
    if way := owed.obstacle.ways and _chosen_way(play, runner, owed, option):
        owed = by_way(owed, way)
    obstacle, passed, line, name = owed.obstacle, False, _UNTESTED, ""
    if obstacle.tests:
        name, test = test_for(play.referee, play.state, runner, owed)
        doing, needs = (phrases.attempt(name), _needs(owed)) if play.is_logging else ("", "")
        result = play.roll(runner, test, doing, option, needs)
        passed = result.meets(obstacle.dc)
        if owed.user and not passed and runner.sheet.legendary_resistance:
            passed = uses.resists(play, runner, test, obstacle.fail or obstacle.success)
        if (runner.lasting or runner.complication) and owed.is_own_roll:
            lasting.use_up(play, runner)
        if play.is_logging:
            line = _line(
                owed, f"{result.arithmetic} (DC {obstacle.dc})", passed=passed, is_old=is_old
            )
    if (outcome := obstacle.on_success if passed else obstacle.fail) or play.is_logging:
        cause = _as_a_source(owed, name, passed)
        applying.apply(play, runner, outcome, cause, _headed_by(way, line) if way else line)
    if owed.captors:
        fates.slip_or_be_caught(play, runner, owed.captors, slips=passed)
    if owed.purpose:
        play.referee.after_test(play, runner, owed, passed=passed)
    return passed


def _is_ignored(play: Play, runner: Runner, owed: OwedTest) -> bool:
    """Let a runner through what a spell has left in its way, if it is immune to that spell."""
    has_a_roll = bool(owed.obstacle.tests)
    if owed.in_person or not runner.stats.ignores_spell(owed.level, has_a_roll=has_a_roll):
        return False
    play.log("{who} {is|are} unaffected.", [runner], detail=owed.source, kind="good")
    return True


@lru_cache(maxsize=1024)
def _as_a_source(owed: OwedTest, test: str, passed: bool) -> EffectSource:
    """Say where the effects of a test come from, and so how long they last."""
    obstacle = owed.obstacle
    source = owed.source or obstacle.text
    return EffectSource(
        source,
        obstacle.turns,
        of_obstacle=not owed.in_person,
        test="" if owed.in_person else test,
        user=owed.user,
        concentration=owed.concentration,
        repeat=None if passed else way_out(obstacle.escape, source, obstacle.dc),
        is_underfoot=owed.is_underfoot,
        level=owed.level,
    )


def way_out(escape: Escape | None, source: str, dc: int) -> Obstacle | None:
    """The test that ends what came from a source, if it has one."""
    if not escape:
        return None
    freed = (Effect("clear", word=source),)
    worse = freed + escape.fail if escape.fail else ()
    return Obstacle(f"Shake off {source}", escape.tests, escape.dc or dc, worse, freed)


def _needs(owed: OwedTest) -> str:
    """Say what a roll must meet. An obstacle with a place is named, as the GM may not know it."""
    return f"DC {owed.obstacle.dc}" + (f" · {owed.obstacle.text}" if owed.place else "")


def _line(owed: OwedTest, detail: str, *, passed: bool, is_old: bool) -> LogWording:
    """Word a test's line in the log. A long text heads it only if the log has since moved on."""
    text = owed.source or owed.obstacle.text
    text = phrases.source_in_brief(text) if is_old else text
    is_short = (is_old or phrases.source_in_brief(text) == text) and owed.due != "optional"
    success, failure = _results_in_words(owed, is_named=is_short)
    words = "{quote}: {who} OUTCOME." if is_short else "{who} OUTCOME."
    quote = capital(text).rstrip(".!") if is_short else ""
    if passed:
        return LogWording(words, success, quote, detail, "good", despite=success)
    return LogWording(words, failure, quote, detail, "bad")


def _results_in_words(owed: OwedTest, *, is_named: bool) -> tuple[str, str]:
    """What the log says of passing a test and of failing it, where there are no effects to tell."""
    obstacle = owed.obstacle
    if any(effect.kind == "clear" for effect in obstacle.success):
        if obstacle.tests[0] in SAVES:
            return "{shakes|shake} it off", "can't shake it off"
        return "{spends|spend} the turn breaking free", "{struggles|struggle} in vain"
    if owed.in_person and any(effect.word == lasting.CONCENTRATION for effect in obstacle.fail):
        return "keeps concentrating", "is shaken"
    return "{succeeds|succeed}" if is_named else "{gets|get} through", "{fails|fail}"


def _headed_by(way: Way, line: LogWording) -> LogWording:
    line = line if way.tests else LogWording(otherwise="{gets|get} through")
    return replace(line, words="{quote}: {who} OUTCOME.", quote=capital(way.text).rstrip(".!"))


def settle(play: Play, runner: Runner, owed: OwedTest, option: str = "") -> None:
    cancel(play, runner, owed)
    take(play, runner, owed, option, is_old=not owed.is_own_roll)


def cancel(play: Play, runner: Runner, owed: OwedTest) -> None:
    """Let a runner off an owed test. An offer stays for whoever else may want it."""
    rest = list(play.state.owed)
    if owed.by == (runner.id,) and not owed.stays:
        rest.remove(owed)
    else:
        rest[rest.index(owed)] = owed.after(runner.id)
    play.do(OwedSet(tuple(rest)))


def face(play: Play, who: Sequence[Runner] = ()) -> None:
    """Have each runner take the oldest test that it owes, or else the one on offer."""
    state = play.state
    if not state.owed:
        raise Refusal("Nobody owes a test just now.")
    who = narrow_group(who, lambda runner: any(runner.id in owed.by for owed in state.owed))
    who = who or next_to_face(state)
    if not who:
        raise Refusal("Everyone whom the incident hits has faced it.")
    for runner in who:
        settle(play, runner, next_test(state, runner), "roll")
    if (typed := play.dice.ways) and typed.typed and not typed.requests:
        raise Refusal(ways.NO_CHOICE)


def next_to_face(state: State) -> list[Runner]:
    """Those who owe the oldest test, or else those whom the offer hits."""
    return next(filter(None, map(state.owing_runners, by_urgency(state))), [])


def by_urgency(state: State) -> list[OwedTest]:
    return sorted(state.owed, key=lambda each: (each.due == "optional", each.due == "place"))


def next_test(state: State, runner: Runner) -> OwedTest:
    if not state.lineup.runs(runner):
        raise Refusal(f"{runner.name} is not running.")
    if owes := state.owed_by(runner) or state.in_the_way_of(runner):
        return owes[0]
    if not state.offer:
        raise Refusal(f"{runner.name} owes no test.")
    if runner.id in state.offer.faced:
        raise Refusal(f"{runner.name} has already faced this incident.")
    return state.offer


def could_hold(obstacle: Obstacle) -> bool:
    return any(each.holds for way in obstacle.ways or [obstacle] for each in way.fail + way.success)


def roll_before_turn(play: Play, runner: Runner) -> None:
    state = play.state
    while state.owed and (owes := state.owed_by(runner)) and state.lineup.runs(runner):
        if play.dice.has_typed and could_hold(owes[0].obstacle):
            text = quoted(owes[0].obstacle.text.rstrip("."))
            raise Refusal(f"{runner.name} first owes a test that could hold them: {text}. Face it.")
        settle(play, runner, owes[0])


def roll_for_the_round(play: Play, *, players_too: bool) -> bool:
    """Roll the tests that are owed at the round's end. Returns whether none is left."""
    while due := _due_this_round(play.state):
        if not (
            rollable := [each for each in due if players_too or not each[0].is_player_controlled]
        ):
            return False
        settle(play, *rollable[0])
    return True


def _due_this_round(state: State) -> list[tuple[Runner, OwedTest]]:
    due = []
    for owed in state.owed:
        if owed.due == "round":
            due += [(runner, owed) for runner in state.owing_runners(owed)]
    return due


def take_up_offer(play: Play, who: Sequence[Runner], offer: OwedTest) -> None:
    """Have non-players face an incident that hits only their side, or that anyone has faced."""
    state = play.state
    if not (hit := [each for each in who if each.id in offer.by]):
        return
    if play.dice.has_typed and could_hold(offer.obstacle):
        return
    is_only_theirs = len(hit) == len(offer.by) or all(
        each.side == who[0].side for each in state.owing_runners(offer)
    )
    if offer.faced or is_only_theirs:
        for runner in hit:
            if as_it_stands := state.offer:
                settle(play, runner, as_it_stands)


def repeat_saves(play: Play, runner: Runner) -> None:
    """Call for the saves that end effects, as a turn ends. A player owes them."""
    saves = {
        each.source: each for each in runner.lasting if each.repeat and not each.takes_breaking
    }
    for active in saves.values():
        if runner.profile.pc:
            owe(play, test_to_end(runner, active))
        else:
            take(play, runner, test_to_end(runner, active), option="")


def test_to_end(runner: Runner, active: LastingEffect) -> OwedTest:
    assert active.repeat
    return OwedTest(
        active.repeat,
        (runner.id,),
        source=active.source,
        user=active.user,
        concentration=active.concentration,
        in_person=True,
        level=active.level,
    )
