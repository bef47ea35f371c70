"""The ways past an obstacle, in words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.model.state import State
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.lane import WayView

BETWEEN = " │ "


def ways_of(state: State, obstacle: Obstacle, unit: Unit, *, is_owed: bool) -> Iterator[WayView]:
    """Word each way. An owed test works alike under all rules, and one on the route doesn't."""
    rules = RULE_SETS[state.rules]
    for number, way in enumerate(obstacle.ways, start=1):
        terms = None if is_owed else rules.guide.way_terms(state, way)
        if terms is None:
            terms = phrases.terms(rules.referee, obstacle.taken_by(way)) or "no test"
        if terms:
            yield WayView(number, way.text.rstrip("."), phrases.tests(way.tests), unit.fill(terms))


def on_offer(known: Knowledge, obstacle: Obstacle, *, is_owed: bool) -> tuple[WayView, ...]:
    """Word each way for one audience. The players get the skills, and never a DC."""
    ways = ways_of(known.state, obstacle, known.unit, is_owed=is_owed)
    return tuple([each if known.gm else replace(each, terms="") for each in ways])


def in_full(ways: Iterable[WayView]) -> str:
    """Join ways on one line: "Leap it: Athletics DC 15 or fall prone │ Go round: lose ground"."""
    return BETWEEN.join(f"{each.text}: {each.terms}" for each in ways)
