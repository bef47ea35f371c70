"""Why a key of the chase screen may be unavailable, and when it belongs in the footer."""

from hotfoot.chase import turns
from hotfoot.chase.verbs import Verb
from hotfoot.tui.chase.tracker import NOBODY, Tracker


def needs_someone(page: Tracker) -> str | None:
    return None if page.who else NOBODY


def needs_clock(page: Tracker) -> str | None:
    return None if page.clock else "There is no clock yet. Press a to add one."


def needs_trouble(page: Tracker) -> str | None:
    return None if page.troubled else "Nobody has a complication."


def needs_hooks(page: Tracker) -> str | None:
    return None if page.snapshot.hooks else "This chase has no scene. Press V to choose one."


def needs_play(page: Tracker) -> str | None:
    return turns.OVER if page.state.over else None


def in_play(page: Tracker) -> bool:
    return not page.state.over and page.clock_index is None


def when_held(page: Tracker) -> bool:
    return in_play(page) and any(runner.held_by for runner in page.who)


def when_over(page: Tracker) -> bool:
    return page.state.over


def when_apt(verb: Verb, page: Tracker) -> bool:
    """Whether a rule set's own verb is a likely next move."""
    if not verb.is_turn:
        return bool(verb.asks and page.state.yet_to_face())
    if not in_play(page) or when_held(page):
        return False
    return not verb.picks or _is_usual(verb, page)


def _is_usual(verb: Verb, page: Tracker) -> bool:
    if not page.who:
        return False
    usual, _ = page.guide.usual_turn(page.state, page.who)
    return usual == verb.name
