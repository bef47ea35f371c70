"""What is shown of a Bands chase."""

from collections.abc import Iterator, Mapping, Sequence

from hotfoot.chase.contract.guide import Guide, Ladder, Lane, OddsLine
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import ObstacleTable, Scene
from hotfoot.chase.model.squads import squads_among
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.rules.bands import gaps, lane, prospects, racing, scores, terrain, turns
from hotfoot.rules.bands.referee import BandsReferee
from hotfoot.rules.bands.state import CLOSE, LOST, NAMES, SHOWN_NAMES, BandsState
from hotfoot.text.units import feet
from hotfoot.text.wording import counted, listed

_REFEREE = BandsReferee()


class BandsGuide(Guide[BandsState]):
    roll_hint = "n20 and n1 are naturals"
    any_skill_will_do = True

    def lane(self, state: BandsState) -> Lane:
        return lane.lane(state)

    def squads(self, state: BandsState) -> Mapping[int, int]:
        """The party's opponents roll nothing to run, so a large group needs only one row."""
        return squads_among(state.runners.values(), most=1)

    def standing(self, state: BandsState, runner: Runner) -> str:
        """The gap to the nearest opponent."""
        bands = [state.gaps[gap.pair] for gap in gaps.of(state, runner)]
        return SHOWN_NAMES[min(bands)] if bands else ""

    def usual_test(self, state: BandsState, runner: Runner) -> D20Test | int | str:
        if runner.side == state.party:
            return scores.check_test(state, runner, prospects.usual_matchup(state, [runner]).skill)
        return "" if runner.held_by else scores.passive_test(state, runner).passive

    def usual_turn(self, state: BandsState, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
        if turns.pressers(state, who):
            return "press", {}
        return "check", prospects.as_options(prospects.usual_matchup(state, who))

    def route_terms(self, state: BandsState, stop: Stop) -> str:
        return terrain.terms(_REFEREE, stop.obstacle)

    def way_terms(self, state: BandsState, way: Way) -> str:
        return terrain.way_terms(_REFEREE, way) if way.tests else ""

    def terrain(self, state: BandsState) -> tuple[Obstacle, Sequence[Runner], str] | None:
        checking = [each for each in terrain.on_it(state) if turns.opponents(state, [each]).checked]
        if not state.terrain or not checking:
            return None
        return state.terrain.obstacle, checking, self.route_terms(state, state.terrain)

    def first_to_move(self, state: BandsState) -> Sequence[Runner]:
        return state.members(state.party)

    def odds(self, state: BandsState, who: Sequence[Runner]) -> list[OddsLine]:
        if not state.lineup.opponents(who):
            return []
        matchup = prospects.usual_matchup(state, who)

        def line(title: str, runners: Sequence[Runner]) -> OddsLine:
            turn = prospects.of_turn(state, runners, matchup)
            return [f"{title}, {turn.dcs}: ", *turn.chances]

        if turns.pressers(state, who):
            return [line("If it tries to gain a band", who)]
        skill = title_of(matchup.skill)
        if len(who) == 1:
            return [line(skill, who)]
        return [line(f"Group {skill}", who), line(f"Solo  {skill}", who[-1:])]

    def starts(self, state: BandsState) -> Ladder:
        return [{"gap": gap} for gap in ("close", "medium", "long")]

    def ladders(self, state: BandsState) -> Iterator[Ladder]:
        for clocks in ("auto", 0):
            for rounds in (6, 4, 5):
                yield [
                    {"gap": gap, "clocks": clocks, "rounds": rounds} for gap in NAMES[CLOSE:LOST]
                ]

    def rolled_tables(self, state: BandsState, scene: Scene) -> dict[str, ObstacleTable]:
        tables = scene.complication_tables
        return {"A complication": tables[False, False], "A major one": tables[False, True]}

    def summary(self, state: BandsState) -> list[str]:
        settings = state.settings
        miss = "loses a band" if settings.fail_cost else "moves nothing"
        return [
            "Only the party rolls, in any skill that fits. A Chase DC is an opponent's passive "
            f"score, and the held set none. A speed of {feet(settings.fast)} is +4. "
            "A bonus-action Dash is advantage, or expertise on a passive.",
            f"Check: each gap whose DC is met moves a band, and a miss {miss}. A natural 20 moves "
            f"{counted(settings.crit, 'band')}. A group succeeds if half of it does.",
            "Press: the party makes a group check, or that opponent gains a band on everyone.",
            f"From near to far, the bands are {listed(NAMES)}.",
            "Acting, assisting or being held loses a band.",
            f"A total under {settings.clean} on your own turn is a complication. A natural 1 is a "
            "major one.",
            f"Each party turn ticks one of two racing clocks of {size}: the party's if it met any "
            "DC, else the other. An assist ticks neither."
            if (size := racing.size_of_each(state))
            else "There are no racing clocks.",
            "At the round's end, engaged is caught, lost to every hunter is escaped, and then the "
            "first full clock wins.",
        ]

    def chase_fields(self, state: BandsState) -> dict[str, object]:
        cast = state.cast
        return {
            "gaps": [
                {"hunter": cast[hunter].name, "quarry": cast[quarry].name, "band": NAMES[band]}
                for (hunter, quarry), band in sorted(state.gaps.items())
            ]
        }
