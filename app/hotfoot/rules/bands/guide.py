"""What the GM sees of a Bands chase."""

from collections.abc import Iterator, Mapping, Sequence

from hotfoot.chase.records import Pursuit
from hotfoot.chase.ruleset import Column, Lane, Pick, Track
from hotfoot.chase.state import Matchup, Runner, State
from hotfoot.chase.verbs import Ask
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.bands import asks, checks, gaps, moves, outlook, scores
from hotfoot.text.wording import counted

_OPPOSED = {
    "perception": "stealth",
    "stealth": "perception",
    "insight": "deception",
    "deception": "insight",
}
_COLUMNS = [Column(band, reach) for band, reach in gaps.REACH.items()]


def lane(state: State) -> Lane:
    """A row for each party member, with every opponent in the band of their gap."""
    tracks = [track for pursuit in state.pursuits for track in _tracks(state, pursuit)]
    if len(state.pursuits) == 1:
        tracks = [track._replace(arrow="") for track in tracks]
    return Lane(_COLUMNS, tracks, "each row: how far the others are")


def _tracks(state: State, pursuit: Pursuit) -> Iterator[Track]:
    """Measured from the quarry, unless the party is the hunter."""
    hunters, quarry = state.present(pursuit.hunter), state.present(pursuit.quarry)
    if pursuit.hunter == state.party:
        for hunter in hunters:
            bands = [state.gaps[hunter.id, each.id] for each in quarry]
            yield Track(hunter, _by_band(quarry, bands), arrow="hunts")
    else:
        for runner in quarry:
            bands = [state.gaps[each.id, runner.id] for each in hunters]
            yield Track(runner, _by_band(hunters, bands), arrow="flees")


def _by_band(runners: Sequence[Runner], bands: Sequence[int]) -> dict[int, list[Runner]]:
    places: dict[int, list[Runner]] = {}
    for runner, band in zip(runners, bands, strict=True):
        places.setdefault(band, []).append(runner)
    return places


def standing(state: State, runner: Runner) -> str:
    """The gap to the nearest opponent."""
    bands = [state.gaps[gap.pair] for gap in gaps.of(state, runner)]
    return gaps.NAMES[min(bands)] if bands else ""


def usual_test(state: State, runner: Runner) -> D20Test | int:
    if runner.side == state.party:
        return checks.own_test(runner, runner.last_skill.skill)
    return scores.chase_dc(runner.form).value


def usual_turn(state: State, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
    if moves.pressers(state, who):
        return "press", {}
    return "check", _as_options(who[0].last_skill)


def _usual_matchup(state: State, who: Sequence[Runner]) -> Matchup:
    return Matchup() if moves.pressers(state, who) else who[0].last_skill


def _as_options(matchup: Matchup) -> dict[str, str]:
    return {option: skill for option, skill in matchup._asdict().items() if skill}


def auto_asks(state: State, who: Sequence[Runner]) -> list[Ask]:
    return asks.press(state, who)


def picks(
    state: State, who: Sequence[Runner], option: str, chosen: Mapping[str, str]
) -> list[Pick]:
    """Every skill for one half of a matchup, after the one that stands so far."""
    if chosen:
        current = Matchup(chosen.get("skill", "athletics"), chosen.get("against"))
        others = _variations(current, option)
    else:
        current = _usual_matchup(state, who)
        others = _natural_matchups(option)
    return [_pick(state, who, option, matchup) for matchup in dict.fromkeys([current, *others])]


def _natural_matchups(option: str) -> list[Matchup]:
    """While nothing is chosen, each skill brings its usual opposite."""
    if option == "skill":
        return [Matchup(skill, _OPPOSED.get(skill)) for skill in SKILLS]
    return [Matchup(_OPPOSED.get(against, "athletics"), against) for against in SKILLS]


def _variations(current: Matchup, option: str) -> list[Matchup]:
    """Once a matchup is chosen, one half of it changes and the other stays."""
    if option == "skill":
        return [current._replace(skill=skill) for skill in SKILLS]
    return [current._replace(against=against) for against in (None, *SKILLS)]


def _pick(state: State, who: Sequence[Runner], option: str, matchup: Matchup) -> Pick:
    turn = outlook.of_turn(state, who, matchup)
    detail = f"{turn.bonuses}  DC {turn.dcs}"
    return Pick(_label(matchup, option), detail, turn.chances, _as_options(matchup))


def _label(matchup: Matchup, option: str) -> str:
    """The half that is being picked comes first, so that typing finds it."""
    own = title_of(matchup.skill)
    theirs = title_of(matchup.against) if matchup.against else "Their best"
    if option == "against":
        return f"{theirs} vs {own}"
    return f"{own} vs {theirs}" if matchup.against else own


def odds(state: State, who: Sequence[Runner]) -> list[str]:
    matchup = _usual_matchup(state, who)

    def line(title: str, runners: Sequence[Runner]) -> str:
        turn = outlook.of_turn(state, runners, matchup)
        return f"{title}, DC {turn.dcs}: {turn.chances}"

    if moves.pressers(state, who):
        return [line("Press", who)]
    skill = title_of(matchup.skill)
    if len(who) == 1:
        return [line(skill, who)]
    return [line(f"Group {skill}", who), line(f"Solo  {skill}", who[-1:])]


def setups() -> Iterator[dict[str, int | str]]:
    for gap in gaps.NAMES[gaps.CLOSE : gaps.LOST]:
        for clocks in (0, 4, 8, 12, 16, 24):
            for rounds in (0, 3, 4, 6):
                yield {"gap": gap, "clocks": clocks, "rounds": rounds}


def summary(state: State) -> list[str]:
    settings = state.settings
    miss = "loses a band" if settings["fail_cost"] else "moves nothing"
    return [
        "Only the party rolls, in any skill that fits. A Chase DC is an opponent's passive score. "
        "Speed 40 is +4. A bonus-action Dash is advantage, or expertise on a passive.",
        f"Check: each gap whose DC is met moves a band, and a miss {miss}. A natural 20 moves "
        f"{counted(settings['crit'], 'band')}. A group succeeds if half of it does.",
        "Press: the party makes a group check, or that opponent gains a band on everyone.",
        "Acting, assisting or being held loses a band.",
        "A total under 10 on your own turn is a complication. A natural 1 is a major one.",
        "Each party turn ticks a racing clock: the party's if it met any DC, else the other.",
        "At the round's end, engaged is caught, lost to every hunter is escaped, and then the "
        "first full clock wins.",
    ]
