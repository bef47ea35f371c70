"""What is shown of a Feet chase."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from hotfoot.chase.contract.guide import Distance, Guide, Ladder, Lane, OddsLine, joined
from hotfoot.chase.flow import budget
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import ObstacleTable, Scene
from hotfoot.rules.feet import dashing, initiative, ladders, lane, obstacles, odds, route, sight
from hotfoot.rules.feet.state import SPENT, FeetState
from hotfoot.text.units import feet

_STAMINA = {"con": "check", "con_save": "save"}
_COVER = {"little": " with disadvantage", "some": "", "much": " with advantage"}


class FeetGuide(Guide[FeetState]):
    def lane(self, state: FeetState) -> Lane:
        return lane.lane(state)

    def turn_order(self, state: FeetState) -> Sequence[Runner]:
        return sorted(state.runners.values(), key=state.rank) if state.round else ()

    def standing(self, state: FeetState, runner: Runner) -> str:
        place = state.shown_place(runner)
        if hunters := state.lineup.behind.get(runner.id):
            lead = place - state.shown_front(hunters)
            return f"lead {feet(max(0, lead))}" if lead >= 0 or not runner.acted else "overtaken"
        if not (quarry := state.lineup.ahead.get(runner.id)):
            return ""
        if in_hand := state.positions[runner.id] - place:
            return f"on them, {feet(in_hand)} spare"
        behind = min([state.positions[each.id] - place for each in quarry], key=abs)
        return f"{feet(abs(behind))} {'back' if behind > 0 else 'ahead'}" if behind else "on them"

    def usual_test(self, state: FeetState, runner: Runner) -> str:
        """Say how many free Dashes are left, since nobody rolls to move."""
        left = dashing.left(state, runner)
        return "1 Dash" if left == 1 else f"{left} Dashes"

    def notes(self, state: FeetState, runner: Runner) -> list[str]:
        return [self.usual_test(state, runner)]

    def usual_turn(self, state: FeetState, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
        return "dash", {}

    def opening(self, state: FeetState) -> tuple[str, Sequence[Runner]] | None:
        players = [runner for runner in initiative.still_to_roll(state) if runner.profile.pc]
        return ("initiative", players) if players else None

    def odds(self, state: FeetState, who: Sequence[Runner]) -> list[OddsLine]:
        lines = [_choices(state, who[0]), _prospects(state, who[0])] if who else []
        return [line for line in lines if line]

    def starts(self, state: FeetState) -> Ladder:
        return ladders.starts(state)

    def rounds_for_route(self, state: FeetState) -> int:
        """Count the rounds to the last obstacle, at the slowest runner's walking pace."""
        slowest = min((each.stats.speed for each in state.running() if each.stats.speed), default=5)
        return ceil((max(route.by_place(state), default=0) - state.front) / slowest)

    def ladders(self, state: FeetState) -> Iterator[Ladder]:
        return ladders.for_balancing(state)

    def rolled_tables(self, state: FeetState, scene: Scene) -> dict[str, ObstacleTable]:
        chance = state.settings.complications
        for_any_walker = scene.test_tables[True, True, False].rows
        rows = [
            replace(row, hits="one") if row.hits == "everyone" else row for row in for_any_walker
        ]
        return {f"After {chance}% of turns": ObstacleTable(rows)} if chance else {}

    def summary(self, state: FeetState) -> list[str]:
        settings = state.settings
        stamina = _STAMINA[dashing.STAMINA[settings.edition]]
        finish = f" One who reaches {feet(settings.finish)} gets away." if settings.finish else ""
        return [
            "In initiative order, each Runs its speed, Dashes twice that, or Acts and moves its "
            "speed. A bonus Dash adds its speed again. Getting up costs half.",
            f"{settings.free_dashes} + Con Dashes are free. Each further one is a Constitution "
            f"{stamina} (DC {settings.save_dc}) or a level of exhaustion. At level {SPENT} a "
            "hunter is out, and a quarry is held.",
            f"After each turn, the next runner owes one of the scene's tests "
            f"{settings.complications} times in 100.",
            "As the round ends, a quarry is caught by a hunter level with or ahead of it.",
            f"With a lead of over {feet(settings.sight)}, or unseen, it rolls Stealth"
            f"{_COVER[settings.cover]}, and gets away above their best passive Perception. Over "
            f"{feet(sight.BEYOND_FINDING * settings.sight)} it needs no roll.{finish}",
        ]

    def runner_fields(self, state: FeetState, runner: Runner) -> dict[str, object]:
        return {
            "position": state.positions[runner.id],
            "initiative": state.initiatives.get(runner.id),
            "dashes": state.dashes[runner.id],
        }


def _choices(state: FeetState, runner: Runner) -> OddsLine:
    """How far each turn would go, and what it would risk."""
    bonus = int(runner.spent.extra_dash)
    turns = {"Run": bonus}
    if runner.stats.can_dash:
        turns["Dash"] = bonus + 1
    if budget.has_bonus_dash(runner):
        turns["with Bonus"] = 2
    parts: list[OddsLine] = []
    for name, dashes in turns.items():
        parts.append([f"{name} ", Distance(dashing.distance(runner, dashes))])
        if dashing.tiring(runner, dashes) > dashing.left(state, runner):
            parts[-1] += [", tire ", odds.chance_to_tire(state, runner, dashes)]
        elif dashes:
            parts[-1].append(", free")
    return joined(parts, " │ ")


def _prospects(state: FeetState, runner: Runner) -> OddsLine:
    """The next obstacle, and the chance that its own or its nearest quarry's Stealth would work."""
    parts: list[OddsLine] = []
    for owed in [each for each in obstacles.in_the_way(state, runner) if each.obstacle.tests][:1]:
        ahead = Distance(max(0, owed.place - state.positions[runner.id]))
        parts.append(["Obstacle in ", ahead, ": pass ", odds.chance_to_pass(state, runner, owed)])
    if state.lineup.behind.get(runner.id):
        parts.append(["Once out of sight, hides ", odds.chance_to_hide(state, runner)])
    elif quarry := state.lineup.ahead.get(runner.id):
        nearest = min(quarry, key=lambda each: state.positions[each.id])
        parts.append([f"Out of sight, {nearest.name} hides ", odds.chance_to_hide(state, nearest)])
    return joined(parts, " │ ")
