"""Complications: drawn after a poor roll, carried by a runner, and spent later.

Effects on a roll wait for that runner's next. The rest take effect as it is next given the turn.
"""

from functools import lru_cache

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.meanings import as_bearer, meaning
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import applying, lasting
from hotfoot.chase.effects.applying import EffectSource, LogWording
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import ComplicationSet
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import Row
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.effect_spelling import read_effect
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.refusal import Refusal

USUAL_MAJOR = Effect("dc", 5)
_WITHOUT_A_TABLE = {
    False: Row(Obstacle("A stumble breaks the stride.")),
    True: Row(Obstacle("A hard fall, at the worst moment."), major=True),
}


def in_words(referee: Referee, complication: Obstacle) -> str:
    """Say what a complication does, as in "DC +2 on the next roll" or "prone for a turn"."""
    if complication.is_faced:
        return phrases.terms(referee, complication)
    return ", ".join(_effect_in_words(referee, effect) for effect in complication.fail)


def _effect_in_words(referee: Referee, effect: Effect) -> str:
    effect = meaning(referee, None, effect, of_obstacle=True)
    if effect.kind == "none":
        return "only a mishap"
    if effect.is_on_a_roll:
        return f"{effect.in_brief} on the next roll"
    if effect.is_at_once:
        forward = "fails forward, and " if effect.is_a_gain else ""
        return f"{forward}{phrases.said_of_one(phrases.outcome(referee, effect))} next turn"
    return f"{effect.in_brief} for a turn"


def take_effect(play: Play, runner: Runner) -> None:
    """Apply the complication of a runner who is given the turn, or have its test owed."""
    assert runner.complication
    obstacle = runner.complication.obstacle
    if obstacle.is_faced:
        play.do(ComplicationSet(runner.id, None))
        owing.owe(play, OwedTest(obstacle, (runner.id,)))
    elif now := [each for each in obstacle.fail if not _waits_for_a_roll(play, runner, each)]:
        lasting.keep_of_complication(play, runner, lambda effect: effect not in now)
        is_lucky = now[0].is_a_gain
        words = f"{'Failing forward' if is_lucky else 'The complication lands'}: {{who}} OUTCOME."
        source = EffectSource(obstacle.text, obstacle.turns, of_obstacle=True)
        applying.apply(
            play, runner, now, source, LogWording(words, kind="good" if is_lucky else "bad")
        )


def _waits_for_a_roll(play: Play, runner: Runner, effect: Effect) -> bool:
    meant = meaning(play.referee, as_bearer(play.state, runner), effect, of_obstacle=True)
    return effect.is_on_a_roll and meant.is_on_a_roll


def draw(play: Play, runner: Runner, *, major: bool) -> Row:
    """Draw one from the scene's table, with the usual words or effect wherever it has none."""
    scene = play.state.scene
    table = scene.complication_tables[runner.stats.flies, major] if scene else None
    if table and table.rows:
        row = play.draw(table, f"{runner.id} complication")
    else:
        row = _WITHOUT_A_TABLE[major]
    if row.obstacle.fail and row.major == major:
        return row
    return _completed(row.obstacle, play.referee, major)


@lru_cache(maxsize=256)
def _completed(obstacle: Obstacle, referee: Referee, major: bool) -> Row:
    usual = USUAL_MAJOR if major else _usual(referee)
    has_effects = obstacle.fail or obstacle.ways
    return Row(obstacle if has_effects else replace(obstacle, fail=(usual,)), major=major)


def _usual(referee: Referee) -> Effect:
    return read_effect(referee.complication_effects[0])


def give(play: Play, runner: Runner, complication: Row) -> None:
    play.do(ComplicationSet(runner.id, complication))
    if play.is_logging:
        obstacle, size = complication.obstacle, "major, " if complication.major else ""
        terms = size + in_words(play.referee, obstacle)
        announce(play, runner, obstacle, terms, major=complication.major)


def announce(
    play: Play, runner: Runner, obstacle: Obstacle, terms: str, *, major: bool = False
) -> None:
    """Log a runner's new complication. Only a major one goes in the recap."""
    words, quote = "{who}: {quote}", obstacle.text
    play.log(words, [runner], quote=quote, terms=terms, kind="trouble", routine=not major)


def complicate(play: Play, name: Runner, text: str = "", effect: Effects = ()) -> None:
    """Give a new complication, or reword or swap the effect of the one that is there."""
    row = name.complication if text or effect else None
    if not row and text:
        row = Row(Obstacle(text, fail=(_usual(play.referee),)))
    row = row or draw(play, name, major=effect == (USUAL_MAJOR,))
    obstacle = Obstacle(row.obstacle.text, fail=effect) if effect else row.obstacle
    give(play, name, replace(row, obstacle=replace(obstacle, text=text or obstacle.text)))


def waive(play: Play, name: Runner) -> None:
    """Drop the oldest test that a runner owes, or else its complication."""
    if owes := play.state.owed_by(name) or play.state.in_the_way_of(name):
        owing.cancel(play, name, owes[0])
        text = owes[0].obstacle.text
        play.log("{who} needs no roll for this: {quote}", [name], quote=text, routine=True)
    elif name.complication:
        play.do(ComplicationSet(name.id, None))
        play.log("{who} shakes off the complication.", [name], kind="good", routine=True)
    else:
        raise Refusal(f"{name.name} has no complication or owed test to waive.")
