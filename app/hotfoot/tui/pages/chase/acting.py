"""The one picker for whatever a runner does other than run."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.flow import budget
from hotfoot.chase.moves import breaking_free
from hotfoot.dnd.moves import Move
from hotfoot.language.grammar import find_verb
from hotfoot.language.moves import moves_of
from hotfoot.language.words import compose
from hotfoot.record import Record
from hotfoot.text.lookup import fold
from hotfoot.text.quoting import in_quotes
from hotfoot.text.wording import quoted, roll_call
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.chase import dialogues, improvising, moves, turn_keys
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.search import Match, closeness

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

_NUMBERS = "123456789"
_WHILE = {"still": "stands still and ", "dash": "Dashes and "}
_USING = re.compile(r"^(?:casts?|uses?|drinks?) (?:an? |the |his |her |their |my )?")
"""What comes before a move's name in "casts fireball"."""
_EVERYDAY = re.compile(r"^(shoot|attack|grapple|tackle|help)s?\b.*")
"""A verb that names the Act whatever follows it, as in "shoots a spider"."""


class _Act(Record):
    do: Callable[[], object]
    about: Callable[[], str]
    """What it would do, worked out only for the row that is chosen."""
    is_a_turn: bool = True
    """Whether any test that the runner owes must come before it."""


def act(page: ChasePage) -> None:
    if not page.state.round:
        page.session.rehearse("start")  # A chase that can't start is refused before any picking.
    if not turn_keys.ask_for_opening_rolls(page):
        page.ask(_ActPicker(page))


class _ActPicker(Picker[_Act]):
    """Lists a runner's moves and other Acts. A digit takes one of its own at once.

    Any test that the runner owes is asked for once the Act has been chosen.
    """

    def __init__(self, page: ChasePage, gait: str = "") -> None:
        self.page, self._gait = page, gait
        runner = page.require_runner()
        by_name = moves_of(replace(page.session.scope, user=runner))
        if not runner.is_stuck:
            del by_name[breaking_free.MOVE.name]
        self._first = list(_its_own(page, by_name, gait))
        known = {choice.label for choice in self._first}
        rest = [move for move in by_name.values() if move.name not in known]
        self._of_rules = [_move(page, each, gait) for each in rest if isinstance(each, RuleMove)]
        self._others = [_move(page, each, gait) for each in rest if isinstance(each, Move)]
        self._for_allies = [] if gait else list(_for_allies(page))
        self._improvised = [] if gait else [*_gaits(page), *_improvised(page)]
        label = f"{roll_call(page.names, most=3)} {_WHILE.get(gait, '')}does what? "
        super().__init__(label, (), self._take)

    def _take(self, act: _Act) -> None:
        if act.is_a_turn:
            turn_keys.after_owed_tests(self.page, act.do)
        else:
            act.do()

    def find(self, text: str) -> list[Choice[_Act]]:
        if not text.strip():
            numbered = zip(chain(_NUMBERS, repeat(" ")), self._first, strict=False)
            recent = [replace(each, label=f"{number} {each.label}") for number, each in numbered]
            plain = _plain(self.page, "", self._gait)
            common = [*self._for_allies, *self._of_rules, *self._improvised]
            return [plain, *recent, *common, *self._others]
        all_moves = [*self._first, *self._of_rules, *self._others]
        everything = [*all_moves, *self._for_allies, *self._improvised]
        wanted = _EVERYDAY.sub(r"\1", _USING.sub("", fold(text).strip()))
        ranked = [(_closeness(wanted, each), each) for each in everything]
        # With a prize in hand, "throw" means that and not a weapon.
        ranked.sort(key=lambda each: (each[0], wanted not in fold(each[1].label)))
        # No loose matches: a few words of description mustn't turn into a spell.
        found = [choice for match, choice in ranked if match <= Match.WORD_STARTS]
        words = text.strip()
        said = [_plain(self.page, words, self._gait), *_costly(self.page, words)]
        mentioned = [
            each for each in everything if each not in found and _is_named_in(wanted, each)
        ]
        return [*found, *said, _obstacle(self.page, words, quoted(words)), *mentioned]

    def press(self, key: str) -> None:
        if not self.text and key.isdecimal() and 1 <= int(key) <= len(self._first):
            self.pick(int(key))
        else:
            super().press(key)

    def context(self, width: int) -> list[Line]:
        return spans.wrap([Span(self.chosen.about(), "muted")], width)


def _closeness(text: str, choice: Choice[_Act]) -> Match:
    """How well the text matches a row's name. An alias counts only if it is typed in full."""
    return Match.EXACT if text in choice.keywords.split(",") else closeness(text, choice.label)


