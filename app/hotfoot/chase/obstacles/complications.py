"""Complications: drawn after a poor roll, carried by their bearer, and spent later.

Effects on a roll wait for the bearer's next. The rest land as it is next given the turn.
"""

from functools import lru_cache

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import applying
from hotfoot.chase.effects.applying import EffectSource, LogWording
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import ComplicationSet
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import Obstacle
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.effects import ON_A_ROLL, Effect, Effects, read_effect
from hotfoot.refusal import Refusal

USUAL_MAJOR = Effect("dc", 5)
_WITHOUT_A_TABLE = {
    False: Obstacle("A stumble breaks the stride."),
    True: Obstacle("A hard fall, at the worst moment.", major=True),
}


def meaning(referee: Referee, state: State, complication: Obstacle) -> str:
    """Such as "DC +2 on the next roll" or "prone for a turn"."""
    if complication.tests:
        return phrases.terms(referee, state, complication)
    return ", ".join(_meaning(referee, state, effect) for effect in complication.fail)


def _meaning(referee: Referee, state: State, effect: Effect) -> str:
    effect = referee.interpret(state, None, effect, of_obstacle=True)
    if effect.kind == "none":
        return "only a mishap"
    if effect.kind in ON_A_ROLL:
        return f"{phrases.in_brief(effect)} on the next roll"
    if effect.kind in ("ground", "feet", "damage"):
        return f"{phrases.said_of_one(phrases.outcome(referee, effect))} next turn"
    return f"{phrases.in_brief(effect)} for a turn"


def land(play: Play, runner: Runner) -> None:
    complication = runner.complication
    assert complication
    if complication.tests:
        play.do(ComplicationSet(runner.id, None))
        owing.owe(play, OwedTest(complication, (runner.id,)))
    elif now := [each for each in complication.fail if not _waits_for_a_roll(play, runner, each)]:
        later = tuple([each for each in complication.fail if each not in now])
        play.do(ComplicationSet(runner.id, replace(complication, fail=later) if later else None))
        is_lucky = now[0].kind == "ground" and now[0].amount > 0
        line = LogWording(
            "The complication lands: {who} OUTCOME.", kind="good" if is_lucky else "bad"
        )
        applying.apply(
            play,
            runner,
            now,
            EffectSource(complication.text, complication.turns, of_obstacle=True),
            line,
        )


def _waits_for_a_roll(play: Play, runner: Runner, effect: Effect) -> bool:
    meant = play.referee.interpret(play.state, runner, effect, of_obstacle=True)
    return effect.kind in ON_A_ROLL and meant.kind in ON_A_ROLL


def draw(play: Play, runner: Runner, *, major: bool) -> Obstacle:
    """From the scene's table, with the usual words or effect wherever it has none."""
    table = play.state.scene.complication_tables[major] if play.state.scene else None
    if table and table.rows:
        row = play.draw(table, f"{runner.id} complication")
    else:
        row = _WITHOUT_A_TABLE[major]
    if row.fail and row.major == major:
        return row
    return _completed(row, play.referee, major)


@lru_cache(maxsize=256)
def _completed(row: Obstacle, referee: Referee, major: bool) -> Obstacle:
    usual = USUAL_MAJOR if major else _usual(referee)
    return replace(row, fail=row.fail or (usual,), major=major)


def _usual(referee: Referee) -> Effect:
    return read_effect(referee.complication_effects[0])


def give(play: Play, runner: Runner, complication: Obstacle) -> None:
    play.do(ComplicationSet(runner.id, complication))
    if play.is_logging:
        detail = ("major, " if complication.major else "") + meaning(
            play.referee, play.state, complication
        )
        play.log("{who}: {quote}", [runner], quote=complication.text, detail=detail, kind="trouble")


def complicate(play: Play, name: Runner, text: str = "", effect: Effects = ()) -> None:
    """Give a new complication, or reword or swap the effect of the one that is there."""
    complication = name.complication if text or effect else None
    if not complication and text:
        complication = Obstacle(text, fail=(_usual(play.referee),))
    complication = complication or draw(play, name, major=effect == (USUAL_MAJOR,))
    if effect:
        complication = Obstacle(complication.text, fail=effect, major=complication.major)
    give(play, name, replace(complication, text=text or complication.text))


def waive(play: Play, name: Runner) -> None:
    """The oldest test that is owed, or else the complication."""
    if owes := play.state.owed_by(name) or play.state.in_the_way_of(name):
        owing.cancel(play, name, owes[0])
        play.log("{who} is let off: {quote}", [name], quote=owes[0].obstacle.text, kind="good")
    elif name.complication:
        play.do(ComplicationSet(name.id, None))
        play.log("{who} shakes off the complication.", [name], kind="good")
    else:
        raise Refusal(f"{name.name} has no complication or owed test to waive.")
