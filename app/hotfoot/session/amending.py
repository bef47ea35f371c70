"""Changing a roll that has been made, and playing everything since again."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from hotfoot.chase.engine.dice import Amendment
from hotfoot.chase.engine.history import History, PastCommand, new_log_lines
from hotfoot.chase.events import Rolled
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.notation import read_bonus, read_roll
from hotfoot.library.catalogue import Catalogue
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.session.playing import play_line
from hotfoot.text.units import Unit
from hotfoot.text.wording import counted, listed, numeral
from hotfoot.view.builder.log import log_lines

_NOTHING_ROLLED = "The last command rolled nothing, so there is nothing to reroll."
_MOST_NAMED = 4


class Replay(Record):
    played: tuple[PastCommand, ...]
    replaces: int
    state: State
    message: str


def rolls_backwards(history: History) -> Iterator[tuple[int, Rolled]]:
    """Every roll from the latest back, each with its command's index in the history."""
    for place in reversed(range(len(history.done))):
        for roll in reversed(history.done[place].rolls):
            yield place, roll


def reroll(history: History, state: State, catalogue: Catalogue, unit: Unit) -> Replay:
    """Play the last command again with new dice. Rolls that the GM typed stay."""
    last = history.done[-1]
    if len(history.done) == 1:
        raise Refusal(_NOTHING_ROLLED)
    draft = history.state_after(len(history.done) - 1)
    played, dice = play_line(replace(last, rerolls=last.rerolls + 1), draft, catalogue, unit)
    if not dice.was_used:
        raise Refusal(_NOTHING_ROLLED)
    return Replay((played,), 1, draft, f"Rerolled: {last.command}")


def amend(
    history: History,
    state: State,
    catalogue: Catalogue,
    unit: Unit,
    name: Runner,
    roll: str = "",
    back: int = 1,
    save: bool = False,
) -> Replay:
    place, old = _find(history, name, back, save=save)
    first, *later = history.done[place:]
    amendments = first.amendments or {}
    amendment = _amended(old, amendments.get(old.key, Amendment()), roll, state)
    draft = history.state_after(place)
    amended = replace(first, amendments={**amendments, old.key: amendment})
    played, dropped = [play_line(amended, draft, catalogue, unit)[0]], []
    for command in later:
        attempt = draft.copy()
        try:
            played.append(play_line(command, attempt, catalogue, unit)[0])
            draft = attempt
        except Refusal:
            dropped.append(command.command)
    new = next(each for each in played[0].rolls if each.key == old.key)
    sentences = [f"{name.name}'s {numeral(old.total)} is now {numeral(new.total)}."]
    sentences += _differences(history.done[place:], played, state, draft, unit)
    if dropped:
        sentences.append(f"Dropped: {listed(dropped, most=_MOST_NAMED)}.")
    return Replay(tuple(played), 1 + len(later), draft, " ".join(sentences))


def _find(history: History, runner: Runner, back: int, *, save: bool) -> tuple[int, Rolled]:
    own = (each for each in rolls_backwards(history) if each[1].who == runner.id)
    found = list(islice((each for each in own if each[1].is_save == save), back))
    what = "save" if save else "roll"
    if not found:
        raise Refusal(f"{runner.name} has made no {what} that can be amended.")
    if len(found) < back:
        raise Refusal(f"{runner.name} has only {counted(len(found), what)} to amend.")
    return found[-1]


def _amended(old: Rolled, so_far: Amendment, text: str, state: State) -> Amendment:
    """Read an amendment: empty text rerolls, +N or -N adds, and anything else replaces."""
    if not text.strip():
        return Amendment("", so_far.rerolls + 1)
    if bonus := read_bonus(text):
        typed = read_roll(old.typed + "".join(map(str, bonus)))
    else:
        typed = read_roll(text, bare_faces=state.settings.rolls == "die")
    return Amendment(str(typed), so_far.rerolls)


def _differences(
    old: Sequence[PastCommand], new: Sequence[PastCommand], before: State, after: State, unit: Unit
) -> list[str]:
    """Say what no longer happens and what now does, ignoring changes in arithmetic."""

    def only_in(
        lines: Sequence[PastCommand], others: Sequence[PastCommand], state: State
    ) -> list[str]:
        changed = new_log_lines(lines, others, detail=False)
        main = sorted(changed, key=lambda line: line.kind != "fate")[:_MOST_NAMED]
        shown = [line for line in changed if line in main and line.kind != "round"]
        return [line.text for line in log_lines(shown, state.cast, unit)]

    now, gone = only_in(new, old, after), only_in(old, new, before)
    if not now and not gone and before == after:
        return ["Nothing else changes."]
    return [f"{head} {' '.join(each)}" for head, each in (("Now:", now), ("Was:", gone)) if each]
