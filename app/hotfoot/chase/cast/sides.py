"""Sides, and the chain of pursuits that they form."""

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import PursuitsSet, SidesSet
from hotfoot.chase.model.records import Pursuit, Side
from hotfoot.chase.model.state import USUAL_SIDES, State
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold


def declare(play: Play, name: str, hunts: str | None = None, goal: str | None = None) -> None:
    sides = {fold(side.name): side for side in play.state.sides}
    if fold(name) not in sides and len(sides) >= limits.SIDES:
        raise Refusal(f"A chase can have {limits.SIDES} sides at most.")
    side = sides.get(fold(name), Side(name))
    if hunts and hunts != side.hunts:
        _require_free_to_hunt(play.state, side.name, hunts)
        side = replace(side, hunts=hunts)
        for key, other in sides.items():
            if other.hunts == hunts:
                _require_unused(play.state, other, side.name)
                sides[key] = replace(other, hunts=None)
    if goal is not None:
        side = replace(side, goal=goal)
    sides[fold(name)] = side
    play.do(SidesSet(tuple(sides.values())))
    play.log("Side: {quote}", quote=_in_words(side), secret=True, kind="quiet")
    if line_up(play):
        play.referee.place(play, [])


def _in_words(side: Side) -> str:
    after = f"after {side.hunts}" if side.hunts else ""
    return ", ".join(filter(None, [side.name, after, side.goal]))


def _require_unused(state: State, rival: Side, newcomer: str) -> None:
    """Refuse to replace a side as hunters, unless it is the default one and is empty."""
    if rival not in USUAL_SIDES or state.members(rival.name):
        raise Refusal(
            f"{rival.name} already hunts {rival.hunts}, and only one side can. Add the newcomers "
            f"to {rival.name}, or put them behind it: side {newcomer} hunts={rival.name}"
        )


def _require_free_to_hunt(state: State, hunter: str, quarry: str) -> None:
    hunted = {side.name: side.hunts for side in state.sides}
    ahead: str | None = quarry
    while ahead:
        if ahead == hunter:
            raise Refusal(f"{hunter} can't hunt {quarry}: the chain would run in a circle.")
        ahead = hunted[ahead]
    if not state.round:
        return
    for pursuit in state.pursuits:
        if hunter == pursuit.hunter or quarry == pursuit.quarry:
            raise Refusal(
                f"{pursuit.hunter} is already after {pursuit.quarry}. "
                "A new side joins at either end of the chain."
            )


def line_up(play: Play) -> bool:
    """Bring the pursuits up to date with the roster. Returns whether they changed."""
    state = play.state
    pursuits = _pursuits(state)
    if len(pursuits) > 1 and play.referee.two_sides_only:
        raise Refusal(f"{state.rules.title()} takes two sides: a quarry, and hunters after it.")
    party = state.party if state.round else _party(state, pursuits)
    changed = (pursuits, party) != (state.pursuits, state.party)
    if changed:
        play.do(PursuitsSet(pursuits, party))
    if state.round:
        require_one_chain(state)
    return changed


def _pursuits(state: State) -> tuple[Pursuit, ...]:
    """List the pursuits that have runners on both sides, and any that have already begun."""
    in_play = {runner.side for runner in state.runners.values()}
    begun: dict[str, Pursuit] = {}
    if state.round:
        in_play.update(state.chain)
        begun = {pursuit.hunter: pursuit for pursuit in state.pursuits}
    return tuple(
        begun.get(side.name, Pursuit(side.name, side.hunts))
        for side in state.sides_in_order
        if side.hunts and side.name in in_play and side.hunts in in_play
    )


def _party(state: State, pursuits: tuple[Pursuit, ...]) -> str:
    """The foremost side with player characters, or awaiting them, or else with anyone who rolls."""
    chain = [side for pursuit in pursuits for side in (pursuit.quarry, pursuit.hunter)]
    players = {runner.side for runner in state.runners.values() if runner.profile.pc}
    players = players or {state.partys_place.side}
    rolling = {runner.side for runner in state.runners.values() if not runner.has_pace}
    candidates = [side for each in (players, rolling, chain) for side in chain if side in each]
    unopposed = [side.name for side in state.sides_in_order if side.name in players]
    return (candidates or unopposed or ["quarry"])[0]


def require_one_chain(state: State) -> None:
    if fault := why_no_chain(state):
        raise Refusal(fault)


def why_no_chain(state: State) -> str | None:
    if not state.pursuits:
        return "A chase needs at least one quarry, and one hunter after it."
    linked = [state.pursuits[0].quarry]
    for pursuit in state.pursuits:
        if pursuit.quarry == linked[-1]:
            linked.append(pursuit.hunter)
    for runner in state.runners.values():
        if runner.side not in linked:
            return (
                f"{runner.name}'s side, {runner.side}, is not linked to the chase. "
                f"Try: side {runner.side} hunts={linked[-1]}"
            )
    return None
