"""What is shown of a Hurdles chase."""

from collections.abc import Iterator, Mapping, Sequence

from hotfoot.chase.cast import splitting
from hotfoot.chase.contract.guide import Card, Column, Guide, Ladder, Lane, OddsLine, Track
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.squads import squads_among
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.obstacles import Way
from hotfoot.rules.hurdles import cards, odds, party, scores, track
from hotfoot.rules.hurdles.state import MOST_POINTS, HurdlesState
from hotfoot.text.units import feet


class HurdlesGuide(Guide[HurdlesState]):
    any_skill_will_do = True
    counts_points = True
    difficulty_caveat = "Opponents' speed plays no part."
    roll_hint = "n20 and n1 are naturals"

    def lane(self, state: HurdlesState) -> Lane:
        """A column for each obstacle, and one beyond the last."""
        length = len(state.track)
        columns = [*(Column(str(number + 1)) for number in range(length)), Column("Away")]
        tracks = [
            Track(
                row.side, {each.id: min(length, state.positions[each.id]) for each in row.runners}
            )
            for row in splitting.rows(state)
        ]
        caption = f"escape past obstacle {length}, or by getting {state.settings.escape} ahead"
        return Lane(columns, tracks, "" if state.over else caption)

    def squads(self, state: HurdlesState) -> Mapping[int, int]:
        """The party's opponents roll nothing to run, so a large group needs only one row."""
        return squads_among(state.runners.values(), most=1)

    def cards(self, state: HurdlesState) -> list[Card]:
        return cards.of_track(state)

    def standing(self, state: HurdlesState, runner: Runner) -> str:
        if (lead := track.lead_of(state, runner)) is not None:
            return f"lead {_apart(state, lead)}"
        if quarry := state.lineup.ahead.get(runner.id):
            rear = state.rearmost(quarry)
            return f"{_apart(state, rear - state.positions[runner.id])} behind"
        return ""

    def usual_test(self, state: HurdlesState, runner: Runner) -> D20Test | int | str:
        if not state.in_party(runner):
            return ""
        return scores.check_test(state, runner, scores.best_skill(state, runner))

    def usual_turn(self, state: HurdlesState, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
        if not state.in_party(who[0]):
            return "run", {}
        return "check", {"skill": scores.best_skill(state, who[0])} if len(who) == 1 else {}

    def odds(self, state: HurdlesState, who: Sequence[Runner]) -> list[OddsLine]:
        if not state.in_party(who[0]):
            return []
        if len(who) > 1:
            return [["Each in their best: clear it ", odds.to_clear(state, who)]]
        attempt = scores.attempt(state, who[0])
        line: OddsLine = [f"{title_of(attempt.skill)}, DC {attempt.dc}: "]
        line += odds.in_words(state, who[0], attempt.skill)
        if others := [each for each in state.waiting() if each is not who[0]]:
            return [
                [
                    *line,
                    f" │ clear this {state.settings.period} ",
                    odds.to_clear(state, [*who, *others]),
                ]
            ]
        return [[*line, " │ clear it ", odds.to_clear(state, who)]]

    def starts(self, state: HurdlesState) -> Ladder:
        leads = () if _lead_places_route(state) else (1, 2)
        most = min(state.settings.length, state.settings.escape)
        return [{"lead": lead} for lead in leads if lead < most]

    def ladders(self, state: HurdlesState) -> Iterator[Ladder]:
        """The track keeps its length, so that a route keeps its finale."""
        leads = list(range(1, min(4, state.settings.length)))
        leads = [state.settings.lead] if _lead_places_route(state) else leads
        yield [{"lead": lead, "escape": lead + 2, "points": "auto"} for lead in leads]
        most = min(MOST_POINTS, len(state.present(state.party)) + 1)
        needs = sorted(range(1, most + 1), reverse=state.party_flees)
        for margin in (2, 3):
            for lead in sorted(leads, key=lambda lead: lead != 2):
                yield [{"lead": lead, "escape": lead + margin, "points": each} for each in needs]

    def route_terms(self, state: HurdlesState, stop: Stop) -> str:
        obstacle, needed = (
            stop.obstacle,
            party.points_in_words(track.needed(state, stop.number - 1)),
        )
        terms = f"{track.terms(state, obstacle)}, {needed}. {cards.stakes(obstacle)}"
        return terms.rstrip(". ")

    def way_terms(self, state: HurdlesState, way: Way) -> str:
        return cards.way_terms(state, way) if way.tests else ""

    def summary(self, state: HurdlesState) -> list[str]:
        settings = state.settings
        if isinstance(settings.points, int):
            takes = party.points_in_words(settings.points)
        else:
            takes = "points for two thirds of its members, and the next with points for half"
        return [
            f"The party moves as one over {settings.length} obstacles. It clears one with {takes}. "
            "A surplus is lost. A party of one has two turns.",
            "Check: the DC wins a point, and 10 more wins 2. Missing it by 10 is a fumble: −1, and "
            "the obstacle's harm. A natural 20 is one better, and a 1 one worse. A skill that the "
            f"obstacle doesn't name is DC +{scores.OTHER_SKILL}.",
            "A plain Act, a skip or being held is −1. A move or an assist costs only the turn.",
            "Opponents don't roll. Each clears an obstacle a turn, unless it is held or Acts. "
            "What hinders one is a point for the party, and what helps it a point against.",
            "A quarry is caught as soon as a hunter reaches it. It gets away past the last "
            f"obstacle, or with a lead of {settings.escape} at a round's end.",
        ]

    def chase_fields(self, state: HurdlesState) -> dict[str, object]:
        obstacle = state.obstacle
        dc = track.dc_of(state, obstacle)
        facts = {"text": obstacle.text, "tests": list(obstacle.tests), "dc": dc}
        return {
            "points": state.points,
            "needed": track.needed(state, state.party_at),
            "obstacle": facts if state.party_at < len(state.track) else None,
        }

    def runner_fields(self, state: HurdlesState, runner: Runner) -> dict[str, object]:
        return {"position": state.positions[runner.id]}


def _lead_places_route(state: HurdlesState) -> bool:
    """Whether another head start would move the GM's obstacles along the track."""
    return state.has_gms_route and state.party_flees


def _apart(state: HurdlesState, obstacles: int) -> str:
    """A long pursuit speaks of the distance itself."""
    return feet(obstacles * track.FEET_AN_OBSTACLE) if state.settings.is_long else str(obstacles)
