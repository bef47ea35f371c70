"""From a chosen move to its command: whom it is for, its DC, and what it would do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.events import Logged, MoveUsed
from hotfoot.chase.moves import aiming, rolls, words
from hotfoot.chase.moves.aiming import Target
from hotfoot.dnd.moves import SPELL, Move
from hotfoot.dnd.notation import read_amount
from hotfoot.language.words import compose
from hotfoot.refusal import ANYWAY, Refusal
from hotfoot.text.checking import as_number
from hotfoot.text.units import as_feet
from hotfoot.text.wording import capital, percent, roll_call
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.chase import turn_keys
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage

_MOST_TARGETS_TOLD = 4
_SHORT_HOP = 120
"""Nobody is asked how far a teleport of up to so many feet goes."""


def _why_not(page: ChasePage, move: Move | RuleMove, *, anyway: bool = False) -> str | None:
    """Why a move can't be used, if it can't. Before round 1, the start is assumed."""
    state = page.state if page.state.round else page.session.rehearse("start").state
    user = state.runners[page.require_runner().id]
    return aiming.why_not(page.session.rules.referee, state, user, move, anyway=anyway)


def _candidates(page: ChasePage, move: Move) -> list[Target]:
    """List whom a move is usually for. One that dispels is first for those who bear a spell."""
    referee = page.session.rules.referee
    targets = aiming.usual_targets(referee, page.state, page.require_runner(), move)
    if any(effect.kind == "dispel" for effect in move.effects):
        targets.sort(key=lambda each: all(its.level is None for its in each.runner.lasting))
    return targets


def _does(page: ChasePage, move: Move, dc: int | None) -> str:
    """What a move does, in words. One opponent is the example, as rules may treat them apart."""
    opponents = page.state.lineup.opponents(page.who) if move.aim == "opponent" else ()
    target = next(iter(opponents), None)
    return page.unit.fill(words.does(page.session.rules.referee, page.state, move, dc, target))


def in_brief(page: ChasePage, move: Move | RuleMove) -> str:
    if isinstance(move, RuleMove):
        return move.about
    user = page.require_runner()
    does = _does(page, move, rolls.dc_of(user.sheet, move))
    return " · ".join(filter(None, [words.uses_left(user, move.name), does]))


def about(page: ChasePage, move: Move | RuleMove, dc: int | None = None) -> str:
    """Describe a move's cost, targets and chances, or say why it can't be used."""
    if reason := _why_not(page, move):
        return reason.removesuffix(ANYWAY)
    state, user = page.state, page.require_runner()
    if isinstance(move, RuleMove):
        return f"{capital(move.about)}{_odds(page, move.chance(state, user))}"
    targets = _candidates(page, move)
    as_used = replace(move, reach=None) if _is_left_behind(page, move, targets) else move
    parts = [_cost(page, move), *map(page.unit.fill, words.small_print(as_used)), move.about]
    if move.aim != "self" or not targets[0].is_open:
        parts.append(_in_reach(page, move, targets, dc))
    elif move.check:
        parts.append(_chance(page, move, targets[0], dc).strip(", "))
    return " · ".join(filter(None, parts))


def _cost(page: ChasePage, move: Move) -> str:
    return words.cost(move) + (act_loses(page) if move.takes == "action" else "")


def act_loses(page: ChasePage) -> str:
    """A clause for the ground that an Act loses under these rules, if it loses any."""
    referee = page.session.rules.referee
    lost = -referee.stakes(page.state, page.require_runner()).act
    return f", which loses {referee.ground.in_words(round(lost))}" if lost >= 1 else ""


def _in_reach(page: ChasePage, move: Move, targets: Sequence[Target], dc: int | None) -> str:
    if not (near := [each for each in targets if each.is_open]):
        return targets[0].why_not(move, page.unit)
    by_chance: dict[str, list[str]] = {}
    for each in near:
        by_chance.setdefault(_chance(page, move, each, dc), []).append(each.runner.name)
    told = [roll_call(names, most=_MOST_TARGETS_TOLD) + odds for odds, names in by_chance.items()]
    heading = "Left in the way of" if _is_left_behind(page, move, targets) else "In reach:"
    return f"{heading} {'; '.join(told[:_MOST_TARGETS_TOLD])}"


def _is_left_behind(page: ChasePage, move: Move, targets: Sequence[Target]) -> bool:
    """Whether it is an obstacle that its targets will come to, however far back they are."""
    user = page.require_runner()
    return bool(move.obstacle) and all(page.state.is_behind(each.runner, user) for each in targets)


def _chance(page: ChasePage, move: Move, target: Target, dc: int | None) -> str:
    user = page.require_runner()
    dc = rolls.dc_of(user.sheet, move) if dc is None else dc
    chance = rolls.chance_to_land(
        page.session.rules.referee, page.state, user, move, target.runner, dc
    )
    is_rolled = move.check or target.runner.side != user.side
    return _odds(page, chance) if is_rolled and chance is not None else ""


def _odds(page: ChasePage, chance: float) -> str:
    return f", {percent(chance)} to work" if page.controller.preferences.all_odds else ""


def require_usable(page: ChasePage, move: Move | RuleMove) -> None:
    if reason := _why_not(page, move):
        raise Refusal(reason)


def begin(page: ChasePage, move: Move | RuleMove, gait: str = "") -> None:
    """Ask for whatever a move still needs, and use it. `gait` is one of `use`'s flags."""
    if (
        (limit := _why_not(page, move))
        and "anyway" not in gait
        and not _why_not(page, move, anyway=True)
    ):
        allow = Choice("Allow it anyway", f"{gait} anyway")
        page.ask(
            Picker("Allow it? ", [allow], partial(begin, page, move), limit.removesuffix(ANYWAY))
        )
        return
    if reason := _why_not(page, move, anyway=True):
        raise Refusal(reason)
    user = page.require_runner()
    if isinstance(move, RuleMove):
        turn_keys.roll_for(page, f"{compose('use', page.names, move.name)} {gait}")
        return
    command = f"{compose('use', user.name, move.name)} {gait}"
    if move.is_unread:
        turn_keys.roll_for(page, command)
    elif move.changes_shape:
        _ask_shape(page, move, command)
    elif move.teleports > _SHORT_HOP and page.session.rules.referee.ground.is_feet:
        _ask_distance(page, move, command)
    else:
        _settle(page, move, command)