def _is_named_in(phrase: str, choice: Choice[_Act]) -> bool:
    """Whether a phrase has a row's name or alias in it, as "swings a net" has."""
    names = filter(None, [fold(choice.label), *choice.keywords.split(",")])
    return any(f" {name}{ending} " in f" {phrase} " for name in names for ending in ("", "s"))


def _its_own(
    page: ChasePage, by_name: dict[str, Move | RuleMove], gait: str
) -> Iterator[Choice[_Act]]:
    """A runner's own moves, with those that it used last first, and then its last obstacle."""
    runner = page.require_runner()
    own = [each.name for each in runner.sheet.moves]
    names = dict.fromkeys([breaking_free.MOVE.name, *runner.recent_moves, *own])
    yield from (_move(page, by_name[name], gait) for name in names if name in by_name)
    if last := runner.last_obstacle:
        act = _Act(partial(improvising.drop, page, last), partial(improvising.about, page, last))
        yield Choice(last.text, act, "the same obstacle again")


def _move(page: ChasePage, move: Move | RuleMove, gait: str) -> Choice[_Act]:
    act = _Act(partial(moves.begin, page, move, gait), partial(moves.about, page, move))
    return Choice(move.name, act, partial(moves.in_brief, page, move), ",".join(move.aliases))


def _plain(page: ChasePage, words: str, gait: str) -> Choice[_Act]:
    command = f"{compose('act', page.names)} {in_quotes(words) if words else ''} {gait}"
    about = f"Spends the turn{moves.act_loses(page)}. Type a spell or an item, or what they do."
    act = _Act(partial(turn_keys.roll_for, page, command), lambda: about)
    detail = (
        "a check, in their best skill"
        if words and _takes(page, "spends")
        else "spends the turn, and hinders nobody"
    )
    return Choice(quoted(words) if words else "Act", act, detail)


def _for_allies(page: ChasePage) -> Iterator[Choice[_Act]]:
    """Passing the prize, if the selected runner's side has it, and assisting."""
    state, runner = page.state, page.require_runner()
    prize, holder = state.prize, state.holder
    can_pass = page.session.rules.referee.allows_passing
    if can_pass and prize and holder and holder.side == runner.side:
        about = f"{holder.name} has it. This takes none of the turn. You choose the catcher next."
        act = _Act(partial(dialogues.pass_prize, page), lambda: about, is_a_turn=False)
        yield Choice(f"Pass or throw {prize.in_a_sentence}…", act, "to an ally", "pass,throw,toss")
    if len(state.lineup.running.get(runner.side, ())) > 1:
        cost = f"Act{moves.act_loses(page)} · You choose the ally next."
        act = _Act(partial(dialogues.assist, page), lambda: cost)
        yield Choice("Assist…", act, "an ally has advantage on the next roll", "assist,help")


def _takes(page: ChasePage, option: str) -> bool:
    """Whether an Act takes that option under these rules."""
    return any(each.name == option for each in find_verb("act", page.state.rules).options)


def _costly(page: ChasePage, words: str) -> Iterator[Choice[_Act]]:
    if _takes(page, "spends"):
        command = f"{compose('act', page.names)} {in_quotes(words)} spends"
        about = "A deed that spends a spell slot, a limited use or an item needs no roll."
        yield Choice(quoted(words), _Act(partial(page.run, command), lambda: about), "for a point")


def _gaits(page: ChasePage) -> Iterator[Choice[_Act]]:
    """The ways of moving while one Acts, each of which leads to the picker again."""

    def choice(label: str, gait: str, detail: str) -> Choice[_Act]:
        act = _Act(lambda: page.ask(_ActPicker(page, gait)), lambda: "You choose the Act next.")
        return Choice(label, act, detail)

    runner = page.require_runner()
    if _takes(page, "dash") and (runner.mount or budget.has_bonus_dash(runner)):
        by = f"{runner.mount.name} Dashes" if runner.mount else "a bonus Dash"
        yield choice("Dash, and…", "dash", f"{by}, beside an Act")
    if _takes(page, "still"):
        yield choice("Stand still, and…", "still", "an Act with no movement")


def _obstacle(page: ChasePage, text: str, label: str) -> Choice[_Act]:
    about = f"{text} An Act that puts something in the opponents' way. You choose its test next."
    act = _Act(partial(improvising.obstacle, page, text), lambda: about.strip())
    return Choice(label, act, "an obstacle that hinders the others")


def _improvised(page: ChasePage) -> Iterator[Choice[_Act]]:
    yield _obstacle(page, "", "Obstacle…")
    about = "Any check or save, for anyone, with whatever follows from it. It costs no turn."
    act = _Act(partial(improvising.test, page), lambda: about, is_a_turn=False)
    yield Choice("Test…", act, "a check or a save")
    for hook in page.snapshot.hooks:
        yield replace(_obstacle(page, hook, f"Prop: {hook}"), keywords="hook")
