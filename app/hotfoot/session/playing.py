"""Turning one command into events, for the first time or again. Nothing here is saved."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import CommandDice, QuickDice
from hotfoot.chase.engine.history import PastCommand, Revision
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import commands
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import configuring, setups
from hotfoot.dnd.creature import Creature
from hotfoot.language.cueing import read_cue
from hotfoot.language.parser import parse
from hotfoot.library.catalogue import Catalogue
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import Unit


def play_command(
    command: Command, draft: State, entry: PastCommand, unit: Unit
) -> tuple[PastCommand, CommandDice]:
    """Play a command on a draft of the state, and fill in its entry for the history."""
    seed = f"{draft.seed}:{entry.id}:{entry.rerolls}"
    dice = CommandDice(seed, command.typed, entry.amendments or {})
    play = Play(draft, RULE_SETS[draft.rules].referee, dice, read_cue=read_cue, unit=unit)
    commands.run(play, dice, command)
    events = tuple(play.events)
    return replace(entry, command=command.text, events=events, copies=entry.copies or None), dice


def play_line(
    entry: PastCommand, draft: State, catalogue: Catalogue, unit: Unit
) -> tuple[PastCommand, CommandDice]:
    """Parse an entry's text against the draft, and play it."""
    copies = entry.copies or Copies()
    command = parse(entry.command, draft, catalogue, copies)
    assert command, "keys and the history give whole commands"
    return play_command(command, draft, replace(entry, copies=copies), unit)


def new(line: str, rules: str, **settings: Any) -> tuple[Revision, State]:
    """Play the `new` command, which makes an empty chase."""
    from hotfoot.library import scenes

    if "scene" not in settings:
        settings["scene"] = scenes.find(scenes.DEFAULT)
    seed = settings.pop("seed", None) or fresh_seed()
    play = Play(RULE_SETS[rules].blank(), RULE_SETS[rules].referee, QuickDice(seed))
    configuring.configure(play, seed=seed, **{"title": "Untitled chase", **settings})
    return Revision.of(PastCommand(0, line, tuple(play.events))), play.state


def new_from_file(
    line: str, path: Path, party: Sequence[Creature] = (), **settings: Any
) -> tuple[Revision, State]:
    """Play `new` with a chase file, whose settings give way to any that are typed."""
    from hotfoot.session.chase_files import opening

    play = opening.begun(opening.open_file(path, party, settings.get("edition", "")))
    if settings:
        configuring.configure(play, **settings)
    return begin(SetUp.of(play.state), line)


def begin(setup: SetUp, label: str, before: State | None = None) -> tuple[Revision, State]:
    """Make a chase from a set-up. Warnings that already applied `before` aren't logged again."""
    rules = RULE_SETS[setup.rules]
    play = Play(rules.blank(), rules.referee, QuickDice(0))
    setups.begin(play, replace(setup, seed=setup.seed or fresh_seed()))
    commands.log_warnings(play, known=commands.warnings(before or State()))
    played = PastCommand(0, label, tuple(play.events))
    return Revision(label, (played,), start=rules.blank()), play.state


def fresh_seed() -> str:
    return random.randbytes(6).hex()
