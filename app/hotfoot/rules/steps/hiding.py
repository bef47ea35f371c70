"""Going to ground, and searching for those who have."""

from math import ceil

from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.flow import turns
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.steps import track
from hotfoot.rules.steps.state import Hid, StepsPlay, StepsState

LEAST_LEAD = 2
HUNTERS_TO_A_SEARCHER = 3
SEARCH_SKILLS = ("perception", "investigation", "survival")


def _why_not_hide(state: StepsState, runner: Runner) -> str | None:
    if not (hunters := state.lineup.behind.get(runner.id)):
        return f"Only a quarry can hide, and nobody is after {runner.name}."
    if carrier := state.carrier_of(runner):
        return f"{runner.name} is carried by {carrier.name}, and must get off to hide."
    if runner.held_by:
        return f"{runner.name} is held ({runner.held_by}), and can't get to a hiding place."
    if reason := fates.why_no_hiding(state, runner):
        return reason
    if runner.stats.unseen:
        return None
    if runner.id in state.have_hidden:
        return f"{runner.name} has hidden once, and must be unseen to try it again."
    if (lead := state.lead_over(hunters, runner)) < LEAST_LEAD:
        return f"Hiding needs a lead of {LEAST_LEAD}, and {runner.name} has {lead}."
    return None


def _stealth(runner: Runner) -> D20Test:
    test = lasting.modify_test(runner, runner.stats.test("stealth"))
    return test.helped("unseen") if runner.stats.unseen else test


def _dc_to_hide(state: StepsState, runner: Runner) -> int:
    watchers = state.with_passengers(state.lineup.behind[runner.id])
    return max(each.stats.test("perception").passive for each in watchers)


def _hide(play: StepsPlay, quarry: Runner) -> None:
    for runner in turns.begin(play, [quarry], turns.Needs.MOVEMENT | turns.Needs.ACTION):
        dc = _dc_to_hide(play.state, runner)
        roll = play.roll(runner, _stealth(runner), "hides", needs=f"DC {dc} (passive Perception)")
        detail = f"{roll.arithmetic} (DC {dc})"
        play.do(Hid(runner.id, roll.score if roll.meets(dc) else None))
        if roll.meets(dc):
            play.log("{who} goes to ground.", [runner], detail=detail, kind="good")
        else:
            play.log("{who} is seen, and loses a step.", [runner], detail=detail, kind="bad")
            track.move(play, runner, -1)
        lasting.use_up(play, runner)
        turns.end_without_running(play, runner, "useful")


def _sought(state: StepsState, hunter: Runner) -> list[Runner]:
    return [each for each in state.lineup.ahead.get(hunter.id, ()) if each.id in state.hiding]


def _why_not_search(state: StepsState, runner: Runner) -> str | None:
    return None if _sought(state, runner) else f"Nobody is hiding from {runner.name}."


def _search_test(runner: Runner) -> D20Test:
    best = max(map(runner.stats.test, SEARCH_SKILLS), key=lambda test: test.passive)
    return lasting.modify_test(runner, best)


def _search(play: StepsPlay, hunter: Runner) -> None:
    for runner in turns.begin(play, [hunter], turns.Needs.ACTION):
        search(play, runner)


def search(play: StepsPlay, hunter: Runner) -> None:
    """One roll, against each Stealth total. The hunter's turn has begun."""
    hiding, sought = play.state.hiding, _sought(play.state, hunter)
    needs = "Stealth " + ", ".join(str(hiding[each.id]) for each in sought)
    roll = play.roll(hunter, _search_test(hunter), "searches", needs=needs)
    found = [each for each in sought if roll.meets(hiding[each.id])]
    detail = f"{roll.arithmetic} ({needs})"
    if found:
        play.log("{who} finds {whom}!", [hunter], found, detail=detail, kind="good")
        play.log("{who} {loses|lose} a step.", found, detail="found", kind="bad")
    else:
        play.log("{who} searches, in vain.", [hunter], detail=detail, kind="bad")
    for quarry in found:
        play.do(Hid(quarry.id, None))
        track.move(play, quarry, -1)
    lasting.use_up(play, hunter)
    turns.end_without_running(play, hunter, "useful")


def is_sent_to_search(state: StepsState, hunter: Runner) -> bool:
    """All are when all of their quarry are hiding, and otherwise the keenest one in three."""
    if not (sought := _sought(state, hunter)) or hunter.stats.incapacitated_by:
        return False
    if len(sought) == len(state.lineup.ahead[hunter.id]):
        return True
    able = [each for each in state.lineup.behind[sought[0].id] if not each.held_by]
    able.sort(key=lambda each: -max(each.stats.test(skill).passive for skill in SEARCH_SKILLS))
    return hunter in able[: ceil(len(able) / HUNTERS_TO_A_SEARCHER)]


def flush_out(play: StepsPlay) -> None:
    """Since they hid, they may have been picked up, or something with a pace set after them."""
    state = play.state
    for runner in state.running():
        if runner.id in state.hiding and (
            runner.stats.is_passenger or fates.why_no_hiding(state, runner)
        ):
            play.do(Hid(runner.id, None))


def slip_away(play: StepsPlay, pursuit: OpenPursuit) -> None:
    """The hunters' phase has ended. Whoever is held, or stays, only comes out again."""
    unfound = [each for each in pursuit.quarry if each.id in play.state.hiding]
    for runner in unfound:
        play.do(Hid(runner.id, None))
    fates.escape(play, list(filter(fates.can_slip_away, unfound)), "not found")


def _chance_to_hide(state: StepsState, runner: Runner) -> float:
    return chance_to_meet(_stealth(runner), _dc_to_hide(state, runner))


def _chance_to_find(state: StepsState, runner: Runner) -> float:
    easiest = min(state.hiding[each.id] for each in _sought(state, runner))
    return chance_to_meet(_search_test(runner), easiest)


MOVES = (
    RuleMove("hide", "Stealth to get away unless found", _hide, _why_not_hide, _chance_to_hide),
    RuleMove("search", "look for whoever is hiding", _search, _why_not_search, _chance_to_find),
)
