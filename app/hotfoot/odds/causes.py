"""What makes a chase sure or hopeless, where the cast list doesn't show it, and what to do."""

from collections import Counter
from collections.abc import Generator
from itertools import islice

from hotfoot.chase.model.state import State
from hotfoot.odds.difficulty import difficulty
from hotfoot.odds.forecast import played_to_the_end, playouts
from hotfoot.odds.search import with_settings
from hotfoot.text.wording import listed, roll_call

_RUNS, _RUNS_FOR_MOVES = 40, 5
_WORTH_SAYING = 0.15
"""How far the party's chance must move without a thing, for that to count as the cause."""


def cause_of(state: State, party_chance: float) -> Generator[None, None, str]:
    """Name the moves or the flyers that settle a chase, if any do. It yields None as it works."""
    word = difficulty(party_chance)
    if state.round or word not in ("sure", "hopeless"):
        return ""
    if moves := _moves_used(state):
        successes = 0.0
        for result in islice(playouts(with_settings(state, {"tactics": "run"}), "best"), _RUNS):
            successes += result.success
            yield None
        if abs(successes / _RUNS - party_chance) >= _WORTH_SAYING:
            return f"{moves} To leave that out, set Their tactics to only run."
    return _flyers(state, of_party=word == "sure")


def _moves_used(state: State) -> str:
    """Say which non-player uses its own moves the most, and which moves."""
    if not state.non_players_have_tricks:
        return ""
    used = Counter(
        (runner.name, move)
        for end in islice(played_to_the_end(state, "best"), _RUNS_FOR_MOVES)
        for runner in end.runners.values()
        for move in runner.times_used
        if not runner.is_player_controlled and runner.sheet.known_move(move)
    )
    if not (ranked := [pair for pair, _ in used.most_common()]):
        return ""
    name = ranked[0][0]
    return f"{name} uses {listed([move for user, move in ranked if user == name][:2])}."


def _flyers(state: State, *, of_party: bool) -> str:
    """Say who flies on the side that wins, if nobody on the other does."""
    flyers = [each for each in state.running() if each.stats.flies]
    if not state.has_height or {each.side == state.party for each in flyers} != {of_party}:
        return ""
    names = roll_call([each.name for each in flyers], most=1)
    if of_party:
        return f"{names} can fly. Give the other side a flyer too."
    return f"{names} can fly. Remove each flyer, or count on a shot or a spell."
