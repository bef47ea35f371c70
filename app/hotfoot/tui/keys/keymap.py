"""Which keys each action has: the defaults, the rule sets' own, and the GM's `keys.toml`."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from hotfoot import notices
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.storage import files, folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.lookup import similar
from hotfoot.text.wording import quoted
from hotfoot.tui.keys import keyboard

Bindings = dict[str, tuple[str, ...]]
"""From an action's id to its keys."""

ROLL_KEYS = tuple("0123456789n")
QUIT_KEYS = ("ctrl+c", "ctrl+q")

_FILE = "keys.toml"
_RESERVED = {
    "chase": dict.fromkeys(ROLL_KEYS, "typing a roll"),
    "clocks": dict.fromkeys(ROLL_KEYS, "typing a roll"),
    "everywhere": dict.fromkeys(QUIT_KEYS, "everywhere.quit"),
}
_LIVE_TOGETHER = (
    ("home", "lists"),
    ("setup", "lists"),
    ("set_piece", "lists"),
    ("library", "lists"),
    ("preview", "lists"),
    ("reading", "recap"),
    ("clocks",),  # While the clocks pane has the keys, its own are meant to hide the chase's.
)
"""The sections whose keys work at the same time, besides a chase's and those for everywhere."""
_KEY_NAME = re.compile(
    r"enter|escape|backspace|delete|insert|(shift\+)?tab|f([1-9]|1\d|2[0-4])"
    r"|(ctrl\+)?(shift\+)?(up|down|left|right|home|end|pageup|pagedown)"
    r"|ctrl\+[a-gk-ln-z]"  # Terminals send the other four as Backspace, Tab and Enter.
)
_SPELLINGS = {"space": " ", "esc": "escape", "pgup": "pageup", "pgdn": "pagedown"}
_IN_A_SENTENCE = {"enter": "Enter", "escape": "Esc"}
_MOST_FAULTS = 3


class Keymap:
    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings

    def keys(self, action: str) -> tuple[str, ...]:
        if action and action not in self.bindings:
            # A rule set's keys are fetched only now, so that the others needn't be imported.
            self.bindings = _with_keys_of([action.partition(".")[0]], self.bindings)
        return self.bindings[action] if action else ()

    def name(self, action: str) -> str:
        """An action's first key, as a message spells it."""
        if not (keys := self.keys(action)):
            return f"(no key for {action})"
        return _IN_A_SENTENCE.get(keys[0]) or keyboard.label(keys[0])


class _Clash(Record):
    key: str
    first: str
    second: str

    def __str__(self) -> str:
        return f"{keyboard.label(self.key)} is the key of both {self.first} and {self.second}."


def default_bindings() -> Bindings:
    return _with_keys_of(RULE_SETS, _shared_bindings())


def _shared_bindings() -> Bindings:
    written = tomllib.loads(Path(__file__).with_name("defaults.toml").read_text("utf-8"))
    return {action: _as_keys(keys) for action, keys in _entries(written)}


def _with_keys_of(rule_sets: Iterable[str], others: Bindings) -> Bindings:
    """Add some rule sets' keys to the bindings, or refuse if one is already a shared key."""
    verbs = ((rules, verb) for rules in rule_sets for verb in RULE_SETS[rules].verbs)
    bindings = others | {f"{rules}.{verb.name}": (verb.key,) for rules, verb in verbs if verb.key}
    if clash := next(_clashes(bindings), None):
        raise Refusal(str(clash))
    return bindings


def load() -> Keymap:
    """Read the keymap. A faulty entry in `keys.toml` is named, and keeps its usual keys."""
    path = folders.home() / _FILE
    try:
        written = read_toml(path, dict) if files.stamp(path) else {}
    except Refusal as refusal:
        notices.post(str(refusal))
        written = {}
    return Keymap(_rebound(written) if written else _shared_bindings())


def _rebound(written: Mapping[str, Any]) -> Bindings:
    """Lay the GM's keys over the defaults. A default gives way to a key that the GM has bound."""
    defaults = default_bindings()
    own, faults = _own_bindings(written, defaults)
    # An action that gets its usual keys back may clash in turn, so look again each time.
    while clash := next(_clashes(defaults | own), None):
        changed = [each for each in (clash.first, clash.second) if each in own]
        usual = [each for each in (clash.first, clash.second) if each in defaults.keys() - own]
        if usual and clash.key not in QUIT_KEYS:
            defaults[usual[0]] = tuple(key for key in defaults[usual[0]] if key != clash.key)
        else:
            faults.append(str(clash))
            newcomers = [each for each in changed if clash.key not in defaults[each]]
            del own[(newcomers or changed)[-1]]
    if faults:
        more = f" And {len(faults) - _MOST_FAULTS} more." if faults[_MOST_FAULTS:] else ""
        notices.post(f"{_FILE}: {' '.join(faults[:_MOST_FAULTS])}{more}")
    return defaults | own


def _own_bindings(written: Mapping[str, Any], defaults: Bindings) -> tuple[Bindings, list[str]]:
    own: Bindings = {}
    faults = []
    for action, keys in _entries(written):
        if action not in defaults:
            faults.append(_unknown(action, defaults))
            continue
        try:
            own[action] = _as_keys([checked(key, str) for key in keys])
        except Refusal as refusal:
            faults.append(f"{action}: {refusal}")
    return own, faults


def _entries(written: Mapping[str, Any]) -> Iterator[tuple[str, list[Any]]]:
    """Each action's id and its keys. An id may be split between a [section] and a line."""
    for name, value in written.items():
        if isinstance(value, dict):
            yield from ((f"{name}.{rest}", keys) for rest, keys in _entries(value))
        else:
            yield name, value if isinstance(value, list) else [value]


def _unknown(action: str, known: Bindings) -> str:
    ids = list(known)
    near = [ids[at] for at in similar(action, ids)]
    return f"There is no action {quoted(action)}." + (f" Is it {near[0]}?" if near else "")


def _as_keys(written: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_as_key, written)))


def _as_key(written: str) -> str:
    key = written if keyboard.is_character(written) else written.lower()
    key = _SPELLINGS.get(key, key)
    if (keyboard.is_character(key) and key.isprintable()) or _KEY_NAME.fullmatch(key):
        return key
    raise Refusal(f"{quoted(written)} is no key that can be bound.")


def _clashes(bindings: Bindings) -> Iterator[_Clash]:
    by_section: dict[str, list[str]] = {}
    for action in bindings:
        by_section.setdefault(action.partition(".")[0], []).append(action)
    for sections in (*(("chase", rules) for rules in RULE_SETS), *_LIVE_TOGETHER):
        owners: dict[str, str] = {}
        for section in ("everywhere", *sections):
            owners |= _RESERVED.get(section, {})
        for section in ("everywhere", *sections):
            for action in by_section.get(section, ()):
                for key in bindings[action]:
                    if owners.setdefault(key, action) != action:
                        yield _Clash(key, owners[key], action)
