"""What holds after any commands at all, in every rule set, with two sides or a chain."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hotfoot.chase.common_verbs import common_verbs
from hotfoot.chase.engine.dice import CommandDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import apply_events
from hotfoot.chase.flow import commands
from hotfoot.chase.flow.turns import Needs, why_no_turn
from hotfoot.chase.model.copies import Copies
from hotfoot.language.cueing import read_cue
from hotfoot.language.parser import parse
from hotfoot.odds.forecast import OUTCOMES, playouts
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import FEET, METRES
from hotfoot.view.builder.story import every_line, story
from tests.rules.contract import usual_command
from tests.table import BLANK, Chase

OPENINGS = {
    "empty": "",
    "fleeing": "add quarry Ash pc ; add quarry Bo pc ; add hunter Rex ; add hunter Sid",
    "hunting": "add hunter Ash pc ; add hunter Bo ; add quarry Rex",
    "chain": """
        side watch hunts=hunter ; add quarry Ida ; add hunter Ash pc ; add hunter Bo pc
        add watch Rex ; add watch Sid hidden
    """,
    "aboard": """
        add quarry Ash pc ; add quarry Bo pc ; add quarry Carriage ; mount Ash,Bo Carriage
        add hunter Rex ; add hunter Sid ; add hunter Tam hidden ; mount Sid Rex
    """,
    "split": """
        add hunter Ash pc ; add hunter Bo pc ; add hunter Cy ; add quarry Rex ; add quarry Sid
        add quarry Tam hidden ; follow Ash Rex ; follow Bo Sid,Tam
    """,
    "long chain": """
        side watch hunts=hunter ; side mob hunts=watch ; add quarry Ida ; add hunter Rex
        add hunter Sid ; add watch Bo ; add mob Ash pc
    """,
}

# In these forms, a word in capitals stands for one of WORDS, or for people in the chase.
TURNS = (
    *("run DUE ROLL", "dash DUE ROLL", "dash DUE save=3", "check DUE CONTEST ROLL"),
    *("press DUE CONTEST ROLL", "check DUE vs=WHO", "press DUE vs=WHO", "act DUE", "skip DUE"),
    *("dash DUE twice", "act DUE dash", "bonus DUE", "initiative WHO ROLL"),
    *("face WHO WAY", "check DUE WAY"),
    *("assist DUE WHO", "auto", "auto DUE ROLL", "skip", "face", "face WHO ROLL"),
    *("use NEXT MOVE dc=12", "use NEXT MOVE", "use NEXT MOVE on=ONE anyway", "use ONE MOVE save=3"),
    *("obstacle Cart by=NEXT fail=EFFECT", "obstacle Pit hits=WHO fail=EFFECT air", "fight"),
)
OVERRIDES = (
    *("start", "add SIDE NAME STAT STAT", "add SIDE Rat x2", "edit ONE STAT", "remove WHO"),
    *("edit ONE side=SIDE", "edit ONE name=NAME", "side SIDE goal=Win", "side SIDE hunts=SIDE"),
    *("mount WHO Pony", "mount WHO off", "away WHO", "away WHO off", "hide ONE", "reveal ONE"),
    *("move WHO BY", "gap WHO WHO PLACE", "stay WHO", "stay WHO off", "status WHO STATUS"),
    *("rejoin WHO", "rejoin WHO at=PLACE", "exhaust WHO BY", "rest", "rest WHO", "waive ONE"),
    *("condition WHO STATE", "condition WHO STATE turns=1", "clear WHO STATE", "complicate ONE"),
    *("complicate ONE effect=EFFECT", "clock CLOCK 2 TRAIT TRAIT", "tick CLOCK BY", "hide CLOCK"),
    *("point", "point BY", "mount WHO ONE", "mount ONE ONE", "mount WHO ONE own", "follow WHO all"),
    *("follow WHO WHO", "follow ONE ONE", "add SIDE Cart", "edit ONE pace=1"),
    *("unclock CLOCK", "note Rain", "hook Rope", "incident", "incident roll=3", "set SETTING"),
    *("unhook", "obstacle Tile hits=one"),
    *("effect WHO EFFECT", "effect WHO EFFECT turns=2", "damage WHO 2d6", "heal WHO 5", "roll d6"),
    *("cue WHEN CUED", "cue WHEN CUED", "uncue 1", "uncue 2", "note Fog pinned", "unpin"),
    *("obstacle Trap ROUTED fail=EFFECT", "obstacle Trap ROUTED hits=WHO test=int,dex_save"),
    *("prize Gem ONE", "prize Gem ONE hidden", "pass ONE", "pass ONE ROLL", "unprize"),
    *("way Ledge NUMBERED fail=EFFECT success=EFFECT", "way Detour NUMBERED effect=EFFECT"),
    *("route remove 2", "route move 3 to=2", "route move 2 to=5"),
    "test WHO dex_save,athletics dc=12 fail=EFFECT success=EFFECT ROLL",
)
TIME_TRAVEL = ("undo", "undo 3", "redo", "redo 2", "reroll", "amend ONE", "amend ONE +d8 save")
WORDS = {
    "WHEN": ["round=1", "round=2", "round=2", "round=3", "round=4", "clock=Bell", "clock=Gate"],
    "CUED": [
        *("add hunter Rat x2", "add quarry Cy pc", "remove Ash", "remove Rex", "tick Gate +2"),
        *("tick Bell +2", "set scene=docks route=on", "status hunter out", "rejoin Rex"),
        *("test quarry dex_save dc=12 fail=prone", "obstacle Net", "cue round=3 note Thunder"),
    ],
    "ROUTED": ["round=1", "round=2", "round=3", "round=4 success=advantage", "at=100", "at=150"],
    "NUMBERED": ["round=1", "round=2", "round=3"],
    "WAY": ["way=1", "way=2"],
    "ROLL": ["", "", "adv", "dis", "roll=n20", "roll=n1", "roll=3,18", "roll=6/17", "roll=+d4"],
    "CONTEST": ["", "", "skill=arcana", "skill=stealth against=perception", "dc=5"],
    "SIDE": ["quarry", "hunter", "quarry", "hunter", "watch", "mob"],
    "NAME": ["Ash", "Cy", "Di", "Tam", "Wolf"],
    "STAT": [
        *("", "pc", "pc=no", "hidden", "speed=0", "speed=45", "exhaustion=5", "exhaustion=6"),
        *("at=2", "at=lost", "bonus_dash", "from=Guard", "hp=4", "fly=40 mode=fly"),
        *("pace=0", "pace=1", "pace=3", "pace=none"),
    ],
    "MOVE": [
        *("hide", "search", "misty", "haste", "web", '"hold person"', "grapple", "attack", "fly"),
        *("invisibility", "bardic", "bless", "plant", "dimension", "cutting", "net"),
    ],
    "BY": ["+1", "-1", "+3", "-3", "+6"],
    "PLACE": ["engaged", "lost", "long", "1"],
    "STATUS": ["running", "escaped", "caught", "engaged", "out"],
    "STATE": ["grappled", "poisoned", "unconscious", "Wet"],
    "EFFECT": [
        *("dc+5", "disadvantage", "band-", "ground+", "stunned", "none", "feet+130", "speed/2"),
        *("prone", "fly:60", "unseen", "bonus:d4", "damage:2d6", "bonus_dash", "incapacitated"),
    ],
    "CLOCK": ["Bell", "Gate", "Time", '"Quarry captured"'],
    "TRAIT": [
        *("ends=caught", "ends=escaped", "on=round", "on=success", "on=failure", "hidden"),
        *("side=quarry", "side=hunter"),
    ],
    "SETTING": [
        *("rounds=2", "rounds=0", "edition=2024", "rolls=die", "scene=none", "scene=docks"),
        *("lead=0", "escape=1", "escape=4", "act_cost=1", "gap=engaged", "gap=lost", "clocks=2"),
        *("clocks=0", "fail_cost=1", "crit=1", "length=2", "length=9", "points=1", "points=auto"),
        *("sight=20", "cover=much", "finish=90", "free_dashes=0", "complications=100", "edge=3"),
        *("route=on", "route=on", "route=off", "scale=hours"),
    ],
}


def some_of(runners, random, most):
    chosen = random.sample(runners, min(len(runners), random.randint(1, most)))
    return ",".join(f'"{runner.name}"' for runner in chosen) or "Nobody"


def any_command(state, random):
    """Mostly commands that make sense, since a refusal tests little."""
    forms = random.choices([TURNS, OVERRIDES, TIME_TRAVEL], [9, 10, 1])[0]
    form = "rejoin WHO" if state.over and random.random() < 0.6 else random.choice(forms)
    everyone = list(state.runners.values())
    due = state.waiting() or everyone
    people = {"DUE": (due, 2), "NEXT": (due, 1), "WHO": (everyone, 2), "ONE": (everyone, 1)}
    words = []
    for word in form.split():
        key, equals, value = word.rpartition("=")
        if value in people:
            value = some_of(people[value][0], random, people[value][1])
        words.append(key + equals + random.choice(WORDS.get(value, [value])))
    return " ".join(words)


def wander(rules, opening, seed, length=40):
    """Yields a chase and a command to try on it, over and over."""
    if RULE_SETS[rules].referee.two_sides_only:
        opening = {"chain": "hunting", "long chain": "fleeing", "split": "aboard"}.get(
            opening, opening
        )
    chase, random = Chase(f"new {rules} seed={seed} ; {OPENINGS[opening]}"), Random(seed)
    for _ in range(length):
        yield chase, any_command(chase.session.state, random)


def accepts(chase, line):
    try:
        reply = chase.session.execute(line)
    except Refusal as refusal:
        assert not BLANK.search(str(refusal))
        return False
    assert not BLANK.search(reply.message)
    return True


def would_accept(chase, line):
    with suppress(Refusal):
        return bool(chase.session.rehearse(line))
    return False


def snapshot(chase):
    """Equality of states leaves out the order in which clocks filled, and the derived forms."""
    state = chase.session.state.copy()
    forms = [vars(runner.stats) for runner in state.runners.values()]
    return state, list(state.ticks), forms, list(chase.session.history.done)


def check_history(chase, line):
    before = snapshot(chase)
    if not accepts(chase, line):
        assert snapshot(chase) == before
        return
    after, replayed = snapshot(chase), chase.session.rules.blank()
    for step in chase.session.history.done:
        apply_events(replayed, step.events)
    assert replayed == chase.session.state
    if not line.startswith(("undo", "redo")):
        assert snapshot(chase.do("undo")) == before
        assert snapshot(chase.do("redo")) == after


def check_sense(chase):
    state = chase.session.state
    if state.phase:
        assert state.waiting(), "somebody is waited for"
        assert all(hunt.hunters and hunt.quarry for hunt in state.lineup.pursuits)
    assert state.over == bool(state.outcome)
    assert not state.over or all(pursuit.outcome for pursuit in state.pursuits)
    assert all(0 <= state.ticks[key] <= clock.size for key, clock in state.clocks.items())
    pairs = {
        (hunter.id, quarry.id)
        for pursuit in state.pursuits
        for hunter in state.members(pursuit.hunter)
        for quarry in state.members(pursuit.quarry)
    }
    assert getattr(state, "gaps", dict.fromkeys(pairs)).keys() == pairs


def check_carriers(chase):
    """Nobody rides in a circle, and a passenger is never apart from its carrier."""
    data = chase.data
    by_name = {each["name"]: each for each in data["participants"]}
    snapshot = chase.snapshot()
    carriers = {each.name: each.mount for each in snapshot.runners if each.carrier}

    def shared(name):
        gaps = {
            (gap["quarry"] if gap["hunter"] == name else gap["hunter"], gap["band"])
            for gap in data["gaps"] or ()
            if name in (gap["hunter"], gap["quarry"])
        }
        return [gaps, *(by_name[name][key] for key in ("side", "status", "position", "follows"))]

    for passenger, carrier in carriers.items():
        assert shared(passenger) == shared(carrier)
        for _ in carriers:
            carrier = carriers.get(carrier)
        assert carrier is None


def check_snapshots(chase):
    hidden = [each.name for each in chase.session.state.runners.values() if each.profile.hidden]
    assert not BLANK.search(str(chase.data))
    for gm, unit in ((True, FEET), (False, METRES)):
        snapshot = chase.snapshot(gm, unit)
        assert not BLANK.search(repr(snapshot))
        assert json.loads(json.dumps(snapshot.as_data()))["progress"]
        assert gm or not {runner.name for runner in snapshot.runners}.intersection(hidden)


def check_metres(chase):
    state, history = chase.session.state, chase.session.history
    recaps = [*story(state, history, METRES), *every_line(state, history, METRES)]
    shown = repr([chase.snapshot(unit=METRES), recaps])
    assert not BLANK.search(shown)
    assert " ft" not in shown


def check_rehearsal(chase, line):
    if line.startswith(("undo", "redo", "reroll", "amend")):
        accepts(chase, line)
        return
    try:
        rehearsal = chase.session.rehearse(line)
    except Refusal:
        chase.refuses(line)
    else:
        assert chase.do(f"{line}  # played afresh").session.state == rehearsal.state


def check_silence(chase, line):
    """A play that tells no story ends as one that does."""
    session = chase.session
    ends = []
    for is_logging in (True, False):
        draft = session.state.copy()
        with suppress(Refusal):
            command = parse(line, draft, session.catalogue, Copies())
            if command.verb.run:
                dice = CommandDice("any", command.typed, {})
                play = Play(
                    draft, session.rules.referee, dice, is_logging=is_logging, read_cue=read_cue
                )
                commands.run(play, dice, command)
                ends.append(draft)
    assert ends[:1] == ends[1:]


def check_guide(chase):
    state, rules = chase.session.state, chase.session.rules
    due = [runner for runner in state.waiting() if not why_no_turn(state, runner, ~Needs.NOTHING)]
    for who in (due[:1], due) if due else ():
        assert len(rules.guide.odds(state, who)) <= 2
        assert chase.session.rehearse(usual_command(chase, who)).events
        for question in (each for verb in rules.verbs for each in verb.questions):
            assert not question.picks or question.picks(state, who, {})


def check_forecast(chase):
    state = chase.session.state
    try:
        chases = playouts(state, "best")
    except Refusal:
        assert not state.round
    else:
        assert next(chases).outcome in OUTCOMES


def everywhere(examples):
    def decorate(test):
        seeded = given(opening=st.sampled_from(list(OPENINGS)), seed=st.integers(0, 10**6))(test)
        return pytest.mark.parametrize("rules", RULE_SETS)(settings(max_examples=examples)(seeded))

    return decorate


def test_the_commands_tried_here_are_the_whole_vocabulary():
    verbs = {v.name for rules in RULE_SETS.values() for v in (*rules.verbs, *common_verbs(rules))}
    assert verbs == {form.split()[0] for form in (*TURNS, *OVERRIDES)}


@everywhere(40)
def test_replay_is_the_live_state_undo_is_exact_and_a_refusal_changes_nothing(rules, opening, seed):
    for chase, line in wander(rules, opening, seed):
        check_history(chase, line)


@everywhere(40)
def test_every_state_makes_sense_and_can_be_shown(rules, opening, seed):
    for chase, line in wander(rules, opening, seed):
        if accepts(chase, line):
            check_sense(chase)
            check_carriers(chase)
            check_snapshots(chase)


@everywhere(20)
def test_any_command_can_be_previewed_and_any_state_forecast(rules, opening, seed):
    for count, (chase, line) in enumerate(wander(rules, opening, seed)):
        check_rehearsal(chase, line)
        if count % 8 == 0:
            check_guide(chase)
            check_forecast(chase)
            check_metres(chase)


@everywhere(30)
def test_a_play_that_tells_no_story_ends_as_one_that_does(rules, opening, seed):
    for chase, line in wander(rules, opening, seed):
        check_silence(chase, line)
        accepts(chase, line)


@everywhere(30)
def test_amending_a_roll_gives_what_typing_it_would_have_and_undo_restores(rules, opening, seed):
    def opened(total):
        script = f"new {rules} seed={seed} ; {OPENINGS['fleeing']} ; add quarry Zed ; start"
        return Chase(f"{script} ; test Zed cha_save dc=12 fail=ground-,restrained roll={total}")

    wrong, right, random = opened(4), opened(19), Random(seed)
    for _ in range(25):
        line = any_command(wrong.session.state, random)
        is_plain = not line.startswith(("undo", "redo", "reroll", "amend", "remove", "edit"))
        if is_plain and would_accept(wrong, line) and would_accept(right, line):
            wrong.do(line), right.do(line)
    before, zed = snapshot(wrong), wrong.session.scope.runners["Zed"]
    rolls = [roll for played in wrong.session.history.done for roll in played.rolls]
    back = sum(roll.who == zed.id and roll.is_save for roll in rolls)
    assert wrong.do(f"amend Zed 19 save back={back}").session.state == right.session.state
    assert snapshot(wrong.do("undo")) == before
