import multiprocessing
from collections import Counter
from itertools import islice, product

import pytest

from hotfoot.odds import batches
from hotfoot.odds.forecast import MOST_ROUNDS, Forecast, playouts, running_forecast
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from tests.table import Chase

EACH_RULE_SET = pytest.mark.parametrize("rules", RULE_SETS)
FACES = range(1, 21)


def forecast_of(chase, runs, plan="run"):
    forecast = Forecast()
    for result in islice(playouts(chase.session.state, plan), runs):
        forecast.add(result)
    return forecast


def solve(start, one_round):
    """The chance of each ending and the mean length, from a round's chances of each next state."""
    alive, endings, length, known = {start: 1.0}, Counter(), 0.0, {}
    for _ in range(MOST_ROUNDS):
        length += sum(alive.values())
        after = Counter()
        for state, chance in alive.items():
            if state not in known:
                known[state] = Counter(one_round(state, *faces) for faces in product(FACES, FACES))
            for result, ways in known[state].items():
                (endings if isinstance(result, str) else after)[result] += chance * ways / 400
        alive = after
    return {**endings, "undecided": sum(alive.values())}, length


def assert_agreement(chase, start, one_round):
    (endings, length), forecast = solve(start, one_round), forecast_of(chase, 2500)
    for outcome, chance in endings.items():
        assert forecast.share(outcome) == pytest.approx(chance, abs=forecast.margin)
    assert forecast.rounds == pytest.approx(length, rel=0.05)


def test_steps_agrees_with_its_markov_chain():
    def run(total):
        return (total >= 16) - (total <= 5)

    def one_round(lead, quarrys_face, hunters_face):
        if (lead := lead + run(quarrys_face + 2)) >= 4:
            return "escaped"
        lead -= run(hunters_face + 1)
        return lead if lead > 0 else "caught"

    chase = Chase(
        "new steps lead=2 escape=4 scene=none ; add quarry Ash speed=40 ; add hunter Rex str=12"
    )
    assert_agreement(chase, 2, one_round)


@pytest.mark.parametrize(("party", "favour"), [("quarry", +1), ("hunter", -1)])
def test_bands_agrees_with_its_markov_chain(party, favour):
    """At +3 against DC 13, with racing clocks of 4 and the usual complications."""
    win, loss = ("escaped", "caught")[::favour]

    def one_round(state, check, press):
        gap, penalty, ours, theirs = state
        met = check == 20 or check + 3 >= 13 + penalty
        gain = met + (check == 20)
        gap = max(0, min(5, gap + favour * gain))
        gap = max(0, min(5, gap - favour * (press + 3 < 13)))
        ours, theirs = ours + gain, theirs + (not met)
        if gap in (0, 5):
            return "escaped" if gap else "caught"
        if max(ours, theirs) >= 4:
            return win if ours >= 4 else loss
        return gap, 5 if check == 1 else 2 if check + 3 < 10 else 0, ours, theirs

    other = "hunter" if party == "quarry" else "quarry"
    chase = Chase(f"new bands scene=none ; add {party} Ash pc str=16 ; add {other} Rex dex=16")
    assert_agreement(chase, (2, 0, 0, 0), one_round)


@pytest.mark.parametrize(
    "script",
    [
        "new steps scene=none ; add quarry Ash athletics=+30 ; add hunter Rex athletics=+30",
        "new steps scene=none ; add quarry Ash speed=0 ; add hunter Rex speed=0",
        "new bands clocks=0 ; add quarry Ash pc athletics=+30 ; add hunter Rex ; stay Ash",
        "new bands clocks=0 ; add quarry Ash speed=0 ; add hunter Rex speed=0",
    ],
)
def test_a_chase_that_cannot_end_is_undecided(script):
    assert forecast_of(Chase(script), 3).share("undecided") == 1


@EACH_RULE_SET
def test_a_held_player_is_skipped_as_the_gm_would(rules):
    chase = Chase(f"new {rules} ; add quarry Ash pc speed=0 ; add hunter Rex athletics=+20")
    assert forecast_of(chase, 20).share("caught") == 1


@EACH_RULE_SET
def test_a_finished_chase_is_certain_and_has_no_rounds_to_play(rules):
    chase = Chase(f"new {rules} ; add quarry Ash ; add hunter Rex ; start ; status Ash caught")
    forecast = forecast_of(chase, 5)
    assert (forecast.share("caught"), forecast.rounds) == (1, 0)


def test_the_rounds_still_to_play_include_this_one():
    chase = Chase("new steps rounds=5 lead=30 escape=99 ; add quarry Ash ; add hunter Rex")
    assert forecast_of(chase, 3).rounds == 5
    assert forecast_of(chase.do("auto ; auto ; auto"), 3).rounds == 4


@EACH_RULE_SET
def test_a_chase_that_cannot_start_is_refused_at_once(rules):
    with pytest.raises(Refusal):
        playouts(Chase(f"new {rules} ; add quarry Ash").session.state, "best")


