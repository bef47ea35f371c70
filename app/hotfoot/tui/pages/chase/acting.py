"""The one picker for whatever a runner does other than run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.model.moves import Move
from hotfoot.language.values import moves_of
from hotfoot.language.words import compose
from hotfoot.record import Record
from hotfoot.text.quoting import in_quotes
from hotfoot.text.wording import quoted, roll_call
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.chase import improvising, moves, turns
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.search import Match, closeness

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

_MOST_RECENT = 5


class _Act(Record):
    do: Callable[[], object]
    about: Callable[[], str]
    """What it would do, worked out only for the row that is chosen."""


def act(page: ChasePage) -> None:
    if not page.state.round:
        page.session.rehearse("start")  # A chase that can't start is refused before any picking.
    turns.after_what_is_owed(page, lambda: page.ask(_ActPicker(page)))


class _ActPicker(Picker[_Act]):
    """Lists a runner's moves and other Acts. A digit takes a recent one at once."""

    def __init__(self, page: ChasePage) -> None:
        self.page = page
        by_name = moves_of(page.session.scope)
        self._recent = list(_recent(page, by_name))[:_MOST_RECENT]
        known = {choice.label for choice in self._recent}
        rest = [move for move in by_name.values() if move.name not in known]
        self._own = [_move(page, each) for each in rest if isinstance(each, RuleMove)]
        self._others = [_move(page, each) for each in rest if isinstance(each, Move)]
        self._improvised = list(_improvised(page))
        label = f"{roll_call(page.names, most=3)} does what? "
        super().__init__(label, (), lambda act: act.do())

    def find(self, text: str) -> list[Choice[_Act]]:
        if not text.strip():
            numbered = enumerate(self._recent, start=1)
            recent = [replace(each, label=f"{number} {each.label}") for number, each in numbered]
            return [_plain(self.page, ""), *recent, *self._own, *self._improvised, *self._others]
        everything = [*self._recent, *self._own, *self._others, *self._improvised]
        ranked = [(closeness(text, each.label), each) for each in everything]
        ranked.sort(key=lambda each: each[0])
        # No loose matches: a few words of description mustn't turn into a spell.
        found = [choice for match, choice in ranked if match <= Match.WORD_STARTS]
        words = text.strip()
        return [*found, _plain(self.page, words), _obstacle(self.page, words, quoted(words))]

    def press(self, key: str) -> None:
        if not self.text and key.isdecimal() and 1 <= int(key) <= len(self._recent):
            self.pick(int(key))
        else:
            super().press(key)

    def context(self, width: int) -> list[Line]:
        return spans.wrap([Span(self.chosen.about(), "muted")], width)


def _recent(page: ChasePage, by_name: dict[str, Move | RuleMove]) -> Iterator[Choice[_Act]]:
    runner = page.require_runner()
    yield from (_move(page, by_name[name]) for name in runner.recent_moves if name in by_name)
    if last := runner.last_obstacle:
        act = _Act(partial(improvising.drop, page, last), partial(improvising.about, page, last))
        yield Choice(last.text, act, "the same obstacle again")


def _move(page: ChasePage, move: Move | RuleMove) -> Choice[_Act]:
    act = _Act(partial(moves.begin, page, move), partial(moves.about, page, move))
    return Choice(move.name, act, partial(moves.in_brief, page, move))


def _plain(page: ChasePage, words: str) -> Choice[_Act]:
    command = f"{compose('act', page.names)} {in_quotes(words) if words else ''}"
    about = "Only spends the turn. Type a spell or an item, or say what they do."
    act = _Act(partial(page.run, command), lambda: about)
    return Choice(quoted(words) if words else "Act", act, "an Act, and nothing more")


def _obstacle(page: ChasePage, text: str, label: str) -> Choice[_Act]:
    about = f"{text} An Act that puts something in the opponents' way. You choose its test next."
    act = _Act(partial(improvising.obstacle, page, text), lambda: about.strip())
    return Choice(label, act, "an obstacle for the others")


def _improvised(page: ChasePage) -> Iterator[Choice[_Act]]:
    yield _obstacle(page, "", "Obstacle…")
    about = "Any check or save, for anyone, with whatever follows from it. It costs no turn."
    yield Choice("Test…", _Act(partial(improvising.test, page), lambda: about), "a check or a save")
    for hook in page.snapshot.hooks:
        yield _obstacle(page, hook, f"Hook: {hook}")
