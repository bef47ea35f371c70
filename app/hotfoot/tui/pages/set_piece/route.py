"""The page's keys for the route."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import call
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.contract import phrases
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.state import State
from hotfoot.chase.moves.improvising import USUAL
from hotfoot.chase.obstacles import routes
from hotfoot.dnd.effect_spelling import read_effects
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text import units
from hotfoot.text.checking import as_number, as_text
from hotfoot.text.quoting import in_quotes
from hotfoot.tui.prompts.obstacles import TermsPicker, read_dc, stakes_of, words_prompt
from hotfoot.tui.prompts.picker import Choice, NumberedPicker
from hotfoot.tui.prompts.prompt import Prompt, Reword

if TYPE_CHECKING:
    from hotfoot.tui.pages.set_piece.page import SetPiecePage

_WHOM = {
    "everyone": "Everyone",
    "quarry": "The quarry",
    "hunters": "The hunters",
    "one": "One, at random",
}
_KINDS_OF_WAY = (
    USUAL,
    replace(USUAL, success=read_effects(["ground+"]), fail=read_effects(["ground-,prone"])),
    replace(USUAL, tests=()),
)
"""The ways on offer: a plain one, a quick and risky one, and the long way round."""


def switch(page: SetPiecePage) -> None:
    page.run(compose("set", route="off" if page.state.uses_scenes_route else "on"))


def add(page: SetPiecePage) -> None:
    number = _next_number(page)
    page.ask(words_prompt(lambda text: _ask_terms(page, Stop(number, Obstacle(text)))))


def _next_number(page: SetPiecePage) -> int:
    """Where a new obstacle goes: after the last, and in play far enough on to be met."""
    first = page.state.route.last_number + 1
    for number in range(first, min(first + 100, limits.LAST_ROUND + 1)):
        with suppress(Refusal):
            page.session.rehearse(compose("obstacle", "trial", round=number))
            return number
    raise Refusal("The route has no room for another obstacle at its end.")


def _ask_terms(page: SetPiecePage, old: Stop) -> None:
    def take(made: Obstacle) -> None:
        terms = {"tests": made.tests, "dc": made.dc, "fail": made.fail, "success": made.success}
        _reword(page, old, **terms, ways=())

    def terms(kind: Obstacle) -> str:
        return page.session.rules.route_terms(page.state, replace(old, obstacle=kind))

    page.ask(
        TermsPicker(page, old.obstacle.text, take, terms, lambda _: "Type a number to set its DC.")
    )


def _reword(page: SetPiecePage, old: Stop, **changes: Any) -> None:
    _put(page, old, obstacle=replace(old.obstacle, **changes))


def _put(page: SetPiecePage, old: Stop, **changes: Any) -> None:
    stop = replace(old, **changes)
    ways = (_way_command(old.number, way) for way in stop.obstacle.ways)
    page.run(_command(page.state, stop), *ways)
    page.select(lambda row: row.identity == ("obstacle", old.number))


def _command(state: State, stop: Stop) -> str:
    made = stop.obstacle
    where = {"round": stop.number, "at": stop.at, "points": stop.points, "hits": _hits(state, stop)}
    options = {name: value for name, value in where.items() if value}
    flags = ["air"] if made.air else []
    rest = compose("", *flags, **_terms(made), **options)
    return f"obstacle {in_quotes(made.text)}{rest}"


def _way_command(number: int, way: Way) -> str:
    return f"way {in_quotes(way.text)}{compose('', round=number, **_terms(way))}"


def _terms(way: Way) -> dict[str, object]:
    if not way.tests:
        return {"effect": way.fail} if way.fail else {"test": "none"}
    return {"test": way.tests, **({} if way.success else {"fail": "none"}), **stakes_of(way)}


def add_way(page: SetPiecePage) -> None:
    number = page.row.number

    def take(way: Way) -> None:
        page.run(_way_command(number, way))

    def ask_terms(text: str) -> None:
        terms = partial(phrases.terms, page.session.rules.referee)
        about = "Type a number to set its DC."
        if text:
            page.ask(TermsPicker(page, as_text(text), take, terms, lambda _: about, _KINDS_OF_WAY))

    about = "A runner picks one of up to four, which take the place of the obstacle's own test."
    page.ask(Prompt("What is the way past? ", ask_terms, about=about))


def _remove_way(page: SetPiecePage, old: Stop) -> None:
    ways = old.obstacle.ways

    def remove(at: int) -> None:
        _put(page, old, obstacle=old.obstacle.offering(ways[:at] + ways[at + 1 :]))

    choices = [Choice(way.text, at) for at, way in enumerate(ways)]
    page.ask(NumberedPicker("Remove which way? ", choices, remove))


def _hits(state: State, stop: Stop) -> list[str]:
    if stop.only:
        return [runner.name for runner in routes.open_to(state, stop)]
    main = state.main_pursuit
    words = {
        "one": "one",
        "quarry": main.quarry if main else "quarry",
        "hunters": main.hunter if main else "hunter",
    }
    return [words[stop.hits]] if stop.hits in words else []


def edit(page: SetPiecePage, number: int) -> None:
    old, rules = page.state.route.by_number[number], page.session.rules
    put, reword = partial(_put, page, old), partial(_reword, page, old)

    def asking(label: str, take: Callable[[str], object]) -> Callable[[], None]:
        return partial(page.ask, Prompt(label, lambda typed: typed and take(typed)))

    def place(typed: str) -> None:
        put(at=units.as_feet(page.unit.as_prompted(typed), "A place", 1, rules.place.span[1]))

    def move(typed: str) -> None:
        _move(page, number, as_number(typed, "A round", 1, limits.LAST_ROUND))

    whom = [Choice(label, hits) for hits, label in _WHOM.items()]
    parts: dict[str, Callable[[], None]] = {
        "Its words": partial(
            page.ask, Reword("Its words: ", lambda text: reword(text=text), old.obstacle.text)
        ),
        "Its test and effects": partial(_ask_terms, page, old),
    }
    if old.obstacle.ways:
        parts["Remove a way"] = partial(_remove_way, page, old)
    elif old.obstacle.tests:
        parts["Its DC"] = asking(
            f"DC (now {old.obstacle.dc})? ", lambda typed: reword(dc=read_dc(typed))
        )
    if rules.place.in_feet:
        parts["Where it lies"] = asking("How far from the start? ", place)
    else:
        parts["When it comes"] = asking(f"Its number (now {number})? ", move)
    if rules.guide.counts_points:
        parts["What clears it"] = asking(
            "How many points? ", lambda typed: put(points=as_number(typed, "Points", 1, 99))
        )
    if old.obstacle.is_faced:
        parts["Whom it hits"] = partial(
            page.ask,
            NumberedPicker("Whom does it hit? ", whom, lambda hits: put(hits=hits, only=())),
        )
    choices = [Choice(label, ask) for label, ask in parts.items()]
    page.ask(NumberedPicker("Change what? ", choices, call))


def nudge(page: SetPiecePage, number: int, by: int) -> None:
    """Move an obstacle by a round or, where they have places, swap it with its neighbour."""
    if page.session.rules.place.in_feet:
        order = [each.number for each in page.snapshot.prepared.route]
        beside = order.index(number) + by
        to = order[beside] if 0 <= beside < len(order) else 0
    else:
        to = number + by
    if not to:
        raise Refusal(f"It is already the {'first' if by < 0 else 'last'}.")
    _move(page, number, to)


def _move(page: SetPiecePage, number: int, to: int) -> None:
    page.run(compose("route", "move", str(number), to=to))
    page.select(lambda row: row.identity == ("obstacle", to))
