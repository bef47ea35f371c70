"""Tag: a whole rule set, to show that one needs no edit outside its folder.

Runners move one at a time, the most dexterous first. A Sprint is an Athletics check that gains
a pace at 10, and uses a breath. As a round ends, whoever has used two breaths owes a Constitution
save, which gives them back or loses a pace. Then a lead of 0 is caught, and one of 6 gets away.
"""

from msgspec import field

from hotfoot.chase.contract.guide import Guide, Lane, Ruler, Track
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.events import Event
from hotfoot.chase.flow import turns
from hotfoot.chase.model.params import ROLLING, WHO
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.effects import Effect
from hotfoot.dnd.obstacles import Obstacle

GASP = Obstacle("Out of breath", ("con_save",), 10, fail=(Effect("ground", -1),))


class TagState(State):
    paces: dict[int, int] = field(default_factory=dict)
    breaths: dict[int, int] = field(default_factory=dict)


class Counted(Event[TagState]):
    tag = "counted"
    id: int
    paces: int = 0
    breaths: int = 0

    def apply(self, state):
        state.paces[self.id] = state.paces.get(self.id, 0) + self.paces
        state.breaths[self.id] = state.breaths.get(self.id, 0) + self.breaths


def sprint(play, who):
    for team in turns.begin_teams(play, who, turns.Needs.MOVEMENT):
        TagReferee().auto(play, team, "best")


class TagReferee(Referee[TagState]):
    one_at_a_time = True

    def place(self, play, arrivals):
        for runner in arrivals:
            if runner.id not in play.state.paces:
                play.do(Counted(runner.id, paces=3 * (runner.side == "quarry")))

    def shift(self, play, runner, ground):
        play.do(Counted(runner.id, paces=ground))

    def distance(self, state, one, other):
        return 10 * abs(state.paces[one.id] - state.paces[other.id])

    def next_in_order(self, state):
        due = [runner for runner in state.running() if not runner.acted]
        return sorted(due, key=lambda each: -each.profile.sheet.score("dex"))[:1]

    def auto(self, play, who, plan):
        for runner in who:
            roll = play.roll(runner, runner.stats.test("athletics"), "sprints")
            play.do(Counted(runner.id, paces=int(roll.meets(10)), breaths=1))
            play.log("{who} sprints.", [runner], detail=roll.arithmetic)
            turns.end(play, runner)

    def end_round(self, play):
        winded = tuple(e.id for e in play.state.running() if play.state.breaths[e.id] >= 2)
        owing.owe(play, OwedTest(GASP, winded, due="round", purpose="breath"))
        for _, hunters, everyone in play.state.lineup.pursuits:
            front = max(play.state.paces[each.id] for each in hunters)
            for quarry in everyone:
                if (lead := play.state.paces[quarry.id] - front) <= 0:
                    fates.catch(play, quarry, [], "tagged")
                elif lead >= 6:
                    fates.escape(play, [quarry], "out of reach")

    def after_test(self, play, runner, owed, *, passed):
        play.do(Counted(runner.id, breaths=-play.state.breaths[runner.id] * passed))


class TagGuide(Guide[TagState]):
    def lane(self, state):
        tracks = [
            Track(s, {e.id: state.paces[e.id] for e in state.present(s)}) for s in state.chain
        ]
        return Lane(Ruler((1, 2, 5), str), tracks)

    def standing(self, state, runner):
        return f"pace {state.paces[runner.id]}"

    def usual_test(self, state, runner):
        return runner.stats.test("athletics")

    def usual_turn(self, state, who):
        return "sprint", {}

    def summary(self, state):
        return __doc__.split("\n\n")[1:]

    def runner_fields(self, state, runner):
        return {"breaths": state.breaths[runner.id]}


SPRINT = Verb("sprint", "Sprint", sprint, (WHO,), ROLLING, is_turn=True, key="r")
RULES = RuleSet("tag", "A playground.", TagState, (Counted,), (SPRINT,), TagReferee(), TagGuide())
