"""What is shown of a Steps chase."""

from collections.abc import Iterator, Mapping, Sequence

from hotfoot.chase.cast import splitting
from hotfoot.chase.contract.guide import Guide, Ladder, Lane, OddsLine, Ruler, Track
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import ObstacleTable, Scene
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.steps import hiding, odds, strides, track
from hotfoot.rules.steps.state import StepsState
from hotfoot.text.units import feet
from hotfoot.text.wording import numeral, signed

_RULER = Ruler((1, 2, 5), numeral)
_SKILLS = {
    "athletics": "Athletics",
    "acrobatics": "Acrobatics",
    "best": "the better of Athletics and Acrobatics",
}


class StepsGuide(Guide[StepsState]):
    has_scenes_time_limit = True

    def lane(self, state: StepsState) -> Lane:
        tracks = [_track(state, row) for row in splitting.rows(state)]
        escape = "" if state.over else f" · ⚑ escape, {state.settings.escape} ahead of the hunters"
        return Lane(_RULER, tracks, f"a step is {feet(track.FEET_A_STEP)}{escape}")

    def standing(self, state: StepsState, runner: Runner) -> str:
        if runner.id in state.hiding:
            return "hiding"
        if hunters := state.lineup.behind.get(runner.id):
            return f"lead {_in_steps(state, state.lead_over(hunters, runner))}"
        if not (quarry := state.lineup.ahead.get(runner.id)):
            return ""
        behind = state.rearmost(quarry) - state.positions[runner.id]
        return f"{_in_steps(state, behind)} behind" if behind > 0 else "on them"

    def usual_test(self, state: StepsState, runner: Runner) -> D20Test:
        return strides.runners_test(state, runner, dashing=False)

    def usual_turn(self, state: StepsState, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
        return "run", {}

    def odds(self, state: StepsState, who: Sequence[Runner]) -> list[OddsLine]:
        if len(who) == 1:
            return [_odds_line(state, who)]
        return [["Team ", *_odds_line(state, who)], ["Solo ", *_odds_line(state, who[-1:])]]

    def starts(self, state: StepsState) -> Ladder:
        return [{"lead": lead, "escape": lead + 3} for lead in range(1, 9)]

    def ladders(self, state: StepsState) -> Iterator[Ladder]:
        for margin in (3, 4, 2, 6):
            for rounds in (5, 4, 6):
                yield [
                    {"lead": lead, "escape": lead + margin, "rounds": rounds}
                    for lead in range(1, 11)
                ]

    def rolled_tables(self, state: StepsState, scene: Scene) -> dict[str, ObstacleTable]:
        when = f"In each {state.settings.period} with nothing on the route"
        return {when: scene.incident_tables[False]}

    def summary(self, state: StepsState) -> list[str]:
        settings = state.settings
        table = " · ".join(
            f"{bracket.totals}: {_change(bracket.run)} / {_change(bracket.dash)}"
            for bracket in strides.table(settings)
        )
        cunning = " A bonus Dash is advantage on it." if settings.cunning == "on" else ""
        return [
            f"Each side moves in turn, the quarry first. Roll {_SKILLS[settings.skill]}, ±1 for "
            f"each full {feet(strides.FEET_A_POINT)} of speed above or below {feet(settings.par)}.",
            f"Steps for Run / Dash: {table}",
            f"After a Dash, a Constitution save (DC {settings.save_dc}) or a level of "
            f"exhaustion.{cunning}",
            "Teamwork: all roll with advantage, and the lowest total counts for all.",
            f"An Act {'loses a step' if settings.act_cost else 'moves nobody'}. "
            "The held lose a step, and so does getting up.",
            f"A quarry with a lead of {hiding.LEAST_LEAD} can hide, once: Stealth against passive "
            "Perception. It gets away unless a hunter's search finds it.",
            f"A quarry escapes at a lead of {settings.escape} after its phase. It is caught if a "
            "hunter is level with it after theirs.",
        ]

    def chase_fields(self, state: StepsState) -> dict[str, object]:
        routed = None if state.over else state.route.by_number.get(state.round)
        incident = state.offer or routed
        return {"incident": incident and incident.obstacle.text}

    def runner_fields(self, state: StepsState, runner: Runner) -> dict[str, object]:
        return {"position": state.positions[runner.id]}


def _in_steps(state: StepsState, steps: int) -> str:
    """A long pursuit speaks of the distance itself."""
    return feet(steps * track.FEET_A_STEP) if state.settings.is_long else numeral(steps)


def _track(state: StepsState, row: splitting.LaneRow) -> Track:
    places = {each.id: state.positions[each.id] for each in row.runners}
    hunters = row.hunters(state)
    finish = state.foremost(hunters) + state.settings.escape if hunters else None
    return Track(row.side, places, finish, group=row.group)


def _odds_line(state: StepsState, team: Sequence[Runner]) -> OddsLine:
    run = _chances(odds.step_chances(state, team, dashing=False))
    dash = _chances(odds.step_chances(state, team, dashing=True))
    tire = max(odds.chance_to_tire(state, runner) for runner in team)
    return ["Run: ", *run, " │ Dash: ", *dash, ", tires ", tire]


def _chances(chances: Mapping[int, float]) -> OddsLine:
    gain = sum(chance for steps, chance in chances.items() if steps > 0)
    return ["gains ", gain, ", falls back ", chances.get(-1, 0.0)]


def _change(steps: int) -> str:
    return signed(steps) if steps else "0"
