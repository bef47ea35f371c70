"""The tokens on a track. One may stand for several: a carrier and its riders, or a series."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.lane.chips import Naming, chips
from hotfoot.view.snapshot import Snapshot, SpotView, TrackView

OBSTACLE = Span("▲", "warning bold")
_COMPLICATION = Span("!", "warning bold")
_MOST_RIDERS_NAMED = {Naming.PADDED: 6, Naming.WHOLE: 2}


class Token(NamedTuple):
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
) -> list[Token]:
    """One for each runner on its own legs."""
    named, riders, badges = chips(snapshot, naming), _riders(snapshot), _badges(snapshot)
    carried = {each for spot in track.spots for each in riders.get(spot.runner, ())}
    made = []
    for spot in track.spots:
        if spot.runner not in carried:
            aboard = riders.get(spot.runner, [])
            face = [named[spot.runner], *_aboard(snapshot, aboard, naming, selected)]
            if naming is not Naming.INITIAL and (badge := badges.get(spot.runner)):
                face.append(badge)
            made.append(Token.of(spot, face, [spot.runner, *aboard]))
    return made


@lru_cache(maxsize=2)
def _riders(snapshot: Snapshot) -> Mapping[int, list[int]]:
    """By the id of the one at the bottom, who carries them all."""
    riders: dict[int, list[int]] = {}
    for runner in snapshot.runners:
        bottom = runner
        while bottom.carrier:
            bottom = snapshot.by_id[bottom.carrier]
        if bottom is not runner and not runner.away:
            riders.setdefault(bottom.id, []).append(runner.id)
    return riders


@lru_cache(maxsize=2)
def _badges(snapshot: Snapshot) -> Mapping[int, Span]:
    """What stands right in front of each runner."""
    return {
        runner: _COMPLICATION if trouble.kind == "complication" else OBSTACLE
        for trouble in (() if snapshot.over else reversed(snapshot.troubles))
        for runner in trouble.runners
        if trouble.kind != "ahead"
    }


def _aboard(snapshot: Snapshot, riders: list[int], naming: Naming, selected: int | None) -> Line:
    """Such as [Ash Bo], or [3] if they are too many to name. The selected is always named."""
    if not riders:
        return []
    named = chips(snapshot, max(naming, Naming.WHOLE))
    role = named[riders[0]].role.removesuffix(" chip")
    has_room = len(riders) <= _MOST_RIDERS_NAMED.get(naming, 0)
    shown = [each for each in riders if has_room or each == selected]
    inside = [[named[each]._replace(role=f"{role} bold")] for each in shown]
    if rest := len(riders) - len(shown):
        inside.append([Span(f"+{rest}" if shown else str(rest), f"{role} bold")])
    return [Span("[", role), *spans.joined(inside, Span(" ")), Span("]", role)]


def in_series(snapshot: Snapshot, singles: Sequence[Token], selected: int | None) -> list[Token]:
    """Guard 1, 2 and 3 become "Guard 1–3" while nothing tells them apart. The selected doesn't."""
    return [_as_one(snapshot, series) for series in _series(snapshot, singles, selected)]


def _series(
    snapshot: Snapshot, singles: Sequence[Token], selected: int | None
) -> Iterator[list[Token]]:
    series: list[Token] = []
    awaited: object = None
    for token in singles:
        runner = snapshot.by_id[token.spot.runner]
        stem, _, number = runner.name.rpartition(" ")
        if not (stem and number.isdecimal()) or len(token.runners) > 1 or runner.id == selected:
            stem, number = runner.name, "0"
        looks = (
            stem,
            token.spot[1:],
            token.face[1:],
            runner.status,
            runner.hidden,
            runner.ailments,
        )
        if series and (looks, int(number)) != awaited:
            yield series
            series = []
        series.append(token)
        awaited = (looks, int(number) + 1)
    if series:
        yield series


def _as_one(snapshot: Snapshot, series: Sequence[Token]) -> Token:
    first, last = series[0], series[-1]
    if first is last:
        return first
    chip, *badges = first.face
    name = chip.text.rstrip(" )")
    number = snapshot.by_id[last.spot.runner].name.rpartition(" ")[2]
    chip = chip._replace(text=f"{name}–{number}{chip.text[len(name) :]}")
    return Token.of(first.spot, [chip, *badges], [each.spot.runner for each in series])


def counted_off(named: Token | None, rest: Sequence[Token]) -> Token:
    """One by name, if any, and the rest as a number: "G1+5"."""
    first, runners = named or rest[0], [runner for token in rest for runner in token.runners]
    count = Span(f"+{len(runners)}", rest[0].face[0].role)
    if not named:
        return Token.of(first.spot, [count], runners)
    return Token.of(first.spot, [*named.face, count], [*named.runners, *runners])
