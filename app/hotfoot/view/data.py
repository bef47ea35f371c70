"""A chase and a creature as JSON. Scripts rest on these field names."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from msgspec.structs import asdict

from hotfoot.dnd.abilities import ABILITIES, MODES, SKILLS
from hotfoot.dnd.creature import Creature
from hotfoot.view.runner import RunnerView
from hotfoot.view.snapshot import Snapshot


def chase_data(snapshot: Snapshot, own_fields: Mapping[int, Mapping[str, Any]]) -> dict[str, Any]:
    """A snapshot as JSON, with the rule set's `own_fields` added to each runner."""
    prize = snapshot.prize
    holder = prize and snapshot.by_id.get(prize.holder or 0)
    as_added = sorted(snapshot.runners, key=attrgetter("id"))
    return {
        "title": snapshot.title,
        "rules": snapshot.rules,
        "round": snapshot.round,
        "phase": snapshot.phase,
        "turn": [each.name for each in as_added if each.due],
        "outcome": snapshot.outcome,
        "participants": [
            {**_participant(snapshot, each), **own_fields[each.id]} for each in as_added
        ],
        "fight": [_in_the_fight(each) for each in snapshot.runners] if snapshot.over else None,
        "clocks": [
            {"name": clock.name, "size": clock.size, "filled": clock.filled, "hidden": clock.hidden}
            for clock in snapshot.clocks
        ],
        "prize": prize and {"name": prize.name, "holder": holder and holder.name},
        "route": [each._asdict() for each in snapshot.prepared.route],
        "cues": [each._asdict() for each in snapshot.prepared.cues],
        "pinned": list(snapshot.prepared.notes),
        "pursuits": [asdict(pursuit) for pursuit in snapshot.pursuits],
    }


def _in_the_fight(runner: RunnerView) -> dict[str, Any]:
    return {
        "name": runner.name,
        "side": runner.side,
        "initiative": runner.initiative,
        "whereabouts": runner.whereabouts,
        "hp": runner.hp,
        "conditions": list(runner.conditions),
        "exhaustion": runner.exhaustion.level,
    }


def _participant(snapshot: Snapshot, runner: RunnerView) -> dict[str, Any]:
    return {
        "name": runner.name,
        "side": runner.side,
        "pc": runner.pc,
        "status": runner.status,
        "acted": runner.acted,
        "exhaustion": runner.exhaustion.level,
        "speed": runner.speed,
        "conditions": list(runner.conditions),
        "effects": [
            {"effect": each.effect, "source": each.source or None, "turns": each.turns}
            for each in runner.effects
        ],
        "owes": list(runner.owes),
        "hp": runner.hp,
        "moves": list(map(asdict, runner.moves)),
        "temp_hp": runner.temp_hp,
        "aloft": runner.aloft,
        "complication": runner.complication and asdict(runner.complication),
        "held": runner.held,
        "hidden": runner.hidden,
        "away": runner.away,
        "mount": runner.mount,
        "pace": runner.pace,
        "follows": [snapshot.by_id[key].name for key in runner.follows] or None,
    }


def creature_data(creature: Creature) -> dict[str, Any]:
    return {
        "name": creature.name,
        "speed": creature.speed(),
        "speeds": {mode: creature.speed(mode) for mode in MODES},
        "abilities": {ability: creature.score(ability) for ability in ABILITIES},
        "skills": {skill: creature.skill(skill) for skill in SKILLS},
        "saves": {ability: creature.save(ability) for ability in ABILITIES},
        "prof": creature.prof,
        "bonus_dash": creature.bonus_dash,
        "vehicle": creature.vehicle,
        "hp": creature.hp,
        "ac": creature.ac,
        "size": creature.size,
        "immune": list(creature.immune),
        "spell_dc": creature.spell_dc,
        "type": creature.type,
        "attacks": creature.attacks,
        "moves": [{"name": each.name, "left": each.uses} for each in creature.moves],
    }
