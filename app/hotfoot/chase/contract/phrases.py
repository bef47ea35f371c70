"""Effects and obstacles in words. A verb is written {one|many}, as in a line of the log."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from hotfoot.chase.contract.meanings import as_bearer, meaning
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.abilities import SAVES, title_of
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.effects import NOTHING, PRONE, STOPPED, UNTIL, Effect
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.text.wording import counted, listed

_AGREEING = re.compile(r"\{(\w+)\|(\w+)\}")
_HOW_LONG = re.compile(r" for (a turn|\d+ turns|the rest of the chase)$")
_LONGEST_SOURCE = 24
LONG = 50
"""So many turns outlast any chase, and aren't worth counting aloud."""


def ground(referee: Referee, amount: int) -> str:
    """Say a gain or loss in the rule set's own unit, as in "{gains|gain} 2 paces"."""
    how_much = referee.ground.in_words(abs(amount))
    return f"{'{gains|gain}' if amount > 0 else '{loses|lose}'} {how_much}"


def outcome(referee: Referee, effect: Effect, turns: int | None = None) -> str:
    """What an effect does, to follow a name. It holds none of a user's words."""
    template = _IN_OWN_WORDS.get(effect) or effect.nature.outcome
    words = effect.in_words(template, ground=ground(referee, effect.amount), brief=effect.in_brief)
    if effect.until:
        return f"{words} until {UNTIL[effect.until]}"
    if turns and effect != PRONE:
        return f"{words} {_for(turns)}"
    return f"{words} on the next roll" if effect.is_on_a_roll else words


def outcome_for(
    referee: Referee, on: tuple[State, Runner] | None, effect: Effect, turns: int | None
) -> str:
    """Say what an effect does, in the rule set's own words if it has any for that runner."""
    own = on and effect.kind == "ground" and referee.ground_in_words(*on, effect.amount)
    return own or outcome(referee, effect, None if effect.is_at_once else turns)


def together(outcomes: Sequence[str]) -> str:
    """List some outcomes. Where several in a row last as long, only the last says how long."""
    said = list(outcomes)
    for nth, (one, following) in enumerate(pairwise(outcomes)):
        if (lasts := _HOW_LONG.search(one)) and following.endswith(lasts[0]):
            said[nth] = one.removesuffix(lasts[0])
    return listed(said)


def _for(turns: int) -> str:
    if turns >= LONG:
        return "for the rest of the chase"
    return "for a turn" if turns == 1 else f"for {counted(turns, 'turn')}"


_IN_OWN_WORDS = {
    STOPPED: "{is|are} stopped",
    PRONE: "{falls|fall} prone",
    Effect("clear", word="concentration"): "{loses|lose} concentration",
    **{Effect("clear", word=each): f"{{is|are}} no longer {each}" for each in CONDITIONS},
}


def source_in_brief(source: str) -> str:
    """Shorten an obstacle's text, to whole clauses if it can be, to say where an effect is from."""
    if len(source) <= _LONGEST_SOURCE:
        return source
    if clauses := re.match(r"(.{15,})[,.;:] ", source[: _LONGEST_SOURCE + 2]):
        return f"{clauses[1]}…"
    return source[:_LONGEST_SOURCE].rpartition(" ")[0].rstrip(",.;:") + "…"


def said_of_one(words: str) -> str:
    return _AGREEING.sub(r"\1", words)


def stakes(
    referee: Referee,
    effects: Sequence[Effect],
    turns: int | None,
    *,
    of_move: bool = False,
    on: tuple[State, Runner] | None = None,
) -> str:
    """What some effects would do to one runner of a chase, or to anyone, to follow "to" or "or"."""
    bearer, outcomes = as_bearer(*on) if on else None, []
    for effect in effects:
        meant = meaning(referee, bearer, effect, of_obstacle=not of_move)
        if meant != NOTHING or meant == effect:
            outcomes.append(outcome_for(referee, on, meant, turns))
    return _AGREEING.sub(lambda verb: "be" if verb[2] == "are" else verb[2], together(outcomes))


def attempt(test: str) -> str:
    """Say what a runner does to take a test, as in "tries Stealth" or "makes a Dex save"."""
    if test not in SAVES:
        return f"tries {title_of(test)}"
    return f"makes {'an' if test == 'int_save' else 'a'} {title_of(test)}"


def tests(names: Sequence[str]) -> str:
    return listed([title_of(name) for name in names], "or")


@lru_cache(maxsize=64)
def terms(referee: Referee, obstacle: Obstacle) -> str:
    """Say what an obstacle asks for, as in "Acrobatics DC 12 or fall prone"."""
    if obstacle.ways:
        each = (terms(referee, obstacle.taken_by(way)) for way in obstacle.ways)
        return "; ".join(f"way {nth}: {its or 'no test'}" for nth, its in enumerate(each, 1))
    fail = stakes(referee, obstacle.fail, obstacle.turns)
    fail += " until freed" if obstacle.escape else ""
    if not obstacle.tests:
        return fail
    words = f"{tests(obstacle.tests)} DC {obstacle.dc}"
    if obstacle.success:
        success = stakes(referee, obstacle.success, obstacle.turns)
        if success == fail:
            return f"{words}, and {fail} either way"
        if not any(referee.ground.plain(each).helps > 0 for each in obstacle.success) and fail:
            return f"{words} or {fail}" + (f"; on a success, {success}" if success else "")
        return f"{words} to {success}" + (f", or else {fail}" if fail else "")
    return f"{words} or {fail}" if fail else words
