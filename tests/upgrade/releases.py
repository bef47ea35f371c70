"""The user folders that earlier releases wrote, and what those releases showed of them."""

import json
from itertools import accumulate
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"
RELEASES = ("0.1.0", "0.2.0")


def saves_of(release):
    return sorted(path.stem for path in (FIXTURES / release / "shown").iterdir())


class Shown:
    """What a release showed of a save: `states` has one for each command, undone ones included."""

    def __init__(self, release, name):
        head, *commands = map(
            json.loads, (FIXTURES / release / "shown" / f"{name}.jsonl").read_bytes().splitlines()
        )
        self.done, self.log = head["done"], head["log"]
        self.states = list(accumulate((each["changed"] for each in commands), patched))
        self.present = self.states[self.done - 1]


def patched(old, changes):
    if isinstance(changes, dict) and isinstance(old, list):
        return list(patched({str(at): each for at, each in enumerate(old)}, changes).values())
    if isinstance(changes, dict) and isinstance(old, dict):
        return old | {key: patched(old.get(key), each) for key, each in changes.items()}
    return changes


def fields_of(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: fields_of(old[key], each) for key, each in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(fields_of, old, new))
    return new


def assert_agrees(new, old):
    assert fields_of(old, new) == old