def _settle(page: ChasePage, move: Move, command: str) -> None:
    """Ask for a move's DC and its targets. If nobody is in reach, that is said first."""
    targets, user = _candidates(page, move), page.require_runner()

    def ask_dc_for(named: str) -> None:
        page.ask(_DcPrompt(page, move, lambda dc: _go(page, move, f"{command} dc={dc}", named)))

    if not (move.has_dc and move.dc == SPELL and rolls.dc_of(user.sheet, move) is None):
        _aim(page, move, command, None)
    elif any(each.is_open for each in targets):
        page.ask(_DcPrompt(page, move, partial(_aim, page, move, command)))
    else:
        aim(page, move, None, ask_dc_for, "on")


def _ask_shape(page: ChasePage, move: Move, command: str) -> None:
    def go_on(name: str) -> None:
        _settle(page, move, f"{command} {compose('', into=name)}")

    scope = page.session.scope
    listings = scope.catalogue.listings(scope.edition).values()
    names = [each.name for each in listings if each.creature.type == "beast"]
    page.ask(Picker("Into what? ", [Choice(name, name) for name in names], go_on))


def _ask_distance(page: ChasePage, move: Move, command: str) -> None:
    def go_on(text: str) -> None:
        if text := page.unit.as_prompted(text):
            as_feet(text, "A distance", 1, move.teleports)
        _settle(page, move, f"{command} {compose('', feet=text) if text else ''}")

    most = page.unit.length(move.teleports)
    about = f"Enter alone goes {most}, or for a hunter as far as its quarry."
    page.ask(Prompt("How far? ", go_on, about=about))


class _DcPrompt(Prompt):
    def __init__(self, page: ChasePage, move: Move, go_on: Callable[[int], object]) -> None:
        self.page, self.move = page, move
        label = (
            "How hard is it? DC "
            if move.check
            else f"{page.require_runner().name}'s spell save DC? "
        )
        super().__init__(label, lambda text: go_on(self._dc()))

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

    def footnote(self) -> str:
        return "10 is easy, 20 hard" if self.move.check else "asked once, and kept"


