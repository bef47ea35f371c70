"""What the GM sees of a Steps chase."""

from collections.abc import Iterator, Mapping, Sequence

from hotfoot.chase.ruleset import Column, Lane, Pick, Track
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Ask, Contest
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.steps import checks, strides, track
from hotfoot.rules.steps import odds as exact
from hotfoot.text.wording import numeral, percent, signed

_LONGEST_EMPTY_STRETCH = 6


def lane(state: State) -> Lane:
    present = [runner for runner in state.runners.values() if not runner.profile.away]
    finishes = {
        hunt.pursuit.quarry: track.foremost(hunt.hunters) + state.settings["escape"]
        for hunt in state.field.hunts
        if hunt.hunters
    }
    steps = _steps_to_show({*map(track.step_of, present), *finishes.values()})
    column_of = {step: column for column, step in enumerate(steps)}
    tracks = []
    for side in dict.fromkeys([*state.chain, *(runner.side for runner in present)]):
        places: dict[int, list[Runner]] = {}
        for runner in present:
            if runner.side == side:
                places.setdefault(column_of[track.step_of(runner)], []).append(runner)
        if places:
            finish = column_of[finishes[side]] if side in finishes else None
            tracks.append(Track(side, places, finish))
    columns = [Column("⋯" if step is None else numeral(step)) for step in steps]
    return Lane(columns, tracks, f"a step is 30 ft · ⚑ escape at lead {state.settings['escape']}")


def _steps_to_show(taken: set[int]) -> list[int | None]:
    """Every step from the last runner to the finish, with None for a long empty stretch."""
    steps: list[int | None] = []
    previous = min(taken, default=0)
    for step in sorted(taken):
        empty = range(previous + 1, step)
        steps.extend([None] if len(empty) > _LONGEST_EMPTY_STRETCH else empty)
        steps.append(step)
        previous = step
    return steps


def standing(state: State, runner: Runner) -> str:
    if hunters := state.field.behind.get(runner.id):
        return f"lead {numeral(track.lead_over(hunters, runner))}"
    if not (quarry := state.field.ahead.get(runner.id)):
        return ""
    behind = track.rearmost(quarry) - track.step_of(runner)
    return f"{behind} behind" if behind > 0 else "on them"


def usual_test(state: State, runner: Runner) -> D20Test | int:
    return strides.own_test(runner)


def usual_turn(state: State, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
    return "run", {}


def auto_asks(state: State, who: Sequence[Runner]) -> list[Ask]:
    return []


def picks(
    state: State, who: Sequence[Runner], option: str, chosen: Mapping[str, str]
) -> list[Pick]:
    def pick(skill: str) -> Pick:
        bonuses = (signed(test.bonus) for test in checks.tests(who, Contest(skill)))
        return Pick(title_of(skill), " ".join(bonuses), "", {"skill": skill})

    return [pick(skill) for skill in dict.fromkeys([who[0].last_skill.skill, *SKILLS])]


def odds(state: State, who: Sequence[Runner]) -> list[str]:
    if len(who) == 1:
        return [_odds_line(who)]
    return [f"Team {_odds_line(who)}", f"Solo {_odds_line(who[-1:])}"]


def _odds_line(team: Sequence[Runner]) -> str:
    tests = strides.stride_tests(team)
    run = _in_words(exact.step_chances(tests, dashing=False))
    dash = _in_words(exact.step_chances(tests, dashing=True))
    tire = max(exact.chance_to_tire(runner.form) for runner in team)
    return f"Run {run} │ Dash {dash} │ tire {percent(tire)}"


def _in_words(chances: Mapping[int, float]) -> str:
    return ", ".join(f"{_change(steps)} {percent(chance)}" for steps, chance in chances.items())


def _change(steps: int) -> str:
    return signed(steps) if steps else "0"


def setups() -> Iterator[dict[str, int | str]]:
    for lead in range(1, 9):
        for margin in (1, 2, 3, 5):
            for rounds in (0, 4, 6):
                yield {"lead": lead, "escape": lead + margin, "rounds": rounds}


def summary(state: State) -> list[str]:
    settings = state.settings
    table = " · ".join(
        f"{row.totals}: {_change(row.run)} / {_change(row.dash)}" for row in strides.TABLE
    )
    return [
        "Each side moves in turn, the quarry first. Roll Athletics, ±1 for each full 5 ft of "
        "speed above or below 30.",
        f"Steps for Run / Dash: {table}",
        f"After a Dash, a Constitution save (DC {strides.SAVE_DC}) or a level of exhaustion.",
        "Teamwork: all roll with advantage, and the lowest total counts for all.",
        f"An Act {'loses a step' if settings['act_cost'] else 'moves nobody'}. "
        "The held lose a step.",
        f"A quarry escapes at a lead of {settings['escape']} after its phase. It is caught if a "
        "hunter is level with it after theirs.",
        f"If time runs out, a quarry with a lead of {settings['lead']} or more escapes.",
    ]
