"""A chase and a creature as JSON. Scripts rest on these field names."""

from typing import Any

from hotfoot.chase.state import Runner
from hotfoot.dnd.abilities import ABILITIES, MODES, SKILLS
from hotfoot.dnd.creature import Creature
from hotfoot.view.board import Board


def chase_data(board: Board) -> dict[str, Any]:
    state = board.state
    return {
        "title": state.title,
        "rules": state.rules,
        "round": state.round,
        "phase": state.phase if board.shows(state.phase) else None,
        "outcome": state.outcome,
        "participants": [_participant(board, runner) for runner in state.runners.values()],
        "gaps": _gaps(board),
        "clocks": [
            {"name": clock.name, "size": clock.size, "filled": filled, "hidden": clock.hidden}
            for clock, filled in board.clocks
        ],
        "pursuits": [
            {"hunter": each.hunter, "quarry": each.quarry, "outcome": each.outcome}
            for each in state.pursuits
            if board.shows(each.hunter) and board.shows(each.quarry)
        ],
        "goals": {
            side.name: side.goal for side in state.sides if side.goal and board.shows(side.name)
        },
        "scene": state.scene and state.scene.name,
        "incident": state.offer and state.offer.incident.text,
        "settings": {key: value for key, value in state.settings.items() if key != "seed"},
    }


def _gaps(board: Board) -> list[dict[str, str]]:
    band_names: dict[int, str] = {}
    for name, band in board.rules.places.items():
        band_names.setdefault(band, name)  # A band's other names come after its own.
    cast = board.state.cast
    return [
        {"hunter": cast[hunter].name, "quarry": cast[quarry].name, "band": band_names[band]}
        for (hunter, quarry), band in sorted(board.state.gaps.items())
    ]


def _participant(board: Board, runner: Runner) -> dict[str, Any]:
    profile, form, trouble = runner.profile, runner.form, runner.complication
    collapsed = ["unconscious"] if form.held_by == "unconscious" else []
    return {
        "name": profile.name,
        "side": profile.side,
        "pc": profile.pc,
        "status": board.state.status(runner),
        "acted": runner.acted,
        "position": runner.position,
        "exhaustion": form.exhaustion,
        "speed": form.speed,
        "conditions": list(dict.fromkeys([*form.conditions, *collapsed])),
        "complication": trouble and {"text": trouble.text, "effect": trouble.effect},
        "held": bool(runner.held_by),
        "hidden": profile.hidden,
        "away": profile.away,
        "mount": profile.mount and profile.mount.name,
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
        "hp": creature.hp,
        "ac": creature.ac,
        "size": creature.size,
        "immune": list(creature.immune),
        "spell_dc": creature.spell_dc,
    }
