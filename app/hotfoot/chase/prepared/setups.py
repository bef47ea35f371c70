"""Beginning a chase from a set-up, and the changes that make one set-up of another."""

import re

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.cast import secrets, sides
from hotfoot.chase.effects import exhaustion
from hotfoot.chase.endings import clocks
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events.chase import SetUpApplied
from hotfoot.chase.model.cues import Reference
from hotfoot.chase.model.records import NOTHING_SPENT, Exit, PartysPlace, Prize
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import notes

_NUMBERED_LEG = re.compile(r"(.*), leg (\d{1,3})")
_SETTINGS_KEPT_BETWEEN_LEGS = ("edition", "rolls")


def begin(play: Play, setup: SetUp) -> None:
    """Make a chase of a set-up, on a blank state of its rules."""
    state = play.state
    # Every setting is saved, so that a later change to a default leaves this chase as it was.
    play.do(SetUpApplied(replace(setup, settings=state.settings.by_name() | setup.settings)))
    clocks.set_time_limit(play)
    sides.line_up(play)
    everyone = list(state.runners.values())
    play.referee.place(play, everyone)
    for stop in setup.own_route:
        play.referee.fit_to_route(play, stop)
    play.referee.fit_to_changes(play, ())
    if present := [each for each in everyone if not each.profile.away]:
        play.log("{who} {joins|join} the chase.", present, kind="quiet")
    for note in setup.notes:
        notes.note(play, note.text, note.hidden)
    for runner in everyone:
        exhaustion.check_collapse(play, runner)


def next_leg(last: State) -> SetUp:
    """Carry everyone over as they are, with the scene and the house rules but nothing prepared."""
    old = SetUp.of(last)
    house_rules = (each.param.name for each in last.settings.house_rules())
    kept = frozenset(
        {*_SETTINGS_KEPT_BETWEEN_LEGS, *house_rules} - {"edge"}
    )  # An edge evens one chase.
    kept |= {"scale"} if last.settings.is_long else set()
    return SetUp(
        old.rules,
        {name: old.settings[name] for name in kept},
        stated=kept,
        own_title="" if last.title in secrets.withheld(last) else _next_title(old.own_title),
        leg=old.leg + 1,
        scene=old.scene,
        sides=tuple(replace(side, goal="") for side in old.sides),
        runners={key: _at_the_start(each) for key, each in old.runners.items()},
        aboard=old.aboard,
        follows=old.follows,
        cast=old.cast,
        prize=_prize_after(last),
    )


def _prize_after(last: State) -> Prize | None:
    """The prize is with its holder, or else with whoever caught them."""
    if not last.prize:
        return None
    holder = last.holder
    if holder and holder.fleeing in ("caught", "engaged"):
        captors, hunting = holder.exit.captors, {each.quarry: each.hunter for each in last.pursuits}
        able = [
            each for each in last.present(hunting.get(holder.side, "")) if not each.sheet.vehicle
        ]
        holder = max(able, key=lambda each: each.id in captors, default=holder)
    return Prize(last.prize.name, holder.id if holder else None, last.prize.hidden)


def _next_title(title: str) -> str:
    numbered = _NUMBERED_LEG.fullmatch(title)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (title, 1)
    leg = f", leg {number + 1}"
    return stem and stem[: limits.NAME_LENGTH - len(leg)] + leg


def _at_the_start(runner: Runner) -> Runner:
    """A runner without what belongs to one chase: its place, turn and fate, and any grip on it."""
    return replace(
        runner,
        profile=replace(runner.profile, at=None, stays=False),
        lasting=tuple(each for each in runner.lasting if not each.takes_breaking),
        acted=False,
        spent=NOTHING_SPENT,
        fleeing="running",
        hunting="running",
        exit=Exit(),
        complication=None,
        rounds_aloft=0,
        tried_on=frozenset(),
    )


def with_sides_swapped(setup: SetUp) -> SetUp:
    """Turn the chain round: each runner, and each whom a cue brings, goes to the opposite side."""
    in_use = _sides_in_use(setup)
    opposite = dict(zip(in_use, reversed(in_use), strict=True))

    def crossed(runner: Runner) -> Runner:
        profile = replace(runner.profile, side=opposite[runner.side], at=None)
        return replace(runner, profile=profile, fleeing="running", hunting="running")

    def swapped(each: Reference) -> Reference:
        return (
            replace(each, name=opposite.get(each.name, each.name)) if each.kind == "side" else each
        )

    return replace(
        setup,
        runners={key: crossed(each) for key, each in setup.runners.items()},
        follows={},
        partys_place=PartysPlace(opposite.get(setup.partys_place.side, "")),
        cues=tuple(
            replace(cue, command=cue.command.with_references(swapped)) for cue in setup.cues
        ),
    )


def _sides_in_use(setup: SetUp) -> list[str]:
    """The sides that have anyone, in order. A lone one brings in the side that it faces."""
    order = State(sides=setup.sides).sides_in_order
    used = {runner.side for runner in setup.runners.values()}
    if len(used) < 2:
        pairs = ({each.name, each.hunts} for each in order if each.hunts)
        used = next((pair for pair in pairs if used <= pair), used)
    return [side.name for side in order if side.name in used]
