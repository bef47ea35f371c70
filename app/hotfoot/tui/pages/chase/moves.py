"""From a chosen move to its command: whom it is for, its DC, and what it would do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from hotfoot import limits
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.model.moves import SPELL, Move
from hotfoot.chase.moves import aiming, words
from hotfoot.chase.moves.aiming import Target
from hotfoot.dnd.notation import read_amount
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_number
from hotfoot.text.wording import capital, percent, roll_call
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.chase import turns
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

_MOST_TARGETS_TOLD = 4


def _why_not(page: ChasePage, move: Move | RuleMove) -> str | None:
    """Why a move can't be used, if it can't. Before round 1, the start is assumed."""
    state = page.state if page.state.round else page.session.rehearse("start").state
    user = state.runners[page.require_runner().id]
    return aiming.why_not(page.session.rules.referee, state, user, move)


def _candidates(page: ChasePage, move: Move) -> list[Target]:
    referee = page.session.rules.referee
    return aiming.usual_targets(referee, page.state, page.require_runner(), move)


def _does(page: ChasePage, move: Move, dc: int | None) -> str:
    """What a move does, in words. One opponent is the example, as rules may treat them apart."""
    opponents = page.state.lineup.opponents(page.who) if move.aim == "opponent" else ()
    target = next(iter(opponents), None)
    return page.unit.fill(words.does(page.session.rules.referee, page.state, move, dc, target))


def in_brief(page: ChasePage, move: Move | RuleMove) -> str:
    if isinstance(move, RuleMove):
        return move.about
    return _does(page, move, aiming.dc_of(page.require_runner(), move))


def about(page: ChasePage, move: Move | RuleMove, dc: int | None = None) -> str:
    """Describe a move's cost, targets and chances, or say why it can't be used."""
    if reason := _why_not(page, move):
        return reason
    state, user = page.state, page.require_runner()
    if isinstance(move, RuleMove):
        return f"Act · {capital(move.about)}{_odds(page, move.chance(state, user))}"
    parts = [words.cost(move), *map(page.unit.fill, words.small_print(move)), move.about]
    if move.aim != "self":
        parts.append(_in_reach(page, move, _candidates(page, move), dc))
    return " · ".join(filter(None, parts))


def _in_reach(page: ChasePage, move: Move, targets: Sequence[Target], dc: int | None) -> str:
    if not (near := [each for each in targets if each.in_reach]):
        distance = page.unit.fill(targets[0].distance)
        return f"Nobody is in reach: {targets[0].runner.name} is {distance}."
    by_chance: dict[str, list[str]] = {}
    for each in near:
        by_chance.setdefault(_chance(page, move, each, dc), []).append(each.runner.name)
    told = [roll_call(names, most=_MOST_TARGETS_TOLD) + odds for odds, names in by_chance.items()]
    return "In reach: " + "; ".join(told[:_MOST_TARGETS_TOLD])


def _chance(page: ChasePage, move: Move, target: Target, dc: int | None) -> str:
    user = page.require_runner()
    dc = aiming.dc_of(user, move) if dc is None else dc
    chance = aiming.chance_to_land(user, move, target.runner, dc)
    return _odds(page, chance) if move.aim == "opponent" and chance is not None else ""


def _odds(page: ChasePage, chance: float) -> str:
    return f" {percent(chance)}" if page.controller.preferences.odds else ""


def require_usable(page: ChasePage, move: Move | RuleMove) -> None:
    if reason := _why_not(page, move):
        raise Refusal(reason)


def begin(page: ChasePage, move: Move | RuleMove) -> None:
    require_usable(page, move)
    user = page.require_runner()
    if isinstance(move, RuleMove):
        turns.roll_for(page, compose("use", user.name, move.name))
    elif move.has_dc and move.dc == SPELL and not user.profile.sheet.spell_dc:
        page.ask(_DcPrompt(page, move))
    else:
        _aim(page, move, None)


class _DcPrompt(Prompt):
    def __init__(self, page: ChasePage, move: Move) -> None:
        self.page, self.move = page, move
        label = f"{page.require_runner().name}'s spell save DC? "
        super().__init__(label, lambda text: _aim(page, move, self._dc()))

    def _dc(self) -> int:
        return as_number(self.text, "A DC", 1, limits.DC_RANGE[1])

    def context(self, width: int) -> list[Line]:
        try:
            dc: int | None = self._dc()
        except Refusal:
            dc = None
        near = _in_reach(self.page, self.move, _candidates(self.page, self.move), dc)
        said = f"{capital(self.move.name)}: {_does(self.page, self.move, dc)} · {near}"
        return spans.wrap([Span(said, "muted")], width)

    def aside(self) -> str:
        return "asked once, and kept"


def _aim(page: ChasePage, move: Move, dc: int | None) -> None:
    command = compose("use", page.require_runner().name, move.name, **({"dc": dc} if dc else {}))
    aim(page, move, dc, partial(_go, page, move, command), "on")


def aim(
    page: ChasePage, move: Move, dc: int | None, go: Callable[[str], object], option: str
) -> None:
    """Ask whom a move is for, and call `go` with the words that name them in `option`.

    With only one target, or a zone for all who are in reach, there is nothing to ask.
    """
    targets = _candidates(page, move)
    near = [each for each in targets if each.in_reach]
    if near and (len(targets) == 1 or move.obstacle):
        go("")
        return

    def choice(target: Target) -> Choice[str]:
        named = compose("", **{option: target.runner.name})
        distance = "" if target.runner is page.require_runner() else page.unit.fill(target.distance)
        if not target.in_reach:
            return Choice(target.runner.name, f"{named} anyway", f"{distance}: allow it anyway?")
        return Choice(target.runner.name, named, distance + _chance(page, move, target, dc))

    choices = [choice(target) for target in targets]
    if move.targets > 1 and len(near) > 1:
        names = [each.runner.name for each in near[: move.targets]]
        choices.insert(0, Choice(roll_call(names, most=3), "", "all who are in reach"))
    reach = f" · reaches {page.unit.length(move.reach)}" if move.reach else ""
    page.ask(Picker(f"{capital(move.name)} on whom? ", choices, go, _does(page, move, dc) + reach))


def _go(page: ChasePage, move: Move, command: str, targets: str) -> None:
    is_bare_attack = move.attack and not move.effects
    run = partial(_ask_damage, page) if is_bare_attack else page.run
    turns.roll_for(page, f"{command} {targets}", run=run)


def _ask_damage(page: ChasePage, line: str) -> None:
    """Run an attack, first asking for its damage if it hits."""
    rehearse = page.session.rehearse
    if rehearse(line).events == rehearse(f"{line} damage=1").events:
        page.run(line)
        return

    def accept(text: str) -> None:
        if text:
            read_amount(text)
        page.run(f"{line} {compose('', damage=text) if text else ''}")

    page.ask(Prompt("A hit. Damage? ", accept, about="A number or dice, such as 7 or 1d8+3."))
