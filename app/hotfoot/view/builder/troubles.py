"""What waits on a roll or on the GM: owed tests, the incident, complications and the terrain."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import complications, owing
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import roll_call
from hotfoot.view.builder import ways
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.snapshot import TroubleView

_KINDS: dict[str, Literal["incident", "ahead"]] = {"optional": "incident", "place": "ahead"}
"""The kind of trouble that an owed test is, by when it is due."""
_WITHOUT_WORDS = "A test is called for."
"""The text for a test that has none of its own, as a cued `test` hasn't."""
_MOST_NAMES = 4


def troubles_of(known: Knowledge) -> Iterator[TroubleView]:
    owed = filter(None, (_owed(known, each) for each in owing.by_urgency(known.state)))
    for trouble in (*owed, *_complications(known), *_terrain(known)):
        terms = ways.in_full(trouble.ways) or known.unit.fill(trouble.terms)
        tests = ", or ".join(map(str, trouble.ways)) or trouble.tests
        yield replace(trouble, tests=tests, terms=terms if known.gm else "")


def _owed(known: Knowledge, owed: OwedTest) -> TroubleView | None:
    state, obstacle = known.state, owed.obstacle
    if not (owing_runners := state.owing_runners(owed)):
        return None
    tests = phrases.tests(obstacle.tests)
    return TroubleView(
        kind=_KINDS.get(owed.due, "owed"),
        runners=tuple(known.ids[each.id] for each in owing_runners),
        names=_names(state, owing_runners),
        text=_WITHOUT_WORDS if obstacle.text == tests else obstacle.text,
        tests=tests,
        terms=phrases.terms(RULE_SETS[state.rules].referee, obstacle),
        ways=ways.on_offer(known, obstacle, is_owed=True),
    )


def _names(state: State, hit: Sequence[Runner]) -> str:
    if len(hit) == len(state.running()):
        return "Everyone"
    if len(hit) > _MOST_NAMES and list(hit) == state.lineup.running.get(state.party):
        return "The party"
    return roll_call([each.name for each in hit], most=_MOST_NAMES)


def _terrain(known: Knowledge) -> Iterator[TroubleView]:
    state = known.state
    if terrain := RULE_SETS[state.rules].guide.terrain(state):
        obstacle, hit, terms = terrain
        ids, tests = tuple(known.ids[each.id] for each in hit), phrases.tests(obstacle.tests)
        offered = ways.on_offer(known, obstacle, is_owed=False)
        yield TroubleView("terrain", ids, _names(state, hit), obstacle.text, tests, terms, offered)


def _complications(known: Knowledge) -> Iterator[TroubleView]:
    state = known.state
    for runner in state.running():
        if runner.complication:
            trouble = runner.complication.obstacle
            ids, tests = (known.ids[runner.id],), phrases.tests(trouble.tests)
            terms = complications.in_words(RULE_SETS[state.rules].referee, trouble)
            yield TroubleView("complication", ids, runner.name, trouble.text, tests, terms)
