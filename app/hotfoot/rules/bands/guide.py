"""What the GM sees of a Bands chase."""

from collections.abc import Iterator, Mapping, Sequence

from hotfoot.chase.ruleset import Column, Lane, Pick, Track
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Ask
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.bands import asks, checks, gaps, moves, presses, scores
from hotfoot.rules.bands import odds as exact
from hotfoot.text import counted, percent, signed

_OPPOSED = {
    "perception": "stealth",
    "stealth": "perception",
    "insight": "deception",
    "deception": "insight",
}
_COLUMNS = [Column(band, reach) for band, reach in gaps.REACH.items()]


def lane(state: State) -> Lane:
    """A row for each party member, with every opponent in the band of their gap."""
    tracks = []
    for pursuit in state.pursuits:
        hunters, quarry = _present(state, pursuit.hunter), _present(state, pursuit.quarry)
        hunting = pursuit.hunter == state.party
        arrow = "" if len(state.pursuits) == 1 else "hunts" if hunting else "flees"
        for owner in hunters if hunting else quarry:
            places: dict[int, list[Runner]] = {}
            for other in quarry if hunting else hunters:
                pair = (owner.id, other.id) if hunting else (other.id, owner.id)
                places.setdefault(state.gaps[pair], []).append(other)
            tracks.append(Track(owner, places, arrow=arrow))
    return Lane(_COLUMNS, tracks, "each row: how far the others are")


def _present(state: State, side: str) -> list[Runner]:
    return [runner for runner in state.members(side) if not runner.profile.away]


def standing(state: State, runner: Runner) -> str:
    """The gap to the nearest opponent."""
    bands = [state.gaps[pair] for _, pair, _ in gaps.rivals(state, runner)]
    return gaps.NAMES[min(bands)] if bands else ""


def usual_test(state: State, runner: Runner) -> D20Test | int:
    if runner.side == state.party:
        return checks.own_test(runner, runner.last_skill[0])
    return scores.chase_dc(runner.form).value


def usual_turn(state: State, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
    if moves.pressers(state, who):
        return "press", {}
    skill, against = who[0].last_skill
    return "check", _contest(skill, against)


def _contest(skill: str, against: str | None) -> dict[str, str]:
    return {"skill": skill, "against": against} if against else {"skill": skill}


def auto_asks(state: State, who: Sequence[Runner]) -> list[Ask]:
    return asks.press(state, who)


def picks(
    state: State, who: Sequence[Runner], option: str, chosen: Mapping[str, str]
) -> list[Pick]:
    """Every skill for one half of a contest, with its usual opposite if the other is open."""
    pressing = bool(moves.pressers(state, who))
    first = (None, None) if pressing else who[0].last_skill
    pairs: list[tuple[str | None, str | None]]
    if option == "skill" and not chosen:
        pairs = [first, *((skill, _OPPOSED.get(skill)) for skill in SKILLS)]
    elif option == "skill":
        pairs = [(skill, chosen.get("against")) for skill in (chosen.get("skill"), *SKILLS)]
    elif chosen:
        pairs = [(chosen.get("skill"), other) for other in (chosen.get("against"), None, *SKILLS)]
    else:
        pairs = [first, *((_OPPOSED.get(other), other) for other in SKILLS)]
    contests = dict.fromkeys((skill or "athletics", against) for skill, against in pairs)
    return [_pick(state, who, pressing, option, *contest) for contest in contests]


def _pick(
    state: State,
    who: Sequence[Runner],
    pressing: bool,
    option: str,
    skill: str,
    against: str | None,
) -> Pick:
    own, theirs = title_of(skill), title_of(against) if against else "Their best"
    label = (
        f"{theirs} vs {own}" if option == "against" else f"{own} vs {theirs}" if against else own
    )
    dcs = _dcs(state, who, pressing, against)
    rollers = presses.rollers(state) if pressing else who
    bonuses = " ".join(signed(scores.check_test(each.form, skill).bonus) for each in rollers[:6])
    detail = f"{bonuses}  DC {_range([str(dc) for dc in dcs])}"
    chances = _holding(state, skill, dcs) if pressing else _gaining(who, skill, dcs)
    return Pick(label, detail, chances, _contest(skill, against))


def _dcs(state: State, who: Sequence[Runner], pressing: bool, against: str | None) -> list[int]:
    """The easiest and the hardest."""
    setters = who if pressing else state.field.opponents(who)
    dcs = sorted(set(checks.dcs_of(setters, against, None).values()))
    return list(dict.fromkeys(dcs[:1] + dcs[-1:]))


def _range(ends: Sequence[str]) -> str:
    return "–".join(dict.fromkeys(ends))


def _gaining(who: Sequence[Runner], skill: str, dcs: Sequence[int]) -> str:
    gain = _range([percent(exact.chance_to_gain(who, skill, dc)) for dc in reversed(dcs)])
    return f"gain {gain}  complication {percent(exact.chance_of_complication(who, skill))}"


def _holding(state: State, skill: str, dcs: Sequence[int]) -> str:
    return (
        f"party holds {_range([percent(exact.chance_to_hold(state, skill, d)) for d in dcs[::-1]])}"
    )


def odds(state: State, who: Sequence[Runner]) -> list[str]:
    if moves.pressers(state, who):
        dcs = _dcs(state, who, True, None)
        return [f"Press, DC {_range([str(dc) for dc in dcs])}: {_holding(state, 'athletics', dcs)}"]
    skill, against = who[0].last_skill
    dcs = _dcs(state, who, False, against)
    contest = f"{title_of(skill)}, DC {_range([str(dc) for dc in dcs])}"
    alone = f"{contest}: {_gaining(who[-1:], skill, dcs)}"
    return (
        [f"Group {contest}: {_gaining(who, skill, dcs)}", f"Solo  {alone}"] if who[1:] else [alone]
    )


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
