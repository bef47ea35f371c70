"""Converting a set-up to another rule set."""

from msgspec.structs import replace

from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.cues import Cue, CuedCommand, CueWord
from hotfoot.chase.model.params import Kind, read_number
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.settings import Settings
from hotfoot.chase.model.setup import SetUp
from hotfoot.language import grammar
from hotfoot.rules import RULE_SETS
from hotfoot.text.checking import as_number


def convert(rules: str, setup: SetUp, earlier: SetUp | None = None) -> tuple[SetUp, list[str]]:
    """Convert a set-up to other rules, and say in words what had to be left out.

    Settings and places that are in one rule set's own terms don't carry over. `earlier` is the
    same chase as it last was under the new rules, from which it gets those back.
    """
    if rules == setup.rules:
        return setup, []
    refit = _Refit(RULE_SETS[setup.rules], RULE_SETS[rules], earlier or SetUp(rules))
    return refit.setup(setup), list(dict.fromkeys(refit.left_out))


class _Refit:
    def __init__(self, old: RuleSet, new: RuleSet, earlier: SetUp) -> None:
        self._old, self._new, self._earlier = old, new, earlier
        self.left_out: list[str] = []

    def setup(self, setup: SetUp) -> SetUp:
        earlier = self._earlier
        shared = {name for name in (*setup.stated, "route") if Settings.is_shared(name)}
        lacking = shared.intersection(self._new.blank().settings.lacks)
        shared -= lacking
        self.left_out += [f"its {name}" for name in lacking]
        own = {name for name in earlier.stated if not Settings.is_shared(name)}
        settings = {name: earlier.settings[name] for name in own}
        settings |= {name: value for name, value in setup.settings.items() if name in shared}
        return replace(
            setup,
            rules=self._new.name,
            settings=settings,
            stated=frozenset(own | (shared & setup.stated)),
            runners={key: self._runner(each) for key, each in setup.runners.items()},
            follows=self._follows(setup),
            own_route=tuple(map(self._stop, setup.own_route)),
            cues=self._cues(setup),
            distances_by_hand=earlier.distances_by_hand,
        )

    def _runner(self, runner: Runner) -> Runner:
        profile, before = runner.profile, self._earlier.runners.get(runner.id)
        if profile.at is not None:
            self.left_out.append(f"{profile.name}'s place")
        at = before.profile.at if before and before.side == runner.side else None
        pace = profile.pace
        pace = None if pace is None else self._new.pace.like(pace, self._old.pace)
        return replace(runner, profile=replace(profile, at=at, pace=pace))

    def _follows(self, setup: SetUp) -> dict[int, tuple[int, ...]]:
        if self._new.referee.two_sides_only:
            self.left_out += ["splitting up"] if setup.follows else []
            return {}
        if not self._old.referee.two_sides_only:
            return setup.follows
        return self._earlier.follows if _same_cast(setup, self._earlier) else {}

    def _stop(self, stop: Stop) -> Stop:
        if stop.at is not None:
            self.left_out.append(f"the place of obstacle {stop.number}")
        same = (each for each in self._earlier.own_route if each.number == stop.number)
        return replace(stop, at=next((each.at for each in same), None))

    def _cues(self, setup: SetUp) -> tuple[Cue, ...]:
        """Convert the cues. One that these rules had to cut short comes back as it was."""
        back = _Refit(self._new, self._old, setup)
        cues = {cue.number: cue for cue in setup.cues}
        restored = [each for each in self._earlier.cues if back._cue(each) == cues.get(each.number)]
        rest = (
            self._cue(cue)
            for key, cue in cues.items()
            if all(key != each.number for each in restored)
        )
        return tuple(sorted([*restored, *filter(None, rest)], key=lambda cue: cue.number))

    def _cue(self, cue: Cue) -> Cue | None:
        if command := self._command(cue.command, cue.number):
            return replace(cue, command=command)
        self.left_out.append(f"cue {cue.number}")
        return None

    def _command(self, command: CuedCommand, number: int) -> CuedCommand | None:
        verb = grammar.verbs(self._new.name).get(command.verb)
        inner = self._command(command.inner, number) if command.inner else None
        if not verb or (command.inner and not inner):
            return None
        words = []
        for word in command.words:
            if converted := self._word(verb, word):
                words.append(converted)
            else:
                self.left_out.append(f"{word.prefix}{word.text} in cue {number}")
        return CuedCommand(verb.name, tuple(words), inner) if words or not command.words else None

    def _word(self, verb: Verb, word: CueWord) -> CueWord | None:
        old, new = self._old, self._new
        is_a_setting = verb.name == "set" and word.param in old.blank().settings.by_name()
        carries_over = (
            Settings.is_shared(word.param) and word.param not in new.blank().settings.lacks
        )
        if word.param == new.place.name or (is_a_setting and not carries_over):
            return None
        if word.param == new.pace.param.name:
            pace = read_number(old.pace.param, word.text)
            if isinstance(pace, int):
                return replace(word, text=str(new.pace.like(pace, old.pace)))
        if verb.param(word.param).kind is Kind.GROUND and word.text[-1].isdigit():
            units = as_number(word.text, "A change", -99, 99)
            return replace(word, text=f"{units * old.referee.ground.feet:+d}ft")
        return word


def _same_cast(one: SetUp, other: SetUp) -> bool:
    """Whether the same runners are on the same sides."""
    sides = [{key: each.side for key, each in setup.runners.items()} for setup in (one, other)]
    return sides[0] == sides[1]
