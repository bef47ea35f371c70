"""Presets: a rule set and its settings, kept under a name as one small TOML file."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import ConfigDict, model_validator

from hotfoot.chase.model.settings import Settings, Value
from hotfoot.chase.model.state import State
from hotfoot.library.entries import Entry, one_of
from hotfoot.library.holdings import bytes_on_disk
from hotfoot.library.revisions import Revisions
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.storage import files, folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.lookup import choose, did_you_mean
from hotfoot.text.wording import quoted

NAME_THE_RULES = 'It must name its rule set, as in: rules = "steps"'


class Preset(Record):
    name: str
    rules: str
    settings: Settings

    @property
    def summary(self) -> str:
        """Its rule set, and the settings that differ from their defaults."""
        changes = (each.spelled(self.settings) for each in self.settings.changed())
        return "  ".join([RULE_SETS[self.rules].title, *changes])


class PresetEntry(Entry):
    """A rule set and its settings as a file states them. Any key but `rules` is a setting."""

    model_config = ConfigDict(extra="allow")

    rules: Annotated[str, one_of("rule set", *RULE_SETS)] = ""

    @model_validator(mode="after")
    def _check_settings(self) -> Self:
        if not self.rules:
            raise Refusal(NAME_THE_RULES)
        self.settings()
        return self

    def settings(self) -> Settings:
        """The rule set's settings. One that the file leaves out has its default."""
        stated = (self.model_extra or {}).items()
        values = {name: setting_value(self.rules, name, value) for name, value in stated}
        return RULE_SETS[self.rules].blank().settings.but(values)


def name_for(title: str) -> str:
    """A preset's name, which is its file's too: "Our Table" and our-table are one preset."""
    return files.slug(title)


def paths() -> dict[str, Path]:
    return {name_for(path.stem): path for path in folders.files_in(own_folder(), ".toml")}


def or_rule_set(word: str) -> Preset:
    """The preset or rule set that `new` starts from. A rule set wins a name that both begin."""
    name, own = name_for(word), paths()
    if name in RULE_SETS or (name not in own and any(each.startswith(name) for each in RULE_SETS)):
        rules = choose(name, RULE_SETS, "rule set")
        return Preset(rules, rules, RULE_SETS[rules].blank().settings)
    if not any(each.startswith(name) for each in own):
        hint = did_you_mean(word, [*RULE_SETS, *own])
        raise Refusal(f"There is no rule set or preset {quoted(word)}.{hint}")
    return read(own[choose(name, own, "preset")])


def read(path: Path) -> Preset:
    entry = read_toml(path, lambda written: checked(written, PresetEntry))
    return Preset(name_for(path.stem), entry.rules, entry.settings())


def setting_value(rules: str, name: str, written: object, other_keys: Sequence[str] = ()) -> Value:
    """Read a setting from a file. An unknown name may be a slip for one of the `other_keys`."""
    declared = {each.param.name: each for each in RULE_SETS[rules].settings}
    if name not in declared:
        hint = did_you_mean(name, [*declared, *other_keys])
        raise Refusal(f"{RULE_SETS[rules].title} has no setting {quoted(name)}.{hint}")
    if isinstance(written, bool):
        written = "on" if written else "off"
    return declared[name].read(str(written))


def read_all() -> tuple[list[Preset], list[str]]:
    """The presets that can be used, and what is wrong with each of the others."""
    sound, faults = [], []
    for path in paths().values():
        try:
            sound.append(read(path))
        except Refusal as refusal:
            faults.append(str(refusal))
    return sound, faults


def save(title: str, state: State, revisions: Revisions) -> str:
    """Keep a chase's rules and settings as a preset, and return what to tell the GM."""
    name = name_for(title)
    if name in RULE_SETS:
        raise Refusal(f"{name} is a rule set's name. Give the preset one of its own.")
    # All of them are written, so that a later change to a default leaves the preset as it was.
    values = {"rules": state.rules, **state.settings.by_name()}
    content = "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items()).encode()
    path = paths().get(name, own_folder() / f"{name}.toml")
    with revisions.editing(f"saving {name}") as edit:
        replaces = bytes_on_disk(path) not in (None, content)
        edit.files[path] = content
    aside = " The earlier one is in the library's trash." if replaces else ""
    return f"Kept the preset {name}.{aside}"


def own_folder() -> Path:
    return folders.home() / "presets"