def _aim(page: ChasePage, move: Move, command: str, dc: int | None) -> None:
    command += f" dc={dc}" if dc else ""
    aim(page, move, dc, partial(_go, page, move, command), "on")


def aim(
    page: ChasePage, move: Move, dc: int | None, go: Callable[[str], object], option: str
) -> None:
    """Ask whom a move is for, and call `go` with the words that name them in `option`.

    With only one target, or a zone for all who are in reach, there is nothing to ask.
    """
    targets = _candidates(page, move)
    near = [each for each in targets if each.is_open]
    riders = [each.runner for each in near if each.runner.mount and move.aim != "self"]
    if near and (move.obstacle or (len(targets) == 1 and not riders)):
        go("")
        return

    def choice(target: Target) -> Choice[str]:
        named = compose("", **{option: target.runner.name})
        distance = "" if target.runner is page.require_runner() else page.unit.fill(target.distance)
        if not target.is_open:
            why = target.unaffected or distance
            return Choice(target.runner.name, f"{named} anyway", f"{why}: allow it anyway?")
        return Choice(target.runner.name, named, distance + _chance(page, move, target, dc))

    choices = [choice(target) for target in targets]
    for rider in riders:
        named = compose("", **{option: rider.name})
        choices.append(Choice(rider.mount_or_self.name, f"{named} mount", f"{rider.name}'s mount"))
    together = aiming.in_one_area(
        page.session.rules.referee, page.state, move, near[: move.targets]
    )
    if len(together) > 1:
        names = [each.runner.name for each in together]
        choices.insert(0, Choice(roll_call(names, most=3), "", "all who are in reach"))
    reach = f" · reaches {page.unit.length(move.farthest)}" if move.farthest else ""
    page.ask(Picker(f"{capital(move.name)} on whom? ", choices, go, _does(page, move, dc) + reach))


def _go(page: ChasePage, move: Move, command: str, targets: str) -> None:
    targets = targets.removesuffix(" anyway") if " anyway" in command else targets
    dice = next((each.word for each in move.harm if each.kind == "damage"), "")
    is_players_to_roll = dice and move.save and page.require_runner().profile.pc
    asks = is_players_to_roll or (move.attack and not dice)
    run = partial(_ask_damage, page, dice) if asks else page.run
    turn_keys.roll_for(page, f"{command} {targets}", run=run)


def _ask_damage(page: ChasePage, dice: str, line: str) -> None:
    """Run a move, first asking for its damage if it does any. `dice` are its own, if it has any."""
    rehearse = page.session.rehearse
    if rehearse(line).events == rehearse(f"{line} damage=1").events:
        page.run(line)
        return

    def accept(text: str) -> None:
        if text:
            read_amount(text)
        page.run(f"{line} {compose('', damage=text) if text else ''}")

    about = f"Enter alone rolls {dice}." if dice else "A number or dice, such as 7 or 1d8+3."
    page.ask(Prompt("Damage? " if dice else "A hit. Damage? ", accept, about=about))


def about_to_be_used(page: ChasePage) -> str:
    """Say which moves the non-players will use when they are next moved, if any."""
    state = page.state
    if not state.non_players_have_tricks:
        return ""
    try:
        events = page.session.rehearse("auto").events
    except Refusal:
        return ""
    users: dict[str, list[str]] = {}
    deeds = (
        each
        for each in events
        if isinstance(each, MoveUsed) or (isinstance(each, Logged) and each.kind == "deed")
    )
    for used, line in pairwise(deeds):
        if isinstance(used, MoveUsed) and isinstance(line, Logged) and used.id in state.cast:
            targets = [state.cast[key].name for key in line.whom if key in state.cast]
            on = f" on {roll_call(targets, most=2)}" if targets else ""
            users.setdefault(used.name + on, []).append(state.cast[used.id].name)
    plans = [f"{roll_call(names, most=2)} will use {move}" for move, names in users.items()]
    return "; ".join(plans) + "." * bool(plans)
