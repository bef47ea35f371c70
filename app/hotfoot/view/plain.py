"""A chase and a creature as plain lines of text."""

from collections.abc import Iterator

from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.creature import Creature
from hotfoot.text.units import Unit
from hotfoot.text.width import cells, padded
from hotfoot.text.wording import capital, numeral, signed
from hotfoot.view.lane import CardView
from hotfoot.view.runner import RunnerView
from hotfoot.view.snapshot import ClockView, PreparedView, Snapshot

_LAST_EVENTS = 5


def standing(snapshot: Snapshot) -> Iterator[str]:
    """The whole chase as `hotfoot show` prints it."""
    yield f"{snapshot.title} · {snapshot.rules_title} · {snapshot.progress}"
    if snapshot.prize:
        yield f"Prize: {snapshot.prize.name}, {snapshot.prize.whose}"
    width = max((cells(runner.name) for runner in snapshot.runners), default=0)
    for side in snapshot.sides:
        yield ""
        yield capital(side.name) + (f": {side.goal}" if side.goal else "")
        yield from (_runner(runner, width) for runner in snapshot.members(side.name))
    clocks = [_clock(clock) for clock in snapshot.clocks]
    troubles = [f"! {each.names}: {each.text} ({each.terms})" for each in snapshot.troubles]
    latest = [str(line) for line in snapshot.log[-_LAST_EVENTS:]]
    for block in (
        _card(snapshot.lane.present_card),
        clocks,
        troubles,
        _prepared(snapshot.prepared),
        latest,
        snapshot.ending_lines,
    ):
        if block:
            yield ""
            yield from block


def fight_card(snapshot: Snapshot) -> Iterator[str]:
    """Everyone's place and state once the chase is over."""
    for runner in snapshot.runners:
        order = "" if runner.initiative is None else f"{runner.initiative:>2} "
        is_unhurt = runner.hp is not None and runner.hp == runner.most_hp
        facts = [f"{runner.hp} hp"] if is_unhurt else []
        facts += [tag.text for tag in runner.tags]
        yield " · ".join([f"{order}{runner.name}: {runner.whereabouts}", *facts])


def _runner(runner: RunnerView, width: int) -> str:
    order = [] if runner.initiative is None else [f"init {numeral(runner.initiative)}"]
    tags = ", ".join([*(tag.text for tag in runner.tags), *order])
    name = padded(runner.name, width)
    standing = runner.whereabouts or runner.standing
    return f" {_mark(runner)} {name}  {runner.roll:<8} {standing:<9} {tags}".rstrip()


def _mark(runner: RunnerView) -> str:
    if runner.due:
        return "▸"
    return "✓" if runner.running and runner.acted else " "


def _prepared(prepared: PreparedView) -> list[str]:
    route = (
        f"Route {number}, {when}: {text}" + (f" ({terms})" if terms else "")
        for number, when, text, terms in prepared.route
    )
    cues = (f"Cue {each.number}, {each.when}: {each.command}" for each in prepared.cues)
    notes = (f"Pinned {number}: {text}" for number, text in enumerate(prepared.notes, start=1))
    return [*route, *cues, *notes]


def _card(card: CardView | None) -> list[str]:
    if not card:
        return []
    progress = f" {pips(card.filled, card.size)} {card.filled}/{card.size}" if card.size else ""
    ways = ", ".join(f"{each.name} {each.needs}".rstrip() for each in card.approaches)
    return [card.text + progress, f"  {ways}. {card.stakes}".rstrip()]


def _clock(clock: ClockView) -> str:
    line = f"{clock.name} {pips(clock.filled, clock.size)} {clock.filled}/{clock.size}"
    return f"{line} hidden" if clock.hidden else line


def pips(filled: int, size: int) -> str:
    return "●" * filled + "○" * (size - filled)


def speed_column(creature: Creature, unit: Unit) -> str:
    """A creature's speed, padded to the width of 35 ft or 10.5 m so that lists line up."""
    return unit.length(creature.speed()).ljust(len(unit.length(35)))


def stat_line(creature: Creature, unit: Unit) -> str:
    """The speeds and modifiers that matter in a chase."""
    words = [
        speed_column(creature, unit),
        f"Ath {signed(creature.skill('athletics'))}",
        f"Acr {signed(creature.skill('acrobatics'))}",
        f"Con {signed(creature.save('con'))}",
    ]
    if creature.vehicle:
        words[1:] = ["vehicle", *([f"{creature.hp} hp"] if creature.hp else [])]
    for mode in MODES:
        if mode != "walk" and creature.speed(mode):
            # A faster way to move goes first, where a narrow list won't cut it off.
            at = 1 if creature.speed(mode) > creature.speed() else len(words)
            words.insert(at, f"{mode} {unit.length(creature.speed(mode), bare=True)}")
    if creature.bonus_dash:
        words.append("bonus Dash")
    return "  ".join(words)
