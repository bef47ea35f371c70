"""The tokens on a track. One may stand for several: a squad, a series or a carrier's riders."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from hotfoot.record import Record
from hotfoot.text.wording import roll_call, stem_and_number
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.lane.chips import Naming, chips
from hotfoot.view.snapshot import Snapshot, SpotView, TrackView

OBSTACLE = Span("▲", "warning bold")
_COMPLICATION = Span("!", "warning bold")
_LONGEST_JOINT_NAME = 12
_MOST_RIDERS_NAMED = {Naming.PADDED: 6, Naming.WHOLE: 2}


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
    shares = selected and (snapshot.by_id[selected].carrier or selected in track.anchors)
    return _tokens(snapshot, track, naming, selected if shares else None)


@lru_cache(maxsize=32)
def _tokens(
    snapshot: Snapshot, track: TrackView, naming: Naming, selected: int | None
) -> Sequence[Token]:
    named, riders = chips(snapshot, naming), _riders(snapshot)
    badges = {} if naming is Naming.INITIAL else _badges(snapshot)
    carried = {each for spot in track.spots for each in riders.get(spot.runner, ())}
    made = []
    for spot in track.spots:
        if spot.runner in named and spot.runner not in carried:
            face, aboard = [named[spot.runner]], riders.get(spot.runner, [])
            if aboard:
                face += _aboard(snapshot, aboard, naming, selected)
            if snapshot.by_id[spot.runner].aloft:
                face.append(Span(" flying" if naming <= Naming.WHOLE else "↑", "accent italic"))
            if spot.runner in badges:
                face.append(badges[spot.runner])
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
    runners = [runner for each in anchors for runner in each.runners]
    return Token.of(first.spot, [chip._replace(text=names)], runners)


@lru_cache(maxsize=2)
def _riders(snapshot: Snapshot) -> Mapping[int, list[int]]:
    """Each carrier's passengers, by the id of the one at the bottom who carries them all."""
    riders: dict[int, list[int]] = {}
    for runner in snapshot.rows:
        bottom = runner
        while bottom.carrier:
            bottom = snapshot.by_id[bottom.carrier]
        if bottom is not runner and not runner.away:
            riders.setdefault(bottom.id, []).append(runner.id)
    return riders


@lru_cache(maxsize=2)
def _badges(snapshot: Snapshot) -> Mapping[int, Span]:
    """The sign beside each runner who has a complication or faces an obstacle of its own."""
    return {
        runner: _COMPLICATION if trouble.kind == "complication" else OBSTACLE
        for trouble in (() if snapshot.over else reversed(snapshot.troubles))
        for runner in trouble.runners
        if trouble.kind not in ("ahead", "incident")
    }


def _aboard(snapshot: Snapshot, riders: list[int], naming: Naming, selected: int | None) -> Line:
    """A carrier's passengers, as [Ash Bo] or [3]. The selected one is always named."""
    named = chips(snapshot, max(naming, Naming.WHOLE))
    role = named[riders[0]].role.removesuffix(" chip")
    has_room = len(riders) <= _MOST_RIDERS_NAMED.get(naming, 0)
    shown = [each for each in riders if has_room or each == selected]
    inside = [[named[each]._replace(role=f"{role} bold")] for each in shown]
    if rest := len(riders) - len(shown):
        inside.append([Span(f"+{rest}" if shown else str(rest), f"{role} bold")])
    return [Span("[", role), *spans.joined(inside, Span(" ")), Span("]", role)]


def in_series(
    snapshot: Snapshot, track: TrackView, naming: Naming, selected: int | None
) -> list[Token]:
    """Tokens in which like runners are joined, as "Guard 1–3", but for the selected."""
    singles, made = tokens(snapshot, track, naming, selected), []
    for start, stop in pairwise(_breaks(snapshot, track, selected)):
        made.append(_as_one(snapshot, singles[start:stop]))
    return made


@lru_cache(maxsize=32)
def _breaks(snapshot: Snapshot, track: TrackView, selected: int | None) -> list[int]:
    """Where each series begins among a track's tokens, and where the last one ends."""
    singles, breaks = tokens(snapshot, track, Naming.WHOLE, None), []
    awaited: object = None
    for index, token in enumerate(singles):
        runner = snapshot.by_id[token.spot.runner]
        stem, number = stem_and_number(runner.name)
        if not number or len(token.runners) > 1 or runner.id == selected:
            stem, number = runner.name, "0"
        state = (runner.status, runner.hidden, runner.ailments)
        looks = (stem, token.spot[1:], token.face[1:], state)
        if (looks, int(number)) != awaited:
            breaks.append(index)
        awaited = (looks, int(number) + 1)
    return [*breaks, len(singles)]


def series_by_place(snapshot: Snapshot, track: TrackView, selected: int | None) -> Counter[float]:
    singles = tokens(snapshot, track, Naming.WHOLE, None)
    return Counter([singles[start].spot.at for start in _breaks(snapshot, track, selected)[:-1]])


def _as_one(snapshot: Snapshot, series: Sequence[Token]) -> Token:
    first, last = series[0], series[-1]
    if first is last:
        return first
    chip, *badges = first.face
    name = chip.text.rstrip(" )")
    _, number = stem_and_number(snapshot.by_id[last.spot.runner].name)
    chip = chip._replace(text=f"{name}–{number}{chip.text[len(name) :]}")
    return Token.of(first.spot, [chip, *badges], [each.spot.runner for each in series])


def with_count(named: Token | None, rest: Sequence[Token]) -> Token:
    """A token that names one runner, if any, and counts the rest: "G1+5"."""
    first, runners = named or rest[0], [runner for token in rest for runner in token.runners]
    count = Span(f"+{len(runners)}", rest[0].face[0].role)
    if not named:
        return Token.of(first.spot, [count], runners)
    return Token.of(first.spot, [*named.face, count], [*named.runners, *runners])
