"""Writing a set-up as a chase file. A leg is written as what differs from the leg before."""

import tomllib
from collections.abc import Iterator

from hotfoot import limits, notices
from hotfoot.chase.endings import clocks, prizes
from hotfoot.chase.engine.history import History
from hotfoot.chase.events import RoundBegan
from hotfoot.chase.model.route import Route
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import references, setups
from hotfoot.library import chase_files
from hotfoot.library.chase_writing import Dependencies
from hotfoot.library.scene_writing import Keys, route_entries, stated, without_blanks
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.session import refitting
from hotfoot.session.chase_files import opening
from hotfoot.session.chase_files.cast_writing import CastWriter
from hotfoot.storage.documents import toml_text


def as_prepared(history: History) -> SetUp:
    """A saved chase as it stood before the start."""
    has_begun = (RoundBegan in map(type, command.events) for command in history.done)
    count = next((at for at, began in enumerate(has_begun) if began), len(history.done))
    return SetUp.of(history.state_after(count))


def file_text(setup: SetUp) -> str:
    """The text of a set-up's file, which has neither its player characters nor its seed."""
    setup = opening.with_stand_ins(setup)
    brought = Dependencies(opening.begun(setup).state.settings.edition)
    keys, legs, leg = _keys(setup, SetUp(setup.rules), brought), [], setup
    while leg.legs:
        carried = opening.after(leg)
        leg = opening.next_leg(carried, leg.legs)
        legs.append(_keys(leg, carried, brought))
    text = toml_text(without_blanks(keys | {"legs": legs} | brought.keys()))
    if len(text.encode()) > limits.CHASE_FILE_BYTES:
        raise Refusal("This chase is over the limit of 1 MB for a chase file.")
    try:
        opening.from_keys(chase_files.with_whole_legs(tomllib.loads(text)))
    except Refusal as refusal:
        raise Refusal(f"This chase can't be written as a file that opens. {refusal}") from refusal
    return text


def leg_keys(leg: SetUp, carried: SetUp) -> Keys:
    """What changes in a leg, with all that it needs to stand alone."""
    brought = Dependencies(opening.begun(leg).state.settings.edition)
    return without_blanks(_keys(leg, carried, brought) | brought.keys())


def _keys(setup: SetUp, before: SetUp, brought: Dependencies) -> Keys:
    """The keys that make one set-up of another, which for a first leg is blank."""
    is_first, changes_rules = not before.runners, setup.rules != before.rules
    before, _ = refitting.convert(setup.rules, before)
    carried = [each for key, each in before.runners.items() if key in setup.runners]
    swaps = bool(carried) and all(setup.runners[each.id].side != each.side for each in carried)
    base = opening.begun(setups.with_sides_swapped(before) if swaps else before).state
    state = opening.begun(setup).state
    cast = CastWriter(state, base, brought)
    cues = list(_cues(state, brought))  # First, as only its own name finds a cue's creature.
    lists = without_blanks({"clocks": _clocks(state), "route": _route(state)})
    settings = _settings(state, base, is_first=is_first)
    clashing = {name: settings.pop(name) for name in lists if name in settings}
    keys = {
        "title": state.own_title if state.own_title != base.own_title else "",
        "about": state.about,
        "rules": state.rules if is_first or changes_rules else "",
        "scene": brought.scene(state.scene) if is_first or state.scene != base.scene else "",
        "swap": swaps or None,
        "players": cast.partys_side(),
        "without": cast.leavers(),
        **settings,
        "settings": clashing,
        "hooks": state.hooks,
        "before": ["unprize"] * bool(base.prize and not state.prize) + cast.commands(),
        "goals": {side.name: side.goal for side in state.sides if side.goal},
        "prize": _prize(state) if state.prize != base.prize else {},
        "sides": _sides(state, base),
        "cast": cast.newcomers(),
        **lists,
        "cues": cues,
        "notes": _notes(state),
    }
    return without_blanks(keys)


def _settings(state: State, base: State, *, is_first: bool) -> Keys:
    """Write the settings. A first leg states its distances and limit, so the app keeps them."""
    starts = RULE_SETS[state.rules].guide.starts(state)
    picked = {"rounds", *(name for each in starts for name in each)} if is_first else set()
    wanted, before = state.stated - base.stated | picked, base.settings.by_name()
    now = state.settings.by_name().items()
    return {name: value for name, value in now if value != before[name] or name in wanted}


def _sides(state: State, base: State) -> list[Keys]:
    """Those that are new, or hunt another side than they did."""
    hunted = {side.name: side.hunts for side in base.sides}
    return [
        stated(side, "goal")
        for side in state.sides_in_order
        if side.name not in hunted or side.hunts not in (None, hunted[side.name])
    ]


def _prize(state: State) -> Keys:
    if warnings := prizes.warnings(state):
        notices.post(f"The prize is left out. {warnings[0]}")
        return {}
    holder = {"holder": state.holder.name} if state.holder else {}
    return stated(state.prize, "holder", "side", "passed_in") | holder if state.prize else {}


def _clocks(state: State) -> list[Keys]:
    return [
        without_blanks(stated(clock, "id") | {"filled": state.ticks[key] or None})
        for key, clock in state.clocks.items()
        if clock.on != clocks.TIME
    ]


def _route(state: State) -> list[Keys]:
    route = list(Route(state.own_route))
    named = (
        [state.runners[key].name for key in each.only if key in state.runners] for each in route
    )
    entries = zip(route_entries(route), named, strict=True)
    return [without_blanks(keys | {"only": only}) for keys, only in entries]


def _cues(state: State, brought: Dependencies) -> Iterator[Keys]:
    for cue in state.cues:
        line = references.text_of(state, cue.command)
        is_clock_gone = cue.clock and cue.clock not in state.clocks
        if is_clock_gone or cue.copies.parties or references.missing(state, cue):
            notices.post(f"Cue {cue.number} is left out, as it names what isn't there: {line}")
            continue
        brought.copies(cue.copies)
        when = {"clock": state.cast[cue.clock].name} if cue.clock else {"round": cue.round}
        yield when | {"do": line}


def _notes(state: State) -> list[Keys]:
    hidden = dict.fromkeys(state.pinned, True) | {each.text: each.hidden for each in state.notes}
    return [
        {"text": text, "hidden": is_hidden, "pinned": text in state.pinned}
        for text, is_hidden in hidden.items()
    ]
