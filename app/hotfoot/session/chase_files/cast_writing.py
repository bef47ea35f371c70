"""Writing who is in a chase: an entry for each newcomer, and commands for what has no key."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from hotfoot.chase.effects import exhaustion
from hotfoot.chase.model.params import TURNS
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.language.words import compose
from hotfoot.library.chase_writing import Dependencies, changed_stats
from hotfoot.library.scene_writing import Keys, without_blanks
from hotfoot.rules import RULE_SETS
from hotfoot.session.chase_files import players
from hotfoot.text.wording import stem_and_number

_NO_LONGER = {"hidden": "no", "pace": "none"}
"""How `edit` takes each of these away."""
_Deed = tuple[str, str]
"""A command's verb, and what follows the runner's name in it."""


class CastWriter:
    """Writes how a cast differs from that of a base. It renames the state's players "Player 1"…"""

    def __init__(self, state: State, base: State, brought: Dependencies) -> None:
        self._state, self._base, self._brought = state, base, brought
        self._places = RULE_SETS[state.rules].place.choices
        self._players = players.number(state)

    def partys_side(self) -> str:
        """The party's side, unless it is as it was."""
        for player in self._players[:1]:
            before = self._base.runners.get(player.id)
            if not before or before.side != player.side:
                return player.side
        return ""

    def leavers(self) -> list[str]:
        gone = (each for key, each in self._base.runners.items() if key not in self._state.runners)
        return [each.name for each in gone if not each.profile.pc]

    def newcomers(self) -> list[Keys]:
        """Write the newcomers. Guard 1 to 3 are one entry, if alike and there is no other Guard."""
        everyone = self._state.runners.values()
        stems = Counter(stem_and_number(each.name)[0] for each in everyone)
        new = (each for each in everyone if not (each.profile.pc or each.id in self._base.runners))
        entries: list[Keys] = []
        for (stem, keys), alike in groupby(new, self._stem_and_keys):
            names = [each.name for each in alike]
            if names == [f"{stem} {nth + 1}" for nth in range(stems[stem])]:
                entries.append({"name": stem, "count": len(names)} | keys)
            else:
                entries += [{"name": name} | keys for name in names]
        return entries

    def _stem_and_keys(self, runner: Runner) -> tuple[str, Keys]:
        stem, _ = stem_and_number(runner.name)
        keys = {"side": runner.side} | self._brought.stats(runner.profile.sheet, stem)
        return stem, without_blanks(keys | self._options(runner))

    def _options(self, runner: Runner) -> Keys:
        """What `add` and `edit` take besides stats."""
        profile = runner.profile
        return {
            "hidden": profile.hidden or None,
            "mode": "" if runner.mount else profile.mode,
            "at": self._places[profile.at]
            if self._places and profile.at is not None
            else profile.at,
            "pace": profile.pace,
            "tactics": profile.tactics,
            "exhaustion": runner.exhaustion.own or None,
        }

    def commands(self) -> list[str]:
        """Write what has no key. What every player does is said once, to suit any party."""
        state = self._state
        # Passengers come first, in the order in which they got on, which says who drives.
        everyone = [state.runners[key] for key in dict.fromkeys([*state.aboard, *state.runners])]
        lines = list(filter(None, map(self._edit, everyone)))
        deeds = [(each, deed) for each in everyone for deed in self._deeds(each)]
        by_players = Counter(deed for each, deed in deeds if each.profile.pc)
        for runner, (verb, rest) in deeds:
            if not runner.profile.pc or by_players[verb, rest] < len(self._players):
                lines.append(compose(verb, runner.name) + rest)
            elif runner is self._players[0]:
                lines.append(compose(verb, f"{players.PLAYER}s") + rest)
        return lines

    def _edit(self, runner: Runner) -> str:
        """The command that places a player, or that changes someone who was carried over."""
        old, now = self._base.runners.get(runner.id), self._options(runner)
        if runner.profile.pc:
            return "" if now["at"] is None else compose("edit", runner.name, at=now["at"])
        if not old:
            return ""
        now |= {"name": runner.name, "side": runner.side}
        before = self._options(old) | {"name": old.name, "side": old.side}
        changed = (key for key in now if now[key] != before[key])
        changes = {key: _NO_LONGER.get(key) if now[key] is None else now[key] for key in changed}
        changes = without_blanks(changes) | (changed_stats(old.sheet, runner.sheet) or {})
        return compose("edit", old.name, **changes) if changes else ""

    def _deeds(self, runner: Runner) -> Iterator[_Deed]:
        state, base = self._state, self._base
        old = base.runners.get(runner.id) or Runner(runner.id, replace(runner.profile, away=False))
        yield from self._riding(runner, old)
        if state.follows.get(runner.id) != base.follows.get(runner.id):
            yield "follow", compose("", [each.name for each in state.followed_by(runner)] or "all")
        for pair, distance in state.distances_by_hand:
            one, other = sorted(map(state.runner, pair), key=lambda each: not each.profile.pc)
            if one is runner:
                yield "gap", compose("", other.name, self._places[distance])
        if runner.profile.stays:
            yield "stay", ""
        if not runner.profile.pc:
            yield from _wear(runner, old)

    def _riding(self, runner: Runner, old: Runner) -> Iterator[_Deed]:
        mount, carrier = runner.mount, self._state.carrier_of(runner)
        if carrier and carrier.id != self._base.aboard.get(runner.id):
            yield "mount", compose("", carrier.name)
        elif mount and (not old.mount or old.mount.profile != mount.profile):
            name, mode = self._brought.creature(mount.profile.sheet), runner.profile.mode
            yield "mount", compose("", name, "own", **without_blanks({"mode": mode}))
            if level := mount.exhaustion.own:
                yield "edit", compose("", exhaustion=level)  # It goes to whatever does the running.
        elif not (carrier or mount) and (old.mount or runner.id in self._base.aboard):
            yield "mount", " off"


def _wear(runner: Runner, old: Runner) -> Iterator[_Deed]:
    if runner.profile.away != old.profile.away:
        yield "away", "" if runner.profile.away else " off"
    if runner.damage > old.damage:
        yield "damage", f" {runner.damage - old.damage}"
    if runner.hunting == "out" and not exhaustion.has_collapsed(runner):
        yield "status", " out"
    for each in runner.lasting:
        if each not in old.lasting and not each.shape:
            verb = "condition" if each.effect.kind in ("condition", "label") else "effect"
            turns = {"turns": min(each.turns, TURNS.span[1])} if each.turns else {}
            yield verb, compose("", str(each.effect), **turns)