@EACH_RULE_SET
def test_a_forecast_leaves_the_chase_and_its_dice_alone(rules):
    script = f"new {rules} seed=1 ; add quarry Ash x3 ; add hunter Rex x2 ; auto"
    watched, unwatched = Chase(script), Chase(script)
    forecast_of(watched, 20, "best")
    assert watched.do("auto").log == unwatched.do("auto").log
    assert watched.session.state == unwatched.session.state


def test_each_side_can_have_a_plan_of_its_own():
    chase = Chase("new steps scene=none ; add quarry Ash str=30 con=30")
    chase.do("add hunter Rex str=30 con=30")
    assert forecast_of(chase, 30, {"quarry": "dash", "hunter": "run"}).share("escaped") == 1
    assert forecast_of(chase, 30, {"quarry": "run", "hunter": "dash"}).share("caught") == 1


def test_the_margin_narrows_with_more_runs_and_is_never_zero():
    even = Forecast(10_000, Counter(escaped=5000, caught=5000))
    assert even.margin == pytest.approx(0.0098, abs=1e-4)
    assert Forecast(100, Counter(escaped=100)).margin > even.margin


def sharpened(chase, runs=400):
    return next(islice(running_forecast(chase.session.state), runs - 1, None))


@pytest.mark.parametrize(("party", "chance"), [("quarry", 0), ("hunter", 0.25)])
def test_a_fleeing_party_must_all_get_away_and_a_hunting_one_scores_its_share(party, chance):
    chase = Chase("new steps ; add quarry Hare x4 ; add hunter Hound")
    chase.do("edit Hound pc ; start" if party == "hunter" else "start")
    chase.do('status "Hare 1" caught ; status "Hare 2","Hare 3","Hare 4" escaped')
    forecast = sharpened(chase, 3)
    assert forecast.party_chance == chance
    hares = chase.session.state.members("quarry")
    assert [forecast.chance_of(each.id) for each in hares] == [0, 1, 1, 1]


def test_each_run_of_an_unstarted_chase_draws_its_own_first_incident(home):
    (home / "scenes").mkdir(parents=True)
    (home / "scenes" / "pit.toml").write_text(
        """
        [[incidents]]
        text = "A pit"
        hits = "quarry"
        test = "arcana"
        dc = 30
        fail = "restrained"
        [[incidents]]
        text = "Nothing happens"
        """
    )
    cast = "add quarry Ash athletics=+30 ; add hunter Rex athletics=-30"
    chase = Chase(f"new steps scene=pit lead=3 escape=4 ; {cast}")
    assert sharpened(chase).lengths[1] / 400 == pytest.approx(0.5, abs=0.08)


SAGE = "new bands scene=none ; add hunter Sage x2 pc athletics=-9 arcana=+20"


def test_before_any_roll_bands_ranges_from_plain_running_to_best_skills():
    forecast = sharpened(Chase(f"{SAGE} acrobatics=-9 ; add quarry Thief athletics=+2"))
    assert forecast.party_chance < 0.05
    assert forecast.with_best_skills.party_chance > 0.95


@pytest.mark.parametrize(("skill", "chance"), [("arcana", 1), ("athletics", 0)])
def test_after_a_roll_bands_plays_each_members_last_skill(skill, chance):
    chase = Chase(f"{SAGE} acrobatics=+20 ; add quarry Thief athletics=+2")
    forecast = sharpened(chase.do(f"check hunter skill={skill} roll=11,11"))
    assert forecast.party_chance == pytest.approx(chance, abs=0.05)
    assert forecast.with_best_skills is None


@pytest.mark.parametrize("start", multiprocessing.get_all_start_methods())
def test_the_answer_is_the_same_on_any_number_of_cores(start, monkeypatch):
    script = "new bands seed=1 ; add quarry Ash pc ; add quarry Bo pc ; add hunter Guard ; start"
    state, answers = Chase(script).session.state, []
    monkeypatch.setattr("multiprocessing.Pool", multiprocessing.get_context(start).Pool)
    for cores in (1, 2):
        monkeypatch.setattr(batches, "usable_cores", lambda cores=cores: cores)
        *_, forecast = batches.forecast_of(state, "best", 650)
        answers.append(forecast)
    assert answers[0] == answers[1]
    assert forecast.runs == forecast.outcomes.total() == forecast.lengths.total() == 650
    assert forecast.expected_escapes == pytest.approx(forecast.escapes_of.total() / 650)


def test_a_program_that_is_kept_to_one_core_starts_no_other_process(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0}, raising=False)
    monkeypatch.delattr("multiprocessing.Pool")
    state = Chase("new hurdles ; add quarry Ash pc ; add hunter Guard").session.state
    *_, forecast = batches.forecast_of(state, "best", 600)
    assert forecast.runs == 600
