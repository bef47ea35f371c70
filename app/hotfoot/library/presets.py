"""Presets: a rule set and its settings, kept under a name as one small TOML file."""

import json
from pathlib import Path
from typing import Any

from hotfoot.chase.model.settings import Settings, Value
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.storage import files, folders
from hotfoot.storage.documents import read_toml
from hotfoot.text.lookup import choose, nearest
from hotfoot.text.wording import quoted


class Preset(Record):
    name: str
    rules: str
    settings: Settings


def name_for(title: str) -> str:
    """A preset's name is its file's, so "Our Table" and our-table are one preset."""
    return files.slug(title)


def paths() -> dict[str, Path]:
    return {name_for(path.stem): path for path in folders.files_in(_folder(), ".toml")}


def or_rule_set(word: str) -> Preset:
    """What `new` starts from. No preset takes a rule set's name, or a start of it, away from it."""
    name, own = name_for(word), paths()
    if name in RULE_SETS or (name not in own and any(each.startswith(name) for each in RULE_SETS)):
        rules = choose(name, RULE_SETS, "rule set")
        return Preset(rules, rules, RULE_SETS[rules].blank().settings)
    if not any(each.startswith(name) for each in own):
        hint = nearest(word, [*RULE_SETS, *own])
        raise Refusal(f"There is no rule set or preset {quoted(word)}.{hint}")
    return read(own[choose(name, own, "preset")])


def read(path: Path) -> Preset:
    """A setting that the file leaves out has its default."""
    written = read_toml(path, dict[str, Any])
    try:
        if "rules" not in written:
            raise Refusal('It must name its rule set, as in: rules = "steps"')
        rules = choose(str(written.pop("rules")), RULE_SETS, "rule set")
        values = {name: _value(rules, name, value) for name, value in written.items()}
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from None
    return Preset(name_for(path.stem), rules, RULE_SETS[rules].blank().settings.but(values))


def _value(rules: str, name: str, written: object) -> Value:
    declared = {each.param.name: each for each in RULE_SETS[rules].settings}
    if name not in declared:
        hint = nearest(name, list(declared))
        raise Refusal(f"{RULE_SETS[rules].title} has no setting {quoted(name)}.{hint}")
    if isinstance(written, bool):
        written = "on" if written else "off"
    return declared[name].read(str(written))


def read_all() -> tuple[list[Preset], list[str]]:
    """Those that can be used, and what is wrong with each of the others."""
    sound, faults = [], []
    for path in paths().values():
        try:
            sound.append(read(path))
        except Refusal as refusal:
            faults.append(str(refusal))
    return sound, faults


def save(title: str, state: State) -> str:
    """Returns what to tell the GM. A preset that is replaced goes to the trash first."""
    name = name_for(title)
    if name in RULE_SETS:
        raise Refusal(f"{name} is a rule set's name. Give the preset one of its own.")
    # All of them are written, so that a later change to a default leaves the preset as it was.
    values = {"rules": state.rules, **state.settings.by_name()}
    content = "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items()).encode()
    path, said = paths().get(name, _folder() / f"{name}.toml"), f"Kept the preset {name}."
    if files.stamp(path) and files.read_bytes(path) != content:
        copy = files.copy_into(folders.trash() / "presets", path)
        said += f" The earlier one is kept as {copy}"
    files.write_whole(path, content)
    return said


def _folder() -> Path:
    return folders.home() / "presets"
