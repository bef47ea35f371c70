"""The tokens on a track. One may stand for several: a squad, a series or a carrier's riders."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from hotfoot.record import Record
from hotfoot.text.wording import roll_call, stem_and_number
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.lane.chips import Naming, chips
from hotfoot.view.lane import SpotView, TrackView
from hotfoot.view.snapshot import Snapshot

_LONGEST_JOINT_NAME = 12
_END_OF_A_NAME = re.compile(r"(–\d+)?(?=\)? ?$)")
"""Where a series' last number goes: before a bracket or padding, and in place of a squad's."""


class Token(Record):
    spot: SpotView
    """That of the first whom it stands for."""
    face: Line
    width: int
    runners: tuple[int, ...]

    @classmethod
    def of(cls, spot: SpotView, face: Line, runners: Sequence[int]) -> "Token":
        return cls(spot, face, spans.width_of(face), tuple(runners))


def tokens(
    snapshot: Snapshot, track: TrackView, naming: Naming, selected: int | None
) -> Sequence[Token]:
    """A token for each runner or squad on a track, but for passengers. Its anchors share one."""
    return _tokens(snapshot, track, naming, selected if selected in track.anchors else None)


@lru_cache(maxsize=32)
def _tokens(
    snapshot: Snapshot, track: TrackView, naming: Naming, selected: int | None
) -> Sequence[Token]:
    named, riders = chips(snapshot, naming), _riders(snapshot)
    carried = {each for spot in track.spots for each in riders.get(spot.runner, ())}
    made = []
    for spot in track.spots:
        if spot.runner in named and spot.runner not in carried:
            face, aboard = [named[spot.runner]], riders.get(spot.runner, [])
            if aboard:
                face = [_with_more(face[0], len(aboard))]
            if snapshot.by_id[spot.runner].aloft and naming <= Naming.WHOLE:
                face.append(Span(" flying", "accent italic"))
            made.append(Token.of(spot, face, [*snapshot.squads[spot.runner], *aboard]))
    anchors = [each for each in made if each.spot.runner in track.anchors]
    if len(anchors) < 2:
        return made
    # A token for each would stand level with one opponent, and seem to be paired with it.
    return [*(each for each in made if each not in anchors), _together(snapshot, anchors, selected)]


def _together(snapshot: Snapshot, anchors: Sequence[Token], selected: int | None) -> Token:
    first = next((each for each in anchors if selected in each.runners), anchors[0])
    names = roll_call([snapshot.by_id[each.spot.runner].name for each in anchors])
    chip = first.face[0]
    if len(names) > _LONGEST_JOINT_NAME:
        names = f"{chip.text.strip()} etc."
    names = f" {names} " if chip.text.startswith(" ") else names
    return _joined(anchors, names, selected)


def _with_more(chip: Span, count: int) -> Span:
    name = chip.text.rstrip()
    return chip._replace(text=f"{name}+{count}{chip.text[len(name) :]}")


def bearer_of(snapshot: Snapshot, runner: int) -> int:
    """Whose token stands for a runner: its own, or that of whoever carries it in the end."""
    carrier = snapshot.by_id[runner].carrier
    return bearer_of(snapshot, carrier) if carrier else runner


@lru_cache(maxsize=2)
def _riders(snapshot: Snapshot) -> Mapping[int, list[int]]:
    """Each carrier's passengers, by the id of the one at the bottom who carries them all."""
    riders: dict[int, list[int]] = {}
    for runner in snapshot.runners:
        if runner.carrier and not runner.away:
            riders.setdefault(bearer_of(snapshot, runner.id), []).append(runner.id)
    return riders


def in_series(
    snapshot: Snapshot, track: TrackView, naming: Naming, selected: int | None
) -> list[Token]:
    """Tokens in which like runners are joined, as "Guard 1–3"."""
    singles, made = tokens(snapshot, track, naming, selected), []
    for start, stop in pairwise(_breaks(snapshot, track)):
        made.append(_as_one(snapshot, singles[start:stop], selected))
    return made


@lru_cache(maxsize=32)
def _breaks(snapshot: Snapshot, track: TrackView) -> list[int]:
    """Where each series begins among a track's tokens, and where the last one ends."""
    singles, breaks = tokens(snapshot, track, Naming.WHOLE, None), []
    awaited: object = None
    for index, token in enumerate(singles):
        runner = snapshot.by_id[token.spot.runner]
        stem, numbers = stem_and_number(runner.name)[0], _numbers(snapshot, token)
        looks = (stem, token.spot.at, token.face[1:], runner.status, runner.hidden)
        if not numbers or (looks, numbers[0]) != awaited:
            breaks.append(index)
        awaited = numbers and (looks, numbers[-1] + 1)
    return [*breaks, len(singles)]


def _numbers(snapshot: Snapshot, token: Token) -> list[int]:
    """The numbers of those whom a token stands for, if they are one squad and have no gap."""
    squad = snapshot.squads[token.spot.runner]
    numbers = [int(stem_and_number(snapshot.by_id[key].name)[1] or 0) for key in squad]
    is_a_run = numbers == list(range(numbers[0], numbers[0] + len(token.runners)))
    return numbers if numbers[0] and is_a_run else []


def series_by_place(snapshot: Snapshot, track: TrackView) -> Counter[float]:
    singles = tokens(snapshot, track, Naming.WHOLE, None)
    return Counter([singles[start].spot.at for start in _breaks(snapshot, track)[:-1]])


def _as_one(snapshot: Snapshot, series: Sequence[Token], selected: int | None) -> Token:
    first, last = series[0], series[-1]
    if first is last:
        return first
    name = _END_OF_A_NAME.sub(f"–{_numbers(snapshot, last)[-1]}", first.face[0].text, count=1)
    return _joined(series, name, selected)


def _joined(several: Sequence[Token], name: str, selected: int | None) -> Token:
    """Make one token of several in a place, with whatever trail or note they all share."""
    first = next((each for each in several if selected in each.runners), several[0])
    spot, (chip, *rest) = first.spot, first.face
    if any(each.spot.came_from != spot.came_from for each in several):
        spot = spot._replace(came_from=None)
    if any(each.face[1:] != rest for each in several):
        rest = []
    runners = [runner for each in several for runner in each.runners]
    return Token.of(spot, [chip._replace(text=name), *rest], runners)


def with_party_as_one(snapshot: Snapshot, made: list[Token], selected: int | None) -> list[Token]:
    """Replace the tokens of the players' characters with "Party", if all stand in one place."""
    party = [each for each in made if snapshot.by_id[each.spot.runner].pc]
    is_whole = len(party) == sum(each.pc for each in snapshot.runners) > 1
    if not is_whole or len({each.spot.at for each in party}) > 1:
        return made
    others = [each for each in made if each not in party]
    return [_joined(party, "Party", selected), *others]


def with_count(named: Token | None, rest: Sequence[Token]) -> Token:
    """Make a token that names one runner, if any, and counts the rest: "G1+5"."""
    first, runners = named or rest[0], [runner for token in rest for runner in token.runners]
    count = Span(f"+{len(runners)}", rest[0].face[0].role)
    if not named:
        return Token.of(first.spot, [count], runners)
    return Token.of(first.spot, [*named.face, count], [*named.runners, *runners])
